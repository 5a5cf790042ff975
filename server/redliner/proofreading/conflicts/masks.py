"""Put a mark such as <duration> in place of each value, so one pattern fits every spelling."""

import datetime
from collections.abc import Iterator
from dataclasses import dataclass
from decimal import Decimal
from weakref import WeakValueDictionary

import regex as re

from redliner.text.jurisdictions import find_jurisdictions
from redliner.text.numbers import NUMBER_IN_WORDS, read_number
from redliner.text.patterns import Pattern
from redliner.text.quantities import find_quantities

_MONTHS = "January February March April May June July August September October November December"
_MONTH = rf"(?P<month>{_MONTHS.replace(' ', '|')})"
_DAY = r"(?P<day>\d\d?)(?:st|nd|rd|th)?"
_DATES = (
    re.compile(rf"\b{_DAY} (?:day )?(?:of )?{_MONTH},? (?P<year>\d{{4}})"),
    re.compile(rf"\b{_MONTH} {_DAY},? (?P<year>\d{{4}})"),
)
_COUNTED = r"(?:users|seats|units|copies|licen[cs]es|sites|devices)\b"
_COUNT = re.compile(
    rf"\b(?:(?P<words>{NUMBER_IN_WORDS})(?: \([\d,]+\))?|(?P<figure>\d[\d,]{{0,12}}))"
    rf"(?= (?:[a-z]+ )?{_COUNTED})",
    re.IGNORECASE,
)
_ON_INTEREST = Pattern(r"interest|\blate\b|overdue")
_NAMES_A_PLACE = Pattern(
    r"(?<!applicable )\blaws?\b(?<!by law)|courts? (?:of|in|for|located|sit)|courts\b|arbitration"
)


@dataclass(frozen=True, slots=True)
class MaskedValue:
    """`key` is equal for equal values however spelt: any name or unit, and any size.

    The size of a date is its count of days.
    """

    kind: str
    key: tuple[str, Decimal]
    words: str

    @property
    def size(self) -> Decimal:
        return self.key[1]


@dataclass(frozen=True, slots=True, weakref_slot=True)
class Masked:
    """`values` are by the offset of their marks in `text`, which is `cased` in lower case."""

    cased: str
    text: str
    values: dict[int, MaskedValue]


# The contract is compared again once redlined, when nearly every sentence is as it was.
# An entry lasts only as long as some contract's statement holds it.
_IN_USE: WeakValueDictionary[str, Masked] = WeakValueDictionary()


def mask(text: str) -> Masked:
    return _IN_USE.get(text) or _IN_USE.setdefault(text, _masked(text))


def _masked(text: str) -> Masked:
    cased = lower = ""
    values, done = {}, 0
    for start, end, kind, key in sorted(_spans(text), key=lambda span: span[:2]):
        if start >= done:
            lower += text[done:start].lower()
            values[len(lower)] = MaskedValue(kind, key, text[start:end])
            lower += f"<{kind}>"
            cased += f"{text[done:start]}<{kind}>"
            done = end
    return Masked(cased + text[done:], lower + text[done:].lower(), values)


def _spans(text: str) -> Iterator[tuple[int, int, str, tuple[str, Decimal]]]:
    lower = text.lower()
    for quantity in find_quantities(text):
        currency, size = quantity.key
        if quantity.measure == "percentage" and _ON_INTEREST.search(lower):
            size *= quantity.times_a_year(text) or 1
        yield quantity.start, quantity.end, quantity.measure, (currency, size)
    if _NAMES_A_PLACE.search(lower):
        for place in find_jurisdictions(text):
            yield place.start, place.end, "place", (place.name, Decimal(0))
    for date in (found for form in _DATES for found in form.finditer(text)):
        first = datetime.date(
            max(1, int(date["year"])), _MONTHS.split().index(date["month"]) + 1, 1
        )
        yield (
            date.start(),
            date.end(),
            "date",
            ("date", Decimal(first.toordinal() + int(date["day"]))),
        )
    for count in _COUNT.finditer(text) if re.search(_COUNTED, lower) else ():
        number = read_number(count["words"]) if count["words"] else count["figure"].replace(",", "")
        yield count.start(), count.end(), "count", ("count", Decimal(number))
