"""How like some given words each sentence is. It finds clauses from examples, with no training."""

from collections import defaultdict
from collections.abc import Sequence
from math import log, sqrt

import numpy as np

from redliner.text.words import STOP_WORDS
from redliner.topics.bags import Floats
from redliner.topics.passages import PARTY, Passage, words_of

_LIGHT = frozenset((*words_of(" ".join(STOP_WORDS)), PARTY, "0", "not", "no", "may", "agreement"))
# As if the contract were this much longer, so that a short one's words are not all rare or common.
_PADDING = 20


class Likeness:
    """The cosine between sets of stems, in which a rare stem counts for more."""

    def __init__(self, passages: Sequence[Passage]) -> None:
        self._count = len(passages)
        self._holders: dict[str, list[int]] = defaultdict(list)
        for row, passage in enumerate(passages):
            for stem in _stems(passage):
                self._holders[stem].append(row)
        squares = np.ones(self._count)
        for stem, rows in self._holders.items():
            squares[rows] += self._weight(stem) ** 2
        self._lengths = np.sqrt(squares)

    def to(self, passage: Passage) -> Floats:
        """From 0 to 1, for each sentence."""
        shared, square = np.zeros(self._count), 1.0
        for stem in _stems(passage):
            weight = self._weight(stem) ** 2
            shared[self._holders.get(stem, [])] += weight
            square += weight
        return np.asarray(shared / self._lengths / sqrt(square))

    def _weight(self, stem: str) -> float:
        return log((self._count + _PADDING) / (len(self._holders.get(stem, ())) + 2))


def _stems(passage: Passage) -> list[str]:
    return sorted({*passage.words, *words_of(passage.heading)} - _LIGHT)
