"""Accepting or rejecting the revisions in one XML tree."""

from collections.abc import Callable

from docx_ops.package.names import (
    ADDED,
    CELL_DEL,
    CELL_INS,
    COMMENT_END,
    COMMENT_START,
    CUSTOM_XML,
    DEL,
    DEL_INSTR_TEXT,
    DEL_TEXT,
    FLD_SIMPLE,
    FORMAT_CHANGES,
    ID,
    INS,
    INSTR_TEXT,
    MOVE_FROM,
    P_PR,
    R_PR,
    RANGE_ENDS,
    RANGE_STARTS,
    REMOVED,
    REVISIONS,
    SDT,
    SDT_CONTENT,
    SECT_PR,
    TBL,
    TC,
    TC_PR,
    TR,
    TR_PR,
    VAL,
    Element,
    P,
    R,
    T,
    ancestor,
    child,
    detach,
    first_paragraph,
    insert_in_order,
    parent_of,
    tags,
    unwrap,
    w,
)
from docx_ops.reading import content
from docx_ops.reading.blocks import BLOCKS, following

_LIVE_TAGS = {DEL_TEXT: T, DEL_INSTR_TEXT: INSTR_TEXT}
_RANGE_MARKS = (COMMENT_START, COMMENT_END, *tags("bookmarkStart bookmarkEnd permStart permEnd"))
_POINTLESS_IF_EMPTY = (FLD_SIMPLE, *tags("hyperlink smartTag"), *ADDED, *REMOVED)
# What a change of properties does not record, and where it stands among those that it does.
_KEPT_FIRST = {R_PR: ADDED + REMOVED, SECT_PR: tags("headerReference footerReference")}
_KEPT_LAST = {P_PR: (R_PR, SECT_PR), TR_PR: (INS, DEL), TC_PR: (CELL_INS, CELL_DEL, w("cellMerge"))}
_WRAPPER_ADDED = tags("customXmlInsRangeStart customXmlMoveToRangeStart")
_WRAPPER_REMOVED = tags("customXmlDelRangeStart customXmlMoveFromRangeStart")
_BEFORE_V_MERGE = tags("cnfStyle tcW gridSpan hMerge")


def resolve(
    root: Element, *, accept: bool, chosen: Callable[[Element], bool] | None = None
) -> bool:
    """Resolve, in place, the revisions that `chosen` picks or else all. Says if there were any."""
    revisions = list(filter(chosen or (lambda _: True), root.iter(*REVISIONS, *RANGE_STARTS)))
    going = REMOVED if accept else ADDED
    _resolve_ranges(root, [r for r in revisions if r.tag in RANGE_STARTS], accept)
    for change in revisions:
        if change.tag in FORMAT_CHANGES:
            _resolve_format(change, accept)
    unmarked: list[Element] = []
    tables = [table for table in root.iter(TBL) if len(table)] if revisions else []
    for revision in revisions:
        if revision.tag in going and revision.getparent() is not None:
            _drop(revision, unmarked)
        elif revision.getparent() is not None:
            _keep(revision)
    beginnings: dict[Element, int] = {}
    for paragraph in reversed(unmarked):
        _join_to_next(paragraph, beginnings)
    for table in tables:  # Only now, so that the paragraphs around one are never run together.
        if next(table.iter(TR), None) is None:
            _remove_block(table)
    return bool(revisions)


def _keep(revision: Element) -> None:
    holder = parent_of(revision)
    texts = list(revision.iter(*_LIVE_TAGS)) if revision.tag in REMOVED else []
    unwrap(revision)
    for text in texts:
        around = ancestor(text, DEL, MOVE_FROM, P)
        if around is None or around.tag == P:
            text.tag = _LIVE_TAGS[str(text.tag)]
    _prune(holder)


def _drop(revision: Element, unmarked: list[Element]) -> None:
    holder = parent_of(revision)
    owner = holder.getparent()
    if holder.tag in (TR_PR, TC_PR) and owner is not None and owner.tag in (TR, TC):
        _remove_from_table(owner)
    elif holder.tag == w("numPr"):
        detach(holder)
    elif holder.tag == R_PR and owner is not None and owner.tag == P_PR:
        unmarked.extend(p for p in (owner.getparent(),) if p is not None and p.tag == P)
    # The other end of a bookmark or comment may lie outside what goes.
    for mark in list(revision.iterchildren(*_RANGE_MARKS)):
        revision.addprevious(mark)
    detach(revision)
    while holder.tag in _POINTLESS_IF_EMPTY and next(holder.iter(R), None) is None:
        if (outer := holder.getparent()) is None:
            break
        for properties in holder.findall(w("smartTagPr")) + holder.findall(w("fldData")):
            detach(properties)
        unwrap(holder)
        holder = outer
    _prune(holder)


def _prune(properties: Element | None) -> None:
    while properties is not None and properties.tag in (R_PR, P_PR, TR_PR) and not len(properties):
        emptied, properties = properties, properties.getparent()
        if properties is not None and properties.tag not in FORMAT_CHANGES:
            properties.remove(emptied)


def _remove_from_table(element: Element) -> None:
    """Remove a cell or a row, and with the last cell its row."""
    row = ancestor(element, TR) if element.tag == TC else None
    _remove_block(element)
    if row is not None and next(row.iter(TC), None) is None:
        _remove_block(row)


def _remove_block(block: Element) -> None:
    """Remove a block, and a content control that held nothing else."""
    holder = block.getparent()
    detach(block)
    if holder is not None and holder.tag in (SDT_CONTENT, CUSTOM_XML):
        wrapper = holder.getparent() if holder.tag == SDT_CONTENT else holder
        if wrapper is not None and next(holder.iterchildren(*BLOCKS, TR, TC), None) is None:
            for mark in list(holder.iterchildren(*_RANGE_MARKS)):
                wrapper.addprevious(mark)
            _remove_block(wrapper)


def _join_to_next(paragraph: Element, beginnings: dict[Element, int]) -> None:
    """Without its mark, a paragraph's words begin the next one. A container's last mark stays,
    and so does one between words and a table."""
    later = following(paragraph)
    if later is None or (later.tag == TBL and not content.read([paragraph], {}).is_blank):
        return
    if (heir := first_paragraph(later)) is not None:
        if heir not in beginnings:
            beginnings[heir] = int(child(heir, P_PR) is not None)
        for inner in reversed([inner for inner in paragraph if inner.tag != P_PR]):
            heir.insert(beginnings[heir], inner)
    _remove_block(paragraph)


def _resolve_format(change: Element, accept: bool) -> None:
    if (properties := change.getparent()) is None:
        return
    properties.remove(change)
    if change.tag == w("cellMerge"):
        _set_vertical_merge(properties, change.get(w("vMerge" if accept else "vMergeOrig")))
    elif not accept and change.tag != w("numberingChange"):
        first, last = (kept.get(str(properties.tag), ()) for kept in (_KEPT_FIRST, _KEPT_LAST))
        old = [s for earlier in change for s in earlier if s.tag not in (*first, *last)]
        now = list(properties)
        properties[:] = [
            *(s for s in now if s.tag in first),
            *old,
            *(s for s in now if s.tag in last),
        ]
    _prune(properties)


def _set_vertical_merge(properties: Element, state: str | None) -> None:
    for merge in properties.findall(w("vMerge")):
        detach(merge)
    if state:
        merge = properties.makeelement(
            w("vMerge"), {VAL: "restart" if state == "rest" else "continue"}
        )
        insert_in_order(properties, merge, _BEFORE_V_MERGE)


def _resolve_ranges(root: Element, starts: list[Element], accept: bool) -> None:
    """Remove the marks around moves, and the content controls whose own tags are going."""
    ends = {end.get(ID): end for end in root.iter(*RANGE_ENDS)} if starts else {}
    for start in starts:
        wrapper, end = start.getnext(), ends.get(start.get(ID))
        going = start.tag in (_WRAPPER_REMOVED if accept else _WRAPPER_ADDED)
        if going and end is not None and wrapper is not None and wrapper is ancestor(end, SDT):
            wrapper[:] = [inner for holder in wrapper.findall(SDT_CONTENT) for inner in holder]
            unwrap(wrapper)
        detach(start)
        if end is not None:
            detach(end)
