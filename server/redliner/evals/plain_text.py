"""Turn a data set's plain text into the paragraphs that its Word original would have had."""

from bisect import bisect_right
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass
from io import BytesIO
from itertools import accumulate

import docx
import regex as re

from docx_ops import Document

_LINE = re.compile(r"[^\n\r\f]+")
# Control characters, which a Word file cannot hold, separate words as spaces do.
_WORD = re.compile(r"[^\s\x00-\x1f\u200b\ufeff\ufffe\uffff\ud800-\udfff]+")
_PAGE_FURNITURE = re.compile(
    r"\s*(?:(?:page )?-? ?\d{1,3} ?-?(?: of \d+)?|Source: .{3,80}, \d+/\d+/\d{4})\s*", re.IGNORECASE
)
_LIST_MARK = re.compile(r"\(?\w{1,4}[.)]|[\d.]+")
_DANGLING = frozenset({"a", "an", "any", "by", "for", "in", "its", "of", "the", "to", "with"})

_Word = re.Match[str]


@dataclass(frozen=True, slots=True)
class TextParagraph:
    id: str
    text: str
    word_starts: tuple[int, ...]
    source_starts: tuple[int, ...]
    story: str = "body"
    label: str = ""
    is_heading: bool = False
    lead: str = ""

    def source_span(self, start: int, end: int) -> tuple[int, int]:
        """Where `text[start:end]` stands in the data set's text."""
        return self._source_offset(start), self._source_offset(end - 1) + 1

    def _source_offset(self, offset: int) -> int:
        word = bisect_right(self.word_starts, offset) - 1
        return self.source_starts[word] + offset - self.word_starts[word]


def text_paragraphs(source: str) -> tuple[TextParagraph, ...]:
    """One paragraph a line, less page numbers, and joined where a page or line cut a sentence."""
    return tuple(_paragraph(str(n), words) for n, words in enumerate(_joined_lines(source)))


def _joined_lines(source: str) -> Iterator[list[_Word]]:
    words: list[_Word] = []
    for line in _LINE.finditer(source):
        more = list(_WORD.finditer(source, *line.span()))
        if not more or _PAGE_FURNITURE.fullmatch(" ".join(word[0] for word in more[:20])):
            continue
        if words and not _continues(words, more[0][0]):
            yield words
            words = []
        words += more
    if words:
        yield words


def _continues(words: Sequence[_Word], first: str) -> bool:
    last = words[-1][0]
    if len(words) == 1 and _LIST_MARK.fullmatch(last):
        return True
    if last[-1] in ".:;" or _LIST_MARK.fullmatch(first):
        return False
    return first[0].islower() or last in _DANGLING or (len(words) > 12 and first[0].isalpha())


def _paragraph(name: str, words: Sequence[_Word]) -> TextParagraph:
    return TextParagraph(
        id=name,
        text=" ".join(word[0] for word in words),
        word_starts=tuple(accumulate((len(word[0]) + 1 for word in words[:-1]), initial=0)),
        source_starts=tuple(word.start() for word in words),
    )


def word_file(texts: Iterable[str]) -> Document:
    """A Word file with one plain paragraph for each text."""
    document = docx.Document()
    # Appending to the body searches it each time, so paragraphs go in before a last, spare one.
    last = document.add_paragraph()
    for text in texts:
        last.insert_paragraph_before(text)
    document.element.body.remove(last._p)
    document.save(saved := BytesIO())
    return Document(saved.getvalue())
