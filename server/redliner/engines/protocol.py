"""What a review asks of an engine, and what comes back. Nothing that comes back is trusted."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from typing import Literal, Protocol, TypeVar, runtime_checkable

from pydantic import BaseModel

from docx_ops import Edit, Paragraph
from redliner.checks import Fault
from redliner.contract import Contract, Quote
from redliner.contract.excerpts import Excerpt
from redliner.contract.parties import Party
from redliner.playbook.schema import Ask
from redliner.proofreading.conflicts import Clash
from redliner.spend.usage import Spend

Verdict = Literal["meets", "deviates", "missing", "not_covered", "underspecified"]
Form = TypeVar("Form", bound=BaseModel)


class EngineError(Exception):
    """One question got no usable answer. The review goes on, and a person gets that question."""

    def __init__(self, code: Literal["UNREADABLE_REPLY", "CALL_FAILED", "BUDGET"], message: str):
        super().__init__(message)
        self.fault = Fault(code, message)


@dataclass(frozen=True, eq=False)
class Matter:
    """What every question in one review shares. Hashed by identity, so engines can cache on it."""

    contract: Contract
    asks: tuple[Ask, ...]
    party: Party | None = None
    deal_note: str = ""


@dataclass(frozen=True, slots=True)
class Ambiguity:
    readings: tuple[str, ...]
    why: str
    question: str


@dataclass(frozen=True, slots=True)
class Assessment:
    """An engine's answer on one point. Unless it is `sure`, its edits are only a proposal.

    An engine that has no way to tell gives no verdict. An `omission` deviates only by leaving
    something out. An engine that has `searched` the whole text needs no second search for silence.
    """

    verdict: Verdict | None
    confidence: float
    sure: bool
    quotes: tuple[Quote, ...] = ()
    playbook_quote: str = ""
    edits: tuple[Edit, ...] = ()
    comment: str = ""
    note: str = ""
    unclear: bool = False
    ambiguity: Ambiguity | None = None
    omission: bool = False
    searched: bool = False


@dataclass(frozen=True, slots=True)
class Focus:
    """What a request is about: the paragraphs that the lawyer chose, or a card to redraft.

    `aim` is what that card is for, `draft` our edits for it so far, and `others` the edits of
    other cards in the same paragraphs.
    """

    paragraphs: tuple[str, ...]
    aim: str = ""
    draft: tuple[Edit, ...] = ()
    others: tuple[Edit, ...] = ()


@dataclass(frozen=True, slots=True)
class Question:
    """One point and the clauses to read for it; the second time, also what went wrong.

    `paragraphs` is a call, since choosing them takes time and not every engine needs them.
    """

    ask: Ask
    paragraphs: Callable[[], tuple[Paragraph | Excerpt, ...]]
    refused: Assessment | None = None
    faults: tuple[Fault, ...] = ()
    focus: Focus | None = None


@dataclass(frozen=True, slots=True)
class Section:
    number: int
    paragraphs: tuple[Paragraph, ...]


@dataclass(frozen=True, slots=True)
class Finding:
    """One thing that a clause does. `points` are the ids of the asks that it bears on."""

    quote: Quote
    summary: str
    category: str
    points: tuple[str, ...] = ()
    risky: bool = False
    party: str = ""
    amount: str = ""
    duration: str = ""
    conditions: str = ""
    references: tuple[str, ...] = ()
    terms: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class SectionNotes:
    findings: tuple[Finding, ...]
    obligations_created: tuple[str, ...] = ()
    obligations_undefined: tuple[str, ...] = ()


@runtime_checkable
class Consultant(Protocol):
    """An engine with a language model, asked something that is no part of a review."""

    async def consult(
        self, instructions: str, question: str, form: type[Form], shared: str
    ) -> Form: ...


class Engine(Protocol):
    @property
    def name(self) -> str:
        """The engine and its model, for the report."""

    @property
    def spend(self) -> Spend:
        """What it has used so far."""

    async def read(self, matter: Matter, section: Section) -> SectionNotes: ...

    async def assess(self, matter: Matter, question: Question) -> Assessment: ...

    async def rank(
        self, matter: Matter, fallbacks: Sequence[Ask], quotes: Sequence[Quote]
    ) -> int | None:
        """Which fallback, from 1, the quoted clauses meet. It sees internal text: no words back."""

    async def reconcile(self, matter: Matter, notes: Sequence[SectionNotes]) -> Sequence[Clash]: ...
