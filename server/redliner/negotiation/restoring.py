"""The edits that put a hidden change back, in the open."""

from collections import defaultdict
from collections.abc import Container, Iterable, Iterator
from dataclasses import replace
from itertools import groupby

from docx_ops import Document, Edit, Paragraph, Splice
from redliner.contract.splicing import splice
from redliner.negotiation.alignment import Difference
from redliner.negotiation.baseline import Line

_MOST_EDITS = 20


def restore_words(
    before: str, line: Line, differences: Iterable[Difference], returned: Document
) -> tuple[Edit, ...]:
    """Undo the differences, and leave their tracked changes in the same paragraph standing."""
    splices: dict[str, list[Splice]] = defaultdict(list)
    for found in differences:
        wanted, now = before[found.start : found.end], line.text[found.new_start : found.new_end]
        spaced = wanted[:1].isspace() and now[:1].isspace()
        for key, each in _located(line, found.new_start + spaced, found.new_end, wanted[spaced:]):
            splices[key].append(each)
    narrow, whole = [], []
    for key, own in splices.items():
        paragraph = returned.paragraph(key)
        whole.append(_edit(paragraph, 0, len(paragraph.text), own))
        narrow += spliced(paragraph, own) if len(own) < _MOST_EDITS else [whole[-1]]
    # A field can only be replaced whole, which the wider edit does.
    return _placeable(narrow, returned) or _placeable(whole, returned)


class Vacancies:
    """Brings removed paragraphs of the body back. A note or a header has no place to return to."""

    def __init__(self, sent: Document, removed: Container[str], returned: Document) -> None:
        self._returned = returned
        # Each paragraph's place in, and the length of, its stretch of blank and removed ones.
        self._places: dict[str, tuple[int, int]] = {}
        for is_gap, group in groupby(_body(sent), lambda p: not p.text or p.id in removed):
            gap = list(group) if is_gap else []
            self._places |= {paragraph.id: (n, len(gap)) for n, paragraph in enumerate(gap)}
        self._blanks: dict[str | None, list[str]] = defaultdict(list)
        latest = None
        for paragraph in _body(returned):
            if paragraph.text:
                latest = paragraph.id
            else:
                self._blanks[latest].append(paragraph.id)

    def restore(self, sent: Paragraph, after: str | None, like: str | None) -> tuple[Edit, ...]:
        if sent.id not in self._places or not self._returned.paragraphs:
            return ()
        (place, length), blanks = self._places[sent.id], self._blanks[after]
        if len(blanks) == length:  # Only its words went, as from a cell.
            return _placeable([Edit("replace", blanks[place], new_text=sent.text)], self._returned)
        after = [after, *blanks[: place if after else None]][-1]
        if after is None:
            first, start = self._returned.paragraphs[0], [Splice(0, 0, f"{sent.text}\n")]
            return _placeable([_edit(first, *next(_anchored(first.text, start)))], self._returned)
        edit = Edit("insert_after", after, new_text=sent.text)
        alike = _placeable([replace(edit, like=like)], self._returned)
        return alike or _placeable([edit], self._returned)


def _body(document: Document) -> Iterator[Paragraph]:
    return (paragraph for paragraph in document.paragraphs if paragraph.story == "body")


def strike_paragraph(line: Line, returned: Document) -> tuple[Edit, ...]:
    if line.paragraph and returned.paragraph(line.paragraph).text == line.text:
        return _placeable([Edit("delete_paragraph", line.paragraph)], returned)
    return restore_words("", line, [Difference(0, 0, 0, len(line.text))], returned)


def spliced(paragraph: Paragraph, splices: list[Splice]) -> list[Edit]:
    """The edits that make these splices."""
    return [_edit(paragraph, *reach) for reach in _anchored(paragraph.text, splices)]


def _located(line: Line, start: int, end: int, text: str) -> Iterator[tuple[str, Splice]]:
    """A change to the baseline as splices of the returned paragraphs, around their revisions."""
    at, place = 0, None
    for piece in line.pieces:
        first, last = max(start - at, 0), min(end - at, len(piece.text))
        at += len(piece.text)
        if piece.paragraph and first < last and not piece.struck:
            yield piece.paragraph, Splice(piece.offset + first, piece.offset + last, text)
            text = ""
        elif piece.paragraph and first <= last and not place:
            place = piece.paragraph, piece.offset + (0 if piece.struck else first)
    if text and place:
        yield place[0], Splice(place[1], place[1], text)


def _anchored(text: str, splices: list[Splice]) -> Iterator[tuple[int, int, list[Splice]]]:
    """Splices widened to whole words, so that each can be quoted, and joined where those meet."""
    start = end = 0
    group: list[Splice] = []
    for each in splices:
        first = text.rfind(" ", 0, max(each.start - 1, 0)) + 1
        if group and first > end:
            yield start, end, group
            group = []
        start = start if group else first
        end = space if (space := text.find(" ", each.end + 1)) > 0 else len(text)
        group.append(each)
    yield start, end, group


def _edit(paragraph: Paragraph, start: int, end: int, splices: list[Splice]) -> Edit:
    text, at, parts = paragraph.text, start, []
    for each in splices:
        parts += [text[at : each.start], each.text]
        at = each.end
    return splice(paragraph, start, end, "".join(parts) + text[at:end])


def _placeable(edits: list[Edit], returned: Document) -> tuple[Edit, ...]:
    return () if returned.check(edits) else tuple(edits)
