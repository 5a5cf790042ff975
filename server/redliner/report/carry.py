"""Carrying planned edits over to a fresh read from Word, where paragraphs have other ids."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import groupby

from rapidfuzz import fuzz, process
from rapidfuzz.distance import Indel

from docx_ops import Document, Edit
from redliner.review.plan import PlannedEdit

_SAME_PARAGRAPH = 75


def carry_over(
    upload: Document, current: Document, planned: Sequence[PlannedEdit], pending: Collection[str]
) -> tuple[list[Edit], list[str]]:
    """The pending edits as they fit `current`, and the items whose edits no longer fit."""
    wanted = [edit for edit in planned if edit.key in pending]
    homes = _homes(upload, current, {name for edit in wanted for name in _names(edit)})
    threads = {(comment.author, comment.text): comment.id for comment in current.comments}
    replies = {c.id: threads.get((c.author, c.text)) for c in upload.comments}
    carried: list[Edit] = []
    lost = []
    for item, group in groupby(wanted, lambda edit: edit.item):
        edits = [
            replace(
                edit,
                paragraph=homes.get(edit.paragraph, ""),
                like=homes.get(edit.like or ""),
                reply_to=replies.get(edit.reply_to or ""),
            )
            for edit in (planned_edit.placement.edit for planned_edit in group)
            if not (edit.op == "insert_after" and _is_new_in(current, upload, edit.new_text))
        ]
        if current.check([*carried, *edits]):
            lost.append(item)
        else:
            carried += edits
    return carried, lost


def _names(planned: PlannedEdit) -> list[str]:
    edit = planned.placement.edit
    return [edit.paragraph, edit.like] if edit.like else [edit.paragraph]


def _is_new_in(current: Document, upload: Document, words: str) -> bool:
    """Word can land an insertion and still report a failure."""
    now, before = (sum(bool(p.find(words)) for p in d.paragraphs) for d in (current, upload))
    return now > before


def _homes(upload: Document, current: Document, wanted: Collection[str]) -> dict[str, str]:
    """Unchanged paragraphs pair up in order; one that was typed in, by likeness in its gap."""
    before, after = upload.paragraphs, current.paragraphs
    old_texts, new_texts = [p.text for p in before], [p.text for p in after]
    homes = {}
    gap = (0, 0)
    for block in Indel.opcodes(old_texts, new_texts).as_matching_blocks():
        for at in (at for at in range(gap[0], block.a) if before[at].id in wanted):
            candidates = new_texts[gap[1] : block.b]
            best = process.extractOne(
                old_texts[at], candidates, scorer=fuzz.ratio, score_cutoff=_SAME_PARAGRAPH
            )
            if best:
                homes[before[at].id] = after[gap[1] + best[2]].id
        homes |= {before[block.a + n].id: after[block.b + n].id for n in range(block.size)}
        gap = (block.a + block.size, block.b + block.size)
    return homes
