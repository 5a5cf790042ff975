"""What a review ends with. These types are the report's format: add fields, never rename one."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field, replace
from typing import Literal, Self, get_args

from docx_ops import Edit
from redliner.contract import Quote
from redliner.engines.protocol import Ambiguity, Verdict
from redliner.playbook.schema import Priority
from redliner.proofreading import NoteKind
from redliner.proofreading.conflicts import ConflictKind
from redliner.spend.usage import Spend

Outcome = Literal["changed", "no_change", "for_person"]
Group = Outcome | Literal["checked", "not_found"]
Action = Literal["proposal", "fallback", "wording", "leave"]


@dataclass(frozen=True, slots=True)
class Decision:
    """How a person settled an item. Leaving a changed item withdraws the change.

    One that is `undone` opens the item again: its edits were not in the file that went out.
    """

    item: str
    action: Action
    by: str
    edits: tuple[Edit, ...] = ()
    fallback: int | None = None
    undone: bool = False


@dataclass(frozen=True, slots=True)
class Offer:
    """A fallback, drafted for this contract. Without edits, a person has to write the words."""

    rank: int
    position: str
    approver: str | None
    edits: tuple[Edit, ...]


@dataclass(frozen=True, slots=True)
class Round:
    """One earlier exchange on a point. `summary` is `asked` and `answered` as one sentence.

    `received`, `sent` and `returned` are its clause in the three drafts, a sentence a line.
    """

    asked: str
    answered: str
    fallback: int | None = None
    chosen_by: str | None = None
    conceded: bool = False
    number: int | None = None
    summary: str = ""
    own_wording: bool = False
    received: str = ""
    sent: str = ""
    returned: str = ""


@dataclass(frozen=True, kw_only=True)
class Item:
    """Anything that a person can settle. `edits` land in the redline; a `proposal` waits."""

    id: str
    outcome: Outcome = "for_person"
    edits: tuple[Edit, ...] = ()
    proposal: tuple[Edit, ...] = ()
    fallbacks: tuple[Offer, ...] = ()
    decision: Decision | None = None
    undone: Decision | None = None


@dataclass(frozen=True, kw_only=True)
class PointResult(Item):
    """`reason` is a plain sentence for the person, `comment` is for the other side.

    `merged_with` are the points whose words share one edit with this one's.
    """

    title: str
    position: str
    priority: Priority = "medium"
    verdict: Verdict | None = None
    code: str | None = None
    reason: str = ""
    confidence: float = 0.0
    quotes: tuple[Quote, ...] = ()
    comment: str = ""
    note: str = ""
    meets_fallback: int | None = None
    ambiguity: Ambiguity | None = None
    disagreement: bool = False
    low_confidence: bool = False
    history: tuple[Round, ...] = ()
    merged_with: tuple[str, ...] = ()

    def for_person(self, code: str, reason: str) -> Self:
        """The point handed over. What would have landed becomes the proposal."""
        proposal = self.edits or self.proposal
        return replace(
            self, outcome="for_person", code=code, reason=reason, edits=(), proposal=proposal
        )

    @property
    def group(self) -> Group:
        """Where it is listed. Words that were read and found fine stand apart from silence."""
        if self.outcome != "no_change" or self.decision:
            return self.outcome
        if self.verdict == "meets":
            return "checked"
        is_silent = self.verdict in ("missing", "not_covered") and not self.history
        return "not_found" if is_silent else "no_change"


@dataclass(frozen=True, kw_only=True)
class Conflict(Item):
    """Two clauses at odds. The proposal is a draft comment for the other side."""

    kind: ConflictKind
    statement: str
    quotes: tuple[Quote, ...]


@dataclass(frozen=True, kw_only=True)
class RiskyClause(Item):
    """A clause that carries risk and falls under no point."""

    statement: str
    quotes: tuple[Quote, ...]


@dataclass(frozen=True, kw_only=True)
class TheirChange(Item):
    """A tracked change of the other side's: left standing, countered, or for a person."""

    author: str
    date: str | None
    paragraph: str | None
    deleted: str
    inserted: str
    point: str | None = None
    reason: str = ""


@dataclass(frozen=True, kw_only=True)
class HiddenChange(Item):
    """An untracked difference from the draft we sent. The proposal puts it back, tracked."""

    kind: Literal["edited", "added", "removed", "reversed"]
    paragraph: str | None
    before: str | None
    after: str | None
    point: str | None = None


@dataclass(frozen=True, kw_only=True)
class TheirComment(Item):
    """A comment of theirs that we have not answered. With no `comment_id`, it has left the file."""

    comment_id: str
    author: str
    paragraph: str | None
    text: str
    point: str | None = None


@dataclass(frozen=True, kw_only=True)
class DraftingNote(Item):
    """A slip that proofreading found. It waits for nobody, and the proposal is its plain fix.

    Those that the first release stored are all broken references, and get an id when read.
    """

    id: str = ""
    outcome: Outcome = "no_change"
    kind: NoteKind = "broken_reference"
    statement: str
    quote: Quote


@dataclass(frozen=True, slots=True)
class KeyTerm:
    """What the contract says on one of the terms that a business asks about first.

    `figures` are the words of the quote that give its value. With no quote, it was not found.
    """

    name: str
    topic: str
    quote: Quote | None = None
    figures: tuple[str, ...] = ()


@dataclass(frozen=True, slots=True)
class Source:
    """Where the command line read a document, from the report's folder, and its text's digest."""

    path: str
    digest: str


@dataclass(frozen=True, slots=True)
class Origin:
    """What it takes to make a command-line review's files again after a decision.

    `written` has the digest of each file that a person may go on to edit, by name, and `warnings`
    are the notices about those files. `omitted` says, by key, whether each comment, note or the
    like that a person decided on is left out of them.
    """

    sources: tuple[Source, ...]
    playbook: str
    written: dict[str, str] = field(default_factory=dict)
    warnings: tuple[str, ...] = ()
    omitted: dict[str, bool] = field(default_factory=dict)

    @property
    def left_out(self) -> list[str]:
        return [key for key, is_omitted in self.omitted.items() if is_omitted]


@dataclass(frozen=True, kw_only=True)
class Review:
    """`notices` say what was assumed, what was not read, and what is odd about the file.

    `ours` and `theirs` are the authors known to be on each side. `already_sent` has the keys of
    the upload's comments, tracked changes and notes that were in the draft that we sent.
    `documents` names the files of a deal, the main agreement first.
    """

    format: Literal[1] = 1
    playbook: str
    playbook_version: str
    engine: str
    party: str | None
    author: str
    round: int = 1
    ours: tuple[str, ...] = ()
    theirs: tuple[str, ...] = ()
    already_sent: tuple[str, ...] = ()
    deal_note: str = ""
    notices: tuple[str, ...] = ()
    documents: tuple[str, ...] = ()
    key_terms: tuple[KeyTerm, ...] = ()
    points: tuple[PointResult, ...]
    conflicts: tuple[Conflict, ...] = ()
    risky_clauses: tuple[RiskyClause, ...] = ()
    drafting_notes: tuple[DraftingNote, ...] = ()
    their_changes: tuple[TheirChange, ...] = ()
    their_comments: tuple[TheirComment, ...] = ()
    hidden_changes: tuple[HiddenChange, ...] = ()
    spend: Spend = field(default_factory=Spend)
    origin: Origin | None = None

    @property
    def slips(self) -> list[DraftingNote]:
        """The drafting notes, less those that are also listed as conflicts."""
        return [note for note in self.drafting_notes if note.kind != "conflict"]

    def items(self) -> Iterator[Item]:
        for name in ITEM_LISTS:
            yield from getattr(self, name)


ITEM_LISTS = (
    "points",
    "conflicts",
    "risky_clauses",
    "their_changes",
    "their_comments",
    "hidden_changes",
    "drafting_notes",
)


def settled_through(item: Item) -> str:
    """The id of the item whose decision settles this one: its point's, if it is under a point."""
    return (isinstance(item, TheirChange | HiddenChange) and item.point) or item.id


def by_priority(points: Iterable[PointResult]) -> list[PointResult]:
    return sorted(points, key=lambda point: get_args(Priority).index(point.priority))
