"""From a PDF's pages to words, lines, tables, paragraphs and a Word file."""

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from docx_ops import DocxError
from redliner.intake.pdf import DAMAGED, MOST_PAGES
from redliner.intake.pdf.furniture import take_furniture
from redliner.intake.pdf.lines import lines_of
from redliner.intake.pdf.markup import shows_redline
from redliner.intake.pdf.pages import read_page
from redliner.intake.pdf.paragraphs import blocks_of
from redliner.intake.pdf.shapes import Page
from redliner.intake.pdf.writing import write_docx

_ENCRYPTED = "This PDF is encrypted; ask for a copy without a password, or for the Word file."
_SCAN = (
    "This PDF is a scan or a picture, with no text that can be relied on; ask for the Word file."
)
_REDLINE = (
    "Page {} of this PDF shows a redline, whose struck and added words cannot be told from the"
    " rest for certain; ask for the Word file or a clean copy."
)


def convert(data: bytes) -> bytes:
    pages = _read(data)
    if not any(page.words for page in pages):
        raise DocxError(_SCAN)
    lines = [lines_of(page) for page in pages]
    furniture = take_furniture(pages, lines)
    return write_docx(pages, blocks_of(pages, lines), furniture)


def _read(data: bytes) -> list[Page]:
    try:
        with pdfium.PdfDocument(data) as pdf:
            if len(pdf) > MOST_PAGES:
                raise DocxError(f"This PDF has more than {MOST_PAGES} pages, which is the limit.")
            pages = []
            for index in range(len(pdf)):
                pages.append(page := read_page(pdf, index))
                if shows_redline(page):
                    raise DocxError(_REDLINE.format(page.number))
            return pages
    except pdfium.PdfiumError as error:
        is_locked = error.err_code in (raw.FPDF_ERR_PASSWORD, raw.FPDF_ERR_SECURITY)
        raise DocxError(_ENCRYPTED if is_locked else DAMAGED) from error
