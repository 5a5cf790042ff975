"""Carrying out a plan: tracked changes, comments and the setting that keeps tracking on."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from datetime import UTC, datetime, timedelta
from itertools import count

from docx_ops import looks, marks
from docx_ops.edits import Problem
from docx_ops.errors import EditsRefusedError
from docx_ops.excerpt import Excerpt
from docx_ops.index import Index
from docx_ops.names import (
    AUTHOR,
    COMMENT_END,
    COMMENT_MARKS,
    COMMENT_REFERENCE,
    COMMENT_START,
    DATE,
    ID,
    Element,
    P,
)
from docx_ops.package import Changes
from docx_ops.pen import Pen
from docx_ops.placing import Step
from docx_ops.plan import Addition, Plan, Work
from docx_ops.proof import unproven
from docx_ops.settings import switch_tracking_on
from docx_ops.stories import ANNOTATIONS, Passage
from docx_ops.threads import Threads, reference_run
from docx_ops.words import Words, top_after, top_before

_UNPROVEN = "This change could not be proven to be fully tracked; make it in Word."


def write(steps: Sequence[Step], index: Index, author: str, date: datetime) -> bytes:
    plan, pen, changes = Plan(steps, index), _pen(index, author, date), Changes(index.package)
    comment_ids = {step.number: next(pen.ids) for step in steps if step.comment}
    by_part: dict[str, list[Work]] = defaultdict(list)
    for work in plan.works.values():
        by_part[work.passage.part].append(work)
    for name, works in by_part.items():
        excerpt = Excerpt(index.stories.parts[name], [work.passage for work in works])
        _Writer(excerpt, index, pen, comment_ids).carry_out(works, plan.replies)
        written = excerpt.written()
        _prove(excerpt, written, plan, pen, set(comment_ids.values()))
        changes.replace(name, excerpt.splice(written))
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
    return Pen(author, stamp, ids, index.stories.main.root)


def _prove(excerpt: Excerpt, written: bytes, plan: Plan, pen: Pen, comments: set[str]) -> None:
    failed = list(unproven(excerpt, written, plan.works, pen, comments))
    paragraphs = (p for stretch in failed for top in stretch.originals for p in top.iter(P))
    passages = set(map(excerpt.part.passage_of.get, paragraphs))
    edits = {edit for passage, w in plan.works.items() if passage in passages for edit in w.edits}
    if failed:
        raise EditsRefusedError(
            [Problem(edit, "CANNOT_TRACK", _UNPROVEN) for edit in sorted(edits)]
        )


class _Writer:
    """Marks up the copies in one excerpt."""

    def __init__(self, excerpt: Excerpt, index: Index, pen: Pen, comments: dict[int, str]) -> None:
        self._excerpt, self._index, self._pen, self._comments = excerpt, index, pen, comments
        self._tails: dict[Passage, Element] = {}  # the last paragraph of each passage's outcome

    def carry_out(self, works: list[Work], replies: dict[int, str]) -> None:
        for work in works:
            copy = self._excerpt.copy(work.passage)
            self._change_words(work, copy)
            self._tails[work.passage] = self._add_paragraphs(work, copy.last)
        for work in works:
            if work.deleted:
                self._remove_paragraph(work, self._excerpt.copy(work.passage).last)
        if replies:
            self._anchor_replies(replies)

    def _change_words(self, work: Work, copy: Passage) -> None:
        if not (work.splices or work.anchors or work.deleted):
            return
        struck = [(0, len(work.text))] if work.deleted else [(s.start, s.end) for s in work.splices]
        anchored = [(anchor.start, anchor.end) for anchor in work.anchors]
        words = Words(copy, struck, anchored, self._pen, self._index.styles)
        if work.deleted:
            words.strike_all()
        for splice in work.splices:
            words.splice(splice)
        for anchor in work.anchors:
            opening, *closing = self._comment_marks(anchor.edit)
            words.enclose(anchor.start, anchor.end, opening, closing)

    def _add_paragraphs(self, work: Work, paragraph: Element) -> Element:
        tail = paragraph
        for addition in work.additions:
            tail.addnext(tail := self._paragraph(addition))
        if work.additions and marks.must_stay_last(work.passage.last):
            marks.hand_mark_on(paragraph, tail, self._pen)
        return tail

    def _paragraph(self, addition: Addition) -> Element:
        like = addition.like
        paragraph = marks.inserted_paragraph(like.last, self._pen)
        styled = looks.for_paragraph(addition.text, like.read(), like.last, self._index.styles)
        paragraph.append(insertion := self._pen.insertion(styled))
        if addition.comment_on is not None:
            # Inside the insertion, so that rejecting the paragraph takes its comment along.
            opening, *closing = self._comment_marks(addition.comment_on)
            insertion.addprevious(opening)
            insertion.extend(closing)
        return paragraph

    def _remove_paragraph(self, work: Work, paragraph: Element) -> None:
        if work.donor:
            # The donor's words will end with this paragraph's mark, and so take its layout.
            donor = self._tails[work.donor]
            marks.delete_mark(donor, self._pen)
            marks.restyle(paragraph, marks.layout(donor), self._pen)
        elif not work.keeps_mark:
            marks.delete_mark(paragraph, self._pen)
        elif self._index.numbering.is_numbered(paragraph) and marks.can_restyle(paragraph):
            marks.remove_number(paragraph, self._pen)

    def _anchor_replies(self, replies: dict[int, str]) -> None:
        """A reply covers the same words as the comment that it answers."""
        found = {(m.get(ID), m.tag): m for m in self._excerpt.holder.iter(*COMMENT_MARKS)}
        for edit, parent in reversed(replies.items()):
            if (reference := found.get((parent, COMMENT_REFERENCE))) is None:
                continue
            opening, closing, run = self._comment_marks(edit)
            top_after(reference, self._pen).addnext(closing)
            closing.addnext(run)
            if (start := found.get((parent, COMMENT_START))) is None:
                top_before(reference, self._pen).addprevious(opening)
            else:
                start.addnext(opening)

    def _comment_marks(self, edit: int) -> Iterator[Element]:
        identity = {ID: self._comments[edit]}
        yield self._pen.element(COMMENT_START, identity)
        yield self._pen.element(COMMENT_END, identity)
        run = reference_run(self._pen, self._index.styles)
        run[-1].attrib.update(identity)
        yield run
