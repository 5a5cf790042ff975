"""References from one clause to another, such as "clauses 4.2(a) and 7"."""

from collections.abc import Iterator
from dataclasses import dataclass

import regex as re

from redliner.contract.quotes import Quote

# No contract has a hundredth sub-clause: "section 12.212" is a regulation's.
_NUMBER = r"(?:\d{1,3}(?:\.\d{1,2}){0,4}|[IVX]{1,6})(?:\ ?\((?:[a-zA-Z]|[ivx]{1,5}|\d)\)){0,4}"
_ENDS = r"(?![\w-]|\.\d|,\d{3}|\s?(?:%|\(\w+\)\s)?(?:%|(?:business\ )?days|weeks|months|years))"
_REFERENCE = re.compile(
    rf"""
    \b (?P<kind> (?i: (?:sub-?)? (?:section|clause|paragraph|article) ) ) [sS]? \s
    (?P<numbers>
        {_NUMBER} {_ENDS}
        (?: (?:\s\([A-Z][^()]{{1,60}}\))?
            (?:,\s|,?\s(?:and|or|to|through)\s) {_NUMBER} {_ENDS} ){{0,20}}
    )
    """,
    re.VERBOSE,
)
_OF_ANOTHER_DOCUMENT = re.compile(
    r"""
    (?:\s?\([^()]{1,80}\)){0,3} ,? \s
    (?: (?:of|in|under|to) \s (?!(?:[Tt]his|[Tt]he)\s(?:Agreement|Contract)\b)
        (?:the\s|that\s)? [A-Z\d]
      | (?:UK\s|EU\s)? [A-Z]{3,}\b | thereof\b | et\sseq )
    """,
    re.VERBOSE,
)
_AFTER_A_STATUTE = re.compile(r"(?:Code|Act|U\.?S\.?C\.?|C\.?F\.?R\.?|Regulations?|GDPR|Law),?\s$")


@dataclass(frozen=True, slots=True)
class Reference:
    kind: str
    number: str
    quote: Quote


def find_references(paragraph_id: str, text: str) -> Iterator[Reference]:
    """References to this contract's own clauses. Those to a statute or a schedule are left out."""
    for found in _REFERENCE.finditer(text):
        start, end = found.span()
        if _OF_ANOTHER_DOCUMENT.match(text, end):
            continue
        if _AFTER_A_STATUTE.search(text[max(0, start - 16) : start]):
            continue
        numbers = re.sub(r"\s\([A-Z][^()]+\)", "", found["numbers"])
        for number in re.findall(_NUMBER, numbers):
            kind = found["kind"].lower()
            yield Reference(kind, number.replace(" ", ""), Quote(paragraph_id, found[0]))
