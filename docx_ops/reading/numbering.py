"""The numbers that Word shows before paragraphs."""

import re
from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import NamedTuple

from docx_ops.package.names import FLD_CHAR, FLD_SIMPLE, P_PR, VAL, Element, child, is_on, value, w
from docx_ops.reading.blocks import ends_section
from docx_ops.reading.field_numbers import FieldCounter, is_number, opening_number
from docx_ops.reading.numerals import numeral
from docx_ops.reading.stories import Passage
from docx_ops.reading.styles import Styles

NUM_PR, NUM_ID, _ILVL = w("numPr"), w("numId"), w("ilvl")
_LEVELS = 9
_PLACEHOLDER = re.compile(r"%([1-9])")
_SYMBOL_FONT = re.compile("[\uf000-\uf0ff]")


class Number(NamedTuple):
    label: str
    level: int


@dataclass(frozen=True, slots=True)
class _Level:
    start: int = 0
    number_format: str = "decimal"
    pattern: str = ""
    style: str | None = None
    is_legal: bool = False
    restarts_after: int = _LEVELS  # the number of higher levels that restart this one


@dataclass(frozen=True, slots=True)
class _List:
    """A `w:num`. Those with one `sequence` count on from each other, except where they restart."""

    sequence: str
    levels: dict[int, _Level]
    restarts: frozenset[int]


class Numbering:
    def __init__(self, root: Element | None, styles: Styles) -> None:
        self._styles = styles
        self._abstract = _by(root, "abstractNum", "abstractNumId")
        self._nums = _by(root, "num", "numId")
        self._lists: dict[str, _List | None] = {}

    def numbers(self, passages: Iterable[Passage]) -> dict[Passage, Number]:
        """Count through the passages. Each story counts by itself."""
        counters: dict[tuple[str, str, str], dict[int, int]] = defaultdict(dict)
        restarted: set[tuple[str, int]] = set()
        numbers = {}
        by_fields: dict[tuple[str, str], FieldCounter] = defaultdict(FieldCounter)
        for passage in passages:
            if number := self._field_number(passage, by_fields[passage.part, passage.story]):
                numbers[passage] = number
            if (place := self._place(passage.last)) is None:
                continue
            if ends_section(passage.last) and passage.read().is_blank:
                continue  # Word shows this as a bare section break, and does not count it.
            num_id, listing, level = place
            counts = counters[passage.part, passage.story, listing.sequence]
            if level in listing.restarts and (num_id, level) not in restarted:
                restarted.add((num_id, level))
                counts.pop(level, None)
            _advance(counts, listing.levels, level)
            numbers[passage] = Number(_label(counts, listing.levels, level), level)
        return numbers

    def is_numbered(self, paragraph: Element) -> bool:
        return self._place(paragraph) is not None

    def _field_number(self, passage: Passage, counter: FieldCounter) -> Number | None:
        """Count a passage's number fields, and give the number of one that it starts with."""
        if all(next(p.iter(FLD_CHAR, FLD_SIMPLE), None) is None for p in passage.elements):
            return None
        content, level = passage.read(), self._styles.outline_level(passage.last)
        counted = [counter.advance(field, level) for field in content.fields if is_number(field)]
        return Number(*counted[0]) if opening_number(content) else None

    def _place(self, paragraph: Element) -> tuple[str, _List, int] | None:
        num_id = self._styles.setting(paragraph, NUM_PR, NUM_ID)
        if num_id in (None, "0") or (listing := self._list(num_id)) is None:
            return None
        level = self._level(paragraph, listing)
        return (num_id, listing, level) if level in listing.levels else None

    def _level(self, paragraph: Element, listing: _List) -> int:
        if (own := value(paragraph, P_PR, NUM_PR, _ILVL)) is not None:
            return _integer(own)
        for style in self._styles.of(paragraph):
            if (set_by_style := value(style, P_PR, NUM_PR, _ILVL)) is not None:
                return _integer(set_by_style)
            for number, level in listing.levels.items():
                if level.style == style.get(w("styleId")):
                    return number
        return 0

    def _list(self, num_id: str) -> _List | None:
        if num_id not in self._lists:
            self._lists[num_id] = self._read_list(num_id)
        return self._lists[num_id]

    def _read_list(self, num_id: str) -> _List | None:
        abstract = self._definition(num_id)
        for style in self._styles.chain(value(abstract, w("numStyleLink")))[:1]:
            abstract = self._definition(value(style, P_PR, NUM_PR, NUM_ID))
        if abstract is None:
            return None
        levels = {_integer(e.get(_ILVL)): _read_level(e) for e in abstract.iterchildren(w("lvl"))}
        restarts = set()
        for override in self._nums[num_id].iterchildren(w("lvlOverride")):
            number = _integer(override.get(_ILVL))
            if (level := child(override, w("lvl"))) is not None:
                levels[number] = _read_level(level)
            if (start := value(override, w("startOverride"))) is not None and number in levels:
                levels[number] = replace(levels[number], start=_integer(start))
                restarts.add(number)
        levels = {number: level for number, level in levels.items() if 0 <= number < _LEVELS}
        return _List(abstract.get(w("abstractNumId"), ""), levels, frozenset(restarts))

    def _definition(self, num_id: str | None) -> Element | None:
        return self._abstract.get(value(self._nums.get(num_id), w("abstractNumId")))


def _by(root: Element | None, tag: str, key: str) -> dict[str | None, Element]:
    return {} if root is None else {e.get(w(key)): e for e in root.iterchildren(w(tag))}


def _integer(text: str | None) -> int:
    return int(text) if text and re.fullmatch(r"-?[0-9]{1,10}", text) else 0


def _read_level(level: Element) -> _Level:
    legal, restart = child(level, w("isLgl")), value(level, w("lvlRestart"))
    # A custom format comes as alternate content, with a standard one last.
    formats = [found.get(VAL, "decimal") for found in level.iter(w("numFmt"))]
    return _Level(
        start=_integer(value(level, w("start"))),
        number_format=formats[-1] if formats else "decimal",
        pattern=(value(level, w("lvlText")) or "")[:255],
        style=value(level, w("pStyle")),
        is_legal=legal is not None and is_on(legal.get(VAL)),
        restarts_after=_LEVELS if restart is None else _integer(restart),
    )


def _advance(counts: dict[int, int], levels: dict[int, _Level], level: int) -> None:
    for number, definition in levels.items():
        if number < level:
            counts.setdefault(number, definition.start)  # A skipped level is counted as seen.
        elif number > level and level < definition.restarts_after:
            counts.pop(number, None)
    counts[level] = counts[level] + 1 if level in counts else levels[level].start


def _label(counts: dict[int, int], levels: dict[int, _Level], level: int) -> str:
    own = levels[level]
    if own.number_format == "bullet":
        return _SYMBOL_FONT.sub("•", own.pattern)

    def spelled(placeholder: re.Match[str]) -> str:
        number = int(placeholder[1]) - 1
        if number > level or number not in levels:
            return ""
        number_format = levels[number].number_format
        if own.is_legal and number_format not in ("decimalZero", "none"):
            number_format = "decimal"
        return numeral(counts[number], number_format)

    return _PLACEHOLDER.sub(spelled, own.pattern).strip()
