"""Train the classifier. Each stage learns from what the last made of unseen contracts."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.sparse import csr_matrix, vstack

from redliner.engines.offline.classifier.calibration import Calibration, calibrate
from redliner.engines.offline.classifier.cues import STANCES, cues_of
from redliner.engines.offline.classifier.fitting import fit_finder, fit_softmax, scores_of
from redliner.engines.offline.classifier.lessons import Lesson, planted_examples
from redliner.engines.offline.classifier.model import Classifier, TopicModel
from redliner.engines.offline.classifier.stages import Finder, Shortlist, Softmax
from redliner.engines.offline.classifier.words import BUCKETS, Floats, Indices, Mask

_FOLDS = 5
# For a stage's general features, and for its single cues, most of which are rare.
_RANKER_FREEDOM, _JUDGE_FREEDOM = (0.8, 0.7), (0.6, 0.25)


@dataclass(frozen=True, slots=True)
class _Fitted:
    """`odds` are each contract's, from stages that had not seen it."""

    finder: Finder
    ranker: Softmax
    judge: Softmax
    odds: Mapping[Lesson, Floats]

    def calibrated(self, calibration: Calibration) -> TopicModel:
        sharpness = calibration.sharpness
        judge = Softmax(self.judge.weights * sharpness, self.judge.bias * sharpness)
        return TopicModel(self.finder, self.ranker, judge, calibration.bar)


def train(lessons: Sequence[Lesson]) -> Classifier:
    usable = [lesson for lesson in lessons if lesson.sentences and lesson.answers]
    topics = sorted({topic for lesson in usable for topic in lesson.answers})
    fitted = {topic: _fit(topic, [x for x in usable if topic in x.answers]) for topic in topics}
    models: dict[str, TopicModel] = {}
    # One topic has too few contracts to be calibrated alone, so a data set's topics go together.
    for data_set in _data_sets(usable):
        answers = [(lesson, topic) for lesson in data_set for topic in lesson.answers]
        calibration = calibrate(
            np.array([fitted[topic].odds[lesson] for lesson, topic in answers]),
            np.array([lesson.stance(topic) for lesson, topic in answers]),
        )
        for topic in data_set[0].answers:
            models.setdefault(topic, fitted[topic].calibrated(calibration))
    return Classifier(models, frozenset(lesson.digest for lesson in usable))


def _data_sets(lessons: Sequence[Lesson]) -> list[list[Lesson]]:
    """Contracts labelled on the same topics, the set with most topics first."""
    by_topics = defaultdict(list)
    for lesson in lessons:
        by_topics[frozenset(lesson.answers)].append(lesson)
    return sorted(by_topics.values(), key=lambda members: -len(members[0].answers))


def _fit(topic: str, real: Sequence[Lesson]) -> _Fitted:
    lessons = [*real, *planted_examples(topic, real)]
    marks = [lesson.marks(topic) for lesson in lessons]
    finder, scores = _fit_finder(lessons, marks)
    lists = [Shortlist.of(topic, s, x.words) for s, x in zip(scores, lessons, strict=True)]
    ranker, ranked = _fit_stage(
        topic,
        [shortlist.for_ranker() for shortlist in lists],
        [m[shortlist.sentences] for m, shortlist in zip(marks, lists, strict=True)],
        _RANKER_FREEDOM,
    )
    judge, odds = _fit_stage(
        topic,
        [shortlist.for_judge(r)[None] for shortlist, r in zip(lists, ranked, strict=True)],
        [np.array([lesson.stance(topic)]) for lesson in lessons],
        _JUDGE_FREEDOM,
    )
    return _Fitted(finder, ranker, judge, dict(zip(lessons, np.vstack(odds), strict=True)))


def _fit_finder(lessons: Sequence[Lesson], marks: Sequence[Indices]) -> tuple[Finder, list[Floats]]:
    """The finder, and each contract's scores from a finder that had not seen it."""
    matrix = vstack([_matrix(lesson) for lesson in lessons], format="csr")
    evidence = np.concatenate(marks) > 0
    scores = np.zeros(len(evidence))
    for held in _held_out(marks):
        scores[held] = scores_of(fit_finder(matrix, evidence, ~held), matrix)[held]
    return fit_finder(matrix, evidence, np.ones_like(evidence)), _by_contract(scores, marks)


def _fit_stage(
    topic: str, features: Sequence[Floats], marks: Sequence[Indices], freedom: tuple[float, float]
) -> tuple[Softmax, list[Floats]]:
    """A ranker or a judge, and each contract's odds from one that had not seen it."""
    rows, stances = np.vstack(features), np.concatenate(marks)
    cues = len(cues_of(topic))
    freedoms = np.repeat(freedom, (rows.shape[1] - cues, cues))
    odds = np.zeros((len(rows), len(STANCES)))
    for held in _held_out(marks):
        odds[held] = fit_softmax(rows[~held], stances[~held], freedoms).probabilities(rows[held])
    return fit_softmax(rows, stances, freedoms), _by_contract(odds, marks)


def _matrix(lesson: Lesson) -> csr_matrix:
    bags = lesson.bags
    starts = np.searchsorted(bags.rows, np.arange(len(bags.scale) + 1))
    return csr_matrix((bags.scale[bags.rows], bags.buckets, starts), (len(bags.scale), BUCKETS))


def _held_out(marks: Sequence[Indices]) -> Iterator[Mask]:
    """Each fold's rows. A contract's rows stay together."""
    folds = np.repeat(np.arange(len(marks)) % _FOLDS, [len(rows) for rows in marks])
    return (folds == fold for fold in range(_FOLDS))


def _by_contract(rows: Floats, marks: Sequence[Indices]) -> list[Floats]:
    return np.split(rows, np.cumsum([len(each) for each in marks])[:-1])
