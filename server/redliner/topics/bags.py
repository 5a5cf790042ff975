"""Passages as bags of hashed features: stems, pairs of stems, and the heading's stems."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from itertools import chain
from zlib import crc32

import numpy as np
from numpy.typing import NDArray

from redliner.text.words import STOP_WORDS
from redliner.topics.passages import PARTY, Passage, words_of

Floats = NDArray[np.float64]
Indices = NDArray[np.intp]
Mask = NDArray[np.bool_]

KEYS = 1 << 32
_PAIR, _NEAR, _HEADING = 1_000_003, 998_353, 7_919
# Without this, a sentence of three words would weigh as much as one of thirty.
_PADDING = 30


@lru_cache(maxsize=50_000)
def key_of(word: str) -> int:
    return crc32(word.encode())


_LIGHT = np.sort([key_of(word) for word in words_of(" ".join([*STOP_WORDS, PARTY]))])


@dataclass(frozen=True, slots=True)
class Bags:
    """A sparse matrix in row order: passage `rows[n]` has feature `keys[n]`, at its `scale`."""

    rows: Indices
    keys: Indices
    scale: Floats

    @classmethod
    def of(cls, passages: Sequence[Passage]) -> "Bags":
        rows, stems = _stems([passage.words for passage in passages])
        heading_rows, headings = _stems([words_of(passage.heading) for passage in passages])
        telling = ~positions(stems, _LIGHT)[0]
        cells = _distinct(
            np.concatenate(
                (
                    rows * KEYS + stems,
                    _pairs(rows, stems, _PAIR),
                    _pairs(rows[telling], stems[telling], _NEAR),
                    heading_rows * KEYS + headings * _HEADING % KEYS,
                )
            )
        )
        counts = np.bincount(cells // KEYS, minlength=len(passages))
        return cls(cells // KEYS, cells % KEYS, 1 / np.sqrt(counts + _PADDING))


@dataclass(frozen=True, slots=True)
class Parts:
    """Passages, each followed by its items. One item among many would be lost in its sentence."""

    bags: Bags
    starts: Indices

    @classmethod
    def of(cls, passages: Sequence[Passage]) -> "Parts":
        parts = [[passage, *passage.items()] for passage in passages]
        starts = np.cumsum([0, *map(len, parts)])[:-1]
        return cls(Bags.of([part for own in parts for part in own]), starts)


def positions(keys: Indices, known: Indices) -> tuple[Mask, Indices]:
    """Which of `keys` are among the sorted `known`, and where those are."""
    at = np.searchsorted(known, keys)
    found = known.take(at, mode="clip") == keys if len(known) else np.zeros(len(keys), bool)
    return found, at[found]


def _distinct(cells: Indices) -> Indices:
    """As `np.unique`, which hashes before it sorts and takes ten times as long."""
    cells.sort()
    return cells[np.diff(cells, prepend=-1) > 0]


def _stems(texts: Sequence[Sequence[str]]) -> tuple[Indices, Indices]:
    rows = np.repeat(np.arange(len(texts)), [len(words) for words in texts])
    return rows, np.fromiter(map(key_of, chain.from_iterable(texts)), np.intp, len(rows))


def _pairs(rows: Indices, stems: Indices, salt: int) -> Indices:
    cells = rows[1:] * KEYS + (stems[:-1] * salt + stems[1:]) % KEYS
    return np.asarray(cells[rows[1:] == rows[:-1]])
