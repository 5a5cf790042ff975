"""Terms given as a label and a value: "Governing law: Delaware", or the same in two table cells."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import pairwise

import regex as re

from redliner.contract import Contract
from redliner.text.sentences import Sentence

_LABEL = re.compile(r"[A-Z][A-Za-z -]{2,40}:?")
_VALUE = re.compile(r"(?!.*\b(?:shall|will|may|must|is|are)\b).{1,100}")
_MOST_WORDS_IN_LINE = 8


def find_entries(contract: Contract) -> list[Sentence]:
    """Each value, with its label as the lead-in."""
    return [*_in_cells(contract), *_in_line(contract)]


def _in_cells(contract: Contract) -> Iterator[Sentence]:
    cells = [p for p in contract.body if p.in_table and p.text.strip()]
    for label, value in pairwise(cells):
        if _LABEL.fullmatch(label.text.strip()) and _VALUE.fullmatch(value.text.strip()):
            yield Sentence(value.id, 0, len(value.text), value.text, lead_in=label.text)


def _in_line(contract: Contract) -> Iterator[Sentence]:
    for sentence in contract.sentences:
        home = contract.paragraph(sentence.paragraph)
        if (
            home.text[: sentence.start].rstrip().endswith(f"{sentence.heading}:")
            and not home.text[sentence.end :].strip()
            and not home.in_table
            and _LABEL.fullmatch(sentence.heading)
            and _VALUE.fullmatch(sentence.text)
            and len(sentence.text.split()) <= _MOST_WORDS_IN_LINE
        ):
            yield replace(sentence, lead_in=sentence.heading)
