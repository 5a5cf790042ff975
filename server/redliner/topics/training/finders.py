"""Fit the finder: a linear SVM for each topic, on bags of words and what the words mean."""

from collections.abc import Sequence
from concurrent.futures import ThreadPoolExecutor
from itertools import repeat

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix, hstack
from sklearn.svm import LinearSVC

from redliner.topics.bags import Floats, Indices, Mask, positions
from redliner.topics.finder import Finder
from redliner.topics.training.specimens import Specimen
from redliner.topics.training.vectors import WordVectors

_SAMPLE = 2000
_SUSPECT = 0.015
_SMOOTHING = 5
_MOST_KEYS = 60_000
_FREEDOM = 0.15
_MEANING = 1.7
# A silent passage weighs 1. A topic's real passages weigh this much together, as do its written.
_WORTH = 600
_LOOKALIKE = 2
# An example of a related topic is usually silent on this one, but not always.
_PROBABLY_SILENT = 0.35

# A weight for each key, and a bias.
Fitted = tuple[NDArray[np.float32], float]


class Corpus:
    """Every passage of the specimens as one matrix."""

    def __init__(self, specimens: Sequence[Specimen], vectors: WordVectors | None) -> None:
        vectors = vectors or WordVectors.none()
        sizes = [len(specimen.passages) for specimen in specimens]
        self._specimens = list(zip(specimens, np.cumsum([0, *sizes]), strict=False))
        self._specimen_of = np.repeat(np.arange(len(specimens)), sizes)
        self._written = np.array([specimen.is_written for specimen in specimens])[self._specimen_of]
        keys = np.concatenate([specimen.bags.keys for specimen in specimens])
        rows = np.concatenate([specimen.bags.rows + start for specimen, start in self._specimens])
        scale = np.concatenate([specimen.bags.scale for specimen in specimens])
        common = (_repeated(keys, 5), _repeated(keys[self._written[rows]], 2), vectors.keys)
        self._keys = np.unique(np.concatenate(common))
        known, columns = positions(keys, self._keys)
        shape = (len(scale), len(self._keys))
        self._matrix = csr_matrix((scale[rows[known]], (rows[known], columns)), shape)
        self._uses = np.bincount(columns, minlength=len(self._keys))
        self._worded = np.searchsorted(self._keys, vectors.keys)
        rarity = np.log(max(len(scale), 10_000) / (self._uses[self._worded] + 20)).clip(0) / 6
        self._vectors = vectors.vectors * rarity[:, None] * _MEANING
        self._meanings = csr_matrix(self._matrix[:, self._worded] @ self._vectors)

    def fit(self, topics: Sequence[str], usable: Sequence[Mask]) -> list[Finder]:
        """A finder for each of `usable`, which says which specimens it may learn from."""
        with ThreadPoolExecutor(2) as pool:
            fitted = list(pool.map(self._fit_topic, topics, repeat(usable)))
        return [self._finder(topics, each) for each in zip(*fitted, strict=True)]

    def _finder(self, topics: Sequence[str], fitted: Sequence[Fitted]) -> Finder:
        weights = np.array([weights for weights, _ in fitted])
        worth = np.square(weights).sum(axis=0) * np.sqrt(self._uses + 3)
        kept = np.sort(np.argsort(-worth, kind="stable")[:_MOST_KEYS])
        unit = np.abs(weights).max(axis=1).clip(1e-6).astype(float) / 63
        rounded = np.ascontiguousarray(np.round(weights[:, kept].T / unit), np.int8)
        bias = np.array([bias for _, bias in fitted])
        return Finder(tuple(topics), self._keys[kept], rounded, unit, bias)

    def _fit_topic(self, topic: str, usable: Sequence[Mask]) -> list[Fitted]:
        bears, marked, silent = self._known(topic)
        worth = np.where(marked, _LOOKALIKE, np.where(self._written & ~silent, _PROBABLY_SILENT, 1))
        for among in (bears & self._written, bears & ~self._written):
            worth[among] = np.clip(_WORTH / max(1, among.sum()), 3, 15)
        rows = self._telling_rows(bears, marked, silent, worth)
        parts = (rows[specimens[self._specimen_of[rows]]] for specimens in usable)
        return [self._fit_svm(own, bears[own], worth[own]) for own in parts]

    def _telling_rows(self, bears: Mask, marked: Mask, silent: Mask, worth: Floats) -> Indices:
        """Most passages teach nothing: take a sample, and those that a fit on it gets wrong.

        An unlabelled real passage is taken to be silent, unless that fit suspects otherwise.
        """
        written, real = ~marked & self._written, ~marked & ~self._written
        sample = _sample(real, _SAMPLE)
        rows = np.concatenate((np.flatnonzero(marked), _sample(written, _SAMPLE // 3), sample))
        scores = self._matrix @ self._fit_svm(rows, bears[rows], worth[rows])[0]
        unknown = sample[~silent[sample]]
        suspects = _highest(unknown, scores, int(len(unknown) * _SUSPECT))
        hardest = (
            _highest(np.flatnonzero(written), scores, _SAMPLE // 2),
            _highest(np.flatnonzero(real & silent), scores, _SAMPLE),
        )
        return np.unique(np.concatenate((np.setdiff1d(rows, suspects), *hardest)))

    def _known(self, topic: str) -> tuple[Mask, Mask, Mask]:
        """Which passages bear on the topic, have a mark, and are silent if they have none."""
        bears, marked = np.zeros((2, len(self._specimen_of)), bool)
        silent = np.array([topic in specimen.answers for specimen, _ in self._specimens])
        for specimen, start in self._specimens:
            for at, mark in specimen.marks.get(topic, {}).items():
                marked[start + at], bears[start + at] = True, mark.stance != "silent"
        return bears, marked, silent[self._specimen_of]

    def _fit_svm(self, rows: Indices, bears: Mask, worth: Floats) -> Fitted:
        """Features are scaled by how well each alone tells the topic's passages from the rest."""
        weights = np.zeros(len(self._keys), np.float32)
        if bears.all() or not bears.any():
            return weights, -1.0
        matrix = self._matrix[rows]
        counts = np.bincount(matrix.indices, minlength=len(self._keys))
        used = np.flatnonzero(counts >= 2)
        matrix, share = matrix[:, used], bears.mean()
        inside = np.bincount(matrix[bears].indices, minlength=len(used))
        smoothing = _SMOOTHING / share**0.5
        ratio = (inside / share + smoothing) / ((counts[used] - inside) / (1 - share) + smoothing)
        scale = 0.5 + np.abs(np.log(ratio))
        matrix.data *= scale[matrix.indices]
        svm = LinearSVC(C=_FREEDOM, dual=True, tol=0.2, random_state=0)
        svm.fit(hstack((matrix, self._meanings[rows]), "csr"), bears, worth)
        weights[used] = svm.coef_[0, : len(used)] * scale
        weights[self._worded] += self._vectors @ svm.coef_[0, len(used) :]
        return weights, float(svm.intercept_[0])


def _repeated(keys: Indices, times: int) -> Indices:
    distinct, counts = np.unique(keys, return_counts=True)
    return np.asarray(distinct[counts >= times])


def _sample(among: Mask, most: int) -> Indices:
    rows = np.flatnonzero(among)
    return rows[:: max(1, len(rows) // most)]


def _highest(rows: Indices, scores: Floats, count: int) -> Indices:
    return rows[np.argsort(-scores[rows], kind="stable")[:count]]
