"""Text that a word processor fills in, and so may change without anybody's doing."""

from collections.abc import Iterator

import regex as re

from docx_ops import Document, Paragraph
from redliner.negotiation.baseline import Line

_BLANK = "\u00ad"  # a soft hyphen: it keeps the offsets, and counts for nothing
_PAGE_FIELDS = ("PAGE", "NUMPAGES", "SECTIONPAGES", "PAGEREF")
_CLOCK_FIELDS = ("DATE", "TIME", "SAVEDATE", "PRINTDATE", "FILENAME")
_NUMBER_FIELDS = ("REF", "SEQ", "NOTEREF")
_PAGE_NUMBER = re.compile(r"[\s-]{0,2}[\divx]{1,5}[\s-]{0,2}")
_CONTENTS_LINE = re.compile(r"\t\s?[\divx]{1,5}\s?\Z")
_CROSS_REFERENCE = re.compile(
    r"""
    (?i: (?: section | clause | article | paragraph | schedule ) \s )?
    (?: \d{1,3} (?:\.\d{1,3}){0,5} | [IVXL]{1,7} | [A-Za-z] | \(\w{1,4}\) ) (?:\(\w{1,4}\)){0,4} \.?
    | Error[:!] \s (?: Reference\ source\ not\ found | Bookmark\ not\ defined ) \.?
    """,
    re.VERBOSE,
)
_EMPTIED_CONDITION = 'IF "" ""'


class OwnWords:
    """Gives paragraphs' texts with the page numbers blanked out, and contents lines as nothing."""

    def __init__(self, returned: Document) -> None:
        self._returned = returned
        codes = {
            code for p in returned.paragraphs for _, _, code in p.fields if _kind(code) == "IF"
        }
        # LibreOffice saves every conditional field as an empty shell.
        self._lost_conditions = codes == {_EMPTIED_CONDITION}

    def of_paragraph(self, paragraph: Paragraph) -> str:
        text = paragraph.text
        if _is_contents_line(paragraph):
            return ""
        parts, at = [], 0
        for start, end in self._filled_in(paragraph):
            parts += [text[at:start], _BLANK * (end - start)]
            at = end
        return "".join(parts) + text[at:]

    def of_line(self, line: Line) -> str:
        homes = {piece.paragraph for piece in line.pieces if piece.paragraph and not piece.struck}
        texts = {home: self.of_paragraph(self._returned.paragraph(home)) for home in homes}
        if not all(texts.values()):
            return ""
        return "".join(
            piece.text
            if piece.struck or not piece.paragraph
            else texts[piece.paragraph][piece.offset : piece.offset + len(piece.text)]
            for piece in line.pieces
        )

    def _filled_in(self, paragraph: Paragraph) -> Iterator[tuple[int, int]]:
        for start, end, code in paragraph.fields:
            is_page = _kind(code) in _PAGE_FIELDS and _PAGE_NUMBER.fullmatch(
                paragraph.text, start, end
            )
            if is_page or (self._lost_conditions and _kind(code) == "IF"):
                yield start, end


def is_field_update(sent: Paragraph, start: int, end: int, new: str, now: Paragraph | None) -> bool:
    """Whether `sent.text[start:end]` reads `new` because Word refreshed a field."""
    for first, last, code in sent.fields:
        if first <= start and end <= last:
            targets = [other.split()[:2] for _, _, other in now.fields] if now else []
            result = sent.text[first:start] + new + sent.text[end:last]
            is_number = _kind(code) in _NUMBER_FIELDS and _CROSS_REFERENCE.fullmatch(result)
            if code.split()[:2] in targets and (is_number or _kind(code) in _CLOCK_FIELDS):
                return True
    return False


def _is_contents_line(paragraph: Paragraph) -> bool:
    in_body = paragraph.story == "body"
    return bool(in_body and _CONTENTS_LINE.search(paragraph.text[-9:]) and paragraph.fields)


def _kind(code: str) -> str:
    return code.partition(" ")[0].upper()
