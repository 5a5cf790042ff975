"""One of the two drafts: its trees, what they link to, and the blocks that they hold."""

import posixpath
from collections.abc import Iterator, Mapping
from functools import cached_property
from hashlib import sha256
from urllib.parse import unquote

from docx_ops.package.names import (
    CUSTOM_XML,
    NOTES,
    SDT,
    SDT_CONTENT,
    TBL,
    Element,
    P,
    T,
    ancestor,
    w,
)
from docx_ops.package.parts import Package
from docx_ops.reading.stories import note_key

TEXT_BOX = "{*}txbxContent"
_WRAPPERS = (SDT, SDT_CONTENT, CUSTOM_XML)
_STORIES = ("footnotes", "endnotes", "header", "footer")


class Draft:
    """A file's stories. Those not among `roots` are freshly parsed, so that they may be changed."""

    def __init__(self, package: Package, roots: Mapping[str, Element] | None = None) -> None:
        self.package, roots = package, roots or {}
        names = (package.main, *package.related(*_STORIES))
        self.roots = {name: roots[name] if name in roots else package.tree(name) for name in names}
        self.main = self.roots[package.main]
        self.body = next(self.main.iterchildren(w("body")), self.main)
        self._links: dict[str, dict[str, Element]] = {}

    @cached_property
    def notes(self) -> dict[tuple[str, str], Element]:
        return {note_key(n): n for root in self.roots.values() for n in root.iterchildren(*NOTES)}

    def part_of(self, element: Element) -> str:
        root = element.getroottree().getroot()
        return next(name for name, candidate in self.roots.items() if candidate is root)

    def links(self, part: str) -> dict[str, Element]:
        """A part's relationships by id, external ones too."""
        if part not in self._links:
            name = links_name(part)
            entries = self.package.tree(name) if name in self.package.archive else ()
            self._links[part] = {entry.get("Id", ""): entry for entry in entries}
        return self._links[part]

    def target(self, part: str, link: Element) -> str | None:
        """The name of the part that a relationship leads to, if the file holds it."""
        path = posixpath.join("/", posixpath.dirname(part), unquote(link.get("Target", "")))
        name = posixpath.normpath(path).lstrip("/")
        return (
            name if link.get("TargetMode") != "External" and name in self.package.archive else None
        )

    def linked(self, element: Element) -> Iterator[str]:
        """What an element links to: each address, or a digest of each picture or other part."""
        for holder, attribute in link_attributes(element):
            part = self.part_of(element)
            if (link := self.links(part).get(holder.get(attribute, ""))) is not None:
                name = self.target(part, link)
                content = name and self.package.archive.read(name)
                yield sha256(content).hexdigest() if content else link.get("Target", "")


def links_name(part: str) -> str:
    folder, name = posixpath.split(part)
    return posixpath.join(folder, "_rels", f"{name}.rels")


def link_attributes(element: Element) -> Iterator[tuple[Element, str]]:
    """The attributes in and under an element that hold a relationship's id."""
    for inner in element.iter():
        for name in map(str, inner.keys()):
            if "/relationships}" in name or name.endswith("}relid"):
                yield inner, name


def within(container: Element, *wanted: str) -> list[Element]:
    """A container's own children of these kinds, in content controls or not."""
    found = []
    for inner in container.iterchildren(*wanted, *_WRAPPERS):
        found += within(inner, *wanted) if inner.tag in _WRAPPERS else [inner]
    return found


def blocks(container: Element) -> list[Element]:
    return within(container, P, TBL)


def text_boxes(element: Element) -> list[Element]:
    """The outermost text boxes in a paragraph or a drawing, spare copies too."""
    outer = ancestor(element, TEXT_BOX)
    return [box for box in element.iter(TEXT_BOX) if ancestor(box, TEXT_BOX) is outer]


def words_in(element: Element) -> tuple[str, ...]:
    """Roughly its words: enough to pair it, or to quote it."""
    leaves = element.iter(T, P, w("tab"), w("br"))
    return tuple("".join([leaf.text or " " for leaf in leaves]).split())
