"""Following paragraphs and edits from one draft into a later one."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from functools import cached_property

from rapidfuzz.distance import Indel

from docx_ops import Document, Edit, Splice
from docx_ops.revisions.compare.alignment import Pair, Words, align
from redliner.contract import Contract
from redliner.negotiation.alignment import likeness, words
from redliner.outcomes import Review

_SAME_NEW_PARAGRAPH = 0.6
_STILL_THERE = 0.8


class Succession:
    """`homes` gives the id in `after` of each paragraph of `before` that is still there."""

    def __init__(self, before: Document, after: Document) -> None:
        self.before, self.after = before, after

    @cached_property
    def pairs(self) -> list[Pair]:
        """Indexes into the two drafts' paragraphs."""
        drafts = ([words(p.text) for p in d.paragraphs] for d in (self.before, self.after))
        return list(align(*drafts))

    @cached_property
    def homes(self) -> dict[str, str]:
        before, after = self.before.paragraphs, self.after.paragraphs
        return {before[i].id: after[j].id for i, j in self.pairs if i is not None and j is not None}

    def carried(self, edits: Sequence[Edit]) -> tuple[Edit, ...]:
        """The same edits on the later draft, or none if one of them no longer fits."""
        moved = tuple(map(self.moved, edits))
        return () if self.after.check(moved) else moved

    def moved(self, edit: Edit) -> Edit:
        """The edit with the later draft's ids. A paragraph that has changed is not struck whole."""
        home = self.homes.get(edit.paragraph, "")
        if home and edit.op == "delete_paragraph":
            is_same = self.after.paragraph(home).text == self.before.paragraph(edit.paragraph).text
            home = home if is_same else ""
        like, thread = self.homes.get(edit.like or ""), self._threads.get(edit.reply_to or "")
        return replace(edit, paragraph=home, like=like, reply_to=thread)

    def holds(self, edit: Edit) -> bool | None:
        """Whether the later draft has this edit made. None if something else was written there."""
        if edit.op == "comment":
            return any(words(c.text) == words(edit.comment) for c in self.after.comments)
        if edit.op == "insert_after":
            return self._has_new(words(edit.new_text))
        paragraph = self.before.paragraph(edit.paragraph)
        was, home = words(paragraph.text), self.homes.get(paragraph.id)
        now = words(self.after.paragraph(home).text) if home else ()
        if edit.op == "delete_paragraph":
            return not was or likeness(was, now) < _STILL_THERE
        planned = words(applied(paragraph.text, self.before.place([edit])[0].splices))
        if planned == was or any(planned == new for _, new in self._changed):
            return True
        # Making the edit brings the paragraph nearer to the later one, or takes it further off.
        gain = Indel.distance(was, now) - Indel.distance(planned, now)
        return gain > 0 if abs(gain) * 2 >= Indel.distance(was, planned) else None

    def lacking(self, review: Review) -> dict[str, list[Edit]]:
        """By item id, the edits that are missing from the later draft."""
        return {
            item.id: missing
            for item in review.items()
            if (missing := [edit for edit in wording(item.edits) if self.holds(edit) is False])
        }

    def _has_new(self, text: Words) -> bool:
        return any(
            likeness(text, new) >= max(_SAME_NEW_PARAGRAPH, likeness(old, new))
            for old, new in self._changed
        )

    @cached_property
    def _changed(self) -> list[tuple[Words, Words]]:
        """The words of each paragraph that is new or edited, after those that it had."""
        before, after = self.before.paragraphs, self.after.paragraphs
        return [
            (words(old), words(after[j].text))
            for i, j in self.pairs
            if j is not None and (old := "" if i is None else before[i].text) != after[j].text
        ]

    @cached_property
    def _threads(self) -> dict[str, str | None]:
        ids = {(comment.author, comment.text): comment.id for comment in self.after.comments}
        return {c.id: ids.get((c.author, c.text)) for c in self.before.comments}


def wording(edits: Sequence[Edit]) -> Sequence[Edit]:
    """The edits that change words or, if none does, the comments."""
    return [edit for edit in edits if edit.op != "comment"] or edits


def applied(text: str, splices: Collection[Splice], offset: int = 0) -> str:
    """The text, which starts at `offset` in its paragraph, with the splices made."""
    for each in sorted(splices, key=lambda splice: splice.start, reverse=True):
        text = text[: max(each.start - offset, 0)] + each.text + text[each.end - offset :]
    return text


def draft_reviewed(sent: Document, review: Review) -> Document | None:
    """The draft that the review read, from a redline of it. None if this is no such redline.

    It is the redline without our latest changes; those of earlier rounds may still be in it.
    """
    dates = {revision.date for revision in sent.revisions if revision.author == review.author}
    for date in (None, *sorted(dates, reverse=True)):
        draft = sent if date is None else sent.reopened(sent.reject(review.author, since=date))
        if was_read(draft, review):
            return draft
    return None


def was_read(draft: Document, review: Review) -> bool:
    """Whether the review's quotes and edits fit this draft, and none of its edits is made yet."""
    contract = Contract.of(draft)
    texts = {words(paragraph.text) for paragraph in draft.paragraphs}
    edits = [edit for item in review.items() for edit in item.edits]
    quotes = [quote for point in review.points for quote in point.quotes]
    return (
        all(
            q.paragraph in contract and contract.paragraph(q.paragraph).find(q.text) for q in quotes
        )
        and not draft.check(edits)
        and not any(_adds_what_is_there(edit, draft, texts) for edit in edits)
    )


def _adds_what_is_there(edit: Edit, draft: Document, texts: set[Words]) -> bool:
    if edit.op == "insert_after":
        return words(edit.new_text) in texts
    only_adds = edit.op == "replace" and edit.old_text in edit.new_text
    return only_adds and bool(draft.paragraph(edit.paragraph).find(edit.new_text))
