"""A blackline of the words alone, for a draft that has been through a PDF.

Such a draft has lost its headers and formatting, has typed numbers for automatic ones, and may
break its paragraphs elsewhere. None of that is a change, and new words take the old draft's look.
"""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from itertools import groupby
from typing import NamedTuple

from docx_ops.document import Document
from docx_ops.editing.diff import common
from docx_ops.editing.edits import Edit, Splice
from docx_ops.reading.folding import TOKEN, fold
from docx_ops.reading.paragraph import Paragraph
from docx_ops.revisions.compare.alignment import Group, Words, groups, through
from docx_ops.revisions.compare.blackline import Blackline

_ONLY_WORDS = "Only the words were compared: not formatting, headers, footers or pictures."
_TYPED_NUMBER = re.compile(
    r"""\s* (?: (?i:article|section|clause) \s+ [\dIVXLC][\d.IVXLC]*
              | \(? (?: \d[\d.]* | [a-z]{1,2} | [A-Z] | [ivxlc]+ | [IVXLC]+ ) [.)]
              | \d+ (?:\.\d+)+ | \d+ (?=\t) | [•◦▪o–-] ) \s+""",
    re.VERBOSE,
)


class _Word(NamedTuple):
    """A word of an automatic number has no width, at the start of its paragraph."""

    key: str
    paragraph: Paragraph
    start: int
    end: int
    is_number: bool


_Line = list[_Word]


def compare_wording(old: Document, new: Document, author: str, date: datetime) -> Blackline:
    before, after = _lines(old), _lines(new)
    before, after = _without_asides(before, after)
    after, before = _without_asides(after, before)
    edits = _with_numbers_left_to_word(list(_edits(before, after)), old)
    refused = {problem.edit for problem in old.check(edits)}
    made = [edit for n, edit in enumerate(edits) if n not in refused]
    unmarked = tuple(_described(edits[n], old) for n in sorted(refused))
    return Blackline(old.redline(made, author=author, date=date), unmarked, (_ONLY_WORDS,))


def _lines(draft: Document) -> list[_Line]:
    shown = (p for p in draft.paragraphs if p.story not in ("header", "footer"))
    return [line for paragraph in shown if (line := list(_words(paragraph)))]


def _words(paragraph: Paragraph) -> Iterator[_Word]:
    for token in TOKEN.findall(paragraph.label):
        yield _Word(fold(token), paragraph, 0, 0, True)
    typed = _TYPED_NUMBER.match(paragraph.text)
    hidden = [range(void.start, void.end) for void in paragraph.void if void.kind == "hidden"]
    for token in TOKEN.finditer(paragraph.text):
        if (key := fold(token[0])) and not any(token.start() in span for span in hidden):
            yield _Word(key, paragraph, *token.span(), bool(typed and token.end() <= typed.end()))


def _keys(words: Sequence[_Word]) -> Words:
    return tuple(word.key for word in words)


def _read_alike(old: Sequence[_Word], new: Sequence[_Word]) -> bool:
    """A PDF shows in capitals what is only formatted so, and breaks words where its lines end."""
    one, other = ("".join(_keys(side)) for side in (old, new))
    return one == other or one.upper() == other or one == other.upper()


def _without_asides(own: list[_Line], other: list[_Line]) -> tuple[list[_Line], list[_Line]]:
    """Both drafts without the notes and text boxes of one that the other has, anywhere, as text."""
    own, other = list(own), list(other)
    places: dict[str, list[_Line]] = defaultdict(list)
    for line in other:
        places["".join(_keys(line)).lstrip("0123456789")].append(line)
    for line in [line for line in own if line[0].paragraph.story != "body"]:
        if same := places["".join(_keys(line)).lstrip("0123456789")]:
            own.remove(line)
            other.remove(same.pop())
    return own, other


def _edits(before: list[_Line], after: list[_Line]) -> Iterator[Edit]:
    opening = ""  # Nothing can go before the first paragraph, so it becomes lines of that one.
    splices: dict[Paragraph, list[Splice]] = defaultdict(list)
    for last, olds, news in _changed(before, after):
        if olds and news:
            for paragraph, splice in _splices(_joined(olds), _joined(news)):
                splices[paragraph].append(splice)
        elif olds:
            yield Edit("delete_paragraph", olds[0][0].paragraph.id)
        elif last is None and before:
            opening += f"{_shown(news[0][0].paragraph)}\n"
        else:
            yield Edit("insert_after", last or "p1", new_text=_shown(news[0][0].paragraph))
    if opening:
        splices[before[0][0].paragraph].insert(0, Splice(0, 0, opening))
    for paragraph, own in splices.items():
        text = paragraph.text
        for splice in reversed(own):
            text = text[: splice.start] + splice.text + text[splice.end :]
        if fold(text).strip() != fold(paragraph.text).strip():
            yield Edit("replace", paragraph.id, paragraph.text, text)


def _changed(
    before: list[_Line], after: list[_Line]
) -> Iterator[tuple[str | None, list[_Line], list[_Line]]]:
    """The old and new lines of each group that differs, after the id of the old line before."""

    def is_same(group: Group) -> bool:
        old, new = group
        return _read_alike(
            *map(_joined, (before[old.start : old.stop], after[new.start : new.stop]))
        )

    keys = ([tuple(map(str.upper, _keys(line))) for line in side] for side in (before, after))
    for same, found in groupby(groups(*keys), is_same):
        run = list(found)
        for old, new in () if same or is_same(through(run[0], run[-1])) else run:
            last = before[old.start - 1][0].paragraph.id if old.start else None
            yield last, before[old.start : old.stop], after[new.start : new.stop]


def _joined(lines: Sequence[_Line]) -> _Line:
    return [word for line in lines for word in line]


def _shown(paragraph: Paragraph) -> str:
    return f"{paragraph.label}\t{paragraph.text}" if paragraph.label else paragraph.text


def _splices(old: _Line, new: _Line) -> Iterator[tuple[Paragraph, Splice]]:
    i = j = 0
    for next_i, next_j, size in [*common(_keys(old), _keys(new)), (len(old), len(new), 0)]:
        struck, added = old[i:next_i], new[j:next_j]
        host = (struck or old[max(i - 1, 0) :])[0]
        if host.paragraph.label:  # Word will number it.
            added = [word for word in added if not word.is_number]
            struck = [word for word in struck if word.end]
        if not _read_alike(struck, added):
            text = _spelled(added)
            if not struck:
                before = " " if (i and added[0].key[0].isalnum()) or added[0].key in '("[' else ""
                at = host.end if i else 0
                yield host.paragraph, Splice(at, at, before + text if at else f"{text} ")
            for paragraph, own in groupby(struck, lambda word: word.paragraph):
                words = list(own)
                start, end = words[0].start, words[-1].end
                spare = not text and paragraph.text[start - 1 : start] == " "
                yield paragraph, Splice(start - spare, end, text)
                text = ""
        i, j = next_i + size, next_j + size


def _spelled(words: Sequence[_Word]) -> str:
    pieces = []
    for paragraph, own in groupby(words, lambda word: word.paragraph):
        found = list(own)
        pieces.append("".join(word.key for word in found if not word.end))
        pieces.append(paragraph.text[found[0].start : found[-1].end])
    return " ".join(filter(None, pieces))


def _with_numbers_left_to_word(edits: list[Edit], old: Document) -> list[Edit]:
    """A new paragraph among automatically numbered ones loses its typed number."""
    for n, edit in enumerate(edits):
        typed = _TYPED_NUMBER.match(edit.new_text) if edit.op == "insert_after" else None
        if typed and (like := _numbered_like(typed[0], old, edit.paragraph)):
            edits[n] = replace(edit, new_text=edit.new_text[typed.end() :], like=like.id)
    return edits


def _numbered_like(number: str, old: Document, after: str) -> Paragraph | None:
    """The nearest paragraph before whose automatic number has this form, such as 1.1 or (a)."""

    def form(label: str) -> str:
        return re.sub(r"\d+", "1", re.sub("[a-z]+", "a", re.sub("[A-Z]+", "A", label.strip())))

    earlier = reversed(old.paragraphs[: int(after[1:])])
    return next((p for p in earlier if p.label and form(p.label) == form(number)), None)


def _described(edit: Edit, old: Document) -> str:
    if edit.op == "insert_after":
        return f"The new draft adds: “{edit.new_text}”"
    if edit.op == "delete_paragraph":
        return f"The new draft leaves out: “{old.paragraph(edit.paragraph).text}”"
    return f"“{edit.old_text}” now reads: “{edit.new_text}”"
