"""Bringing the new draft's content into the old file, with the styles and parts that it needs."""

import posixpath
from collections.abc import Iterator
from itertools import count

from lxml import etree

from docx_ops.errors import DocxError
from docx_ops.package.names import (
    ID,
    VAL,
    W14,
    Element,
    W,
    child,
    clone,
    detach,
    insert_in_order,
    tags,
    value,
    w,
)
from docx_ops.package.parts import CONTENT_TYPES, Changes, serialise
from docx_ops.reading.numbering import NUM_ID
from docx_ops.revisions.compare.draft import Draft, link_attributes, links_name

STYLE_ID = w("styleId")
STYLE_REFERENCES = tags("pStyle rStyle tblStyle basedOn link next numStyleLink")
BOOKMARKS = tags("bookmarkStart bookmarkEnd")
_NUM, _ABSTRACT, _ABSTRACT_ID = tags("num abstractNum abstractNumId")
_PARAGRAPH_IDS = (f"{{{W14}}}paraId", f"{{{W14}}}textId")


class Importer:
    """`lists` gives, by its id in the new draft, each list that the old one has too."""

    def __init__(self, old: Draft, new: Draft, changes: Changes, lists: dict[str, str]) -> None:
        self._old, self._new, self._changes, self.lists = old, new, changes, lists
        self._styles = by(new.package.companion("styles"), w("style"), STYLE_ID)
        for known in by(old.package.companion("styles"), w("style"), STYLE_ID):
            self._styles.pop(known, None)
        numbering = new.package.companion("numbering")
        self._nums = by(numbering, _NUM, NUM_ID)
        self._definitions = by(numbering, _ABSTRACT, _ABSTRACT_ID)
        self._definition_ids: dict[str, str] = {}
        self._parts: dict[str, str] = {}
        self._numbers = count(1)
        drawn = {e.get("id") for root in old.roots.values() for e in root.iter("{*}docPr")}
        self._drawing_ids = unused(drawn)

    def copy(self, element: Element, into: str = "") -> Element:
        """A copy that can stand in the old file's part named `into`."""
        copy = clone(element)
        for inner in list(copy.iter(*STYLE_REFERENCES, NUM_ID, "{*}docPr", *BOOKMARKS, w("p"))):
            if inner.tag in STYLE_REFERENCES:
                self._add_style(inner.get(VAL, ""))
            elif inner.tag == NUM_ID:
                inner.set(VAL, self._list(inner.get(VAL, "0")))
            elif inner.tag in BOOKMARKS:
                detach(inner)
            elif inner.tag == w("p"):
                etree.strip_attributes(inner, *_PARAGRAPH_IDS)
            else:
                inner.set("id", next(self._drawing_ids))
        self.relink(copy, element, into)
        return copy

    def is_new(self, element: Element) -> bool:
        return element.getroottree().getroot() in self._new.roots.values()

    def relink(self, copy: Element, original: Element, into: str) -> None:
        for holder, attribute in link_attributes(copy) if into else ():
            if self._old.package.strict != self._new.package.strict:
                raise DocxError(
                    "Only one of these drafts is in the Strict format, so a picture or link cannot"
                    " be carried over. Save both as ordinary Word documents."
                )
            source = self._new.part_of(original)
            if (link := self._new.links(source).get(holder.get(attribute, ""))) is not None:
                holder.set(attribute, self._add_link(link, source, into))

    def note_holder(self, note: Element) -> tuple[Element, str]:
        """An empty note with an id of its own, and the kind of part that it is in."""
        kind = f"{etree.QName(note).localname}s"
        root = self._companion(kind)
        if not len(root):  # Word wants the rules that stand above the notes.
            rules = (n for n in note.itersiblings(preceding=True) if n.get(w("type")))
            root.extend(self.copy(rule) for rule in reversed(list(rules)))
        number = next(unused({other.get(ID) for other in root}, len(root)))
        return etree.SubElement(root, note.tag, {ID: number}), kind

    def part_name(self, kind: str) -> str:
        links = self._changes.edit(links_name(self._old.package.main))
        link = next(link for link in links if link.get("Type", "").endswith(f"/{kind}"))
        path = posixpath.join(
            "/", posixpath.dirname(self._old.package.main), link.get("Target", "")
        )
        return posixpath.normpath(path).lstrip("/")

    def _companion(self, kind: str) -> Element:
        if kind not in self._parts:
            self._changes.companion(kind, etree.Element(w(kind), nsmap={"w": W}))
            self._parts[kind] = self.part_name(kind)
        return self._changes.edit(self._parts[kind])

    def _add_style(self, style_id: str) -> None:
        if (style := self._styles.pop(style_id, None)) is not None:
            style.attrib.pop(w("default"), None)
            self._companion("styles").append(self.copy(style))

    def _list(self, num_id: str) -> str:
        num = self._nums.get(num_id)
        definition = value(num, _ABSTRACT_ID) or ""
        if num_id in self.lists or num is None or definition not in self._definitions:
            return self.lists.get(num_id, "0")
        root = self._companion("numbering")
        self.lists[num_id] = next(unused(set(by(root, _NUM, NUM_ID))))
        insert_in_order(root, copy := clone(num), (*tags("numPicBullet"), _ABSTRACT, _NUM))
        copy.attrib.clear()
        copy.set(NUM_ID, self.lists[num_id])
        if definition not in self._definition_ids:
            self._definition_ids[definition] = next(unused(set(by(root, _ABSTRACT, _ABSTRACT_ID))))
            levels = clone(self._definitions[definition])
            levels.set(_ABSTRACT_ID, self._definition_ids[definition])
            # Word takes two lists with one `nsid`, or one style, for the same list.
            etree.strip_elements(levels, *tags("nsid pStyle styleLink lvlPicBulletId"))
            insert_in_order(root, levels, (*tags("numPicBullet"), _ABSTRACT))
            self._add_style(value(levels, w("numStyleLink")) or "")
        if (reference := child(copy, _ABSTRACT_ID)) is not None:
            reference.set(VAL, self._definition_ids[definition])
        return self.lists[num_id]

    def _add_link(self, link: Element, source: str, into: str) -> str:
        listing = links_name(into)
        if listing not in self._old.package.archive and listing not in self._changes:
            namespace = etree.QName(link).namespace or ""
            empty = etree.fromstring(f'<Relationships xmlns="{namespace}"/>')
            self._changes.replace_tree(listing, empty)
        entries = self._changes.edit(listing)
        used = {entry.get("Id") for entry in entries}
        identity = next(name for n in self._numbers if (name := f"rId{n}") not in used)
        entries.append(copy := self._followed(link, source, into))
        copy.set("Id", identity)
        return identity

    def _followed(self, link: Element, source: str, into: str) -> Element:
        """A copy of a relationship that leads to a copy of its part."""
        copy = clone(link)
        if name := self._new.target(source, link):
            copy.set("Target", posixpath.relpath(self._add_part(name), posixpath.dirname(into)))
        return copy

    def _add_part(self, name: str) -> str:
        if name in self._parts:
            return self._parts[name]
        folder, suffix = posixpath.dirname(name), posixpath.splitext(name)[1]
        names = (posixpath.join(folder, f"added{n}{suffix}") for n in self._numbers)
        self._parts[name] = added = next(n for n in names if n not in self._old.package.archive)
        self._changes.replace(added, self._new.package.archive.read(name))
        declared = {
            (entry.get("PartName") or f".{entry.get('Extension')}").lower(): entry
            for entry in self._new.package.tree(CONTENT_TYPES)
        }
        if (entry := declared.get(f"/{name}".lower(), declared.get(suffix.lower()))) is not None:
            override = etree.QName(etree.QName(entry).namespace, "Override")
            attributes = {"PartName": f"/{added}", "ContentType": entry.get("ContentType", "")}
            etree.SubElement(self._changes.edit(CONTENT_TYPES), override, attributes)
        if self._new.links(name):
            entries = self._new.package.tree(links_name(name))
            entries[:] = [self._followed(link, name, added) for link in entries]
            self._changes.replace(links_name(added), serialise(entries))
        return added


def by(root: Element | None, tag: str, key: str) -> dict[str, Element]:
    return {} if root is None else {e.get(key, ""): e for e in root.iterchildren(tag)}


def unused(taken: set[str] | set[str | None], start: int = 1) -> Iterator[str]:
    return (str(n) for n in count(start) if str(n) not in taken)
