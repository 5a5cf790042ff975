"""Tick boxes, drop-down lists and locked content controls."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from docx_ops.package.names import FLD_CHAR, SDT, VAL, Element, child, is_on, tags, value, w
from docx_ops.reading.content import Content, Piece

EMPTY_BOXES, TICKED_BOXES = "☐□❏❐❑❒◻⬜", "☑☒■✓✔✅"

_TYPED_BOX = re.compile(
    rf"""(?P<empty> [{EMPTY_BOXES}] | ^\s* [\[(] [\s_]{{1,3}} [\])] (?=\s+[A-Z]) )
       | [{TICKED_BOXES}] | ^\s* (?: \[\s?[xX]\s?\] | \(\s?X\s?\) )""",
    re.VERBOSE,
)
_TYPED_SIGN = re.compile(rf"[{EMPTY_BOXES}{TICKED_BOXES}]")
_TYPED_OPENING = re.compile(r"\s*[\[(](?:[\s_xX]|$)")
_SYMBOL, _FONTS, _CHECK_BOX, _FONT = tags("sym rFonts checkBox ascii")
_FORM_DATA, _PROPERTIES = tags("ffData sdtPr")
_SYMBOL_BOXES = {  # by font and character, whether it is ticked
    "wingdings": {"6F": False, "70": False, "71": False, "72": False, "A8": False}
    | {"78": True, "FD": True, "FE": True},
    "wingdings 2": {"A3": False, "51": True, "52": True, "53": True, "54": True},
}
_LOCKS = ("contentLocked", "sdtContentLocked")


class Box(NamedTuple):
    at: int
    ticked: bool
    tracked: bool


class DropDown(NamedTuple):
    start: int
    end: int
    entries: tuple[str, ...]


def may_have_boxes(paragraph: Element, text: str) -> bool:
    """A quick test, which spares most paragraphs a reading piece by piece."""
    if _TYPED_OPENING.match(text) or (not text.isascii() and _TYPED_SIGN.search(text)):
        return True
    return any(
        sign.tag != _FONTS or sign.get(_FONT, "").lower() in _SYMBOL_BOXES
        for sign in paragraph.iter(_SYMBOL, _FONTS, _CHECK_BOX)
    )


def boxes(content: Content) -> list[Box]:
    """Each tick box in a paragraph: a form field, a symbol, or a character, as a control shows."""
    found = []
    inserted = [range(p.start, p.end) for p in content.pieces if p.inserted is not None]
    for typed in _TYPED_BOX.finditer(content.text):
        at = typed.start()
        found.append(Box(at, not typed["empty"], any(at in span for span in inserted)))
    for piece in content.pieces:
        if (ticked := _is_ticked(piece)) is not None:
            found.append(Box(piece.start, ticked, piece.inserted is not None))
    return sorted(found)


def _is_ticked(piece: Piece) -> bool | None:
    """None if it is no box."""
    element = piece.element
    if element.tag == _SYMBOL:
        return _symbol(element.get(w("font"), ""), element.get(w("char"), ""))
    if len(sign := piece.text.strip()) == 1:
        fonts = child(piece.look, _FONTS)
        return None if fonts is None else _symbol(fonts.get(_FONT, ""), f"{ord(sign):x}")
    box = child(element, _FORM_DATA, _CHECK_BOX) if element.tag == FLD_CHAR else None
    if box is None:
        return None
    states = (child(box, tag) for tag in tags("checked default"))
    return next((is_on(state.get(VAL)) for state in states if state is not None), False)


def _symbol(font: str, code: str) -> bool | None:
    return _SYMBOL_BOXES.get(font.lower(), {}).get(code[-2:].upper())


def drop_downs(content: Content) -> Iterator[DropDown]:
    """Where each list's chosen entry stands. A form field gets no entries: Word cannot track it."""
    for field in content.fields:
        if child(field.first, _FORM_DATA, w("ddList")) is not None:
            yield DropDown(field.start, field.end, ())
    for control, (start, end) in _controls(content).items():
        if (listing := child(control, _PROPERTIES, w("dropDownList"))) is not None:
            entries = (item.get(w("displayText")) or item.get(w("value"), "") for item in listing)
            yield DropDown(start, end, tuple(entries))


def locked(content: Content) -> tuple[tuple[int, int], ...]:
    """The spans of text in content controls that are locked against editing."""
    return tuple(span for control, span in _controls(content).items() if is_locked(control))


def is_locked(control: Element) -> bool:
    return value(control, _PROPERTIES, w("lock")) in _LOCKS


def _controls(content: Content) -> dict[Element, tuple[int, int]]:
    spans: dict[Element, tuple[int, int]] = {}
    for piece in content.pieces:
        for control in piece.element.iterancestors(SDT) if piece.text else ():
            spans[control] = spans.get(control, (piece.start,))[0], piece.end
    return spans
