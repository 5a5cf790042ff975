"""The clauses likeliest to bear on a point that has no topic, for a person to read."""

import math
import re
from collections import Counter
from collections.abc import Sequence

from redliner.contract.sentences import Sentence
from redliner.playbook.schema import Ask

_STEM = 6
_SHOWN = 3


class Likeness:
    """Ranks sentences by the rare words that they share with a point, its title's above all."""

    def __init__(self, sentences: Sequence[Sentence]) -> None:
        self._stems = {s: _stems(f"{s.heading} {s.text}") for s in sentences}
        counts = Counter(stem for stems in self._stems.values() for stem in stems)
        self._rarity = {stem: math.log((len(sentences) + 1) / n) for stem, n in counts.items()}

    def likeliest(self, ask: Ask) -> list[Sentence]:
        title = _stems(ask.title)
        wanted = title | _stems(f"{ask.position} {ask.wording or ''}")
        scores = {
            sentence: sum(self._rarity[stem] * (1 + 2 * (stem in title)) for stem in shared)
            / math.sqrt(len(stems) + 10)
            for sentence, stems in self._stems.items()
            if len(shared := stems & wanted) > 2 or shared & title
        }
        ranked = sorted(scores, key=scores.__getitem__, reverse=True)[:_SHOWN]
        return [sentence for sentence in ranked if scores[sentence] >= scores[ranked[0]] * 0.6]


def _stems(text: str) -> frozenset[str]:
    return frozenset(word.rstrip("s")[:_STEM] for word in re.findall(r"\w{4,}", text.lower()))
