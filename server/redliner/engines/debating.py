"""What a debate asks of an engine. Only engines with a language model can take part."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal, Protocol, runtime_checkable

from docx_ops import Paragraph
from redliner.contract import Quote
from redliner.contract.excerpts import Excerpt
from redliner.engines.protocol import Ambiguity, Matter

Side = Literal["yes", "no"]


@dataclass(frozen=True, slots=True)
class Motion:
    """A yes-or-no question that these paragraphs could settle."""

    question: str
    paragraphs: tuple[Paragraph | Excerpt, ...]


@dataclass(frozen=True, slots=True)
class Turn:
    side: Side
    argument: str
    quotes: tuple[Quote, ...]
    concedes: bool = False


@dataclass(frozen=True, slots=True)
class Ruling:
    verdict: Literal["yes", "no", "underspecified"]
    confidence: float
    reason: str
    quotes: tuple[Quote, ...] = ()
    ambiguity: Ambiguity | None = None


@runtime_checkable
class Debater(Protocol):
    async def argue(
        self, matter: Matter, motion: Motion, side: Side, turns: Sequence[Turn]
    ) -> Turn: ...

    async def judge(self, matter: Matter, motion: Motion, turns: Sequence[Turn]) -> Ruling: ...
