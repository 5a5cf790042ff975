"""Carrying planned edits over to a fresh read from Word, where paragraphs have other ids."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from itertools import groupby

from docx_ops import Document, Edit, Paragraph
from redliner.negotiation import Succession
from redliner.review.plan import PlannedEdit


def carry_over(
    upload: Document,
    current: Document,
    planned: Sequence[PlannedEdit],
    pending: Collection[str],
    removed: Collection[str] = (),
) -> tuple[list[Edit], list[str]]:
    """The pending edits as they fit `current`, and the items whose edits no longer fit.

    `removed` are notes that were taken out of `current`, and so out of any edit that quotes them.
    """
    since = Succession(upload, current)
    carried: list[Edit] = []
    lost = []
    for item, group in groupby((e for e in planned if e.key in pending), lambda edit: edit.item):
        wanted = (planned_edit.placement.edit for planned_edit in group)
        edits = [_moved(edit, since, removed) for edit in wanted if not _has_landed(edit, since)]
        if current.check([*carried, *edits]):
            lost.append(item)
        else:
            carried += edits
    return carried, lost


def without_notes(text: str, notes: Iterable[str]) -> str:
    """The text without these words, nor one of the spaces beside each."""
    for note in notes:
        text = text.replace(f" {note}", "").replace(f"{note} ", "").replace(note, "")
    return text


def _moved(edit: Edit, since: Succession, removed: Collection[str]) -> Edit:
    moved, home = since.moved(edit), since.homes.get(edit.paragraph)
    text = without_notes(since.before.paragraph(edit.paragraph).text, removed)
    if home and text == since.after.paragraph(home).text:
        moved = replace(moved, paragraph=home)
    old, new = (without_notes(words, removed) for words in (edit.old_text, edit.new_text))
    return replace(moved, old_text=old, new_text=new)


def _has_landed(edit: Edit, since: Succession) -> bool:
    """Word can make an insertion and still report a failure."""
    upload, current, home = since.before, since.after, since.homes.get(edit.paragraph)

    def uses(paragraphs: Iterable[Paragraph]) -> int:
        return sum(len(paragraph.find(edit.new_text)) for paragraph in paragraphs)

    if edit.op == "insert_after":
        return uses(current.paragraphs) > uses(upload.paragraphs)
    if not edit.new_text or not home:
        return False
    return uses([current.paragraph(home)]) > uses([upload.paragraph(edit.paragraph)])
