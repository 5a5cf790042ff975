"""Sentences as bags of hashed features: word stems, pairs of stems, and the heading's stems.

Hashing needs no vocabulary, so a sentence's features do not depend on what was trained on.
"""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from zlib import crc32

import numpy as np
import regex as re
from numpy.typing import NDArray

from redliner.text.sentences import Sentence

BUCKETS = 1 << 20

Floats = NDArray[np.float64]
Indices = NDArray[np.intp]
Mask = NDArray[np.bool_]

_WORD = re.compile(r"[a-z]+|\d+|[$%]")
_LONGEST_SENTENCE = 4000
_STEM_LENGTH = 6
_PAIR, _HEADING = 1_000_003, 7_919


def spaced_words(sentence: Sentence) -> str:
    """The sentence as cues see it."""
    return f" {' '.join(_words(sentence))} "


def _words(sentence: Sentence) -> list[str]:
    return _WORD.findall(f"{sentence.lead_in} {sentence.text[:_LONGEST_SENTENCE]}".lower())


@dataclass(frozen=True, slots=True)
class Bags:
    """A sparse matrix: sentence `rows[n]` has feature `buckets[n]`, at its row's `scale`."""

    rows: Indices
    buckets: Indices
    scale: Floats

    @classmethod
    def of(cls, sentences: Sequence[Sentence]) -> "Bags":
        rows, stems = _stems([_words(sentence) for sentence in sentences])
        heading_rows, headings = _stems([_WORD.findall(s.heading.lower()) for s in sentences])
        paired = rows[1:] == rows[:-1]
        features = (stems, (stems[:-1] * _PAIR + stems[1:])[paired], headings * _HEADING)
        cells = np.unique(
            np.concatenate((rows, rows[1:][paired], heading_rows)) * BUCKETS
            + np.concatenate(features) % BUCKETS
        )
        counts = np.bincount(cells // BUCKETS, minlength=len(sentences))
        return cls(cells // BUCKETS, cells % BUCKETS, 1 / np.sqrt(counts + 30))


def _stems(texts: Sequence[Sequence[str]]) -> tuple[Indices, Indices]:
    rows = np.repeat(np.arange(len(texts)), [len(words) for words in texts])
    return rows, np.array([_stem(word) for words in texts for word in words], dtype=np.intp)


@lru_cache(maxsize=50_000)
def _stem(word: str) -> int:
    return crc32(b"0" if word.isdigit() else word.removesuffix("s")[:_STEM_LENGTH].encode())
