"""A paragraph as it would read if all changes were accepted."""

from docx_ops.editing import formatting
from docx_ops.package.names import TC, ancestor, w
from docx_ops.reading import forms
from docx_ops.reading.blocks import runs_in
from docx_ops.reading.content import plain_text
from docx_ops.reading.folding import Haystack
from docx_ops.reading.index import Index
from docx_ops.reading.stories import Passage, Story
from docx_ops.reading.void import Void, blanked, voids_in

_Fields = tuple[tuple[int, int, str], ...]


class Paragraph:
    """Read-only. Its text has field results but no codes or note markers, and tabs and line breaks
    as `\\t` and `\\n`."""

    __slots__ = (
        "_haystack",
        "_in_table",
        "_index",
        "_lead",
        "_passage",
        "_reading",
        "_text",
        "_void",
    )

    def __init__(self, passage: Passage, index: Index) -> None:
        self._passage = passage
        self._index = index
        self._reading: tuple[str, _Fields] | None = None
        self._text: str | None = None
        self._void: tuple[Void, ...] | None = None
        self._lead: str | None = None
        self._in_table: bool | None = None
        self._haystack: Haystack | None = None

    def __repr__(self) -> str:
        return f"<Paragraph {self.id} {self.text[:40]!r}>"

    @property
    def id(self) -> str:
        """Its place in reading order, such as "p12"."""
        return self._passage.id

    @property
    def document(self) -> str:
        """The `name` of the document that holds it."""
        return self._index.name

    @property
    def story(self) -> Story:
        return self._passage.story

    @property
    def text(self) -> str:
        return self._stored()[0] if self._text is None else self._text

    @property
    def label(self) -> str:
        """The automatic number or bullet that Word shows, or ""."""
        number = self._index.numbers.get(self._passage)
        return number.label if number else ""

    @property
    def level(self) -> int | None:
        """Its level in an automatic list, from 0."""
        number = self._index.numbers.get(self._passage)
        return number.level if number else None

    @property
    def is_heading(self) -> bool:
        """Whether it has a heading or title style, or an outline level."""
        return self._index.styles.is_heading(self._passage.last)

    @property
    def in_table(self) -> bool:
        if self._in_table is None:
            self._in_table = ancestor(self._passage.last, TC) is not None
        return self._in_table

    @property
    def cell(self) -> tuple[int, int, int] | None:
        """Which table it is in, and in which row and column, each counted from 0."""
        cell = ancestor(self._passage.last, TC)
        return None if cell is None else self._index.cells.get(cell)

    @property
    def lead(self) -> str:
        """The bold, italic or underlined words that it starts with, after any typed number or
        opening quote mark; the whole text if all of it is emphasised."""
        if self._lead is None:
            content = self._passage.read()
            start, end = formatting.lead(content, self._passage.last, self._index.styles)
            self._lead = self.text[start:end].rstrip() if self._text else content.text[start:end]
        return self._lead

    @property
    def hidden(self) -> str:
        """The part of `text` that is formatted as hidden; all of it in a header or footer that is
        on no page."""
        text = self._stored()[0]
        return "".join(text[v.start : v.end] for v in self.void if v.kind == "hidden")

    @property
    def void(self) -> tuple[Void, ...]:
        """The spans of `text` that do not count: hidden, crossed out or beside an unticked box."""
        if self._void is None:
            text = self._stored()[0]
            if self._passage.part in self._index.unshown:
                self._void = (Void(0, len(text), "hidden"),)
            else:
                self._void = voids_in(self._passage, text, self._index)
        return self._void

    @property
    def counted(self) -> str:
        """`text` with spaces in place of the words that do not count."""
        return blanked(self.text, self.void) if self.void else self.text

    @property
    def locked(self) -> tuple[tuple[int, int], ...]:
        """The spans of `text` in content controls that are locked against editing."""
        return forms.locked(self._passage.read())

    @property
    def bookmarks(self) -> tuple[str, ...]:
        """The names of the bookmarks that start in it."""
        starts = (s for p in self._passage.elements for s in p.iter(w("bookmarkStart")))
        return tuple(start.get(w("name"), "") for start in starts)

    @property
    def runs_in(self) -> bool:
        """Whether it ends in a style separator, so that the next paragraph shows on its line."""
        return runs_in(self._passage.last)

    def reading_as(self, text: str) -> "Paragraph":
        """The same paragraph with another `text`, such as `counted`."""
        other = Paragraph(self._passage, self._index)
        other._text = text
        return other

    @property
    def fields(self) -> _Fields:
        """`(start, end, code)` of each result in `text` that Word fills in, such as a
        cross-reference. The code is "" for a field that began in an earlier paragraph."""
        return self._stored()[1]

    def find(self, words: str) -> list[tuple[int, int]]:
        """Each `(start, end)` in `text` where the words stand, compared as `fold` leaves them.

        Parts of longer words count only if no whole words match, and part of a number never does.
        Words that are not in the file's text are looked for in `counted`.
        """
        if self._haystack is None:
            stored = self._stored()[0]
            is_same = len(stored) == len(self.text)  # then occurrences count as edits count them
            self._haystack = Haystack(stored if is_same else self.text, self.counted)
        return self._haystack.find(words)

    def _stored(self) -> tuple[str, _Fields]:
        if self._reading is not None:
            return self._reading
        if (text := plain_text(self._passage.elements, self._passage.open_fields)) is not None:
            self._reading = text, ()
        else:
            content = self._passage.read()
            self._reading = content.text, tuple((f.start, f.end, f.code) for f in content.fields)
        return self._reading
