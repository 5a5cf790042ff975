"""What the classifier learns from."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from redliner.contract.sentences import Sentence
from redliner.engines.offline.classifier.cues import Stance
from redliner.engines.offline.classifier.words import Bags, spaced_words


@dataclass(frozen=True, slots=True)
class Answer:
    """A contract's stance on a topic, and the positions of the sentences that show it."""

    stance: Stance
    evidence: tuple[int, ...]


@dataclass(frozen=True)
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

    def fold(self, folds: int) -> int:
        """Copies of one contract fall in the same fold."""
        return int(self.digest, 16) % folds
