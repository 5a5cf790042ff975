"""Tracking the change from one set of run or paragraph properties to another."""

from operator import itemgetter

from docx_ops.editing.runs import Pen
from docx_ops.package.names import (
    AFTER_MARK_PROPERTIES,
    P_PR,
    P_PR_CHANGE,
    R_PR,
    R_PR_CHANGE,
    SECT_PR,
    VAL,
    Element,
    child,
    clone,
    tags,
    w,
)
from docx_ops.reading.numbering import NUM_ID
from docx_ops.revisions.compare.importing import Importer

_ON = ([(VAL, "true")], [(VAL, "on")], [(VAL, "1")])
_NOT_LAYOUT = (R_PR, SECT_PR)
_COUNTS = (NUM_ID, *tags("ilvl outlineLvl"))
_UNSEEN = frozenset((*_NOT_LAYOUT, *tags("lang noProof cnfStyle webHidden")))


def appearance(
    properties: Element | None, lists: dict[str, str] | None = None
) -> list[tuple[str, object]]:
    """What shows of some properties, to compare. `lists` translates the ids of lists."""
    described: list[tuple[str, object]] = []
    for setting in properties if properties is not None else ():
        tag = setting.tag
        if tag == NUM_ID and lists is not None:
            described.append((tag, [(VAL, lists.get(setting.get(VAL, "")))]))
        elif len(setting) and tag not in _UNSEEN:
            described.append((str(tag), appearance(setting, lists)))
        elif tag not in _UNSEEN:
            values = sorted(item for item in setting.items() if item[0] != w("hint"))
            if values or tag != w("rFonts"):
                described.append((str(tag), [] if values in _ON and tag not in _COUNTS else values))
    return sorted(described, key=itemgetter(0))


def changed_look(old: Element | None, new: Element | None, pen: Pen, importer: Importer) -> Element:
    """The new run properties, which remember the old."""
    look = pen.element(R_PR) if new is None else importer.copy(new)
    look.append(change := pen.revision(R_PR_CHANGE))
    change.append(pen.element(R_PR) if old is None else clone(old))
    return look


def change_layout(old: Element, new: Element, pen: Pen, importer: Importer) -> None:
    """Give the old paragraph the new one's style, number and spacing, if they differ."""
    wanted = child(new, P_PR)
    if appearance(child(old, P_PR)) == appearance(wanted, importer.lists):
        return
    properties, earlier = properties_of(old), pen.element(P_PR)
    earlier.extend([setting for setting in properties if setting.tag not in _NOT_LAYOUT])
    if wanted is not None:
        properties[:0] = [s for s in importer.copy(wanted) if s.tag not in _NOT_LAYOUT]
    properties.append(change := pen.revision(P_PR_CHANGE))
    change.append(earlier)


def track_mark(paragraph: Element, revision: Element) -> None:
    properties = properties_of(paragraph)
    if (look := child(properties, R_PR)) is None:
        look = properties.makeelement(R_PR)
        later = next(properties.iterchildren(*AFTER_MARK_PROPERTIES), None)
        properties.insert(len(properties) if later is None else properties.index(later), look)
    look.insert(0, revision)


def properties_of(paragraph: Element) -> Element:
    if (properties := child(paragraph, P_PR)) is None:
        paragraph.insert(0, properties := paragraph.makeelement(P_PR))
    return properties
