"""The shorthand of a lawyer's notes, which no contract would use."""

import regex as re

from redliner.text.numbers import NUMBER_IN_WORDS

_UNITS = {
    "hour": "h|hrs?",
    "business day": "bds?|wds?",
    "day": "d",
    "week": "wks?",
    "month": "mos?|mths?",
    "year": "y|yrs?",
}
_PLACES = {
    "NY": "New York", "DE": "Delaware", "CA": "California", "TX": "Texas", "FL": "Florida",
    "WA": "Washington", "MA": "Massachusetts", "IL": "Illinois", "NJ": "New Jersey",
    "E&W": "England and Wales", "HK": "Hong Kong", "NSW": "New South Wales",
}  # fmt: skip
_NUMBER = rf"\d+|{NUMBER_IN_WORDS}"
_SHORTHAND = (
    *((rf"(?i)(?<=\d)[ -]?(?:{short})\b", f" {unit}s") for unit, short in _UNITS.items()),
    (r"(?i)(?<=%) ?(?:(?:/|per |a )(?:mo|mth)\b|/month|p\.?m\b)", " per month"),
    (r"(?i)(?<=%) ?(?:(?:/|per |a )yr\b|/year|p\.?a\b|apr\b)", " per year"),
    (
        rf"(?i)\b(?:between|from) ({_NUMBER}) (?:and|to) ({_NUMBER}) ((?:day|week|month|year)s)",
        r"at least \1 \3; at most \2 \3",
    ),
    *((rf"\b{short}\b", name) for short, name in _PLACES.items()),
)


def written_out(position: str) -> str:
    """Such as "Max 1% per month, 3 years, New York law" for "Max 1%/mo, 3 yrs, NY law"."""
    for pattern, words in _SHORTHAND:
        position = re.sub(pattern, words, position)
    return position
