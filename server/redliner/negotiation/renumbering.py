"""Differences that follow from clauses moving up or down."""

from collections.abc import Iterable

import regex as re

from redliner.text.typed_numbers import typed_number

_NUMBER = r"(?:\d{1,3}(?:\.\d{1,3}){0,5}|[IVXL]{1,7}|[A-Z]|\(\w{1,4}\))(?:\(\w{1,4}\)){0,4}"
_REFERENCE = re.compile(
    rf"""
    (?: \b (?i: section | clause | article | paragraph | schedule | annex | exhibit ) s? | §§? ) \s?
    {_NUMBER} (?: (?: ,\s | ,?\s(?:and|or|to|through)\s | [-–] ) {_NUMBER} ){{0,10}} (?!\w)
    """,
    re.VERBOSE,
)
_LONGEST_REFERENCE = 150
_PART = re.compile(r"\w+(?:\.\d+)*")
_FIGURE = re.compile(r"[\d.]+\d(?:\s*$|[ \xa0]+(?:[a-z%]|[MB]illion|[A-Z]{3}\b ?$))")


def own_number(text: str) -> str:
    """The number typed before a clause, but not the figure that starts "1.5 million"."""
    text = text.lstrip()
    number = typed_number(text)
    return "" if number and _FIGURE.match(text) else number


def without_references(text: str) -> str:
    """The text with "§" for each reference to a clause, so that renumbering does not alter it."""
    return _REFERENCE.sub("§", text)


class Renumbering:
    def __init__(self, numbers: Iterable[tuple[str, str]]) -> None:
        """`numbers` has each paragraph's number in the sent draft and in the returned one."""
        self._moves = {(_last_part(old), _last_part(new)) for old, new in numbers if old != new}

    def explains(self, text: str, start: int, end: int, new: str) -> bool:
        """Whether `text[start:end]` is part of a reference that followed its clause to `new`."""
        old_parts, new_parts = _PART.findall(text[start:end]), _PART.findall(new)
        if not old_parts or len(old_parts) != len(new_parts):
            return False
        nearby = _REFERENCE.finditer(text, start - _LONGEST_REFERENCE, end + _LONGEST_REFERENCE)
        return self._moves.issuperset(zip(old_parts, new_parts, strict=True)) and any(
            found.start() < start and end <= found.end() for found in nearby
        )


def _last_part(number: str) -> str:
    return ["", *_PART.findall(number)][-1]
