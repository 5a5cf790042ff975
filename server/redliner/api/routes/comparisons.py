"""Blacklines: of any two drafts, or of a later round and an earlier draft."""

from collections.abc import Mapping, Sequence
from functools import partial
from pathlib import PurePath
from typing import Annotated

from fastapi import APIRouter, Depends, Form, UploadFile
from pydantic import BaseModel, Field

from docx_ops import Blackline, Document
from redliner.api.caller import Caller, SignedIn
from redliner.api.routes.reviews import Name
from redliner.api.schemas import Link
from redliner.api.transfers import link_to, name_of, named_document
from redliner.comparing import compare_drafts, summary
from redliner.intake.bundle import documents_of, zipped
from redliner.report.extras import find_extras
from redliner.report.redlines import MarkedParagraph, marked_contract
from redliner.service.children import Task
from redliner.service.earlier_drafts import Since, earlier_draft
from redliner.service.finished import FinishedReview
from redliner.service.links import Attachment
from redliner.service.reviews import Reviews, StoredReview

router = APIRouter(prefix="/api", tags=["comparisons"])


class _Shown(BaseModel, frozen=True):
    summary: str
    notices: list[str]
    unmarked: list[str] = Field(description="Differences in wording that the file does not show.")
    paragraphs: list[MarkedParagraph] = Field(description="Those whose words differ.")


class Comparison(_Shown, frozen=True):
    link: Link


_Compared = tuple[_Shown, Attachment, list[str]]


@router.post("/comparisons")
def compare_files(
    caller: Caller, old: UploadFile, new: UploadFile, author: Name = ""
) -> Comparison:
    """`old` with tracked changes that turn it into `new`. Only the link's file is stored."""
    drafts = [(name_of(upload), upload.file.read()) for upload in (old, new)]
    return _linked(caller, partial(_of_files, drafts, author.strip() or caller.author))


def _finished(caller: Caller, id: str) -> FinishedReview:
    return caller.finished(id)


@router.post("/reviews/{id}/comparisons")
def compare_round(
    caller: Caller,
    review: Annotated[FinishedReview, Depends(_finished)],
    since: Annotated[Since, Form()],
) -> Comparison:
    """What this round's draft changes since our last draft, or since their first."""
    return _linked(caller, partial(_of_round, review.stored, since))


def _linked(caller: SignedIn, task: Task[_Compared]) -> Comparison:
    shown, attachment, warnings = caller.service.build(task)
    return Comparison(**dict(shown), link=link_to(caller.service, attachment, warnings))


def _of_files(drafts: Sequence[tuple[str, bytes]], author: str, _: Reviews) -> _Compared:
    old, new = (named_document(*draft) for draft in drafts)
    return _compared({drafts[1][0]: compare_drafts(old, new, author)})


def _of_round(stored: StoredReview, since: Since, reviews: Reviews) -> _Compared:
    review, request = FinishedReview(reviews, stored), stored.request
    drafts = map(documents_of, (earlier_draft(review, since), review.document))
    blacklines = {
        new.name or request.name: compare_drafts(old, new, request.author)
        for old, new in zip(*drafts, strict=True)
    }
    return _compared(blacklines, review)


def _compared(
    blacklines: Mapping[str, Blackline], review: FinishedReview | None = None
) -> _Compared:
    """`blacklines` are by the name of the newer file. A deal has several, which go in one zip."""
    files = {name: Document(blackline.data) for name, blackline in blacklines.items()}
    # An earlier draft may hold a colleague's note that was left out of what we sent.
    extras = [e for f in files.values() if review for e in find_extras(f, f, review.settled)]
    warnings = [extra.warning for extra in extras if extra.suspect and extra.author is None]
    named = {f"{PurePath(name).stem}.blackline.docx": file.data for name, file in files.items()}
    filename, data = next(iter(named.items()))
    if len(named) > 1:
        filename, data = filename.removesuffix("docx") + "zip", zipped(named)
    label = {name: f"{name}: " if len(files) > 1 else "" for name in files}
    shown = _Shown(
        summary=" ".join(label[name] + summary(file) for name, file in files.items()),
        notices=[label[name] + n for name, each in blacklines.items() for n in each.notices],
        unmarked=[label[name] + u for name, each in blacklines.items() for u in each.unmarked],
        paragraphs=[
            paragraph
            for file in files.values()
            for paragraph in marked_contract(file, [])
            if any(piece.kind != "kept" for piece in paragraph.pieces)
        ],
    )
    return shown, Attachment(filename, data, review.stored.id if review else None), warnings
