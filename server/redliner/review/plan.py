"""The one edit list, which feeds both the file writer and Word."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass, replace

import regex as re

from docx_ops import Document, Edit, Placement
from redliner.contract.numbering import next_number
from redliner.outcomes import Item, Review
from redliner.text.typed_numbers import typed_number

_ITSELF = re.compile(r"(?i)(?<=\bthis (?:section|clause|paragraph|article)\s)\d+(?:\.\d+)*")


@dataclass(frozen=True, slots=True, eq=False)
class PlannedEdit:
    """The key stays the same for as long as the edit does, so Word can tell what it has applied.

    `drafted` is as its item holds it; in the `placement`, a new clause has its final number.
    """

    key: str
    item: str
    drafted: Edit
    placement: Placement


def plan(document: Document, review: Review) -> list[PlannedEdit]:
    items = sorted(review.items(), key=_breadth)
    owners = [item.id for item in items for _ in item.edits]
    drafted = [edit for item in items for edit in item.edits]
    placements = document.place(_numbered_in_turn(drafted))
    return [
        PlannedEdit(_key(owner, placement.edit), owner, edit, placement)
        for owner, edit, placement in zip(owners, drafted, placements, strict=True)
    ]


def renumbered(text: str, old: str, new: str) -> str:
    """A new clause under another typed number. Its "this Section 12" follows, from "12.1" too."""
    was, now = old.rstrip("."), new.rstrip(".")
    moved = {was.partition(".")[0]: now.partition(".")[0], was: now}
    return _ITSELF.sub(lambda cited: moved.get(cited[0], cited[0]), text.replace(old, new, 1))


def _breadth(item: Item) -> float:
    """Where several add to one place, a new clause 5 goes after 4.3, and that after plain words."""
    added = (edit.new_text for edit in item.edits if edit.op == "insert_after")
    counters = re.findall(r"(?<![(\d])\d+", typed_number(next(added, "")))
    return 1 / len(counters) if counters else 0


def _key(owner: str, edit: Edit) -> str:
    return hashlib.sha256(repr((owner, edit)).encode()).hexdigest()[:16]


def _numbered_in_turn(edits: Sequence[Edit]) -> list[Edit]:
    """Clauses drafted apart for one place all carry its next typed number: count them on.

    A sub-clause such as "12.1" follows the number that its heading "12." was given.
    """
    given: set[tuple[str, str]] = set()
    latest: dict[str, tuple[str, str]] = {}
    numbered = []
    for edit in edits:
        drafted = typed_number(edit.new_text) if edit.op == "insert_after" else ""
        number = drafted
        old_parent, new_parent = latest.get(edit.paragraph, ("", ""))
        if old_parent and drafted.startswith(old_parent) and drafted != old_parent:
            number = new_parent + drafted.removeprefix(old_parent)
        elif drafted:
            while (edit.paragraph, number) in given:
                number = next_number(number)
            given.add((edit.paragraph, number))
            latest[edit.paragraph] = (drafted.rstrip(".") + ".", number.rstrip(".") + ".")
        numbered.append(replace(edit, new_text=renumbered(edit.new_text, drafted, number)))
    return numbered
