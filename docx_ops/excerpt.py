"""Working on copies of a few paragraphs, and setting the result into the part's own bytes.

The document's tree is never changed and never serialised, so whatever is not copied stays byte for
byte as it was, and a redline costs little more than the paragraphs that it touches.
"""

import re
from collections.abc import Collection, Iterator
from copy import deepcopy
from dataclasses import dataclass, field, replace

from lxml import etree

from docx_ops.blocks import following
from docx_ops.names import TC, Element, P, w
from docx_ops.package import serialise
from docx_ops.stories import Part, Passage, outermost

_CUT = etree.tostring(etree.PI("cut"))
_PARAGRAPH_TAG = r"""<(/?)(?:{})(?:\s[^<>"']*+(?:(?:"[^"]*+"|'[^']*+')[^<>"']*+)*+|/?)>"""


@dataclass(slots=True)
class Stretch:
    """Paragraphs that follow one another, and the tag of the block after them, if there is one."""

    originals: list[Element] = field(default_factory=list)
    then: str | None = None


class Excerpt:
    """`holder` has a `w:tc` for each stretch: its copies, then an empty stand-in for what follows."""

    def __init__(self, part: Part, passages: Collection[Passage]) -> None:
        self.part = part
        self._source = _plain_source(part)
        self._spans = _spans(part.root, self._source, _outermost(part, passages))
        self.stretches = list(self._stretches())
        self.holder = part.root.makeelement(w("body"), nsmap=part.root.nsmap)
        self._copies: dict[Element, Element] = {}
        for stretch in self.stretches:
            cell = etree.SubElement(self.holder, TC)
            for original in stretch.originals:
                copy = deepcopy(original)
                cell.extend((etree.PI("cut"), copy, etree.PI("cut")))
                copy.tail = None
                self._copies.update(zip(original.iter(P), copy.iter(P), strict=True))
            if stretch.then:
                etree.SubElement(cell, stretch.then)

    def copy(self, passage: Passage) -> Passage:
        fields = passage.open_fields
        return replace(
            passage,
            elements=[self._copies[element] for element in passage.elements],
            open_fields={self._copies[e]: fields[e] for e in passage.elements if e in fields},
        )

    def written(self) -> bytes:
        return etree.tostring(self.holder, encoding="UTF-8")

    def splice(self, written: bytes) -> bytes:
        """The part with each copied paragraph replaced by what `written` has in its place."""
        source, at = memoryview(self._source), 0
        parts: list[bytes | memoryview] = []
        for (start, end), new in zip(self._spans.values(), written.split(_CUT)[1::2], strict=True):
            parts += source[at:start], new
            at = end
        return b"".join([*parts, source[at:]])

    def _stretches(self) -> Iterator[Stretch]:
        stretch = Stretch()
        for paragraph in self._spans:
            stretch.originals.append(paragraph)
            later = following(paragraph, self.part.gone)
            if later not in self._spans:
                stretch.then = None if later is None else str(later.tag)
                yield stretch
                stretch = Stretch()


def _outermost(part: Part, passages: Collection[Passage]) -> set[Element]:
    """The paragraphs to copy: all of each passage or, for a text box, all of its host."""
    hosts = {part.passage_of[outermost(passage.last)] for passage in passages}
    return {element for host in hosts for element in host.elements}


def _plain_source(part: Part) -> bytes:
    """The part in UTF-8, with nothing in it that only looks like a tag."""
    encoding = part.root.getroottree().docinfo.encoding or "utf-8"
    if encoding.lower() == "utf-8" and not re.compile(rb"<[!?]").search(part.source, 8):
        return part.source
    return serialise(part.root)


def _spans(root: Element, source: bytes, wanted: set[Element]) -> dict[Element, tuple[int, int]]:
    """Where each wanted paragraph lies in the source: the nth `p` start tag is the nth element."""
    prefixes = {paragraph.prefix for paragraph in wanted}
    names = "|".join(re.escape(f"{prefix}:p" if prefix else "p") for prefix in prefixes)
    elements = (element for element in root.iter("{*}p") if element.prefix in prefixes)
    spans, opened = {}, []
    for tag in re.finditer(_PARAGRAPH_TAG.format(names).encode(), source):
        if not tag[1]:
            opened.append((next(elements), tag.start()))
        if tag[1] or tag[0].endswith(b"/>"):
            element, start = opened.pop()
            if element in wanted:
                spans[element] = (start, tag.end())
    return spans
