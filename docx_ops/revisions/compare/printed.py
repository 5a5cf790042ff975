"""Matching the words of two drafts, one of which has been through a PDF.

Such a draft has lost its headers and formatting, has typed numbers for automatic ones, and may
break its paragraphs elsewhere. None of that is a change.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import groupby
from typing import NamedTuple

from docx_ops.document import Document
from docx_ops.editing.diff import common
from docx_ops.reading.folding import TOKEN, fold
from docx_ops.reading.paragraph import Paragraph
from docx_ops.revisions.compare.alignment import Group, groups, through

TYPED_NUMBER = re.compile(
    r"""\s* (?: (?i:article|section|clause) \s+ [\dIVXLC][\d.IVXLC]*
              | \(? (?: \d[\d.]* | [a-z]{1,2} | [A-Z] | [ivxlc]+ | [IVXLC]+ ) [.)]
              | \d+ (?:\.\d+)+ | \d+ (?=\t) | [•◦▪o–-] ) \s+""",
    re.VERBOSE,
)
_MARGINS = ("header", "footer")
_RAISED = "⁰¹²³⁴⁵⁶⁷⁸⁹"
_NOT_RAISED = str.maketrans("", "", _RAISED), str.maketrans(_RAISED, "0123456789")


class Word(NamedTuple):
    """A word of an automatic number has no width, at the start of its paragraph."""

    key: str
    paragraph: Paragraph
    start: int
    end: int
    is_number: bool


Line = list[Word]


class Stretch(NamedTuple):
    """The lines of each draft that stand in one place. One side is empty if it lacks them."""

    old: list[Line]
    new: list[Line]
    is_same: bool


def stretches(old: Document, new: Document) -> Iterator[Stretch]:
    """In order, without the notes, text boxes, headers and footers that both drafts show."""
    before, after = _without_asides(_lines(old), _lines(new))
    after, before = _without_asides(after, before)
    old_margins, new_margins = _margins(old), _margins(new)

    def is_same(group: Group) -> bool:
        olds, news = lines_of(group)
        return read_alike(_spelling(joined(olds)), _spelling(joined(news)))

    def lines_of(group: Group) -> tuple[list[Line], list[Line]]:
        return before[group[0].start : group[0].stop], after[group[1].start : group[1].stop]

    found = groups(*([keys(line) for line in side] for side in (before, after)))
    for same, own in groupby(found, is_same):
        run = list(own)
        if not same and is_same(whole := through(run[0], run[-1])):
            run, same = [whole], True
        for olds, news in map(lines_of, run):
            is_furniture = not (olds and news) and _is_in(
                joined(olds or news), new_margins if olds else old_margins
            )
            if not is_furniture:
                yield Stretch(_without_marker(olds, news), _without_marker(news, olds), same)


def read_alike(one: str, other: str) -> bool:
    """A PDF shows in capitals what is only formatted so, breaks words where its lines end, and
    has a raised figure for a note's marker or a power."""
    for table in _NOT_RAISED:
        a, b = ("".join(fold(text).split()).translate(table) for text in (one, other))
        if a == b or a.upper() == b or a == b.upper():
            return True
    return False


def gaps(old: Line, new: Line) -> Iterator[Group]:
    """Where the words of two lines differ, even if only in capitals."""
    i = j = 0
    spelt = ([word.key for word in side] for side in (old, new))
    for next_i, next_j, size in [*common(*spelt), (len(old), len(new), 0)]:
        if (i, j) != (next_i, next_j):
            yield range(i, next_i), range(j, next_j)
        i, j = next_i + size, next_j + size


def counterparts(stretch: Stretch) -> Iterator[tuple[Paragraph, Line]]:
    """Each old paragraph, with the new words that stand for it, less any automatic number."""
    old, new = joined(stretch.old), joined(stretch.new)
    found: dict[Paragraph, Line] = {line[0].paragraph: [] for line in stretch.old}
    i = j = 0
    for next_i, next_j, size in [*common(keys(old), keys(new)), (len(old), len(new), 0)]:
        host = old[i if i < next_i else max(i - 1, 0)].paragraph
        found[host] += [word for word in new[j:next_j] if not (host.label and word.is_number)]
        for was, now in zip(old[next_i:][:size], new[next_j:][:size], strict=True):
            found[was.paragraph] += [now] if was.end else []
        i, j = next_i + size, next_j + size
    yield from found.items()


def joined(lines: Sequence[Line]) -> Line:
    return [word for line in lines for word in line]


def keys(words: Sequence[Word]) -> tuple[str, ...]:
    return tuple(word.key.upper() for word in words)


def _spelling(words: Sequence[Word]) -> str:
    return "".join(word.key for word in words)


def _lines(draft: Document) -> list[Line]:
    shown = (p for p in draft.paragraphs if p.story not in _MARGINS)
    return [line for paragraph in shown if (line := list(_words(paragraph)))]


def _words(paragraph: Paragraph) -> Iterator[Word]:
    for token in TOKEN.findall(paragraph.label):
        yield Word(fold(token), paragraph, 0, 0, True)
    typed = TYPED_NUMBER.match(paragraph.text)
    hidden = [range(void.start, void.end) for void in paragraph.void if void.kind == "hidden"]
    for token in TOKEN.finditer(paragraph.text):
        if (key := fold(token[0])) and not any(token.start() in span for span in hidden):
            yield Word(key, paragraph, *token.span(), bool(typed and token.end() <= typed.end()))


def _without_asides(own: list[Line], other: list[Line]) -> tuple[list[Line], list[Line]]:
    """Both drafts without the notes and text boxes of one that the other has, anywhere, as text."""

    def unmarked(line: Line) -> str:
        return _spelling(line).lstrip(f"0123456789{_RAISED}")

    places: dict[str, list[Line]] = defaultdict(list)
    for line in other:
        places[unmarked(line)].append(line)
    gone: set[Paragraph] = set()
    for line in own:
        if line[0].paragraph.story != "body" and (same := places[unmarked(line)]):
            gone |= {line[0].paragraph, same.pop()[0].paragraph}
    own, other = ([x for x in side if x[0].paragraph not in gone] for side in (own, other))
    return own, other


def _without_marker(own: list[Line], other: list[Line]) -> list[Line]:
    """A PDF has a note's number as its first word."""
    is_note = bool(other) and other[0][0].paragraph.story in ("footnote", "endnote")
    is_marked = bool(own) and own[0][0].paragraph.story == "body" and own[0][0].key.isdigit()
    return [own[0][1:], *own[1:]] if is_note and is_marked and own[0][1:] else own


def _margins(draft: Document) -> str:
    words = (word for p in draft.paragraphs if p.story in _MARGINS for word in _words(p))
    return f" {' '.join(keys(list(words)))} "


def _is_in(line: Line, margins: str) -> bool:
    """A header that only one page has cannot be told from that page's first line."""
    return len(line) > 1 and f" {' '.join(keys(line))} " in margins
