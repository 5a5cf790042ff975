"""Reading a paragraph: its text, the element behind each piece of it, and its fields."""

from collections.abc import Callable, Container, Iterable, Mapping, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto

from docx_ops.package.names import (
    ALTERNATE_CONTENT,
    CHOICE,
    COMMENT_REFERENCE,
    DEL,
    DEL_INSTR_TEXT,
    DEL_TEXT,
    FLD_CHAR,
    FLD_CHAR_TYPE,
    FLD_SIMPLE,
    INS,
    INSTR_TEXT,
    MOVE_FROM,
    MOVE_TO,
    NOTE_REFERENCES,
    R_PR,
    RUBY,
    VAL,
    Element,
    P,
    R,
    T,
    child,
    parent_of,
    tags,
    value,
    w,
)


class Role(Enum):
    TEXT = auto()
    FIELD = auto()  # a field's code, or one of the characters around it
    NOTE = auto()  # a note's reference, or the number that a note begins with
    COMMENT = auto()
    HINT = auto()  # where a word may break, or where a page last did
    OBJECT = auto()
    EQUATION = auto()


CHARACTERS: dict[object, str] = {
    w("tab"): "\t",
    w("ptab"): "\t",
    w("br"): "\n",
    w("cr"): "\n",
    w("noBreakHyphen"): "\u2011",
}
_ROLES: dict[object, Role] = {
    **dict.fromkeys((INSTR_TEXT, DEL_INSTR_TEXT, FLD_CHAR), Role.FIELD),
    **dict.fromkeys(NOTE_REFERENCES + tags("footnoteRef endnoteRef"), Role.NOTE),
    **dict.fromkeys(tags("softHyphen lastRenderedPageBreak"), Role.HINT),
    COMMENT_REFERENCE: Role.COMMENT,
}
_WORTH_A_LOOK = (
    *(T, *map(str, CHARACTERS)),
    *(INS, MOVE_TO, DEL, MOVE_FROM, FLD_CHAR, FLD_SIMPLE, P, ALTERNATE_CONTENT, RUBY),
    *("{*}oMath", DEL_TEXT),
)


@dataclass(slots=True)
class Piece:
    """One child of a run, at `start` in the text, with the revisions that enclose it."""

    element: Element
    role: Role
    start: int
    text: str
    inserted: Element | None = None
    deleted: Element | None = None

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def look(self) -> Element | None:
        """Its run's properties."""
        return child(self.element.getparent(), R_PR)


@dataclass(frozen=True, slots=True)
class Field:
    """An outermost field's result. An end that lies in another paragraph is None."""

    start: int
    end: int
    first: Element | None
    last: Element | None
    code: str = ""


@dataclass(slots=True)
class Content:
    """`pieces` are those that stay if all changes are accepted; `history` has deleted ones too."""

    text: str = ""
    pieces: list[Piece] = field(default_factory=list)
    history: list[Piece] = field(default_factory=list)
    fields: list[Field] = field(default_factory=list)

    @property
    def is_blank(self) -> bool:
        """Whether nothing would be left to see."""
        return not any(
            piece.text or piece.role not in (Role.TEXT, Role.COMMENT, Role.HINT)
            for piece in self.pieces
        )


def read(paragraphs: Iterable[Element], open_fields: Mapping[Element, list[bool]]) -> Content:
    """Read paragraphs as one. `open_fields` says which begin inside a field, and if in its code."""
    reader = _Reader()
    for paragraph in paragraphs:
        reader.paragraph(paragraph, open_fields.get(paragraph, ()))
    reader.content.text = "".join([piece.text for piece in reader.content.pieces])
    return reader.content


def plain_text(paragraphs: Iterable[Element], open_fields: Container[Element]) -> str | None:
    """The text of paragraphs with no revision, field or text box, or None if they have one.

    Most have none, and are read in a third of the time that `read` takes.
    """
    texts = []
    for paragraph in paragraphs:
        if paragraph in open_fields:
            return None
        for leaf in paragraph.iterdescendants(_WORTH_A_LOOK):
            if (tag := leaf.tag) == T:
                texts.append(leaf.text or "")
            elif tag not in CHARACTERS:
                return None
            elif parent_of(leaf).tag == R:  # and not a tab stop
                texts.append(CHARACTERS[tag])
    return "".join(texts)


def text_of(paragraphs: Sequence[Element], open_fields: Mapping[Element, list[bool]]) -> str:
    text = plain_text(paragraphs, open_fields)
    return read(paragraphs, open_fields).text if text is None else text


def _chosen_entry(listing: Element | None) -> str:
    if listing is None:
        return ""
    entries = listing.iterchildren(w("listEntry"))
    chosen = value(listing, w("result")) or value(listing, w("default")) or "0"
    return next((e.get(VAL, "") for n, e in enumerate(entries) if str(n) == chosen), "")


class _Reader:
    def __init__(self) -> None:
        self.content = Content()
        self._at = 0
        self._inserted: Element | None = None
        self._deleted: Element | None = None
        self._in_code: list[bool] = []  # one entry for each open field
        self._codes = 0  # how many of those are true
        self._deleted_fields = 0
        self._outermost: tuple[int, Element | None] = (0, None)
        self._code: list[str] = []
        self._chosen = ""

    def paragraph(self, paragraph: Element, open_fields: Iterable[bool]) -> None:
        self._in_code, self._deleted_fields = list(open_fields), 0
        self._codes = sum(self._in_code)
        self._outermost, self._code = (self._at, None), []
        self.container(paragraph)
        while self._in_code:
            self._end_field(None)

    def container(self, container: Element) -> None:
        for element in container:
            if handler := _HANDLERS.get(element.tag):
                handler(self, element)

    def run(self, run: Element) -> None:
        for element in run:
            tag = element.tag
            if tag == R_PR:
                continue
            if tag in (T, DEL_TEXT):
                self._text(element, element.text or "")
            elif tag in CHARACTERS:
                self._text(element, CHARACTERS[tag])
            elif tag == RUBY:
                self._ruby(element)
            elif tag == FLD_CHAR:
                self._add(element, Role.FIELD, self._drop_down_result(element))
                self._field_character(element)
            else:
                self._add(element, _ROLES.get(tag, Role.OBJECT))
                if tag == INSTR_TEXT and len(self._in_code) == 1:
                    self._code.append(element.text or "")

    def insertion(self, revision: Element) -> None:
        outer, self._inserted = self._inserted, revision
        self.container(revision)
        self._inserted = outer

    def deletion(self, revision: Element) -> None:
        outer, self._deleted = self._deleted, revision
        self.container(revision)
        self._deleted = outer

    def simple_field(self, element: Element) -> None:
        if self._deleted is not None:
            return self.container(element)
        self._add(element, Role.FIELD)
        self._begin_field(element, in_code=False)
        self.container(element)
        self._add(element, Role.FIELD)
        return self._end_field(element)

    def alternatives(self, element: Element) -> None:
        if (choice := child(element, CHOICE)) is not None:
            self.container(choice)

    def equation(self, element: Element) -> None:
        self._add(element, Role.EQUATION)

    def _ruby(self, element: Element) -> None:
        """Characters with a pronunciation guide are kept whole, like a field."""
        self._begin_field(element, in_code=False)
        self._text(element, "".join(t.text or "" for t in element.iter(T, DEL_TEXT)))
        self._end_field(element)

    def _text(self, element: Element, text: str) -> None:
        if self._codes:
            self._add(element, Role.FIELD)
        else:
            self._add(element, Role.TEXT, text)
            if text:
                self._chosen = ""

    def _drop_down_result(self, character: Element) -> str:
        """A form's drop-down stores no result, so its chosen entry is read at the field's end."""
        kind = character.get(FLD_CHAR_TYPE)
        if kind == "begin":
            self._chosen = _chosen_entry(child(character, w("ffData"), w("ddList")))
        elif kind == "end":
            chosen, self._chosen = self._chosen, ""
            return chosen
        return ""

    def _add(self, element: Element, role: Role, text: str = "") -> None:
        piece = Piece(element, role, self._at, text, self._inserted, self._deleted)
        self.content.history.append(piece)
        if self._deleted is None:
            self.content.pieces.append(piece)
            self._at += len(text)

    def _field_character(self, element: Element) -> None:
        kind, deleted = element.get(FLD_CHAR_TYPE), self._deleted is not None
        if deleted and (kind == "begin" or self._deleted_fields):
            self._deleted_fields += (kind == "begin") - (kind == "end")
        elif kind == "begin":
            self._begin_field(element, in_code=True)
        elif kind == "end":  # A field that stays may have its end inside a deletion.
            self._end_field(element)
        elif self._in_code:
            self._codes -= self._in_code[-1]
            self._in_code[-1] = False

    def _begin_field(self, element: Element, *, in_code: bool) -> None:
        if not self._in_code:
            self._outermost, self._code = (self._at, element), [element.get(w("instr"), "")]
        self._in_code.append(in_code)
        self._codes += in_code

    def _end_field(self, element: Element | None) -> None:
        if len(self._in_code) == 1:
            start, first = self._outermost
            code = " ".join("".join(self._code).split())
            self.content.fields.append(Field(start, self._at, first, element, code))
        if self._in_code:
            self._codes -= self._in_code.pop()


_MATH = (
    "http://schemas.openxmlformats.org/officeDocument/2006/math",
    "http://purl.oclc.org/ooxml/officeDocument/math",
)
_HANDLERS: dict[object, Callable[[_Reader, Element], None]] = {
    R: _Reader.run,
    INS: _Reader.insertion,
    MOVE_TO: _Reader.insertion,
    DEL: _Reader.deletion,
    MOVE_FROM: _Reader.deletion,
    FLD_SIMPLE: _Reader.simple_field,
    ALTERNATE_CONTENT: _Reader.alternatives,
    **dict.fromkeys(tags("hyperlink sdt sdtContent smartTag customXml dir bdo"), _Reader.container),
    **{f"{{{ns}}}{name}": _Reader.equation for ns in _MATH for name in ("oMath", "oMathPara")},
}
