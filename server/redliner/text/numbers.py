"""Numbers written in English words, read and spelt."""

from decimal import Decimal

import regex as re

_SMALL = (  # noqa: SIM905
    "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen "
    "fifteen sixteen seventeen eighteen nineteen"
).split()
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_VALUES = {word: n for n, word in enumerate(_SMALL)} | {
    word: 10 * n for n, word in enumerate(_TENS, 2)
}
SCALES = {"billion": 10**9, "million": 10**6, "thousand": 10**3, "hundred": 100}
NUMBER_WORDS = (*_VALUES, *SCALES)
_IRREGULAR = {"one": "first", "two": "second", "three": "third", "five": "fifth", "eight": "eighth"}
_IRREGULAR |= {"nine": "ninth", "twelve": "twelfth"}
_BELOW_100 = rf"(?:(?:{'|'.join(_TENS)})(?:[-‑\s](?:{'|'.join(_SMALL[1:10])}))?|{'|'.join(_SMALL)})"
_HALF = r"(?:one|a)[-\s]half"
NUMBER_IN_WORDS = (
    rf"{_BELOW_100}\b(?:[-\s](?:{'|'.join(SCALES)})\b(?:(?:\sand)?[-\s]{_BELOW_100}\b)?){{0,7}}"
    rf"(?:\sand\s{_HALF})?"
)


def read_number(words: str) -> Decimal:
    """The value of words that match NUMBER_IN_WORDS, such as "one hundred and eighty"."""
    whole, halves = re.subn(_HALF, "", words.casefold())
    total = group = 0
    for word in re.findall(r"\w+", whole):
        if word == "hundred":
            group *= 100
        elif word in SCALES:
            total, group = total + group * SCALES[word], 0
        else:
            group += _VALUES.get(word, 0)
    return total + group + Decimal(halves) / 2


def spell_number(number: int) -> str:
    if number < 20:
        return _SMALL[number]
    if number < 100:
        tens, units = divmod(number, 10)
        return _TENS[tens - 2] + (f"-{_SMALL[units]}" if units else "")
    name, scale = next((name, scale) for name, scale in SCALES.items() if number >= scale)
    many, rest = divmod(number, scale)
    return f"{spell_number(many)} {name}" + (f" {spell_number(rest)}" if rest else "")


def spell_ordinal(number: int) -> str:
    """Such as "forty-fifth"."""
    words = spell_number(number)
    last = words.replace("-", " ").split()[-1]
    regular = f"{last[:-1]}ieth" if last.endswith("y") else f"{last}th"
    return words.removesuffix(last) + _IRREGULAR.get(last, regular)


ORDINALS = {spell_ordinal(number): number for number in range(1, 100)}
_ONE_WORD = "|".join(ordinal for ordinal in ORDINALS if "-" not in ordinal)
ORDINAL_IN_WORDS = rf"(?:(?:{'|'.join(_TENS)})-)?(?:{_ONE_WORD})"
