"""Carrying planned edits over to a fresh read from Word, where paragraphs have other ids."""

from collections.abc import Collection, Iterable, Sequence
from dataclasses import replace
from itertools import groupby

from docx_ops import Document, Edit, Paragraph, Placement, Splice
from redliner.contract.splicing import splice
from redliner.negotiation import Succession
from redliner.negotiation.alignment import differences
from redliner.negotiation.succession import applied
from redliner.review.plan import PlannedEdit


def carry_over(
    upload: Document,
    current: Document,
    planned: Sequence[PlannedEdit],
    pending: Collection[str],
    removed: Collection[str] | None = None,
) -> tuple[list[Edit], list[str]]:
    """The pending edits as they fit `current`, and the items whose edits no longer fit.

    If extras were left out of `current`, `removed` has the notes among them. An edit then does
    without those, and one that replaced a colleague's words replaces the words that are back.
    """
    since = Succession(upload, current)
    carried: list[Edit] = []
    lost = []
    for item, group in groupby((e for e in planned if e.key in pending), lambda edit: edit.item):
        wanted = [each.placement for each in group if not _has_landed(each.placement.edit, since)]
        edits = [
            since.moved(p.edit) if removed is None else _refitted(p, since, removed) for p in wanted
        ]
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


def _refitted(placement: Placement, since: Succession, removed: Collection[str]) -> Edit:
    edit, home = placement.edit, since.homes.get(placement.edit.paragraph)
    old, new = (without_notes(words, removed) for words in (edit.old_text, edit.new_text))
    moved = replace(since.moved(edit), old_text=old, new_text=new)
    if not home:
        return moved
    was, now = since.before.paragraph(edit.paragraph).text, since.after.paragraph(home)
    if edit.op == "delete_paragraph":
        return replace(moved, paragraph=home)
    if edit.op != "replace" or now.find(old):
        return moved
    # The old words are now those between the same neighbours, if all that differs was to go anyway.
    found = differences(was, now.text, 0, 0)
    inside = [d for d in found if d.start < placement.end and placement.start < d.end]
    kept = applied(
        was, [Splice(s.start, s.end, " " * (s.end - s.start)) for s in placement.splices]
    )
    if not inside or any(kept[d.start : d.end].strip() for d in inside):
        return moved
    start = inside[0].new_start + placement.start - inside[0].start
    end = inside[-1].new_end + placement.end - inside[-1].end
    wider = splice(now, start, end, new)
    return replace(
        moved, old_text=wider.old_text, new_text=wider.new_text, occurrence=wider.occurrence
    )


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
