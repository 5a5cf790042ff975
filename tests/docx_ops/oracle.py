"""A second reading of Word files that shares no code with the package under test."""

from collections import Counter

from lxml import etree

from tests.docx_ops.boilerplate import W
from tests.docx_ops.notation import unpack

NAMESPACES = {"w": W}
_STORIES = ("document", "footnotes", "header")
_SKIPPED = {"rPr", "commentReference"}


def select(data, path, name="document"):
    return etree.fromstring(unpack(data)[f"word/{name}.xml"]).xpath(path, namespaces=NAMESPACES)


def _name(element):
    return etree.QName(element).localname


def _settings(properties):
    return [
        (_name(setting), sorted(item for item in setting.items() if not item[0].endswith("}id")))
        for holder in properties
        for setting in holder.iterdescendants()
        if len(setting) or _name(setting) != "rPr"
    ]


def _characters(paragraph):
    for run in paragraph.iter(f"{{{W}}}r"):
        around = list(run.iterancestors())
        around = around[: [_name(outer) for outer in around].index("p") + 1]
        if around[-1] is paragraph:
            context = [(_name(outer), outer.get(f"{{{W}}}author")) for outer in around]
            context = [outer for outer in context if outer[0] != "fldSimple"]
            look = _settings(run.findall("w:rPr", NAMESPACES))
            for leaf in run:
                if _name(leaf) not in _SKIPPED | {"fldChar", "instrText", "delInstrText"}:
                    yield from ((sign, look, context) for sign in leaf.text or [_name(leaf)])


def _roots(data):
    parts = unpack(data)
    return [etree.fromstring(parts[n]) for s in _STORIES if (n := f"word/{s}.xml") in parts]


def appearance(data):
    """Every paragraph's properties, and each character with its look and what encloses it."""
    return [
        (
            paragraph.items(),
            _settings(paragraph.findall("w:pPr", NAMESPACES)),
            [*_characters(paragraph)],
        )
        for root in _roots(data)
        for paragraph in root.iter(f"{{{W}}}p")
    ]


_FORBIDDEN = {
    "live text in a deletion": "//w:del/w:r/w:t | //w:del/w:r/w:instrText",
    "deleted text that is live": "//w:delText[not(ancestor::w:del)]",
    "an insertion in an insertion": "//w:ins/w:ins | //w:moveTo/w:ins | //w:del/w:ins",
    "a deletion in a deletion": "//w:del/w:del | //w:moveFrom/w:del",
    "an empty cell": "//w:tc[not(.//w:p)]",
    "a comment in a text box": "//w:txbxContent//w:commentReference",
}


def broken_rules(data):
    """The rules that Word needs and the schema does not state."""
    roots = _roots(data)

    def every(path):
        return [found for root in roots for found in root.xpath(path, namespaces=NAMESPACES)]

    broken = [rule for rule, path in _FORBIDDEN.items() if every(path)]
    for what in ("//*[@w:author]/@w:id", "//w:p/@*[local-name() = 'paraId']"):
        broken += [f"{what} repeats {key}" for key, n in Counter(every(what)).items() if n > 1]
    has_comments = "word/comments.xml" in unpack(data)
    comments = sorted(select(data, "//w:comment/@w:id", "comments")) if has_comments else []
    if sorted(every("//w:commentReference/@w:id")) != comments:
        broken.append("comments and their references do not pair up")
    live = Counter(every("//w:fldChar[not(ancestor::w:del)]/@w:fldCharType"))
    return broken + ["an unbalanced field"] * (live["begin"] != live["end"])
