"""Comma-, semicolon- and tab-separated text."""

import csv
import io
from collections.abc import Iterator
from itertools import islice

from redliner.errors import RedlinerError
from redliner.playbook.tables.grid import MOST_COLUMNS, Grid, Row, check_size, tidy
from redliner.playbook.tables.headings import columns_named

_SEPARATORS = "\t,;|"
_TITLE_LINES = 50


def separator_of(text: str) -> str | None:
    """The separator that makes one of the first lines read as a playbook's headings."""
    for separator in _SEPARATORS:
        reader = csv.reader(io.StringIO(text[:100_000], newline=""), delimiter=separator)
        if any(
            columns_named([tidy(c) for c in row[:MOST_COLUMNS]])
            for row in islice(reader, _TITLE_LINES)
        ):
            return separator
    return None


def read_delimited(text: str, separator: str) -> Grid:
    return Grid("The table", tuple(_rows(text, separator)))


def _rows(text: str, separator: str) -> Iterator[Row]:
    lines = io.StringIO(text, newline="")
    reader = csv.reader(lines, delimiter=separator, skipinitialspace=True, strict=True)
    line, count, width = 1, 0, None
    try:
        for cells in reader:
            row = Row(f"Line {line}", tuple(tidy(cell) for cell in cells))
            line = reader.line_num + 1
            if not row.texts:
                continue
            count += 1
            check_size("The table", count, len(cells) if any(row.cells[MOST_COLUMNS:]) else 0)
            if width is None and columns_named(row.cells):
                width = len(cells)
            _check_alignment(row, width, separator)
            yield row
    except csv.Error:
        raise RedlinerError(
            f"Line {line} has a cell that opens with a quotation mark and does not end with one, "
            "or is too long to read."
        ) from None


def _check_alignment(row: Row, width: int | None, separator: str) -> None:
    """A cell that slips into the next column could send an internal note to the other side."""
    if width is None:
        return
    name = "tab" if separator == "\t" else f"“{separator}”"
    if any(row.cells[width:]):
        raise RedlinerError(
            f"{row.place} has more cells than there are headings. "
            f"Put quotation marks round any text that holds a {name}."
        )
