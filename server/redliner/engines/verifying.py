"""What a review asks of an engine that can read a contract, or a redline, as a whole."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, Protocol, runtime_checkable

from docx_ops import Edit, Paragraph
from redliner.checks import Fault
from redliner.contract import Quote
from redliner.engines.protocol import Finding, Matter
from redliner.proofreading.conflicts import Clash

# The id of an ask starts with this if its position is a one-off instruction of the lawyer's.
REQUEST = "request:"

LooseEndKind = Literal["unmet", "conflict", "left_behind"]


def is_request(point_id: str) -> bool:
    return point_id.startswith(REQUEST)


@dataclass(frozen=True, slots=True)
class Screening:
    risky: tuple[Finding, ...]
    clashes: tuple[Clash, ...]


@dataclass(frozen=True, slots=True)
class OurChange:
    """One edit as it shows in the redline. A paragraph struck whole has no id there."""

    point: str
    paragraph: str | None
    struck: str
    added: str


@dataclass(frozen=True, slots=True)
class LooseEnd:
    """What a point's change left wrong. `problem` is for our lawyer; `edits` put it right."""

    point: str
    kind: LooseEndKind
    problem: str
    quotes: tuple[Quote, ...]
    edits: tuple[Edit, ...] = ()


@dataclass(frozen=True, slots=True)
class RefusedFix:
    loose_end: LooseEnd
    faults: tuple[Fault, ...]


@runtime_checkable
class Verifier(Protocol):
    async def screen(self, matter: Matter) -> Screening:
        """A short contract's risky clauses and conflicts, from one reading of all of it."""

    async def verify(
        self,
        matter: Matter,
        paragraphs: Sequence[Paragraph],
        changes: Sequence[OurChange],
        refused: Sequence[RefusedFix],
    ) -> Sequence[LooseEnd]:
        """The matter's contract is the redlined one, and quotes and edits are of that text."""
