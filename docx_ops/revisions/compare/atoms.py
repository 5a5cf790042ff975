"""A paragraph as one string, in which a picture or a field's edge is one character."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass, field
from typing import NamedTuple

from docx_ops.errors import DocxError
from docx_ops.package.names import (
    CUSTOM_XML,
    FLD_CHAR,
    FLD_CHAR_TYPE,
    FLD_SIMPLE,
    INSTR_TEXT,
    NOTE_REFERENCES,
    P_PR,
    R_PR,
    SDT,
    SDT_CONTENT,
    VAL,
    Element,
    P,
    R,
    T,
    ancestor,
    tags,
    w,
)
from docx_ops.reading.fields import spell_out
from docx_ops.revisions.compare.draft import Draft, text_boxes

HYPERLINK = w("hyperlink")
WRAPPERS = (HYPERLINK, SDT, SDT_CONTENT, CUSTOM_XML, *tags("smartTag dir bdo"))
WRAPPER_PROPERTIES = tags("sdtPr sdtEndPr smartTagPr customXmlPr")
MARK = "\U00100000"  # a paragraph's mark; the signs for objects follow it in the private use area
_MOST_SIGNS = 0xFFFD
_CHARACTERS: dict[object, str] = {w("tab"): "\t", w("cr"): "\n", w("noBreakHyphen"): "\u2011"}
_UNSEEN = (T, INSTR_TEXT, *tags("softHyphen lastRenderedPageBreak"))


class Atom(NamedTuple):
    """A run's child, or with no `run` a bookmark, an equation or the paragraph's own mark."""

    text: str
    element: Element
    run: Element | None = None
    wrappers: tuple[Element, ...] = ()


@dataclass
class Atoms:
    """One or more paragraphs. Each but the last is followed by `MARK`."""

    atoms: list[Atom] = field(default_factory=list)
    text: str = ""
    fields: list[range] = field(default_factory=list)  # those that begin and end here

    def cut(self, offsets: Sequence[int]) -> list[list[Atom]]:
        """The atoms between each offset and the next. One with no text goes with the one before."""
        pieces: list[list[Atom]] = [[] for _ in offsets[1:]]
        n = at = 0
        for atom in self.atoms:
            text = atom.text
            if not text:
                pieces[n].append(atom)
            while text:
                while at >= offsets[n + 1]:
                    n += 1
                taken, text = text[: offsets[n + 1] - at], text[offsets[n + 1] - at :]
                pieces[n].append(atom if taken == atom.text else atom._replace(text=taken))
                at += len(taken)
        return pieces


class Reader:
    """Reads paragraphs of both drafts, giving equal objects the same sign."""

    def __init__(self) -> None:
        self._signs: dict[Hashable, str] = {}

    def read(self, paragraphs: Sequence[Element], draft: Draft) -> Atoms:
        atoms: list[Atom] = []
        for paragraph in paragraphs:
            for simple in list(paragraph.iter(FLD_SIMPLE)):
                if ancestor(simple, P) is paragraph:
                    spell_out(simple)
            atoms += self._atoms(paragraph, (), draft)
            atoms.append(Atom(MARK, paragraph))
        del atoms[-1]
        fields = self._name_fields(atoms)
        return Atoms(atoms, "".join([atom.text for atom in atoms]), fields)

    def _atoms(self, holder: Element, around: tuple[Element, ...], draft: Draft) -> Iterator[Atom]:
        for inner in holder:
            tag = inner.tag
            if tag == R:
                for leaf in inner:
                    if leaf.tag != R_PR:
                        yield Atom(self._text(leaf, draft), leaf, inner, around)
            elif tag != P_PR and tag not in WRAPPER_PROPERTIES:
                if next(inner.iter("{*}r"), None) is None:
                    yield Atom("", inner, None, around)
                elif tag in WRAPPERS:
                    yield from self._atoms(inner, (*around, inner), draft)
                else:
                    yield Atom(self._text(inner, draft), inner, None, around)

    def _text(self, leaf: Element, draft: Draft) -> str:
        tag = str(leaf.tag)
        if tag in _UNSEEN:
            return leaf.text or "" if tag == T else ""
        if tag in _CHARACTERS:
            return _CHARACTERS[tag]
        if tag == w("br") and leaf.get(w("type"), "textWrapping") == "textWrapping":
            return "\n"
        if tag in NOTE_REFERENCES:
            return self._sign(tag)
        if boxes := text_boxes(leaf):
            return self._sign((tag, len(boxes)))
        # Ids and names differ from one saving to the next, so only what shows is compared.
        words = "".join([inner.text or "" for inner in leaf.iter("{*}t")])
        sizes = [tuple(e.values()) for e in leaf.iter("{*}extent", *tags("checked result"))]
        wording = [path.get("string") for path in leaf.iter("{*}textpath")]
        shape = [str(inner.tag) for inner in leaf.iter("{*}*") if "/math}" in str(inner.tag)]
        shape += [inner.get(VAL, "") for inner in leaf.iter(w("listEntry"))]
        own = [leaf.get(name) for name in (FLD_CHAR_TYPE, *tags("type char font"))]
        return self._sign((tag, words, *own, *sizes, *wording, *shape, *draft.linked(leaf)))

    def _name_fields(self, atoms: list[Atom]) -> list[range]:
        """Put each field's code into the sign of its beginning. Returns the whole fields' spans."""
        spans, at = [], 0
        opened: list[tuple[int, int, list[str]]] = []

        def name(n: int, code: list[str]) -> None:
            sign = self._sign((atoms[n].text, *"".join(code).split()))
            atoms[n] = atoms[n]._replace(text=sign)

        for n, (text, element, _, _) in enumerate(atoms):
            kind = element.get(FLD_CHAR_TYPE) if element.tag == FLD_CHAR else None
            if kind == "begin":
                opened.append((n, at, []))
            elif opened and element.tag == INSTR_TEXT:
                opened[-1][2].append(element.text or "")
            elif opened and kind == "end":
                first, start, code = opened.pop()
                name(first, code)
                spans.append(range(start, at + 1))
            at += len(text)
        for first, _, code in opened:
            name(first, code)
        return spans

    def _sign(self, key: Hashable) -> str:
        if len(self._signs) >= _MOST_SIGNS:
            raise DocxError(
                f"These drafts hold over {_MOST_SIGNS:,} different fields and pictures."
            )
        return self._signs.setdefault(key, chr(ord(MARK) + 1 + len(self._signs)))
