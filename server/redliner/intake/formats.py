"""Telling a file's format from its bytes, and converting it to .docx."""

import io
import zipfile
from pathlib import Path

from docx_ops import Document
from docx_ops.package.archive import MAX_FILE_BYTES, read_file
from redliner.intake import libreoffice

SUFFIXES = (".docx", ".docm", ".dotx", ".dotm", ".pdf", ".doc", ".rtf", ".odt")

_TRACKED = "Changes are tracked against the converted text"
_NOTICES = {
    "pdf": f"This PDF was converted to Word. {_TRACKED}, whose layout is simpler than the PDF's.",
    **{
        kind: f"This .{kind} file was converted to .docx by LibreOffice. {_TRACKED}."
        for kind in libreoffice.FILTERS
    },
    "docm": "This file was a template or could hold macros. It was converted to a plain .docx.",
}
_OLE = b"\xd0\xcf\x11\xe0"
_ODT = b"mimetypeapplication/vnd.oasis.opendocument.text"


class Converted(Document):
    """A .docx made from a file of the format `source`: "pdf", "doc", "rtf", "odt" or "docm"."""

    def __init__(self, data: bytes, source: str) -> None:
        super().__init__(data)
        self.source = source

    @property
    def notices(self) -> list[str]:
        return [_NOTICES[self.source], *super().notices]


def read_document(data: bytes) -> Document:
    """Any accepted file as a .docx. Raises `DocxError`, whose message names the cause.

    Reading the result's `data` again gives the same document and notices, with no conversion.
    """
    for source in _NOTICES:
        if data.endswith(_mark(source)):
            return Converted(data, source)
    match source := _format(data):
        case "pdf":
            from redliner.intake.pdf import pdf_to_docx

            return _converted(pdf_to_docx(data), source)
        case "doc" | "rtf" | "odt" if libreoffice.find():
            return _converted(libreoffice.to_docx(data, source), source)
    document = Document(data)
    plain = document.without_macros()
    return document if plain is data else _converted(plain, "docm")


def conversion_notices(data: bytes) -> list[str]:
    """What a .docx was converted from, if it was."""
    return [notice for source, notice in _NOTICES.items() if data.endswith(_mark(source))]


def open_document(path: Path) -> Document:
    """`read_document` for a file on disk."""
    return read_document(read_file(path))


def was_pdf(document: Document) -> bool:
    return isinstance(document, Converted) and document.source == "pdf"


def _format(data: bytes) -> str:
    """The format to convert from; "" leaves the file to `docx_ops`, to read or to refuse."""
    start = data[:1024]
    if len(data) > MAX_FILE_BYTES:
        return ""
    if start.startswith(b"PK"):
        return "odt" if _ODT in start else ""
    if start.startswith(_OLE):
        return "doc" if "WordDocument".encode("utf-16-le") in data else ""
    if start.lstrip(b"\xef\xbb\xbf \t\r\n").startswith(b"{\\rtf"):
        return "rtf"
    return "pdf" if b"%PDF-" in start else ""


def _converted(docx: bytes, source: str) -> Converted:
    """The source is noted in the zip's comment, which no redline or clean copy carries on."""
    with zipfile.ZipFile(marked := io.BytesIO(docx), "a") as archive:
        archive.comment = _mark(source)
    return Converted(marked.getvalue(), source)


def _mark(source: str) -> bytes:
    return f"Converted by Redliner from {source}".encode()
