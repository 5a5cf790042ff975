"""Excel workbooks, read as the text that Excel shows."""

import warnings
from collections.abc import Iterator
from datetime import datetime
from itertools import product
from typing import Any

import openpyxl
import regex as re
from openpyxl.cell.read_only import ReadOnlyCell
from openpyxl.cell.rich_text import CellRichText
from openpyxl.utils import range_boundaries
from openpyxl.worksheet._reader import WorkSheetParser

from redliner.errors import RedlinerError
from redliner.playbook.tables.grid import (
    MOST_COLUMNS,
    MOST_ROWS,
    Grid,
    Row,
    check_size,
    left_out,
    tidy,
)
from redliner.playbook.tables.office import office_file

_CARRIAGE_RETURN = "_x000D_"  # as Excel stores one
_MOST_MERGED_CELLS = 100_000
_MERGED = re.compile(rb"""mergeCell\s+ref=["']([A-Z]{1,3}\d{1,7}:[A-Z]{1,3}\d{1,7})""")

_Cells = dict[tuple[int, int], str]


def read_workbook(data: bytes) -> list[Grid]:
    """A grid for each sheet. A hidden sheet gives an empty one, so that it is mentioned."""
    with office_file(data, "an .xlsx workbook") as file, warnings.catch_warnings(action="ignore"):
        book = openpyxl.load_workbook(file, read_only=True, data_only=True, rich_text=True)
        return list(_grids(book))


def _grids(book: Any) -> Iterator[Grid]:
    for sheet in book.worksheets:
        place = f"Sheet “{sheet.title}”"
        if sheet.sheet_state != "visible":
            yield Grid(f"Hidden sheet “{sheet.title}”", ())
        elif (grid := _grid(sheet, place)).rows:
            yield grid


def _grid(sheet: Any, place: str) -> Grid:
    """A hidden row is left out, and so is one whose first cell is wholly crossed out."""
    cells: _Cells = {}
    hidden, struck, cancelled = set(), set(), set()
    for number, is_hidden, row in _rows(sheet):
        for n, cell in enumerate(cell for cell in row if _is_filled(cell)):
            check_size(place, number, cell.column)
            if is_hidden:
                hidden.add(number)
            whole = "" if is_hidden and cell.data_type == "e" else tidy(_shown(cell, place))
            if text := _not_crossed_out(cell, whole):
                cells[number, cell.column] = text
            if text != whole:
                struck.add(number)
                cancelled.update([number] if n == 0 and not text else [])
    _spread_merged(cells, sheet, place)
    columns = range(1, max((column for _, column in cells), default=0) + 1)
    rows = tuple(
        Row(f"{place}, row {row}", tuple(cells.get((row, n), "") for n in columns))
        for row in sorted({row for row, _ in cells} - hidden - cancelled)
    )
    return Grid(place, rows, sheet.title, left_out(place, hidden, struck))


def _rows(sheet: Any) -> Iterator[tuple[int, bool, list[Any]]]:
    """Each row's number, whether it is hidden, and its cells.

    openpyxl's own rows, when read-only, tell neither what is hidden nor what is rich text.
    """
    book = sheet.parent
    with sheet._get_source() as source:
        parser: Any = WorkSheetParser(
            source, sheet._shared_strings, True, book.epoch, book._date_formats, rich_text=True
        )
        for number, row in parser.parse():
            is_hidden = parser.row_dimensions.pop(str(number), {}).get("hidden") in ("1", "true")
            yield number, is_hidden, [ReadOnlyCell(sheet, **cell) for cell in row]


def _is_filled(cell: Any) -> bool:
    return cell.value is not None and bool(tidy(str(cell.value)))


def _not_crossed_out(cell: Any, whole: str) -> str:
    """A stretch of rich text that has no font of its own takes the cell's."""
    if not isinstance(cell.value, CellRichText):
        return "" if cell.font.strike else whole
    kept = (str(part) for part in cell.value if not getattr(part, "font", cell.font).strike)
    return tidy("".join(kept).replace(_CARRIAGE_RETURN, ""))


def _shown(cell: Any, place: str) -> str:
    value = cell.value
    if cell.data_type == "e":
        raise RedlinerError(f"{place}, cell {cell.coordinate} shows the error {value}.")
    if isinstance(value, bool):
        return "Yes" if value else "No"
    if isinstance(value, datetime):
        return f"{value.day} {value:%B %Y}"
    if not isinstance(value, int | float):
        return str(value).replace(_CARRIAGE_RETURN, "")
    if "%" in cell.number_format:
        return f"{value * 100:.15g}%"
    currency = re.search(r"(?<!\[)[$£€¥]", cell.number_format)
    return f"{currency[0]}{value:,.15g}" if currency else f"{value:.15g}"


def _spread_merged(cells: _Cells, sheet: Any, place: str) -> None:
    # openpyxl lists merged ranges only when it builds an object for every cell in them.
    with sheet._get_source() as source:
        ranges = _MERGED.findall(source.read())
    budget = _MOST_MERGED_CELLS
    for reference in ranges:
        left, top, right, bottom = (n or 0 for n in range_boundaries(reference.decode()))
        rows = range(top, min(bottom, MOST_ROWS) + 1)
        columns = range(left, min(right, MOST_COLUMNS) + 1)
        budget -= len(rows) * len(columns)
        if budget < 0:
            raise RedlinerError(f"{place} has over {_MOST_MERGED_CELLS:,} merged cells.")
        if text := cells.get((top, left)):
            cells.update(dict.fromkeys(product(rows, columns), text))
