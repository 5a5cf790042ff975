"""Train the reading of a playbook's positions: which topic, and whether it is wanted."""

import random
from collections.abc import Sequence
from dataclasses import replace

import numpy as np

from redliner.topics.clues import is_a_prohibition
from redliner.topics.examples import examples_of, lines_of
from redliner.topics.finder import Finder
from redliner.topics.model import Picker
from redliner.topics.passages import Passage, position_passage, titled
from redliner.topics.topic import TOPICS, Stance, Topic
from redliner.topics.training.finders import Corpus
from redliner.topics.training.fitting import Choices
from redliner.topics.training.specimens import Mark, Specimen
from redliner.topics.training.vectors import WordVectors
from redliner.topics.wants import want_clues

# Any clause can be refused by name.
_REFUSALS = ("Delete any {} clause.", "We do not accept {}.", "{} is unacceptable.")
_DEMANDS = ("Must include {}.", "We require {}.")
# And any clause can be refused, or asked for, by what it says.
_AGAINST = (
    *("Reject wording that says {}.", "We do not accept a clause under which {}."),
    *("Strike anything providing that {}.", "We will not agree that {}."),
    *("Avoid any arrangement where {}.", "A term that {} is to be resisted."),
    *("If the draft says {}, take it out.", "We never sign up to a promise that {}."),
)
_FOR = (
    *("Make sure that {}.", "We need it to say that {}.", "The contract must provide that {}."),
    *("Do not sign unless {}.", "We want {}.", "Insist that {}."),
)
_SHORT_CLAUSE, _CLAUSES = 160, 5


def fit_positions(
    finder: Finder, denial: Picker, vectors: WordVectors | None
) -> tuple[Finder, Picker]:
    topics, chance = finder.topics, random.Random(0)
    specimens = [_specimen(TOPICS[topic], topics, chance) for topic in topics]
    by_words = [replace(x, passages=tuple(map(titled, x.passages))) for x in specimens]
    [subject] = Corpus(by_words, vectors).fit(topics, [np.ones(len(specimens), bool)])
    refusals = Choices.of(
        (
            want_clues(TOPICS[topic], passage, subject, finder, denial),
            specimen.marks[topic][row].stance == "denies",
            0,
        )
        for topic, specimen in zip(topics, specimens, strict=True)
        for row, passage in enumerate(specimen.passages)
    )
    return subject, refusals.fit(1.5)


def _specimen(topic: Topic, topics: Sequence[str], chance: random.Random) -> Specimen:
    """The topic's positions, some under a title: their own, or one of the topic's names."""
    wanted = [topic.statement, *lines_of(topic.wanted), *lines_of(topic.limited)]
    wanted += [chance.choice(_DEMANDS).format(name) for name in topic.headings]
    unwanted = lines_of(topic.unwanted)
    unwanted += [refusal.format(topic.name) for refusal in chance.sample(_REFUSALS, 2)]
    # Where the topic is itself a ban, as on assignment, "No assignment" asks for it.
    names = [h for h in topic.headings[:2] if h[:4] == "Non-" or not is_a_prohibition(topic.id)]
    unwanted += [f"No {name.lower()}." for name in names if topic.removable]
    for example in _short(topic, "affirms", chance):
        unwanted.append(chance.choice(_AGAINST).format(example))
    for example in _short(topic, "affirms", chance):
        wanted.append(chance.choice(_FOR).format(example))
    unwanted += [chance.choice(_FOR).format(words) for words in _short(topic, "denies", chance)[:2]]
    wanted += [chance.choice(_AGAINST).format(x) for x in _short(topic, "denies", chance)[:1]]
    stances: dict[Stance, list[str]] = {"affirms": wanted, "denies": unwanted}
    passages: list[Passage] = []
    marks = {}
    for stance, lines in stances.items():
        for line in lines:
            marks[len(passages)] = Mark(stance)
            title, _, position = line.rpartition(" :: ")
            title = title or (chance.choice(topic.headings) if chance.random() < 0.5 else "")
            passages.append(position_passage(title, position))
    answers: dict[str, Stance] = dict.fromkeys(topics, "silent")
    return Specimen(topic.id, tuple(passages), {topic.id: marks}, answers, is_written=True)


def _short(topic: Topic, stance: Stance, chance: random.Random) -> list[str]:
    """A few of the topic's clauses, each fit to stand inside a sentence."""
    examples = examples_of(topic, "a party", "the other")
    texts = (example.passage.text for example in examples if example.stance == stance)
    short = [text[0].lower() + text[1:].rstrip(".;") for text in texts if len(text) < _SHORT_CLAUSE]
    return chance.sample(short, min(len(short), _CLAUSES))
