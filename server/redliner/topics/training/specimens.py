"""What the reader learns from: contracts with some of their sentences labelled."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from functools import cached_property

from redliner.topics.bags import Bags
from redliner.topics.passages import Passage
from redliner.topics.topic import Stance


@dataclass(frozen=True, slots=True)
class Mark:
    """What one passage says on a topic and, where known, the offsets of its holder and values."""

    stance: Stance
    holders: tuple[int, ...] | None = None
    values: tuple[tuple[int, int], ...] | None = None


@dataclass(frozen=True, eq=False)
class Specimen:
    """`marks` are by topic, then by passage.

    `answers` has the whole contract's stance on the topics that were labelled throughout: on
    those, a passage with no mark is known to be silent.
    """

    digest: str
    passages: tuple[Passage, ...]
    marks: Mapping[str, Mapping[int, Mark]] = field(default_factory=dict)
    answers: Mapping[str, Stance] = field(default_factory=dict)
    is_written: bool = False

    @cached_property
    def bags(self) -> Bags:
        return Bags.of(self.passages)
