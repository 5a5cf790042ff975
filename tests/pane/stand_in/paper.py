"""The document's XML. A paragraph that is worked on is cut into runs of one character each."""

from copy import deepcopy
from itertools import count

from docx.oxml import OxmlElement
from docx.oxml.ns import qn
from lxml import etree

P, R, T, INS, DEL, P_PR, R_PR = map(qn, ["w:p", "w:r", "w:t", "w:ins", "w:del", "w:pPr", "w:rPr"])
DEL_TEXT, ID, AUTHOR, DATE = map(qn, ["w:delText", "w:id", "w:author", "w:date"])
BOX = qn("w:txbxContent")
SHOWN = {
    qn("w:tab"): "\t",
    qn("w:br"): "\v",
    qn("w:cr"): "\v",
    qn("w:noBreakHyphen"): "\x1e",
    qn("w:footnoteReference"): "\x02",
    qn("w:footnoteRef"): "\x02",
    qn("w:commentReference"): "\x05",
}
_ids = count(900_000)


def element(name, **attributes):
    return OxmlElement(f"w:{name}", {qn(f"w:{k}"): str(v) for k, v in attributes.items()})


def above(node, *tags):
    return next(node.iterancestors(*tags), None)


def paragraphs_in(root):
    return [p for p in root.iter(P) if above(p, BOX) is None]


def runs_in(paragraph):
    return [run for run in paragraph.iter(R) if above(run, P) is paragraph]


def text_of(run):
    return "".join((c.text or "") if c.tag in (T, DEL_TEXT) else SHOWN.get(c.tag, "") for c in run)


def is_deleted(run):
    return above(run, DEL, qn("w:moveFrom")) is not None


def new_run(like, content):
    """`content` is a character or an element."""
    run = element("r")
    if like is not None and like.find(R_PR) is not None:
        run.append(deepcopy(like.find(R_PR)))
    if isinstance(content, str):
        tag = {"\t": "tab", "\v": "br"}.get(content, "t")
        content, character = element(tag), content
        if tag == "t":
            content.text = character
            content.set("{http://www.w3.org/XML/1998/namespace}space", "preserve")
    run.append(content)
    return run


def characters(paragraph):
    """The paragraph's runs, each now of one character and alone in its revision."""
    for run in runs_in(paragraph):
        contents = [child for child in run if child.tag != R_PR]
        if len(contents) == 1 and len(text_of(run)) <= 1:
            continue
        for child in contents:
            for part in (child.text or "") if child.tag in (T, DEL_TEXT) else [child]:
                run.addprevious(piece := new_run(run, part))
                if child.tag == DEL_TEXT:
                    piece[-1].tag = DEL_TEXT
        run.getparent().remove(run)
    for revision in reversed([each for each in paragraph.iter(INS, DEL) if len(each) > 1]):
        _separate(revision)
    for revision in [each for each in paragraph.iter(INS) if len(each) > 1]:
        _separate(revision)
    return runs_in(paragraph)


def _separate(revision):
    for child in reversed(revision[1:]):
        twin = revision.makeelement(revision.tag, {**revision.attrib, ID: str(next(_ids))})
        twin.append(child)
        revision.addnext(twin)


def outermost(run):
    while run.getparent().tag in (INS, DEL):
        run = run.getparent()
    return run


def revision(kind, stamp, content=None):
    made = element(kind, id=next(_ids), author=stamp[0], date=stamp[1])
    made.extend([] if content is None else [content])
    return made


def strike(run, stamp):
    """As in Word, the user's own insertion just goes, as does anything while nothing is tracked."""
    if is_deleted(run):
        return
    insertion = above(run, INS)
    if stamp is None or (insertion is not None and insertion.get(AUTHOR) == stamp[0]):
        remove(outermost(run))
        return
    run.addprevious(deletion := revision("del", stamp))
    deletion.append(run)
    _retag(run, {T: DEL_TEXT, qn("w:instrText"): qn("w:delInstrText")})


def reject(change):
    if change.tag == DEL:
        _retag(change, {DEL_TEXT: T, qn("w:delInstrText"): qn("w:instrText")})
        for child in list(change):
            change.addprevious(child)
    elif change.getparent().tag == R_PR:
        paragraph = above(change, P)
        remove(paragraph.getnext() if runs_in(paragraph) else paragraph)
    remove(change)


def _retag(root, names):
    for node in list(root.iter(*names)):
        node.tag = names[node.tag]


def remove(node):
    node.getparent().remove(node)


def bearer(paragraph):
    """Whose mark comes and goes with it. The last mark of a document or a cell always stays."""
    is_last = next(paragraph.itersiblings(P, qn("w:tbl")), None) is None
    before = paragraph.getprevious()
    return before if is_last and before is not None and before.tag == P else paragraph


def mark_of(paragraph, tag):
    return paragraph.find(f"{P_PR}/{R_PR}/{tag}")


def track_mark(paragraph, kind, stamp):
    properties = paragraph.get_or_add_pPr()
    if properties.find(R_PR) is None:
        properties.insert_element_before(element("rPr"), "w:sectPr", "w:pPrChange")
    after_insertion = mark_of(paragraph, INS) is not None
    properties.find(R_PR).insert(int(after_insertion), revision(kind, stamp))


def joined(root):
    """A copy in which neighbours that are alike are one again, as Word would save them."""
    root = deepcopy(root)
    for tag in (INS, DEL, R):
        for node in list(root.iter(tag)):
            before = node.getprevious()
            if before is None or before.tag != tag or _kind(before) != _kind(node):
                continue
            if tag != R:
                before.extend(list(node))
                remove(node)
            elif len(node) and node[-1].tag in (T, DEL_TEXT) and len(text_of(node)) == 1:
                before[-1].text += node[-1].text
                before[-1].set("{http://www.w3.org/XML/1998/namespace}space", "preserve")
                remove(node)
    return root


def _kind(node):
    if node.tag != R:
        return node.get(AUTHOR), node.get(DATE)
    return [etree.tostring(c) if c.tag == R_PR else c.tag for c in node]
