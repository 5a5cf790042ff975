"""The words in a sentence that could be a topic's value. The reader says which of them are."""

from dataclasses import dataclass, replace
from decimal import Decimal

import regex as re

from redliner.text.jurisdictions import find_jurisdictions
from redliner.text.quantities import Measure, Quantity, find_quantities

FOR_EVER = re.compile(
    r"""\b(?:in\sperpetuity|indefinite(?:ly)?|perpetual(?:ly)?|permanently|for\s?ever
      | for\sall\stime | at\sall\stimes\s(?:there)?after | never\s(?:expires?|ends?|lapses?)
      | (?:without|with\sno|ha(?:s|ve)\sno)\s(?:any\s)?
            (?:limit(?:ation)?\s(?:in|of|as\sto)\s(?:point\sof\s)?time|time\slimit|end(?:\sdate)?|expiry)
      | for\san\s(?:indefinite|unlimited)\s(?:period(?:\sof\stime)?|time|duration))\b""",
    re.VERBOSE | re.IGNORECASE,
)
_AT_ONCE = re.compile(
    r"""\b(?:immediately|forthwith|at\sonce|(?:up)?on\s(?:receipt|presentation|demand)
      | without\s(?:any\s)?(?:prior\s|advance\s)?(?:notice|warning)|unannounced)\b""",
    re.VERBOSE | re.IGNORECASE,
)


@dataclass(frozen=True, slots=True)
class Value:
    """A span of a text, with its `quantity` or its `place`. A period without end has neither."""

    start: int
    end: int
    quantity: Quantity | None = None
    place: str = ""

    @property
    def is_endless(self) -> bool:
        return not self.quantity and not self.place

    @property
    def is_a_figure(self) -> bool:
        return bool(self.quantity and self.quantity.number)

    def moved(self, by: int) -> "Value":
        start, end = self.start + by, self.end + by
        quantity = self.quantity and replace(self.quantity, start=start, end=end)
        return Value(start, end, quantity, self.place)


def possible_values(text: str, measure: Measure | None) -> list[Value]:
    """In order. A cap may be a sum, so many months' fees, or a percentage of them."""
    if measure is None:
        return []
    if measure == "jurisdiction":
        return [Value(p.start, p.end, place=p.name) for p in find_jurisdictions(text)]
    values = [
        Value(q.start, q.end, q) for q in find_quantities(text) if measure in (q.measure, "cap")
    ]
    if measure == "duration":
        values += [Value(*found.span()) for found in FOR_EVER.finditer(text)]
        values += [
            Value(*found.span(), Quantity("duration", *found.span(), Decimal(0), "day"))
            for found in _AT_ONCE.finditer(text)
        ]
    return sorted(values, key=lambda value: value.start)
