"""Differences that follow from clauses moving up or down, or from Word updating its fields."""

import re
from collections.abc import Iterable

from docx_ops import Paragraph
from redliner.contract.numbering import typed_number

_NUMBER = r"(?:\d{1,3}(?:\.\d{1,3}){0,5}|[IVXL]{1,7}|[A-Z]|\(\w{1,4}\))(?:\(\w{1,4}\)){0,4}"
_REFERENCE = re.compile(
    rf"""
    (?: \b (?i: section | clause | article | paragraph | schedule | annex | exhibit ) s? | §§? ) \s?
    {_NUMBER} (?: (?: ,\s | ,?\s(?:and|or|to|through)\s | [-–] ) {_NUMBER} \b ){{0,10}} (?!\w)
    """,
    re.VERBOSE,
)
_CITED = re.compile(
    rf"(?i:(?:section|clause|article|paragraph|schedule)\s)?(?:{_NUMBER}|[a-z])?\.?"
)
_PART = re.compile(r"\w+(?:\.\d+)*")
_CONTENTS_LINE = re.compile(r"\t\s?[\divx]{1,5}\s?\Z")
_ALWAYS_CHANGING = frozenset(
    ("PAGE", "NUMPAGES", "SECTIONPAGES", "PAGEREF", "DATE", "TIME", "SAVEDATE", "PRINTDATE")
) | {"FILENAME"}
_FIGURE = re.compile(r"[\d.]+\d(?:\s*$|[ \xa0]+(?:[a-z%]|[MB]illion|[A-Z]{3}\b ?$))")


def own_number(text: str) -> str:
    """The number typed before a clause, but not the figure that starts "1.5 million"."""
    number = typed_number(text)
    return "" if number and _FIGURE.match(text.lstrip()) else number


def is_contents_line(text: str, paragraph: Paragraph | None) -> bool:
    return bool(paragraph and _CONTENTS_LINE.search(text[-9:]) and paragraph.fields)


class Renumbering:
    def __init__(self, numbers: Iterable[tuple[str, str]]) -> None:
        """`numbers` has each paragraph's number in the sent draft and in the returned one."""
        parts = ((_last_part(old), _last_part(new)) for old, new in numbers if old != new)
        self._moves = set(parts)

    def explains(
        self, sent: Paragraph, start: int, end: int, new: str, now: Paragraph | None
    ) -> bool:
        """Whether it accounts for `sent.text[start:end]` now reading `new`."""
        text = sent.text
        start += len(text[start:end]) - len(text[start:end].lstrip())
        end = start + len(text[start:end].rstrip())
        return self._is_reference(text, start, end, new) or _is_update(sent, start, end, new, now)

    def _is_reference(self, text: str, start: int, end: int, new: str) -> bool:
        """A typed reference that follows its clause to its new number."""
        old_parts, new_parts = _PART.findall(text[start:end]), _PART.findall(new)
        if not old_parts or len(old_parts) != len(new_parts):
            return False
        nearby = _REFERENCE.finditer(text, max(start - 150, 0), end + 30)
        return self._moves.issuperset(zip(old_parts, new_parts, strict=True)) and any(
            found.start() < start and end <= found.end() for found in nearby
        )


def _is_update(sent: Paragraph, start: int, end: int, new: str, now: Paragraph | None) -> bool:
    """A page number or date, or a cross-reference that still has the same target."""
    for first, last, code in sent.fields:
        if first <= start and end <= last and code:
            kind, *target = code.split()[:2]
            codes = [other.split()[:2] for _, _, other in (now.fields if now else ())]
            result = sent.text[first:start] + new.strip() + sent.text[end:last]
            is_number = kind.upper() in ("REF", "SEQ", "NOTEREF") and _CITED.fullmatch(result)
            if now is None or [kind, *target] in codes:
                return kind.upper() in _ALWAYS_CHANGING or bool(is_number and result)
    return False


def _last_part(number: str) -> str:
    return ["", *_PART.findall(number)][-1]
