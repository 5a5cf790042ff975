"""The tracked changes that a document already holds, listed and in place."""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import groupby
from typing import Literal

from docx_ops.package.names import (
    ADDED,
    AUTHOR,
    CELL_DEL,
    CELL_INS,
    DATE,
    DEL,
    DEL_TEXT,
    FORMAT_CHANGES,
    INS,
    MOVE_FROM,
    MOVE_TO,
    NOTES,
    P_PR,
    R_PR,
    REMOVED,
    REVISIONS,
    TBL,
    TC,
    TC_PR,
    TR,
    TR_PR,
    Element,
    P,
    R,
    T,
    ancestor,
    child,
    first_paragraph,
    parent_of,
    w,
)
from docx_ops.reading import content
from docx_ops.reading.blocks import mark_revision
from docx_ops.reading.content import Piece
from docx_ops.reading.stories import Part, Story, note_key

Kind = Literal[
    "insert",
    "delete",
    "move_from",
    "move_to",
    "format",
    "row_insert",
    "row_delete",
    "cell_insert",
    "cell_delete",
]
_KINDS: dict[object, Kind] = {
    INS: "insert",
    DEL: "delete",
    MOVE_FROM: "move_from",
    MOVE_TO: "move_to",
    CELL_INS: "cell_insert",
    CELL_DEL: "cell_delete",
}


@dataclass(frozen=True, slots=True)
class Stamp:
    """Who made a change, and when: ISO 8601 as the file has it, or "" if it does not say."""

    author: str
    date: str


@dataclass(frozen=True, slots=True)
class Span:
    """Words with one history. Someone's deletion of another's insertion has both stamps."""

    text: str
    inserted: Stamp | None = None
    deleted: Stamp | None = None


@dataclass(frozen=True, slots=True)
class TrackedParagraph:
    """A paragraph as stored, deleted or not. `inserted` and `deleted` are its mark's stamps.

    `paragraph` is the id of the `Paragraph` that it is part of, or None if nothing of it stays.
    """

    paragraph: str | None
    story: Story
    spans: tuple[Span, ...]
    inserted: Stamp | None = None
    deleted: Stamp | None = None


@dataclass(frozen=True, slots=True)
class Revision:
    """One revision as stored. A paragraph mark's text is "\\n".

    `paragraph` is where it shows once all changes are accepted, or None in a row or note that goes.
    """

    kind: Kind
    author: str
    date: str
    text: str
    paragraph: str | None


def tracked_paragraphs(part: Part) -> Iterator[TrackedParagraph]:
    for paragraph in part.all(P):
        if paragraph not in part.unseen:
            yield _tracked(paragraph, part)


def _tracked(paragraph: Element, part: Part) -> TrackedParagraph:
    added, removed = (_around(paragraph, part, kinds) for kinds in (ADDED, REMOVED))
    passage, story = part.passage_of.get(paragraph), part.story_of(paragraph)
    text = None if added else content.plain_text([paragraph], part.open_fields)
    if passage and text is not None:
        return TrackedParagraph(passage.id, story, (Span(text),) if text else ())
    read = content.read([paragraph], part.open_fields)

    def stamps(piece: Piece) -> tuple[Stamp | None, Stamp | None]:
        return _stamp(piece.inserted) or added, _stamp(piece.deleted) or removed

    pieces = (piece for piece in read.history if piece.text)
    spans = tuple(
        Span("".join(p.text for p in same), *key) for key, same in groupby(pieces, stamps)
    )
    stays = passage and (passage.last is paragraph or not read.is_blank)
    return TrackedParagraph(
        passage.id if passage and stays else None,
        story,
        spans,
        _stamp(mark_revision(paragraph, ADDED)) or added,
        _stamp(mark_revision(paragraph, REMOVED)) or removed,
    )


def _around(paragraph: Element, part: Part, kinds: tuple[str, ...]) -> Stamp | None:
    """The stamp on the row, cell, text box or note that a paragraph comes or goes with."""
    for outer in paragraph.iterancestors(TR, TC, *kinds, *NOTES):
        if outer.tag in NOTES:
            reference = part.references.get(note_key(outer))
            found = None if reference is None else ancestor(reference, *kinds)
        elif outer.tag in (TR, TC):
            properties = child(outer, TR_PR if outer.tag == TR else TC_PR)
            found = None if properties is None else next(properties.iterchildren(*kinds), None)
        else:
            found = outer
        if found is not None:
            return _stamp(found)
    return None


def _stamp(revision: Element | None) -> Stamp | None:
    return None if revision is None else Stamp(revision.get(AUTHOR, ""), revision.get(DATE, ""))


def revisions(part: Part) -> Iterator[Revision]:
    for element in part.root.iter(*REVISIONS) if part.all(*REVISIONS) else ():
        # A grid change has no author, and old properties repeat the revisions of the new ones.
        if element.tag == w("tblGridChange") or ancestor(element, *FORMAT_CHANGES) is not None:
            continue
        kind, scope = _kind_and_scope(element)
        paragraph = ancestor(element, P, TC, TR, TBL)
        paragraph = None if paragraph is None else first_paragraph(paragraph)
        if paragraph not in part.unseen:
            passage = None if paragraph is None else part.passage_of.get(paragraph)
            author, date = element.get(AUTHOR, ""), element.get(DATE, "")
            text = "\n" if scope is None else _words(scope)
            yield Revision(kind, author, date, text, passage.id if passage else None)


def _kind_and_scope(revision: Element) -> tuple[Kind, Element | None]:
    """What sort of revision this is, and the element that it covers; None for a paragraph mark."""
    holder = parent_of(revision)
    if revision.tag in FORMAT_CHANGES or holder.tag == w("numPr"):
        scope = ancestor(revision, R, P, TC)
        return "format", revision if scope is None else scope
    if holder.tag == TR_PR:
        return "row_insert" if revision.tag == INS else "row_delete", parent_of(holder)
    if holder.tag == R_PR and parent_of(holder).tag == P_PR:
        return _KINDS[revision.tag], None
    return _KINDS[revision.tag], parent_of(holder) if holder.tag == TC_PR else revision


def _words(scope: Element) -> str:
    if scope.tag in (TR, TC):
        return "\n".join(map(_words, scope.iter(P)))
    leaves = (leaf for run in scope.iter(R) for leaf in run)
    return "".join(
        leaf.text or "" if leaf.tag in (T, DEL_TEXT) else content.CHARACTERS.get(leaf.tag, "")
        for leaf in leaves
    )
