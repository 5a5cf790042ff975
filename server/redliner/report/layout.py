"""How a contract's paragraphs look on a page: which are headings, and what numbers they bear."""

from collections.abc import Iterable
from dataclasses import replace

from docx_ops import Document, Paragraph, fold
from redliner.contract.clauses import heading_of
from redliner.report.redlines import MarkedParagraph
from redliner.text.typed_numbers import typed_number

_LONGEST_HEADING = 80


def is_only_a_heading(paragraph: Paragraph) -> bool:
    """True of "7. Notices", and not of "7. Notices. Letters go by hand."."""
    if len(paragraph.text) > _LONGEST_HEADING or (paragraph.in_table and not paragraph.lead):
        return False
    words = paragraph.text.strip().removeprefix(typed_number(paragraph.text)).strip(" \t.:")
    return bool(words) and (words.isupper() or words == heading_of(paragraph))


def relabelled(shown: Iterable[MarkedParagraph], redline: Document) -> list[MarkedParagraph]:
    """With the automatic numbers of the redlined file: a new clause has one, and the rest move on.

    A struck paragraph keeps the number that it had.
    """
    standing = [paragraph for paragraph in reversed(redline.paragraphs) if fold(paragraph.text)]
    numbered = []
    for each in shown:
        text = fold("".join(piece.text for piece in each.pieces if piece.kind != "deleted"))
        is_next = standing and _letters(text) == _letters(standing[-1].text) and text
        numbered.append(replace(each, number=standing.pop().label) if is_next else each)
    return numbered


def _letters(text: str) -> str:
    return "".join(filter(str.isalnum, fold(text)))
