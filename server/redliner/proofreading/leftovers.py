"""What the drafter meant to come back to: blanks, and notes to draft."""

from collections.abc import Iterator
from textwrap import shorten

import regex as re

from docx_ops import Paragraph
from redliner.contract import Contract
from redliner.proofreading.note import Slip, Span

_NOTE_OPENS = r"""(?: notes?\sto\s(?:the\s)?\w+ | (?:draft(?:ing|er.?s)?|guidance|internal)\snotes?
    | NTD | DN | NB | note(?=\s?[:–—-]) | comment(?=\s?:) | query | guidance(?=\s?:) )\b"""
_NOTE = re.compile(
    rf"""\[ \W{{0,3}} (?:\w+\s)? {_NOTE_OPENS} (?:[^\[\]]|\[[^\[\]]*+\])*+ \]?
      | \[ [^\[\]]{{0,60}}? \b(?:to\s(?:confirm|review|check|consider|advise|discuss)\W*(?=\])
            | subject\sto\s(?:\w+\s){{1,2}}review\W*(?=\]) | under\sreview) [^\[\]]{{0,200}}+ \]
      | \( (?:note\sto\sdraft|drafting\snote|NTD) \b [^()]*+ \)
      | \b (?:note\sto\sdraft|drafting\snote|NTD) \s?[:–—] .*""",
    re.VERBOSE | re.IGNORECASE,
)
# "[***]" is a redaction, and "[ ]" before a choice is a box to tick. Neither is a blank.
_BLANK = re.compile(
    r"""\[ \s* (?:[●•○■◆…?]+|_{2,}|\.{3,}|[xX]{2,}|\#) \s* \]
      | (?<=[\p{Ll},]\s|[$£€]) \[ (?:\s*|[xX]) \] (?=\s?[\p{Ll}%.,])
      | \[ \s? (?i: insert | enter | fill\sin | specify | add | describe | select | choose | tb[acd]
            | to\sbe\s(?:agreed|confirmed|determined|completed|inserted|provided) ) \b
        [^\[\]]{0,300} \]
      | \[ (?i: (?:[\w’']+\s){0,3} (?:name|date|address|amount|number|state|jurisdiction)
            (?:\sof\s[\w\s]{1,30})? ) \]
      | (?<=[\p{Ll}:$£€]\s?) ● (?!\s?\p{Lu}\w) | \bTB[CD]\b | (?<=[$£€])[xX]{2,}
      | Click\s(?:or\stap\s)?(?:here\s)?to\senter\s(?:text|a\sdate)
      | (?P<rule>_{3,})""",
    re.VERBOSE,
)
_SIGNED_HERE = re.compile(
    r"(?i)\b(?:by|name|title|its|dated?|witness|position|initials?|print\w*)\W{0,4}$"
    r"|sign(?:ed|at)|/s/|\bby ?:"
)
_WORD = re.compile(r"\b\p{Ll}{2,}")
_FEWEST_WORDS_ROUND_A_RULE = 4
_WIDEST_BOX = 3


def notes_to_draft(contract: Contract) -> Iterator[Slip]:
    for paragraph in contract.paragraphs:
        for found in _NOTE.finditer(paragraph.text):
            span = Span(paragraph, *found.span())
            words = shorten(span.text, 120, placeholder="…")
            statement = (
                f"A note to draft is still in the text: “{words}” A tracked deletion "
                "would show it, so if it is private, remove it from the original."
            )
            is_whole = span.text.count("[") == span.text.count("]")
            struck = Span(paragraph, span.start - (span.before(1) == " "), span.end)
            yield Slip("note_to_draft", statement, span, struck.replaced_by("") if is_whole else ())


def blanks(contract: Contract) -> Iterator[Slip]:
    """The first in each paragraph. A line to sign on is none."""
    for paragraph in contract.paragraphs:
        if spans := list(_blanks_in(paragraph)):
            words = _cut(spans[0].text)
            statement = (
                f"{len(spans)} blanks have not been filled in, from “{words}”."
                if spans[1:]
                else f"A blank has not been filled in: “{words}”."
            )
            yield Slip("blank", statement, spans[0])


def _cut(blank: str) -> str:
    """At a word's end, if it has words."""
    return shorten(blank, 60, placeholder="…") if " " in blank[:60] else blank[:60]


def _blanks_in(paragraph: Paragraph) -> Iterator[Span]:
    for found in _BLANK.finditer(paragraph.text):
        span = Span(paragraph, *found.span())
        if not found["rule"] or _is_in_prose(span):
            yield span


def _is_in_prose(span: Span) -> bool:
    before, after = span.before(60), span.after(60)
    follows_words = re.search(r"(?:[\p{Ll},$£€]|\b(?:be|is|are|at|of|on):)\s?$", before)
    words = _WORD.findall(f"{before} {after}")
    is_signed = _SIGNED_HERE.search(before) and not re.search(r"\b(?:dated|by) $", before)
    is_a_box = len(span.text) <= _WIDEST_BOX and re.match(r" ?\p{Lu}\p{Ll}+ \w", after)
    is_prose = follows_words and len(words) >= _FEWEST_WORDS_ROUND_A_RULE
    return bool(is_prose) and not (is_signed or is_a_box)
