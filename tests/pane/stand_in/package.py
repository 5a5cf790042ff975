"""The open file: its parts, and the comments in them."""

from io import BytesIO
from zipfile import ZipFile

import docx
from docx.opc.oxml import serialize_part_xml
from docx.opc.packuri import PackURI
from docx.opc.part import Part
from docx.oxml import parse_xml
from docx.oxml.ns import qn
from lxml import etree

from tests.pane.stand_in import paper

W14 = "{http://schemas.microsoft.com/office/word/2010/wordml}"
W15 = "{http://schemas.microsoft.com/office/word/2012/wordml}"
THREADS = "http://schemas.microsoft.com/office/2011/relationships/commentsExtended"
THREADS_TYPE = "application/vnd.openxmlformats-officedocument.wordprocessingml.commentsExtended+xml"
MARKS = [qn(f"w:comment{name}") for name in ("RangeStart", "RangeEnd", "Reference")]
FLAT = "{http://schemas.microsoft.com/office/2006/xmlPackage}"
TYPES = "{http://schemas.openxmlformats.org/package/2006/content-types}"


def unflattened(flat):
    """The .docx for a package that is written as one XML text."""
    types = etree.Element(f"{TYPES}Types", nsmap={None: TYPES[1:-1]})
    with ZipFile(saved := BytesIO(), "w") as archive:
        for part in etree.fromstring(flat.encode()):
            name, kind = part.get(f"{FLAT}name"), part.get(f"{FLAT}contentType")
            etree.SubElement(types, f"{TYPES}Override", PartName=name, ContentType=kind)
            archive.writestr(name[1:], etree.tostring(part[0][0], with_tail=False))
        archive.writestr("[Content_Types].xml", etree.tostring(types))
    return saved.getvalue()


class Package:
    def __init__(self, data):
        self.document = docx.Document(BytesIO(data))
        self.root = self.document.element
        self._parsed = {}

    def part(self, name):
        """The XML of a part that python-docx leaves as bytes."""
        for link in self.document.part.rels.values():
            if link.reltype.endswith(f"/{name}"):
                return self._parsed.setdefault(link.target_part, parse_xml(link.target_part.blob))
        return None

    def save(self):
        for part, root in self._parsed.items():
            part._blob = serialize_part_xml(paper.joined(root))
        self.document.part._element = paper.joined(self.root)
        self.document.save(saved := BytesIO())
        return saved.getvalue()

    def comment(self, comment_id):
        return self.document.comments.get(int(comment_id))

    def parent_of(self, comment_id):
        threads = self.part("commentsExtended")
        entries = [] if threads is None else threads
        parents = {e.get(f"{W15}paraId"): e.get(f"{W15}paraIdParent") for e in entries}
        wanted = parents.get(self._paragraph_id(comment_id))
        ids = (str(each.comment_id) for each in self.document.comments)
        return next((each for each in ids if self._paragraph_id(each) == wanted), None)

    def add_comment(self, first, last, text, author):
        comment_id = self.document.comments.add_comment(text, author).comment_id
        first.addprevious(paper.element("commentRangeStart", id=comment_id))
        reference = paper.new_run(None, paper.element("commentReference", id=comment_id))
        # In a paragraph that is all new, the mark has nothing to stay with once that is rejected.
        if all(paper.above(run, paper.INS) is not None for run in paper.runs_in(last.getparent())):
            reference = paper.revision(
                "ins", (last.get(paper.AUTHOR), last.get(paper.DATE)), reference
            )
        last.addnext(reference)
        last.addnext(paper.element("commentRangeEnd", id=comment_id))
        return str(comment_id)

    def add_reply(self, parent, text, author):
        start, _, reference = self._marks(parent)
        reply = self.add_comment(start, paper.outermost(reference.getparent()), text, author)
        if self.part("commentsExtended") is None:
            empty = f'<w15:commentsEx xmlns:w15="{W15[1:-1]}"/>'.encode()
            name, package = PackURI("/word/commentsExtended.xml"), self.document.part.package
            self.document.part.relate_to(Part(name, THREADS_TYPE, empty, package), THREADS)
        threads = self.part("commentsExtended")
        links = {f"{W15}paraId": reply, f"{W15}paraIdParent": parent}
        attributes = {name: self._paragraph_id(each) for name, each in links.items()}
        threads.append(threads.makeelement(f"{W15}commentEx", attributes))

    def delete_comment(self, comment_id):
        threads = self.part("commentsExtended")
        for entry in [] if threads is None else list(threads):
            if entry.get(f"{W15}paraId") == self._paragraph_id(comment_id):
                paper.remove(entry)
        for mark in self._marks(comment_id):
            paper.remove(paper.outermost(mark.getparent()) if mark.tag == MARKS[2] else mark)
        paper.remove(self.comment(comment_id)._comment_elm)

    def _marks(self, comment_id):
        roots = [self.root, *self._parsed.values()]
        return [m for root in roots for m in root.iter(*MARKS) if m.get(paper.ID) == comment_id]

    def _paragraph_id(self, comment_id):
        last = self.comment(comment_id).paragraphs[-1]._p
        if not last.get(f"{W14}paraId"):
            last.set(f"{W14}paraId", f"{0x1A000000 + int(comment_id):08X}")
        return last.get(f"{W14}paraId")
