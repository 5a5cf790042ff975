"""Finding the figure that a topic sets, and holding it against a playbook's limit."""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from decimal import Decimal

import regex as re

from redliner.contract.topics import TOPICS
from redliner.engines.offline.reading.paper import Paper
from redliner.engines.offline.reading.phrasing import (
    LONGEST_SENTENCE,
    PHRASINGS,
    compiled,
    finds,
    follows,
    plain,
)
from redliner.playbook.schema import Limit
from redliner.text.quantities import Quantity, find_quantities
from redliner.text.sentences import Sentence

_LIMB = re.compile(r";|\bprovided\b(?=,| that| however)|\bexcept\b|\bsave\b|\bbut\b|, and\b|, or\b")
_CARVED_OUT = re.compile(r"trade secret|personal (?:data|information)|source code")
_SET_ASIDE = re.compile(r"(?:other than|not|excluding|including|\(except)\b[^,;)]{0,50}$")
_OPTION = re.compile(r"[☐☒☑□]|\[\s?[xX ]?\s?\]|\]\s?(?:OR\s)?\[|\[(?:indefinitely|in perpetuity)")
_FLOATING = re.compile(
    r"\b(?:cpi|rpi|index|base rate|prime|greater"
    r"|(?:above|over|plus)(?! (?:all|any|the (?:prior|previous))\b))\b"
)
_SHORTEST_TERM = Decimal(90)
_UNTIL_PUBLIC = r"(?:so|as) long as…(?:confidential|secret)|until…(?:public|no longer|ceases)"


@dataclass(frozen=True, slots=True)
class Value:
    """A figure in a sentence, by its offsets there. A period without end has no `quantity`."""

    sentence: Sentence
    start: int
    end: int
    quantity: Quantity | None

    @property
    def words(self) -> str:
        return self.sentence.text[self.start : self.end]

    @property
    def is_an_option(self) -> bool:
        """Whether it stands beside a tick box, which may not be the one ticked."""
        return bool(_OPTION.search(self.sentence.text))


class IncomparableError(Exception):
    """The figure and the limit are not in the same terms."""


def find_values(paper: Paper, topic: str) -> list[Value]:
    """The topic's figures. An NDA with no period of confidence keeps secrets for its own term."""
    values = list(_figures(paper, topic))
    if topic not in ("confidentiality_period", "agreement_term"):
        return values
    values = [v for v in values if v.quantity and v.quantity.key[1] >= _SHORTEST_TERM]
    if topic == "agreement_term":
        return values
    values += _endless(paper, values)
    return values or (find_values(paper, "agreement_term") if paper.kind == "nda" else [])


def bound_broken(value: Value, limit: Limit) -> Quantity | None:
    """The bound that the value lies beyond, in the value's own terms, or None if it is within."""
    options = [_bound(words, value) for words in limit.one_of]
    least = _bound(limit.min, value) if limit.min else None
    most = _bound(limit.max, value) if limit.max else None
    if value.quantity is None:
        return most or next(iter(options), None)
    key = value.quantity.key
    if least and key < least.key:
        return least
    if most and key > most.key:
        return most
    return options[0] if options and key not in [option.key for option in options] else None


def _bound(words: str, value: Value) -> Quantity:
    given, bound = value.quantity, next(iter(find_quantities(words)), None)
    if bound is None or bound.measure != (given.measure if given else "duration"):
        raise IncomparableError
    if given is None:
        return bound
    if given.key[0] != bound.key[0]:
        raise IncomparableError
    if given.measure != "percentage":
        return bound
    text = value.sentence.text
    ours, theirs = bound.times_a_year(words), given.times_a_year(text)
    if _FLOATING.search(text.lower()) or (
        ours != theirs and 12 in (ours, theirs) and 0 in (ours, theirs)
    ):
        raise IncomparableError
    return replace(bound, number=bound.number * (ours or 1) / (theirs or 1))


def _figures(paper: Paper, topic: str) -> Iterator[Value]:
    for sentence in paper.sightings(topic).mentioning:
        if len(sentence.text) > LONGEST_SENTENCE:
            continue
        quantities = [
            q for q in find_quantities(sentence.text) if q.measure == TOPICS[topic].measure
        ]
        for quantity in quantities:
            marked = _marked(sentence, quantities, quantity)
            is_carved_out = topic == "confidentiality_period" and _is_carved_out(marked)
            if follows(PHRASINGS[topic].value, marked) and not is_carved_out:
                yield Value(sentence, quantity.start, quantity.end, quantity)


def _marked(sentence: Sentence, quantities: list[Quantity], own: Quantity) -> str:
    text = sentence.text.replace("§", " ")
    for quantity in reversed(quantities):
        text = text[: quantity.start] + ("§" if quantity is own else "¤") + text[quantity.end :]
    return plain(f"{sentence.lead_in} {text}")


def _endless(paper: Paper, dated: list[Value]) -> Iterator[Value]:
    """Words that make confidence last for ever, other than for trade secrets."""
    for sentence in paper.sightings("confidentiality_period").mentioning:
        words = plain(sentence.text)
        found = compiled("ENDLESS").search(words)
        if not found and not dated and not finds(r"\byears?\b|\bmonths\b", words):
            found = compiled(_UNTIL_PUBLIC).search(words)
        if found and finds("DUTY|surviv|this agreement", f"{plain(sentence.lead_in)} {words}"):
            marked = f"{words[: found.start()]}§{words[found.end() :]}"
            is_other = finds(
                r"RESTRAINT|licen[cs]e|\bdelet|destroy|\berase|\bretain|back.?up", words
            )
            if not is_other and not _is_carved_out(marked) and not _CARVED_OUT.search(found[0]):
                yield Value(sentence, found.start(), found.end(), None)


def _is_carved_out(marked: str) -> bool:
    """Whether the marked period is that of trade secrets or the like, which may be longer."""
    before, _, after = marked.partition("§")
    limb = _LIMB.split(before.rpartition("¤")[2])[-1]
    if any(not _SET_ASIDE.search(limb[: found.start()]) for found in _CARVED_OUT.finditer(limb)):
        return True
    rest = re.split(r"[,(¤]|\b(?:and|or)\b", _LIMB.split(after)[0])[0]
    return bool(_CARVED_OUT.search(rest))
