"""Defined terms: where a contract defines them, and where words use one."""

from collections.abc import Iterator

import regex as re

_DEFINITION = re.compile(
    r"""
    [“"‘'] (?P<quoted> [A-Z] [^“”"‘\n]{0,60}? ) [,.]? [”"’'] (?!\w)
  | ^ \s{0,9} (?P<bare> [A-Z][\w-]{1,30} (?:\ [A-Z][\w-]{1,30}){0,5} )
      (?= :?\s{1,9} (?:means|shall\ mean|has\ the\ meaning)\b )
    """,
    re.VERBOSE,
)
_LEGENDS = ("confidential", "proprietary", "secret")
_CAPITALISED = re.compile(r"(?<![\w’'-])[A-Z][a-z][\w-]*(?: [A-Z][a-z][\w-]*)*")
_SENTENCE_START = re.compile(r"(?:^|[.:;!?\t\n)–—]|\s-|\b\d[\d.]{0,12})[\s“\"‘'(\[]{0,9}$")


def terms_defined_in(text: str) -> list[str]:
    """Capitalised words in quote marks, or opening a paragraph before "means"."""
    terms = (found["quoted"] or found["bare"] for found in _DEFINITION.finditer(text))
    return [term for term in terms if term.lower() not in _LEGENDS]


def uses_term(text: str, term: str) -> bool:
    """Whether the term is there, capitalised, in the singular or the plural."""
    stem = re.sub(r"(?:ies|y|s)$", "", term)
    return stem in text and bool(re.search(rf"\b{re.escape(stem)}(?:ies|y|e?s)?\b", text))


def capitalised_phrases(text: str) -> Iterator[tuple[int, str]]:
    """Phrases that look like defined terms, with their offsets.

    A sentence's first word is capitalised anyway, so it is no part of a phrase.
    """
    for found in _CAPITALISED.finditer(text):
        start, phrase = found.start(), found[0]
        if _SENTENCE_START.search(text[max(0, start - 24) : start]):
            first, _, phrase = phrase.partition(" ")
            start += len(first) + 1
        if phrase:
            yield start, phrase
