"""Reading a ledger back: one statement for each authorization."""

from collections import Counter
from dataclasses import dataclass
from itertools import groupby

import sqlalchemy as sa

from redliner.errors import RedlinerError
from redliner.spend.limits import Ceilings
from redliner.spend.tables import entries, head, require_format
from redliner.spend.usage import Spend


@dataclass(frozen=True, slots=True)
class LedgerStatement:
    """`calls`, `tokens` and `usd` count against the ceilings: `observed` plus standing reserves.

    An `unsettled` call is under way or was interrupted. `overshoots` are among the `settled`.
    The `rejected` are those among the `failed` that cost nothing.
    """

    name: str
    digest: str
    ceilings: Ceilings
    calls: int
    tokens: int
    usd: float
    observed: Spend
    settled: int
    failed: int
    unsettled: int
    refused: int
    overshoots: int
    rejected: int


def read_statements(database: sa.Engine) -> list[LedgerStatement]:
    try:
        with database.connect() as db:
            if not sa.inspect(db).has_table(head.name):
                raise RedlinerError("That database holds no ledger.")
            require_format(db)
            rows = db.execute(sa.select(entries).order_by(entries.c.account, entries.c.id))
            accounts = groupby(rows.mappings(), lambda row: row["account"])
            return [_statement(list(history)) for _, history in accounts]
    except sa.exc.DBAPIError as error:
        cause = str(error.orig).partition("\n")[0]
        raise RedlinerError(f"The ledger cannot be read: {cause}.") from error


def _statement(history: list[sa.RowMapping]) -> LedgerStatement:
    last = history[-1]
    kinds = Counter(row["kind"] for row in history)
    used = [Spend(**row["spend"]) for row in history if row["kind"] in ("settled", "overshoot")]
    failed = kinds["failed"] + kinds["rejected"]
    return LedgerStatement(
        name=last["account"],
        digest=last["digest"],
        ceilings=Ceilings(**last["ceilings"]),
        calls=last["total_calls"],
        tokens=last["total_tokens"],
        usd=last["total_nanodollars"] / 1e9,
        observed=sum(used, Spend()),
        settled=len(used),
        failed=failed,
        unsettled=kinds["reserved"] - len(used) - failed,
        refused=kinds["refused"],
        overshoots=kinds["overshoot"],
        rejected=kinds["rejected"],
    )
