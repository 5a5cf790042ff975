"""Marking up a body, cell, note or header, block by block."""

from collections import defaultdict
from collections.abc import Sequence

from lxml import etree

from docx_ops.editing.diff import Hunk
from docx_ops.editing.runs import Pen
from docx_ops.errors import DocxError
from docx_ops.package.names import (
    DEL,
    ID,
    INS,
    NOTE_REFERENCES,
    P_PR,
    TBL,
    TC,
    TC_PR,
    TR,
    TR_PR,
    Element,
    P,
    child,
    detach,
    insert_in_order,
    parent_of,
    tags,
    w,
)
from docx_ops.reading.numbering import NUM_ID, NUM_PR
from docx_ops.reading.stories import note_key
from docx_ops.revisions.compare import formatting, pairing
from docx_ops.revisions.compare.atoms import MARK, Atoms, Reader
from docx_ops.revisions.compare.differences import differences
from docx_ops.revisions.compare.draft import Draft, blocks, text_boxes, within
from docx_ops.revisions.compare.importing import Importer
from docx_ops.revisions.compare.moves import Moves
from docx_ops.revisions.compare.paragraphs import Rewrite, Tools, same_look, side_by_side

_TABLE_PROPERTIES = (TR_PR, TC_PR, *tags("tblPr tblGrid tblPrEx"))
# Equal XML may still differ in what these lead to.
_LEADING_ELSEWHERE = (*NOTE_REFERENCES, *tags("drawing pict object"))


class Marker:
    """Changes the old draft's trees into the blackline."""

    def __init__(
        self, old: Draft, new: Draft, pen: Pen, importer: Importer, bookmarks: dict[str, str]
    ) -> None:
        self._old, self._new, self._pen, self._importer = old, new, pen, importer
        self._tools = Tools(pen, importer, bookmarks, self._object)
        self._reader, self._part = Reader(), ""
        self._notes: list[tuple[Element | None, Element | None, Element]] = []
        self._moves: dict[str, Moves] = defaultdict(Moves)
        self.added_notes: list[Element] = []
        self.tables_differ = False

    def story(self, old: Element, new: Element | None) -> None:
        """Mark up a body or a header, and the notes that hang from it. With no `new`, strike it."""
        self._story(old, new)
        notes, self._notes = self._notes, []
        previous: dict[object, Element] = {}
        for before, after, reference in notes:
            if before is not None:
                self._story(note := before, after)
            elif after is not None:
                note = self._add_note(after, reference, previous.get(after.tag))
            previous[note.tag] = note

    def mark_moves(self) -> None:
        for moves in self._moves.values():
            moves.mark(self._pen)

    def _story(self, old: Element, new: Element | None) -> None:
        self._part = self._old.part_of(old)
        if new is not None:
            return self._container(old, new)
        for block in blocks(old):
            self._strike(block)
        return None

    def _add_note(self, new: Element, reference: Element, previous: Element | None) -> Element:
        note, kind = self._importer.note_holder(new)
        if previous is not None:
            previous.addnext(note)
        else:
            next(n for n in parent_of(note) if not n.get(w("type"))).addprevious(note)
        self._part = self._importer.part_name(kind)
        note.extend(map(self._inserted, blocks(new)))
        reference.set(ID, note.get(ID, ""))
        self.added_notes.append(note)
        return note

    def _object(self, old: Element | None, new: Element | None, written: Element) -> None:
        if written.tag in NOTE_REFERENCES:
            before = None if old is None else self._old.notes.get(note_key(old))
            after = None if new is None else self._new.notes.get(note_key(new))
            if before is not None or after is not None:
                self._notes.append((before, after, written))
        elif old is not None and new is not None:
            for box, copy, new_box in zip(*map(text_boxes, (old, written, new)), strict=False):
                self._container(box, new_box)
                if copy is not box:
                    copy[:] = list(box)

    def _container(self, old: Element, new: Element) -> None:
        before, after = blocks(old), blocks(new)
        for gone, added in pairing.pair_blocks(before, after):
            olds, news = before[gone.start : gone.stop], after[added.start : added.stop]
            if not news:
                self._strike(olds[0])
            elif not olds:
                if gone.start == len(before):
                    raise DocxError(pairing.ENDS_IN_TABLE)
                _outside_controls(before[gone.start]).addprevious(self._inserted(news[0]))
            elif olds[0].tag == TBL:
                self._table(olds[0], news[0])
            else:
                self._paragraphs(olds, news)

    def _paragraphs(self, olds: Sequence[Element], news: Sequence[Element]) -> None:
        is_pair = len(olds) == len(news) == 1
        if is_pair and self._are_identical(olds[0], news[0]):
            return
        old, new = self._reader.read(olds, self._old), self._reader.read(news, self._new)
        if is_pair and old.text == new.text and same_look(old, new):
            for atom, partner in side_by_side(old.atoms, new.atoms):
                if partner and atom.text > MARK:
                    self._object(atom.element, partner.element, atom.element)
            formatting.change_layout(olds[0], news[0], self._pen, self._importer)
            return
        rewrite = Rewrite(self._tools, self._part)
        rewrite.compare(old, new, self._hunks(olds, news, old, new))
        rewrite.end(olds[-1], news[-1])
        for paragraph in rewrite.paragraphs:
            olds[-1].addprevious(paragraph)
        for paragraph in olds:
            detach(paragraph)

    def _hunks(
        self, olds: Sequence[Element], news: Sequence[Element], old: Atoms, new: Atoms
    ) -> list[Hunk]:
        if len(olds) == len(news) == 1 or pairing.can_split([*olds, *news]):
            return differences(old, new)
        # What follows the first paragraph is wholly added or removed, to leave links in one piece.
        first = self._reader.read(olds[:1], self._old), self._reader.read(news[:1], self._new)
        rest = Hunk(len(first[0].text), len(old.text), len(first[1].text), len(new.text))
        return [*differences(*first), rest]

    def _are_identical(self, old: Element, new: Element) -> bool:
        if etree.tostring(old) != etree.tostring(new):
            return False
        listed = child(new, P_PR, NUM_PR, NUM_ID)
        ids = [] if listed is None else listed.values()
        same_list = all(self._importer.lists.get(str(num_id)) == num_id for num_id in ids)
        return same_list and next(new.iter(*_LEADING_ELSEWHERE), None) is None

    def _table(self, old: Element, new: Element) -> None:
        before, after = within(old, TR), within(new, TR)
        self._note_layout(old, new)
        for i, j, place in pairing.pair_rows(before, after):
            if i is not None and j is not None:
                for cells in zip(within(before[i], TC), within(after[j], TC), strict=True):
                    self._note_layout(*cells)
                    self._container(*cells)
            elif i is not None:
                self._strike(before[i])
            elif j is not None and place < len(before):
                _outside_controls(before[place]).addprevious(self._inserted(after[j]))
            elif j is not None:
                old.append(self._inserted(after[j]))

    def _note_layout(self, old: Element, new: Element) -> None:
        looks = [
            formatting.appearance(child(e, TC_PR if e.tag == TC else w("tblPr")))
            for e in (old, new)
        ]
        self.tables_differ |= looks[0] != looks[1]

    def _strike(self, block: Element) -> None:
        if block.tag != P:
            if block.tag == TR:
                self._track_row(block, DEL)
            for inner in within(block, P, TBL, TR, TC):
                self._strike(inner)
            return
        read, rewrite = self._reader.read([block], self._old), Rewrite(self._tools, self._part)
        rewrite.strike(read.atoms)
        rewrite.end(block, None)
        parent_of(block).replace(block, struck := rewrite.paragraphs[0])
        self._moves[self._part].removed(read.text, struck)

    def _inserted(self, block: Element) -> Element:
        if block.tag != P:
            copy = self._pen.element(block.tag)
            copy.extend(map(self._importer.copy, block.iterchildren(*_TABLE_PROPERTIES)))
            if block.tag == TR:
                self._track_row(copy, INS)
            copy.extend(map(self._inserted, within(block, P, TBL, TR, TC)))
            return copy
        read, rewrite = self._reader.read([block], self._new), Rewrite(self._tools, self._part)
        rewrite.insert(read.atoms)
        rewrite.end(None, block)
        self._moves[self._part].added(read.text, rewrite.paragraphs[0])
        return rewrite.paragraphs[0]

    def _track_row(self, row: Element, kind: str) -> None:
        if (properties := child(row, TR_PR)) is None:
            insert_in_order(row, properties := row.makeelement(TR_PR), tags("tblPrEx"))
        properties.append(self._pen.revision(kind))


def _outside_controls(block: Element) -> Element:
    """The block, or the outermost content control that it begins."""
    while (holder := parent_of(block)).tag == w("sdtContent") and holder[0] is block:
        block = parent_of(holder)
    return block
