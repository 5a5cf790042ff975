"""Fit one stage's weights with scikit-learn, and hand them over as plain arrays."""

import numpy as np
from scipy.sparse import csr_matrix
from sklearn.linear_model import LogisticRegression
from sklearn.svm import LinearSVC

from redliner.engines.offline.classifier.cues import STANCES
from redliner.engines.offline.classifier.stages import Finder, Softmax
from redliner.engines.offline.classifier.words import BUCKETS, Floats, Indices, Mask

_NEGATIVES = 3000
_FINDER_WEIGHTS = 15_000
_SMOOTHING = 5
_NEVER = -30.0


def fit_finder(matrix: csr_matrix, evidence: Mask, usable: Mask) -> Finder:
    """Most sentences teach nothing: fit on a sample, then again with those that it got wrong."""
    positives, negatives = np.flatnonzero(usable & evidence), np.flatnonzero(usable & ~evidence)
    if not len(positives) or not len(negatives):
        return Finder(np.zeros(0, dtype=np.intp), np.zeros(0), 0.0)
    sample = negatives[:: max(1, len(negatives) // _NEGATIVES)]
    rows = np.union1d(positives, sample)
    finder = _fit_svm(matrix[rows], evidence[rows])
    if len(sample) == len(negatives):
        return finder
    hardest = negatives[np.argsort(-scores_of(finder, matrix)[negatives])[:_NEGATIVES]]
    rows = np.union1d(rows, hardest)
    return _fit_svm(matrix[rows], evidence[rows])


def scores_of(finder: Finder, matrix: csr_matrix) -> Floats:
    return np.asarray(matrix @ finder.every_weight() + finder.bias)


def _fit_svm(matrix: csr_matrix, evidence: Mask) -> Finder:
    """A linear SVM on features scaled by how well each alone tells evidence from the rest."""
    counts = np.bincount(matrix.indices, minlength=BUCKETS)
    buckets = np.flatnonzero(counts >= min(2, counts.max()))
    inside = np.bincount(matrix[evidence].indices, minlength=BUCKETS)[buckets]
    outside, share = counts[buckets] - inside, evidence.mean()
    ratio = (inside / share + _SMOOTHING) / (outside / (1 - share) + _SMOOTHING)
    scale = 0.5 + np.abs(np.log(ratio))
    features = matrix[:, buckets]
    features.data *= scale[features.indices]
    svm = LinearSVC(C=0.08, class_weight={True: 3, False: 1}, dual=True, tol=0.05, random_state=0)
    weights = svm.fit(features, evidence).coef_[0] * scale
    kept = np.sort(np.argsort(-np.abs(weights))[:_FINDER_WEIGHTS])
    return Finder(buckets[kept], weights[kept], float(svm.intercept_[0]))


def fit_softmax(features: Floats, stances: Indices, freedom: Floats) -> Softmax:
    """`freedom` is, for each feature, how far its weight may be expected to stray from nothing."""
    weights, bias = np.zeros((features.shape[1], len(STANCES))), np.full(len(STANCES), _NEVER)
    seen = np.unique(stances)
    bias[seen] = 0
    if len(seen) > 1:
        model = LogisticRegression(solver="newton-cholesky").fit(features * freedom, stances)
        # With two classes, scikit-learn gives the second one's weights alone.
        fitted = seen[-len(model.coef_) :]
        weights[:, fitted], bias[fitted] = (model.coef_ * freedom).T, model.intercept_
    return Softmax(weights, bias)
