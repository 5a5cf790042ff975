"""How much may be spent, and how fast."""

import hashlib
import json
from dataclasses import dataclass
from datetime import UTC, datetime
from typing import Self

from redliner.errors import RedlinerError
from redliner.spend.usage import Spend

_LONGEST_NAME = 200


@dataclass(frozen=True, slots=True)
class Totals:
    """What ceilings are measured against. Money is whole billionths, so that sums are exact."""

    calls: int = 0
    tokens: int = 0
    nanodollars: int = 0

    @classmethod
    def of(cls, spend: Spend) -> Self:
        return cls(spend.calls, spend.tokens, round(spend.usd * 1e9))

    @property
    def usd(self) -> float:
        return self.nanodollars / 1e9

    def __add__(self, other: "Totals") -> "Totals":
        money = self.nanodollars + other.nanodollars
        return Totals(self.calls + other.calls, self.tokens + other.tokens, money)

    def __neg__(self) -> "Totals":
        return Totals(-self.calls, -self.tokens, -self.nanodollars)


@dataclass(frozen=True, slots=True)
class Ceilings:
    calls: int | None = None
    tokens: int | None = None
    usd: float | None = None

    def passed_by(self, totals: Totals) -> str:
        """The first ceiling that these totals are over, in words, or "" if there is none."""
        if self.calls is not None and totals.calls > self.calls:
            return f"{self.calls:,} calls"
        if self.tokens is not None and totals.tokens > self.tokens:
            return f"{self.tokens:,} tokens"
        if self.usd is not None and totals.usd > self.usd:
            return f"${self.usd:,.10g}"
        return ""


@dataclass(frozen=True, slots=True)
class Authorization:
    """Leave to spend. The ledger refuses a name that it knows under another digest."""

    name: str
    digest: str
    ceilings: Ceilings

    @classmethod
    def frozen(cls, name: str, ceilings: Ceilings, *, engine: str, model: str) -> Self:
        if not name.isprintable() or len(name) > _LONGEST_NAME:
            raise RedlinerError(
                f"An authorization's name is up to {_LONGEST_NAME} plain characters."
            )
        usd = None if ceilings.usd is None else float(ceilings.usd)  # 5 and 5.0 are one ceiling.
        configuration = json.dumps([engine, model, ceilings.calls, ceilings.tokens, usd])
        return cls(name, hashlib.sha256(configuration.encode()).hexdigest(), ceilings)

    @classmethod
    def daily(cls, user: str, usd: float | None) -> Self:
        """A user's spending today. Its ceiling can be changed during the day; its totals stand."""
        return cls(f"daily:{datetime.now(UTC).date()}:{user}", "daily", Ceilings(usd=usd))


@dataclass(frozen=True, slots=True)
class Pace:
    """What a provider allows, over every process that shares the ledger."""

    provider: str
    concurrency: int
    calls_per_minute: int | None = None
