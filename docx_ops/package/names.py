"""WordprocessingML's element names, and the order that Word requires of their children."""

from collections.abc import Sequence
from typing import TypeAlias

from lxml import etree

Element: TypeAlias = etree._Element

W = "http://schemas.openxmlformats.org/wordprocessingml/2006/main"
W14 = "http://schemas.microsoft.com/office/word/2010/wordml"
W15 = "http://schemas.microsoft.com/office/word/2012/wordml"
MC = "http://schemas.openxmlformats.org/markup-compatibility/2006"


def w(name: str) -> str:
    return f"{{{W}}}{name}"


def tags(names: str) -> tuple[str, ...]:
    return tuple(map(w, names.split()))


P, P_PR, R, R_PR, T, RUBY = tags("p pPr r rPr t ruby")
TBL, TR, TR_PR, TC, TC_PR = tags("tbl tr trPr tc tcPr")
SDT, SDT_CONTENT, CUSTOM_XML, SECT_PR = tags("sdt sdtContent customXml sectPr")
INS, DEL, MOVE_TO, MOVE_FROM, CELL_INS, CELL_DEL = tags("ins del moveTo moveFrom cellIns cellDel")
DEL_TEXT, INSTR_TEXT, DEL_INSTR_TEXT = tags("delText instrText delInstrText")
FLD_CHAR, FLD_CHAR_TYPE, FLD_SIMPLE = tags("fldChar fldCharType fldSimple")
P_PR_CHANGE, R_PR_CHANGE = tags("pPrChange rPrChange")
ID, VAL, AUTHOR, DATE = tags("id val author date")
ALTERNATE_CONTENT, CHOICE, FALLBACK = (
    f"{{{MC}}}{name}" for name in ("AlternateContent", "Choice", "Fallback")
)
XML_SPACE = "{http://www.w3.org/XML/1998/namespace}space"

ADDED = (INS, MOVE_TO, CELL_INS)
REMOVED = (DEL, MOVE_FROM, CELL_DEL)
FORMAT_CHANGES = tags(
    "rPrChange pPrChange sectPrChange tblPrChange tblPrExChange tblGridChange trPrChange"
    " tcPrChange numberingChange cellMerge"
)
REVISIONS = ADDED + REMOVED + FORMAT_CHANGES
RANGE_STARTS = tags(
    "moveFromRangeStart moveToRangeStart customXmlInsRangeStart customXmlDelRangeStart"
    " customXmlMoveFromRangeStart customXmlMoveToRangeStart"
)
RANGE_ENDS = tuple(tag.replace("Start", "End") for tag in RANGE_STARTS)
COMMENT_MARKS = tags("commentRangeStart commentRangeEnd commentReference")
COMMENT_START, COMMENT_END, COMMENT_REFERENCE = COMMENT_MARKS
NOTES = tags("footnote endnote")
NOTE_REFERENCES = tags("footnoteReference endnoteReference")

_ORDERS = (
    "ilvl numId",
    "pStyle keepNext keepLines pageBreakBefore framePr widowControl numPr suppressLineNumbers pBdr"
    " shd tabs suppressAutoHyphens kinsoku wordWrap overflowPunct topLinePunct autoSpaceDE"
    " autoSpaceDN bidi adjustRightInd snapToGrid spacing ind contextualSpacing mirrorIndents"
    " suppressOverlap jc textDirection textAlignment textboxTightWrap outlineLvl divId cnfStyle"
    " rPr sectPr pPrChange",
    "rStyle rFonts b bCs i iCs caps smallCaps strike dstrike outline shadow emboss imprint noProof"
    " snapToGrid vanish webHidden color spacing w kern position sz szCs highlight u effect bdr shd"
    " fitText vertAlign rtl cs em lang eastAsianLayout specVanish oMath",
)
_RANKS: dict[object, dict[object, int]] = {
    parent: {tag: rank for rank, tag in enumerate(tags(order))}
    for parent, order in zip(tags("numPr pPr rPr"), _ORDERS, strict=True)
}
AFTER_MARK_PROPERTIES = (SECT_PR, P_PR_CHANGE)
BEFORE_TRACK_REVISIONS = tags(
    "writeProtection view zoom removePersonalInformation removeDateAndTime"
    " doNotDisplayPageBoundaries displayBackgroundShape printPostScriptOverText"
    " printFractionalCharacterWidth printFormsData embedTrueTypeFonts embedSystemFonts"
    " saveSubsetFonts saveFormsData mirrorMargins alignBordersAndEdges bordersDoNotSurroundHeader"
    " bordersDoNotSurroundFooter gutterAtTop hideSpellingErrors hideGrammaticalErrors"
    " activeWritingStyle proofState formsDesign attachedTemplate linkStyles stylePaneFormatFilter"
    " stylePaneSortMethod documentType mailMerge revisionView"
)


def child(parent: Element | None, *path: str) -> Element | None:
    """The element at the end of a path of tags. Several times faster than lxml's `find`."""
    for tag in path:
        if parent is None:
            break
        parent = next(parent.iterchildren(tag), None)
    return parent


def value(parent: Element | None, *path: str) -> str | None:
    """The `w:val` of the element at the end of a path of tags."""
    found = child(parent, *path)
    return None if found is None else found.get(VAL)


def is_on(setting: str | None) -> bool:
    """Read an on/off attribute of an element that is present."""
    return setting not in ("0", "false", "off", "none")


def parent_of(element: Element) -> Element:
    parent = element.getparent()
    assert parent is not None
    return parent


def ancestor(element: Element, *wanted: str) -> Element | None:
    return next(element.iterancestors(*wanted), None)


def clone(element: Element) -> Element:
    """A deep copy, without the bookkeeping of `copy.deepcopy`."""
    return element.__copy__()  # type: ignore[attr-defined, no-any-return]


def first_paragraph(block: Element) -> Element | None:
    return block if block.tag == P else next(block.iter(P), None)


def detach(element: Element) -> None:
    parent = element.getparent()
    if parent is not None:
        parent.remove(element)


def unwrap(element: Element) -> None:
    for inner in list(element):
        element.addprevious(inner)
    detach(element)


def insert_in_order(parent: Element, new: Element, predecessors: Sequence[str]) -> None:
    """Add a child after the last of those that the schema puts before it."""
    before = next(parent.iterchildren(*predecessors, reversed=True), None)
    if before is None:
        parent.insert(0, new)
    else:
        before.addnext(new)


def put_in_order(properties: Element) -> None:
    """Sort paragraph, numbering or run properties as the schema wants; extensions go last."""
    ranks, settings = _RANKS[properties.tag], list(properties)
    ordered = sorted(settings, key=lambda setting: ranks.get(setting.tag, len(ranks)))
    if ordered != settings:
        properties[:] = ordered
