"""Blacklines: of any two drafts, or of a later round and an earlier draft."""

from pathlib import PurePath
from typing import Annotated

from fastapi import APIRouter, Form, UploadFile
from pydantic import BaseModel, Field

from docx_ops import Blackline, Document, DocxError
from redliner.api.caller import Caller, SignedIn
from redliner.api.routes.reviews import Name
from redliner.api.schemas import Link
from redliner.api.transfers import link_to, name_of
from redliner.comparing import compare_drafts, summary
from redliner.intake import read_document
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
    blackline = compare_drafts(_read(old), _read(new), author.strip() or caller.author)
    return _comparison(caller, blackline, name_of(new))


@router.post("/reviews/{id}/comparisons")
def compare_round(caller: Caller, id: str, since: Annotated[Since, Form()]) -> Comparison:
    """What this round's draft changes since our last draft, or since their first."""
    review = caller.finished(id)
    request = review.stored.request
    blackline = compare_drafts(earlier_draft(review, since), review.document, request.author)
    return _comparison(caller, blackline, request.name, review)


def _read(upload: UploadFile) -> Document:
    try:
        return read_document(upload.file.read())
    except DocxError as error:
        raise DocxError(f"{name_of(upload)}: {error}") from error


def _comparison(
    caller: SignedIn, blackline: Blackline, name: str, review: FinishedReview | None = None
) -> Comparison:
    file = Document(blackline.data)
    # An earlier draft may hold a colleague's note that was left out of what we sent.
    extras = find_extras(file, file, review.settled) if review else []
    warnings = [extra.warning for extra in extras if extra.suspect and extra.author is None]
    filename = f"{PurePath(name).stem}.blackline.docx"
    attachment = Attachment(filename, blackline.data, review.stored.id if review else None)
    return Comparison(
        summary=summary(file),
        notices=list(blackline.notices),
        unmarked=list(blackline.unmarked),
        paragraphs=[
            paragraph
            for paragraph in marked_contract(file, [])
            if any(piece.kind != "kept" for piece in paragraph.pieces)
        ],
        link=link_to(caller.service, attachment, warnings),
    )
