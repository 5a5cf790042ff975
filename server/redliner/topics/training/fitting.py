"""Fit a picker or a stage with scikit-learn, and hand it over as plain arrays."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_matrix, hstack
from scipy.special import expit
from sklearn.linear_model import LogisticRegression

from redliner.topics.bags import Floats, Indices, Mask
from redliner.topics.clues import Clues
from redliner.topics.model import Picker, Stage, keys_of

_SLIGHT = 0.015
_NEVER = -10.0


@dataclass(frozen=True, slots=True)
class Choices:
    """Rows of clues, each with its answer and the fold of the specimen that it came from."""

    keys: Indices
    matrix: csr_matrix
    answers: Mask
    folds: Indices

    @classmethod
    def of(cls, rows: Iterable[tuple[Clues, bool, int]]) -> "Choices":
        packed = [(keys_of(c), np.fromiter(c.values(), float), *rest) for c, *rest in rows]
        nothing = (np.zeros(0, np.intp), np.zeros(0), False, -1)
        keys, values, answers, folds = zip(nothing, *packed, strict=True)
        distinct, columns = np.unique(np.concatenate(keys), return_inverse=True)
        starts = np.cumsum([len(row) for row in keys])
        matrix = csr_matrix((np.concatenate(values), columns, starts), (len(packed), len(distinct)))
        shared = np.flatnonzero(np.bincount(columns) >= 2)
        return cls(distinct[shared], matrix[:, shared], np.array(answers[1:]), np.array(folds[1:]))

    def only(self, rows: Mask) -> "Choices":
        return Choices(self.keys, self.matrix[rows], self.answers[rows], self.folds[rows])

    def fit(self, freedom: float, without: int | None = None) -> Picker:
        weights = self._weights(freedom, without)
        kept = np.abs(weights) >= _SLIGHT
        return Picker(self.keys[kept], weights[kept])

    def out_of_fold(self, freedom: float) -> Floats:
        """Each row's probability of a yes, from a fit on the other folds."""
        odds = np.zeros(len(self.folds))
        for fold in np.unique(self.folds):
            rows = self.folds == fold
            odds[rows] = self.matrix[rows] @ self._weights(freedom, fold)
        return np.asarray(expit(odds))

    def _weights(self, freedom: float, without: int | None) -> Floats:
        rows = self.folds != without
        if len(set(self.answers[rows])) < 2:
            return np.zeros(len(self.keys))
        model = LogisticRegression(C=freedom, solver="liblinear", dual=True, fit_intercept=False)
        model.set_params(tol=0.05, random_state=0, max_iter=300)
        return np.asarray(model.fit(self.matrix[rows], self.answers[rows]).coef_[0])


def fit_stage(
    rows: Sequence[tuple[int, Floats, int, float]], shape: tuple[int, int], freedom: float
) -> Stage:
    """`rows` are of a topic's column, figures, outcome and weight; `shape` counts topics and
    outcomes. Each topic may stray by `freedom` from the weights that all share."""
    columns, figures, outcomes, worth = (np.array(part) for part in zip(*rows, strict=True))
    shared = np.column_stack((figures, np.ones(len(rows))))
    width = shared.shape[1]
    places = (columns[:, None] * width + np.arange(width)).ravel()
    freedoms = np.append(np.full(width - 1, freedom), 2 * freedom)
    starts = np.arange(len(rows) + 1) * width
    own = csr_matrix(((shared * freedoms).ravel(), places, starts), (len(rows), shape[0] * width))
    weights = np.zeros((shape[0], width, shape[1]))
    seen = np.unique(outcomes)
    weights[:, -1, np.setdiff1d(range(shape[1]), seen)] = _NEVER
    if len(seen) > 1:
        model = LogisticRegression(solver="newton-cg", fit_intercept=False, tol=1e-5)
        fitted = model.fit(hstack((shared, own), "csr"), outcomes, worth).coef_
        # With two outcomes, scikit-learn gives the second one's weights alone.
        for outcome, row in zip(seen[-len(fitted) :], fitted, strict=True):
            weights[:, :, outcome] = row[:width] + row[width:].reshape(-1, width) * freedoms
    return Stage(weights)
