"""Taking page numbers, running headers and footers, and footnotes out of the flow of the text."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from itertools import count, pairwise

import regex as re

from redliner.intake.pdf.lines import is_mark
from redliner.intake.pdf.shapes import Line, Page, commonest

_PAGE_NUMBER = re.compile(
    r"(?i:page\s)?[-–—\[]?\s?(?:[A-Z]\s?-\s?)?(?:(?P<number>\d{1,3})|[ivx]{1,5})\s?[-–—\]]?"
    r"(?:\s?(?:of|/)\s?\d{1,3})?(?:\s?\|\s?P\s?a\s?g\s?e)?"
)
_COUNTER = re.compile(r"\bpage\s\d+(?:\sof\s\d+)?|^\d{1,3}\s|\s\d{1,3}$", re.IGNORECASE)
_HEADING = re.compile(r"(?:article|section|schedule|exhibit|annex|appendix|part)\s\w+$", re.I)
_NOTE = re.compile(r"[\d⁰¹²³⁴⁵⁶⁷⁸⁹]{1,2}\s?[\p{Lu}“\"\[]")
_MOST_LINES = 8  # in a header or a footer
_MARGIN = 60
_OUTSIDE = 50
_APART = 1.55  # in font sizes, from the next baseline


@dataclass(slots=True)
class Furniture:
    """Each distinct header and footer once, without its page number, and the footnotes' lines."""

    headers: dict[str, None] = field(default_factory=dict)
    footers: dict[str, None] = field(default_factory=dict)
    notes: list[Line] = field(default_factory=list)


def take_furniture(pages: Sequence[Page], lines: Sequence[list[Line]]) -> Furniture:
    """Removes it from `lines`, each page's, and numbers their sheets."""
    furniture = Furniture(
        dict.fromkeys(text for p in pages for a in p.asides if (text := _wording(a)))
    )
    size = commonest((line.size for page in lines for line in page for _ in line.words), 0)
    numbers = _page_numbers(lines)
    sheets = list(_sheets(lines, numbers))
    gone = set(numbers)
    for texts, step in ((furniture.headers, 1), (furniture.footers, -1)):
        running = _running([sheet[::step] for sheet in sheets], len(pages), size)
        for line in sorted(running, key=lambda line: (line.sheet, line.baseline, line.left)):
            gone.add(line)
            texts.update(dict.fromkeys(filter(None, [_wording(line.text)])))
    for sheet in sheets:
        furniture.notes += _notes([line for line in sheet if line not in gone], size)
    gone.update(furniture.notes)
    for page in lines:
        page[:] = [line for line in page if line not in gone]
    return furniture


def _page_numbers(lines: Sequence[list[Line]]) -> set[Line]:
    """Those at a page's edge, and those that count up in mid-page, where a web page was printed."""
    found: set[Line] = set()
    centred: list[tuple[int, Line]] = []
    for page in filter(None, lines):
        top, bottom = min(line.baseline for line in page), max(line.baseline for line in page)
        for line in page:
            if not (number := _PAGE_NUMBER.fullmatch(line.text)):
                continue
            nearest = min(
                (abs(o.baseline - line.baseline) for o in page if o is not line), default=99
            )
            in_margin = _from_edge(line) < _MARGIN
            is_alone = nearest > 0.9 * line.size
            is_last = bottom - line.baseline < 2 or (line.baseline - top < 2 and in_margin)
            if is_last and (is_alone or (in_margin and "age" in line.text)):
                found.add(line)
            if is_alone and line.left > 0.3 * line.page.width and number["number"]:
                centred.append((int(number["number"]), line))
    for (one, first), (other, second) in pairwise(centred):
        is_far = first.page is not second.page or second.baseline - first.baseline > 200
        if other == one + 1 and is_far:
            found |= {first, second}
    return found


def _sheets(lines: Sequence[list[Line]], numbers: set[Line]) -> Iterator[list[Line]]:
    """The lines between one page break or page number and the next, from the top down."""
    counter = count()
    for page in lines:
        cuts = [line.baseline + 2 for line in page if line in numbers]
        sheets: dict[int, list[Line]] = defaultdict(list)
        for line in sorted(page, key=lambda line: line.baseline):
            if line not in numbers:
                sheets[sum(cut < line.baseline for cut in cuts)].append(line)
        for sheet, number in zip(sheets.values(), counter, strict=False):
            for line in sheet:
                line.sheet = number
            yield sheet


def _running(sheets: Sequence[list[Line]], pages: int, size: float) -> Iterator[Line]:
    """The lines that sheets start with and that repeat, or stand alone or small in the margin."""
    edges = [sheet[:_MOST_LINES] for sheet in sheets]
    seen = Counter(key for edge in edges for key in set(map(_key, edge)))
    placed = Counter(place for edge in edges for place in set(map(_place, edge)))
    for sheet, edge in zip(sheets, edges, strict=True):
        last = 0
        for n, line in enumerate(edge, 1):
            inner = sheet[n] if n < len(sheet) else None
            apart = abs(inner.baseline - line.baseline) if inner else line.page.height
            in_margin = _from_edge(line) < _MARGIN
            is_fixed = placed[_place(line)] >= max(3, 0.6 * pages)
            repeats = seen[_key(line)] >= (2 if in_margin else max(2, 0.4 * pages))
            is_text = is_mark(line.text) or (_HEADING.match(line.text) and not in_margin)
            is_small = in_margin and (line.size < 0.9 * size or _PAGE_NUMBER.fullmatch(line.text))
            is_outside = _from_edge(line) < _OUTSIDE and inner and _from_edge(inner) > _MARGIN + 10
            if not (is_fixed or is_small or is_outside or (repeats and not is_text)):
                break
            if is_fixed or apart > (1.05 if in_margin and repeats else _APART) * line.size:
                last = n
        yield from sheet[:last]


def _from_edge(line: Line) -> float:
    return min(line.baseline, line.page.height - line.baseline)


def _place(line: Line) -> tuple[str, int]:
    return _wording(line.text), round(line.baseline)


def _key(line: Line) -> tuple[str, float]:
    return _wording(line.text), line.size


def _wording(text: str) -> str:
    return "" if _PAGE_NUMBER.fullmatch(text) else _COUNTER.sub("", text).strip(" |-–")


def _notes(sheet: Sequence[Line], size: float) -> list[Line]:
    """The numbered small print at the foot of a sheet whose text has a raised number."""
    small = next((n for n, line in enumerate(reversed(sheet)) if line.size > 0.95 * size), 0)
    text, foot = sheet[: len(sheet) - small], sheet[len(sheet) - small :]
    first = next((n for n, line in enumerate(foot) if _NOTE.match(line.text)), None)
    if first is None or not any(re.search("[⁰¹²³⁴⁵⁶⁷⁸⁹]", line.text) for line in text):
        return []
    return list(foot[first:])
