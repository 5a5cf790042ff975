"""Placed edits gathered by passage: what is to be done to each, and how it should then read."""

from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import NamedTuple

from docx_ops.editing import paragraph_marks
from docx_ops.editing.edits import Splice
from docx_ops.editing.steps import Step
from docx_ops.package.names import COMMENT_REFERENCE, TBL, Element, P
from docx_ops.reading.blocks import (
    BLOCKS,
    ends_section,
    following,
    is_last,
    mark_is_deleted,
    neighbours,
)
from docx_ops.reading.content import Role
from docx_ops.reading.index import Index
from docx_ops.reading.stories import Passage


class Addition(NamedTuple):
    text: str
    like: Passage
    comment_on: int | None  # the number of the edit, if its comment is anchored here


class Anchor(NamedTuple):
    edit: int
    start: int
    end: int


@dataclass(eq=False, slots=True)
class Work:
    """A deleted passage loses its own mark unless `keeps_mark`; then it loses `donor`'s, if any."""

    passage: Passage
    text: str
    edits: list[int] = field(default_factory=list)
    splices: list[Splice] = field(default_factory=list)
    additions: list[Addition] = field(default_factory=list)
    anchors: list[Anchor] = field(default_factory=list)
    deleted: bool = False
    keeps_mark: bool = False
    donor: Passage | None = None

    def outcome(self) -> list[str]:
        """The paragraphs that stand in its place once the changes are accepted."""
        added = [addition.text for addition in self.additions]
        if self.deleted:
            return [""] if self.keeps_mark and not self.donor else added
        parts: list[str] = []
        at = 0
        for splice in self.splices:
            parts += self.text[at : splice.start], splice.text
            at = splice.end
        text = "".join(parts) + self.text[at:]
        return [text, *added] if text or added or not self._goes_if_emptied() else []

    def _goes_if_emptied(self) -> bool:
        """A deleted mark before a table stays only as long as something stands before it."""
        last, pieces = self.passage.last, self.passage.read().pieces
        only_words = all(piece.role in (Role.TEXT, Role.COMMENT, Role.HINT) for piece in pieces)
        return only_words and mark_is_deleted(last) and following(last) is not None


class Plan:
    def __init__(self, steps: Iterable[Step], index: Index) -> None:
        self._stories = index.stories
        self.works: dict[Passage, Work] = {}
        self.replies: dict[str, list[int]] = {}  # by comment id, the edits that answer it
        for step in steps:
            self._add(step)
        for work in list(self.works.values()):
            work.splices.sort(key=lambda splice: (splice.start, splice.end))
            if work.deleted and not work.additions:
                self._settle_mark(work)

    def _work(self, passage: Passage, edit: int, text: str | None = None) -> Work:
        if passage not in self.works:
            self.works[passage] = Work(passage, passage.text() if text is None else text)
        self.works[passage].edits.append(edit)
        return self.works[passage]

    def _add(self, step: Step) -> None:
        comments_addition = bool(step.comment) and not self._anchor(step)
        for passage in step.copies:
            work = self._work(passage, step.number, step.text)
            if step.op == "replace":
                work.splices.extend(step.placement.splices)
            elif step.op == "delete_paragraph":
                work.deleted = True
            elif step.like:
                comment_on = step.number if comments_addition else None
                work.additions.append(
                    Addition(step.placement.splices[0].text, step.like, comment_on)
                )
        if step.op == "delete_paragraph":
            for dependant in self._stories.dependants(step.copies[0]):
                if dependant.story in ("footnote", "endnote") and _can_go(dependant):
                    self._work(dependant, step.number).deleted = True

    def _anchor(self, step: Step) -> bool:
        """Anchor an edit's comment, unless it belongs on a paragraph that is yet to be added."""
        passage, placement = step.copies[0], step.placement
        thread = self._stories.comment_marks.get(placement.edit.reply_to or "", {})
        if COMMENT_REFERENCE in thread:
            self.replies.setdefault(placement.edit.reply_to or "", []).append(step.number)
            for holder in thread.values():
                self._work(holder, step.number)
        elif (host := self._stories.host(passage)) is not passage:
            # Not every edition of Word shows a comment inside a text box or a note.
            work = self._work(host, step.number)
            work.anchors.append(Anchor(step.number, 0, len(work.text)))
        elif step.op == "insert_after":
            return False
        else:
            anchor = Anchor(step.number, placement.start, placement.end)
            self._work(passage, step.number, step.text).anchors.append(anchor)
        return True

    def _settle_mark(self, work: Work) -> None:
        """The mark that ends a section, a cell, a note or the body cannot go, nor the last one
        between two tables. At an end, the mark before it goes instead."""
        paragraph = work.passage.last
        later = following(paragraph)
        if later is not None and mark_is_deleted(paragraph):
            return
        if (
            is_last(paragraph)
            and not ends_section(paragraph)
            and paragraph_marks.can_restyle(paragraph)
        ):
            earlier = self._survivor(paragraph.itersiblings(*BLOCKS, preceding=True), work)
            if earlier is not None and earlier.tag == P and not ends_section(earlier):
                work.donor = self._stories.passage_at(work.passage.part, earlier)
        if work.donor:
            self._work(work.donor, work.edits[0])
        if work.donor or later is None or ends_section(paragraph):
            work.keeps_mark = True
        elif later.tag == TBL:
            earlier = self._survivor(neighbours(paragraph, backwards=True), work)
            work.keeps_mark = earlier is not None and earlier.tag == TBL

    def _survivor(self, blocks: Iterable[Element], after: Work) -> Element | None:
        """The first of these blocks that stays."""
        for block in blocks:
            if block.tag != P or ends_section(block):
                return block
            passage = self._stories.passage_at(after.passage.part, block)
            work = self.works.get(passage) if passage else None
            if (
                passage
                and block is passage.last
                and not (work and work.deleted and not work.additions)
            ):
                return block
        return None


def _can_go(passage: Passage) -> bool:
    content = passage.read()
    whole_fields = all(f.first is not None and f.last is not None for f in content.fields)
    return whole_fields and not any(piece.role is Role.EQUATION for piece in content.pieces)
