"""Make a sentence of our form fit to stand in someone else's contract."""

from collections.abc import Mapping

import regex as re

from redliner.contract.placeholders import USUAL_TERM

_ITEM = re.compile(r"(?<=\s)\((?:[a-h]|i{1,3}|iv|vi?|\d)\)\s")
_CITED = re.compile(r"(?:section|clause|paragraph|part|article)s?\s$", re.IGNORECASE)
_ASIDE = re.compile(r"(?:if|promptly|upon|on|at|within|where|when)\b[^,]{0,60}, (?!and|or)\w")
_OPENING_REFERENCE = re.compile(r"(?:As an exception to|Notwithstanding|Despite) [^,]{1,40}, (\w)")
_DEPENDS_ON_THE_FORM = re.compile(
    r"\b(?:sub-?)?(?:section|clause|paragraph|part|article|schedule|exhibit)s? [\d(A-Z]"
    r"|\bforegoing\b|\b(?:above|below)\b|[{}\[\]]|_{3}",
    re.IGNORECASE,
)


def sentence_parts(lead_in: str, sentence: str) -> list[str]:
    """ "X will: (a) go and (b) stay." as "X will go." and "X will stay."."""
    marks = [
        mark
        for mark in _ITEM.finditer(sentence)
        if not _CITED.search(sentence, max(0, mark.start() - 12), mark.start())
    ]
    if len(marks) < 2:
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
    for name, role in roles.items():
        text, uses = re.subn(rf"\b(?:[Tt]he )?{re.escape(name)}\b(?! [A-Z])", f"{{{role}}}", text)
        if uses and not role:
            return None
    text = USUAL_TERM.sub(lambda name: f"{{{name.lastgroup}}}", text)
    return f"{heading}. {text}" if heading else text
