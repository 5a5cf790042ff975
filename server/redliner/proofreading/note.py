"""A proofreading note, and how to point at the words that it is about."""

from bisect import bisect_right
from collections import defaultdict
from dataclasses import dataclass
from typing import Literal

from docx_ops import Edit, Paragraph
from redliner.contract import Contract, Quote
from redliner.text.sentences import Sentence

NoteKind = Literal[
    "broken_reference",
    "wrong_heading",
    "wrong_clause",
    "wrong_party",
    "undefined_term",
    "swapped_term",
    "unused_term",
    "words_and_figures",
    "numbering",
    "blank",
    "note_to_draft",
    "conflict",
]


@dataclass(frozen=True, slots=True)
class Span:
    """`paragraph.text[start:end]`."""

    paragraph: Paragraph
    start: int
    end: int

    @property
    def text(self) -> str:
        return self.paragraph.text[self.start : self.end]

    def before(self, length: int) -> str:
        return self.paragraph.text[max(0, self.start - length) : self.start]

    def after(self, length: int) -> str:
        return self.paragraph.text[self.end : self.end + length]

    def replaced_by(self, words: str) -> tuple[Edit, ...]:
        """The edit that does it; none inside a field, whose words Word would put back."""
        paragraph = self.paragraph
        if any(start < self.end and self.start < end for start, end, _ in paragraph.fields):
            return ()
        if not words and self.text.strip() == paragraph.text.strip():
            return (Edit("delete_paragraph", paragraph.id),)
        places = [end for _, end in paragraph.find(self.text)]
        if self.end not in places:
            return ()
        occurrence = places.index(self.end) + 1 if len(places) > 1 else None
        return (Edit("replace", paragraph.id, self.text, words, occurrence),)


@dataclass(frozen=True, slots=True)
class Slip:
    """What one check found. It has a `fix` only where there is one plain way to put it right."""

    kind: NoteKind
    statement: str
    span: Span
    fix: tuple[Edit, ...] = ()
    other: Quote | None = None


@dataclass(frozen=True, slots=True)
class Note:
    """`quote` is the sentence, and `words` are those in it that are at fault.

    A conflict has the sentence that it conflicts with as `other`.
    """

    kind: NoteKind
    statement: str
    quote: Quote
    words: str
    fix: tuple[Edit, ...] = ()
    other: Quote | None = None


class SentenceIndex:
    """Finds the sentence round some words."""

    def __init__(self, contract: Contract) -> None:
        self._sentences: dict[str, list[Sentence]] = defaultdict(list)
        for sentence in contract.sentences:
            self._sentences[sentence.paragraph].append(sentence)

    def quote(self, span: Span) -> Quote:
        """Whole sentences. For a number or a heading, up to the end of the first one after it."""
        sentences = self._sentences[span.paragraph.id]
        if not sentences:
            return Quote(span.paragraph.id, span.paragraph.text.strip())
        first, last = (
            sentences[max(0, bisect_right(sentences, at, key=lambda s: s.start) - 1)]
            for at in (span.start, span.end - 1)
        )
        start = first.start if first.start <= span.start else 0
        words = span.paragraph.text[start : max(last.end, span.end)]
        return Quote(span.paragraph.id, words.strip())
