"""The example sentences of the topic files, dealt into short made-up contracts."""

import random
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from pathlib import Path

from redliner.topics.examples import Example, examples_of, lines_of, read_example
from redliner.topics.topic import Stance, Topic
from redliner.topics.training.specimens import Mark, Specimen

_LENGTHS = (8, 12, 20, 40)
_BACKGROUNDS = 6
_HEADED = 0.4


def written_specimens(topics: Sequence[Topic]) -> Iterator[Specimen]:
    """Every example once. A contract holds no two whose topics overlap."""
    dealer = random.Random(0)
    waiting = [(topic, example) for topic in topics for example in examples_of(topic)]
    dealer.shuffle(waiting)
    yield from _background(topics)
    number = 0
    while waiting:
        hand, waiting = _deal(waiting, dealer.choice(_LENGTHS))
        number += 1
        yield _specimen(f"written {number}", hand, topics, dealer)


def _background(topics: Sequence[Topic]) -> Iterator[Specimen]:
    """Definitions and housekeeping, which have the words of many topics and bear on none."""
    lines = lines_of(Path(__file__).with_name("background.txt").read_text("utf-8"))
    passages = [read_example("silent", line).passage for line in lines]
    for start in range(_BACKGROUNDS):
        own = tuple(passages[start::_BACKGROUNDS])
        silent = dict.fromkeys(range(len(own)), Mark("silent"))
        answers: dict[str, Stance] = {topic.id: "silent" for topic in topics}
        yield Specimen(f"background {start}", own, dict.fromkeys(answers, silent), answers, True)


Dealt = list[tuple[Topic, Example]]


def _deal(waiting: Dealt, length: int) -> tuple[Dealt, Dealt]:
    hand: Dealt = []
    rest: Dealt = []
    for topic, example in waiting:
        fits = len(hand) < length and not any(topic.overlaps(other) for other, _ in hand)
        (hand if fits else rest).append((topic, example))
    return hand, rest


def _specimen(name: str, hand: Dealt, topics: Iterable[Topic], dealer: random.Random) -> Specimen:
    passages = []
    marks: dict[str, dict[int, Mark]] = defaultdict(dict)
    answers: dict[str, Stance] = {
        topic.id: "silent" for topic in topics if not any(topic.overlaps(t) for t, _ in hand)
    }
    for at, (topic, example) in enumerate(hand):
        is_headed = example.stance != "silent" and dealer.random() < _HEADED
        heading = dealer.choice(topic.headings) if is_headed else ""
        passages.append(replace(example.passage, heading=heading))
        marks[topic.id][at] = Mark(example.stance, example.holders, example.values)
        answers[topic.id] = example.stance
    return Specimen(name, tuple(passages), dict(marks), answers, is_written=True)
