"""What the classifier learns from: labelled contracts, and written examples planted in them."""

import tomllib
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.resources import files
from itertools import cycle
from typing import Any

import numpy as np

from redliner.engines.offline.classifier.cues import STANCES, Stance
from redliner.engines.offline.classifier.words import Bags, Indices, spaced_words
from redliner.text.sentences import Sentence


@dataclass(frozen=True, slots=True)
class Answer:
    """A contract's stance on a topic, and the positions of the sentences that show it."""

    stance: Stance
    evidence: tuple[int, ...]


@dataclass(frozen=True, eq=False)
class Lesson:
    digest: str
    sentences: tuple[Sentence, ...]
    answers: Mapping[str, Answer]

    @cached_property
    def bags(self) -> Bags:
        return Bags.of(self.sentences)

    @cached_property
    def words(self) -> list[str]:
        return [spaced_words(sentence) for sentence in self.sentences]

    def stance(self, topic: str) -> int:
        return STANCES.index(self.answers[topic].stance)

    def marks(self, topic: str) -> Indices:
        """For each sentence, the stance that it is evidence of."""
        marks = np.zeros(len(self.sentences), dtype=np.intp)
        marks[list(self.answers[topic].evidence)] = self.stance(topic)
        return marks


def planted_examples(topic: str, lessons: Sequence[Lesson]) -> Iterator[Lesson]:
    """Each example for the topic, in the middle of a contract that is otherwise silent on it."""
    hosts = cycle(lesson for lesson in lessons if lesson.answers[topic].stance == "silent")
    for stance, texts in _examples().get(topic, {}).items():
        for text, host in zip(texts, hosts, strict=False):
            at = len(host.sentences) // 2
            sentences = (
                *host.sentences[:at],
                Sentence("", 0, len(text), text),
                *host.sentences[at:],
            )
            yield Lesson(host.digest, sentences, {topic: Answer(stance, (at,))})


@cache
def _examples() -> dict[str, Any]:
    return tomllib.loads(files(__package__).joinpath("examples.toml").read_text("utf-8"))
