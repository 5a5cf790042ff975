"""How like some given words each sentence is. It finds clauses from examples, with no training."""

from collections import defaultdict
from collections.abc import Sequence
from functools import cache
from math import log, sqrt

import numpy as np

from redliner.text.words import STOP_WORDS
from redliner.topics.bags import Floats
from redliner.topics.examples import examples_of
from redliner.topics.passages import PARTY, Passage, words_of
from redliner.topics.topic import TOPICS, Stance

_LIGHT = frozenset((*words_of(" ".join(STOP_WORDS)), PARTY, "0", "not", "no", "may", "agreement"))
# As if the contract were this much longer, so that a short one's words are not all rare or common.
_PADDING = 20
_ALL_BUT_THE_SAME = 0.7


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


def known_stance(topic_id: str, passage: Passage) -> Stance | None:
    """The stance of the topic's example that the passage all but repeats, if there is one."""
    own = frozenset(passage.words) - _LIGHT
    likeness, stance = max(
        (len(own & stems) / sqrt(len(own) * len(stems) or 1), stance)
        for stems, stance in _examples(topic_id)
    )
    return stance if likeness >= _ALL_BUT_THE_SAME else None


@cache
def _examples(topic_id: str) -> list[tuple[frozenset[str], Stance]]:
    examples = examples_of(TOPICS[topic_id])
    return [(frozenset(example.passage.words) - _LIGHT, example.stance) for example in examples]


def _stems(passage: Passage) -> list[str]:
    return sorted({*passage.words, *words_of(passage.heading)} - _LIGHT)
