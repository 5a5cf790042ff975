"""Terms that bind us but were not given: those behind a link, and a deal's missing documents."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import regex as re

from redliner.contract.deal import (
    COVER_PAGE,
    GENERAL_TERMS,
    ORDER,
    DocumentNames,
    Naming,
    genre_of,
    has_room_for_terms,
)
from redliner.drafting.paper import Paper
from redliner.text.sentences import Sentence
from redliner.topics.provisions import LIKELY

_ADDRESS = re.compile(
    r"""(?:https?://|\bwww\.|(?<![\w@.-])(?=[\w.-]{1,80}\.[a-z]{2,6}/\w))
        [^\s<>“”"()\[\]]{0,200} [^\s<>“”"()\[\].,;:]""",
    re.VERBOSE,
)
_INCORPORATES = re.compile(
    r"(?i)\b(?:incorporat\w+|forms? (?:an? \w+ )?part of|governed by|subject to the)\b"
)
_ONLINE = re.compile(r"(?i)web|online|internet|portal|\b(?:site|url|link|posted|published)")
_MOST_NAMED = 10


@dataclass(frozen=True, slots=True)
class UnreadTerms:
    """If they are the `general` terms of an order or the like, no silence can be trusted."""

    notice: str
    general: bool


def unread_terms(paper: Paper) -> list[UnreadTerms]:
    """Each set of terms once, unless it was given as a document of the deal."""
    names = DocumentNames(paper.contract)
    genre, body = names.genres[names.main], paper.contract.bodies[names.main]
    holds_them = genre in (ORDER, COVER_PAGE) and has_room_for_terms(body)
    lacks_general_terms = genre not in (None, GENERAL_TERMS) and not holds_them
    found: dict[str, UnreadTerms] = {}
    for sentence, absent, how in (
        *_linked(paper, names),
        *_named(paper, names, general_too=lacks_general_terms),
    ):
        what = ", ".join(f"the {name}" for name in absent) or "the terms"
        addresses = ", ".join(dict.fromkeys(_ADDRESS.findall(sentence.text)))
        where = f" at {addresses}" if addresses else ""
        place = paper.contract.cite(sentence.paragraph, sentence.text)
        general = lacks_general_terms and GENERAL_TERMS in map(genre_of, absent)
        unread = UnreadTerms(f"Not read: {what}{where}, {how} in {place}.", general)
        found.setdefault(what if absent else where, unread)
    return list(found.values())[:_MOST_NAMED]


def _linked(paper: Paper, names: DocumentNames) -> Iterator[tuple[Sentence, list[str], str]]:
    """Sentences that the reader takes to bring in online terms, or that give terms an address."""
    online = set(paper.affirming("linked_terms") if paper.is_english else ())
    for sentence in paper.contract.sentences:
        may_be_an_address = "/" in sentence.text or "www." in sentence.text
        if sentence not in online and not (may_be_an_address and _ADDRESS.search(sentence.text)):
            continue
        namings = names.in_text(sentence.text, sentence.paragraph)
        own = paper.contract.document_of(sentence.paragraph)
        if absent := _absent(sentence, namings):
            is_link = (
                sentence in online
                or paper.reader.provision("linked_terms", sentence).denial < LIKELY
            )
        else:
            says_where = _ADDRESS.search(sentence.text) or _ONLINE.search(sentence.text)
            is_given = any(naming.documents - {own} for naming in namings)
            is_link = sentence in online and bool(says_where) and not is_given
        if is_link:
            yield sentence, absent, "only linked to"


def _named(
    paper: Paper, names: DocumentNames, *, general_too: bool
) -> Iterator[tuple[Sentence, list[str], str]]:
    """In a deal, addenda that are made part of it by name. Schedules and orders come and go."""

    def counts(name: str) -> bool:
        genre = genre_of(name)
        return bool(genre and genre.subject) or (general_too and genre is GENERAL_TERMS)

    for sentence in paper.contract.sentences if len(paper.contract.bodies) > 1 else ():
        if _INCORPORATES.search(sentence.text):
            namings = names.in_text(sentence.text, sentence.paragraph)
            if absent := list(filter(counts, _absent(sentence, namings))):
                yield sentence, absent, "not among the files but named"


def _absent(sentence: Sentence, namings: Sequence[Naming]) -> list[str]:
    """The names of terms that were not given. An order or a cover page is never online."""
    absent = dict.fromkeys(sentence.text[n.start : n.end] for n in namings if not n.documents)
    return [name for name in absent if genre_of(name) not in (ORDER, COVER_PAGE)]
