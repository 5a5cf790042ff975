"""Lines joined into paragraphs, across pages and columns, and rows into tables."""

from collections.abc import Iterator, Sequence
from itertools import groupby, pairwise, takewhile

import regex as re

from redliner.intake.pdf.lines import is_mark
from redliner.intake.pdf.rows import Row, find_rows, left_of, right_of
from redliner.intake.pdf.shapes import Block, Line, Page, Prose, Table, commonest
from redliner.text.typed_numbers import TYPED_NUMBER

_ENDS_SENTENCE = re.compile(r"""[.!?:;。；：]["”’')\]]*$""")
_ENDS_ITEM = re.compile(r"""(?:[.:;]["”’')\]]*|[;,](?:\s(?:and|or|and/or))?|[-–—])$""")
_DANGLING = re.compile(
    r"(?:,|\b(?:the|an?|of|to|in|by|for|with|and|or|any|its|such|this|that|under|from|as|on))$"
)
_MOST_COLUMNS = 30


def blocks_of(pages: Sequence[Page], lines: Sequence[list[Line]]) -> list[Block]:
    """`lines` are each page's. A page that could not be read is a block of its own."""
    setting = Setting([line for page in lines for line in page])
    items: list[Prose | Row | Page] = []
    for page, own in zip(pages, lines, strict=True):
        items += [page] if page.picture else _flow(find_rows(own), *setting.margins(page))
    blocks: list[Block] = []
    for _, group in groupby(items, type):
        run = list(group)
        if rows := [item for item in run if isinstance(item, Row)]:
            blocks += _tables(rows, setting)
        blocks += setting.join([item for item in run if isinstance(item, Prose)])
        blocks += [item for item in run if isinstance(item, Page)]
    return blocks


def paragraphs_of(lines: Sequence[Line]) -> list[Prose]:
    return Setting(lines).join(_column(lines)) if lines else []


def _flow(items: Sequence[Line | Row], left: float, right: float) -> Iterator[Prose | Row]:
    for item in items:
        if isinstance(item, Line):
            sides = (b.left for b in item.page.bars if b.top < item.baseline < b.bottom)
            yield Prose([item], left, min([right, *(x - 5 for x in sides if x > item.right)]))
        elif item.is_columns:
            yield from (line for cell in item.cells for line in _column(cell))
        else:
            yield item


def _column(lines: Sequence[Line]) -> list[Prose]:
    left, right = left_of(lines), right_of(lines)
    return [Prose([line], left, right) for line in lines]


def _tables(rows: Sequence[Row], setting: "Setting") -> Iterator[Table]:
    """Rows with as many cells are one table; a ruled one may have shorter rows too."""
    for _, group in groupby(rows, lambda row: row.is_ruled or (len(row.cells),)):
        own = list(group)
        widest = max(own, key=lambda row: len(row.cells))
        edges = [left_of(cell) for cell in widest.cells][:_MOST_COLUMNS]
        table = Table([], edges, widest.is_ruled)
        for row in own:
            cells: list[list[Prose]] = [[] for _ in edges]
            for n, cell in enumerate(row.cells):
                if len(row.cells) != len(edges):
                    n = max(sum(edge < cell[0].left + 2 * cell[0].size for edge in edges) - 1, 0)
                cells[n] += setting.join(_column(cell))
            table.rows.append(cells)
        yield table


class Setting:
    """How a document is set: its margins, the distance between lines, and between paragraphs."""

    def __init__(self, lines: Sequence[Line]) -> None:
        self._margins: dict[int, tuple[float, float]] = {}
        for width, same in groupby(sorted(lines, key=_page_width), _page_width):
            own = list(same)
            lefts, rights = sorted(x.left for x in own), sorted(x.right for x in own)
            self._margins[width] = lefts[len(own) // 50], rights[-1 - len(own) // 20]
        pairs = [(a, b) for a, b in pairwise(lines) if a.sheet == b.sheet and _step(a, b) > 0.8]
        within = (round(_step(a, b), 1) for a, b in pairs if b.text[0].islower())
        self._leading = commonest(within, 1.2)
        ends = [self._is_apart(a, b) for a, b in pairs if a.text[-1] == "." and b.text[0] != "("]
        self._parts_paragraphs = sum(ends) > len(ends) / 2

    def margins(self, page: Page) -> tuple[float, float]:
        return self._margins.get(round(page.width), (0, page.width))

    def join(self, lines: Sequence[Prose]) -> list[Prose]:
        """`lines` are of one line each."""
        paragraphs: list[Prose] = []
        for line in lines:
            if paragraphs and self._runs_on(paragraphs[-1], line):
                paragraphs[-1].lines += line.lines
                paragraphs[-1].right = line.right
            else:
                paragraphs.append(Prose(list(line.lines), line.left, line.right))
        return paragraphs

    def _is_apart(self, line: Line, following: Line) -> bool:
        return _step(line, following) > self._leading + 0.25

    def _runs_on(self, paragraph: Prose, next_line: Prose) -> bool:
        line, following = paragraph.lines[-1], next_line.lines[0]
        text, more = line.text, following.text
        if len(paragraph.lines) == 1 and is_mark(text) and text[-1] in ".)" and " " not in text:
            return not TYPED_NUMBER.match(more)
        is_turned = line.sheet != following.sheet or following.baseline < line.baseline
        is_apart = not is_turned and self._is_apart(line, following)
        is_full = _is_full(paragraph, following)
        is_open = not _ENDS_SENTENCE.search(text)
        if _starts_item(following):
            is_tight = not is_turned and not is_apart and self._parts_paragraphs
            is_aligned = abs(following.left - line.left) < 2 and len(paragraph.lines) > 1
            is_inline = not _ENDS_ITEM.search(text) or (is_tight and is_aligned and more[0] == "(")
            return is_full and is_inline and not is_apart and "\t" not in more[:12]
        if is_open and (more[0].islower() or _DANGLING.search(text)):
            is_long = line.right - paragraph.left > 0.6 * (paragraph.right - paragraph.left)
            if (
                is_full
                or (more[0].islower() and (is_long or not is_apart))
                or (is_long and not is_apart)
            ):
                return True
        if is_apart or not is_full or abs(line.size - following.size) > 1:
            return False
        if _is_bold(line) != _is_bold(following) and (len(paragraph.lines) == 1 or is_turned):
            is_bold_on = line.words[-1].look.bold and following.words[0].look.bold
            return is_open and (is_bold_on or not (is_turned or _is_bold(following)))
        return is_open or self._goes_on_after_stop(paragraph, next_line, is_turned)

    def _goes_on_after_stop(self, paragraph: Prose, next_line: Prose, is_turned: bool) -> bool:
        """A sentence ends with a full line, so only the look of the next can tell."""
        line, following = paragraph.lines[-1], next_line.lines[0]
        first, shift = following.words[0].look, following.left - line.left
        is_aligned = abs(shift) < 2 or (len(paragraph.lines) == 1 and shift < 0)
        is_tight = self._parts_paragraphs and not is_turned
        if following.text[0].islower() or (is_tight and (is_aligned or len(paragraph.lines) == 1)):
            return True
        return is_aligned and not (first.bold or first.underlined or following.text[0] in '“"')


def _page_width(line: Line) -> int:
    return round(line.page.width)


def _step(line: Line, following: Line) -> float:
    """From one baseline to the next, in font sizes."""
    return (following.baseline - line.baseline) / max(line.size, following.size)


def _is_bold(line: Line) -> bool:
    return all(word.look.bold for word in line.words)


def _starts_item(line: Line) -> bool:
    first, tab, _ = line.text.partition("\t")
    return bool(TYPED_NUMBER.match(line.text) or (tab and is_mark(first)) or first[0] in "☐☒")


def _is_full(paragraph: Prose, following: Line) -> bool:
    """Whether the next word would not have fitted on the paragraph's last line."""
    line = paragraph.lines[-1]
    if line.left - following.left > (paragraph.right - paragraph.left) / 3:
        return False  # It is set flush right.
    word = [following.words[0], *takewhile(lambda word: not word.gap, following.words[1:])]
    needed = word[-1].right - word[0].left + line.size
    right = paragraph.right
    if (own := right_of([*paragraph.lines[-6:], following])) > 0.85 * right:
        right = min(right, own) if len(paragraph.lines) > 1 or following.right >= own else right
    return line.right + needed > right
