"""Long paragraphs in parts, since some contracts set a whole page as one."""

from collections import defaultdict
from dataclasses import dataclass
from itertools import pairwise

from redliner.contract.model import Contract

_PART = 600


@dataclass(frozen=True, slots=True)
class Excerpt:
    """A paragraph, or whole sentences of it from `start`. Its `id` is the paragraph's."""

    id: str
    start: int
    text: str

    @property
    def end(self) -> int:
        return self.start + len(self.text)


def cut_into_excerpts(contract: Contract) -> dict[str, list[Excerpt]]:
    """By paragraph id, in reading order. A paragraph's excerpts join up to its text."""
    cuts: dict[str, list[int]] = defaultdict(lambda: [0])
    for before, sentence in pairwise(contract.sentences):
        own = cuts[sentence.paragraph]
        if before.paragraph == sentence.paragraph and sentence.end - own[-1] > _PART:
            own.append(before.end)
    return {
        p.id: [Excerpt(p.id, a, p.text[a:b]) for a, b in pairwise([*cuts[p.id], len(p.text)])]
        for p in contract.paragraphs
    }
