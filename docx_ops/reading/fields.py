"""Fields that outlast their paragraph, and simple fields in their long form."""

from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence

from lxml import etree

from docx_ops.package.names import (
    DEL,
    FLD_CHAR,
    FLD_CHAR_TYPE,
    INSTR_TEXT,
    MOVE_FROM,
    R_PR,
    XML_SPACE,
    Element,
    P,
    R,
    ancestor,
    child,
    clone,
    unwrap,
    w,
)

_DEEPEST = 20  # as in Word
_Span = tuple[Element, Element, Element]


def open_fields(
    characters: Iterable[Element], paragraphs: Sequence[Element]
) -> dict[Element, list[bool]]:
    """For each paragraph that begins inside fields, whether it is in the code of each.

    A field that never ends is left out, so that one stray character cannot hide the document.
    """
    opened: dict[Element, list[bool]] = defaultdict(list)
    spans = [span for span in _spans(characters) if span[0] is not span[2]]
    position = {paragraph: n for n, paragraph in enumerate(paragraphs)} if spans else {}
    for first, separating, last in reversed(spans):
        host = ancestor(first, P)
        for n in range(position[first] + 1, position[last] + 1):
            if ancestor(paragraphs[n], P) is host:
                opened[paragraphs[n]].append(n <= position[separating])
    return dict(opened)


def _spans(characters: Iterable[Element]) -> Iterator[_Span]:
    """The paragraphs where each live field begins, starts its result and ends, innermost first."""
    stacks: dict[tuple[Element | None, bool], list[list[Element]]] = defaultdict(list)
    for character in characters:
        if (paragraph := ancestor(character, P)) is None:
            continue
        kind, host = character.get(FLD_CHAR_TYPE), ancestor(paragraph, P)
        deleted = ancestor(character, DEL, MOVE_FROM) is not None
        deleted = deleted and (kind == "begin" or bool(stacks[host, True]))
        stack = stacks[host, deleted]
        if kind == "begin":
            stack.append([paragraph])
        elif stack:
            stack[-1].append(paragraph)
            if kind == "end" and (span := stack.pop()) and not deleted and len(stack) < _DEEPEST:
                yield span[0], span[1], span[-1]


def spell_out(simple: Element) -> None:
    """Replace a simple field by its long form, the only one whose deletion Word can track."""
    look = child(next(simple.iter(R), None), R_PR)

    def run(tag: str, attributes: dict[str, str]) -> Element:
        holder = simple.makeelement(R)
        if look is not None and look.find(w("rPrChange")) is None:
            holder.append(clone(look))
        etree.SubElement(holder, tag, attributes)
        return holder

    flags = {name: flag for name, flag in simple.items() if name != w("instr")}
    begin = run(FLD_CHAR, {FLD_CHAR_TYPE: "begin", **flags})
    begin[-1].extend(simple.findall(w("fldData")))
    code = run(INSTR_TEXT, {XML_SPACE: "preserve"})
    code[-1].text = simple.get(w("instr"))
    simple[:0] = [begin, code, run(FLD_CHAR, {FLD_CHAR_TYPE: "separate"})]
    simple.append(run(FLD_CHAR, {FLD_CHAR_TYPE: "end"}))
    unwrap(simple)
