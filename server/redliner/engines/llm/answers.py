"""The forms that a model answers in. Every field is required; the prompts say what each holds.

A model fills fields in order, so evidence and reasoning come before the verdict.
"""

from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field

from docx_ops import Edit
from redliner.contract import Quote
from redliner.engines.debating import Ruling, Side, Turn
from redliner.engines.protocol import Ambiguity, Assessment, Finding, SectionNotes, Verdict
from redliner.engines.verifying import LooseEnd, LooseEndKind, Screening
from redliner.proofreading.conflicts import Clash, ConflictKind

Confidence = Annotated[float, Field(ge=0, le=1)]

# Below this an edit is only proposed. It is not calibrated: the prompt tells the model the figure.
SURE = 0.8


class _Form(BaseModel):
    model_config = ConfigDict(extra="forbid")


class QuoteForm(_Form):
    paragraph: str
    text: str

    def read(self) -> Quote:
        return Quote(self.paragraph, self.text)


class DoubtForm(_Form):
    readings: list[str]
    why: str
    question: str

    def read(self) -> Ambiguity:
        return Ambiguity(tuple(self.readings), self.why, self.question)


class EditForm(_Form):
    op: Literal["replace", "insert_after", "delete_paragraph"]
    paragraph: str
    old_text: str
    new_text: str
    occurrence: int
    like: str
    comment: str

    def read(self) -> Edit:
        return Edit(
            op=self.op,
            paragraph=self.paragraph,
            old_text=self.old_text,
            new_text=self.new_text,
            occurrence=self.occurrence if self.occurrence > 0 else None,
            like=self.like or None,
            comment=self.comment,
        )


class AssessmentForm(_Form):
    quotes: list[QuoteForm]
    playbook_quote: str
    note: str
    verdict: Verdict
    omission: bool
    doubt: DoubtForm | None
    edits: list[EditForm]
    comment: str
    unclear: bool
    confidence: Confidence

    def read(self) -> Assessment:
        open_question = self.doubt if self.verdict == "underspecified" else None
        return Assessment(
            verdict=self.verdict,
            confidence=self.confidence,
            sure=self.confidence >= SURE,
            quotes=tuple(quote.read() for quote in self.quotes),
            playbook_quote=self.playbook_quote,
            edits=tuple(edit.read() for edit in self.edits),
            comment=self.comment,
            note=self.note,
            unclear=self.unclear,
            ambiguity=open_question.read() if open_question else None,
            omission=self.omission and self.verdict == "deviates",
        )


class FindingForm(_Form):
    paragraph: str
    quote: str
    summary: str
    category: str
    party: str
    amount: str
    duration: str
    conditions: str
    references: list[str]
    terms: list[str]
    points: list[str]
    risky: bool

    def read(self) -> Finding:
        return Finding(
            quote=Quote(self.paragraph, self.quote),
            references=tuple(self.references),
            terms=tuple(self.terms),
            points=tuple(self.points),
            **self.model_dump(exclude={"paragraph", "quote", "references", "terms", "points"}),
        )


class SectionForm(_Form):
    findings: list[FindingForm]
    obligations_created: list[str]
    obligations_undefined: list[str]

    def read(self) -> SectionNotes:
        findings = tuple(finding.read() for finding in self.findings)
        return SectionNotes(
            findings, tuple(self.obligations_created), tuple(self.obligations_undefined)
        )


class ConflictForm(_Form):
    first: QuoteForm
    second: QuoteForm
    statement: str
    kind: ConflictKind

    def read(self) -> Clash:
        return Clash(self.kind, self.statement, (self.first.read(), self.second.read()))


class ConflictsForm(_Form):
    conflicts: list[ConflictForm]


class RiskForm(_Form):
    quote: QuoteForm
    why: str


class ScreeningForm(_Form):
    risky: list[RiskForm]
    conflicts: list[ConflictForm]

    def read(self) -> Screening:
        risky = (Finding(risk.quote.read(), risk.why, "risk", risky=True) for risk in self.risky)
        return Screening(tuple(risky), tuple(conflict.read() for conflict in self.conflicts))


class LooseEndForm(_Form):
    point: str
    quotes: list[QuoteForm]
    problem: str
    kind: LooseEndKind
    edits: list[EditForm]

    def read(self) -> LooseEnd:
        quotes = tuple(quote.read() for quote in self.quotes)
        edits = tuple(edit.read() for edit in self.edits)
        return LooseEnd(self.point, self.kind, self.problem, quotes, edits)


class LooseEndsForm(_Form):
    loose_ends: list[LooseEndForm]


class RankForm(_Form):
    rank: int


class TurnForm(_Form):
    quotes: list[QuoteForm]
    argument: str
    concedes: bool

    def read(self, side: Side) -> Turn:
        return Turn(
            side, self.argument, tuple(quote.read() for quote in self.quotes), self.concedes
        )


class RulingForm(_Form):
    quotes: list[QuoteForm]
    reason: str
    verdict: Literal["yes", "no", "underspecified"]
    doubt: DoubtForm | None
    confidence: Confidence

    def read(self) -> Ruling:
        open_question = self.doubt if self.verdict == "underspecified" else None
        return Ruling(
            verdict=self.verdict,
            confidence=self.confidence,
            reason=self.reason,
            quotes=tuple(quote.read() for quote in self.quotes),
            ambiguity=open_question.read() if open_question else None,
        )
