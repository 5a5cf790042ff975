"""The changes that a lawyer would mark to turn one wording into another."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from docx_ops.reading.folding import TOKEN, fold

# A few words left standing between two larger changes read as confetti, and are rewritten too.
_MOST_WORDS_BRIDGED = 2
_SLACK = 1  # so that the " (" of "five (5)" is bridged
_BREAKS = re.compile(r"[\t\n]")

_Match = tuple[int, int, int]  # where in the old words, where in the new, and how many


class Hunk(NamedTuple):
    """`old[start:end]` becomes `new[new_start:new_end]`."""

    start: int
    end: int
    new_start: int
    new_end: int

    def through(self, later: "Hunk") -> "Hunk":
        return Hunk(self.start, later.end, self.new_start, later.new_end)

    @property
    def size(self) -> int:
        return max(self.end - self.start, self.new_end - self.new_start)


def breaks(text: str) -> list[str]:
    return _BREAKS.findall(text)


def diff(
    old: str, new: str, *, breaks_count: bool, may_rewrite: Callable[[int, int], bool]
) -> list[Hunk]:
    """Whole-word hunks. Quote marks, hyphens and spaces that differ only in type are no change.

    Tabs and line breaks are told from spaces if `breaks_count`. `may_rewrite` says whether an
    unchanged stretch of `old` may be struck and typed again to join two hunks.
    """
    hunks: list[Hunk] = []
    for gap in _gaps(old, new):
        hunk = _trim_spaces(old, new, gap, breaks_count)
        if hunk is None:
            continue
        while hunks and _is_crumb(old, hunks[-1], hunk) and may_rewrite(hunks[-1].end, hunk.start):
            hunk = hunks.pop().through(hunk)
        hunks.append(hunk)
    return [
        _with_closing_bracket(old, new, hunk, later, may_rewrite)
        for hunk, later in zip(hunks, [*hunks[1:], None], strict=False)
    ]


def _with_closing_bracket(
    old: str, new: str, hunk: Hunk, later: Hunk | None, may_rewrite: Callable[[int, int], bool]
) -> Hunk:
    """Strike "five (5)" and not "five (5"."""
    if old[hunk.end : hunk.end + 1] != ")" or (later and later.start == hunk.end):
        return hunk
    sides = old[hunk.start : hunk.end], new[hunk.new_start : hunk.new_end]
    if all(side.count("(") > side.count(")") for side in sides) and may_rewrite(hunk.end, hunk.end):
        return Hunk(hunk.start, hunk.end + 1, hunk.new_start, hunk.new_end + 1)
    return hunk


def _gaps(old: str, new: str) -> Iterator[Hunk]:
    """What lies between the words that both texts keep, where it may differ."""
    before, after = list(TOKEN.finditer(old)), list(TOKEN.finditer(new))
    at = new_at = 0
    for i, j, size in common(_keys(before, old), _keys(after, new)):
        kept = old[before[i].start() : before[i + size - 1].end()]
        for n in range(1 if new.startswith(kept, after[j].start()) else size):
            yield Hunk(at, before[i + n].start(), new_at, after[j + n].start())
            at, new_at = before[i + n].end(), after[j + n].end()
        at, new_at = before[i + size - 1].end(), after[j + size - 1].end()
    yield Hunk(at, len(old), new_at, len(new))


def _keys(tokens: list[re.Match[str]], text: str) -> list[str]:
    words = [token[0] for token in tokens]
    return words if text.isascii() else [word if word.isascii() else fold(word) for word in words]


def _trim_spaces(old: str, new: str, gap: Hunk, breaks_count: bool) -> Hunk | None:
    """Keep the document's own white space at either end of a gap; None if nothing else is left."""

    def alike(one: str, other: str) -> bool:
        return bool(one and other) and (not breaks_count or breaks(one) == breaks(other))

    struck, added = old[gap.start : gap.end], new[gap.new_start : gap.new_end]
    if struck == added:
        return None
    start, new_start = gap.start, gap.new_start
    if alike(_leading_space(struck), _leading_space(added)):
        struck, added = struck.lstrip(), added.lstrip()
        start, new_start = gap.end - len(struck), gap.new_end - len(added)
    if alike(struck[len(struck.rstrip()) :], added[len(added.rstrip()) :]):
        struck, added = struck.rstrip(), added.rstrip()
    if not fold(struck + added):
        return None
    return Hunk(start, start + len(struck), new_start, new_start + len(added))


def _leading_space(text: str) -> str:
    return text[: len(text) - len(text.lstrip())]


def _is_crumb(old: str, left: Hunk, right: Hunk) -> bool:
    if right.start - left.end > min(left.size, right.size) + _SLACK:
        return False
    words = sum(token[0].isalnum() for token in TOKEN.findall(old, left.end, right.start))
    rewrites = left.start < left.end or right.start < right.end
    adds = left.new_start < left.new_end or right.new_start < right.new_end
    return rewrites and adds and words <= _MOST_WORDS_BRIDGED


def common(a: Sequence[str], b: Sequence[str]) -> list[_Match]:
    """A longest common subsequence."""
    shorter = min(len(a), len(b))
    head = next((i for i in range(shorter) if a[i] != b[i]), shorter)
    tail = next((i for i in range(shorter - head) if a[~i] != b[~i]), shorter - head)
    middle = _myers(a[head : len(a) - tail], b[head : len(b) - tail])
    matches = [
        (0, 0, head),
        *((head + i, head + j, size) for i, j, size in middle),
        (len(a) - tail, len(b) - tail, tail),
    ]
    return [match for match in matches if match[2]]


def _myers(a: Sequence[str], b: Sequence[str]) -> list[_Match]:
    """Myers's O(ND) search. Texts too unlike to finish in linear time have nothing in common."""
    n, m = len(a), len(b)
    budget = 200_000 + 10 * (n + m) if n and m else 0
    furthest = {1: 0}  # by diagonal
    steps: dict[tuple[int, int], tuple[int, int, int]] = {}
    distance = 0
    while budget > 0:
        for k in range(-distance, distance + 1, 2):
            down = k == -distance or (k != distance and furthest[k - 1] < furthest[k + 1])
            start = x = furthest[k + 1] if down else furthest[k - 1] + 1
            while x < n and x - k < m and a[x] == b[x - k]:
                x += 1
            budget -= 1 + x - start
            furthest[k], steps[distance, k] = x, (start, x, k + 1 if down else k - 1)
            if x >= n and x - k >= m:
                return _retrace(steps, distance, k)
        distance += 1
    return []


def _retrace(steps: dict[tuple[int, int], tuple[int, int, int]], last: int, k: int) -> list[_Match]:
    matches = []
    for distance in range(last, -1, -1):
        start, end, earlier = steps[distance, k]
        matches.append((start, start - k, end - start))
        k = earlier
    return matches[::-1]
