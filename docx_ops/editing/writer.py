"""Carrying out a plan: tracked changes, comments and the setting that keeps tracking on."""

from collections.abc import Iterator, Sequence
from datetime import UTC, datetime, timedelta
from itertools import chain, count

from docx_ops.editing import formatting, paragraph_marks
from docx_ops.editing.edits import Problem
from docx_ops.editing.legibility import legible
from docx_ops.editing.plan import Addition, Plan, Work
from docx_ops.editing.runs import Pen
from docx_ops.editing.steps import Step
from docx_ops.editing.words import Words, top_after, top_before
from docx_ops.editing.working_copy import WorkingCopy, excerpts, splice
from docx_ops.errors import EditsRefusedError
from docx_ops.package.names import (
    AUTHOR,
    COMMENT_END,
    COMMENT_REFERENCE,
    COMMENT_START,
    DATE,
    ID,
    Element,
)
from docx_ops.package.parts import Changes
from docx_ops.package.settings import switch_tracking_on
from docx_ops.reading.blocks import runs_in
from docx_ops.reading.comments import Threads, reference_run
from docx_ops.reading.field_numbers import opening_number, without_start
from docx_ops.reading.index import Index
from docx_ops.reading.stories import ANNOTATIONS, Passage
from docx_ops.revisions.proof import is_proven

_UNPROVEN = "This change could not be proven to be fully tracked; make it in Word."


def write(steps: Sequence[Step], index: Index, author: str, date: datetime) -> bytes:
    plan, pen, changes = Plan(steps, index), _pen(index, author, date), Changes(index.package)
    comment_ids = {step.number: next(pen.ids) for step in steps if step.comment}
    writer = _Writer(plan, index, pen, comment_ids)
    for name, part in index.stories.parts.items():
        if passages := [passage for passage in plan.works if passage.part == name]:
            written = dict(chain.from_iterable(map(writer.mark_up, excerpts(part, passages))))
            changes.replace(name, splice(part, written))
    if comment_ids:
        threads = Threads(changes, index.stories, index.styles, pen)
        for step in steps:
            if step.comment:
                threads.add(comment_ids[step.number], step.comment, step.placement.edit.reply_to)
    switch_tracking_on(index.settings, changes)
    return changes.save()


def _pen(index: Index, author: str, date: datetime) -> Pen:
    """A pen whose ids, and whose pair of name and date, nothing in the document has."""
    annotations = index.stories.all(*ANNOTATIONS)
    taken = {e.get(DATE) for e in annotations if e.get(AUTHOR) == author}
    moments = (date.astimezone(UTC) + timedelta(seconds=n) for n in count())
    stamp = next(s for moment in moments if (s := f"{moment:%Y-%m-%dT%H:%M:%SZ}") not in taken)
    used = {e.get(ID) for e in annotations} | set(index.comments)
    ids = (str(n) for n in count(1) if str(n) not in used)
    return Pen(author, stamp, ids)


class _Writer:
    def __init__(self, plan: Plan, index: Index, pen: Pen, comments: dict[int, str]) -> None:
        self._plan, self._index, self._pen, self._comments = plan, index, pen, comments
        self._comment_ids = set(comments.values())

    def mark_up(self, excerpt: WorkingCopy) -> Iterator[tuple[Element, bytes]]:
        """Each of the excerpt's paragraphs, and the proven XML that takes its place."""
        works = [self._plan.works[p] for p in excerpt.passages() if p in self._plan.works]
        tails: dict[Passage | None, Element] = {}  # the paragraph that each now ends with
        for work in works:
            copy = excerpt.copy(work.passage)
            self._change_words(work, copy)
            tails[work.passage] = self._add_paragraphs(work, copy.last)
            if work.deleted:
                self._remove_paragraph(work, copy.last, tails.get(work.donor))
        if self._plan.replies:
            self._anchor_replies(excerpt.holder)
        written = excerpt.written()
        if not is_proven(excerpt, written, self._plan.works, self._pen, self._comment_ids):
            edits = sorted({edit for work in works for edit in work.edits})
            raise EditsRefusedError([Problem(edit, "CANNOT_TRACK", _UNPROVEN) for edit in edits])
        return excerpt.replacements(written)

    def _change_words(self, work: Work, copy: Passage) -> None:
        if not (work.splices or work.anchors or work.deleted):
            return
        struck = [(0, len(work.text))] if work.deleted else [(s.start, s.end) for s in work.splices]
        anchored = [(anchor.start, anchor.end) for anchor in work.anchors]
        words = Words(copy, work.passage.last, struck, anchored, self._pen, self._index.styles)
        if work.deleted:
            words.strike_all()
        for change in reversed(work.splices):
            words.splice(change)
        words.remove_emptied_controls()
        for anchor in work.anchors:
            opening, *closing = self._comment_marks(anchor.edit)
            words.enclose(anchor.start, anchor.end, opening, closing)

    def _add_paragraphs(self, work: Work, paragraph: Element) -> Element:
        tail = paragraph
        for addition in work.additions:
            new = self._paragraph(addition)
            if runs_in(addition.like.last) and addition is not work.additions[-1]:
                paragraph_marks.make_style_separator(new)
            tail.addnext(tail := new)
        if work.additions and paragraph_marks.must_stay_last(work.passage.last):
            paragraph_marks.hand_mark_on(paragraph, tail, self._pen)
        return tail

    def _paragraph(self, addition: Addition) -> Element:
        like, styles = addition.like, self._index.styles
        content = like.read()
        paragraph = paragraph_marks.inserted_paragraph(like.last, self._pen)
        styled = formatting.for_paragraph(addition.text, content, like.last, styles)
        paragraph.append(insertion := self._pen.insertion(legible(styled, like.last, styles)))
        if number := opening_number(content):
            look = next(piece.look for piece in content.pieces if piece.element is number.first)
            insertion[:0] = self._pen.field(without_start(number.code), look)
        if addition.comment_on is not None:
            # Inside the insertion, so that rejecting the paragraph takes its comment along.
            opening, *closing = self._comment_marks(addition.comment_on)
            insertion.addprevious(opening)
            insertion.extend(closing)
        return paragraph

    def _remove_paragraph(self, work: Work, paragraph: Element, donor: Element | None) -> None:
        if donor is not None:
            # The donor's words will end with this paragraph's mark, and so take its layout.
            paragraph_marks.delete_mark(donor, self._pen)
            paragraph_marks.restyle(paragraph, paragraph_marks.layout(donor), self._pen)
        elif not work.keeps_mark:
            paragraph_marks.delete_mark(paragraph, self._pen)
        elif self._index.numbering.is_numbered(paragraph) and paragraph_marks.can_restyle(
            paragraph
        ):
            paragraph_marks.remove_number(paragraph, self._pen)

    def _anchor_replies(self, holder: Element) -> None:
        """A reply covers the same words as the comment that it answers."""
        for mark in list(holder.iter(COMMENT_START, COMMENT_REFERENCE)):
            parent = mark.get(ID, "")
            for edit in reversed(self._plan.replies.get(parent, ())):
                opening, closing, run = self._comment_marks(edit)
                if mark.tag == COMMENT_START:
                    mark.addnext(opening)
                    continue
                top_after(mark, self._pen).addnext(closing)
                closing.addnext(run)
                if COMMENT_START not in self._index.stories.comment_marks[parent]:
                    top_before(mark, self._pen).addprevious(opening)

    def _comment_marks(self, edit: int) -> Iterator[Element]:
        identity = {ID: self._comments[edit]}
        yield self._pen.element(COMMENT_START, identity)
        yield self._pen.element(COMMENT_END, identity)
        run = reference_run(self._pen, self._index.styles)
        run[-1].attrib.update(identity)
        yield run
