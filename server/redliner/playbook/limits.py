"""Holding a value that a contract sets against a playbook's limit."""

from dataclasses import replace
from decimal import Decimal

import regex as re

from redliner.playbook.schema import Limit
from redliner.text.jurisdictions import find_jurisdictions
from redliner.text.numbers import NUMBER_IN_WORDS, read_number
from redliner.text.quantities import Quantity, find_quantities
from redliner.topics.values import Value

# Availability is "99.9% a month" too, but it does not add up over a year as interest does.
_NO_RATE = 80
_FLOATING = re.compile(
    r"(?i)\b(?:cpi|rpi|index|base rate|prime|greater|higher of"
    r"|(?:above|over|plus)(?! (?:all|any|the (?:prior|previous))\b))\b"
)
_MULTIPLE = re.compile(
    rf"""\b(?:(?P<twice>twice|double) | (?P<half>half)
      | (?:(?P<words>{NUMBER_IN_WORDS})(?:\s\([\d.]+x?\))?|(?P<figure>\d[\d.]{{0,3}}))
        \s?(?:times|x|×)
      | (?P<percent>\d{{1,3}})\s?%\)?\sof)(?!\w)""",
    re.VERBOSE | re.IGNORECASE,
)


class IncomparableError(Exception):
    """The value and the limit are not in the same terms."""


def bound_broken(limit: Limit, value: Value, text: str) -> Quantity | None:
    """The bound that a value in `text` lies beyond, in the value's own terms; None if within."""
    least = _bound(limit.min, value, text) if limit.min else None
    most = _bound(limit.max, value, text) if limit.max else None
    if value.quantity is None:
        return most
    key = value.quantity.key
    if least and (key < least.key or (limit.exclusive and key == least.key)):
        return least
    return most if most and (key > most.key or (limit.exclusive and key == most.key)) else None


def places_in(listed: tuple[str, ...]) -> list[str]:
    """The usual names of the places that a limit lists."""
    return [place.name for words in listed for place in find_jurisdictions(words)]


def multiple_in(text: str) -> Decimal:
    """2 for "twice the fees", 1.5 for "150% of the fees", and otherwise 1."""
    found = _MULTIPLE.search(text)
    if not found:
        return Decimal(1)
    if found["twice"] or found["half"]:
        return Decimal(2) if found["twice"] else Decimal("0.5")
    if found["percent"]:
        return Decimal(found["percent"]) / 100
    return read_number(found["words"]) if found["words"] else Decimal(found["figure"].rstrip("."))


def described(limit: Limit) -> str:
    """Such as "at least 2 years and at most 3 years", or "Delaware or New York"."""
    if limit.min and limit.min == limit.max:
        return f"exactly {limit.min}"
    parts = (
        limit.min and f"{'more than' if limit.exclusive else 'at least'} {limit.min}",
        limit.max and f"{'less than' if limit.exclusive else 'at most'} {limit.max}",
        limit.target and f"{limit.target} or better",
        " or ".join(limit.one_of),
        limit.none_of and f"not {' or '.join(limit.none_of)}",
        limit.mutual and "the same for both parties",
    )
    return " and ".join(part for part in parts if isinstance(part, str) and part)


def _bound(words: str, value: Value, text: str) -> Quantity:
    given, bound = value.quantity, next(iter(find_quantities(words)), None)
    if bound is None or bound.measure != (given.measure if given else "duration"):
        raise IncomparableError
    if given is None:
        return bound
    if given.key[0] != bound.key[0]:
        raise IncomparableError
    if "fees" in words:
        return replace(bound, number=bound.number / (multiple_in(text) or 1))
    if given.measure != "percentage" or bound.number >= _NO_RATE:
        return bound
    ours, theirs = bound.times_a_year(words), given.times_a_year(text)
    is_unclear = ours != theirs and max(ours, theirs) > 1 and 0 in (ours, theirs)
    if is_unclear or _FLOATING.search(text):
        raise IncomparableError
    return replace(bound, number=bound.number * (ours or 1) / (theirs or 1))
