"""Blacklines: of any two drafts, or of a later round and an earlier draft."""

from collections.abc import Mapping
from pathlib import PurePath
from typing import Annotated

from fastapi import APIRouter, Depends, Form, UploadFile
from pydantic import BaseModel, Field

from docx_ops import Blackline, Document
from redliner.api.caller import Caller, SignedIn
from redliner.api.routes.reviews import Name
from redliner.api.schemas import Link
from redliner.api.transfers import document_in, link_to, name_of
from redliner.comparing import compare_drafts, summary
from redliner.intake.bundle import documents_of, zipped
from redliner.report.extras import find_extras
from redliner.report.redlines import MarkedParagraph, marked_contract
from redliner.service.earlier_drafts import Since, earlier_draft
from redliner.service.finished import FinishedReview
from redliner.service.links import Attachment

router = APIRouter(prefix="/api", tags=["comparisons"])


class Comparison(BaseModel, frozen=True):
    summary: str
    notices: list[str]
    unmarked: list[str] = Field(description="Differences in wording that the file does not show.")
    paragraphs: list[MarkedParagraph] = Field(description="Those whose words differ.")
    link: Link


@router.post("/comparisons")
def compare_files(
    caller: Caller, old: UploadFile, new: UploadFile, author: Name = ""
) -> Comparison:
    """`old` with tracked changes that turn it into `new`. Only the link's file is stored."""
    blackline = compare_drafts(document_in(old), document_in(new), author.strip() or caller.author)
    return _comparison(caller, {name_of(new): blackline})


def _finished(caller: Caller, id: str) -> FinishedReview:
    return caller.finished(id)


@router.post("/reviews/{id}/comparisons")
def compare_round(
    caller: Caller,
    review: Annotated[FinishedReview, Depends(_finished)],
    since: Annotated[Since, Form()],
) -> Comparison:
    """What this round's draft changes since our last draft, or since their first."""
    request = review.stored.request
    drafts = map(documents_of, (earlier_draft(review, since), review.document))
    blacklines = {
        new.name or request.name: compare_drafts(old, new, request.author)
        for old, new in zip(*drafts, strict=True)
    }
    return _comparison(caller, blacklines, review)


def _comparison(
    caller: SignedIn, blacklines: Mapping[str, Blackline], review: FinishedReview | None = None
) -> Comparison:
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
    return Comparison(
        summary=" ".join(label[name] + summary(file) for name, file in files.items()),
        notices=[label[name] + n for name, each in blacklines.items() for n in each.notices],
        unmarked=[label[name] + u for name, each in blacklines.items() for u in each.unmarked],
        paragraphs=[
            paragraph
            for file in files.values()
            for paragraph in marked_contract(file, [])
            if any(piece.kind != "kept" for piece in paragraph.pieces)
        ],
        link=link_to(
            caller.service,
            Attachment(filename, data, review.stored.id if review else None),
            warnings,
        ),
    )
