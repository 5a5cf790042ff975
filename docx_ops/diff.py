"""The changes that a lawyer would mark to turn one wording into another."""

import re
from collections.abc import Callable, Iterator, Sequence
from typing import NamedTuple

from docx_ops.folding import TOKEN, fold

# A few words left standing between two larger changes read as confetti, and are rewritten too.
_MOST_WORDS_BRIDGED = 2
_BREAKS = re.compile(r"[\t\n]")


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
    return hunks


def _gaps(old: str, new: str) -> Iterator[Hunk]:
    """What lies between the words that both texts keep."""
    before, after = list(TOKEN.finditer(old)), list(TOKEN.finditer(new))
    at = new_at = 0
    for i, j in _common([fold(t[0]) for t in before], [fold(t[0]) for t in after]):
        yield Hunk(at, before[i].start(), new_at, after[j].start())
        at, new_at = before[i].end(), after[j].end()
    yield Hunk(at, len(old), new_at, len(new))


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
    smaller = min(left.size, right.size)
    if right.start - left.end > smaller:
        return False
    words = sum(token[0].isalnum() for token in TOKEN.findall(old, left.end, right.start))
    rewrites = left.start < left.end or right.start < right.end
    adds = left.new_start < left.new_end or right.new_start < right.new_end
    return rewrites and adds and words <= _MOST_WORDS_BRIDGED


def _common(a: Sequence[str], b: Sequence[str]) -> list[tuple[int, int]]:
    """The index pairs of a longest common subsequence."""
    shorter = min(len(a), len(b))
    head = next((i for i in range(shorter) if a[i] != b[i]), shorter)
    tail = next((i for i in range(shorter - head) if a[~i] != b[~i]), shorter - head)
    middle = _myers(a[head : len(a) - tail], b[head : len(b) - tail])
    return [
        *((i, i) for i in range(head)),
        *((head + i, head + j) for i, j in middle),
        *((len(a) - i, len(b) - i) for i in range(tail, 0, -1)),
    ]


class _Path(NamedTuple):
    """The last stretch of matches on a way through the edit graph, and the way before it."""

    start: int
    end: int
    diagonal: int
    earlier: "_Path | None"


def _myers(a: Sequence[str], b: Sequence[str]) -> list[tuple[int, int]]:
    """Myers's O(ND) search. Texts too unlike to finish in linear time have nothing in common."""
    budget = 200_000 + 10 * (len(a) + len(b)) if a and b else 0
    furthest: dict[int, _Path] = {1: _Path(0, 0, 1, None)}
    distance = 0
    while budget > 0:
        for k in range(-distance, distance + 1, 2):
            down = k == -distance or (k != distance and furthest[k - 1].end < furthest[k + 1].end)
            earlier = furthest[k + 1 if down else k - 1]
            start = x = earlier.end + (not down)
            while x < len(a) and x - k < len(b) and a[x] == b[x - k]:
                x += 1
            budget -= 1 + x - start
            furthest[k] = _Path(start, x, k, earlier)
            if x >= len(a) and x - k >= len(b):
                return _matches(furthest[k])
        distance += 1
    return []


def _matches(path: _Path | None) -> list[tuple[int, int]]:
    pairs: list[tuple[int, int]] = []
    while path:
        pairs.extend((x, x - path.diagonal) for x in reversed(range(path.start, path.end)))
        path = path.earlier
    return pairs[::-1]
