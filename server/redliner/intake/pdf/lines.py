"""A page's words as lines, in reading order.

That is the order in which the file draws them, which keeps each cell and column together, except
for what was drawn out of turn: a filled-in blank, a list's number, a footer before the body.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from itertools import pairwise
from statistics import median

import regex as re

from redliner.intake.pdf.shapes import Line, Page, Word, text_of
from redliner.text.typed_numbers import TYPED_NUMBER

# In font sizes.
_SAME_LINE = 0.55
_SPACE = 0.2
_TAB = 0.6
_BETWEEN_CELLS = 2.5
_RIGHT_TO_LEFT = re.compile(r"[\p{Hebrew}\p{Arabic}]")
_SUPERSCRIPTS = str.maketrans("0123456789", "⁰¹²³⁴⁵⁶⁷⁸⁹")
_TOUCHING_NUMBER = re.compile(
    r"(?:\d+(?:\.\d+)+\.?|\(?(?:[a-rt-z]|[ivx]+)\))(?=[\[“]?\p{L}\p{Ll}|[aA]$)"
)
_OTHER_MARKS = re.compile(r"[o§☐☒\p{Co}]|\(\w{1,5}\)|\d{3}")


def lines_of(page: Page) -> list[Line]:
    lines = _with_latecomers([Line(words, page) for words in _drawn_lines(page.words)])
    return _top_down([Line(words, page) for line in lines for words in _cells(line)])


def is_mark(text: str) -> bool:
    """Whether the text is a clause's number or a bullet, and no more."""
    return bool(TYPED_NUMBER.fullmatch(text) or _OTHER_MARKS.fullmatch(text))


def is_barred(page: Page, left: float, right: float, baseline: float) -> bool:
    """Whether a vertical line passes between two places on a baseline."""
    return any(left - 1 < b.left < right + 1 and b.top < baseline < b.bottom + 1 for b in page.bars)


def _drawn_lines(words: Sequence[Word]) -> Iterator[list[Word]]:
    line: list[Word] = []
    for word in words:
        if line and not _follows(line[-1], word):
            yield line
            line = []
        line.append(word)
    yield from [line] if line else ()


def _follows(before: Word, word: Word) -> bool:
    size = max(before.look.size, word.look.size)
    goes_on = word.left > before.left - size or _RIGHT_TO_LEFT.search(before.text + word.text)
    return abs(word.baseline - before.baseline) < _SAME_LINE * size and bool(goes_on)


def _with_latecomers(lines: Sequence[Line]) -> list[Line]:
    """Put words that were drawn later into the line that they lie in or touch."""
    kept: list[Line] = []
    by_height: dict[int, list[Line]] = defaultdict(list)
    for line in lines:
        height = round(line.baseline / 4)
        level = (other for n in (height, height - 1, height + 1) for other in by_height[n])
        if home := next((other for other in level if _belongs(line, other)), None):
            home.words = sorted(home.words + line.words, key=lambda word: word.left)
        else:
            kept.append(line)
            by_height[height].append(line)
    return kept


def _belongs(late: Line, line: Line) -> bool:
    if abs(late.baseline - line.baseline) > 0.4 * line.size:
        return False
    first, second = sorted((late, line), key=lambda each: each.left)
    gap = second.left - first.right
    if gap > 0 and is_barred(line.page, first.right, second.left, line.baseline):
        return False
    return gap < (5 if is_mark(first.text) else 0.5) * line.size


def _cells(line: Line) -> Iterator[list[Word]]:
    """The line, cut at wide gaps and vertical lines, with the white space between words settled."""
    line.words[:1] = _parted(line.words[0])
    size, cell = line.size, [line.words[0]]
    gaps = [word.left - before.right for before, word in pairwise(line.words)]
    usual = median(gaps) if len(gaps) > 3 else 0  # wide in a justified line
    for gap, word in zip(gaps, line.words[1:], strict=True):
        after_mark = len(cell) < 4 and gap > _TAB * size and is_mark(text_of(cell))
        is_wide = gap > max(_BETWEEN_CELLS * size, min(2 * usual, 6 * size)) and not after_mark
        if is_wide or (
            gap > _SPACE * size
            and is_barred(line.page, cell[-1].right + 1, word.left - 1, word.baseline)
        ):
            yield cell
            cell = []
        elif after_mark and gap > 1.5 * usual:
            word.gap = "\t"
        elif word.gap == "\n" or (gap > _SPACE * size and not word.gap):
            word.gap = " "
        if word.look.size < 0.8 * size and word.baseline < line.baseline - 0.2 * size:
            word.text = word.text.translate(_SUPERSCRIPTS)  # or "30 days" and note 1 make "301"
        cell.append(word)
    yield cell


def _parted(word: Word) -> list[Word]:
    """A long number may touch its clause's first word."""
    if not (number := _TOUCHING_NUMBER.match(word.text)):
        return [word]
    edge = word.left + (word.right - word.left) * number.end() / len(word.text)
    rest = replace(word, text=word.text[number.end() :], left=edge, gap="\t")
    return [replace(word, text=number[0], right=edge), rest]


def _top_down(lines: Sequence[Line]) -> list[Line]:
    """Lines keep their order within each band of the page that a cell or a column spans."""
    bands: list[list[Line]] = []
    order = {line: n for n, line in enumerate(lines)}
    reach = {line: line.baseline for line in lines}
    for line, below in pairwise(lines):
        is_under = line.left < below.right and below.left < line.right
        if is_under and 0 < below.baseline - line.baseline < 12 * line.size:
            reach[line] = max(reach[line], below.baseline)
        elif below.left > line.right and 0 < line.baseline - below.baseline < 6 * line.size:
            reach[below] = line.baseline  # the next cell, which starts higher
    bottom = -1.0
    for line in sorted(lines, key=lambda line: line.top):
        if line.top > bottom:
            bands.append([])
        bands[-1].append(line)
        bottom = max(bottom, reach[line])
    return [line for band in bands for line in sorted(band, key=order.__getitem__)]
