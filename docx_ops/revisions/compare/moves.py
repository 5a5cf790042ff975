"""Showing a paragraph that was struck in one place and inserted in another as moved."""

from collections import defaultdict

from docx_ops.editing.runs import Pen
from docx_ops.package.names import (
    DEL,
    DEL_INSTR_TEXT,
    DEL_TEXT,
    ID,
    INS,
    INSTR_TEXT,
    MOVE_FROM,
    MOVE_TO,
    NOTE_REFERENCES,
    Element,
    P,
    T,
    w,
)
from docx_ops.reading.blocks import is_last

_FEWEST_WORDS = 4  # Shorter ones, such as "Name:", are the same by chance.
_LIVE: dict[object, str] = {DEL_TEXT: T, DEL_INSTR_TEXT: INSTR_TEXT}


class Moves:
    """The paragraphs that one part wholly loses and gains, by their text."""

    def __init__(self) -> None:
        self._removed: dict[str, list[Element]] = defaultdict(list)
        self._added: dict[str, list[Element]] = defaultdict(list)

    def removed(self, text: str, paragraph: Element) -> None:
        self._removed[text].append(paragraph)

    def added(self, text: str, paragraph: Element) -> None:
        self._added[text].append(paragraph)

    def mark(self, pen: Pen) -> None:
        for text, sources in self._removed.items():
            if text in self._added and len(text.split()) >= _FEWEST_WORDS:
                ends = filter(_can_move, sources), filter(_can_move, self._added[text])
                for source, destination in zip(*ends, strict=False):
                    name = f"move{next(pen.ids)}"
                    _retag(source, DEL, MOVE_FROM, name, pen)
                    _retag(destination, INS, MOVE_TO, name, pen)


def _can_move(paragraph: Element) -> bool:
    held = paragraph.iterdescendants(P, *NOTE_REFERENCES)
    return not is_last(paragraph) and next(held, None) is None


def _retag(paragraph: Element, was: str, kind: str, name: str, pen: Pen) -> None:
    for element in list(paragraph.iter(was, *map(str, _LIVE))):
        element.tag = _LIVE.get(element.tag, kind)
    start = pen.revision(f"{kind}RangeStart")
    start.set(w("name"), name)
    paragraph.insert(1, start)
    # After the paragraph, so that its mark is part of the move.
    paragraph.addnext(pen.element(f"{kind}RangeEnd", {ID: start.get(ID, "")}))
