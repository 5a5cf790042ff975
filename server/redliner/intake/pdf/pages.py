"""Reading one page with PDFium: its words as they look, its lines, or else its picture."""

import struct
import zlib

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from redliner.intake.pdf.characters import Characters
from redliner.intake.pdf.drawings import Drawings
from redliner.intake.pdf.markup import mark_words
from redliner.intake.pdf.shapes import Page

_FILLED_IN = {raw.FPDF_ANNOT_WIDGET, raw.FPDF_ANNOT_FREETEXT, raw.FPDF_ANNOT_STAMP}
_EDIT_MARKS = {raw.FPDF_ANNOT_STRIKEOUT, raw.FPDF_ANNOT_CARET, raw.FPDF_ANNOT_REDACT}
_MOST_STAMPED_WORDS = 40  # A scan may carry a typed stamp or footer.
_FEWEST_OUTLINES = 1_000  # curves, on a page whose letters are drawn and not typed
_PICTURE_PIXELS = 1_400


def read_page(pdf: pdfium.PdfDocument, index: int) -> Page:
    source = pdf[index]
    annotations = _annotation_kinds(source)
    if annotations & _FILLED_IN:  # What was typed into a form is on the page only once flattened.
        raw.FPDFPage_Flatten(source, raw.FLAT_NORMALDISPLAY)
        source.close()
        source = pdf[index]
    characters = Characters(source)
    drawings = Drawings(source, characters.upright)
    page = Page(index + 1, *characters.page_size, characters.words, characters.asides)
    page.rules, page.bars = drawings.rules, drawings.bars
    page.has_edit_marks = bool(annotations & _EDIT_MARKS)
    mark_words(page, drawings.shades + drawings.images)
    if characters.is_garbled or _is_picture(page, drawings):
        width, height = source.get_size()
        page = Page(page.number, width, height, picture=_png(source))
    source.close()
    return page


def _annotation_kinds(source: pdfium.PdfPage) -> set[int]:
    kinds = set()
    for n in range(raw.FPDFPage_GetAnnotCount(source)):
        annotation = raw.FPDFPage_GetAnnot(source, n)
        kinds.add(raw.FPDFAnnot_GetSubtype(annotation))
        raw.FPDFPage_CloseAnnot(annotation)
    return kinds


def _is_picture(page: Page, drawings: Drawings) -> bool:
    """The unseen words that OCR lays over a scan are guesses, and do not count."""
    covered = sum(image.width * image.height for image in drawings.images)
    is_drawn = covered > 0.4 * page.width * page.height or drawings.curves > _FEWEST_OUTLINES
    return is_drawn and sum(not word.look.hidden for word in page.words) <= _MOST_STAMPED_WORDS


def _png(source: pdfium.PdfPage) -> bytes:
    bitmap = source.render(scale=_PICTURE_PIXELS / max(source.get_size()), grayscale=True)
    pixels, width, height = bytes(bitmap.buffer), bitmap.width, bitmap.height
    rows = (b"\0" + pixels[at : at + width] for at in range(0, len(pixels), bitmap.stride))
    chunks = (
        b"IHDR" + struct.pack(">IIBBBBB", width, height, 8, 0, 0, 0, 0),
        b"IDAT" + zlib.compress(b"".join(rows), 3),
        b"IEND",
    )
    framed = (struct.pack(f">I{len(c)}sI", len(c) - 4, c, zlib.crc32(c)) for c in chunks)
    return b"\x89PNG\r\n\x1a\n" + b"".join(framed)
