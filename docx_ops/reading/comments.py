"""Comments and their threads: reading, adding and removing them.

A thread hangs on the `paraId` of each comment's last paragraph, in the part `commentsExtended`.
"""

import re
from collections.abc import Collection
from dataclasses import dataclass
from itertools import count

from lxml import etree

from docx_ops.editing.runs import Pen, fill_run
from docx_ops.package.names import (
    AUTHOR,
    COMMENT_REFERENCE,
    DATE,
    ID,
    MC,
    P_PR,
    R_PR,
    VAL,
    W14,
    W15,
    Element,
    P,
    R,
    W,
    detach,
    is_on,
    w,
)
from docx_ops.package.parts import Changes, Package, parse
from docx_ops.reading import content
from docx_ops.reading.stories import Stories
from docx_ops.reading.styles import Styles

COMMENT_PARTS = ("comments", "commentsExtended", "commentsIds", "commentsExtensible")
_COMMENT = w("comment")
_PARA_ID = f"{{{W14}}}paraId"
_ENTRY, _OWN, _PARENT, _DONE = (
    f"{{{W15}}}{name}" for name in ("commentEx", "paraId", "paraIdParent", "done")
)
_EMPTY = '<{0}:{1} xmlns:w="{w}" xmlns:w14="{w14}" xmlns:w15="{w15}" xmlns:mc="{mc}" {ignorable}/>'


@dataclass(frozen=True, slots=True)
class Comment:
    """`paragraph` is where its anchor starts, and `parent` the id of the comment it answers."""

    id: str
    author: str
    date: str
    text: str
    paragraph: str | None
    parent: str | None
    resolved: bool


def read_comments(package: Package, stories: Stories) -> dict[str, Comment]:
    root, extended = package.companion("comments"), package.companion("commentsExtended")
    elements = [] if root is None else list(root.iterchildren(_COMMENT))
    entries = {} if extended is None else {e.get(_OWN, ""): dict(e.items()) for e in extended}
    ids = {_thread_key(element): element.get(ID, "") for element in elements}
    comments = {}
    for element in elements:
        entry = entries.get(_thread_key(element) or "none", {})
        anchors = stories.comment_marks.get(element.get(ID, ""), {})
        comments[element.get(ID, "")] = Comment(
            id=element.get(ID, ""),
            author=element.get(AUTHOR, ""),
            date=element.get(DATE, ""),
            text="\n".join(content.text_of([p], {}) for p in element.iter(P)),
            paragraph=next((passage.id for passage in anchors.values()), None),
            parent=ids.get(entry.get(_PARENT, "none")),
            resolved=is_on(entry.get(_DONE, "0")),
        )
    return comments


def _thread_key(comment: Element) -> str | None:
    return next((paragraph.get(_PARA_ID) for paragraph in reversed(list(comment.iter(P)))), None)


def reference_run(pen: Pen, styles: Styles, tag: str = COMMENT_REFERENCE) -> Element:
    run = pen.element(R)
    if "CommentReference" in styles:
        etree.SubElement(etree.SubElement(run, R_PR), w("rStyle"), {VAL: "CommentReference"})
    etree.SubElement(run, tag)
    return run


class Threads:
    """Adds comments to a document's comment parts, making the parts if there are none."""

    def __init__(self, changes: Changes, stories: Stories, styles: Styles, pen: Pen) -> None:
        self._changes, self._styles, self._pen = changes, styles, pen
        self._root = changes.companion("comments", _empty("w", "comments"))
        self._comments = {c.get(ID): c for c in self._root.iterchildren(_COMMENT)}
        self._extended = changes.companion("commentsExtended", _empty("w15", "commentsEx"))
        self._parents = {entry.get(_OWN): entry.get(_PARENT) for entry in self._extended}
        used = {p.get(_PARA_ID, "").upper() for p in (*stories.all(P), *self._root.iter(P))}
        used.update(key.upper() for key in self._parents if key)
        # Word wants a paraId to be below 0x80000000.
        self._keys = (key for n in count(0x1000_0001) if (key := f"{n:08X}") not in used)
        _declare_w14(self._root)

    def add(self, comment_id: str, text: str, reply_to: str | None) -> None:
        initials = "".join(word[0] for word in re.findall(r"\w+", self._pen.author))[:4].upper()
        stamp = {ID: comment_id, AUTHOR: self._pen.author, DATE: self._pen.date}
        comment = etree.SubElement(self._root, _COMMENT, {**stamp, w("initials"): initials})
        for line in text.split("\n"):
            paragraph = etree.SubElement(comment, P)
            if "CommentText" in self._styles:
                etree.SubElement(etree.SubElement(paragraph, P_PR), w("pStyle")).set(
                    VAL, "CommentText"
                )
            if len(comment) == 1:
                paragraph.append(reference_run(self._pen, self._styles, w("annotationRef")))
            fill_run(etree.SubElement(paragraph, R), line)
        thread = None if reply_to is None else self._enter(self._comments[reply_to], None)
        self._enter(comment, thread)

    def _enter(self, comment: Element, parent: str | None) -> str:
        """List a comment if it is not yet, and give the key of its thread. Threads are flat."""
        paragraph = ([*comment.iter(P)] or [etree.SubElement(comment, P)])[-1]
        key = paragraph.get(_PARA_ID) or next(self._keys)
        paragraph.set(_PARA_ID, key)
        if key not in self._parents:
            self._parents[key] = parent
            link = {_PARENT: parent} if parent else {}
            etree.SubElement(self._extended, _ENTRY, {_OWN: key, **link, _DONE: "0"})
        return self._parents[key] or key


def remove_comments(package: Package, changes: Changes, ids: Collection[str]) -> None:
    """Take these comments out of the comment parts."""
    keys: set[str | None] = set()
    for name in package.related("comments"):
        for comment in list(changes.edit(name)):
            if comment.get(ID) in ids:
                keys.add(_thread_key(comment))
                detach(comment)
    # Each further part refers to the one before: by paraId, then by durableId.
    for kind in COMMENT_PARTS[1:]:
        for entry in [entry for name in package.related(kind) for entry in changes.edit(name)]:
            named = {key.rpartition("}")[2]: found for key, found in entry.items()}
            if named.get("paraId", named.get("durableId", "")) in keys:
                keys.add(named.get("durableId"))
                detach(entry)
            elif named.get("paraIdParent", "") in keys:
                del entry.attrib[_PARENT]


def _empty(prefix: str, name: str) -> Element:
    names = {"w": W, "w14": W14, "w15": W15, "mc": MC, "ignorable": 'mc:Ignorable="w14 w15"'}
    return parse(_EMPTY.format(prefix, name, **names).encode())


def _declare_w14(root: Element) -> None:
    """Tell older readers that they may skip a `paraId`."""
    if W14 not in root.nsmap.values():
        keep = [prefix for prefix in root.nsmap if prefix] + ["w14", "mc"]
        etree.cleanup_namespaces(root, top_nsmap={"w14": W14, "mc": MC}, keep_ns_prefixes=keep)
        ignorable = f"{{{MC}}}Ignorable"
        root.set(ignorable, f"{root.get(ignorable, '')} w14".strip())
