"""The ledger: every physical call reserves its worst case first, then settles to what it used."""

import time
import uuid
from collections.abc import Callable, Sequence
from dataclasses import asdict, dataclass, field
from typing import Literal, TypeVar

import sqlalchemy as sa

from redliner.errors import RedlinerError
from redliner.spend.limits import Authorization, Pace, Totals
from redliner.spend.tables import (
    FORMAT,
    SPEND_FIELDS,
    entries,
    head,
    leases,
    metadata,
    require_format,
)
from redliner.spend.usage import REJECTED, Spend

T = TypeVar("T")
Kind = Literal["opened", "reserved", "settled", "overshoot", "failed", "rejected", "refused"]

LEASE_SECONDS = 15
_MINUTE = 60
# Long enough for a database to restart.
_PAUSES = (0.1, 0.2, 0.5, 1, 2, 4, 8)


class CeilingError(Exception):
    """The call does not fit under a ceiling. The message says which."""


@dataclass(frozen=True, slots=True)
class Call:
    """One physical call, counted against each of its authorizations."""

    authorizations: Sequence[Authorization]
    model: str
    worst_case: Spend
    id: str = field(default_factory=lambda: uuid.uuid4().hex)


class Ledger:
    """Safe to share between threads, and between processes on one database."""

    def __init__(self, database: sa.Engine, clock: Callable[[], float] = time.time) -> None:
        self._database = database
        self._clock = clock
        self._patiently(self._create)

    def open(self, authorization: Authorization) -> None:
        """Record an authorization, unless it is known. Known with another digest, it is refused."""

        def write(db: sa.Connection) -> None:
            if _totals(db, authorization) is None:
                self._append(db, authorization, "opened", Totals())

        self._write(write)

    def reserve(self, call: Call, pace: Pace) -> bool:
        """Reserve the call's worst case and lease it a turn. False means: ask again shortly.

        That is when the provider's limits are reached, or when the call would fit but for
        reservations that calls under way are about to settle.
        """

        def write(db: sa.Connection) -> bool | CeilingError:
            if _kinds(db, call):
                return True  # A commit whose acknowledgement was lost.
            for authorization in call.authorizations:
                needed = (_totals(db, authorization) or Totals()) + Totals.of(call.worst_case)
                if authorization.ceilings.passed_by(needed):
                    return self._wait_or_refuse(db, call, authorization, needed)
            if not self._lease(db, call, pace):
                return False
            self._record(db, call, "reserved", Totals.of(call.worst_case), call.worst_case)
            return True

        outcome = self._write(write)
        if isinstance(outcome, CeilingError):
            raise outcome
        return outcome

    def renew(self, call: Call) -> None:
        """Keep the call's turn. A process that dies stops renewing, and so loses it."""
        running = leases.update().where(leases.c.call == call.id, leases.c.expires > 0)
        self._write(lambda db: db.execute(running.values(expires=self._clock() + LEASE_SECONDS)))

    def finish(self, call: Call, used: Spend | None) -> None:
        """Settle to what was used, which for a REJECTED call is nothing but the call.

        With None the call failed in a way that may be billed, and its reservation stands.
        """

        def write(db: sa.Connection) -> None:
            if _kinds(db, call) != {"reserved"}:
                return
            db.execute(leases.update().where(leases.c.call == call.id).values(expires=0))
            if used is None:
                self._record(db, call, "failed", Totals(), call.worst_case)
            else:
                kind: Kind = "overshoot" if _overshot(used, call.worst_case) else "settled"
                kind = "rejected" if used == REJECTED else kind
                self._record(db, call, kind, Totals.of(used) + -Totals.of(call.worst_case), used)

        self._write(write)

    def _wait_or_refuse(
        self, db: sa.Connection, call: Call, authorization: Authorization, needed: Totals
    ) -> Literal[False] | CeilingError:
        under_way = (
            sa.select(entries.c.spend)
            .join(leases, leases.c.call == entries.c.call)
            .where(entries.c.account == authorization.name, leases.c.expires > self._clock())
        )
        held = sum((Totals.of(Spend(**spend)) for spend in db.scalars(under_way)), Totals())
        at_best = needed + -Totals(0, held.tokens, held.nanodollars)
        if not (ceiling := authorization.ceilings.passed_by(at_best)):
            return False
        self._append(db, authorization, "refused", Totals(), call)
        which = "today's ceiling" if authorization.digest == "daily" else "the ceiling"
        return CeilingError(f"another call could have passed {which} of {ceiling}")

    def _lease(self, db: sa.Connection, call: Call, pace: Pace) -> bool:
        now = self._clock()
        db.execute(leases.delete().where(leases.c.expires <= now, leases.c.started < now - _MINUTE))
        running, recent = db.execute(
            sa.select(
                sa.func.count().filter(leases.c.expires > now),
                sa.func.count().filter(leases.c.started >= now - _MINUTE),
            ).where(leases.c.provider == pace.provider)
        ).one()
        if running >= pace.concurrency or recent >= (pace.calls_per_minute or float("inf")):
            return False
        turn = {"call": call.id, "provider": pace.provider, "started": now}
        db.execute(leases.insert().values(**turn, expires=now + LEASE_SECONDS))
        return True

    def _record(
        self, db: sa.Connection, call: Call, kind: Kind, change: Totals, spend: Spend
    ) -> None:
        for authorization in call.authorizations:
            self._append(db, authorization, kind, change, call, spend)

    def _append(
        self,
        db: sa.Connection,
        authorization: Authorization,
        kind: Kind,
        change: Totals,
        call: Call | None = None,
        spend: Spend | None = None,
    ) -> None:
        totals = (_totals(db, authorization) or Totals()) + change
        row = {
            "at": self._clock(),
            "account": authorization.name,
            "digest": authorization.digest,
            "ceilings": asdict(authorization.ceilings),
            "kind": kind,
            "call": call and call.id,
            "model": call and call.model,
            "spend": spend and {name: getattr(spend, name) for name in SPEND_FIELDS},
            **{f"total_{name}": total for name, total in asdict(totals).items()},
        }
        db.execute(entries.insert(), row)

    def _write(self, work: Callable[[sa.Connection], T]) -> T:
        def alone(db: sa.Connection) -> T:
            db.execute(head.update().values(format=head.c.format))
            return work(db)

        return self._patiently(alone)

    def _patiently(self, work: Callable[[sa.Connection], T]) -> T:
        """One transaction, tried again if the database is away or another process got in first."""
        pauses = iter(_PAUSES)
        while True:
            try:
                with self._database.begin() as db:
                    return work(db)
            except sa.exc.DBAPIError as error:
                pause = next(pauses, None)
                if pause is None or type(error) is sa.exc.DatabaseError:
                    cause = str(error.orig).partition("\n")[0]
                    raise RedlinerError(f"The ledger cannot be written: {cause}.") from error
                time.sleep(pause)

    @staticmethod
    def _create(db: sa.Connection) -> None:
        if not sa.inspect(db).has_table(head.name) or not db.scalar(sa.select(head.c.id)):
            metadata.create_all(db)
            db.execute(head.insert().values(id=1, format=FORMAT))
        require_format(db)


def _totals(db: sa.Connection, authorization: Authorization) -> Totals | None:
    history = sa.select(entries).where(entries.c.account == authorization.name)
    last = db.execute(history.order_by(entries.c.id.desc()).limit(1)).first()
    if last is None:
        return None
    if last.digest != authorization.digest:
        raise RedlinerError(
            f"The authorization “{authorization.name}” was opened with another engine, model or "
            "ceilings. Give the same ones again, or choose a new name."
        )
    return Totals(last.total_calls, last.total_tokens, last.total_nanodollars)


def _kinds(db: sa.Connection, call: Call) -> set[str]:
    made = sa.select(entries.c.kind).where(entries.c.call == call.id, entries.c.kind != "refused")
    return set(db.scalars(made))


def _overshot(used: Spend, reserved: Spend) -> bool:
    longer = used.output_tokens > reserved.output_tokens
    return longer or used.tokens > reserved.tokens or used.usd > reserved.usd
