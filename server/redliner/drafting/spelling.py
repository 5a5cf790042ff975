"""Writing a new value the way the contract wrote the old one."""

from decimal import Decimal

import regex as re

from redliner.text.numbers import (
    NUMBER_IN_WORDS,
    ORDINAL_IN_WORDS,
    SCALES,
    spell_number,
    spell_ordinal,
)
from redliner.text.quantities import FIGURE, Quantity

_PART = re.compile(
    rf"""(?P<ordinal>\b{ORDINAL_IN_WORDS}\b) | (?P<nth>\d+(?:st|nd|rd|th)\b)
      | (?P<words>\b{NUMBER_IN_WORDS}|^an?\b)
      | (?P<figure>{FIGURE})(?P<scale>\s(?:thousand|million|billion)\b|(?:k|mm?|bn)\b)?
      | (?P<unit>(?:(?:calendar|business|working)\s)?(?:hour|day|week|month|year)(?P<plural>s)?)""",
    re.VERBOSE | re.IGNORECASE,
)
_DESCRIBES = re.compile(r"[-\s](?:period|term|anniversary|notice|renewal|cure)", re.IGNORECASE)
_CONVERTIBLE = {"month", "year"}


def respell(text: str, old: Quantity, new: Quantity) -> str | None:
    """What to put for `old` in `text`, such as "two (2) years". None if it cannot be said."""
    spelt = text[old.start : old.end]
    number, unit = new.number, new.unit
    if {old.unit, new.unit} == _CONVERTIBLE and new.counted_in(old.unit) % 1 == 0:
        number, unit = new.counted_in(old.unit), old.unit
    parts = list(_PART.finditer(spelt))
    has_unit = any(part["unit"] for part in parts)
    needs_whole = any(part["ordinal"] or part["nth"] for part in parts)
    if (unit != old.unit and not has_unit) or (needs_whole and number % 1):
        return None
    is_half = unit == "%" and old.number < 1 and "half" in spelt
    if is_half or (any(part["words"] for part in parts) and number * 2 % 1):
        return f"{_figure(number)}%" if unit == "%" else None
    is_adjective = bool(_DESCRIBES.match(text, old.end))

    def written(part: re.Match[str]) -> str:
        if part["unit"]:
            name = part[0].removesuffix(part["plural"] or "") if unit == old.unit else unit
            stays_singular = not part["plural"] and (old.number != 1 or is_adjective)
            name += "" if number == 1 or stays_singular else "s"
            # "Working Days" is a defined term, and the unit that replaces it is none.
            return _cased(part[0], name) if unit == old.unit or part[0].isupper() else name
        return _cased(part[0], _number(part, number))

    return _PART.sub(written, spelt)


def spell_period(period: Quantity, *, with_figure: bool) -> str:
    figure = f" ({_figure(period.number)})" * with_figure
    return f"{_words(period.number)}{figure} {period.unit}{'s' * (period.number != 1)}"


def _number(part: re.Match[str], number: Decimal) -> str:
    if part["ordinal"]:
        return spell_ordinal(int(number))
    if part["nth"]:
        return f"{int(number)}{spell_ordinal(int(number))[-2:]}"
    if part["words"]:
        return _words(number)
    scale = SCALES.get((part["scale"] or "").strip().lower())
    if scale and number >= scale:
        return _figure(number / scale) + part["scale"]
    return f"{number:,.2f}" if part[0].endswith(".00") else _figure(number)


def _words(number: Decimal) -> str:
    if number % 1:
        return f"{spell_number(int(number))} and one-half".removeprefix("zero and ")
    return spell_number(int(number))


def _figure(number: Decimal) -> str:
    return f"{number.normalize():,f}"


def _cased(model: str, words: str) -> str:
    if model.isupper() and model[0].isalpha():
        return words.upper()
    return words.title() if model[0].isupper() else words
