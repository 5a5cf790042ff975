"""Word's object model. A member that is not here cannot be used, and none is above WordApi 1.6."""

import base64
from copy import deepcopy
from dataclasses import dataclass
from itertools import groupby
from types import SimpleNamespace
from typing import Any

import regex as re
from docx.oxml.ns import qn
from docx.text.paragraph import Paragraph as Formatted

from tests.pane.stand_in import paper
from tests.pane.stand_in.formatting import Font, ParagraphFormat
from tests.pane.stand_in.package import MARKS, Package, unflattened

SEARCH_LIMIT = 255
CODES = {"^": "^", "t": "\t", "l": "\v", "s": "\u00a0", "~": "\x1e"}
QUOTES = {"'": "['‘’]", '"': '["“”]'}


class WordError(Exception):
    """Its argument is the error's code."""


@dataclass
class Application:
    word: Any

    def create_document(self, encoded):
        return SimpleNamespace(open=lambda: self.word.opened.append(base64.b64decode(encoded)))


@dataclass
class Document:
    word: Any

    @property
    def body(self):
        return Body(self.word, self.word.package.root)

    def get_selection(self):
        chosen = [each for each in self.body.paragraphs if each.text == self.word.selection]
        return SimpleNamespace(paragraphs=chosen[:1] or self.body.paragraphs[:1])

    @property
    def change_tracking_mode(self):
        return self.word.tracking

    @change_tracking_mode.setter
    def change_tracking_mode(self, mode):
        self.word.refuse_if("protected")
        if "tracking ignored" not in self.word.faults:
            self.word.tracking = mode


@dataclass
class Body:
    word: Any
    root: Any

    @property
    def paragraphs(self):
        return [Paragraph(self.word, each) for each in paper.paragraphs_in(self.root)]

    @property
    def footnotes(self):
        notes = [note for note in self.word.package.part("footnotes") if not note.get(qn("w:type"))]
        return [SimpleNamespace(body=Body(self.word, note)) for note in notes]

    def insert_ooxml(self, flat, location):
        assert (location, self.word.stamp) == ("Replace", None)
        self.word.begin_write()
        self.word.package = Package(unflattened(flat))


@dataclass
class Paragraph(ParagraphFormat):
    word: Any
    xml: Any

    @property
    def text(self):
        return "".join(map(paper.text_of, self.word.visible(paper.runs_in(self.xml))))

    def search(self, query, options):
        if len(query) > SEARCH_LIMIT:
            raise WordError("SearchStringInvalidOrTooLong")
        if set(re.findall(r"\^(.?)", query)) - set(CODES):
            raise WordError("InvalidArgument")
        wanted = re.sub(r"\^(.)", lambda code: CODES[code[1]], query)
        pattern = "".join(QUOTES.get(each, re.escape(each)) for each in wanted)
        runs = [run for run in self.word.visible(paper.characters(self.xml)) if paper.text_of(run)]
        broken = "deletion breaks search" in self.word.faults
        text = "".join("\0" if broken and paper.is_deleted(r) else paper.text_of(r) for r in runs)
        hits = re.finditer(pattern, text, 0 if options["matchCase"] else re.IGNORECASE)
        return [Range(self.word, runs[hit.start() : hit.end()]) for hit in hits]

    def get_next(self):
        story = paper.paragraphs_in(self.xml.getroottree().getroot())
        if self.xml is story[-1]:
            raise WordError("ItemNotFound")
        return Paragraph(self.word, story[story.index(self.xml) + 1])

    def get_range(self, _):
        return Range(self.word, paper.characters(self.xml))

    def insert_text(self, text, _):
        self.word.begin_write()
        self.xml.extend(self.word.typed(text, None))

    def insert_paragraph(self, text, location):
        assert location == "After"
        self.word.begin_write()
        added = paper.element("p")
        if self.xml.pPr is not None:
            added.append(deepcopy(self.xml.pPr))
            for stale in added.xpath(".//w:ins | .//w:del | .//w:sectPr"):
                paper.remove(stale)
        worded = [run for run in paper.runs_in(self.xml) if paper.text_of(run) >= " "]
        added.extend(self.word.typed(text, worded[-1] if worded else None))
        self.xml.addnext(added)
        if self.word.stamp:
            paper.track_mark(paper.bearer(added), "ins", self.word.stamp)
        self.word.refuse_if("insert lands and throws")
        return Paragraph(self.word, added)

    def delete(self):
        self.get_range("Content").delete()
        bearer = paper.bearer(self.xml)
        inserted = paper.mark_of(bearer, paper.INS)
        is_own = inserted is not None and inserted.get(paper.AUTHOR) == self.word.user
        if is_own:
            paper.remove(inserted)
        if is_own or not self.word.stamp:
            paper.remove(self.xml)
        elif bearer is self.xml:
            paper.track_mark(self.xml, "del", self.word.stamp)

    def select(self):
        self.word.selection = self.text

    def get_comments(self):
        ids = dict.fromkeys(mark.get(paper.ID) for mark in self.xml.iter(*MARKS))
        return [Comment(self.word, each) for each in ids if not self.word.package.parent_of(each)]

    def get_tracked_changes(self):
        """Neighbouring revisions with one author and time are one change, across paragraphs too."""
        self.word.refuse_if("tracked changes throw")
        story = paper.paragraphs_in(self.xml.getroottree().getroot())
        changes = []
        for tag in (paper.INS, paper.DEL):
            for stamp, group in groupby(_revisions(story, tag), _stamp):
                members = list(dict.fromkeys(group))
                if stamp and any(paper.above(each, paper.P) is self.xml for each in members):
                    changes.append(TrackedChange(self.word, members))
        return changes


def _revisions(paragraphs, tag):
    """For each character and paragraph mark, the revision that holds it, or None."""
    for paragraph in paragraphs:
        yield from (paper.above(run, tag) for run in paper.runs_in(paragraph) if paper.text_of(run))
        yield paper.mark_of(paragraph, tag)


def _stamp(revision):
    return revision is not None and (revision.get(paper.AUTHOR), revision.get(paper.DATE))


@dataclass
class Range:
    word: Any
    runs: list

    @property
    def text(self):
        return "".join(map(paper.text_of, self.runs))

    @property
    def font(self):
        return Font(Formatted(paper.above(self.runs[0], paper.P), None), self.runs)

    def insert_text(self, text, location):
        self.word.begin_write()
        edge = self.runs[{"Before": 0, "After": -1}[location]]
        typed = self.word.typed(text, edge)
        for each in typed if location == "Before" else reversed(typed):
            anchor = paper.outermost(edge)
            (anchor.addprevious if location == "Before" else anchor.addnext)(each)
        self.word.refuse_if("insert lands and throws")

    def delete(self):
        self.word.begin_write()
        stamp = None if "deletion untracked" in self.word.faults else self.word.stamp
        for run in self.runs:
            if paper.text_of(run) != "\x05":
                paper.strike(run, stamp)

    def expand_to(self, other):
        runs = paper.runs_in(paper.above(self.runs[0], paper.P))
        return Range(self.word, runs[runs.index(self.runs[0]) : runs.index(other.runs[-1]) + 1])

    def insert_comment(self, text):
        self.word.begin_write()
        self.word.refuse_if("comments refused")
        first, last = paper.outermost(self.runs[0]), paper.outermost(self.runs[-1])
        self.word.package.add_comment(first, last, text, self.word.user)


@dataclass
class TrackedChange:
    word: Any
    members: list

    @property
    def type(self):
        return "Added" if self.members[0].tag == paper.INS else "Deleted"

    @property
    def author(self):
        return self.members[0].get(paper.AUTHOR)

    @property
    def text(self):
        if self.type == "Deleted" and "deletions read empty" in self.word.faults:
            return ""
        return "".join("".join(map(paper.text_of, m.iter(paper.R))) or "\r" for m in self.members)

    def reject(self):
        self.word.begin_write()
        # Words before marks, and marks from the last, whose going can take the next paragraph.
        for member in sorted(self.members, key=len)[::-1]:
            paper.reject(member)


@dataclass
class Comment:
    word: Any
    id: str

    @property
    def content(self):
        return self.word.package.comment(self.id).text

    @property
    def author_name(self):
        return self.word.package.comment(self.id).author

    @property
    def replies(self):
        package = self.word.package
        ids = [str(each.comment_id) for each in package.document.comments]
        return [Comment(self.word, each) for each in ids if package.parent_of(each) == self.id]

    def reply(self, text):
        self.word.begin_write()
        self.word.package.add_reply(self.id, text, self.word.user)

    def delete(self):
        self.word.begin_write()
        for each in (*self.replies, self):
            self.word.package.delete_comment(each.id)
