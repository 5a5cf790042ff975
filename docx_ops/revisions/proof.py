"""The proof that every redline passes before it is handed over.

It reads back the very bytes that go into the file. Rejecting this run's revisions must give the
paragraphs that came in, in every element, attribute and character; accepting all revisions must
give the planned text. Everything outside those bytes is copied.
"""

from collections.abc import Container, Iterable, Iterator, Mapping
from operator import itemgetter

from docx_ops.editing.formatting import signature
from docx_ops.editing.plan import Work
from docx_ops.editing.runs import WRAPPERS, Pen
from docx_ops.editing.working_copy import WorkingCopy
from docx_ops.package.names import (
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
    clone,
    detach,
)
from docx_ops.package.parts import parse
from docx_ops.reading import content
from docx_ops.reading.fields import spell_out
from docx_ops.reading.stories import Passage
from docx_ops.revisions.resolving import resolve

_Outline = list[tuple[object, list[str]]]


def is_proven(
    excerpt: WorkingCopy,
    written: bytes,
    works: Mapping[Passage, Work],
    pen: Pen,
    new_comments: Container[str],
) -> bool:
    rejected = parse(written)
    accepted = clone(rejected)
    resolve(accepted, accept=True)
    resolve(rejected, accept=False, chosen=pen.wrote)
    for mark in list(rejected.iter(*COMMENT_MARKS)):
        if mark.get(ID, "") in new_comments:
            detach(mark)
    before = list(excerpt.originals)
    if excerpt.stand_in is not None:
        before.append(rejected.makeelement(excerpt.stand_in.tag))
    planned = sorted(_planned(excerpt, works), key=itemgetter(0))
    return outline(rejected) == outline(before) and _texts(accepted) == planned


def outline(blocks: Iterable[Element]) -> list[tuple[object, str]]:
    """Blocks as a value that ignores only where runs and revisions are split, and revision ids."""
    entries: _Outline = [(None, [])]
    for block in blocks:
        if next(block.iter(FLD_SIMPLE), None) is not None:
            block = clone(block)
            for simple in list(block.iter(FLD_SIMPLE)):
                spell_out(simple)
        _describe(block, (), entries)
    return [(key, "".join(texts)) for key, texts in entries]


def _describe(element: Element, context: tuple[object, ...], entries: _Outline) -> None:
    tag = element.tag
    if tag == R:
        _describe_run(element, context, entries)
    elif tag in WRAPPERS and len(element):
        context = (*context, tag, element.get(AUTHOR), element.get(DATE))
        for inner in element:
            _describe(inner, context, entries)
    elif tag == P_PR:
        if settings := signature(element):
            entries.append((settings, []))
    else:
        attributes = [item for item in element.items() if item[0] != XML_SPACE]
        entries.append(((context, tag, attributes), [] if len(element) else [element.text or ""]))
        for inner in element:
            _describe(inner, (), entries)
        entries.append((tag, []))


def _describe_run(run: Element, context: tuple[object, ...], entries: _Outline) -> None:
    key: tuple[object, ...] = (context, run.items(), [])
    for leaf in run:
        tag = leaf.tag
        if tag == R_PR:
            key = (context, key[1], signature(leaf))
        elif tag != T:
            _describe(leaf, key, entries)
        elif entries[-1][0] == key:
            entries[-1][1].append(leaf.text or "")
        else:
            entries.append((key, [leaf.text or ""]))


def _texts(holder: Element) -> list[tuple[int, str]]:
    """Each paragraph's text, with how deep in text boxes it lies; the shallowest first."""
    texts = ((len([*p.iterancestors(P)]), content.text_of([p], {})) for p in holder.iter(P))
    return sorted(texts, key=itemgetter(0))


def _planned(excerpt: WorkingCopy, works: Mapping[Passage, Work]) -> Iterator[tuple[int, str]]:
    for passage in excerpt.passages():
        hosts = [excerpt.part.passage_of[host] for host in passage.last.iterancestors(P)]
        if not any(host in works and works[host].deleted for host in hosts):
            texts = works[passage].outcome() if passage in works else [passage.text()]
            yield from ((len(hosts), text) for text in texts)
    if excerpt.stand_in is not None and excerpt.stand_in.tag == P:
        yield 0, ""
