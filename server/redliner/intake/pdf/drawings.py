"""What is drawn on a page beside its text: lines, shaded areas and images."""

import ctypes
from collections.abc import Iterable, Iterator
from itertools import pairwise
from typing import Any

import pypdfium2 as pdfium
import pypdfium2.raw as raw

from redliner.intake.pdf.shapes import Box

_THICKEST_LINE = 2.5
_DEEPEST_FORM = 10

_Point = tuple[float, float]


class Drawings:
    def __init__(self, source: pdfium.PdfPage, upright: pdfium.PdfMatrix) -> None:
        self.rules: list[Box] = []
        self.bars: list[Box] = []
        self.shades: list[Box] = []
        self.images: list[Box] = []
        self.curves = 0
        count = raw.FPDFPage_CountObjects(source)
        self._read((raw.FPDFPage_GetObject(source.raw, n) for n in range(count)), upright, 0)

    def _read(self, objects: Iterable[Any], outer: pdfium.PdfMatrix, depth: int) -> None:
        for drawn in objects:
            if (kind := raw.FPDFPageObj_GetType(drawn)) == raw.FPDF_PAGEOBJ_TEXT:
                continue
            raw.FPDFPageObj_GetMatrix(drawn, own := raw.FS_MATRIX())
            matrix = pdfium.PdfMatrix.from_raw(own).multiply(outer)
            if kind == raw.FPDF_PAGEOBJ_PATH:
                self._path(drawn, matrix)
            elif kind == raw.FPDF_PAGEOBJ_IMAGE:
                self.images.append(Box(*matrix.on_rect(0, 0, 1, 1)))
            elif kind == raw.FPDF_PAGEOBJ_SHADING:
                raw.FPDFPageObj_GetBounds(drawn, *(sides := [ctypes.c_float() for _ in range(4)]))
                self.shades.append(Box(*outer.on_rect(*(side.value for side in sides))))
            elif kind == raw.FPDF_PAGEOBJ_FORM and depth < _DEEPEST_FORM:
                inner = range(raw.FPDFFormObj_CountObjects(drawn))
                self._read((raw.FPDFFormObj_GetObject(drawn, n) for n in inner), matrix, depth + 1)

    def _path(self, drawn: Any, matrix: pdfium.PdfMatrix) -> None:
        filled, stroked = ctypes.c_int(), ctypes.c_int()
        raw.FPDFPath_GetDrawMode(drawn, filled, stroked)
        is_filled = filled.value and not _is_white(raw.FPDFPageObj_GetFillColor, drawn)
        is_stroked = stroked.value and not _is_white(raw.FPDFPageObj_GetStrokeColor, drawn)
        for points in self._outlines(drawn, matrix):
            if is_filled and not self._add_line(box := _around(points)):
                self.shades.append(box)
            for ends in pairwise(points) if is_stroked else ():
                self._add_line(_around(ends))

    def _outlines(self, drawn: Any, matrix: pdfium.PdfMatrix) -> Iterator[list[_Point]]:
        points: list[_Point] = []
        x, y = ctypes.c_float(), ctypes.c_float()
        for n in range(raw.FPDFPath_CountSegments(drawn)):
            segment = raw.FPDFPath_GetPathSegment(drawn, n)
            kind = raw.FPDFPathSegment_GetType(segment)
            self.curves += kind == raw.FPDF_SEGMENT_BEZIERTO
            if kind == raw.FPDF_SEGMENT_MOVETO and points:
                yield points
                points = []
            raw.FPDFPathSegment_GetPoint(segment, x, y)
            points.append(matrix.on_point(x.value, y.value))
        yield from [points] if points else ()

    def _add_line(self, box: Box) -> bool:
        """Keep the box if it is a horizontal or a vertical line, and say whether it is."""
        if min(box.width, box.height) > _THICKEST_LINE:
            return False
        if max(box.width, box.height) > _THICKEST_LINE:
            (self.rules if box.width > box.height else self.bars).append(box)
        return True


def _around(points: Iterable[_Point]) -> Box:
    xs, ys = zip(*points, strict=True)
    return Box(min(xs), min(ys), max(xs), max(ys))


def _is_white(get_colour: Any, drawn: Any) -> bool:
    get_colour(drawn, *(channels := [ctypes.c_uint() for _ in range(4)]))
    return min(channel.value for channel in channels[:3]) > 245
