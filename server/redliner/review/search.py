"""A plain search of the full text: the second opinion on a reading that found nothing."""

import math
import re
from collections import Counter, defaultdict
from collections.abc import Iterator

from docx_ops import Paragraph
from redliner.contract import Contract
from redliner.contract.clauses import heading_of
from redliner.playbook.schema import Ask

_FILLER = frozenset(
    """a all an and any are as at be by can each either for from has have if in is it its may must
    no not of on only or other our s shall should such than that the their them there they this to
    under us we what when which will with""".split()  # noqa: SIM905
)
# The share of a position's words, by rarity, that makes a paragraph about the same thing.
_SAME_SUBJECT = 0.6


class Search:
    def __init__(self, contract: Contract) -> None:
        self._paragraphs = contract.paragraphs
        self._holders: dict[str, list[int]] = defaultdict(list)
        for at, paragraph in enumerate(self._paragraphs):
            for stem in set(_stems(paragraph.text)):
                self._holders[stem].append(at)

    def likeliest(self, ask: Ask, count: int) -> list[Paragraph]:
        """The paragraphs most like the point, best first, beginning with any that `mentions` it."""
        shares = self._shares(f"{ask.title} {ask.position} {ask.wording or ''}")
        found = [
            *self.mentions(ask),
            *(self._paragraphs[at] for at, _ in shares.most_common(count)),
        ]
        return list({paragraph.id: paragraph for paragraph in found}.values())[:count]

    def mentions(self, ask: Ask) -> Iterator[Paragraph]:
        """Paragraphs headed with the point's title, or holding most of its position or wording."""
        title = set(_stems(ask.title))
        for at, share in self._shares(ask.title).items():
            if share > 0.99 and title == set(_stems(heading_of(self._paragraphs[at]))):
                yield self._paragraphs[at]
        for words in (ask.position, ask.wording or ""):
            if len(set(_stems(words))) > 2:
                shares = self._shares(words).most_common()
                yield from (self._paragraphs[at] for at, share in shares if share >= _SAME_SUBJECT)

    def _shares(self, words: str) -> Counter[int]:
        holders = [self._holders.get(stem, []) for stem in sorted(set(_stems(words)))]
        weights = [math.log(1 + len(self._paragraphs) / (1 + len(held))) for held in holders]
        whole = sum(weights)
        shares: dict[int, float] = defaultdict(float)
        for held, weight in zip(holders, weights, strict=True):
            for at in held:
                shares[at] += weight / whole
        return Counter(shares)


def _stems(text: str) -> Iterator[str]:
    for word in re.findall(r"[^\W\d_]+", re.sub(r"\{[^{}]{1,40}\}", " ", text).lower()):
        if word not in _FILLER:
            yield word.removesuffix("s").removesuffix("ing").removesuffix("ed").rstrip("e")[:6]
