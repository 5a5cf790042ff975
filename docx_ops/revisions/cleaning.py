"""Whole-file operations: accept, reject, and removing comments or add-ins."""

from collections.abc import Callable, Collection

from docx_ops.package.names import (
    AUTHOR,
    COMMENT_MARKS,
    COMMENT_REFERENCE,
    DATE,
    ID,
    NOTE_REFERENCES,
    NOTES,
    R_PR,
    RANGE_STARTS,
    REVISIONS,
    Element,
    R,
    detach,
    parent_of,
    w,
)
from docx_ops.package.parts import Changes
from docx_ops.reading.comments import COMMENT_PARTS, remove_comments
from docx_ops.reading.index import Index
from docx_ops.reading.stories import Part, note_key
from docx_ops.revisions.resolving import resolve


def resolve_all(index: Index, author: str | None, *, accept: bool, since: str = "") -> Changes:
    def chosen(revision: Element) -> bool:
        if revision.tag == w("tblGridChange") and author is not None:
            # It has no author of its own, and goes with the rest of its table's changes.
            table = parent_of(parent_of(revision))
            return {r.get(AUTHOR) for r in table.iter(*REVISIONS)} == {author, None}
        return author in (None, revision.get(AUTHOR)) and revision.get(DATE, "") >= since

    return _resolved(index, accept, chosen, lambda part: index.package.tree(part.name))


def clean(index: Index) -> Changes:
    """Accept everything and remove the comments. It uses up the index, changing its trees."""
    changes = _resolved(index, True, lambda _: True, lambda part: part.root)
    for part in index.stories.parts.values():
        if part.all(*COMMENT_MARKS) and part.name not in changes:
            changes.replace_tree(part.name, part.root)
    return _without_any_comment(index, changes)


def _resolved(
    index: Index,
    accept: bool,
    chosen: Callable[[Element], bool],
    tree_of: Callable[[Part], Element],
) -> Changes:
    package, changes = index.package, Changes(index.package)
    trees = {
        name: tree_of(part) if any(map(chosen, part.all(*REVISIONS, *RANGE_STARTS))) else None
        for name, part in index.stories.parts.items()
    }
    trees |= {
        name: package.tree(name) for name in package.related("comments", "styles", "numbering")
    }
    for name, root in trees.items():
        if root is not None and resolve(root, accept=accept, chosen=chosen):
            changes.replace_tree(name, root)
    _remove_orphans(index, changes)
    return changes


def _remove_orphans(index: Index, changes: Changes) -> None:
    """Remove the notes, and then the comments, whose references have gone."""
    parts = index.stories.parts.values()

    def lost(*tags: str) -> set[tuple[str, str]]:
        before = {note_key(e) for part in parts for e in part.all(*tags)}
        return before - {note_key(e) for part in parts for e in now(part).iter(*tags)}

    def now(part: Part) -> Element:
        return changes.edit(part.name) if part.name in changes else part.root

    notes = lost(*NOTE_REFERENCES)
    for part in parts:
        if notes.intersection(map(note_key, part.all(*NOTES))):
            for note in [note for note in changes.edit(part.name) if note_key(note) in notes]:
                detach(note)
    if comments := {comment_id for _, comment_id in lost(COMMENT_REFERENCE)}:
        _remove_marks(index, changes, comments)
        remove_comments(index.package, changes, comments)


def without_comments(index: Index, ids: Collection[str] | None = None) -> Changes:
    changes = Changes(index.package)
    if ids is not None and not set(ids).issuperset(index.comments):
        _remove_marks(index, changes, set(ids))
        remove_comments(index.package, changes, ids)
        return changes
    return _without_any_comment(index, changes)


def _without_any_comment(index: Index, changes: Changes) -> Changes:
    _remove_marks(index, changes, {m.get(ID, "") for m in index.stories.all(*COMMENT_MARKS)})
    changes.remove(index.package.related(*COMMENT_PARTS, "people"))
    return changes


def _remove_marks(index: Index, changes: Changes, ids: set[str]) -> None:
    for part in index.stories.parts.values():
        if any(mark.get(ID, "") in ids for mark in part.all(*COMMENT_MARKS)):
            for mark in list(changes.edit(part.name).iter(*COMMENT_MARKS)):
                if mark.get(ID, "") in ids:
                    _remove_mark(mark)


def _remove_mark(mark: Element) -> None:
    """Remove a mark, with the run and the revision that held nothing else."""
    holder = parent_of(mark)
    holder.remove(mark)
    if holder.tag in (R, *REVISIONS) and all(inner.tag == R_PR for inner in holder):
        _remove_mark(holder)


def without_addins(index: Index) -> Changes:
    package, changes = index.package, Changes(index.package)
    owned = [*package.relationships(""), *package.relationships(package.main)]
    panes = [r.target for r in owned if r.kind == "webextensiontaskpanes"]
    changes.remove([*panes, *(r.target for pane in panes for r in package.relationships(pane))])
    return changes
