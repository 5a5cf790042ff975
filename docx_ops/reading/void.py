"""Words that are in a paragraph but do not count: hidden, crossed out or beside an unticked box."""

import re
from collections.abc import Iterator, Sequence
from typing import Literal, NamedTuple

from docx_ops.package.names import R_PR_CHANGE, Element, child
from docx_ops.reading import forms
from docx_ops.reading.content import Content
from docx_ops.reading.faint import faint_settings, may_void
from docx_ops.reading.index import Index
from docx_ops.reading.stories import Passage
from docx_ops.reading.styles import STRIKES, VANISH, Styles

Kind = Literal["hidden", "crossed_out", "unticked"]

_WORD = re.compile(r"\w")
_OPTION_END = re.compile(r"\n|\Z")


class Void(NamedTuple):
    """`Paragraph.text[start:end]` does not count. It is `tracked` if a revision shows why."""

    start: int
    end: int
    kind: Kind
    tracked: bool = False


def blanked(text: str, voids: Sequence[Void]) -> str:
    """The text with spaces in place of the words that do not count, so that offsets hold."""
    characters = list(text)
    for void in voids:
        characters[void.start : void.end] = " " * (void.end - void.start)
    return "".join(characters)


def voids_in(passage: Passage, text: str, index: Index) -> tuple[Void, ...]:
    found: list[Void] = []
    if text and (index.styles_may_void or any(map(may_void, passage.elements))):
        found += _formatted(passage.read(), passage.last, index.styles)
    if text:
        options, last = index.options, passage.last
        is_simple = len(passage.elements) == 1 and last not in passage.open_fields
        may_have_boxes = not is_simple or options.may_have_boxes(last, text)
        if options.belongs_to_unticked(last):
            found.append(Void(0, len(text), "unticked"))
        elif may_have_boxes:
            found += _unticked(passage.read())
    return tuple(sorted(found))


def _formatted(content: Content, paragraph: Element, styles: Styles) -> list[Void]:
    voids: list[Void] = []
    for piece in (piece for piece in content.pieces if piece.text):
        is_faint = piece.text.strip() and faint_settings(piece.look, paragraph, styles)
        if is_faint or styles.is_set(VANISH, piece.look, paragraph):
            kind: Kind = "hidden"
        elif any(styles.is_set(tag, piece.look, paragraph) for tag in STRIKES):
            kind = "crossed_out"
        else:
            continue
        tracked = piece.inserted is not None or child(piece.look, R_PR_CHANGE) is not None
        if voids and voids[-1][1:] == (piece.start, kind, tracked):
            voids[-1] = voids[-1]._replace(end=piece.end)
        else:
            voids.append(Void(piece.start, piece.end, kind, tracked))
    return voids


def _unticked(content: Content) -> Iterator[Void]:
    """An option runs from its box to the next box or line, or up to its box if boxes come last."""
    text, boxes = content.text, forms.boxes(content)
    boxes_come_last = bool(boxes) and not _WORD.search(text, boxes[-1].at)
    for n, box in enumerate(boxes):
        if boxes_come_last:
            start = max(boxes[n - 1].at + 1 if n else 0, text.rfind("\n", 0, box.at) + 1)
            start = max(start, text.rfind(":", start, len(text[: box.at].rstrip(": \t"))) + 1)
            end = box.at
        else:
            limit = boxes[n + 1].at if n + 1 < len(boxes) else len(text)
            start, end = box.at, next(_OPTION_END.finditer(text, box.at, limit)).start()
        if not box.ticked and _WORD.search(text, start, end):
            yield Void(start, end, "unticked", box.tracked)
