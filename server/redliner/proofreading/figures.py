"""A number that is given in words and in figures, and differs: "thirty (45) days"."""

from collections.abc import Iterator
from decimal import Decimal

import regex as re

from redliner.contract import Contract
from redliner.proofreading.note import Slip, Span
from redliner.text.numbers import NUMBER_IN_WORDS, ORDINAL_IN_WORDS, ORDINALS, SCALES, read_number
from redliner.text.quantities import FIGURE

_UNIT = r"""(?: (?:\sand\s(?:no|00|xx)/100(?:ths)?)?
    \s (?:U\.?S\.?\s|United\sStates\s|business\s|working\s|calendar\s)?
    (?:dollars?|pounds?(?:\ssterling)?|euros?|per\s?cent\.?|(?:hour|day|week|month|year)s?) )"""
_FIGURE = rf"""(?:[A-Z]{{0,3}}\s?[$£€]|USD|GBP|EUR)? \s? (?P<figure>{FIGURE})
    (?:\s(?P<scale>thousand|million|billion))? \s?%?"""
_BOTH = re.compile(
    rf"""\m (?P<words>{NUMBER_IN_WORDS}) {_UNIT}? \s? \( \s? {_FIGURE} {_UNIT}? \s? \)
      | (?<![\w.,/]) {_FIGURE} {_UNIT}? \s? \( (?P<words>{NUMBER_IN_WORDS}) {_UNIT}? \)
      | \m (?P<ordinal>{ORDINAL_IN_WORDS}) \s \( (?P<figure>\d\d?)(?:st|nd|rd|th) \)""",
    re.VERBOSE | re.IGNORECASE,
)
# "Two point five", "one-half of one percent", "a hundred and ten": only the end was read.
_MORE_OF_THE_NUMBER = re.compile(
    rf"(?i)\b(?:{NUMBER_IN_WORDS}|{'|'.join(SCALES)}|point|half|quarters?|\w+ths?|thirds?|\d)"
    r"(?:,| and| of)?[-‑\s]{1,2}$"
)
_BRACKETED_NUMBER = re.compile(r"\([^()]{0,12}\d|\d[^()]{0,24}\(")


def figures_that_disagree(contract: Contract) -> Iterator[Slip]:
    """These have no fix, since only the parties know which was meant."""
    for paragraph in contract.paragraphs:
        if "(" not in paragraph.text or not _BRACKETED_NUMBER.search(paragraph.text):
            continue
        for found in _BOTH.finditer(paragraph.text):
            span = Span(paragraph, found.start() + found[0].startswith(" "), found.end())
            words, ordinal = found["words"], found["ordinal"]
            in_words = ORDINALS[ordinal.casefold()] if ordinal else read_number(words)
            scale = SCALES.get((found["scale"] or "").lower(), 1)
            in_figures = Decimal(found["figure"].replace(",", "")) * scale
            if in_words != in_figures and not _MORE_OF_THE_NUMBER.search(span.before(24)):
                statement = (
                    f"In “{span.text}”, the words say {in_words:,} and the figures {in_figures:,}."
                )
                yield Slip("words_and_figures", statement, span)
