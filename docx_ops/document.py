"""The one way in: a Word file, read once."""

import re
from collections.abc import Collection, Sequence
from datetime import UTC, datetime
from functools import cached_property
from os import PathLike
from pathlib import Path
from typing import Self

from docx_ops.editing import placing, writer
from docx_ops.editing.edits import Edit, Placement, Problem
from docx_ops.editing.steps import Step
from docx_ops.errors import DocxError, EditsRefusedError
from docx_ops.package import macros, settings
from docx_ops.package.archive import read_file
from docx_ops.package.names import SDT
from docx_ops.package.parts import Changes
from docx_ops.reading import forms
from docx_ops.reading.comments import Comment
from docx_ops.reading.index import Index
from docx_ops.reading.paragraph import Paragraph
from docx_ops.reading.unread import unread
from docx_ops.revisions import cleaning, listing
from docx_ops.revisions.listing import Revision, TrackedParagraph

_AUTHOR = re.compile("[^\x00-\x1f\x7f\ud800-\udfff\ufffe\uffff]{1,255}")
_LOCKED = (
    "Some of this document is in content controls that are locked against editing. Unlock them in"
    " Word before accepting or rejecting any change there."
)


class Document:
    """A .docx file. It never changes: what would change it returns the bytes of a new file.

    Raises `DocxError` for anything that is not a usable Word document. Where several are read
    together, give each a `name`, and a `prefix` for the ids of its paragraphs.
    """

    def __init__(self, data: bytes, *, name: str = "", prefix: str = "") -> None:
        self.name, self._prefix, self._data = name, prefix, data
        self._index = index = Index(data, name, prefix)
        self._paragraphs = {
            key: Paragraph(passage, index) for key, passage in index.stories.passages.items()
        }

    @classmethod
    def open(cls, path: str | PathLike[str]) -> Self:
        return cls(read_file(Path(path)))

    def reopened(self, data: bytes) -> "Document":
        """Another draft of this document, such as the bytes that `redline` gives."""
        return self if data is self._data else Document(data, name=self.name, prefix=self._prefix)

    @property
    def data(self) -> bytes:
        """The bytes that came in."""
        return self._data

    @cached_property
    def paragraphs(self) -> Sequence[Paragraph]:
        """As if all changes were accepted: the body, with each text box after the paragraph that
        it hangs from, then footnotes, endnotes, headers and footers."""
        return tuple(self._paragraphs.values())

    def paragraph(self, paragraph_id: str) -> Paragraph:
        """Raises `KeyError` if there is none with this id."""
        return self._paragraphs[paragraph_id]

    @cached_property
    def tracked(self) -> Sequence[TrackedParagraph]:
        """Every stored paragraph, deleted ones too, with who inserted and deleted which words."""
        parts = self._index.stories.parts.values()
        return tuple(paragraph for part in parts for paragraph in listing.tracked_paragraphs(part))

    @cached_property
    def revisions(self) -> Sequence[Revision]:
        parts = self._index.stories.parts.values()
        return tuple(revision for part in parts for revision in listing.revisions(part))

    @property
    def comments(self) -> Sequence[Comment]:
        return tuple(self._index.comments.values())

    @property
    def notices(self) -> list[str]:
        """What whoever sends a redline should be told, such as that the file is protected."""
        found = list(settings.notices(self._index.package, self._index.settings))
        if any(map(forms.is_locked, self._index.stories.all(SDT))):
            found.append(_LOCKED)
        return [*found, *self.unread]

    @cached_property
    def unread(self) -> tuple[str, ...]:
        """A sentence for each kind of text that a page shows and `paragraphs` leaves out."""
        return tuple(unread(self._index.stories.main.root))

    def check(self, edits: Sequence[Edit]) -> list[Problem]:
        """Why these edits cannot be made together; empty if they can."""
        return placing.place(edits, self._index)[1]

    def place(self, edits: Sequence[Edit]) -> list[Placement]:
        """Where each edit lands and exactly what it changes. Raises `EditsRefusedError`."""
        return [step.placement for step in self._steps(edits)]

    def redline(self, edits: Sequence[Edit], *, author: str, date: datetime | None = None) -> bytes:
        """The file with the edits as tracked changes, proven to be nothing else.

        `date` defaults to now, and moves on by a second while the author already has revisions
        with it. Raises `EditsRefusedError`, and then no edit is made.
        """
        check_author(author)
        return writer.write(self._steps(edits), self._index, author, date or datetime.now(UTC))

    def accept(self, author: str | None = None) -> bytes:
        """The file with all revisions accepted, or only this author's."""
        return self._saved(cleaning.resolve_all(self._index, author, accept=True))

    def reject(self, author: str | None = None, *, since: str = "") -> bytes:
        """The file with all revisions rejected, or only this author's.

        With `since`, a `Revision.date`, the author's earlier revisions stay.
        """
        return self._saved(cleaning.resolve_all(self._index, author, accept=False, since=since))

    def without_comments(self, ids: Collection[str] | None = None) -> bytes:
        """The file without any comments, or without these. A reply to one of these stays."""
        return self._saved(cleaning.without_comments(self._index, ids))

    def without_addins(self) -> bytes:
        """The file without the parts that make Word open an add-in's task pane."""
        return self._saved(cleaning.without_addins(self._index))

    def without_macros(self) -> bytes:
        """A .docm, .dotx or .dotm file as a plain .docx; a .docx as it is."""
        return self._saved(macros.without_macros(self._index.package))

    def _steps(self, edits: Sequence[Edit]) -> list[Step]:
        steps, problems = placing.place(edits, self._index)
        if problems:
            raise EditsRefusedError(problems)
        return steps

    def _saved(self, changes: Changes) -> bytes:
        return changes.save() if changes else self._data


def clean_copy(data: bytes) -> bytes:
    """The file with all revisions accepted and no comments, in the memory of one reading."""
    changes = cleaning.clean(Index(data))
    return changes.save() if changes else data


def index_of(document: Document) -> Index:
    """For the rest of this package, which must leave its trees as they are."""
    return document._index


def check_author(author: str) -> None:
    if not author.strip() or not _AUTHOR.fullmatch(author):
        raise DocxError("The author's name must be one line of 1 to 255 characters.")
