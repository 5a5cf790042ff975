"""A counter's value in each of Word's number formats."""

from collections.abc import Callable
from string import ascii_lowercase

_ROMAN_VALUES = (1000, 900, 500, 400, 100, 90, 50, 40, 10, 9, 5, 4, 1)
_ROMAN_SIGNS = ("m", "cm", "d", "cd", "c", "xc", "l", "xl", "x", "ix", "v", "iv", "i")
_UNITS = (
    *("zero", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine", "ten"),
    *("eleven", "twelve", "thirteen", "fourteen", "fifteen", "sixteen", "seventeen"),
    *("eighteen", "nineteen"),
)
_TENS = ("twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety")
_IRREGULAR_ORDINALS = {
    "one": "first",
    "two": "second",
    "three": "third",
    "five": "fifth",
    "eight": "eighth",
    "nine": "ninth",
    "twelve": "twelfth",
    "y": "ieth",
}
_CHINESE = "〇一二三四五六七八九"
_LARGEST_SPELLED = 9999


def numeral(number: int, number_format: str) -> str:
    """
    >>> numeral(4, "lowerRoman"), numeral(28, "upperLetter"), numeral(12, "chineseCounting")
    ('iv', 'BB', '十二')
    """
    if number_format == "none":
        return ""
    if number_format == "decimalZero":
        return f"{number:02}"
    spell = _FORMATS.get(number_format, str)
    return spell(number) if 0 < number <= _LARGEST_SPELLED else str(number)


def _roman(number: int) -> str:
    signs = ""
    for worth, sign in zip(_ROMAN_VALUES, _ROMAN_SIGNS, strict=True):
        times, number = divmod(number, worth)
        signs += sign * times
    return signs


def _letters(alphabet: str) -> Callable[[int], str]:
    """After z comes aa, then bb."""
    return lambda n: alphabet[(n - 1) % len(alphabet)] * ((n - 1) // len(alphabet) + 1)


def _signs(signs: str) -> Callable[[int], str]:
    return lambda n: signs[n - 1] if n <= len(signs) else str(n)


def _digits(digits: str) -> Callable[[int], str]:
    return lambda n: "".join(digits[int(digit)] for digit in str(n))


def _ordinal(number: int) -> str:
    ending = {1: "st", 2: "nd", 3: "rd"}.get(number % 10, "th")
    return f"{number}{'th' if 10 < number % 100 < 14 else ending}"


def _words(number: int) -> str:
    if number < 20:
        return _UNITS[number]
    if number < 100:
        return _TENS[number // 10 - 2] + (f"-{_UNITS[number % 10]}" if number % 10 else "")
    size, name = (100, "hundred") if number < 1000 else (1000, "thousand")
    rest = f" {_words(number % size)}" if number % size else ""
    return f"{_words(number // size)} {name}{rest}"


def _ordinal_words(number: int) -> str:
    words = _words(number)
    for ending, ordinal in _IRREGULAR_ORDINALS.items():
        if words.endswith(ending):
            return words.removesuffix(ending) + ordinal
    return f"{words}th"


def _chinese(number: int) -> str:
    spelled = ""
    for digit, unit in zip(f"{number:04}", ("千", "百", "十", ""), strict=True):
        spelled += _CHINESE[int(digit)] + unit if digit != "0" else "零"
    spelled = spelled.strip("零").replace("零零", "零")
    return spelled[1:] if 10 <= number < 20 else spelled


def _hebrew(number: int) -> str:
    if number >= 500:
        return str(number)
    places = (" קרשת", " יכלמנסעפצ", " אבגדהוזחט")
    spelled = "".join(p[int(d)] for p, d in zip(places, f"{number:03}", strict=True))
    return spelled.replace(" ", "").replace("יה", "טו").replace("יו", "טז")


_RUSSIAN = "абвгдежзиклмнопрстуфхцчшщыэюя"
_FORMATS: dict[str, Callable[[int], str]] = {
    "lowerLetter": _letters(ascii_lowercase),
    "upperLetter": _letters(ascii_lowercase.upper()),
    "lowerRoman": _roman,
    "upperRoman": lambda n: _roman(n).upper(),
    "ordinal": _ordinal,
    "cardinalText": lambda n: _words(n).capitalize(),
    "ordinalText": lambda n: _ordinal_words(n).capitalize(),
    "numberInDash": lambda n: f"- {n} -",
    "russianLower": _letters(_RUSSIAN),
    "russianUpper": _letters(_RUSSIAN.upper()),
    "hebrew1": _hebrew,
    "hebrew2": _letters("אבגדהוזחטיכלמנסעפצקרשת"),
    "arabicAlpha": _letters("أبتثجحخدذرزسشصضطظعغفقكلمنهوي"),
    "arabicAbjad": _letters("أبجدهوزحطيكلمنسعفصقرشتثخذضظغ"),
    "chineseCounting": _chinese,
    "chineseCountingThousand": _chinese,
    "japaneseCounting": _chinese,
    "taiwaneseCounting": _chinese,
    "taiwaneseCountingThousand": _chinese,
    "ideographDigital": _digits(_CHINESE),
    "decimalFullWidth": _digits("０１２３４５６７８９"),
    "ideographTraditional": _signs("甲乙丙丁戊己庚辛壬癸"),
    "decimalEnclosedCircle": _signs("①②③④⑤⑥⑦⑧⑨⑩⑪⑫⑬⑭⑮⑯⑰⑱⑲⑳"),
    "decimalEnclosedCircleChinese": _signs("①②③④⑤⑥⑦⑧⑨⑩"),
}
