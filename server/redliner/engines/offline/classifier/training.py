"""Train the classifier. Each stage learns from what the stage before made of unseen contracts."""

from collections.abc import Iterator, Sequence
from itertools import pairwise

import numpy as np
from numpy.typing import NDArray
from scipy.sparse import csr_matrix, vstack
from sklearn.linear_model import LogisticRegression
from sklearn.svm import LinearSVC

from redliner.engines.offline.classifier.cues import STANCES
from redliner.engines.offline.classifier.lessons import Lesson
from redliner.engines.offline.classifier.model import Bar, Classifier, TopicModel
from redliner.engines.offline.classifier.stages import Finder, Shortlist, Softmax
from redliner.engines.offline.classifier.words import BUCKETS, Floats, Indices

Mask = NDArray[np.bool_]

_FOLDS = 5
_NEGATIVES = 3000
_FINDER_WEIGHTS = 15_000
C1, C2, C3 = 0.5, 0.5, 0.3


def train(lessons: Sequence[Lesson]) -> Classifier:
    usable = [lesson for lesson in lessons if lesson.sentences]
    matrix = _matrix(usable)
    models = {}
    for topic in sorted({topic for lesson in usable for topic in lesson.answers}):
        course = [lesson for lesson in usable if topic in lesson.answers]
        rows = np.repeat([topic in x.answers for x in usable], [len(x.sentences) for x in usable])
        finder, scores = _train_finder(topic, course, matrix if rows.all() else matrix[rows])
        lists = [Shortlist.of(topic, s, x.words) for s, x in zip(scores, course, strict=True)]
        ranker, judge, _ = _train_judges(topic, course, lists)
        models[topic] = TopicModel(finder, ranker, judge, Bar(0.85, 0.1))
    return Classifier(models, frozenset(lesson.digest for lesson in usable))


def _matrix(lessons: Sequence[Lesson]) -> csr_matrix:
    return vstack(
        [
            csr_matrix((b.scale[b.rows], (b.rows, b.buckets)), shape=(len(b.scale), BUCKETS))
            for b in (lesson.bags for lesson in lessons)
        ],
        format="csr",
    )


def _splits(count: int) -> Iterator[Mask]:
    return (np.arange(count) % _FOLDS == fold for fold in range(_FOLDS))


def _train_finder(
    topic: str, course: Sequence[Lesson], matrix: csr_matrix
) -> tuple[Finder, list[Floats]]:
    """The finder, and each contract's scores from a finder that had not seen it."""
    sizes = [len(lesson.sentences) for lesson in course]
    evidence = np.concatenate([_marks(lesson, topic) > 0 for lesson in course])
    scores = np.zeros(len(evidence))
    for held in _splits(len(course)):
        rows = np.repeat(held, sizes)
        scores[rows] = _scores(_fit_finder(matrix, evidence, ~rows), matrix)[rows]
    finder = _fit_finder(matrix, evidence, np.ones_like(evidence))
    return finder, [scores[a:b] for a, b in pairwise(np.cumsum([0, *sizes]))]


def _marks(lesson: Lesson, topic: str) -> Indices:
    answer = lesson.answers[topic]
    marks = np.zeros(len(lesson.sentences), dtype=np.intp)
    marks[list(answer.evidence)] = STANCES.index(answer.stance)
    return marks


def _fit_finder(matrix: csr_matrix, evidence: Mask, usable: Mask) -> Finder:
    """Most sentences teach nothing: fit on a sample, then again with those that it got wrong."""
    positives, negatives = np.flatnonzero(usable & evidence), np.flatnonzero(usable & ~evidence)
    sample = negatives[:: max(1, len(negatives) // _NEGATIVES)]
    rows = np.union1d(positives, sample)
    finder = _fit_svm(matrix[rows], evidence[rows])
    if len(sample) == len(negatives):
        return finder
    hardest = negatives[np.argsort(-_scores(finder, matrix)[negatives])[:_NEGATIVES]]
    rows = np.union1d(rows, hardest)
    return _fit_svm(matrix[rows], evidence[rows])


def _fit_svm(matrix: csr_matrix, evidence: Mask) -> Finder:
    """A linear SVM on features scaled by how well each alone tells evidence from the rest."""
    every = np.bincount(matrix.indices, minlength=BUCKETS)
    buckets = np.flatnonzero(every >= 2)
    inside = np.bincount(matrix[evidence].indices, minlength=BUCKETS)[buckets] + 1
    outside = every[buckets] - inside + 2
    scale = 0.5 + np.abs(np.log(inside / inside.sum() * outside.sum() / outside))
    features = matrix[:, buckets]
    features.data *= scale[features.indices]
    svm = LinearSVC(C=C1, class_weight={True: 3, False: 1}, dual=True, tol=0.05, random_state=0)
    weights = svm.fit(features, evidence).coef_[0] * scale
    kept = np.sort(np.argsort(-np.abs(weights))[:_FINDER_WEIGHTS])
    return Finder(buckets[kept], weights[kept], float(svm.intercept_[0]))


def _scores(finder: Finder, matrix: csr_matrix) -> Floats:
    weights = np.zeros(BUCKETS)
    weights[finder.buckets] = finder.weights
    return np.asarray(matrix @ weights + finder.bias)


def _train_judges(
    topic: str, course: Sequence[Lesson], lists: Sequence[Shortlist]
) -> tuple[Softmax, Softmax, Floats]:
    """The ranker, the judge, and each contract's odds from a judge that had not seen it."""
    sizes = [len(shortlist.sentences) for shortlist in lists]
    rows = np.vstack([shortlist.for_ranker() for shortlist in lists])
    marks = np.concatenate([_marks(x, topic)[s.sentences] for x, s in zip(course, lists)])
    ranker, ranked = _fit_out_of_fold(rows, marks, sizes, C2)
    each = np.split(ranked, np.cumsum(sizes)[:-1])
    summaries = np.array([s.for_judge(r) for s, r in zip(lists, each, strict=True)])
    stances = np.array([STANCES.index(lesson.answers[topic].stance) for lesson in course])
    judge, odds = _fit_out_of_fold(summaries, stances, [1] * len(course), C3)
    return ranker, judge, odds


def _fit_out_of_fold(
    features: Floats, classes: Indices, sizes: Sequence[int], freedom: float
) -> tuple[Softmax, Floats]:
    odds = np.zeros((len(classes), len(STANCES)))
    for held in _splits(len(sizes)):
        rows = np.repeat(held, sizes)
        model = _fit_softmax(features[~rows], classes[~rows], freedom)
        odds[rows] = model.probabilities(features[rows])
    return _fit_softmax(features, classes, freedom), odds


def _fit_softmax(features: Floats, classes: Indices, freedom: float) -> Softmax:
    weights, bias = np.zeros((features.shape[1], len(STANCES))), np.full(len(STANCES), -30.0)
    seen = np.unique(classes)
    bias[seen] = 0
    if len(seen) > 1:
        model = LogisticRegression(C=freedom, solver="newton-cholesky").fit(features, classes)
        # With two classes, scikit-learn gives the second one's weights alone.
        fitted = seen[-len(model.coef_) :]
        weights[:, fitted], bias[fitted] = model.coef_.T, model.intercept_
    return Softmax(weights, bias)
