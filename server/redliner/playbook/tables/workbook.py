"""Excel workbooks, read as the text that Excel shows."""

import warnings
from collections.abc import Iterator
from datetime import datetime
from itertools import product
from typing import Any

import openpyxl
import regex as re
from openpyxl.utils import range_boundaries

from redliner.errors import RedlinerError
from redliner.playbook.tables.grid import MOST_COLUMNS, MOST_ROWS, Grid, Row, check_size, tidy
from redliner.playbook.tables.office import office_file

_MOST_MERGED_CELLS = 100_000
_MERGED = re.compile(rb"""mergeCell\s+ref=["']([A-Z]{1,3}\d{1,7}:[A-Z]{1,3}\d{1,7})""")

_Cells = dict[tuple[int, int], str]


def read_workbook(data: bytes) -> list[Grid]:
    """A grid for each sheet. A hidden sheet gives an empty one, so that it is mentioned."""
    with office_file(data, "an .xlsx workbook") as file, warnings.catch_warnings(action="ignore"):
        return list(_grids(openpyxl.load_workbook(file, read_only=True, data_only=True)))


def _grids(book: Any) -> Iterator[Grid]:
    for sheet in book.worksheets:
        place = f"Sheet “{sheet.title}”"
        if sheet.sheet_state != "visible":
            yield Grid(f"Hidden sheet “{sheet.title}”", ())
        elif cells := _cells(sheet, place):
            _spread_merged(cells, sheet, place)
            columns = range(1, max(column for _, column in cells) + 1)
            rows = tuple(
                Row(f"{place}, row {row}", tuple(cells.get((row, n), "") for n in columns))
                for row in sorted({row for row, _ in cells})
            )
            yield Grid(place, rows, sheet.title)


def _cells(sheet: Any, place: str) -> _Cells:
    sheet.reset_dimensions()
    cells = {}
    for row in sheet.iter_rows(max_row=MOST_ROWS + 1, max_col=MOST_COLUMNS + 1):
        for cell in row:
            if cell.value is not None and (text := tidy(_shown(cell, place))):
                check_size(place, cell.row, cell.column)
                cells[cell.row, cell.column] = text
    return cells


def _shown(cell: Any, place: str) -> str:
    value = cell.value
    if cell.data_type == "e":
        raise RedlinerError(f"{place}, cell {cell.coordinate} shows the error {value}.")
    if isinstance(value, bool):
        return "Yes" if value else "No"
    if isinstance(value, datetime):
        return f"{value.day} {value:%B %Y}"
    if not isinstance(value, int | float):
        return str(value).replace("_x000D_", "")  # How Excel stores a carriage return.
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
