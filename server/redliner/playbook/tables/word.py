"""The tables of a Word document, each with the heading above it."""

from collections.abc import Iterator, Sequence

import docx
from docx.oxml.ns import qn
from lxml.etree import _Element

from docx_ops.reading.styles import STRIKES, VANISH, Styles
from redliner.playbook.tables.grid import MOST_COLUMNS, Grid, Row, check_size, left_out, tidy
from redliner.playbook.tables.office import office_file

_LONGEST_HEADING = 100
_TEXT, _TABLE, _PARAGRAPH = qn("w:t"), qn("w:tbl"), qn("w:p")
_MARKS = {qn("w:br"): "\n", qn("w:cr"): "\n", qn("w:tab"): " ", qn("w:noBreakHyphen"): "-"}
_CONTROLS = (qn("w:sdt"), qn("w:sdtContent"), qn("w:customXml"))


def read_word_tables(data: bytes) -> list[Grid]:
    """`data` is a document that `docx_ops` has opened, with its changes accepted."""
    with office_file(data, "a Word document") as file:
        document = docx.Document(file)
        body, styles = document.element.body, Styles(document.styles.element)
    grids: list[Grid] = []
    heading, styled = "", False
    for block in _children(body, _PARAGRAPH, _TABLE):
        if block.tag == _TABLE:
            place = f"Table {len(grids) + 1}"
            hidden, struck = (_remove_runs(block, styles, tags) for tags in ((VANISH,), STRIKES))
            remarks = left_out(place, hidden, struck)
            grids.append(Grid(place, tuple(_rows(block, place)), heading, remarks))
            heading, styled = "", False
        elif 0 < len(text := _text(block)) <= _LONGEST_HEADING:
            is_styled = _setting(block, "pPr", "pStyle", "").lower().startswith("heading")
            if is_styled or not heading or not (styled or text.endswith((".", ":"))):
                heading, styled = text, is_styled
    return grids


def _remove_runs(table: _Element, styles: Styles, switches: Sequence[str]) -> list[int]:
    """Remove the words that have one of these switches on, and give the numbers of their rows.

    A row that so loses all of its first cell is emptied.
    """
    numbers = []
    for number, row in enumerate(_children(table, qn("w:tr")), 1):
        first = next((cell for cell in _children(row, qn("w:tc")) if _text(cell)), row)
        before = _text(row)
        for paragraph in row.iter(_PARAGRAPH):
            for run in list(paragraph.iter(qn("w:r"))):
                if any(styles.is_set(tag, run.find(qn("w:rPr")), paragraph) for tag in switches):
                    run.clear()
        if _text(row) != before:
            numbers.append(number)
            for run in () if _text(first) else list(row.iter(qn("w:r"))):
                run.clear()
    return numbers


def _rows(table: _Element, place: str) -> Iterator[Row]:
    above = Row(place, ())
    for number, row in enumerate(_children(table, qn("w:tr")), 1):
        cells = [""] * _count(_setting(row, "trPr", "gridBefore", "0"))
        for cell in _children(row, qn("w:tc")):
            merged = _setting(cell, "tcPr", "vMerge", "restart") != "restart"
            text = above.cell(len(cells)) if merged else _text(cell)
            cells += [text] * max(1, _count(_setting(cell, "tcPr", "gridSpan", "1")))
            check_size(place, number, len(cells))
        above = Row(f"{place}, row {number}", tuple(cells))
        if above.texts:
            yield above


def _children(parent: _Element, *tags: str) -> Iterator[_Element]:
    for child in parent.iterchildren(*tags, *_CONTROLS):
        yield from _children(child, *tags) if child.tag in _CONTROLS else [child]


def _setting(element: _Element, properties: str, name: str, default: str) -> str:
    found = element.find(f"{qn(f'w:{properties}')}/{qn(f'w:{name}')}")
    return default if found is None else found.get(qn("w:val"), "")


def _count(value: str) -> int:
    return min(int(value[:9]), MOST_COLUMNS + 1) if value.isdecimal() else 0


def _text(element: _Element) -> str:
    marks = {**_MARKS, _PARAGRAPH: "\n"}
    return tidy("".join(marks.get(str(n.tag)) or n.text or "" for n in element.iter(_TEXT, *marks)))
