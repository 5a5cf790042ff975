"""Tracking changes to the words of one paragraph, and anchoring comments on them."""

from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from itertools import pairwise, takewhile

from lxml import etree

from docx_ops.editing import formatting
from docx_ops.editing.edits import Splice
from docx_ops.editing.legibility import legible
from docx_ops.editing.runs import WRAPPERS, Pen
from docx_ops.package.names import (
    DEL,
    FLD_SIMPLE,
    MOVE_FROM,
    P_PR,
    R_PR,
    SDT,
    XML_SPACE,
    Element,
    P,
    R,
    T,
    ancestor,
    child,
    clone,
    parent_of,
    tags,
)
from docx_ops.reading.content import Content, Field, Piece, Role, read
from docx_ops.reading.fields import spell_out
from docx_ops.reading.stories import Passage
from docx_ops.reading.styles import Styles

_NOTE_NUMBERS = tags("footnoteRef endnoteRef")
_BLANK_TEXT = etree.Element(T, {XML_SPACE: "preserve"})
_KEPT_IN_PLACE = (Role.NOTE, Role.OBJECT, Role.EQUATION)


class Words:
    """A copy of a passage, cut so that no piece straddles an edge of the given spans.

    `original` is its last paragraph as it stands in the document, on its cell's or page's colour.
    """

    def __init__(
        self,
        passage: Passage,
        original: Element,
        struck: Sequence[tuple[int, int]],
        anchored: Sequence[tuple[int, int]],
        pen: Pen,
        styles: Styles,
    ) -> None:
        self._passage, self._pen, self._styles = passage, pen, styles
        self._original = original
        content = _spell_out_fields(passage, struck)
        edges = sorted({edge for span in (*struck, *anchored) for edge in span})
        self._all = [part for piece in content.history for part in _cut(piece, edges)]
        self._position = {piece.element: n for n, piece in enumerate(self._all)}
        self._texts = [piece for piece in self._all if piece.text and piece.deleted is None]
        self._starts = [piece.start for piece in self._texts]
        self._fields = content.fields
        self._field_ending = {
            f.end: f for f in content.fields if f.start < f.end or f.first is None
        }
        self._field_starting = {f.start: f for f in content.fields if f.start < f.end}
        self._controls = [
            control
            for element in passage.elements
            for control in element.iter(SDT)
            if ancestor(control, P) is element and not read([control], {}).is_blank
        ]
        self._new_at: dict[int, Element] = {}

    def splice(self, splice: Splice) -> None:
        """Make one splice. Going from last to first keeps each split of a run short."""
        if splice.start == splice.end:
            insertion = self._insert(splice.start, splice.text)
        else:
            pieces = list(self._to_strike(splice.start, splice.end))
            self._pen.strike(piece.element for piece in pieces)
            if not splice.text:
                return
            insertion = self._replace(pieces, splice.text)
        self._new_at.setdefault(splice.end, insertion)

    def strike_all(self) -> None:
        """Other people's comments stay, and so does the number that a note begins with."""
        self._pen.strike(
            piece.element
            for piece in self._all
            if piece.deleted is None
            and piece.role is not Role.COMMENT
            and piece.element.tag not in _NOTE_NUMBERS
        )

    def remove_emptied_controls(self) -> None:
        for control in self._controls:
            if all(ancestor(run, DEL, MOVE_FROM) is not None for run in control.iter(R)):
                self._pen.remove_control(control)

    def enclose(self, start: int, end: int, opening: Element, closing: Sequence[Element]) -> None:
        """Put marks around a span and its new words, outside any link, field or content control."""
        texts = self._within(start, end)
        if not texts:
            _prepend(self._passage.elements[0], opening)
            self._passage.last.extend(closing)
            return
        first, last = texts[0].element, texts[-1].element
        if (field := self._field_starting.get(start)) and field.first is not None:
            first = field.first
        if (field := self._field_ending.get(end)) and field.last is not None:
            last = field.last
        if start == 0:
            _prepend(self._passage.elements[0], opening)
        else:
            top_before(first, self._pen).addprevious(opening)
        after = top_after(self._new_at.get(end, last), self._pen)
        for mark in reversed(closing):
            after.addnext(mark)

    def _within(self, start: int, end: int) -> list[Piece]:
        return self._texts[bisect_left(self._starts, start) : bisect_left(self._starts, end)]

    def _to_strike(self, start: int, end: int) -> Iterator[Piece]:
        """The span's text and whole fields. Note references, pictures and the like stay."""
        texts = self._within(start, end)
        chosen = {self._position[piece.element] for piece in texts}
        for field in _covered(self._fields, start, end):
            chosen.update(self._places(field))
        for n in range(min(chosen), max(chosen) + 1):
            piece = self._all[n]
            goes = piece.role is Role.HINT or (n in chosen and piece.role is not Role.COMMENT)
            if goes and piece.deleted is None:
                yield piece

    def _replace(self, struck: list[Piece], text: str) -> Element:
        anchor, models = (struck[0], struck) if len(struck) == 1 else self._successor(struck)
        insertion = self._insertion(formatting.for_replacement(text, models))
        self._pen.surface_after(anchor.element).addnext(insertion)
        return insertion

    def _insertion(self, styled: formatting.Styled) -> Element:
        return self._pen.insertion(legible(styled, self._original, self._styles))

    def _successor(self, struck: list[Piece]) -> tuple[Piece, list[Piece]]:
        """The struck piece that new words follow, and those whose look they take.

        They do not move into a link that the old words only ran into, nor past a note.
        """
        homes = set(struck[0].element.iterancestors())
        first, last = (self._position[piece.element] for piece in (struck[0], struck[-1]))
        gone = {piece.element for piece in struck}
        reach = takewhile(
            lambda p: p.element in gone or p.deleted is not None or p.role not in _KEPT_IN_PLACE,
            self._all[first : last + 1],
        )
        places = [p for p in reach if p.element in gone and _is_home(_container(p.element), homes)]
        anchor = places[-1]
        anchor = self._past_field(anchor)
        home = _container(anchor.element)
        texts = [piece for piece in struck if piece.text]
        return anchor, [piece for piece in texts if _container(piece.element) is home] or texts

    def _past_field(self, piece: Piece) -> Piece:
        """The end of the field that a piece is in, or else the piece."""
        nearby = bisect_right(self._fields, piece.start, key=lambda field: field.start)
        for field in self._fields[max(nearby - 2, 0) : nearby]:
            if self._position[piece.element] in (places := self._places(field)):
                return self._all[places[-1]]
        return piece

    def _places(self, field: Field) -> range:
        """The positions of a whole field's pieces."""
        if field.first is None or field.last is None:
            return range(0)
        return range(self._position[field.first], self._position[field.last] + 1)

    def _insert(self, at: int, text: str) -> Element:
        n = bisect_left(self._starts, at)
        before = self._texts[n - 1] if n else None
        after = self._texts[n] if n < len(self._texts) else None
        insertion = self._insertion([(text, self._look_between(before, after))])
        if (anchor := self._anchor(at, before)) is None:
            _prepend(self._passage.elements[0], insertion)
        else:
            homes = set(after.element.iterancestors()) if after else set()
            node = self._pen.surface_after(anchor)
            while not _is_home(parent_of(node), homes):
                node = self._pen.surface_after(parent_of(node))
            node.addnext(insertion)
        return insertion

    def _anchor(self, at: int, before: Piece | None) -> Element | None:
        """What new words follow: the text before them, with its field, notes and deletions."""
        field = self._field_ending.get(at)
        anchor = field.last if field else before.element if before else None
        for n in range(0 if anchor is None else self._position[anchor] + 1, len(self._all)):
            if self._all[n].deleted is None and self._all[n].role is not Role.NOTE:
                break
            anchor = self._all[n].element
        return anchor

    def _look_between(self, before: Piece | None, after: Piece | None) -> formatting.Look:
        paragraph = self._passage.last
        if before and after:
            return formatting.between(before.look, after.look, paragraph, self._styles)
        if only := before or after:
            return formatting.between(
                only.look, formatting.commonest(self._texts), paragraph, self._styles
            )
        return child(paragraph, P_PR, R_PR)


def top_after(node: Element, pen: Pen) -> Element:
    """The child of the paragraph that a mark must follow to come after this node."""
    node = pen.surface_after(node)
    return node if parent_of(node).tag == P else top_after(parent_of(node), pen)


def top_before(node: Element, pen: Pen) -> Element:
    node = pen.surface_before(node)
    return node if parent_of(node).tag == P else top_before(parent_of(node), pen)


def _prepend(paragraph: Element, new: Element) -> None:
    paragraph.insert(int(child(paragraph, P_PR) is not None), new)


def _container(element: Element) -> Element:
    """The nearest paragraph, link or content control."""
    return next(a for a in element.iterancestors() if a.tag != R and a.tag not in WRAPPERS)


def _is_home(container: Element, homes: set[Element]) -> bool:
    return container.tag == P or container in homes


def _covered(fields: list[Field], start: int, end: int) -> Iterator[Field]:
    first = bisect_left(fields, start, key=lambda field: field.start)
    last = bisect_left(fields, end, key=lambda field: field.start)
    return (field for field in fields[first:last] if field.start < field.end)


def _spell_out_fields(passage: Passage, struck: Sequence[tuple[int, int]]) -> Content:
    """Read the passage, with the simple fields that are to be struck in their long form."""
    content = passage.read()
    simple = {piece.element: piece for piece in content.pieces if piece.element.tag == FLD_SIMPLE}
    if not simple:
        return content
    everything = (0, len(content.text)) in struck
    covered = [field for span in struck for field in _covered(content.fields, *span)]
    for element, closing in simple.items():
        n = bisect_left(covered, closing.start, key=lambda field: field.end)
        if everything or (n < len(covered) and covered[n].start <= closing.start):
            spell_out(element)
    return passage.read()


def _cut(piece: Piece, edges: list[int]) -> Sequence[Piece]:
    """Split a `w:t` at the edges that fall inside it."""
    first = bisect_right(edges, piece.start)
    inner = edges[first : bisect_left(edges, piece.start + len(piece.text), first)]
    if not inner or piece.deleted is not None or piece.element.tag != T:
        return (piece,)
    parts: list[Piece] = []
    piece.element.set(XML_SPACE, "preserve")
    for start, end in pairwise((piece.start, *inner, piece.end)):
        element = clone(_BLANK_TEXT) if parts else piece.element
        if parts:
            parts[-1].element.addnext(element)
        element.text = text = piece.text[start - piece.start : end - piece.start]
        parts.append(Piece(element, Role.TEXT, start, text, piece.inserted))
    return parts
