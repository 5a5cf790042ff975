"""Writing a paragraph again with its words kept, struck or inserted."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import pairwise

from lxml import etree

from docx_ops.editing.diff import Hunk
from docx_ops.editing.runs import Pen
from docx_ops.package.names import (
    DEL,
    DEL_INSTR_TEXT,
    DEL_TEXT,
    ID,
    INS,
    INSTR_TEXT,
    P_PR,
    R_PR,
    XML_SPACE,
    Element,
    P,
    R,
    T,
    child,
    clone,
    tags,
    w,
)
from docx_ops.revisions.compare import formatting
from docx_ops.revisions.compare.atoms import HYPERLINK, WRAPPER_PROPERTIES, Atom, Atoms
from docx_ops.revisions.compare.draft import text_boxes
from docx_ops.revisions.compare.formatting import appearance
from docx_ops.revisions.compare.importing import BOOKMARKS, Importer

_Wrappers = tuple[Element, ...]
_STRUCK: dict[object, str] = {T: DEL_TEXT, INSTR_TEXT: DEL_INSTR_TEXT}


@dataclass(frozen=True)
class Tools:
    """`on_object` is told of each old and new object; None stands for one that is not there."""

    pen: Pen
    importer: Importer
    bookmarks: dict[str, str]  # ids in the new draft and in the blackline, of those that are new
    on_object: Callable[[Element | None, Element | None, Element], None]


def same_look(old: Atoms, new: Atoms) -> bool:
    """Whether two paragraphs with the same text have it in the same formatting."""
    return not any(_restyled(*pair) for pair in side_by_side(old.atoms, new.atoms))


def side_by_side(old: Sequence[Atom], new: Sequence[Atom]) -> Iterator[tuple[Atom, Atom | None]]:
    """Atoms of the same text, cut where either side is. One with no text has no partner."""
    partners, left = (atom for atom in new if atom.text), 0
    for atom in old:
        text = atom.text
        if not text:
            yield atom, None
        while text:
            if not left:
                partner = next(partners)
                left = len(partner.text)
            taken, text = text[:left], text[left:]
            left -= len(taken)
            yield atom if taken == atom.text else atom._replace(text=taken), partner


def _restyled(old: Atom, new: Atom | None) -> bool:
    return new is not None and appearance(child(old.run, R_PR)) != appearance(child(new.run, R_PR))


class Rewrite:
    """Builds the paragraphs that take the place of old ones, in the part named `part`."""

    def __init__(self, tools: Tools, part: str) -> None:
        self._tools, self._pen, self._part = tools, tools.pen, part
        self.paragraphs: list[Element] = []
        self._begin()

    def compare(self, old: Atoms, new: Atoms, hunks: Sequence[Hunk]) -> None:
        olds = old.cut([0, *(at for hunk in hunks for at in hunk[:2]), len(old.text)])
        news = new.cut([0, *(at for hunk in hunks for at in hunk[2:]), len(new.text)])
        self._keep(olds[0], news[0])
        for n in range(1, len(olds), 2):
            self.strike(olds[n])
            before, after = self._around(), olds[n + 1][0].wrappers if olds[n + 1] else ()
            self.insert(news[n], before, after)
            self._keep(olds[n + 1], news[n + 1])

    def strike(self, atoms: Sequence[Atom]) -> None:
        for atom in atoms:
            if atom.element.tag == P:
                self.end(atom.element, None)
            elif atom.run is None and not atom.text:
                self._holder(atom.wrappers, None).append(clone(atom.element))
            else:
                leaf = self._add(atom, _leaf(atom, clone), atom.wrappers, DEL)
                for text in list(leaf.iter(*map(str, _STRUCK))) if not text_boxes(leaf) else ():
                    text.tag = _STRUCK[text.tag]
                self._tell(atom, None, leaf)

    def insert(self, atoms: Sequence[Atom], before: _Wrappers = (), after: _Wrappers = ()) -> None:
        """`before` and `after` are the links and controls that the words on each side are in."""
        shared = tuple(a for a, b in zip(before, after, strict=False) if a is b)
        for atom in atoms:
            element = atom.element
            if element.tag == P:
                self.end(None, element)
                before = shared = ()
                continue
            kinds = [wrapper.tag for wrapper in atom.wrappers]
            fitting = (c for c in (before, after) if c and [o.tag for o in c] == kinds)
            around = next(fitting, shared)
            before = before if around is before else shared  # One that is left stays closed.
            if around is after and after != shared:
                shared = after
            if all(outer.tag != HYPERLINK for outer in around):
                around += tuple(outer for outer in atom.wrappers if outer.tag == HYPERLINK)
            if atom.run is not None or atom.text:
                leaf = _leaf(atom, lambda e: self._tools.importer.copy(e, self._part))
                self._tell(None, atom, self._add(atom, leaf, around, INS))
            elif element.tag in BOOKMARKS and element.get(ID) in self._tools.bookmarks:
                self._holder(around, INS).append(mark := clone(element))
                mark.set(ID, self._tools.bookmarks[element.get(ID, "")])

    def end(self, old: Element | None, new: Element | None) -> None:
        """End the paragraph with a mark that is kept, deleted (no `new`) or inserted (no `old`)."""
        paragraph, importer = self._open[0][1], self._tools.importer
        if old is not None:
            paragraph.attrib.update(dict(old.items()))
        if (properties := child(new if old is None else old, P_PR)) is not None:
            paragraph.insert(0, importer.copy(properties) if old is None else clone(properties))
        if old is None:  # A new section goes on with the headers of the one before.
            links = tags("headerReference footerReference printerSettings")
            etree.strip_elements(paragraph, *links)
        if old is not None and new is not None:
            formatting.change_layout(paragraph, new, self._pen, importer)
        else:
            formatting.track_mark(paragraph, self._pen.revision(INS if old is None else DEL))
        self.paragraphs.append(paragraph)
        self._begin()

    def _begin(self) -> None:
        paragraph = self._pen.element(P)
        self._open: list[tuple[Element, Element]] = [(paragraph, paragraph)]  # originals, copies
        self._revision: Element | None = None
        self._run: tuple[object, Element] | None = None

    def _around(self) -> _Wrappers:
        return tuple(original for original, _ in self._open[1:])

    def _keep(self, old: Sequence[Atom], new: Sequence[Atom]) -> None:
        for atom, partner in side_by_side(old, new):
            if atom.element.tag == P and partner:
                self.end(atom.element, partner.element)
            else:
                like = partner if _restyled(atom, partner) else None
                leaf = self._add(atom, _leaf(atom, clone), atom.wrappers, None, like)
                if partner:
                    self._tell(atom, partner, leaf)

    def _tell(self, old: Atom | None, new: Atom | None, leaf: Element) -> None:
        if leaf.tag not in (T, DEL_TEXT):
            self._tools.on_object(old.element if old else None, new.element if new else None, leaf)

    def _add(
        self,
        atom: Atom,
        leaf: Element,
        around: _Wrappers,
        kind: str | None,
        like: Atom | None = None,
    ) -> Element:
        """Append a leaf in a run like the atom's, or with a tracked change to be `like` another."""
        holder = self._holder(around, kind)
        if atom.run is None:
            holder.append(leaf)
            return leaf
        key = holder, atom.run, like and like.run
        if self._run is None or self._run[0] != key or holder[-1] is not self._run[1]:
            run = etree.SubElement(holder, R, {} if kind == INS else dict(atom.run.items()))
            look, importer = child(atom.run, R_PR), self._tools.importer
            if like:
                run.append(
                    formatting.changed_look(look, child(like.run, R_PR), self._pen, importer)
                )
            elif look is not None:
                run.append(importer.copy(look) if kind == INS else clone(look))
            self._run = key, run
        self._run[1].append(leaf)
        return leaf

    def _holder(self, around: _Wrappers, kind: str | None) -> Element:
        """The element to append to: inside these wrappers, and inside a revision of this kind."""
        if around != (current := self._around()):
            depth = sum(a is b for a, b in zip(around, current, strict=False))
            del self._open[depth + 1 :]
            self._open += [(wrapper, self._shell(wrapper, kind)) for wrapper in around[depth:]]
            for (_, outer), (_, inner) in pairwise(self._open[depth:]):
                outer.append(inner)
        holder, revision = self._open[-1][1], self._revision
        if kind is None:
            return holder
        if revision is None or revision.tag != kind or next(reversed(holder), None) is not revision:
            holder.append(revision := self._pen.revision(kind))
            self._revision = revision
        return revision

    def _shell(self, wrapper: Element, kind: str | None) -> Element:
        shell = self._pen.element(wrapper.tag, dict(wrapper.items()))
        shell.extend(map(clone, wrapper.iterchildren(*WRAPPER_PROPERTIES)))
        if kind == INS and self._tools.importer.is_new(wrapper):
            self._tools.importer.relink(shell, wrapper, self._part)
        return shell


def _leaf(atom: Atom, copy: Callable[[Element], Element]) -> Element:
    if atom.element.tag != T:
        return copy(atom.element)
    leaf = atom.element.makeelement(w("t"), {XML_SPACE: "preserve"})
    leaf.text = atom.text
    return leaf
