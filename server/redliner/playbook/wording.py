"""Make a sentence of our form fit to stand in someone else's contract."""

from collections.abc import Mapping

import regex as re

from redliner.contract.parties import ROLES
from redliner.contract.placeholders import USUAL_NAMES, USUAL_TERM, fill

_ITEM = re.compile(r"(?<=\s)\((?:[a-h]|i{1,3}|iv|vi?|\d)\)\s")
_CITED = re.compile(r"(?:section|clause|paragraph|part|article)s?\s$", re.IGNORECASE)
_ASIDE = re.compile(r"(?:if|promptly|upon|on|at|within|where|when)\b[^,]{0,60}, (?!and|or)\w")
_OPENING_REFERENCE = re.compile(r"(?:As an exception to|Notwithstanding|Despite) [^,]{1,40}, (\w)")
_DEPENDS_ON_THE_FORM = re.compile(
    r"\b(?:sub-?)?(?:section|clause|paragraph|part|article|schedule|exhibit)s? [\d(A-Z]"
    r"|\b(?:cover|setup) page\b|\bforegoing\b|\b(?:above|below)\b|[{}\[\]]|_{3}",
    re.IGNORECASE,
)
# An item of such a list means something else without the others.
_BINDS_ITS_ITEMS = re.compile(
    r"\b(?:only|solely|either|both|following|if|unless|provided|extent|order"
    r"|(?:earli|lat|great|less)er of)\b[^,]*$",
    re.IGNORECASE,
)
AFTER_A_DETERMINER = re.compile(r"(?i)(?<=\b(?:an?|any|each|every|n?either|no|one|other|such) )")
_ANY_NAME = re.compile(r"\b(?:Company|Counterparty|[Ww]e|us|[Yy]ou|[Yy]?[Oo]ur)\b")


def sentence_parts(lead_in: str, sentence: str) -> list[str]:
    """ "X will: (a) go and (b) stay." as "X will go." and "X will stay."."""
    marks = [
        mark
        for mark in _ITEM.finditer(sentence)
        if not _CITED.search(sentence, max(0, mark.start() - 12), mark.start())
    ]
    if len(marks) < 2 or _BINDS_ITS_ITEMS.search(sentence, 0, marks[0].start()):
        return [_whole(lead_in, sentence)]
    ends = [*(mark.start() for mark in marks[1:]), len(sentence)]
    opening = sentence[: marks[0].start()].rstrip(": ")
    items = [sentence[mark.end() : end] for mark, end in zip(marks, ends, strict=True)]
    return [_whole(lead_in, opening + "," * bool(_ASIDE.match(item)), item) for item in items]


def _whole(*pieces: str) -> str:
    words = " ".join(piece.strip().rstrip(":–—-") for piece in pieces if piece.strip())
    return re.sub(r"[,;]? (?:and/or|and|or)$", "", words).rstrip(" ,;:.") + "."


def with_placeholders(wording: str) -> str:
    """A table's "the [Recipient]" as "{recipient}"."""

    def placeholder(bracketed: re.Match[str]) -> str:
        name = USUAL_TERM.fullmatch(bracketed[1].title())
        return f"{{{name.lastgroup}}}" if name else bracketed[0]

    return re.sub(r"(?:\b[Tt]he )?\[([\w ]{1,40})\]", placeholder, wording)


def form_wording(heading: str, text: str, roles: Mapping[str, str | None]) -> str | None:
    """The text with placeholders for names. `roles` are those of the form's own parties.

    None if it leans on other clauses, has blanks, or names a party whose role is not known.
    """
    if opening := _OPENING_REFERENCE.match(text):
        text = opening[1].upper() + text[opening.end() :]
    if _DEPENDS_ON_THE_FORM.search(text):
        return None
    own_names = {name: role for name, role in roles.items() if not role or name not in ROLES[role]}
    text = _renamed(text, own_names)
    if _ANY_NAME.search(text) or any(re.search(_called(name), text) for name in own_names):
        return None
    text = for_usual_terms(text)
    return f"{heading}. {text}" if heading else text


def for_usual_terms(text: str) -> str:
    """With "{recipient}" for "the Receiving Party". "Each Receiving Party" stays as it is."""

    def placeholder(term: re.Match[str]) -> str:
        has_article = term.lastgroup in ROLES and AFTER_A_DETERMINER.match(text, term.start())
        return term[0] if has_article else f"{{{term.lastgroup}}}"

    return USUAL_TERM.sub(placeholder, text)


def in_roles(text: str, roles: Mapping[str, str | None]) -> str:
    """With "the Recipient" for "the Company", which in other paper may be the other side."""
    own = {name: role for name, role in roles.items() if role and name not in ROLES[role]}
    return fill(_renamed(text, own), USUAL_NAMES) or text


def _renamed(text: str, roles: Mapping[str, str | None]) -> str:
    for name in sorted(roles, key=len, reverse=True):
        if role := roles[name]:
            text = re.sub(rf"(?:\b[Tt]he )?{_called(name)}(?! [A-Z])", f"{{{role}}}", text)
    return text


def _called(name: str) -> str:
    return rf"(?<!\w){re.escape(name)}(?!\w)"
