"""The documents of one deal, held together so that they are read and edited as one."""

import io
import zipfile
from collections.abc import Callable, Collection, Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import datetime
from functools import cached_property

import regex as re

from docx_ops import (
    Comment,
    Document,
    Edit,
    EditsRefusedError,
    Placement,
    Problem,
    Revision,
    TrackedParagraph,
    clean_copy,
)
from redliner.intake.formats import conversion_notices, read_document

_MARK = b"The documents of one deal, bundled by Redliner"
_PREFIX = re.compile(r"d\d+\.")


class Bundle(Document):
    """Several named files that act as one `Document`, whose bytes are a zip of them all.

    The ids of paragraphs and comments say which file they are in: "d2.p14" is "p14" of the second.
    """

    def __init__(self, files: Mapping[str, bytes]) -> None:
        self.name = ""
        self._by_prefix = {
            prefix_at(place): Document(data, name=name, prefix=prefix_at(place))
            for place, (name, data) in enumerate(files.items())
        }
        self.documents = tuple(self._by_prefix.values())
        self._data = zipped(files, _MARK)
        self._paragraphs = {p.id: p for document in self.documents for p in document.paragraphs}

    def reopened(self, data: bytes) -> "Bundle":
        return self if data is self._data else Bundle(files_in(data))

    @cached_property
    def tracked(self) -> Sequence[TrackedParagraph]:
        return tuple(each for document in self.documents for each in document.tracked)

    @cached_property
    def revisions(self) -> Sequence[Revision]:
        return tuple(each for document in self.documents for each in document.revisions)

    @property
    def comments(self) -> Sequence[Comment]:
        return tuple(
            replace(each, id=prefix + each.id, parent=each.parent and prefix + each.parent)
            for prefix, document in self._by_prefix.items()
            for each in document.comments
        )

    @property
    def notices(self) -> list[str]:
        return [
            f"{document.name}: {notice}"
            for document in self.documents
            for notice in (*conversion_notices(document.data), *document.notices)
        ]

    @cached_property
    def unread(self) -> tuple[str, ...]:
        return tuple(f"{each.name}: {what}" for each in self.documents for what in each.unread)

    def check(self, edits: Sequence[Edit]) -> list[Problem]:
        problems = [
            replace(problem, edit=list(own)[problem.edit])
            for document, own in self._shares(edits)
            for problem in document.check(list(own.values()))
        ]
        return sorted(problems, key=lambda problem: problem.edit)

    def place(self, edits: Sequence[Edit]) -> list[Placement]:
        try:
            placed = {
                at: replace(placement, edit=edits[at])
                for document, own in self._shares(edits)
                for at, placement in zip(own, document.place(list(own.values())), strict=True)
            }
        except EditsRefusedError:
            raise EditsRefusedError(self.check(edits)) from None
        return [placed[at] for at in range(len(edits))]

    def redline(self, edits: Sequence[Edit], *, author: str, date: datetime | None = None) -> bytes:
        if problems := self.check(edits):
            raise EditsRefusedError(problems)
        shares = dict(self._shares(edits))
        return self._each(lambda d: d.redline(list(shares[d].values()), author=author, date=date))

    def accept(self, author: str | None = None) -> bytes:
        return self._each(lambda document: document.accept(author))

    def reject(self, author: str | None = None, *, since: str = "") -> bytes:
        return self._each(lambda document: document.reject(author, since=since))

    def without_comments(self, ids: Collection[str] | None = None) -> bytes:
        def own(document: Document) -> list[str] | None:
            return None if ids is None else [local(i) for i in ids if self._holder(i) is document]

        return self._each(lambda document: document.without_comments(own(document)))

    def without_addins(self) -> bytes:
        return self._each(Document.without_addins)

    def without_macros(self) -> bytes:
        return self._each(Document.without_macros)

    def _holder(self, any_id: str) -> Document:
        """An id of no file goes to the first, which says that it has no such paragraph."""
        return self._by_prefix.get(any_id.removesuffix(local(any_id)), self.documents[0])

    def _shares(self, edits: Sequence[Edit]) -> Iterator[tuple[Document, dict[int, Edit]]]:
        """Each document with its own edits, by their places among all."""
        shares: dict[Document, dict[int, Edit]] = {document: {} for document in self.documents}
        for at, edit in enumerate(edits):
            document, thread = self._holder(edit.paragraph), edit.reply_to
            is_its_own = thread and self._holder(thread) is document
            shares[document][at] = (
                replace(edit, reply_to=local(thread or "")) if is_its_own else edit
            )
        return iter(shares.items())

    def _each(self, made: Callable[[Document], bytes]) -> bytes:
        files = {document.name: made(document) for document in self.documents}
        is_same = all(files[document.name] is document.data for document in self.documents)
        return self._data if is_same else zipped(files, _MARK)


def documents_of(document: Document) -> Sequence[Document]:
    """The files of a bundle, or else the document alone."""
    return document.documents if isinstance(document, Bundle) else (document,)


def names_in(document: Document) -> tuple[str, ...]:
    """The names of a bundle's files; none for a document alone."""
    return tuple(each.name for each in documents_of(document) if each is not document)


def read_stored(data: bytes) -> Document:
    """A document or a bundle from its `data`. Not for uploads, which are never bundles."""
    return Bundle(files_in(data)) if _is_bundle(data) else read_document(data)


def clean_copies(data: bytes) -> bytes:
    """`clean_copy` of a document's `data`, or of each file in a bundle's."""
    if not _is_bundle(data):
        return clean_copy(data)
    return zipped({name: clean_copy(file) for name, file in files_in(data).items()}, _MARK)


def prefix_at(place: int) -> str:
    """How the ids of a bundle's file begin. `place` counts from 0."""
    return f"d{place + 1}."


def local(any_id: str) -> str:
    """The id as its file knows it: "p14" for "d2.p14"."""
    prefix = _PREFIX.match(any_id)
    return any_id[prefix.end() :] if prefix else any_id


def files_in(data: bytes) -> dict[str, bytes]:
    """The files in a bundle's `data`, by name."""
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return {name: archive.read(name) for name in archive.namelist()}


def zipped(files: Mapping[str, bytes], comment: bytes = b"") -> bytes:
    """The same files give the same bytes. Word files are compressed already."""
    with zipfile.ZipFile(saved := io.BytesIO(), "w") as archive:
        archive.comment = comment
        for name, data in files.items():
            entry = zipfile.ZipInfo(name)
            entry.external_attr = 0o644 << 16
            archive.writestr(entry, data)
    return saved.getvalue()


def _is_bundle(data: bytes) -> bool:
    """An upload could bear the mark, but then it is a Word file, which no bundle is."""
    if not data.endswith(_MARK):
        return False
    with zipfile.ZipFile(io.BytesIO(data)) as archive:
        return not any("/" in name or "\\" in name for name in archive.namelist())
