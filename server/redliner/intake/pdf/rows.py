"""Lines that stand side by side: the rows of a table, or the columns of a page."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from redliner.intake.pdf.lines import is_barred
from redliner.intake.pdf.shapes import Line

_FEWEST_COLUMN_LINES = 12


@dataclass(slots=True)
class Row:
    cells: list[list[Line]]
    is_ruled: bool

    @property
    def is_columns(self) -> bool:
        """Whether it is text that flows from one column of the page into the next."""
        widths = [right_of(cell) - left_of(cell) for cell in self.cells]
        is_long = len(self.cells[0]) >= _FEWEST_COLUMN_LINES
        return is_long and not self.is_ruled and min(widths) > 0.8 * max(widths)


def left_of(lines: Sequence[Line]) -> float:
    return min(line.left for line in lines)


def right_of(lines: Sequence[Line]) -> float:
    return max(line.right for line in lines)


def find_rows(lines: Sequence[Line]) -> list[Line | Row]:
    """One page's lines, with those that stand side by side gathered into rows."""
    items: list[Line | Row] = []
    for line in lines:
        row = items[-1] if items and isinstance(items[-1], Row) else None
        if row and _stands_beside(line, row.cells[-1], row.cells[0][0].top):
            row.cells.append([line])
        elif row and _goes_on(line, row):
            row.cells[-1].append(line)
        elif cell := _take_cell_before(line, items):
            items.append(Row([cell, [line]], _is_barred(cell, line)))
        else:
            items.append(line)
    return list(_without_lone_tabs(_with_wrapped_cells(items)))


def _stands_beside(line: Line, cell: Sequence[Line], top: float) -> bool:
    is_level = line.top < cell[-1].baseline and line.baseline > top - 12 * line.size
    return is_level and line.left > right_of(cell)


def _goes_on(line: Line, row: Row) -> bool:
    last = row.cells[-1][-1]
    is_near = 0 < line.baseline - last.baseline < (6 if row.is_ruled else 4) * line.size
    is_under = line.left > max(right_of(row.cells[-2]), left_of(row.cells[-1]) - 8 * line.size)
    return is_near and is_under and not (row.is_ruled and _is_ruled_off(last, line))


def _take_cell_before(line: Line, items: list[Line | Row]) -> list[Line]:
    """Take from the end of `items` the lines that stand to the left of this one."""
    cell: list[Line] = []
    while items and isinstance(last := items[-1], Line) and last.right < line.left:
        is_level = last.baseline > line.top and last.sheet == line.sheet
        in_same_box = _is_barred([last], line) and not _is_ruled_off(
            last, cell[0] if cell else line
        )
        if not (is_level or in_same_box):
            break
        cell.insert(0, last)
        items.pop()
    return cell


def _is_barred(cell: Sequence[Line], line: Line) -> bool:
    return is_barred(line.page, right_of(cell), line.left, cell[0].baseline)


def _is_ruled_off(above: Line, below: Line) -> bool:
    return any(
        above.baseline + 0.15 * above.size < rule.top < below.top
        and rule.left < above.left - 1 < rule.right
        for rule in above.page.rules
    )


def _with_wrapped_cells(items: Sequence[Line | Row]) -> list[Line | Row]:
    """Some files draw a row a line at a time, across all its cells."""
    kept: list[Line | Row] = []
    for item in items:
        row = kept[-1] if kept and isinstance(kept[-1], Row) else None
        cells = item.cells if isinstance(item, Row) else [[item]]
        if row and (homes := _homes(cells, row)):
            for home, cell in zip(homes, cells, strict=True):
                home += cell
        else:
            kept.append(item)
    return kept


def _homes(cells: Sequence[list[Line]], row: Row) -> list[list[Line]]:
    """The cells of the row above that these lines carry on, if all do."""
    homes = []
    for cell in cells:
        line = cell[0]
        under = [c for c in row.cells if left_of(c) < line.right and line.left < right_of(c)]
        if len(under) != 1 or not 0 < line.baseline - under[0][-1].baseline < 1.6 * line.size:
            return []
        if _is_ruled_off(under[0][-1], line):
            return []
        homes.append(under[0])
    return homes if any(cell[0].text[0].islower() for cell in cells) else []


def _without_lone_tabs(items: Sequence[Line | Row]) -> Iterator[Line | Row]:
    """One line with a wide gap in it, between lines without, is no table."""
    edged = [None, *items, None]
    for (before, item), after in zip(pairwise(edged), edged[2:], strict=False):
        in_table = isinstance(before, Row) or isinstance(after, Row)
        if isinstance(item, Row) and not (
            in_table or item.is_ruled or max(map(len, item.cells)) > 1
        ):
            for (line,) in item.cells:
                line.words[0].gap = "\t"
            first = item.cells[0][0]
            yield Line([w for (line,) in item.cells for w in line.words], first.page, first.sheet)
        elif item:
            yield item
