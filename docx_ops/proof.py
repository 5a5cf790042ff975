"""The proof that every redline passes before it is handed over.

It reads back the very bytes that go into the file. Rejecting this run's revisions must give the
paragraphs that came in, in every element, attribute and character; accepting all revisions must
give the planned text. Everything outside those bytes is copied.
"""

from collections.abc import Collection, Iterator, Mapping
from copy import deepcopy
from itertools import groupby
from operator import itemgetter

from docx_ops import content
from docx_ops.excerpt import Excerpt, Stretch
from docx_ops.fields import spell_out
from docx_ops.looks import signature
from docx_ops.names import (
    AUTHOR,
    COMMENT_MARKS,
    DATE,
    FLD_SIMPLE,
    ID,
    P_PR,
    R_PR,
    XML_SPACE,
    Element,
    P,
    R,
    T,
    detach,
)
from docx_ops.package import parse
from docx_ops.pen import WRAPPERS, Pen
from docx_ops.plan import Work
from docx_ops.resolving import resolve
from docx_ops.stories import Part, Passage

_Outline = list[tuple[object, str]]


def unproven(
    excerpt: Excerpt,
    written: bytes,
    works: Mapping[Passage, Work],
    pen: Pen,
    new_comments: Collection[str],
) -> Iterator[Stretch]:
    """The stretches for which either half of the proof fails."""
    rejected = parse(written)
    accepted = deepcopy(rejected)
    resolve(accepted, accept=True)
    resolve(rejected, accept=False, chosen=pen.wrote)
    for mark in list(rejected.iter(*COMMENT_MARKS)):
        if mark.get(ID) in new_comments:
            detach(mark)
    for stretch, undone, done in zip(excerpt.stretches, rejected, accepted, strict=True):
        stand_in = [rejected.makeelement(stretch.then)] if stretch.then else []
        restores = _outline(list(undone)) == _outline(stretch.originals + stand_in)
        if not restores or _texts(done) != _planned(stretch, excerpt.part, works):
            yield stretch


def _outline(blocks: list[Element]) -> _Outline:
    """Blocks as a value that ignores only where runs and revisions are split, and revision ids."""
    entries: _Outline = []
    for block in blocks:
        if next(block.iter(FLD_SIMPLE), None) is not None:
            block = deepcopy(block)
            for simple in list(block.iter(FLD_SIMPLE)):
                spell_out(simple)
        _describe(block, (), entries)
    return [(key, "".join([e[1] for e in same])) for key, same in groupby(entries, itemgetter(0))]


def _describe(element: Element, context: tuple[object, ...], entries: _Outline) -> None:
    tag = element.tag
    if tag == R:
        around = (context, element.items(), ())
        for leaf in element:
            if (tag := leaf.tag) == R_PR:
                around = (context, around[1], signature(leaf))  # type: ignore[assignment]
            elif tag == T:
                entries.append((around, leaf.text or ""))
            else:
                _describe(leaf, around, entries)
    elif tag in WRAPPERS and len(element):
        context = (*context, tag, element.get(AUTHOR), element.get(DATE))
        for inner in element:
            _describe(inner, context, entries)
    elif tag == P_PR:
        if settings := signature(element):
            entries.append((settings, "pPr"))
    else:
        attributes = [item for item in element.items() if item[0] != XML_SPACE]
        entries.append(((context, tag, attributes), "<" if len(element) else element.text or "<"))
        for inner in element:
            _describe(inner, (), entries)
        entries.append((tag, ">"))


def _depth(paragraph: Element) -> int:
    return sum(1 for _ in paragraph.iterancestors(P))


def _texts(cell: Element) -> list[str]:
    return [content.read([p], {}).text for p in sorted(cell.iter(P), key=_depth)]


def _planned(stretch: Stretch, part: Part, works: Mapping[Passage, Work]) -> list[str]:
    planned: list[tuple[int, str]] = [
        entry for original in stretch.originals for entry in _outcomes(original, part, works)
    ]
    if stretch.then == P:
        planned.append((0, ""))
    return [text for _, text in sorted(planned, key=itemgetter(0))]


def _outcomes(
    original: Element, part: Part, works: Mapping[Passage, Work]
) -> Iterator[tuple[int, str]]:
    """The planned paragraphs, each with how deep in text boxes it lies."""

    def is_deleted(paragraph: Element) -> bool:
        passage = part.passage_of.get(paragraph)
        return passage in works and works[passage].deleted  # type: ignore[index]

    for paragraph in original.iter(P):
        passage, hosts = part.passage_of.get(paragraph), list(paragraph.iterancestors(P))
        if passage and passage.last is paragraph and not any(map(is_deleted, hosts)):
            texts = works[passage].outcome() if passage in works else [passage.read().text]
            yield from ((len(hosts), text) for text in texts)
