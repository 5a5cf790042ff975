"""A blackline of two Word files: words, structure and formatting."""

from collections.abc import Iterator
from dataclasses import dataclass
from datetime import UTC, datetime

from docx_ops.editing.runs import Pen
from docx_ops.package.names import FLD_SIMPLE, ID, w
from docx_ops.package.parts import Changes
from docx_ops.reading.index import Index
from docx_ops.reading.stories import ANNOTATIONS, note_key
from docx_ops.revisions.compare import pairing, proof
from docx_ops.revisions.compare.draft import Draft, words_in
from docx_ops.revisions.compare.importing import Importer, unused
from docx_ops.revisions.compare.stories import Marker
from docx_ops.revisions.compare.unmarked import layout_notices


@dataclass(frozen=True, slots=True)
class Blackline:
    """The old draft, with tracked changes that turn it into the new one.

    `unmarked` quotes the words that differ and could not be marked, so it is empty if accepting
    everything gives the new draft's words. `notices` is whatever else its reader should be told.
    """

    data: bytes
    unmarked: tuple[str, ...] = ()
    notices: tuple[str, ...] = ()
    added_notes: int = 0


def blackline(before: Index, after: Index, author: str, date: datetime) -> Blackline:
    """For files with no revisions or comments."""
    old, new = Draft(before.package), _to_read(after)
    changes, lists = Changes(old.package), pairing.pair_lists(old, new)
    for part, root in old.roots.items():
        changes.replace_tree(part, root)
    ids = unused({e.get(ID) for root in old.roots.values() for e in root.iter(*ANNOTATIONS)})
    pen = Pen(author, f"{date.astimezone(UTC):%Y-%m-%dT%H:%M:%SZ}", ids)
    notices = list(layout_notices(old, new, lists))
    bookmarks, margins = _new_bookmarks(old, new, ids), list(pairing.pair_margins(old, new))

    marker = Marker(old, new, pen, Importer(old, new, changes, lists), bookmarks)
    marker.story(old.body, new.body)
    unmarked = []
    for name, new_name in margins:
        if name:
            marker.story(old.roots[name], new.roots[new_name] if new_name else None)
        elif new_name and (words := words_in(new.roots[new_name])):
            kind = "header" if new.roots[new_name].tag == w("hdr") else "footer"
            unmarked.append(f"The new draft adds a {kind}: “{' '.join(words)}”")
    marker.mark_moves()
    if marker.tables_differ:
        notices.append("A table's widths, borders, shading or merging differ. That is not marked.")

    data, added_notes = changes.save(), set(map(note_key, marker.added_notes))
    proof.prove_rejected(data, _to_read(before), added_notes, set(bookmarks.values()))
    proof.prove_accepted(data, new, margins)
    return Blackline(data, tuple(unmarked), tuple(notices), len(added_notes))


def _to_read(index: Index) -> Draft:
    """It shares the trees that are already parsed, unless they have simple fields to spell out."""
    roots = {name: part.root for name, part in index.stories.parts.items()}
    shared = {name: root for name, root in roots.items() if root.find(f".//{FLD_SIMPLE}") is None}
    return Draft(index.package, shared)


def _new_bookmarks(old: Draft, new: Draft, ids: Iterator[str]) -> dict[str, str]:
    """Fresh ids for the bookmarks that only the new draft has, for its references to find."""
    known = {start.get(w("name")) for start in old.main.iter(w("bookmarkStart"))}
    starts = new.main.iter(w("bookmarkStart"))
    return {s.get(ID, ""): next(ids) for s in starts if s.get(w("name")) not in known}
