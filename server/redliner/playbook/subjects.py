"""Which topic a position is about, and whether it wants the topic's statement to hold."""

from dataclasses import dataclass
from functools import cache

import numpy as np

from redliner.contract.placeholders import USUAL_NAMES, fill
from redliner.playbook.bounds import measures_in
from redliner.text.words import telling_stems
from redliner.topics import TOPICS, Topic
from redliner.topics.bags import Bags, Floats
from redliner.topics.clues import stance_clues
from redliner.topics.model import Model, probability_of
from redliner.topics.passages import Passage, position_passage, titled
from redliner.topics.wants import plainly_rejects, want_clues

# What each view of a point counts for, beside the model of positions.
_AS_A_CLAUSE, _WORDING, _TITLE, _NAMED, _MEASURE = 0.6, 0.7, 0.35, 0.3, 0.3
_REJECTED_BY_NAME = 2


@dataclass(frozen=True, slots=True)
class Subject:
    """`score` is about 0 for a fair match; `lead` is how far the next topic is behind."""

    topic: Topic
    score: float
    lead: float


def subject_of(title: str, position: str, wording: str = "") -> Subject:
    model = Model.shipped()
    topics = [TOPICS[name] for name in model.subject.topics]
    passages = [titled(position_passage(title, position)), position_passage("", title)]
    as_positions = model.subject.scores(Bags.of(passages))
    as_clauses = model.finder.scores(Bags.of([passages[0], _clause(wording)]))
    scores = as_positions[0] + _AS_A_CLAUSE * _lift(as_clauses[0])
    scores += _TITLE * _lift(as_positions[1]) * bool(title)
    scores += _WORDING * _lift(as_clauses[1]) * bool(wording)
    name, measures = frozenset(telling_stems(title)), measures_in(position)
    scores += [_NAMED * (name in _names(topic.id)) for topic in topics]
    scores += [_MEASURE * (topic.measure in measures) for topic in topics]
    second, first = np.argsort(scores)[-2:]
    return Subject(topics[first], float(scores[first]), float(scores[first] - scores[second]))


def chance_it_is_refused(topic: Topic, title: str, position: str, wording: str = "") -> float:
    """A point's own wording counts too: it would not affirm what the point refuses."""
    model, passage, clause = Model.shipped(), position_passage(title, position), _clause(wording)
    clues = want_clues(topic, passage, model.subject, model.finder, model.denial)
    odds = model.refusal.log_odds(clues)
    is_named = any(name <= set(telling_stems(position)) for name in _names(topic.id) if name)
    odds += _REJECTED_BY_NAME * (is_named and topic.removable and plainly_rejects(position))
    if wording:
        worth = model.finder.weights_of(clause.words, topic.id)
        odds += model.denial.log_odds(stance_clues(topic, clause, worth)) + 0.5
    return probability_of(odds)


def chance_wording_denies(topic: Topic, wording: str) -> float | None:
    """None if the wording is not plainly on the topic."""
    model, clause = Model.shipped(), _clause(wording)
    if model.finder.scores(Bags.of([clause]))[0, model.finder.topics.index(topic.id)] < 0:
        return None
    worth = model.finder.weights_of(clause.words, topic.id)
    return model.denial.probability(stance_clues(topic, clause, worth))


def _clause(wording: str) -> Passage:
    return position_passage("", fill(wording, USUAL_NAMES) or wording)


def _lift(scores: Floats) -> Floats:
    return np.asarray(scores - np.median(scores))


@cache
def _names(topic: str) -> set[frozenset[str]]:
    return {frozenset(telling_stems(heading)) for heading in TOPICS[topic].headings}
