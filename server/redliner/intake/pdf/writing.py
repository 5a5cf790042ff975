"""Writing the paragraphs and tables as a Word file."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace
from io import BytesIO
from itertools import groupby, pairwise

import docx
import regex as re
from docx.document import Document
from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.shared import Pt, RGBColor
from docx.text.paragraph import Paragraph
from docx.text.run import Run

from redliner.intake.pdf.furniture import Furniture
from redliner.intake.pdf.paragraphs import paragraphs_of
from redliner.intake.pdf.shapes import Block, Look, Page, Prose, Table, Word, commonest, text_of
from redliner.text.sentences import reads_as_heading
from redliner.text.typed_numbers import typed_number

_MARGIN = 72
_DEEPEST_INDENT = 180
_LEGIBLE_SIZE = 10  # A web page printed to fit is set larger again.
_UNSPACED = re.compile(r"[\p{Han}\p{Hiragana}\p{Katakana}\p{Thai}，。；：、（）]")
_HOLDS_ON = re.compile(r"\w[-‐–—/]$")
_LONG_WORD = re.compile(r"^\S{20,}$|\S{30}$")  # such as a web address
_FONTS = {"sans|arial|helvet": "Arial", "mono|courier": "Courier New", "carlito": "Calibri"}
_WORDS_OWN = ("Calibri", "Cambria", "Garamond", "Georgia", "Verdana", "Tahoma", "Aptos")


def write_docx(pages: Sequence[Page], blocks: Sequence[Block], furniture: Furniture) -> bytes:
    writer = _Writer(pages, blocks)
    for block in (*blocks, *paragraphs_of(furniture.notes)):
        writer.add(block)
    return writer.finish(furniture)


class _Writer:
    def __init__(self, pages: Sequence[Page], blocks: Sequence[Block]) -> None:
        words = [word for page in pages for word in page.words]
        self._size = commonest((word.look.size for word in words), 11)
        self._scale = max(1, _LEGIBLE_SIZE / self._size)
        self._spellings = Counter(word.text.lower().strip(".,;:()“”") for word in words)
        turns = [line.words[0].gap for b in blocks if isinstance(b, Prose) for line in b.lines[1:]]
        self._keeps_spaces = turns.count(" ") >= 0.9 * len(turns) > 0
        font = _installed(commonest((word.look.font for word in words), ""))
        self._document = _blank(font, self._size * self._scale, is_a4=pages[0].width < 600)
        self._heading = self._document.styles["Heading 1"].style_id
        section = self._document.sections[0]
        self._width = (section.page_width or Pt(612)).pt - 2 * _MARGIN
        # Appending to the body searches it each time, so blocks go in before a spare paragraph.
        self._spare = self._document.add_paragraph()
        self._after_table = False

    def add(self, block: Block) -> None:
        if isinstance(block, Table):
            self._table(block)
        elif isinstance(block, Page):
            self._picture(block)
        else:
            self._paragraph(self._spare.insert_paragraph_before(), block)
        self._after_table = isinstance(block, Table)

    def finish(self, furniture: Furniture) -> bytes:
        section = self._document.sections[0]
        for margin, texts in (
            (section.header, furniture.headers),
            (section.footer, furniture.footers),
        ):
            if texts:
                margin.paragraphs[0].add_run(" ".join(texts)).font.size = Pt(8)
        if not self._after_table:
            self._document.element.body.remove(self._spare._p)
        self._document.save(saved := BytesIO())
        return saved.getvalue()

    def _paragraph(self, paragraph: Paragraph, prose: Prose) -> None:
        words = self._fill(paragraph, prose)
        first, layout = prose.lines[0], paragraph.paragraph_format
        if self._is_heading(words):
            paragraph._p.style = self._heading
        if _is_centred(prose):
            layout.alignment = WD_ALIGN_PARAGRAPH.CENTER
            return
        after_tab = (word.left for word in first.words[1:4] if word.gap == "\t")
        rest = prose.lines[1].left if len(prose.lines) > 1 else next(after_tab, first.left)
        opening, indent = (self._indent(left - prose.left) for left in (first.left, rest))
        if opening or indent:
            layout.left_indent, layout.first_line_indent = Pt(indent), Pt(opening - indent)

    def _indent(self, distance: float) -> int:
        return min(max(round(distance * self._scale / 6) * 6, 0), _DEEPEST_INDENT)

    def _is_heading(self, words: Sequence[Word]) -> bool:
        text = text_of(words)
        title = text.removeprefix(typed_number(text)).strip() or text
        stands_out = all(
            w.look.bold or w.look.size > 1.15 * self._size for w in words[-len(title.split()) :]
        )
        return stands_out and reads_as_heading(title, styled=False)

    def _fill(self, paragraph: Paragraph, prose: Prose) -> list[Word]:
        words = list(self._words(prose))
        run: Run | None = None
        plain = True
        for look, group in groupby(
            words, lambda word: word.look._replace(font="", colour=(0, 0, 0))
        ):
            first, *rest = group
            text = text_of([first, *rest])
            if run and first.gap and plain:  # A space is neither underlined, struck nor hidden.
                run.add_text(" ") if first.gap == " " else run.add_tab()
            elif run:
                text = first.gap + text
            run, plain = (
                paragraph.add_run(text),
                not (look.underlined or look.struck or look.hidden),
            )
            self._style(run, look)
        return words

    def _style(self, run: Run, look: Look) -> None:
        switches = zip(
            ("bold", "italic", "underline", "strike", "hidden"),
            (look.bold, look.italic, look.underlined, look.struck, look.hidden),
            strict=True,
        )
        for name in (name for name, is_on in switches if is_on):
            setattr(run.font, name, True)
        if look.size > 1.15 * self._size:
            run.font.size = Pt(round(look.size * self._scale))

    def _words(self, prose: Prose) -> Iterator[Word]:
        """The paragraph's words, with what stood at each line's end put right."""
        words = list(prose.lines[0].words)
        for above, line in pairwise(prose.lines):
            last, first = words[-1], line.words[0]
            ending = text_of(words[-2:])
            is_cut = self._keeps_spaces and _LONG_WORD.search(above.text)
            holds_on = (is_cut or _HOLDS_ON.search(ending)) and first.gap != " "
            holds_on = holds_on and first.text not in ("and", "or")
            is_unspaced = _UNSPACED.match(last.text[-1]) and _UNSPACED.match(first.text)
            if holds_on and self._is_hyphenated(last.text, first.text):
                words[-1] = replace(last, text=last.text[:-1])
            words += [replace(first, gap="" if holds_on or is_unspaced else " "), *line.words[1:]]
        yield from words

    def _is_hyphenated(self, start: str, end: str) -> bool:
        """Whether "confi-" and "dential" are one word: the contract spells it so elsewhere."""
        whole, parted = ((head + end).lower().strip(".,;:()“”") for head in (start[:-1], start))
        return start.endswith("-") and self._spellings[whole] > 0 == self._spellings[parted]

    def _table(self, source: Table) -> None:
        if self._after_table:  # or Word would join the two
            self._spare.insert_paragraph_before()
        table = self._document.add_table(
            0, len(source.edges), "Table Grid" if source.is_ruled else None
        )
        self._spare._p.addprevious(table._tbl)
        right = max(p.right for row in source.rows for cell in row for p in cell)
        widths = [max(b - a, 30) for a, b in pairwise([*source.edges, right + 20])]
        for column, width in zip(table.columns, widths, strict=True):
            column.width = Pt(self._width * width / sum(widths))
        for row in source.rows:
            for cell, paragraphs in zip(table.add_row().cells, row, strict=True):
                for n, prose in enumerate(paragraphs):
                    self._fill(cell.add_paragraph() if n else cell.paragraphs[0], prose)

    def _picture(self, page: Page) -> None:
        scale = min(self._width / page.width, 620 / page.height)
        run = self._spare.insert_paragraph_before().add_run()
        # Never so small that `Document.unread` would take it for an illustration.
        size = Pt(max(page.width * scale, 440)), Pt(max(page.height * scale, 340))
        run.add_picture(BytesIO(page.picture), *size)._inline.docPr.set(
            "name", f"Page {page.number}"
        )


def _blank(font: str, size: float, *, is_a4: bool) -> Document:
    document = docx.Document()
    document.core_properties.author = document.core_properties.comments = ""
    section = document.sections[0]
    section.page_width, section.page_height = (Pt(595), Pt(842)) if is_a4 else (Pt(612), Pt(792))
    section.left_margin = section.right_margin = Pt(_MARGIN)
    for name in ("Normal", "Heading 1"):
        style = document.styles[name]
        style.element._remove_rPr()
        style.font.name, style.font.size = font, Pt(round(size * 2) / 2)
        style.font.color.rgb = RGBColor(0, 0, 0)
        layout = style.paragraph_format
        layout.space_before, layout.space_after, layout.line_spacing = Pt(0), Pt(8), 1
    return document


def _installed(font: str) -> str:
    """The font, or the nearest that Word has."""
    nearest = (own for sign, own in _FONTS.items() if re.search(sign, font, re.IGNORECASE))
    return font if font in _WORDS_OWN else next(nearest, "Times New Roman")


def _is_centred(prose: Prose) -> bool:
    sides = [(line.left - prose.left, prose.right - line.right) for line in prose.lines]
    return all(abs(left - right) < 14 for left, right in sides) and max(sides)[0] > 40
