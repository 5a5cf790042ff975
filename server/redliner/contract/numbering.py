"""Clause numbers as people type them, and the full numbers that clauses are cited by."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

import regex as re

from docx_ops import Paragraph
from redliner.text.sentences import clause_starts
from redliner.text.typed_numbers import typed_number

_KIND_WORD = re.compile(r"(?i)^(?:section|article|clause|paragraph|§)\s*")
_COUNTER = re.compile(r"\d+|[a-z]+")
_LAST_COUNTER = re.compile(r"(\d+|[a-zA-Z]+)(?=\W*$)")
_ROMAN = [
    tens + units
    for tens in ("", "x", "xx", "xxx", "xl", "l")
    for units in ("", "i", "ii", "iii", "iv", "v", "vi", "vii", "viii", "ix")
]


def next_number(label: str) -> str:
    """The label after this one: "4.09" gives "4.10", "(b)" gives "(c)", "IV." gives "V."."""

    def following(found: re.Match[str]) -> str:
        counter = found[0]
        if counter.isdigit():
            return str(int(counter) + 1).zfill(len(counter))
        lower = counter.lower()
        if lower in _ROMAN[:-1] and lower != "l":
            after = _ROMAN[_ROMAN.index(lower) + 1]
        else:
            after = (
                chr(ord(lower[0]) + 1) * len(lower) if lower[0] < "z" else "a" + "a" * len(lower)
            )
        return after.upper() if counter.isupper() else after

    return _LAST_COUNTER.sub(following, label, count=1)


@dataclass(frozen=True, slots=True)
class ClauseNumber:
    """A paragraph's place in the numbering. `path` is ("4", "2", "a") where `cited` is 4.2(a)."""

    path: tuple[str, ...]
    cited: str


def path_of(cited: str) -> tuple[str, ...]:
    """The counters of a number however it is written: "IV", "4.0" and "04" all give ("4",)."""
    first, *rest = _COUNTER.findall(cited.lower()) or [""]
    if first and first in _ROMAN and not cited.startswith("("):
        first = str(_ROMAN.index(first))
    path = tuple(part.lstrip("0") or "0" for part in (first, *rest))
    return path[:1] if path[1:] == ("0",) else path


def number_clauses(
    paragraphs: Iterable[Paragraph],
) -> Iterator[tuple[Paragraph, int, ClauseNumber]]:
    """Each full number, automatic or typed, with its paragraph and its offset there."""
    open_levels: list[tuple[str, str]] = []
    for paragraph, start, written in _labels(paragraphs):
        label = _KIND_WORD.sub("", written).strip(" .:")
        if not re.fullmatch(r"\(?[0-9a-zA-Z.]{1,20}\)?", label):
            continue
        style = _style(label, paragraph, open_levels)
        styles = [open_style for open_style, _ in open_levels]
        depth = styles.index(style) if style in styles else 0 if style == "clause" else len(styles)
        open_levels[depth:] = [(style, _piece(label, style, depth))]
        cited = "".join(piece for _, piece in open_levels)
        yield paragraph, start, ClauseNumber(path_of(cited), cited)


def _labels(paragraphs: Iterable[Paragraph]) -> Iterator[tuple[Paragraph, int, str]]:
    for paragraph in paragraphs:
        text = paragraph.text
        yield paragraph, 0, paragraph.label or typed_number(text)
        for start in clause_starts(text)[1:]:
            yield paragraph, start, typed_number(text[start:].partition("\n")[0])


def _style(label: str, paragraph: Paragraph, open_levels: list[tuple[str, str]]) -> str:
    """Names the kind of list that a label belongs to; "clause" for one that stands alone."""
    counter = label.strip("()")
    bare = counter == label
    if bare and re.fullmatch(r"\d+(\.\d+)+", counter):
        return "clause"
    if bare and not paragraph.level and (counter.isdigit() or _is_article(counter, open_levels)):
        return "clause"
    if paragraph.label and paragraph.level:
        return f"level {paragraph.level}"
    if counter.isdigit():
        return "(1)"
    letters = "(A)" if counter.isupper() else "(a)"
    before = dict(open_levels).get(letters, "").strip("()")
    continues_letters = len(before) == 1 and chr(ord(before) + 1) == counter
    is_roman = counter.lower() in _ROMAN and not continues_letters
    return f"{letters} roman" if is_roman else letters


def _is_article(counter: str, open_levels: list[tuple[str, str]]) -> bool:
    after_h = bool(open_levels) and open_levels[-1][1] == "(H)"
    return counter.isupper() and counter.lower() in _ROMAN and not after_h


def _piece(label: str, style: str, depth: int) -> str:
    if style == "clause":
        return label
    return f".{label}" if depth and label.isdigit() else f"({label.strip('()')})"
