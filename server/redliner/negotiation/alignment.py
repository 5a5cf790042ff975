"""Pairing the paragraphs of two drafts, and the words of two paragraphs."""

from bisect import bisect_left
from collections.abc import Iterator, Sequence
from typing import NamedTuple

import regex as re
from rapidfuzz.distance import Indel

from docx_ops import fold

_WORD = re.compile(
    r"""
    [^\W\u3040-\u9fff]++
    (?: (?: ['’] | [\xad\u200b]++ | (?<=\d)[.,](?=\d) ) [^\W\u3040-\u9fff]++ )*+
    | [^\s\xad]     # a mark, or one Chinese or Japanese character
    """,
    re.VERBOSE,
)
ALIKE = 0.4
_WINDOW = 25

Words = tuple[str, ...]
Pair = tuple[int | None, int | None]


class Difference(NamedTuple):
    """`before[start:end]` became `after[new_start:new_end]`."""

    start: int
    end: int
    new_start: int
    new_end: int


def words(text: str) -> Words:
    """What a reader would notice: not spacing, nor the style of quote marks and dashes."""
    return tuple(_WORD.findall(fold(text)))


def likeness(one: Words, other: Words) -> float:
    """From 0 for no word in common, to 1 for the same words in the same order."""
    return Indel.normalized_similarity(one, other)


def align(before: Sequence[Words], after: Sequence[Words]) -> Iterator[Pair]:
    """Index pairs in order. None stands opposite a paragraph that was added or removed."""
    numbers: dict[Words, int] = {}
    one, other = ([numbers.setdefault(p, len(numbers)) for p in side] for side in (before, after))
    i = j = 0
    for block in Indel.opcodes(one, other).as_matching_blocks():
        yield from _align_unequal(before, after, range(i, block.a), range(j, block.b))
        yield from ((block.a + n, block.b + n) for n in range(block.size))
        i, j = block.a + block.size, block.b + block.size


def _align_unequal(
    before: Sequence[Words], after: Sequence[Words], old: range, new: range
) -> Iterator[Pair]:
    i, j = old.start, new.start
    for next_i, next_j in [*_likeliest(before, after, old, new), (old.stop, new.stop)]:
        if next_i - i == next_j - j == 1:  # One paragraph in another's place, however unlike.
            yield i, j
        else:
            yield from ((gone, None) for gone in range(i, next_i))
            yield from ((None, added) for added in range(j, next_j))
        if next_i < old.stop:
            yield next_i, next_j
        i, j = next_i + 1, next_j + 1


def _likeliest(
    before: Sequence[Words], after: Sequence[Words], old: range, new: range
) -> list[tuple[int, int]]:
    """The most alike pairs first, as long as they keep the order."""
    scored = []
    for n, i in enumerate(old):
        middle = n * len(new) // len(old)
        for j in new[max(middle - _WINDOW, 0) : middle + _WINDOW]:
            if score := Indel.normalized_similarity(before[i], after[j], score_cutoff=ALIKE):
                scored.append((-score, i, j))
    pairs: list[tuple[int, int]] = []
    for _, i, j in sorted(scored):
        at = bisect_left(pairs, (i, j))
        follows = at == 0 or (pairs[at - 1][0] < i and pairs[at - 1][1] < j)
        if follows and (at == len(pairs) or (i < pairs[at][0] and j < pairs[at][1])):
            pairs.insert(at, (i, j))
    return pairs


def differences(before: str, after: str, start: int, new_start: int) -> Iterator[Difference]:
    """From these offsets on, each stretch between kept words where more than spacing differs."""
    old, new = _tokens(before, start), _tokens(after, new_start)
    keys = ([fold(word[0]) for word in side] for side in (old, new))
    i = j = 0
    for block in Indel.opcodes(*keys).as_matching_blocks():
        if (i, j) != (block.a, block.b):
            yield Difference(
                old[i - 1].end() if i else start,
                old[block.a].start() if block.a < len(old) else len(before),
                new[j - 1].end() if j else new_start,
                new[block.b].start() if block.b < len(new) else len(after),
            )
        i, j = block.a + block.size, block.b + block.size


def _tokens(text: str, start: int) -> list[re.Match[str]]:
    return [word for word in _WORD.finditer(text, start) if fold(word[0])]
