"""Find the points in a grid: a row each under headings, or a column each beside labels."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import zip_longest

from redliner.playbook.tables.grid import Grid, Row
from redliner.playbook.tables.headings import Column, column_named, columns_named

_TITLE_ROWS = 50


@dataclass(slots=True)
class Record:
    """The cells of one point. `heading` is the nearest title outside them."""

    place: str
    heading: str
    cells: list[tuple[Column, str]] = field(default_factory=list)

    def text(self, name: str) -> str:
        own = (text for column, text in self.cells if (column.field, column.rank) == (name, None))
        return "\n".join(dict.fromkeys(filter(None, own)))


def records_in(grid: Grid) -> list[Record]:
    for index, row in enumerate(grid.rows[:_TITLE_ROWS]):
        if columns := columns_named(row.cells):
            return list(_down(grid, index, columns))
    return list(_across(grid))


def _down(grid: Grid, index: int, columns: list[Column]) -> Iterator[Record]:
    header, rows = grid.rows[index], grid.rows[index + 1 :]
    if rows and (stacked := _stacked_headings(header, rows[0], columns)):
        columns, rows = stacked, rows[1:]
    above = grid.rows[index - 1].texts if index else []
    heading = (above[0] if len(above) == 1 else grid.heading) if len(rows) == 1 else ""
    current: Record | None = None
    for row in rows:
        if len(row.texts) > 2 and (again := columns_named(row.cells)):
            columns, current = again, None
            continue
        if _is_banner(row):
            current = None
            continue
        record = Record(row.place, heading, _paired(columns, row))
        if current and _continues(current, record):
            current.cells += record.cells
            continue
        if current and not record.text("title"):
            record.heading = current.text("title") or current.heading
        current = record
        yield record


def _stacked_headings(top: Row, below: Row, columns: Sequence[Column]) -> list[Column] | None:
    """Headings in two rows: "Fallbacks" above "First" and "Second"."""
    main = [n for n, column in enumerate(columns) if column.field == "title"]
    if not main or below.cell(main[0]) not in ("", top.cell(main[0])) or below.cells == top.cells:
        return None
    return columns_named(
        [
            lower
            if column_named(lower).field and not upper.lower().startswith(("fall", "internal"))
            else " ".join(dict.fromkeys(filter(None, (upper, lower))))
            for upper, lower in zip_longest(top.cells, below.cells, fillvalue="")
        ]
    )


def _paired(columns: Sequence[Column], row: Row) -> list[tuple[Column, str]]:
    """A cell merged sideways belongs to its first column, unless the next would send it out."""
    cells = []
    for n, text in enumerate(row.cells):
        column = columns[n] if n < len(columns) else Column("")
        if text and not (n and column.field in ("comment", "wording") and _spills(columns, row, n)):
            cells.append((column if column.heading else Column(f"Column {n + 1}"), text))
    return cells


def _spills(columns: Sequence[Column], row: Row, n: int) -> bool:
    return row.cells[n - 1] == row.cells[n] and columns[n - 1].field not in ("position", "wording")


def _is_banner(row: Row) -> bool:
    return len(row.texts) == 1 and len(row.cells) > 2 and all(row.cells[:3])


def _continues(point: Record, record: Record) -> bool:
    """A further row of the same point, as when each fallback has its own."""
    own = ("id", "title", "position", "wording")
    repeats = all(record.text(name) in ("", point.text(name)) for name in own)
    return repeats and len(record.cells) > (0 if record.cells[0][0].field else 1)


def _across(grid: Grid) -> Iterator[Record]:
    """Labels down the first column; a label that comes again starts another point."""
    if not grid.rows:
        return
    left = min(next(n for n, text in enumerate(row.cells) if text) for row in grid.rows)
    if sum(bool(column_named(row.cell(left)).field) for row in grid.rows) < 2:
        return
    for heading, rows in _blocks(grid, left):
        columns = columns_named([row.cell(left) for row in rows], fewest=1)
        if columns is None:
            continue
        values = (
            tuple(row.cell(n) if row.cell(n) != row.cell(left) else "" for row in rows)
            for n in range(left + 1, max(len(row.cells) for row in rows))
        )
        for cells in filter(any, dict.fromkeys(values)):
            filled = [(column, text) for column, text in zip(columns, cells, strict=True) if text]
            yield Record(rows[0].place, heading, filled)


def _blocks(grid: Grid, left: int) -> Iterator[tuple[str, list[Row]]]:
    heading, rows, opening = grid.heading, list[Row](), ""
    for row in grid.rows:
        label = column_named(row.cell(left))
        is_title = len(row.texts) == 1 and row.cell(left) and not _labels_a_field(label)
        if rows and (is_title or label.heading == opening) and _has_position(rows, left):
            yield heading, rows
            heading, rows = "", []
        if is_title:
            heading = label.heading
        elif len(row.texts) > 1:
            opening = opening if rows else label.heading
            rows.append(row)
    if rows:
        yield heading, rows


def _labels_a_field(label: Column) -> bool:
    return label.field not in ("", "title")


def _has_position(rows: Sequence[Row], left: int) -> bool:
    return any(column_named(row.cell(left)).field == "position" for row in rows[:_TITLE_ROWS])
