"""The three stages by which one topic is read.

1. The *finder* scores every sentence by its words, and the best few make a shortlist.
2. The *ranker* says how likely each of those is to be evidence, from cues and neighbours too.
3. The *judge* weighs the shortlist as a whole and gives the contract's stance.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from redliner.engines.offline.classifier.cues import STANCES, cues_of
from redliner.engines.offline.classifier.words import BUCKETS, Bags, Floats, Indices, Mask

SHORTLIST = 12
_NO_SENTENCE = -2.0


@dataclass(frozen=True, slots=True)
class Finder:
    buckets: Indices
    weights: Floats
    bias: float

    def scores(self, bags: Bags) -> Floats:
        weights = self.every_weight()[bags.buckets]
        sums = np.bincount(bags.rows, weights, minlength=len(bags.scale))
        return np.asarray(sums * bags.scale + self.bias)

    def every_weight(self) -> Floats:
        weights = np.zeros(BUCKETS)
        weights[self.buckets] = self.weights
        return weights


@dataclass(frozen=True, slots=True)
class Softmax:
    weights: Floats
    bias: Floats

    def probabilities(self, features: Floats) -> Floats:
        scores = features @ self.weights + self.bias
        odds = np.exp(scores - scores.max(axis=-1, keepdims=True))
        return np.asarray(odds / odds.sum(axis=-1, keepdims=True))


@dataclass(frozen=True, slots=True)
class Shortlist:
    """The sentences that the finder likes best, a row each."""

    sentences: Indices
    standing: Floats
    cues: Floats

    @classmethod
    def of(cls, topic: str, scores: Floats, words: Sequence[str]) -> "Shortlist":
        best = np.argsort(-scores, kind="stable")[:SHORTLIST]
        padded = np.pad(scores, 2, constant_values=_NO_SENTENCE)
        before = np.maximum(padded[best], padded[best + 1])
        after = np.maximum(padded[best + 3], padded[best + 4])
        rank = np.arange(1, len(best) + 1)
        standing = (2 * scores[best], scores[best] - scores.max(), 1 / rank, before, after)
        return cls(best, np.column_stack(standing), _cue_table(topic, [words[n] for n in best]))

    @property
    def denies(self) -> Mask:
        """Which sentences hold a cue for denial."""
        return self.cues[:, STANCES.index("denies")] > 0

    def for_ranker(self) -> Floats:
        return np.hstack((self.standing, self.cues))

    def for_judge(self, ranked: Floats) -> Floats:
        """`ranked` has each sentence's probabilities of being no evidence, for, and against."""
        evidence = 1 - ranked[:, 0]
        strongest = ranked[:, 1:].max(axis=0)
        cues = (self.cues * np.sqrt(evidence)[:, None]).max(axis=0)
        log_odds = np.log((strongest + 0.01) / (1.01 - strongest))
        return np.concatenate((log_odds, np.log1p(ranked[:, 1:].sum(axis=0)), cues))


def _cue_table(topic: str, texts: Sequence[str]) -> Floats:
    """A column for each stance with the strength of its cues, then a column for each cue."""
    cues = cues_of(topic)
    found = np.array([[cue.found_in(text) for cue in cues] for text in texts], dtype=float)
    suggests = np.array([[cue.suggests == stance for stance in STANCES] for cue in cues])
    return np.hstack((np.sqrt(found @ suggests), found))
