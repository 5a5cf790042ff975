"""Paragraphs that belong to a tick box outside them: in the next cell, or heading their option."""

import re
from itertools import islice

from docx_ops.package.names import P_PR, TC, TR, Element, P, ancestor, child, w
from docx_ops.reading import forms
from docx_ops.reading.blocks import neighbours
from docx_ops.reading.content import read, text_of
from docx_ops.reading.numbering import NUM_ID, NUM_PR
from docx_ops.reading.styles import Styles

_LONGEST_OPTION = 12  # paragraphs
_HEADS_AN_OPTION = re.compile(r"\W*(?i:option|alternative)\b[^.]*\.?\s*")
_TYPED_NUMBER = re.compile(r"\s*\d+[.)]")
_WORDS = re.compile(r"\w\w")


class Options:
    """Few paragraphs are near a box, so that is asked first, and each paragraph only once."""

    def __init__(self, styles: Styles) -> None:
        self._styles = styles
        self._may_have_boxes: dict[Element, bool] = {}

    def may_have_boxes(self, paragraph: Element, text: str | None = None) -> bool:
        """`text` is the paragraph's, if it is at hand."""
        if (found := self._may_have_boxes.get(paragraph)) is None:
            text = text_of([paragraph], {}) if text is None else text
            found = self._may_have_boxes[paragraph] = forms.may_have_boxes(paragraph, text)
        return found

    def belongs_to_unticked(self, paragraph: Element) -> bool:
        row = ancestor(paragraph, TR)
        is_in_a_boxed_row = row is not None and any(map(self.may_have_boxes, row.iter(P)))
        if is_in_a_boxed_row and _is_beside_unticked(paragraph):
            return True
        for above in islice(neighbours(paragraph, backwards=True), _LONGEST_OPTION):
            if above.tag == P and self.may_have_boxes(above):
                return _is_under_unticked(paragraph, self._styles)
        return False


def _is_beside_unticked(paragraph: Element) -> bool:
    """Its box is alone in the cell before or, if the row has no other, in the row's last cell."""
    cell, row = ancestor(paragraph, TC), ancestor(paragraph, TR)
    if cell is None or row is None:
        return False
    cells = [each for each in row.iter(TC) if ancestor(each, TR) is row]
    at = cells.index(cell)
    if at and (is_ticked := _lone_box(cells[at - 1])) is not None:
        return not is_ticked
    if at != len(cells) - 2 or _lone_box(cells[-1]) is not False:
        return False
    return not forms.boxes(read((p for each in cells[:-1] for p in each.iter(P)), {}))


def _lone_box(cell: Element) -> bool | None:
    """Whether the box is ticked, if the cell holds one and nothing else."""
    content = read(cell.iter(P), {})
    found = [] if _WORDS.search(content.text) else forms.boxes(content)
    return found[0].ticked if len(found) == 1 else None


def _is_under_unticked(paragraph: Element, styles: Styles) -> bool:
    """It is indented under the box's paragraph, or follows a bare "☐ Option A"."""
    depth, is_next = _depth(paragraph, styles), True
    for above in islice(neighbours(paragraph, backwards=True), _LONGEST_OPTION):
        if above.tag != P or not (text := text_of([above], {})).strip():
            continue
        is_outer = _depth(above, styles) < depth
        if (is_outer or (is_next and _heads_an_option(above, text))) and _opens_unticked(above):
            # A numbered clause after an unnumbered box is the contract going on.
            goes_on = _is_numbered(paragraph, styles) and not (
                is_outer and _is_numbered(above, styles)
            )
            return not goes_on and not forms.boxes(read([paragraph], {}))
        if is_outer:
            return False
        is_next = False
    return False


def _heads_an_option(paragraph: Element, text: str) -> bool:
    """Boxes that follow one another are a list of whole options, with no text of their own."""
    if not _HEADS_AN_OPTION.fullmatch(text):
        return False
    earlier = (read([p], {}) for p in neighbours(paragraph, backwards=True) if p.tag == P)
    before = next((content for content in earlier if not content.is_blank), None)
    return before is None or not forms.boxes(before)


def _opens_unticked(paragraph: Element) -> bool:
    found = forms.boxes(content := read([paragraph], {}))
    return len(found) == 1 and not (found[0].ticked or _WORDS.search(content.text, 0, found[0].at))


def _is_numbered(paragraph: Element, styles: Styles) -> bool:
    is_listed = styles.setting(paragraph, NUM_PR, NUM_ID) not in (None, "0")
    return is_listed or _TYPED_NUMBER.match(text_of([paragraph], {})) is not None


def _depth(paragraph: Element, styles: Styles) -> tuple[int, int]:
    """Its level in a list and its indent."""
    indents = (child(holder, P_PR, w("ind")) for holder in (paragraph, *styles.of(paragraph)))
    lefts = (i.get(w("left")) or i.get(w("start")) for i in indents if i is not None)
    level = styles.setting(paragraph, NUM_PR, w("ilvl")) or ""
    return _whole(level), _whole(next(filter(None, lefts), ""))


def _whole(digits: str) -> int:
    return int(digits[:9]) if digits.isdecimal() else 0
