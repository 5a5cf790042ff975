"""Reading the governing law, and changing it together with the courts that go with it."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import regex as re

from docx_ops import Edit
from redliner.contract.splicing import splice
from redliner.drafting.drafts import MOST_PLACES, SCATTERED, Draft
from redliner.drafting.paper import Paper
from redliner.text.jurisdictions import LegalSystem, find_jurisdictions, legal_system
from redliner.text.patterns import Pattern
from redliner.text.sentences import Sentence

Change = tuple[int, int, str]

_FEDERATIONS = ("United States", "Canada", "Australia", "United Kingdom")
_LAW_BEFORE = re.compile(r"\blaws?,? (?:\w+ ){0,4}(?:of|in) $|\blaw:\s*$", re.IGNORECASE)
_LAW = re.compile(r"(?i)\blaws?\b")
_FORMED = re.compile(r"(?i)organi[sz]ed|incorporated|registered|existing|formed|established")
_LAW_AFTER = re.compile(r" (?:substantive |state )?laws?\b", re.IGNORECASE)
_ADJECTIVE = re.compile(
    r" (?:substantive |state |and |or |federal )*(?:laws?|courts?)\b", re.IGNORECASE
)
_MAY_BE_A_FORUM = Pattern("court|venue|arbitrat")
_FORUM = re.compile(
    r"\b(?:courts?|venue)\b.*\b(?:jurisdiction|venue|brought|resolved|submit|heard|decided?|settled?)"
    r"|\b(?:jurisdiction|venue|brought|resolved|submit\w*|heard|decided|settled)\b.*\bcourts?\b"
    r"|\barbitrat|\bvenue\b",
    re.IGNORECASE,
)
_NAMED_FORUM = re.compile(
    r"arbitrat|(?:District|Superior|Supreme|High|Circuit|Commercial) Court|Court of"
)
_PLACE = (
    r"(?:the )?(?:(?:City|County|city|county) (?:and County )?of )?"
    r"[A-Z][\w.’-]+(?: [A-Z][\w.’-]+){0,3}"
)
_TOWN_BEFORE = re.compile(rf"(?<=[a-z] )(?:{_PLACE}, ){{1,2}}$")
_DISTRICT_BEFORE = re.compile(
    r"(?:the )?(?:[A-Z]\w+ern|Central|Middle) District of $|the District of $"
)
_NAME_BEFORE = re.compile(r"\b(?!Laws?\b|Courts\b|District\b)[A-Z][a-z]+ (?:of|for) $")
_TOWN_ALONE = re.compile(
    rf"courts? (?:of|(?:located |sitting |situated )?in) (?P<town>{_PLACE}(?<!\.))"
)
_TOWN_LEFT = re.compile(r"\b(?:in|of|at) (?:the )?([A-Z][a-z][\w-]*(?: [A-Z][\w-]*)*)")
_NOT_A_TOWN = re.compile(
    r"Part(?:y|ies)|Agreement|Information|Laws?\b|Section|Clause|Goods|America"
)
_FEDERAL = re.compile(
    r"(?i)\bfederal\b|\b(?:such|that|said) (?:province|state)\b|provincial|U\.S\.|United States"
)
_FEDERATION_AFTER = re.compile(
    r", (?:U\.S\.A\.(?= )|USA|(?:the )?United States(?: of America)?|Canada|Australia)"
    r"|, County of [A-Z]\w+"
    r"| (?:SAR|Special Administrative Region)(?: of the People.s Republic of China)?"
    r"|,? and the (?:federal |applicable )?laws of Canada"
    r"(?: applicable (?:therein|in that province))?"
)


@dataclass(frozen=True, slots=True)
class Choice:
    """A legal system that a sentence chooses, for its law or for its courts."""

    sentence: Sentence
    name: str


def laws_chosen(paper: Paper, sentences: Sequence[Sentence]) -> list[Choice]:
    """The laws that these sentences name as such, and not as the place of a court."""
    choices = [
        Choice(sentence, place.name)
        for sentence in sentences
        for place in find_jurisdictions(sentence.text)
        if _LAW_BEFORE.search(sentence.text[max(0, place.start - 50) : place.start])
        or _LAW_AFTER.match(sentence.text, place.end)
        or (place.start == 0 and sentence.lead_in and not paper.is_prose(sentence))
    ]
    return without_federations(choices)


def without_federations(choices: list[Choice]) -> list[Choice]:
    """Only "Ohio", of "Ohio and the United States"."""
    return [choice for choice in choices if choice.name not in _FEDERATIONS] or choices


def laws_named(sentences: Sequence[Sentence]) -> list[Sentence]:
    """Those that speak of some place's law, other than to say where a party was formed."""
    return [
        sentence
        for sentence in sentences
        if _LAW.search(sentence.text)
        and not _FORMED.search(sentence.text)
        and any(place.name != "United States" for place in find_jurisdictions(sentence.text))
    ]


def courts_chosen(paper: Paper) -> list[Choice]:
    return [
        Choice(sentence, place.name)
        for sentence in forum_sentences(paper)
        for place in find_jurisdictions(sentence.text)
        if place.name not in _FEDERATIONS
    ]


def change_law(paper: Paper, laws: Sequence[Choice], acceptable: Sequence[str]) -> Draft:
    old = laws[0].name
    new = legal_system(_nearest(paper, old, acceptable))
    choosing = [law.sentence for law in laws]
    sentences = dict.fromkeys([*choosing, *forum_sentences(paper)])
    if len(sentences) > MOST_PLACES:
        return SCATTERED
    edits: list[Edit] = []
    doubt = "It names no state or province, so check why." if old in _FEDERATIONS else ""
    for sentence in sentences:
        changes = list(_changes(sentence.text, old, new))
        if loose_end := _loose_end(paper, sentence.text, changes, new):
            doubt = f"{paper.cite(sentence)} {loose_end}."
        if _NAMED_FORUM.search(sentence.text):
            changes = changes[:1] if sentence in choosing else []
        at = sentence.start
        edits += [splice(paper.home(sentence), at + a, at + b, words) for a, b, words in changes]
    return Draft(tuple(edits), doubt)


def _loose_end(paper: Paper, text: str, changes: Sequence[Change], new: LegalSystem) -> str:
    """What would still point to the old place, or to another, once the changes are made."""
    rest = _without(text, changes)
    others = {place.name for place in find_jurisdictions(rest)} - {new.name, "United States"}
    if others or _NAMED_FORUM.search(text) or _names_a_town(paper, rest, new.name):
        return "also names a forum, which needs your attention"
    if any(_is_part_of_a_name(text, start, end) for start, end, _ in changes):
        return "gives the place a longer name, so check it"
    federal = None if _is_state(new) else _FEDERAL.search(rest)
    return f"would still say “{federal[0]}”" if federal else ""


def nearest_home(paper: Paper, wording: str, acceptable: Sequence[str]) -> str:
    """The wording, naming a party's own law if that is as acceptable as the one that it names."""
    named = [place.name for place in find_jurisdictions(wording)][:1]
    homes = [name for name in acceptable if name in _homes(paper)]
    if not named or not homes or named[0] in homes:
        return wording
    for start, end, words in reversed(list(_changes(wording, named[0], legal_system(homes[0])))):
        wording = wording[:start] + words + wording[end:]
    return wording


def _homes(paper: Paper) -> set[str]:
    return {place.name for place in find_jurisdictions(paper.contract.text[:2000])}


def forum_sentences(paper: Paper) -> list[Sentence]:
    return [
        sentence
        for sentence in paper.contract.sentences
        if _MAY_BE_A_FORUM.search(sentence.text.lower())
        and _FORUM.search(sentence.text[:1000])
        and (find_jurisdictions(sentence.text) or _names_a_town(paper, sentence.text))
    ]


def _names_a_town(paper: Paper, text: str, other_than: str = "") -> bool:
    """Whether capitalised words after "in", "of" or "at" can only be some place's name."""
    return any(
        not _NOT_A_TOWN.search(words)
        and not any(term in words for term in paper.contract.terms)
        and {other_than, "United States"}.isdisjoint(p.name for p in find_jurisdictions(words))
        for words in _TOWN_LEFT.findall(text)
    )


def _nearest(paper: Paper, old: str, acceptable: Sequence[str]) -> str:
    """A state for a state and a country for a country; of those, a party's own; else the first."""
    at_home = _homes(paper)
    was_state = _is_state(legal_system(old))
    return min(
        acceptable,
        key=lambda name: (_is_state(legal_system(name)) != was_state, name not in at_home),
    )


def _is_state(system: LegalSystem) -> bool:
    return system.formal.startswith(("the State of", "the Commonwealth of", "the District of"))


def _changes(text: str, old: str, new: LegalSystem) -> Iterator[Change]:
    """Each mention of the old system, with any town before it and any federation after."""
    # "The Supreme Court of Ohio" has no namesake in another state, so it is left for a person.
    places = [
        place
        for place in find_jurisdictions(text)
        if place.name == old and not _NAME_BEFORE.search(text, 0, place.start)
    ]
    done = 0
    for place in places:
        start, end = place.start, place.end
        if any(text[end : later.start] in (", ", " County, ", " City, ") for later in places):
            continue
        start, end, words = _change(text, done, start, end, new)
        if start == 0:
            is_bare = text.startswith(old) and words == new.formal
            words = new.name if is_bare else words.removeprefix("the ")
        done = end
        yield start, end, words.upper() if text[start:end].isupper() else words
    for found in _TOWN_ALONE.finditer(text, done):
        if not find_jurisdictions(text[found.start() :]):
            yield *found.span("town"), new.formal


def _change(text: str, done: int, start: int, end: int, new: LegalSystem) -> Change:
    """For the mention between `start` and `end`, reaching back no further than `done`."""
    words, district = new.formal, _DISTRICT_BEFORE.search(text, done, start)
    start = district.start() if district else start
    if _ADJECTIVE.match(text, end) and not district:
        words = ("the " if text[start:end].lower().startswith("the ") else "") + new.adjective
    elif town := _TOWN_BEFORE.search(text, done, start):
        start = town.start()
    if federation := _FEDERATION_AFTER.match(text, end):
        return start, federation.end(), words
    if text.startswith(("’s", "'s"), end):
        return start, end + 2, new.adjective
    return start, end, words


def _is_part_of_a_name(text: str, start: int, end: int) -> bool:
    is_led = re.search(r"[a-z] [A-Z]{2,3} $", text[:start])
    return bool(is_led or re.match(r" (?!Laws?|Courts?)[A-Z][a-z]", text[end:]))


def _without(text: str, changes: Sequence[Change]) -> str:
    for start, end, _ in reversed(changes):
        text = text[:start] + text[end:]
    return text
