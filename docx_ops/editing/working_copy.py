"""Working on copies of a few paragraphs, and setting the result into the part's own bytes.

The document's tree is never changed and never serialised, so whatever is not copied stays byte for
byte as it was, and a redline costs little more than the paragraphs that it touches.
"""

import re
from collections.abc import Iterable, Iterator, Mapping

from lxml import etree

from docx_ops.package.names import Element, P, clone, w
from docx_ops.package.parts import serialise
from docx_ops.reading.blocks import following
from docx_ops.reading.stories import Part, Passage, outermost

_CUT = etree.PI("cut")
_CUT_WRITTEN = etree.tostring(_CUT)
_LOOKS_LIKE_A_TAG = (re.compile(rb"!(?<=<!)"), re.compile(rb"\?(?<=<\?)"))  # rare character first
_TAG = rb"""<(/?)(?:%b)(?:\s[^<>"']*+(?:(?:"[^"]*+"|'[^']*+')[^<>"']*+)*|/?)>"""


class WorkingCopy:
    """Paragraphs that follow one another. `holder` has copies of them, and then an empty stand-in
    for the paragraph or table that comes next, if one does."""

    def __init__(
        self, part: Part, originals: list[Element], later: Element | None, holder: Element
    ) -> None:
        self.part, self.originals, self.holder = part, originals, holder
        self._copies: dict[Element, Element] = {}
        for original in originals:
            copy = clone(original)
            holder.extend((clone(_CUT), copy, clone(_CUT)))
            copy.tail = None
            self._copies.update(zip(original.iter(P), copy.iter(P), strict=True))
        self.stand_in = None if later is None else etree.SubElement(self.holder, later.tag)

    def passages(self) -> list[Passage]:
        """Those that end in the excerpt, text boxes' included, in order."""
        found = ((element, self.part.passage_of.get(element)) for element in self._copies)
        return [passage for element, passage in found if passage and passage.last is element]

    def copy(self, passage: Passage) -> Passage:
        fields = passage.open_fields
        opened = {self._copies[e]: fields[e] for e in passage.elements if e in fields}
        elements = [self._copies[element] for element in passage.elements]
        return Passage(elements, passage.story, passage.part, opened)

    def written(self) -> bytes:
        return etree.tostring(self.holder, encoding="UTF-8")

    def replacements(self, written: bytes) -> Iterator[tuple[Element, bytes]]:
        """What `written` has in the place of each original."""
        return zip(self.originals, written.split(_CUT_WRITTEN)[1::2], strict=True)


def excerpts(part: Part, passages: Iterable[Passage]) -> Iterator[WorkingCopy]:
    """Excerpts that hold all of each passage or, for one in a text box, all of its host."""
    hosts = {part.passage_of[outermost(passage.last)] for passage in passages}
    wanted = {element for host in hosts for element in host.elements}
    # With the root's namespaces declared here, the copies need not repeat them.
    holder, originals = etree.Element(w("body"), nsmap=part.root.nsmap), []
    for paragraph in filter(wanted.__contains__, part.all(P)):
        originals.append(paragraph)
        if (later := following(paragraph)) not in wanted:
            yield WorkingCopy(part, originals, later, clone(holder))
            originals = []


def splice(part: Part, replacements: Mapping[Element, bytes]) -> bytes:
    """The part's bytes with these paragraphs replaced. The nth `p` start tag is the nth element."""
    source, paragraphs = _plain_source(part), part.all(P)
    prefixes = {paragraph.prefix for paragraph in paragraphs}
    name = "|".join(re.escape(f"{prefix}:p" if prefix else "p") for prefix in prefixes).encode()
    starts = [tag.start() for tag in re.finditer(rb"<(?:%b)[\s/>]" % name, source)]
    if len(starts) > len(paragraphs):  # The prefix stands for another namespace somewhere.
        paragraphs = [p for p in part.root.iter("{*}p") if p.prefix in prefixes]
    tags, view, at = re.compile(_TAG % name), memoryview(source), 0
    pieces: list[bytes | memoryview] = []
    for paragraph, start in zip(paragraphs, starts, strict=True):
        if paragraph in replacements:
            pieces += view[at:start], replacements[paragraph]
            at = _end(tags.finditer(source, start))
    return b"".join([*pieces, view[at:]])


def _plain_source(part: Part) -> bytes:
    """The part in UTF-8, with nothing after its declaration that only looks like a tag."""
    encoding = part.root.getroottree().docinfo.encoding or "utf-8"
    marks = any(pattern.search(part.source, 5) for pattern in _LOOKS_LIKE_A_TAG)
    return part.source if encoding.lower() == "utf-8" and not marks else serialise(part.root)


def _end(tags: Iterator[re.Match[bytes]]) -> int:
    """Where the element that the first tag opens ends."""
    depth = 0
    for tag in tags:
        depth += -1 if tag[1] else not tag[0].endswith(b"/>")
        if not depth:
            break
    return tag.end()
