"""Carrying planned edits over to a fresh read from Word, where paragraphs have other ids."""

from collections.abc import Collection, Iterable, Mapping, Sequence
from dataclasses import replace
from itertools import groupby

from docx_ops import Document, Edit, Paragraph
from redliner.negotiation.alignment import align, words
from redliner.review.plan import PlannedEdit


def carry_over(
    upload: Document, current: Document, planned: Sequence[PlannedEdit], pending: Collection[str]
) -> tuple[list[Edit], list[str]]:
    """The pending edits as they fit `current`, and the items whose edits no longer fit."""
    wanted = [edit for edit in planned if edit.key in pending]
    homes = _homes(upload, current) if wanted else {}
    threads = {(comment.author, comment.text): comment.id for comment in current.comments}
    replies = {c.id: threads.get((c.author, c.text)) for c in upload.comments}
    carried: list[Edit] = []
    lost = []
    for item, group in groupby(wanted, lambda edit: edit.item):
        edits = [
            replace(
                edit,
                paragraph=_home(edit, upload, current, homes),
                like=homes.get(edit.like or ""),
                reply_to=replies.get(edit.reply_to or ""),
            )
            for edit in (planned_edit.placement.edit for planned_edit in group)
            if not _has_landed(edit, upload, current, homes)
        ]
        if current.check([*carried, *edits]):
            lost.append(item)
        else:
            carried += edits
    return carried, lost


def _has_landed(edit: Edit, upload: Document, current: Document, homes: Mapping[str, str]) -> bool:
    """Word can make an insertion and still report a failure."""

    def uses(paragraphs: Iterable[Paragraph]) -> int:
        return sum(len(paragraph.find(edit.new_text)) for paragraph in paragraphs)

    if edit.op == "insert_after":
        return uses(current.paragraphs) > uses(upload.paragraphs)
    if not edit.new_text or edit.paragraph not in homes:
        return False
    return uses([current.paragraph(homes[edit.paragraph])]) > uses(
        [upload.paragraph(edit.paragraph)]
    )


def _homes(upload: Document, current: Document) -> dict[str, str]:
    before, after = upload.paragraphs, current.paragraphs
    pairs = align([words(p.text) for p in before], [words(p.text) for p in after])
    return {before[i].id: after[j].id for i, j in pairs if i is not None and j is not None}


def _home(edit: Edit, upload: Document, current: Document, homes: Mapping[str, str]) -> str:
    """A paragraph that the lawyer has typed in since is not struck whole."""
    home = homes.get(edit.paragraph, "")
    if home and edit.op == "delete_paragraph":
        return home if current.paragraph(home).text == upload.paragraph(edit.paragraph).text else ""
    return home
