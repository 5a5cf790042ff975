"""The small acts of marking up: splitting runs, striking them, and writing new ones."""

import re
from collections.abc import Iterable, Iterator

from lxml import etree

from docx_ops.editing.formatting import Look, Styled
from docx_ops.package.names import (
    AUTHOR,
    DATE,
    DEL,
    DEL_INSTR_TEXT,
    DEL_TEXT,
    FLD_CHAR,
    FLD_CHAR_TYPE,
    ID,
    INS,
    INSTR_TEXT,
    MOVE_FROM,
    MOVE_TO,
    R_PR,
    REVISIONS,
    RUBY,
    SDT_CONTENT,
    VAL,
    XML_SPACE,
    Element,
    R,
    T,
    child,
    clone,
    detach,
    is_on,
    parent_of,
    put_in_order,
    tags,
    w,
)

WRAPPERS = (INS, MOVE_TO, DEL, MOVE_FROM)
_STRUCK_TAGS: dict[object, str] = {T: DEL_TEXT, INSTR_TEXT: DEL_INSTR_TEXT}
_CHARACTERS = {"\t": w("tab"), "\n": w("br"), "\u2011": w("noBreakHyphen")}
_SPECIAL_CHARACTER = re.compile(f"([{''.join(_CHARACTERS)}])")
_HIDING = frozenset(tags("vanish webHidden specVanish"))


class Pen:
    """Writes revisions under one name and date, each with an id of its own."""

    def __init__(self, author: str, date: str, ids: Iterator[str]) -> None:
        self.author, self.date, self.ids = author, date, ids
        self.element = etree.Element("scratch").makeelement
        self._blanks: dict[str, Element] = {}

    def revision(self, tag: str) -> Element:
        if tag not in self._blanks:
            self._blanks[tag] = self.element(tag, {ID: "", AUTHOR: self.author, DATE: self.date})
        revision = clone(self._blanks[tag])
        revision.set(ID, next(self.ids))
        return revision

    def wrote(self, revision: Element) -> bool:
        return revision.get(DATE) == self.date and revision.get(AUTHOR) == self.author

    def insertion(self, styled: Styled) -> Element:
        insertion = self.revision(INS)
        for text, look in styled:
            if text:
                run = etree.SubElement(insertion, R)
                if look is not None:
                    run.append(fresh_look(look))
                fill_run(run, text)
        return insertion

    def field(self, code: str, look: Look) -> list[Element]:
        """The runs of a field that stores no result."""
        runs = [self.element(R) for _ in range(3)]
        for run in runs if look is not None else ():
            run.append(fresh_look(look))
        etree.SubElement(runs[0], FLD_CHAR, {FLD_CHAR_TYPE: "begin"})
        etree.SubElement(runs[1], INSTR_TEXT, {XML_SPACE: "preserve"}).text = f" {code} "
        etree.SubElement(runs[2], FLD_CHAR, {FLD_CHAR_TYPE: "end"})
        return runs

    def strike(self, leaves: Iterable[Element]) -> None:
        """Delete these children of runs. Inside another's insertion, ours goes within theirs."""
        struck = dict.fromkeys(leaves)
        for leaf in struck:
            before, after = leaf.getprevious(), leaf.getnext()
            if before is not None and before.tag != R_PR and before not in struck:
                self.split_after(before)
            if after is None or after not in struck:
                self._wrap(self.split_after(leaf))

    def _wrap(self, run: Element) -> None:
        deletion = run.getprevious()
        if deletion is None or deletion.tag != DEL or not self.wrote(deletion):
            deletion = self.revision(DEL)
            run.addprevious(deletion)
        deletion.append(run)
        for leaf in run:
            if (tag := leaf.tag) in _STRUCK_TAGS:
                leaf.tag = _STRUCK_TAGS[tag]
            elif tag == RUBY:  # Its words are the run's own, which a text box's are not.
                for text in list(leaf.iter(T)):
                    text.tag = DEL_TEXT

    def remove_control(self, control: Element) -> None:
        """Track the deletion of a content control's two tags. Left in, it would show its prompt."""
        content = child(control, SDT_CONTENT)
        assert content is not None
        opening, closing = (self.revision(w("customXmlDelRangeStart")) for _ in range(2))
        ends = [
            self.element(w("customXmlDelRangeEnd"), {ID: s.attrib[ID]}) for s in (opening, closing)
        ]
        control.addprevious(opening)
        content.insert(0, ends[0])
        content.append(closing)
        control.addnext(ends[1])

    def split_after(self, node: Element) -> Element:
        """Make `node` the last child of its run or revision, which is returned."""
        parent = parent_of(node)
        if later := list(node.itersiblings()):
            rest = self.element(parent.tag, parent.attrib)
            parent.addnext(rest)
            if parent.tag != R:
                rest.set(ID, next(self.ids))
            elif (look := child(parent, R_PR)) is not None:
                rest.append(look := clone(look))
                for setting in look:
                    if setting.get(ID) is not None and setting.tag in REVISIONS:
                        setting.set(ID, next(self.ids))
            rest.extend(later)
        return parent

    def surface_after(self, node: Element) -> Element:
        """Split the run and revisions around a node, and give the outermost of them."""
        while parent_of(node).tag in (R, *WRAPPERS):
            node = self.split_after(node)
        return node

    def surface_before(self, node: Element) -> Element:
        while parent_of(node).tag in (R, *WRAPPERS):
            if (before := node.getprevious()) is not None and before.tag != R_PR:
                self.split_after(before)
            node = parent_of(node)
        return node


def fresh_look(look: Look) -> Element:
    """A copy of run properties that is visible and carries nobody's revisions."""
    if look is None:
        return etree.Element(R_PR)
    copy = clone(look)
    for setting in list(copy):
        hides = setting.tag in _HIDING and is_on(setting.get(VAL))
        if hides or setting.tag in REVISIONS or setting.get(VAL) == "PlaceholderText":
            detach(setting)
    put_in_order(copy)
    return copy


def fill_run(run: Element, text: str) -> None:
    for part in filter(None, _SPECIAL_CHARACTER.split(text)):
        if part in _CHARACTERS:
            etree.SubElement(run, _CHARACTERS[part])
        else:
            etree.SubElement(run, T, {XML_SPACE: "preserve"}).text = part
