"""The words in a clause that belong to one deal: names, figures, places, dates and addresses.

A capitalised phrase is a name unless the topics' example sentences have it too, as they have
"Personal Data" and "Order Form". So a rare term is taken for a name, which errs on the safe side.
"""

from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import Literal

import regex as re

from redliner.contract.parties import ROLES
from redliner.text.jurisdictions import find_jurisdictions
from redliner.text.quantities import find_quantities
from redliner.topics import TOPICS

Kind = Literal["name", "place", "amount", "figure"]

_ADDRESS = re.compile(
    r"(?:https?://|[\w.+-]{1,64}@)?\b[\w-]{2,64}(?:\.[a-z]{2,24}){1,4}\b(?:/\S*\w)?"
)
_MONTH = r"(?:Jan|Feb|Mar|Apr|May|Jun|Jul|Aug|Sep|Oct|Nov|Dec)[a-z]{0,6}"
_NUMBER = re.compile(
    rf"(?:{_MONTH} )?(?<![\w(])\w*\d[\w/-]*(?:[.,]\d+)*(?: {_MONTH})?(?:,? \d{{4}})?"
)
_WORD = r"\p{Ll}?\p{Lu}[\p{L}&-]*"
_CAPITALISED = re.compile(rf"(?<![\w{{]){_WORD}(?: {_WORD})*")
_TERM = re.compile(rf"(?<=[a-z,] ){_WORD}(?: {_WORD})*")
_OPENS = re.compile(r"(?:^|[.:;?!)]\s+|[\n“\"(])$")
_PARTY_MARK = re.compile(r"\{[AB][^{}]*\}")


@dataclass(frozen=True, slots=True)
class Particular:
    kind: Kind
    start: int
    end: int
    words: str


def particulars(text: str) -> list[Particular]:
    """In order, and none inside another."""
    found: list[Particular] = []
    for kind, start, end in _candidates(text):
        if not any(start < other.end and other.start < end for other in found):
            found.append(Particular(kind, start, end, text[start:end]))
    return sorted(found, key=lambda particular: particular.start)


def _candidates(text: str) -> Iterator[tuple[Kind, int, int]]:
    for address in _ADDRESS.finditer(text):
        yield "name", *address.span()
    for quantity in find_quantities(text):
        yield "amount" if quantity.measure == "amount" else "figure", quantity.start, quantity.end
    for number in _NUMBER.finditer(text):
        yield "figure", *number.span()
    places = [(place.start, place.end) for place in find_jurisdictions(text)]
    for start, end in places:
        yield "place", start, end
        text = f"{text[:start]}{'_' * (end - start)}{text[end:]}"
    for start, end in _names(text):
        yield "name", start, end


def _names(text: str) -> Iterator[tuple[int, int]]:
    terms, plain_words = _usual()
    for phrase in _CAPITALISED.finditer(text):
        (start, end), words = phrase.span(), phrase[0].split()
        if phrase[0].isupper() and len(words) > 3:  # A disclaimer, set in capitals.
            each = re.finditer(r"\S+", text, pos=start, endpos=end)
            yield from (word.span() for word in each if word[0].lower() not in plain_words)
            continue
        if phrase[0] in terms:
            continue
        if _OPENS.search(text[max(0, start - 4) : start]) and words[0].lower() in plain_words:
            start += len(words.pop(0)) + 1
        if words and " ".join(words) not in terms:
            yield start, end


@cache
def _usual() -> tuple[frozenset[str], frozenset[str]]:
    """The capitalised terms that several topics' examples have, and all their lower-case words."""
    texts = [
        _PARTY_MARK.sub("a party", f"{topic.affirms}\n{topic.denies}\n{topic.lookalikes}")
        for topic in TOPICS.values()
    ]
    plain_words = frozenset(re.findall(r"\b[a-z][a-z-]*", "\n".join(texts)))
    uses = Counter(term for text in texts for term in set(_TERM.findall(text)))
    terms = (
        term
        for term, topics in uses.items()
        if topics > 1
        and all(word.isupper() or word.lower() in plain_words for word in term.split())
    )
    roles = (name for names in ROLES.values() for name in names)
    return frozenset((*terms, *roles)), plain_words
