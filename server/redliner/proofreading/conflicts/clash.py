"""What a conflict is."""

from dataclasses import dataclass
from typing import Literal

from redliner.contract import Quote

ConflictKind = Literal[
    "right_removed", "two_values", "distant_trigger", "two_senses", "underspecified"
]


@dataclass(frozen=True, slots=True)
class Clash:
    """Two clauses that an engine, or code, says cannot both mean what they say."""

    kind: ConflictKind
    statement: str
    quotes: tuple[Quote, Quote]
