"""The words of a paragraph, and where those of two paragraphs differ."""

from collections.abc import Iterator
from typing import NamedTuple

import regex as re
from rapidfuzz.distance import Indel

from docx_ops import fold
from docx_ops.revisions.compare.alignment import Words

_WORD = re.compile(
    r"""
    [^\W\u3040-\u9fff]++
    (?: (?: ['’] | [\xad\u200b]++ | (?<=\d)[.,](?=\d) ) [^\W\u3040-\u9fff]++ )*+
    | [^\s\xad]     # a mark, or one Chinese or Japanese character
    """,
    re.VERBOSE,
)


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
