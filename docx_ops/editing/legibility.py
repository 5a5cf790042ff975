"""New words must show, and run in their own direction, whatever look they take over."""

import re
from collections.abc import Iterator

from lxml import etree

from docx_ops.editing.formatting import Look, Styled
from docx_ops.package.names import R_PR, VAL, Element, child, clone, detach, w
from docx_ops.reading.faint import COLOUR, SIZE, faint_settings
from docx_ops.reading.styles import STRIKES, VANISH, Styles

_PLAIN = {COLOUR: "auto", SIZE: "20"}
_RTL = w("rtl")
_RTL_LETTERS = "\u0590-\u08ff\ufb1d-\ufdff\ufe70-\ufefc"
_RTL_LETTER = re.compile(f"[{_RTL_LETTERS}]")
_LTR_LETTER = rf"[^\W\d_{_RTL_LETTERS}]"
# From one left-to-right letter to the last letter or digit before any right-to-left one.
_LTR_STRETCH = re.compile(rf"({_LTR_LETTER}(?:[^{_RTL_LETTERS}]*[^\W{_RTL_LETTERS}])?)")


def legible(styled: Styled, paragraph: Element, styles: Styles) -> Styled:
    return [
        part
        for text, look in styled
        for part in _by_direction(text, _shown(look, paragraph, styles), paragraph, styles)
    ]


def _shown(look: Look, paragraph: Element, styles: Styles) -> Look:
    for tag in (VANISH, *STRIKES):
        if styles.is_set(tag, look, paragraph):
            look = _switched(look, tag, paragraph, styles, on=False)
    for tag in faint_settings(look, paragraph, styles):
        look = etree.Element(R_PR) if look is None else clone(look)
        etree.strip_elements(look, tag)
        if tag in faint_settings(look, paragraph, styles):
            etree.SubElement(look, tag, {VAL: _PLAIN[tag]})
    return look


def _by_direction(
    text: str, look: Look, paragraph: Element, styles: Styles
) -> Iterator[tuple[str, Look]]:
    """Word lays a run out by its `w:rtl`, and puts brackets and stops at the wrong end without."""
    is_rtl = styles.is_set(_RTL, look, paragraph)
    if not is_rtl and not _RTL_LETTER.search(text):
        yield text, look
        return
    for n, part in enumerate(_LTR_STRETCH.split(text)):
        wanted = n % 2 == 0 and (is_rtl or _RTL_LETTER.search(part) is not None)
        yield (
            part,
            look if wanted == is_rtl else _switched(look, _RTL, paragraph, styles, on=wanted),
        )


def _switched(look: Look, tag: str, paragraph: Element, styles: Styles, *, on: bool) -> Element:
    """A copy of the look with a switch on or off. It is spelt out only if the styles differ."""
    copy = etree.Element(R_PR) if look is None else clone(look)
    if (own := child(copy, tag)) is not None:
        detach(own)
    if styles.is_set(tag, copy, paragraph) != on:
        etree.SubElement(copy, tag, {} if on else {VAL: "0"})
    return copy
