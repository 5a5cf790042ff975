"""Files in and files out. A file's name is the user's text, and stays text."""

from collections.abc import Iterable, Sequence
from urllib.parse import quote

import regex as re
from fastapi import Response, UploadFile

from docx_ops import Document, DocxError
from redliner.api.schemas import Link, Removable
from redliner.contract.deal import bind
from redliner.intake import read_document
from redliner.report.extras import Extra
from redliner.service.links import Attachment
from redliner.service.reviews import SentDraft
from redliner.service.running import Service

_MEDIA_TYPES = {
    "docx": "application/vnd.openxmlformats-officedocument.wordprocessingml.document",
    "xlsx": "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet",
    "html": "text/html",
    "txt": "text/plain",
    "zip": "application/zip",
}
_LONGEST_NAME = 200


def name_of(upload: UploadFile) -> str:
    """Without the folders that some browsers send."""
    return file_name(re.split(r"[/\\]", upload.filename or "")[-1]) or "Untitled.docx"


def contract_in(uploads: Sequence[UploadFile]) -> Document:
    """The one file, or several as a deal."""
    if len(uploads) == 1:
        return read_document(uploads[0].file.read())
    return bind((name_of(upload), document_in(upload)) for upload in uploads)


def document_in(upload: UploadFile) -> Document:
    return named_document(name_of(upload), upload.file.read())


def named_document(name: str, data: bytes) -> Document:
    """One of several uploads, so an error names it."""
    try:
        return read_document(data)
    except DocxError as error:
        raise DocxError(f"{name}: {error}") from error


def file_name(text: str) -> str:
    printable = "".join(filter(str.isprintable, " ".join(text.split())))
    return re.sub(r"[/\\]", "-", printable)[-_LONGEST_NAME:]


def link_to(
    service: Service, attachment: Attachment, warnings: Iterable[str], extras: Iterable[Extra] = ()
) -> Link:
    url = f"/downloads/{service.links.add(attachment)}"
    removable = [Removable(key=e.key, warning=e.warning) for e in extras if e.key]
    return Link(url=url, filename=attachment.filename, warnings=list(warnings), removable=removable)


def hand_over(service: Service, attachment: Attachment) -> Response:
    if attachment.review and attachment.decisions is not None:
        draft = SentDraft(attachment.data, attachment.decisions)
        service.reviews.keep_draft(attachment.review, draft)
    plain = re.sub(r"[^\w .()-]", "_", attachment.filename, flags=re.ASCII)
    exact = quote(attachment.filename, safe="")
    return Response(
        attachment.data,
        media_type=_MEDIA_TYPES[attachment.filename.rpartition(".")[2]],
        headers={
            "Content-Disposition": f"attachment; filename=\"{plain}\"; filename*=UTF-8''{exact}"
        },
    )
