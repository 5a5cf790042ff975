"""The edits that put a hidden change back, in the open."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import replace
from os.path import commonprefix

from docx_ops import Document, Edit, Paragraph, Splice
from redliner.review.rounds.alignment import Difference
from redliner.review.rounds.baseline import Line


def restore_words(
    before: str, line: Line, differences: Iterable[Difference], returned: Document
) -> tuple[Edit, ...]:
    """Undo the differences, and leave their tracked changes in the same paragraph standing."""
    splices: dict[str, list[Splice]] = defaultdict(list)
    for found in differences:
        wanted, now = before[found.start : found.end], line.text[found.new_start : found.new_end]
        same = len(commonprefix([wanted, now])) if wanted[:1].isspace() and now[:1].isspace() else 0
        for paragraph, splice in _located(
            line, found.new_start + same, found.new_end, wanted[same:]
        ):
            splices[paragraph].append(splice)
    narrow, whole = [], []
    for key, own in splices.items():
        paragraph = returned.paragraph(key)
        narrow += spliced(paragraph, own)
        whole.append(_edit(paragraph, 0, len(paragraph.text), own))
    # A field can only be replaced whole, which the wider edit does.
    return _placeable(narrow, returned) or _placeable(whole, returned)


def restore_paragraph(
    sent: Paragraph,
    after: str | None,
    following: Paragraph | None,
    like: str | None,
    returned: Document,
) -> tuple[Edit, ...]:
    """Bring back a removed paragraph between `after` and `following`, or into its emptied cell.

    A note, header or text box has no place left to come back to.
    """
    if sent.story != "body":
        return ()
    if following and not following.text and following.in_table and sent.in_table:
        return _placeable([Edit("replace", following.id, new_text=sent.text)], returned)
    if after is None:
        if following is None:
            return ()
        start = Splice(0, 0, f"{sent.text}\n")
        return _placeable(spliced(following, [start]), returned)
    edit = Edit("insert_after", after, new_text=sent.text, like=like)
    return _placeable([edit], returned) or _placeable([replace(edit, like=None)], returned)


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
    for splice in splices:
        first = text.rfind(" ", 0, max(splice.start - 1, 0)) + 1
        if group and first > end:
            yield start, end, group
            group = []
        start = start if group else first
        end = space if (space := text.find(" ", splice.end + 1)) > 0 else len(text)
        group.append(splice)
    yield start, end, group


def _edit(paragraph: Paragraph, start: int, end: int, splices: list[Splice]) -> Edit:
    text, at, parts = paragraph.text, start, []
    for splice in splices:
        parts += [text[at : splice.start], splice.text]
        at = splice.end
    spans = paragraph.find(text[start:end])
    place = next((n for n, span in enumerate(spans, 1) if span[0] <= start < span[1] >= end), None)
    if place is None and (start, end) != (0, len(text)):  # The words overlap their own repeat.
        return _edit(paragraph, 0, len(text), splices)
    new = "".join(parts) + text[at:end]
    return Edit("replace", paragraph.id, text[start:end], new, place if len(spans) > 1 else None)


def _placeable(edits: list[Edit], returned: Document) -> tuple[Edit, ...]:
    return () if returned.check(edits) else tuple(edits)
