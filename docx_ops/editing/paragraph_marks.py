"""Tracking paragraph marks, which Word treats apart from the words before them."""

from lxml import etree

from docx_ops.editing.formatting import signature
from docx_ops.editing.runs import Pen, fresh_look
from docx_ops.package.names import (
    AFTER_MARK_PROPERTIES,
    DEL,
    INS,
    P_PR,
    P_PR_CHANGE,
    R_PR,
    REVISIONS,
    SECT_PR,
    VAL,
    Element,
    P,
    child,
    clone,
    detach,
    insert_in_order,
    put_in_order,
    w,
)
from docx_ops.reading.blocks import STYLE_SEPARATOR, ends_section, is_last, mark_is_deleted
from docx_ops.reading.numbering import NUM_ID, NUM_PR

_NOT_LAYOUT = (R_PR, SECT_PR, P_PR_CHANGE)


def must_stay_last(paragraph: Element) -> bool:
    """Whether paragraphs added after this one have to come before its mark."""
    return is_last(paragraph) or ends_section(paragraph) or mark_is_deleted(paragraph)


def can_restyle(paragraph: Element) -> bool:
    """A paragraph holds one tracked change of layout at most."""
    return child(paragraph, P_PR, P_PR_CHANGE) is None


def layout(paragraph: Element) -> list[Element]:
    """Copies of a paragraph's style, numbering, indents and so on, free of revisions."""
    if (properties := child(paragraph, P_PR)) is None:
        return []
    copy = clone(properties)
    for revision in list(copy.iter(*REVISIONS)):
        detach(revision)
    for holder in (copy, *copy.iterchildren(NUM_PR)):
        put_in_order(holder)
    return _layout_settings(copy)


def same_layout(one: list[Element], other: list[Element]) -> bool:
    def described(settings: list[Element]) -> list[object]:
        return [(setting.tag, setting.items(), signature(setting)) for setting in settings]

    return described(one) == described(other)


def inserted_paragraph(like: Element, pen: Pen) -> Element:
    """An empty paragraph with the layout of `like` and an inserted mark."""
    paragraph = pen.element(P)
    properties = etree.SubElement(paragraph, P_PR)
    properties.extend(layout(like))
    properties.append(fresh_look(child(like, P_PR, R_PR)))
    properties[-1].insert(0, pen.revision(INS))
    return paragraph


def make_style_separator(inserted: Element) -> None:
    """Make an inserted paragraph run on into the next."""
    look = child(inserted, P_PR, R_PR)
    assert look is not None
    revision = look[0]
    look.extend(look.makeelement(tag) for tag in STYLE_SEPARATOR)
    put_in_order(look)
    look.insert(0, revision)


def hand_mark_on(paragraph: Element, last: Element, pen: Pen) -> None:
    """Give a paragraph's own mark to the last one added after it, and an inserted mark to it."""
    wanted = layout(last)
    stand_in = inserted_paragraph(paragraph, pen)[0]
    last.replace(last[0], _properties(paragraph))
    last.attrib.update(dict(paragraph.items()))
    paragraph.attrib.clear()
    paragraph.insert(0, stand_in)
    restyle(last, wanted, pen)


def restyle(paragraph: Element, wanted: list[Element], pen: Pen) -> None:
    """Change a paragraph's layout as a tracked change."""
    if same_layout(layout(paragraph), wanted):
        return
    properties = _properties(paragraph)
    change = pen.revision(P_PR_CHANGE)
    etree.SubElement(change, P_PR).extend(_layout_settings(properties))
    properties[:0] = wanted
    properties.append(change)


def remove_number(paragraph: Element, pen: Pen) -> None:
    """Keep an emptied paragraph whose mark must stay from showing an orphan number."""
    holder = pen.element(P_PR)
    holder.extend(setting for setting in layout(paragraph) if setting.tag != NUM_PR)
    numbering = etree.SubElement(holder, NUM_PR)
    etree.SubElement(numbering, w("ilvl"), {VAL: "0"})
    etree.SubElement(numbering, NUM_ID, {VAL: "0"})
    put_in_order(holder)
    restyle(paragraph, list(holder), pen)


def delete_mark(paragraph: Element, pen: Pen) -> None:
    if mark_is_deleted(paragraph):
        return
    properties = _properties(paragraph)
    if (look := child(properties, R_PR)) is None:
        look = pen.element(R_PR)
        if (later := next(properties.iterchildren(*AFTER_MARK_PROPERTIES), None)) is None:
            properties.append(look)
        else:
            later.addprevious(look)
    insert_in_order(look, pen.revision(DEL), (INS,))


def _properties(paragraph: Element) -> Element:
    if (properties := child(paragraph, P_PR)) is None:
        paragraph.insert(0, properties := paragraph.makeelement(P_PR))
    return properties


def _layout_settings(properties: Element) -> list[Element]:
    return [setting for setting in properties if setting.tag not in _NOT_LAYOUT]
