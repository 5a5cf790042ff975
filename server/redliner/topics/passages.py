"""A sentence as the reader sees it: after its lead-in, and with every party's name masked.

Masking makes "Acme shall indemnify the Customer" and "you shall indemnify us" the same words. It
keeps every offset, so that what is found in a passage can be quoted from the sentence.
"""

from dataclasses import dataclass, replace
from functools import cached_property, lru_cache
from itertools import groupby, pairwise

import regex as re

from redliner.contract.mentions import ANY_PARTIES, Mention, PartyNames
from redliner.text.numbers import NUMBER_WORDS
from redliner.text.quantities import Measure
from redliner.text.sentences import Sentence
from redliner.text.words import stem
from redliner.topics.values import Value, possible_values

PARTY = "@"
LONGEST = 3000

_TOKEN = re.compile(r"[a-z]+(?:(?=n['’]t)|(?<!n)|(?!['’]t))|n['’]t|\d[\d.,]*|[$£€%@]")
_ITEM = re.compile(
    r"""(?<=[:;,]\ |\b(?:or|and)\ )\(?(?:[a-zA-Z]|[ivx]{2,4}|\d)\)\s | (?<=\ )\([ai]\)\s
      | (?<=[,;]\ (?:or\ |and\ )?|\binformation\ )(?:that|which|what|anything)\b""",
    re.VERBOSE,
)
_HAS_A_VERB = re.compile(r"(?i)\b(?:shall|will|must|may|can|is|are|agrees?|no|not)\b|\d|:\s*\w")
_POSSESSIVE_PRONOUN = re.compile(r"(?i)y?our")
_SAME = {"n't": "not", "n’t": "not", "wo": "will", "ca": "can", "£": "$", "€": "$"}
# The stemmer would make these "public" and "exclusive".
_SAME |= {"publicity": "publicity", "exclusion": "exclud", "exclusions": "exclud"}
_SAME |= dict.fromkeys(("shall", "must"), "will") | dict.fromkeys(NUMBER_WORDS, "0")


@dataclass(frozen=True)
class Passage:
    """The sentence's own words begin at `offset` in `text`."""

    text: str
    mentions: tuple[Mention, ...] = ()
    heading: str = ""
    offset: int = 0

    @classmethod
    def of(cls, sentence: Sentence, names: PartyNames) -> "Passage":
        lead_in = f"{sentence.lead_in} " if sentence.lead_in else ""
        text = lead_in + sentence.text[:LONGEST]
        return cls(text, tuple(names.mentions(text)), sentence.heading, len(lead_in))

    @cached_property
    def masked(self) -> str:
        pieces, done = [], 0
        text = self.text.replace(PARTY, " ")
        for mention in self.mentions:
            name = text[mention.start : mention.end]
            mask = f"{PARTY} s" if _POSSESSIVE_PRONOUN.fullmatch(name) else PARTY
            pieces += [text[done : mention.start], mask.ljust(len(name))]
            done = mention.end
        return "".join(pieces) + text[done:]

    @cached_property
    def words(self) -> list[str]:
        return words_of(self.masked)

    @property
    def is_a_fragment(self) -> bool:
        """A label or a blank in a form, such as "Type of Personal Data", which says nothing."""
        is_cut_short = not self.offset and not self.text.rstrip('”"’)').endswith((".", ";"))
        return is_cut_short and len(self.words) < 16 and not _HAS_A_VERB.search(self.text)

    def items(self) -> list["Passage"]:
        """Each item of a list inside the sentence, after the words that lead into the list."""
        if self.text.count(")") < 2:
            return []
        cuts = [found.start() for found in _ITEM.finditer(self.text, self.offset)]
        spans = pairwise([*cuts, len(self.text)]) if len(cuts) > 1 else ()
        return [self._item(cuts[0], start, end) for start, end in spans]

    def _item(self, lead: int, start: int, end: int) -> "Passage":
        mentions = [m for m in self.mentions if m.end <= lead] + [
            replace(m, start=m.start - start + lead, end=m.end - start + lead)
            for m in self.mentions
            if start <= m.start < end
        ]
        return Passage(self.text[:lead] + self.text[start:end], tuple(mentions), self.heading)

    def values(self, measure: Measure | None) -> list[Value]:
        """The words that could be a value of this kind."""
        if measure not in self._values:
            self._values[measure] = possible_values(self.text, measure)
        return self._values[measure]

    @cached_property
    def _values(self) -> dict[Measure | None, list[Value]]:
        return {}

    def around(self, start: int, end: int) -> tuple[list[str], list[str]]:
        """The words before a span, nearest first, and those after it."""
        if (start, end) not in self._around:
            before, after = words_of(self.masked[:start]), words_of(self.masked[end:])
            self._around[start, end] = before[::-1], after
        return self._around[start, end]

    @cached_property
    def _around(self) -> dict[tuple[int, int], tuple[list[str], list[str]]]:
        return {}


def position_passage(title: str, position: str) -> Passage:
    """A playbook's position, under its title."""
    text = position[:LONGEST]
    return Passage(text, tuple(ANY_PARTIES.mentions(text)), title[:200])


def titled(position: Passage) -> Passage:
    """The position with its title as its opening words, since either may name its subject."""
    return position_passage("", f"{position.heading}. {position.text}")


def words_of(text: str) -> list[str]:
    """Stems, with one "0" for any number and one word for "shall", "must" and "will"."""
    tokens = _TOKEN.findall(text.lower().replace("cannot", "can not"))
    return [word for word, _ in groupby(map(_word, tokens))]


@lru_cache(maxsize=50_000)
def _word(token: str) -> str:
    return "0" if token[0].isdigit() else _SAME.get(token) or stem(token)
