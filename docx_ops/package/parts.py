"""The parts of a Word file and the relationships between them.

ISO Strict differs from the usual format in its namespace names, so they are translated on the way
in and back on the way out, and no other module knows about it.
"""

import posixpath
from collections.abc import Iterable
from itertools import count
from typing import NamedTuple
from urllib.parse import unquote

from lxml import etree

from docx_ops.errors import DocxError
from docx_ops.package.archive import DAMAGED, MB, SAVE_AS, Archive
from docx_ops.package.names import Element, W, detach, w

MAX_XML_BYTES = 100 * MB
MAX_TAGS = 6_000_000
_PARSER_LIMITS = {  # libxml2's own
    "excessive depth": "This file is nested more than 256 levels deep, which is the limit.",
    "huge": "This file holds a single run of more than 10 MB of text, which is the limit.",
}

_STRICT = "http://purl.oclc.org/ooxml/wordprocessingml/main"
CONTENT_TYPES = "[Content_Types].xml"
_RELATIONSHIPS = "http://schemas.openxmlformats.org/package/2006/relationships"
_RELATIONSHIP_TYPES = {
    False: "http://schemas.openxmlformats.org/officeDocument/2006/relationships/",
    True: "http://purl.oclc.org/ooxml/officeDocument/relationships/",
}
_EXTENSION_TYPES = "http://schemas.microsoft.com/office/2011/relationships/"
_PART_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml.{}+xml"
_OTHER_PACKAGES = {
    "xl/workbook.xml": "This is an Excel workbook, not a Word document.",
    "ppt/presentation.xml": "This is a PowerPoint presentation, not a Word document.",
    "content.xml": f"This is an OpenDocument file; {SAVE_AS}",
    "Index/Document.iwa": "This is an Apple Pages file; export it from Pages as a Word document.",
}


class Relationship(NamedTuple):
    kind: str
    target: str
    id: str


def parse(source: bytes) -> Element:
    """Parse XML without ever reading an entity, a DTD or the network."""
    parser = etree.XMLParser(
        resolve_entities=False, remove_comments=True, remove_pis=True, collect_ids=False
    )
    try:
        root = etree.fromstring(source, parser)
    except etree.XMLSyntaxError as error:
        causes = (cause for sign, cause in _PARSER_LIMITS.items() if sign in str(error).lower())
        raise DocxError(next(causes, DAMAGED)) from error
    if root.getroottree().docinfo.doctype:
        raise DocxError("This file holds a document type declaration, which Word does not allow.")
    return root


def serialise(root: Element) -> bytes:
    return etree.tostring(root, encoding="UTF-8", xml_declaration=True, standalone=True)


class Package:
    """Read-only access to the parts. `main` names the one that holds the body."""

    def __init__(self, data: bytes) -> None:
        self.archive = Archive(data)
        self.strict = False
        self._counted: set[str] = set()
        self._bytes = self._tags = 0
        for name, message in _OTHER_PACKAGES.items():
            if name in self.archive:
                raise DocxError(message)
        main = [r.target for r in self.relationships("") if r.kind == "officeDocument"]
        if not main or CONTENT_TYPES not in self.archive:
            raise DocxError("This is a zip archive with no Word document in it.")
        self.main = main[0]
        self._related = self.relationships(self.main)

    def source(self, name: str) -> bytes:
        """A part's XML, within the limits and in the usual namespace."""
        if name not in self._counted:
            self._bytes += self.archive.size(name)
        if self._bytes > MAX_XML_BYTES:
            limit = MAX_XML_BYTES // MB
            raise DocxError(f"This file holds more than {limit} MB of XML, which is the limit.")
        source = self.archive.read(name)
        if name not in self._counted:
            self._counted.add(name)
            self._tags += source.count(b"<") + source.count(b"=") // 2
        if self._tags > MAX_TAGS:
            raise DocxError(f"This file holds more than {MAX_TAGS:,} XML tags, which is the limit.")
        if b"\0" in source[:4]:  # UTF-16
            source = serialise(parse(source))
        if _STRICT.encode() in source[:20_000]:
            self.strict = self.strict or name == self.main
            return _rename_namespace(source, _STRICT, W)
        return source

    def tree(self, name: str) -> Element:
        """A fresh parse of a part, which the caller may change."""
        return parse(self.source(name))

    def related(self, *kinds: str) -> list[str]:
        """The names of the main part's companions of these kinds, such as "footnotes"."""
        return list(dict.fromkeys(r.target for r in self._related if r.kind in kinds))

    def companion(self, kind: str) -> Element | None:
        return next(map(self.tree, self.related(kind)), None)

    def relationships(self, owner: str) -> list[Relationship]:
        """The relationships from a part to the parts that exist. External ones are left alone."""
        if _relationships_name(owner) not in self.archive:
            return []
        found = (_relationship(owner, entry) for entry in self.tree(_relationships_name(owner)))
        return [relationship for relationship in found if relationship.target in self.archive]


class Changes:
    """Parts to replace, add or remove. Saving copies every other part as it is."""

    def __init__(self, package: Package) -> None:
        self._package = package
        self._sources: dict[str, bytes | None] = {}
        self._trees: dict[str, Element] = {}

    def __bool__(self) -> bool:
        return bool(self._sources or self._trees)

    def __contains__(self, name: str) -> bool:
        return name in self._trees

    def replace(self, name: str, source: bytes) -> None:
        self._sources[name] = source

    def replace_tree(self, name: str, root: Element) -> None:
        self._trees[name] = root

    def edit(self, name: str) -> Element:
        """A part's tree, to be saved with whatever is done to it."""
        if name not in self._trees:
            self._trees[name] = self._package.tree(name)
        return self._trees[name]

    def companion(self, kind: str, empty: Element) -> Element:
        """Like `edit` for the main part's companion of this kind, adding `empty` if it has none."""
        for name in self._package.related(kind):
            return self.edit(name)
        folder = posixpath.dirname(self._package.main)
        names = (posixpath.join(folder, f"{kind}{n or ''}.xml") for n in count())
        name = next(name for name in names if name not in self._package.archive)
        self._trees[name] = empty
        self._declare(name, kind, standard=str(empty.tag).startswith(w("")))
        return empty

    def remove(self, names: Iterable[str]) -> None:
        """Leave out these parts, with the relationships from and to them."""
        archive = self._package.archive
        gone = {n.lower() for name in names for n in (name, _relationships_name(name))}
        for name in archive:
            if name.lower() in gone:
                self._sources[name] = None
                self._trees.pop(name, None)
                self._undeclare(name)
            elif name.endswith(".rels"):
                self._unlink(name, gone)

    def save(self) -> bytes:
        sources = self._sources | {name: serialise(root) for name, root in self._trees.items()}
        if self._package.strict:
            sources = {n: s and _rename_namespace(s, W, _STRICT) for n, s in sources.items()}
        return self._package.archive.rewrite(sources)

    def _declare(self, name: str, kind: str, *, standard: bool) -> None:
        self._undeclare(name)
        types = self.edit(CONTENT_TYPES)
        override = etree.QName(etree.QName(types).namespace, "Override")
        etree.SubElement(types, override, PartName=f"/{name}", ContentType=_PART_TYPE.format(kind))
        listing = _relationships_name(self._package.main)
        if listing not in self._package.archive and listing not in self._trees:
            self._trees[listing] = parse(f'<Relationships xmlns="{_RELATIONSHIPS}"/>'.encode())
        entries = self.edit(listing)
        used = {entry.get("Id") for entry in entries}
        etree.SubElement(
            entries,
            f"{{{_RELATIONSHIPS}}}Relationship",
            Id=next(f"rId{n}" for n in count(1) if f"rId{n}" not in used),
            Type=(_RELATIONSHIP_TYPES[self._package.strict] if standard else _EXTENSION_TYPES)
            + kind,
            Target=posixpath.basename(name),
        )

    def _undeclare(self, name: str) -> None:
        for entry in list(self.edit(CONTENT_TYPES)):
            if entry.get("PartName", "").lower() == f"/{name}".lower():
                detach(entry)

    def _unlink(self, listing: str, gone: set[str]) -> None:
        owner = listing.replace("_rels/", "").removesuffix(".rels")
        if any(r.target.lower() in gone for r in self._package.relationships(owner)):
            for entry in list(self.edit(listing)):
                if _relationship(owner, entry).target.lower() in gone:
                    detach(entry)


def _relationships_name(owner: str) -> str:
    folder, name = posixpath.split(owner)
    return posixpath.join(folder, "_rels", f"{name}.rels")


def _relationship(owner: str, entry: Element) -> Relationship:
    kind = entry.get("Type", "").rpartition("/")[2]
    if entry.get("TargetMode") == "External":
        return Relationship(kind, "", entry.get("Id", ""))
    target = unquote(entry.get("Target", "")).replace("\\", "/")
    path = posixpath.normpath(posixpath.join("/", posixpath.dirname(owner), target))
    return Relationship(kind, path.lstrip("/"), entry.get("Id", ""))


def _rename_namespace(source: bytes, old: str, new: str) -> bytes:
    for quote in "\"'":
        source = source.replace(f"={quote}{old}{quote}".encode(), f"={quote}{new}{quote}".encode())
    return source
