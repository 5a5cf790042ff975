"""Durations, amounts of money and percentages, however a contract spells them."""

from dataclasses import dataclass
from decimal import Decimal
from typing import Literal

import regex as re

from redliner.text.numbers import NUMBER_IN_WORDS, ORDINAL_IN_WORDS, ORDINALS, SCALES, read_number
from redliner.text.patterns import Pattern

Measure = Literal["duration", "amount", "percentage", "jurisdiction", "cap"]

# A month counts as 30 days, as contracts use "30 days" and "one month" for the same notice.
_DAYS = {
    "hour": Decimal(1) / 24,
    "day": Decimal(1),
    "business day": Decimal("1.4"),
    "week": Decimal(7),
    "month": Decimal(30),
    "year": Decimal(360),
}
_CURRENCIES = {
    **dict.fromkeys(("$", "us$", "usd", "dollar"), "USD"),
    **dict.fromkeys(("£", "gbp", "pound"), "GBP"),
    **dict.fromkeys(("€", "eur", "euro"), "EUR"),
    **dict.fromkeys(("a$", "au$", "aud"), "AUD"),
    **dict.fromkeys(("c$", "ca$", "cad"), "CAD"),
    **dict.fromkeys(("s$", "sgd"), "SGD"),
    **dict.fromkeys(("¥", "jpy"), "JPY"),
    **dict.fromkeys(("₹", "inr"), "INR"),
    "chf": "CHF",
}
_MULTIPLES = SCALES | {"k": 10**3, "m": 10**6, "mm": 10**6, "bn": 10**9}

FIGURE = r"\d{1,3}(?:,\d{3}){1,4}(?:\.\d{1,2})?|\d{1,12}(?:\.\d{1,4})?"
_NUMBER = rf"""(?:
    \[?(?P<words>{NUMBER_IN_WORDS})(?:\s?[(\[]\s?\d[\d.,]{{0,15}}\s?[)\]])?\]?  # five (5)
  | \[?(?P<figure>{FIGURE})\]?(?:\s?\({NUMBER_IN_WORDS}\))?               # 5 (five)
  | \((?P<bracketed>\d{{1,3}})\)                                          # (5)
)"""
_SIGN = r"(?:US|AU?|CA?|S)?\$|[£€¥₹]|(?:USD|GBP|EUR|AUD|CAD|SGD|JPY|INR|CHF)"
_MONEY = rf"(?:{FIGURE})(?:\s(?:thousand|million|billion)\b|(?:k|mm?|bn)\b)?"
# Each with a quick test, in lower case, for a unit that it needs.
_SPELLINGS: tuple[tuple[Measure, str, str], ...] = (
    (
        "duration",
        "hour|day|week|month|year",
        rf"""{_NUMBER}[-‑\s]{{0,2}}
        (?:(?:calendar|consecutive|full|clear|additional|successive)\s)?
        (?P<unit>(?:business|working)\sday|hour|day|week|month|year)s?\b""",
    ),
    (
        "duration",
        r"anniversary|(?:th|st|nd|rd)\)? (?:\w+ )?day",
        rf"""(?:(?P<ordinal>{ORDINAL_IN_WORDS})(?:\s\(\d\d?\w\w\))?
          | (?P<figure>\d{{1,3}})(?:st|nd|rd|th))\s
        (?P<unit>anniversary|(?:(?:business|working)\s)?day(?=\s(?:after|following|before|prior)))""",
    ),
    (
        "duration",
        r"\ban? (?:hour|week|month|year)",
        r"""(?<=\b(?:within|for|than|least|after|exceed|gives?|on|up\sto)\s)
        (?P<article>an?)\s(?P<unit>hour|week|month|year)\b""",
    ),
    ("duration", r"\bnet\b", rf"(?P<unit>net)[-\s](?![\d,]*(?:%|[.,]\d)){_NUMBER}(?:\sdays\b)?"),
    (
        "amount",
        r"\$|£|€|¥|₹|(?:usd|gbp|eur|aud|cad|sgd|jpy|inr|chf)\s?\d",
        rf"""(?:{NUMBER_IN_WORDS}\s(?:US\s|U\.S\.\s)?(?:dollars|pounds(?:\ssterling)?|euros?)\s(?P<open>\())?
        (?P<unit>{_SIGN})\s?\$?(?P<figure>{_MONEY})(?(open)\))""",
    ),
    (
        "amount",
        "dollar|pound|eur|usd|gbp|chf",
        rf"""(?:(?P<words>{NUMBER_IN_WORDS})|(?P<figure>{_MONEY}))\s(?:US\s|U\.S\.\s)?
        (?P<unit>dollar|pound|euro|USD|GBP|EUR|CHF)s?\b""",
    ),
    (
        "percentage",
        r"%|per\s?cent",
        rf"""(?:(?P<half>(?:one[-\s])?half\s(?:of\sone|a))|{_NUMBER})
        \s?(?P<unit>%|per\s?cent\b)(?:\.?\s\(\d[\d.]{{0,6}}\s?%\))?""",
    ),
)
_PATTERNS = [
    (measure, Pattern(unit), Pattern(rf"(?ix)(?<![\w.,$£€]){spelling}"))
    for measure, unit, spelling in _SPELLINGS
]
_PER = r"\W*(?:of the (?:\w+ ){1,3})?(?:per|a|each|every) (?:calendar )?"
_MONTHLY = re.compile(rf"{_PER}month|\W*monthly", re.IGNORECASE)
_WEEKLY = re.compile(rf"{_PER}week|\W*weekly", re.IGNORECASE)
_DAILY = re.compile(rf"{_PER}(?:day|diem)|\W*daily", re.IGNORECASE)
_YEARLY = re.compile(rf"{_PER}(?:year|annum)|\W*annual", re.IGNORECASE)


@dataclass(frozen=True, slots=True)
class Quantity:
    """`unit` is a unit of time in the singular, a currency's code, or "%"."""

    measure: Measure
    start: int
    end: int
    number: Decimal
    unit: str

    @property
    def key(self) -> tuple[str, Decimal]:
        """Equal for equal values however spelt, and ordered. The first part is any currency."""
        if self.measure != "duration":
            return (self.unit if self.measure == "amount" else "", self.number)
        if self.unit == "day" and self.number % 365 == 0:
            return ("", self.number / 365 * _DAYS["year"])
        return ("", round(self.number * _DAYS[self.unit], 6))

    def times_a_year(self, text: str) -> int:
        """12 for a monthly rate, 1 for a yearly one, and 0 if the words after it do not say."""
        rates = ((_YEARLY, 1), (_MONTHLY, 12), (_WEEKLY, 52), (_DAILY, 365))
        return next((times for words, times in rates if words.match(text, self.end)), 0)

    def counted_in(self, unit: str) -> Decimal:
        """This duration in another unit of time."""
        return round(self.key[1] / _DAYS[unit], 4)


def find_quantities(text: str) -> list[Quantity]:
    """Every quantity in `text`, in order: "twenty-four (24) months", "£5m", "1.5%", "net 30"."""
    folded = text.casefold()
    found = [
        Quantity(measure, match.start(), match.end(), _number(match), _unit(match, measure))
        for measure, unit, pattern in _PATTERNS
        if unit.search(folded)
        for match in pattern.finditer(text)
    ]
    distinct: list[Quantity] = []
    for quantity in sorted(found, key=lambda quantity: (quantity.start, -quantity.end)):
        if not distinct or quantity.start >= distinct[-1].end:
            distinct.append(quantity)
    return distinct


def _number(match: re.Match[str]) -> Decimal:
    parts = match.groupdict()
    if words := parts.get("words"):
        return read_number(words)
    if ordinal := parts.get("ordinal"):
        return Decimal(ORDINALS.get(ordinal.casefold(), 0))
    if parts.get("article"):
        return Decimal(1)
    if parts.get("half"):
        return Decimal("0.5")
    figure = (parts["figure"] or parts["bracketed"]).casefold()
    multiple = re.sub(r"[\d\s.,]", "", figure)
    return Decimal(re.sub(r"[^\d.]", "", figure)) * _MULTIPLES.get(multiple, 1)


def _unit(match: re.Match[str], measure: Measure) -> str:
    unit = " ".join(match["unit"].casefold().split())
    if measure == "amount":
        return _CURRENCIES[unit]
    if measure == "percentage":
        return "%"
    return {"working day": "business day", "anniversary": "year", "net": "day"}.get(unit, unit)
