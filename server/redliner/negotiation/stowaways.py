"""What would go out in a file although the review did not write it."""

import hashlib
from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

import regex as re

from docx_ops import Document, Revision
from redliner.negotiation.markup import hand

# Three words or more, or a drafter's mark. "[●]" and "[Party name]" are blanks, and no secret.
_NOTE = re.compile(
    r"""
    \[{1,2} \s*+
    (?= (?i: ntd | n\.?b | note | tb[cd] | query ) \b | [^\s\[\]]++ (?: \s++ [^\s\[\]]++ ){2} )
    [^\[\]]{1,2000} \]{1,2}
    """,
    re.VERBOSE,
)


@dataclass(frozen=True, slots=True)
class BracketedNote:
    """`paragraph` is None if the note lies in struck words, which the other side can still read."""

    text: str
    paragraph: str | None


def key_of(kind: Literal["comment", "changes", "note", "hidden"], *parts: str) -> str:
    """A short name that is the same for the same thing in any copy of the file."""
    digest = hashlib.sha256("\0".join(parts).encode(errors="replace")).hexdigest()
    return f"{kind}-{digest[:12]}"


def stamp_key(revision: Revision) -> str:
    return key_of("changes", *hand(revision.author, revision.date))


def keys_in(document: Document) -> set[str]:
    """The keys of the file's comments, bracketed notes, and each author's minutes of changes."""
    return {
        *(key_of("comment", comment.author, comment.text) for comment in document.comments),
        *(stamp_key(revision) for revision in document.revisions if revision.date),
        *(key_of("note", note.text) for note in bracketed_notes(document)),
    }


def bracketed_notes(document: Document) -> Iterator[BracketedNote]:
    for paragraph in (p for p in document.paragraphs if "[" in p.text):
        yield from (BracketedNote(text, paragraph.id) for text in _NOTE.findall(paragraph.text))
    for tracked in document.tracked if document.revisions else ():
        struck = "".join(span.text for span in tracked.spans if span.deleted)
        yield from (BracketedNote(text, None) for text in _NOTE.findall(struck))
