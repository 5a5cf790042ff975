"""Train the reader. Each stage learns from what the last made of contracts that it had not seen."""

import random
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np

from redliner.topics.bags import Parts
from redliner.topics.clues import Clues, holder_clues, stance_clues, value_clues
from redliner.topics.finder import Finder, Shortlist
from redliner.topics.model import Model, Picker, Stage
from redliner.topics.passages import Passage
from redliner.topics.provisions import for_judge
from redliner.topics.reader import FAINTEST
from redliner.topics.topic import STANCES, TOPICS, Topic
from redliner.topics.training.examples import written_specimens
from redliner.topics.training.finders import Corpus
from redliner.topics.training.fitting import Choices, fit_stage
from redliner.topics.training.positions import fit_positions
from redliner.topics.training.specimens import Mark, Specimen
from redliner.topics.training.vectors import WordVectors

FOLDS = 4
# A made-up contract is silent on most topics. This many of those are kept, so that a topic is
# about as often absent as it is from a real contract.
_SILENCES = 0.12
# An example of a related topic is taken, this often, as a sentence that is not on this one.
_NEIGHBOURS = 0.12
_MOST_PUBLIC_AFFIRMATIONS = 150
_WRITTEN_WORTH = 0.5
# Near misses are written to be hard, and are far rarer in a contract than among the examples.
_NEAR_MISS_WORTH = 0.35
_DENIAL_FREEDOM, _FITS = 6, 0.8


@dataclass(frozen=True, slots=True)
class Trial:
    """A topic's shortlist in one specimen, made by a finder that had not seen the specimen."""

    specimen: Specimen
    fold: int
    topic: Topic
    column: int
    shortlist: Shortlist

    @property
    def worth(self) -> float:
        return _WRITTEN_WORTH if self.specimen.is_written else 1.0


def train(
    real: Sequence[Specimen], topics: Sequence[str], vectors: WordVectors | None = None
) -> Model:
    """From real contracts, and the examples in the files of these topics."""
    chosen = [TOPICS[topic] for topic in topics]
    specimens = [specimen for specimen in (*real, *written_specimens(chosen)) if specimen.passages]
    corpus, folds = Corpus(specimens, vectors), np.arange(len(specimens)) % FOLDS
    finders = corpus.fit(topics, [folds != fold for fold in range(FOLDS + 1)])
    return finish(specimens, finders, vectors)


def finish(
    specimens: Sequence[Specimen], finders: Sequence[Finder], vectors: WordVectors | None
) -> Model:
    """There is a finder without each fold, and last one with them all."""
    topics = finders[-1].topics
    trials = list(_trials(specimens, finders))
    ranker = fit_stage([row for t in trials for row in _ranked(t)], (len(topics), 2), 0.4)
    marked = list(_marked(specimens, finders))
    denial = _fit_denial(marked)
    judged = [
        _judged(trial, ranker, finders[trial.fold], denial[trial.fold])
        for trial in trials
        if trial.topic.id in trial.specimen.answers
    ]
    return Model(
        finders[-1],
        ranker,
        denial[-1],
        Choices.of(_holders(marked)).fit(0.4),
        Choices.of(_values(marked)).fit(0.6),
        fit_stage(judged, (len(topics), len(STANCES)), 0.35),
        *fit_positions(finders[-1], denial[-1], vectors),
        frozenset(specimen.digest for specimen in specimens if not specimen.is_written),
    )


def _trials(specimens: Sequence[Specimen], finders: Sequence[Finder]) -> Iterator[Trial]:
    chance = random.Random(0)
    for number, specimen in enumerate(specimens):
        finder = finders[number % FOLDS]
        scores = finder.best_scores(Parts.of(specimen.passages))
        for column, topic in enumerate(finder.topics):
            is_known = topic in specimen.answers
            share = (_SILENCES if is_known else _NEIGHBOURS) if specimen.is_written else is_known
            if specimen.marks.get(topic) or chance.random() < share:
                shortlist = Shortlist.of(topic, finder.topics, scores, specimen.passages)
                yield Trial(specimen, number % FOLDS, TOPICS[topic], column, shortlist)


def _ranked(trial: Trial) -> Iterator[tuple[int, np.ndarray, int, float]]:
    marks = trial.specimen.marks.get(trial.topic.id, {})
    for row, standing in zip(trial.shortlist.rows, trial.shortlist.standing, strict=True):
        if row in marks or trial.topic.id in trial.specimen.answers or trial.specimen.is_written:
            bears = row in marks and marks[row].stance != "silent"
            is_a_near_miss = trial.specimen.is_written and row in marks and not bears
            worth = trial.worth * (_NEAR_MISS_WORTH if is_a_near_miss else 1)
            yield trial.column, standing, int(bears), worth


def _judged(
    trial: Trial, ranker: Stage, finder: Finder, denial: Picker
) -> tuple[int, np.ndarray, int, float]:
    topic, specimen = trial.topic, trial.specimen
    bearing = ranker.probabilities(trial.column, trial.shortlist.standing)[:, 1]
    passages = [specimen.passages[row] for row in trial.shortlist.rows[bearing >= FAINTEST]]
    denies = [
        denial.probability(stance_clues(topic, p, finder.weights_of(p.words, topic.id)))
        for p in passages
    ]
    figures = for_judge(bearing[bearing >= FAINTEST].tolist(), denies)
    answer = specimen.answers[topic.id]
    is_a_near_miss = specimen.is_written and answer == "silent" and topic.id in specimen.marks
    worth = trial.worth * (_NEAR_MISS_WORTH if is_a_near_miss else 1)
    return trial.column, figures, STANCES.index(answer), worth


@dataclass(frozen=True, slots=True)
class _Marked:
    topic: Topic
    passage: Passage
    worth: np.ndarray
    mark: Mark
    specimen: int

    @property
    def fold(self) -> int:
        return self.specimen % FOLDS

    @property
    def seen(self) -> tuple[Topic, Passage, np.ndarray]:
        return self.topic, self.passage, self.worth


def _marked(specimens: Sequence[Specimen], finders: Sequence[Finder]) -> Iterator[_Marked]:
    """CUAD labels no denials, so only some of its many affirmations are taken."""
    denied = {
        t for x in specimens if not x.is_written for t, s in x.answers.items() if s == "denies"
    }
    room = dict.fromkeys(finders[-1].topics, _MOST_PUBLIC_AFFIRMATIONS)
    for number, specimen in enumerate(specimens):
        for topic in sorted(specimen.marks.keys() & room):
            for row, mark in specimen.marks[topic].items():
                is_surplus = mark == Mark("affirms") and topic not in denied
                room[topic] -= is_surplus
                if not is_surplus or room[topic] > 0:
                    passage = specimen.passages[row]
                    worth = finders[number % FOLDS].weights_of(passage.words, topic)
                    yield _Marked(TOPICS[topic], passage, worth, mark, number)


def _fit_denial(marked: Sequence[_Marked]) -> list[Picker]:
    """A picker without each fold, and last one with them all.

    A contract's label goes on all its evidence, even on the rule to which it is the exception. So
    a sentence that a first fit reads the other way is dropped, if another fits the label better.
    """
    said = [each for each in marked if each.mark.stance != "silent"]
    choices = Choices.of((stance_clues(*x.seen), x.mark.stance == "denies", x.fold) for x in said)
    denies = choices.out_of_fold(_DENIAL_FREEDOM)
    fits = np.where(choices.answers, denies, 1 - denies)
    best: dict[tuple[int, str], float] = defaultdict(float)
    for each, fit in zip(said, fits, strict=True):
        best[each.specimen, each.topic.id] = max(fit, best[each.specimen, each.topic.id])
    kept = choices.only(fits >= [min(_FITS, best[x.specimen, x.topic.id]) for x in said])
    return [kept.fit(_DENIAL_FREEDOM, fold) for fold in range(FOLDS + 1)]


def _holders(marked: Sequence[_Marked]) -> Iterator[tuple[Clues, bool, int]]:
    for each in marked:
        if each.mark.stance != "silent" and each.mark.holders is not None:
            for mention in each.passage.mentions:
                clues = holder_clues(*each.seen, mention)
                yield clues, mention.start in each.mark.holders, each.fold


def _values(marked: Sequence[_Marked]) -> Iterator[tuple[Clues, bool, int]]:
    for each in marked:
        spans = each.mark.values
        if each.mark.stance != "silent" and spans is not None:
            for value in each.passage.values(each.topic.measure):
                is_own = any(start < value.end and value.start < end for start, end in spans)
                yield value_clues(*each.seen, value), is_own, each.fold
