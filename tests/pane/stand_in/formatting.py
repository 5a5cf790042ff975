"""The formatting members of Word's object model."""

from types import SimpleNamespace

from docx.enum.text import WD_ALIGN_PARAGRAPH
from docx.shared import Pt
from docx.text.paragraph import Paragraph
from docx.text.run import Run

from tests.pane.stand_in import paper


def _direct(name, read=lambda value: value, write=lambda value: value):
    """A paragraph property. Unlike Word's, it does not look through to the style."""

    def get(self):
        value = getattr(self.formatted.paragraph_format, name)
        return None if value is None else read(value)

    def put(self, value):
        setattr(self.formatted.paragraph_format, name, None if value is None else write(value))

    return property(get, put)


def _points(name):
    return _direct(name, lambda length: length.pt, Pt)


class ParagraphFormat:
    alignment = _direct("alignment", lambda each: each.name, WD_ALIGN_PARAGRAPH.__getitem__)
    left_indent = _points("left_indent")
    first_line_indent = _points("first_line_indent")
    space_before = _points("space_before")
    space_after = _points("space_after")

    @property
    def formatted(self):
        return Paragraph(self.xml, self.word.package.document)

    @property
    def style(self):
        return self.formatted.style.name

    @style.setter
    def style(self, name):
        self.formatted.style = name

    @property
    def font(self):
        return Font(self.formatted, paper.runs_in(self.xml))

    @property
    def is_list_item(self):
        return self._numbering("numId") not in (None, 0)

    @property
    def list_or_null_object(self):
        self.word.refuse_if("lists refused")
        return SimpleNamespace(id=self._numbering("numId"))

    @property
    def list_item_or_null_object(self):
        return SimpleNamespace(level=self._numbering("ilvl") or 0)

    def detach_from_list(self):
        self.attach_to_list(0, 0)

    def attach_to_list(self, list_id, level):
        numbering = self.xml.get_or_add_pPr().get_or_add_numPr()
        numbering.get_or_add_ilvl().val, numbering.get_or_add_numId().val = level, list_id

    def _numbering(self, name):
        path = f"./w:pPr/w:numPr/w:{name}/@w:val"
        values = self.xml.xpath(path) or self.formatted.style.element.xpath(path)
        return int(values[0]) if values else None


def _shared(name, mixed=None, read=lambda value: value, write=lambda value: value):
    """A font property: `mixed` unless the runs agree on it."""

    def get(self):
        values = {read(getattr(font, name)) for font in self.fonts}
        return values.pop() if len(values) == 1 else mixed

    def put(self, value):
        for font in self.fonts:
            if read(getattr(font, name)) != value:
                setattr(font, name, write(value))

    return property(get, put)


class Font:
    bold = _shared("bold", read=bool)
    italic = _shared("italic", read=bool)
    underline = _shared("underline", "Mixed", lambda on: "Single" if on else "None", "None".__ne__)
    name = _shared("name")
    size = _shared("size", read=lambda size: size and size.pt, write=Pt)

    def __init__(self, paragraph, runs):
        self.fonts = [Run(run, paragraph).font for run in runs if paper.text_of(run) >= " "]
