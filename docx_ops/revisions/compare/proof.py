"""The proof that every blackline passes, on the very bytes that are handed over.

Rejecting its revisions must give the old draft's paragraphs in every element, attribute and
character. Accepting them must give the new draft's text, in the same cells, notes and headers.
"""

from collections.abc import Container, Iterable, Iterator
from itertools import zip_longest

from lxml import etree

from docx_ops.errors import DocxError
from docx_ops.package.names import (
    ID,
    NOTE_REFERENCES,
    NOTES,
    TBL,
    TC,
    TR,
    Element,
    P,
    detach,
)
from docx_ops.package.parts import Package
from docx_ops.reading import content
from docx_ops.reading.stories import note_key
from docx_ops.revisions.compare.draft import Draft, words_in
from docx_ops.revisions.compare.importing import BOOKMARKS
from docx_ops.revisions.proof import outline
from docx_ops.revisions.resolving import resolve

_STRUCTURE = (P, TBL, TR, TC)


def prove_rejected(
    blackline: bytes, old: Draft, added_notes: Container[object], added_bookmarks: Container[str]
) -> None:
    """Raises `DocxError` unless rejecting everything gives `old`."""
    rejected = Draft(Package(blackline))
    for name, original in old.roots.items():
        resolve(root := rejected.roots[name], accept=False)
        for extra in list(root.iter(*BOOKMARKS, *NOTES)):
            if note_key(extra) in added_notes or (
                extra.tag in BOOKMARKS and extra.get(ID, "") in added_bookmarks
            ):
                detach(extra)
        for was, now in zip_longest(original.iter(*_STRUCTURE), root.iter(*_STRUCTURE)):
            if was is None or now is None or was.tag != now.tag:
                raise _unproven(now if was is None else was)
            is_same = was.tag != P or etree.tostring(was) == etree.tostring(now)
            if not is_same and outline([was]) != outline([now]):
                raise _unproven(was)


def prove_accepted(
    blackline: bytes, new: Draft, margins: Iterable[tuple[str | None, str | None]]
) -> None:
    """Raises `DocxError` unless accepting everything gives the text of `new`."""
    accepted = Draft(Package(blackline))
    for root in accepted.roots.values():
        resolve(root, accept=True)
    for name, new_name in [(accepted.package.main, new.package.main), *margins]:
        if name:
            got = _text(accepted.roots[name], accepted)
            wanted = _text(new.roots[new_name], new) if new_name else iter(())
            for now, meant in zip_longest(got, wanted):
                if now is None or meant is None or now[0] != meant[0]:
                    raise _unproven((meant or now)[1])


def _text(story: Element, draft: Draft) -> Iterator[tuple[object, Element]]:
    """Each paragraph that has text with how deep in tables it is, and after it its notes."""
    for paragraph in story.iter(P):
        if text := content.text_of([paragraph], {}):
            yield (text, len(list(paragraph.iterancestors(TC)))), paragraph
        for reference in paragraph.iter(*NOTE_REFERENCES) if story.tag not in NOTES else ():
            if (note := draft.notes.get(note_key(reference))) is not None:
                yield from _text(note, draft)


def _unproven(block: Element) -> DocxError:
    near = " ".join(words_in(block)[:8])
    return DocxError(
        f"The changes {f'near “{near}”' if near else 'between these drafts'} could not be proven"
        " to be fully tracked, so no blackline was made. Compare these drafts in Word."
    )
