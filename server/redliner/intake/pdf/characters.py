"""A page's characters, gathered into words in the order that the file draws them."""

import ctypes
import math
from collections.abc import Iterator
from itertools import groupby
from typing import Any, NamedTuple

import pypdfium2 as pdfium
import pypdfium2.raw as raw
import regex as re

from redliner.intake.pdf.shapes import Look, Word, commonest

_SPELLED = {
    "\x02": "-",  # PDFium's sign for a hyphen at the end of a line
    "\xad": "-",
    "\ufffe": "-",
    **dict(zip("ﬀﬁﬂﬃﬄ", ("ff", "fi", "fl", "ffi", "ffl"), strict=True)),
    **dict.fromkeys("\uf0b7\uf0a7", "•"),
    **dict.fromkeys("\uf06f\uf0a8", "☐"),
    **dict.fromkeys("\uf0fd\uf0fe", "☒"),
}
_UNREADABLE = re.compile(r"[\p{Cc}\p{Cs}\p{Co}\p{Cn}\ufffd]")
_UNWRITABLE = re.compile(r"[\p{Cc}\p{Cs}\ufffe\uffff]")
_BOLD = re.compile(r"bold|black|heavy|demi|^cmbx", re.IGNORECASE)
_ITALIC = re.compile(r"italic|oblique", re.IGNORECASE)
_FAMILY = re.compile(r"(?:[A-Z]{6}\+)?([A-Za-z ]*?)(?:PS)?(?:MT)?(?:[^A-Za-z ]|Bold|Italic|$)")
_UNSEEN = (raw.FPDF_TEXTRENDERMODE_INVISIBLE, raw.FPDF_TEXTRENDERMODE_CLIP)
_SMALLEST_LEGIBLE = 2.5
_WIDEST_KERNING = 0.3  # of the font size


class _Pen(NamedTuple):
    """What the characters of one text object share."""

    look: Look
    angle: int
    is_artifact: bool


class Characters:
    """`upright` maps the file's coordinates to those of the page as most of its text is read."""

    def __init__(self, source: pdfium.PdfPage) -> None:
        self._owner = source.get_textpage()
        self._text = self._owner.raw
        characters = list(self._characters())
        angle = commonest((pen.angle for _, _, pen in characters if pen), 0)
        angle = round(angle / 90) * 90 % 360
        turned = pdfium.PdfMatrix().rotate(angle).scale(1, -1)
        left, top, right, bottom = turned.on_rect(*source.get_bbox())
        self.upright = turned.translate(-left, -top)
        self.page_size = right - left, bottom - top
        self.words: list[Word] = []
        self.asides: list[str] = []
        self._gather(characters, angle)
        text = "".join(sign for _, sign, pen in characters if pen)
        self.is_garbled = len(_UNREADABLE.findall(text)) * 4 > len(text)

    def _characters(self) -> Iterator[tuple[int, str, _Pen | None]]:
        """Each with its index. White space has no pen."""
        pens: dict[bytes, _Pen] = {}
        for index in range(raw.FPDFText_CountChars(self._text)):
            sign = chr(min(raw.FPDFText_GetUnicode(self._text, index), 0x10FFFF))
            if sign.isspace() or not (drawn := raw.FPDFText_GetTextObject(self._text, index)):
                yield index, sign, None
                continue
            if (key := bytes(drawn)) not in pens:
                pens[key] = self._pen(index, drawn)
            yield index, _SPELLED.get(sign, sign), pens[key]

    def _pen(self, index: int, drawn: Any) -> _Pen:
        matrix, name = raw.FS_MATRIX(), ctypes.create_string_buffer(128)
        raw.FPDFText_GetMatrix(self._text, index, matrix)
        raw.FPDFText_GetFontInfo(self._text, index, name, len(name), None)
        font = name.value.decode(errors="replace")
        size = abs(raw.FPDFText_GetFontSize(self._text, index)) * math.hypot(matrix.c, matrix.d)
        channels = [ctypes.c_uint(level) for level in (0, 0, 0, 255)]
        raw.FPDFText_GetFillColor(self._text, index, *channels)
        red, green, blue, opacity = (channel.value for channel in channels)
        mode = raw.FPDFTextObj_GetTextRenderMode(drawn)
        family = _FAMILY.match(font)
        look = Look(
            font=re.sub(r"(?<=[a-z])(?=[A-Z])", " ", family[1]) if family else "",
            size=min(max(round(size * 2) / 2, 1), 200),
            bold=bool(_BOLD.search(font)) or mode == raw.FPDF_TEXTRENDERMODE_FILL_STROKE,
            italic=bool(_ITALIC.search(font)),
            colour=(red, green, blue),
            hidden=mode in _UNSEEN or size < _SMALLEST_LEGIBLE or not opacity,
        )
        angle = round(math.degrees(math.atan2(matrix.b, matrix.a))) % 360
        return _Pen(look, angle, _is_pagination(drawn))

    def _gather(self, characters: list[tuple[int, str, _Pen | None]], angle: int) -> None:
        gap, in_aside = " ", False
        for pen, group in groupby(characters, key=lambda character: character[2]):
            if pen is None:
                gap = " " if gap == " " or any(sign not in "\r\n" for _, sign, _ in group) else "\n"
                continue
            signs = [(index, sign) for index, sign, _ in group]
            if pen.is_artifact or 5 < (pen.angle - angle) % 360 < 355:
                text = self.asides.pop() + (gap and " ") if in_aside else ""
                self.asides.append(text + _writable("".join(sign for _, sign in signs)))
                gap, in_aside = "", True
                continue
            self._add_words(signs, pen.look, " " if in_aside else gap)
            gap, in_aside = "", False

    def _add_words(self, signs: list[tuple[int, str]], look: Look, gap: str) -> None:
        """PDFium puts no white space after a hyphen that ends a line, nor in every wide gap."""
        box, x, y = raw.FS_RECTF(), ctypes.c_double(), ctypes.c_double()
        a, b, c, d, e, f = self.upright.get()
        word, first = None, len(self.words)
        for index, sign in signs:
            raw.FPDFText_GetLooseCharBox(self._text, index, box)
            left, right = a * box.left + c * box.top + e, a * box.right + c * box.bottom + e
            left, right = (left, right) if left < right else (right, left)
            if not right > 0 or not left < self.page_size[0]:
                continue
            if word and word.left - 2 * look.size < left < word.right + _WIDEST_KERNING * look.size:
                word.text += sign
                word.left, word.right = min(word.left, left), max(word.right, right)
                continue
            raw.FPDFText_GetCharOrigin(self._text, index, x, y)
            if 0 < (baseline := b * x.value + d * y.value + f) < self.page_size[1] + look.size:
                self.words.append(word := Word(sign, look, left, right, baseline, gap))
                gap = ""
        for word in self.words[first:]:
            word.text = _writable(word.text)


def _writable(text: str) -> str:
    """Surrogate pairs joined, and a sign in place of each character that Word cannot hold."""
    if text.isprintable():
        return text
    paired = text.encode("utf-16", "surrogatepass").decode("utf-16", "replace")
    return _UNWRITABLE.sub("\ufffd", paired)


def _is_pagination(drawn: Any) -> bool:
    """Whether a tagged PDF calls this text a header, a footer or a watermark."""
    for n in range(raw.FPDFPageObj_CountMarks(drawn)):
        kind, length = (ctypes.c_ushort * 16)(), ctypes.c_ulong()
        mark, size = raw.FPDFPageObj_GetMark(drawn, n), ctypes.sizeof(kind)
        raw.FPDFPageObjMark_GetParamStringValue(mark, b"Type", kind, size, length)
        if bytes(kind).startswith("Pagination".encode("utf-16-le")):
            return True
    return False
