"""A draft that came back as a PDF, cut into the paragraphs of the draft that was sent."""

from collections.abc import Iterator
from itertools import groupby

from docx_ops import Document, Paragraph
from docx_ops.revisions.compare.printed import Word, counterparts, stretches
from redliner.negotiation.baseline import DraftPiece, Line


def printed_lines(
    sent: Document, returned: Document
) -> Iterator[tuple[Paragraph | None, Line | None, bool]]:
    """Each sent paragraph, what the PDF has in its place, and whether the two read the same."""
    after = None
    for stretch in stretches(sent, returned):
        added = [(None, words) for words in stretch.new]
        for paragraph, words in counterparts(stretch) if stretch.old else added:
            if words or not stretch.is_same:
                yield paragraph, _line(words, after) if words else None, stretch.is_same
            after = words[-1].paragraph.id if words else after


def _line(words: list[Word], after: str | None) -> Line:
    line = Line("body", after, paragraph=words[0].paragraph.id)
    for paragraph, own in groupby(words, lambda word: word.paragraph):
        found = list(own)
        start, end = found[0].start, found[-1].end
        line.pieces += [DraftPiece(" ", None, 0, False)] if line.pieces else []
        line.pieces.append(DraftPiece(paragraph.text[start:end], paragraph.id, start, False))
    return line
