"""Find: score every sentence on every topic, and shortlist the best few for each."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

import numpy as np
import regex as re
from numpy.typing import NDArray

from redliner.topics.bags import Bags, Floats, Indices, Mask, Parts, key_of, positions
from redliner.topics.passages import Passage
from redliner.topics.topic import TOPICS

SHORTLIST = 10
_NO_SENTENCE = -1.5
_DEFINES = re.compile(r"(?:The term )?\W?[\w -]{1,40}\W? (?:shall )?(?:means?|has the meaning)\b")


@dataclass(frozen=True, slots=True)
class Finder:
    """`weights` has a row for each of the sorted `keys` and a column a topic, counted in `unit`."""

    topics: tuple[str, ...]
    keys: Indices
    weights: NDArray[np.int8]
    unit: Floats
    bias: Floats

    def scores(self, bags: Bags) -> Floats:
        """A row for each passage, and a column for each topic. Above 0 is a likely match."""
        known, at = positions(bags.keys, self.keys)
        count = len(bags.scale)
        ends = np.searchsorted(bags.rows[known], np.arange(count + 1))
        sums = np.zeros((count, len(self.topics)))
        for row in range(count):
            sums[row] = self.weights[at[ends[row] : ends[row + 1]]].sum(axis=0, dtype=np.int32)
        return np.asarray(sums * self.unit * bags.scale[:, None] + self.bias)

    def best_scores(self, parts: Parts) -> Floats:
        """As `scores`, with the best of each passage and its items."""
        return np.maximum.reduceat(self.scores(parts.bags), parts.starts)

    def weights_of(self, words: Sequence[str], topic: str) -> Floats:
        """How much each word by itself speaks of the topic."""
        known, at = positions(np.array([key_of(word) for word in words], np.intp), self.keys)
        column = self.topics.index(topic)
        weights = np.zeros(len(words))
        weights[known] = self.weights[at, column] * self.unit[column]
        return weights


@dataclass(frozen=True, slots=True)
class Shortlist:
    """The positions of a topic's best passages, and a row for each on how it stands."""

    rows: Indices
    standing: Floats

    @classmethod
    def of(
        cls, topic: str, topics: tuple[str, ...], scores: Floats, passages: Sequence[Passage]
    ) -> "Shortlist":
        column = topics.index(topic)
        own = scores[:, column]
        best = np.argsort(-own, kind="stable")[:SHORTLIST]
        score, padded = own[best], np.pad(own, 1, constant_values=_NO_SENTENCE)
        kin = _kin(topic, topics)
        rival = scores[best][:, ~kin].max(axis=1, initial=_NO_SENTENCE)
        others = np.delete(scores[best], column, axis=1)
        relative = others[:, np.delete(kin, column)].max(axis=1, initial=_NO_SENTENCE)
        measure = TOPICS[topic].measure
        has_value = [bool(passages[n].values(measure)) for n in best]
        # A short sentence says one thing, so a better match for another topic counts against it.
        brevity = np.array([1 / (1 + len(passages[n].text) / 100) ** 2 for n in best])
        standing = (
            4 * brevity * np.maximum(np.maximum(rival, relative) - score, 0),
            score,
            np.maximum(score, 0),
            np.maximum(-0.6 - score, 0),
            score - own.max(),
            1 / np.arange(1, len(best) + 1),
            np.maximum(padded[best], padded[best + 2]),
            rival,
            np.maximum(rival - score, 0),
            relative,
            np.maximum(relative - score, 0),
            1 / (1 + (others > score[:, None]).sum(axis=1)),
            np.full(len(best), np.log(max(len(own), 25) / 50)),
            np.log([len(passages[n].text) / 200 + 0.1 for n in best]),
            np.array([bool(_DEFINES.match(passages[n].text)) for n in best]),
            (np.array(has_value) - 0.5) * (measure is not None),
        )
        return cls(best, np.column_stack(standing))


@cache
def _kin(topic: str, topics: tuple[str, ...]) -> Mask:
    return np.array([TOPICS[topic].overlaps(TOPICS[other]) for other in topics])
