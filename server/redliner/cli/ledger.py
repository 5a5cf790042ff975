"""`redline ledger`: what has been spent, and under which ceilings."""

import json
from dataclasses import asdict
from typing import TYPE_CHECKING, Annotated

import typer

from redliner.cli.console import show

if TYPE_CHECKING:
    from redliner.spend.statements import LedgerStatement

app = typer.Typer(help="See what model calls have cost.", no_args_is_help=True)


@app.command("show")
def show_ledger(
    file: Annotated[
        str | None,
        typer.Argument(help="A ledger file or database URL.", show_default="the data folder's"),
    ] = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print JSON.")] = False,
) -> None:
    """Show each authorization's calls, tokens and dollars against its ceilings."""
    from redliner.spend.location import connect
    from redliner.spend.statements import read_statements
    from redliner.spend.tables import FORMAT

    with connect(file, create=False) as database:
        statements = read_statements(database)
    if as_json:
        whole = {"format": FORMAT, "authorizations": [asdict(each) for each in statements]}
        show(json.dumps(whole, indent=2))
    else:
        show("\n\n".join(map(_describe, statements)) or "Nothing has been authorized yet.")


def _describe(statement: "LedgerStatement") -> str:
    ceilings, observed = statement.ceilings, statement.observed
    calls = "" if ceilings.calls is None else f" of {ceilings.calls:,}"
    tokens = "" if ceilings.tokens is None else f" of {ceilings.tokens:,}"
    usd = "" if ceilings.usd is None else f" of ${ceilings.usd:,.4f}"
    lines = [
        statement.name,
        f"  calls    {statement.calls:,}{calls}: {statement.settled:,} settled, "
        f"{statement.failed:,} failed, {statement.unsettled:,} unsettled; "
        f"{statement.refused:,} more refused",
        f"  tokens   {statement.tokens:,}{tokens}: {observed.tokens:,} observed, "
        f"{observed.cache_read_tokens:,} of them from the cache",
        f"  dollars  ${statement.usd:,.4f}{usd}: ${observed.usd:,.4f} observed",
    ]
    if (unconfirmed := round(statement.usd - observed.usd, 9)) > 0:
        lines[-1] += f"; failed and unsettled calls may have cost ${unconfirmed:,.4f}"
    if statement.rejected:
        lines.append(f"  rejected {statement.rejected:,}: failed calls that cost nothing")
    if statement.overshoots:
        lines.append(f"  overshoots  {statement.overshoots:,}: calls that used more than reserved")
    return "\n".join(lines)
