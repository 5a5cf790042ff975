"""A plain search of the full text: the second opinion on a reading that found nothing."""

import math
from collections import defaultdict
from collections.abc import Iterator
from itertools import chain

import regex as re

from redliner.contract import Contract
from redliner.contract.clauses import heading_of
from redliner.contract.excerpts import Excerpt, cut_into_excerpts
from redliner.contract.parties import ROLES
from redliner.playbook.schema import Ask
from redliner.text.words import telling_stems

# Naming a party says nothing of a point's subject, yet would find the clause that names them all.
_ROLE = re.compile(rf"(?i)\b(?:{'|'.join(chain(*ROLES.values()))})\b")
# The share of a position's words, by rarity, that makes an excerpt about the same thing.
_SAME_SUBJECT = 0.6


class Search:
    def __init__(self, contract: Contract) -> None:
        self.excerpts = cut_into_excerpts(contract)
        self._contract = contract
        self._all = [part for parts in self.excerpts.values() for part in parts]
        self._holders: dict[str, list[int]] = defaultdict(list)
        for at, excerpt in enumerate(self._all):
            for stem in set(_stems(excerpt.text)):
                self._holders[stem].append(at)

    def likeliest(self, ask: Ask, count: int) -> list[Excerpt]:
        """The excerpts most like the point, best first, beginning with any that `mentions` it."""
        words = _ROLE.sub(" ", f"{ask.title} {ask.position} {ask.wording or ''}")
        alike = self._ranked(words, 0)
        return list(dict.fromkeys([*self.mentions(ask), *alike[:count]]))[:count]

    def mentions(self, ask: Ask) -> Iterator[Excerpt]:
        """Excerpts headed with the point's title, or with a word of it and most of its position."""
        title = set(_stems(ask.title))
        for excerpt in self._ranked(ask.title, 0.99):
            heading = "" if excerpt.start else heading_of(self._contract.paragraph(excerpt.id))
            if title == set(_stems(heading)):
                yield excerpt
        for words in (ask.position, ask.wording or ""):
            stems = set(_stems(words))
            # Positions share stock words, such as "at least 30 days' notice". Titles do not.
            subject = title & stems
            for excerpt in self._ranked(words, _SAME_SUBJECT) if len(stems) > 2 else ():
                if not subject or subject.intersection(_stems(excerpt.text)):
                    yield excerpt

    def _ranked(self, words: str, least: float) -> list[Excerpt]:
        """Those that hold at least this share of the words, weighed by rarity, best first."""
        holders = [self._holders.get(stem, []) for stem in sorted(set(_stems(words)))]
        weights = [math.log(1 + len(self._all) / (1 + len(held))) for held in holders]
        scores: dict[int, float] = defaultdict(float)
        for held, weight in zip(holders, weights, strict=True):
            for at in held:
                scores[at] += weight
        enough = least * sum(weights)
        found = [at for at, score in scores.items() if score >= enough]
        return [self._all[at] for at in sorted(found, key=lambda at: -scores[at])]


def _stems(text: str) -> list[str]:
    return telling_stems(re.sub(r"\{[^{}]{1,40}\}|\d+", " ", text))
