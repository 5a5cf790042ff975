"""What goes over HTTP. Scripts rely on these shapes: add fields, never rename one."""

from datetime import datetime
from typing import Literal, Self

from pydantic import BaseModel, ConfigDict, Field, model_validator

from docx_ops import Edit
from redliner.checks import Fault
from redliner.outcomes import Action, Decision, Review
from redliner.playbook.schema import Playbook
from redliner.report.redlines import MarkedParagraph
from redliner.review.estimate import Estimate
from redliner.service.reviews import Progress, Status


class _Shape(BaseModel):
    model_config = ConfigDict(frozen=True)


class Body(_Shape):
    @model_validator(mode="after")
    def _is_text(self) -> Self:
        """JSON can spell half of a character, which could be neither stored nor sent back."""
        try:
            self.model_dump_json()
        except ValueError:
            raise ValueError("it holds half of a Unicode character") from None
        return self


class ErrorReply(_Shape):
    detail: str = Field(description="A plain sentence that names the cause.")


class Health(_Shape):
    status: Literal["ok"] = "ok"


class SessionToken(_Shape):
    token: str


class Me(_Shape):
    name: str
    author: str = Field(description="The name on changes when a review gives none.")
    team: bool
    engine: str
    leaves_machine: str | None = Field(description="Where contract text goes, if anywhere.")
    max_upload_bytes: int
    retention_days: float


class Accepted(_Shape):
    id: str


class ReviewSummary(_Shape):
    id: str
    name: str = Field(description="The uploaded file's name, or a deal's first.")
    documents: list[str] = Field(description="The files of a deal. Empty for a single contract.")
    status: Status
    created: datetime
    playbook: str
    party: str | None
    previous: str | None = Field(description="The id of the round before.")
    progress: Progress
    error: str | None


class ReviewStatus(ReviewSummary):
    report: Review | None = Field(description="As settled by decisions; null until done.")


class PartyOption(_Shape):
    name: str
    short_name: str
    roles: list[str]
    playbook: str = Field(description="The id of a playbook that speaks for this party.")
    opposed: list[str] = Field(description="The ids of those that speak for its counterparty.")


class Preview(_Shape):
    parties: list[PartyOption]
    playbook: str = Field(description="The id of a playbook that suits this kind of contract.")
    previous: ReviewSummary | None = Field(description="The likely round before.")
    same: ReviewSummary | None = Field(description="The latest review of this very contract.")
    may_be_same: bool = Field(description="`previous` differs only in untracked words.")
    authors: list[str] = Field(description="Who has tracked changes or comments in the file.")
    ours: list[str] = Field(description="The authors that `previous` or `same` has on our side.")
    theirs: list[str] = Field(description="Those that it has on the other side.")
    estimates: dict[str, Estimate] = Field(description="By playbook id; empty if reviews are free.")


class UploadedParagraph(_Shape):
    """A paragraph of the upload."""

    id: str
    document: str = Field(description="In a deal, the name of the file that holds it.")
    story: str
    number: str
    text: str
    label: str = Field(description="Its own automatic number or bullet.")
    is_heading: bool
    cell: tuple[int, int, int] | None = Field(description="Its table, row and column, from 0.")


class WordChange(_Shape):
    """Offsets count the code points of the paragraph's text."""

    start: int
    end: int
    deleted: str
    inserted: str


class AnsweredComment(_Shape):
    author: str
    text: str


class EditForWord(_Shape):
    key: str
    item: str
    edit: Edit
    start: int
    end: int
    splices: list[WordChange]
    like: str | None = Field(description="The paragraph whose look a new one takes.")
    thread: AnsweredComment | None = Field(description="The comment that the edit replies to.")


class TakenBack(_Shape):
    """A change that was withdrawn. Send its decision as a choice to have it again."""

    decision: Decision
    redline: list[MarkedParagraph]


class Card(_Shape):
    """An item's edits, its proposal and each of its fallbacks, as redlines."""

    edits: list[MarkedParagraph]
    proposal: list[MarkedParagraph]
    fallbacks: list[list[MarkedParagraph]]
    warnings: list[Fault] = Field(description="What the checks said of its decision.")
    taken_back: TakenBack | None


class ReviewView(_Shape):
    version: int = Field(description="Give it as `since` to be told only what has changed.")
    report: Review
    cards: dict[str, Card]
    plan: list[EditForWord]
    withdrawn: list[EditForWord] = Field(description="Once in the plan, and no longer.")


class ViewChanges(_Shape):
    """What turns the view of an earlier version into today's."""

    version: int
    report: Review = Field(description="Its lists hold only the items that are new or changed.")
    cards: dict[str, Card] = Field(description="Those of these items.")
    plan: list[str] = Field(description="The keys of the whole plan, in order.")
    withdrawn: list[str]
    edits: list[EditForWord] = Field(description="Those of these keys that are new.")
    marked: list[MarkedParagraph] | None = Field(
        description="The contract's paragraphs that are now marked differently. Null if one was "
        "added or struck, which may renumber any: get the contract again."
    )


class UploadedComment(_Shape):
    paragraph: str | None
    text: str


class ContractView(_Shape):
    paragraphs: list[UploadedParagraph]
    comments: list[UploadedComment] = Field(description="Those that the upload already held.")
    marked: list[MarkedParagraph]


class DecisionRequest(Body):
    """`edits` are the wording, or take the place of a fallback's drafted words."""

    item: str
    action: Action
    fallback: int | None = Field(default=None, description="Its rank, from 1.")
    edits: tuple[Edit, ...] = Field(default=(), max_length=100)
    since: int | None = Field(default=None, ge=0, description="The version of the view you hold.")


class DecisionReply(_Shape):
    blocks: list[Fault]
    warnings: list[Fault]
    redline: list[MarkedParagraph]
    view: ReviewView | None = Field(description="Set when the decision was stored.")
    changes: ViewChanges | None = Field(description="In place of `view`, if you gave `since`.")


class Removable(_Shape):
    """Something that the review did not write. Send its key as `leave_out` to do without it."""

    key: str
    warning: str


class OneOffRequest(Body):
    text: str
    paragraphs: tuple[str, ...] = Field(
        default=(),
        max_length=200,
        description="The selection: ids of the upload's paragraphs, or keys of edits that add one.",
    )


class RequestMade(_Shape):
    item: str
    view: ReviewView


class RedraftRequest(Body):
    item: str
    text: str


class Redraft(_Shape):
    edits: tuple[Edit, ...]
    redline: list[MarkedParagraph]


class Link(_Shape):
    url: str = Field(description="Needs no token, and lasts five minutes.")
    filename: str
    warnings: list[str]
    removable: list[Removable] = Field(description="The warnings that one click can answer.")


class PlaybookSummary(_Shape):
    id: str
    name: str
    side: str | None
    points: int
    version: str
    owner: str | None = Field(description="Null for a built-in playbook.")
    editable: bool
    shared: bool


class PointReading(_Shape):
    test: str | None = Field(description="As a sentence; null if it cannot be checked offline.")
    held: bool = Field(description="It edits nothing until it is corrected or confirmed.")
    cautions: list[str]


class PlaybookDetail(PlaybookSummary):
    playbook: Playbook
    readings: dict[str, PointReading] = Field(description="By the point's id.")
    remarks: list[str] = Field(
        description="How its file was read and, once saved, what to look at."
    )


class PlaybookUpdate(Body):
    playbook: Playbook
    version: str = Field(description="The version that was edited.")
    shared: bool | None = Field(default=None, description="Left as it is, if not given.")
