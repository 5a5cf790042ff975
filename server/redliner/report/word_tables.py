"""A new Word file of headings, lines and tables, on landscape pages."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import UTC, datetime
from io import BytesIO
from typing import Literal

import docx
import regex as re
from docx.document import Document
from docx.enum.section import WD_ORIENT
from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from docx.shared import Emu, Pt, RGBColor
from docx.table import _Cell
from docx.text.paragraph import Paragraph
from lxml.etree import SubElement

Look = Literal["kept", "bold", "soft", "deleted", "inserted"]

_COLOURS = {"soft": "595959", "deleted": "B3261E", "inserted": "1A56A8"}
_HEADING_FILL = "E7E9EC"
_UNWRITABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
# As wide as US Letter and as high as A4, so that it prints on either.
_WIDTH, _HEIGHT, _MARGIN = Pt(792), Pt(595), Pt(40)


@dataclass(frozen=True, slots=True)
class Words:
    text: str
    look: Look = "kept"


Line = tuple[Words, ...]


@dataclass(frozen=True, slots=True)
class Cell:
    """`fill` is a colour such as "FDF0D5"."""

    lines: Sequence[Line]
    fill: str = ""


@dataclass(frozen=True, slots=True)
class Table:
    """`columns` gives each heading its share of the width, in percent."""

    columns: Mapping[str, int]
    rows: Sequence[Sequence[Cell]]


def word_file(title: str, banner: str, blocks: Sequence[str | Line | Table]) -> bytes:
    """A string among the blocks is a heading. The banner is at the top of every page."""
    document = _blank(_writable(title))
    _write(document.sections[0].header.paragraphs[0], (Words(banner, "soft"),))
    document.add_heading(_writable(title), 1)
    for block in blocks:
        if isinstance(block, str):
            document.add_heading(_writable(block), 2)
        elif isinstance(block, Table):
            _add_table(document, block)
        else:
            _write(document.add_paragraph(), block)
    document.save(saved := BytesIO())
    return saved.getvalue()


def _blank(title: str) -> Document:
    document = docx.Document()
    properties = document.core_properties
    properties.title, properties.author, properties.comments = title[:200], "Redliner", ""
    properties.created = properties.modified = datetime.now(UTC)
    page = document.sections[0]
    page.orientation, page.page_width, page.page_height = WD_ORIENT.LANDSCAPE, _WIDTH, _HEIGHT
    page.left_margin = page.right_margin = page.bottom_margin = _MARGIN
    page.top_margin, page.header_distance = Pt(52), Pt(26)
    for name, size, before in (("Normal", 9, 2), ("Heading 1", 17, 0), ("Heading 2", 12, 14)):
        style = document.styles[name]
        style.element._remove_rPr()
        style.font.name, style.font.size, style.font.bold = "Arial", Pt(size), name != "Normal"
        layout = style.paragraph_format
        layout.space_before, layout.space_after, layout.line_spacing = Pt(before), Pt(3), 1
    return document


def _add_table(document: Document, table: Table) -> None:
    grid = document.add_table(0, len(table.columns), "Table Grid")
    grid.autofit = False
    for column, share in zip(grid.columns, table.columns.values(), strict=True):
        column.width = Emu((_WIDTH - 2 * _MARGIN) * share // 100)
    headings = [Cell([(Words(name, "bold"),)], _HEADING_FILL) for name in table.columns]
    for cells in (headings, *table.rows):
        row = grid.add_row()
        for flag in ("w:cantSplit", "w:tblHeader") if cells is headings else ("w:cantSplit",):
            row._tr.get_or_add_trPr().append(OxmlElement(flag))
        for place, cell in zip(row.cells, cells, strict=True):
            _fill(place, cell)


def _fill(place: _Cell, cell: Cell) -> None:
    if cell.fill:
        shade = {qn("w:val"): "clear", qn("w:fill"): cell.fill}
        SubElement(place._tc.get_or_add_tcPr(), qn("w:shd"), shade)
    for at, line in enumerate(line for line in cell.lines if any(words.text for words in line)):
        _write(place.add_paragraph() if at else place.paragraphs[0], line)


def _write(paragraph: Paragraph, line: Line) -> None:
    for words in line:
        font = paragraph.add_run(_writable(words.text)).font
        if words.look == "bold":
            font.bold = True
        elif words.look == "deleted":
            font.strike = True
        elif words.look == "inserted":
            font.underline = True
        if words.look in _COLOURS:
            font.color.rgb = RGBColor.from_string(_COLOURS[words.look])


def _writable(text: str) -> str:
    return _UNWRITABLE.sub(" ", text).replace("\t", " ")
