"""A paragraph as it would read if all changes were accepted."""

from docx_ops.editing import formatting
from docx_ops.package.names import TC, ancestor
from docx_ops.reading.content import plain_text
from docx_ops.reading.folding import Haystack
from docx_ops.reading.index import Index
from docx_ops.reading.stories import Passage, Story
from docx_ops.reading.styles import VANISH

_Fields = tuple[tuple[int, int, str], ...]


class Paragraph:
    """Read-only. Its text has field results but no codes or note markers, and tabs and line breaks
    as `\\t` and `\\n`."""

    __slots__ = ("_haystack", "_in_table", "_index", "_lead", "_passage", "_reading")

    def __init__(self, passage: Passage, index: Index) -> None:
        self._passage = passage
        self._index = index
        self._reading: tuple[str, _Fields] | None = None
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
    def story(self) -> Story:
        return self._passage.story

    @property
    def text(self) -> str:
        return (self._reading or self._read())[0]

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
    def lead(self) -> str:
        """The bold, italic or underlined words that it starts with, after any typed number or
        opening quote mark; the whole text if all of it is emphasised."""
        if self._lead is None:
            content = self._passage.read()
            start, end = formatting.lead(content, self._passage.last, self._index.styles)
            self._lead = content.text[start:end]
        return self._lead

    @property
    def hidden(self) -> str:
        """The part of `text` that is formatted as hidden; all of it in a header or footer that is
        on no page."""
        if self._passage.part in self._index.unshown:
            return self.text
        styles, paragraph = self._index.styles, self._passage.last
        if not styles.may_hide(self._passage.elements):
            return ""
        pieces = self._passage.read().pieces
        return "".join(p.text for p in pieces if styles.is_set(VANISH, p.look, paragraph))

    @property
    def fields(self) -> _Fields:
        """`(start, end, code)` of each result in `text` that Word fills in, such as a
        cross-reference. The code is "" for a field that began in an earlier paragraph."""
        return (self._reading or self._read())[1]

    def find(self, words: str) -> list[tuple[int, int]]:
        """Each `(start, end)` in `text` where the words stand, compared as `fold` leaves them.

        Parts of longer words count only if no whole words match, and part of a number never does.
        """
        if self._haystack is None:
            self._haystack = Haystack(self.text)
        return self._haystack.find(words)

    def _read(self) -> tuple[str, _Fields]:
        if (text := plain_text(self._passage.elements, self._passage.open_fields)) is not None:
            self._reading = text, ()
        else:
            content = self._passage.read()
            self._reading = content.text, tuple((f.start, f.end, f.code) for f in content.fields)
        return self._reading
