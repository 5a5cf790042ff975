"""A review that has run, and the decisions made on it since."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from pathlib import PurePath
from typing import Literal, Self

import sqlalchemy as sa
from pydantic import BaseModel

from docx_ops import Document, Edit
from redliner.checks import Fault
from redliner.contract import Contract
from redliner.contract.deal import distinct_names
from redliner.intake.bundle import Bundle, files_in, read_stored, zipped
from redliner.negotiation import LastRound, closest
from redliner.outcomes import Decision, Item
from redliner.playbook import Playbook
from redliner.report import Download, download, read_report, report_html
from redliner.report.cover_note import cover_note
from redliner.report.issues import issues_list
from redliner.review import Review
from redliner.review.decisions import Choice, Weighed, title_of, weigh
from redliner.review.plan import PlannedEdit, plan
from redliner.review.proofreading import NO_PLAYBOOK
from redliner.review.steps import Addition, Step, leaving_alone, replay
from redliner.service.errors import WrongStateError
from redliner.service.links import Attachment
from redliner.service.reviews import Reviews, StoredReview
from redliner.service.tables import decisions

DownloadKind = Literal["with-changes", "clean", "report", "issues", "cover-note"]

MOST_DECISIONS = 5000

# Wording is checked as it is typed, so the same upload is asked for many times in a row.
_opened = lru_cache(maxsize=4)(read_stored)


class _Dropped(BaseModel):
    key: str
    item: str
    edit: Edit


class _Entry(BaseModel):
    """A decision or an addition, what the checks said of it, and the planned edits that it did
    away with, which Word may still hold."""

    decision: Decision | None = None
    addition: Addition | None = None
    dropped: list[_Dropped]
    warnings: tuple[Fault, ...] = ()

    @property
    def step(self) -> Step:
        step = self.decision or self.addition
        assert step is not None
        return step


@dataclass(frozen=True)
class FinishedReview:
    reviews: Reviews
    stored: StoredReview

    @classmethod
    def load(cls, reviews: Reviews, user: str, review_id: str) -> Self:
        stored = reviews.get(user, review_id)
        if stored.status != "done":
            raise WrongStateError(f"The review has no result: its status is {stored.status}.")
        return cls(reviews, stored)

    @cached_property
    def document(self) -> Document:
        return _opened(self.reviews.file(self.stored.id, "upload"))

    @property
    def contract(self) -> Contract:
        return Contract.of(self.document)

    @cached_property
    def playbook(self) -> Playbook:
        if self.stored.request.only_proofread:
            return NO_PLAYBOOK
        return Playbook.model_validate_json(self.reviews.file(self.stored.id, "playbook"))

    @cached_property
    def settled(self) -> Review:
        return replay(self._report, self._steps)

    @cached_property
    def plan(self) -> list[PlannedEdit]:
        return plan(self.document, self.settled)

    @property
    def edits(self) -> list[Edit]:
        return [planned.placement.edit for planned in self.plan]

    @property
    def version(self) -> int:
        """It rises with each decision and each later result."""
        return len(self._entries)

    def at(self, version: int) -> "FinishedReview":
        """The review as it stood then, only to be read."""
        if version > self.version:
            raise WrongStateError("The review has no such version. Open it again.")
        earlier = FinishedReview(self.reviews, self.stored)
        known = {"document": self.document, "_report": self._report}
        vars(earlier).update(known, _entries=self._entries[:version])
        return earlier

    def withdrawn(self) -> list[PlannedEdit]:
        """The edits that were once in the plan and are no longer."""
        standing = {planned.key for planned in self.plan}
        dropped = {old.key: old for entry in self._entries for old in entry.dropped}
        return [
            PlannedEdit(key, old.item, old.edit, self.document.place([old.edit])[0])
            for key, old in dropped.items()
            if key not in standing
        ]

    @cached_property
    def warnings(self) -> dict[str, tuple[Fault, ...]]:
        """By item id, what the checks said of the decision that holds."""
        return {e.decision.item: e.warnings for e in self._entries if e.decision}

    @cached_property
    def taken_back(self) -> dict[str, Decision]:
        """By item id, the last change that it had before it was withdrawn."""
        made = _as_drafted(self._report.items())
        for step in self._steps:
            made += [step] if isinstance(step, Decision) else _as_drafted(step.points)
        last = {decision.item: decision for decision in made if decision.edits}
        left = (i.id for i in self.settled.items() if i.decision and i.decision.action == "leave")
        return {item: last[item] for item in left if item in last and not last[item].undone}

    def weigh(self, choice: Choice, by: str) -> Weighed:
        return weigh(self.document, self.playbook, self.settled, choice, by)

    def record(self, *made: Step, warnings: tuple[Fault, ...] = ()) -> bool:
        """False if another decision got in first, so that these have to be weighed again."""
        if len(self._entries) >= MOST_DECISIONS:
            raise WrongStateError(f"A review can hold no more than {MOST_DECISIONS} decisions.")
        after = replay(self._report, [*self._steps, *made])
        kept = {planned.key for planned in plan(self.document, after)}
        dropped = [
            _Dropped(key=planned.key, item=planned.item, edit=planned.placement.edit)
            for planned in self.plan
            if planned.key not in kept
        ]
        entries = (
            _Entry(decision=each, dropped=dropped, warnings=warnings)
            if isinstance(each, Decision)
            else _Entry(addition=each, dropped=dropped)
            for each in made
        )
        rows = [
            {"review": self.stored.id, "number": number, "entry": entry.model_dump_json().encode()}
            for number, entry in enumerate(entries, len(self._entries))
        ]
        with suppress(sa.exc.IntegrityError):
            with self.reviews.database.begin() as connection:
                connection.execute(decisions.insert(), rows)
            return True
        return False

    def attachment(
        self,
        kind: DownloadKind,
        current: Document | None = None,
        pending: Collection[str] = (),
        leave_out: Collection[str] = (),
    ) -> tuple[Attachment, Download]:
        """A file, with what to warn of. `current` is a fresh read from Word.

        An item whose change has been rejected there is stored as open again. A deal's redlines
        or clean copies come in one zip.
        """
        review_id, name = self.stored.id, self.stored.request.name
        stem, is_a_deal = _stem(name), isinstance(self.document, Bundle)
        if kind == "report":
            page = report_html(self.document, self.settled, name).encode()
            return Attachment(f"{stem}.report.html", page, review_id), Download(page, ())
        if kind == "issues":
            table = issues_list(self.document, self.playbook, self.settled, name)
            return Attachment(f"{stem}.issues.docx", table, review_id), Download(table, ())
        if kind == "cover-note":
            note = cover_note(self.document, self.playbook, self.settled)
            return Attachment(f"{stem}.cover-note.txt", note.data, review_id), note
        if current and is_a_deal:
            raise WrongStateError("A deal's files are made from the uploads, and not in Word.")
        made = download(
            kind, self.document, self.playbook, self.settled, current, pending, leave_out
        )
        if made.undone and not self.record(*made.undone):
            raise WrongStateError("A decision was made just now. Download the file again.")
        undone = {decision.item for decision in made.undone if decision.undone}
        made = replace(made, warnings=(*made.warnings, *self._repeated_warnings(undone)))
        decided = len(self._entries) + len(made.undone)
        filename, data = f"{stem}.{kind}.docx", made.data
        if is_a_deal:
            stems = distinct_names(f"{_stem(name)}.docx" for name in self.settled.documents)
            names = (f"{PurePath(each).stem}.{kind}.docx" for each in stems)
            files = dict(zip(names, files_in(data).values(), strict=True))
            filename, data = f"{stem}.{kind}.zip", zipped(files)
        return Attachment(filename, data, review_id, decisions=decided), made

    @cached_property
    def drafts(self) -> list[tuple[Document, int]]:
        """Each file that was handed over, oldest first, with the count of decisions in it."""
        return [
            (self.document.reopened(d.data), d.decisions)
            for d in self.reviews.drafts(self.stored.id)
        ]

    @cached_property
    def redline(self) -> Document:
        """The upload with the edits as they stand now."""
        return self.document.reopened(self.document.redline(self.edits, author=self.settled.author))

    def answered_by(self, returned: Document) -> LastRound:
        """The draft that this one is closest to, with the review as it stood for that draft.

        A decision made since counts too, unless the draft already had a change on that item.
        If nothing was downloaded, the open document was sent, and the redline stands for it.
        """
        if not self.drafts:
            return LastRound(self.redline, self.settled, self.document)
        sent, count = self.drafts[closest([draft for draft, _ in self.drafts], returned)]
        made = self._steps
        then = replay(self._report, made[:count])
        changed = {item.id for item in then.items() if item.edits}
        later = leaving_alone(changed, made[count:])
        return LastRound(sent, replay(self._report, [*made[:count], *later]), self.document)

    def _repeated_warnings(self, undone: Collection[str]) -> Iterator[str]:
        """Leaks are not among them: a download looks for those afresh."""
        for item in self.settled.items():
            for fault in () if item.id in undone else self.warnings.get(item.id, ()):
                if fault.code != "INTERNAL_TEXT":
                    yield f"On {title_of(item)}: {fault.message}"

    @cached_property
    def _report(self) -> Review:
        return read_report(self.reviews.file(self.stored.id, "report"))

    @property
    def _steps(self) -> list[Step]:
        return [entry.step for entry in self._entries]

    @cached_property
    def _entries(self) -> list[_Entry]:
        query = sa.select(decisions.c.entry).where(decisions.c.review == self.stored.id)
        with self.reviews.database.connect() as connection:
            entries = connection.scalars(query.order_by(decisions.c.number))
            return [_Entry.model_validate_json(entry) for entry in entries]


def _stem(name: str) -> str:
    return PurePath(name).stem.removesuffix(".with-changes")


def _as_drafted(items: Iterable[Item]) -> list[Decision]:
    """An edit that two points share is neither's to have again, so each has its own drafting."""
    return [
        Decision(i.id, "proposal", "", i.proposal if getattr(i, "merged_with", ()) else i.edits)
        for i in items
        if not i.decision
    ]


def forget_opened() -> None:
    """Leave no deleted contract in this process's memory."""
    _opened.cache_clear()


def decide(reviews: Reviews, user: str, review_id: str, choice: Choice, by: str) -> Weighed:
    """Store a choice unless it is blocked. It is always weighed against every earlier decision."""
    while True:
        review = FinishedReview.load(reviews, user, review_id)
        weighed = review.weigh(choice, by)
        if weighed.blocks or review.record(weighed.decision, warnings=weighed.warnings):
            return weighed
