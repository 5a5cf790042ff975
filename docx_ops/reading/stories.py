"""The index of a document, built once: which paragraphs there are if all changes are accepted."""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from typing import Literal

from docx_ops.errors import DocxError
from docx_ops.package.names import (
    ALTERNATE_CONTENT,
    COMMENT_MARKS,
    FLD_CHAR,
    ID,
    NOTE_REFERENCES,
    NOTES,
    P_PR,
    R_PR,
    RANGE_STARTS,
    REMOVED,
    REVISIONS,
    SDT,
    TC_PR,
    TR_PR,
    Element,
    P,
    T,
    ancestor,
    parent_of,
    tags,
    w,
)
from docx_ops.package.parts import Package, parse
from docx_ops.reading import content, fields
from docx_ops.reading.blocks import following
from docx_ops.reading.content import Content

Story = Literal["body", "header", "footer", "footnote", "endnote", "textbox"]
_COMPANIONS: dict[str, Story] = {
    "footnotes": "footnote",
    "endnotes": "endnote",
    "header": "header",
    "footer": "footer",
}
_TEXT_BOXES = (
    w("txbxContent"),
    "{http://schemas.microsoft.com/office/word/2006/wordml}txbxContent",  # in ISO Strict
)
ANNOTATIONS = REVISIONS + RANGE_STARTS + COMMENT_MARKS + tags("bookmarkStart permStart")
_DATA_BINDING = w("dataBinding")
_LANDMARKS = (
    P,
    _DATA_BINDING,
    SDT,
    FLD_CHAR,
    ALTERNATE_CONTENT,
    *ANNOTATIONS,
    *NOTE_REFERENCES,
    *NOTES,
    *_TEXT_BOXES,
)


@dataclass(eq=False, slots=True)
class Passage:
    """What reads as one paragraph: the `w:p` elements up to a paragraph mark that stays.

    The spare copy of a text box has passages too, with no id.
    """

    elements: list[Element]
    story: Story
    part: str
    open_fields: dict[Element, list[bool]]
    id: str = ""

    @property
    def last(self) -> Element:
        """The element whose mark, and so whose style and number, the paragraph has."""
        return self.elements[-1]

    def read(self) -> Content:
        return content.read(self.elements, self.open_fields)

    def text(self) -> str:
        return content.text_of(self.elements, self.open_fields)


class Part:
    """One XML part that holds paragraphs. Its tree is never changed."""

    def __init__(self, package: Package, name: str, story: Story, main: "Part | None") -> None:
        self.name, self.story = name, story
        self.source = package.source(name)
        self.root = parse(self.source)
        self._found: dict[object, list[Element]] = defaultdict(list)
        for element in self.root.iter(*_LANDMARKS):
            self._found[element.tag].append(element)
        self.references: dict[tuple[str, str], Element] = (
            main.references if main else {note_key(e): e for e in self.all(*NOTE_REFERENCES)}
        )
        self.open_fields = fields.open_fields(self.all(FLD_CHAR), self.all(P))
        self.boxed = {p for box in self.all(*_TEXT_BOXES) for p in box.iter(P)}
        self.bound = {ancestor(binding, SDT) for binding in self.all(_DATA_BINDING)}
        self.unseen = set(self._unseen())
        unmarked, gone = self._deletions(main or self)
        self.gone: set[Element] = gone
        self.passage_of = dict(self._group(unmarked))

    def all(self, *wanted: str) -> list[Element]:
        """The landmarks with these tags, tag by tag."""
        return [element for tag in wanted for element in self._found.get(tag, ())]

    def story_of(self, paragraph: Element) -> Story:
        return "textbox" if paragraph in self.boxed else self.story

    def _unseen(self) -> Iterator[Element]:
        """Paragraphs that are no part of the text: spare copies, and the rule above the notes."""
        for alternatives in self.all(ALTERNATE_CONTENT):
            for spare in alternatives[1:]:
                yield from spare.iter(P)
        for note in self.all(*NOTES):
            if note.get(w("type"), "normal") != "normal" and next(note.iter(T), None) is None:
                yield from note.iter(P)

    def _deletions(self, main: "Part") -> tuple[set[Element], set[Element]]:
        """The paragraphs whose mark is deleted, and those and the note references that go."""
        unmarked: set[Element] = set()
        gone: set[Element] = set()
        for revision in self.all(*REMOVED):
            holder = parent_of(revision)
            if holder.tag == R_PR and parent_of(holder).tag == P_PR:
                unmarked.add(parent_of(parent_of(holder)))
            else:
                scope = parent_of(holder) if holder.tag in (TR_PR, TC_PR) else revision
                gone.update(scope.iter(P, *NOTE_REFERENCES))
        for note in self.all(*NOTES) if main is not self else ():
            if self.references.get(note_key(note)) in main.gone:
                gone.update(note.iter(P))
        return unmarked, gone

    def _group(self, unmarked: set[Element]) -> Iterator[tuple[Element, Passage]]:
        """Each paragraph that stays, with the passage that it is part of."""
        waiting: dict[Element, Passage] = {}
        for paragraph in self.all(P):
            if paragraph in self.gone:
                continue
            passage = waiting.pop(paragraph, None)
            passage = passage or Passage([], self.story_of(paragraph), self.name, self.open_fields)
            passage.elements.append(paragraph)
            later = following(paragraph) if paragraph in unmarked else None
            if later is not None and later.tag == P:
                waiting[later] = passage
            elif later is None or not passage.read().is_blank:
                yield from ((element, passage) for element in passage.elements)


def note_key(element: Element) -> tuple[str, str]:
    """What a note and its reference have in common."""
    return str(element.tag).removesuffix("Reference"), element.get(ID, "")


def outermost(element: Element) -> Element:
    """The outermost paragraph around an element, or else the element itself."""
    return [element, *element.iterancestors(P)][-1]


class Stories:
    """Every part that holds paragraphs, and their passages in reading order."""

    def __init__(self, package: Package, prefix: str = "") -> None:
        self.main = Part(package, package.main, "body", None)
        if self.main.root.tag != w("document"):
            raise DocxError("This is an Office file, but not a Word document.")
        self.parts = {package.main: self.main}
        for kind, story in _COMPANIONS.items():
            for name in package.related(kind):
                self.parts.setdefault(name, Part(package, name, story, self.main))
        self.passages: dict[str, Passage] = {}
        for part in self.parts.values():
            for passage in map(part.passage_of.get, part.all(P)):
                if passage and not passage.id and passage.last not in part.unseen:
                    passage.id = f"{prefix}p{len(self.passages) + 1}"
                    self.passages[passage.id] = passage

    def all(self, *wanted: str) -> list[Element]:
        return [element for part in self.parts.values() for element in part.all(*wanted)]

    def passage_at(self, part: str, element: Element) -> Passage | None:
        """The passage that an element lies in, if it stays."""
        paragraph = element if element.tag == P else ancestor(element, P)
        return None if paragraph is None else self.parts[part].passage_of.get(paragraph)

    def host(self, passage: Passage) -> Passage:
        """The passage that a text box or note hangs from; any other is its own host."""
        part, paragraph = self.parts[passage.part], passage.last
        note = ancestor(paragraph, *NOTES)
        if note is not None and (reference := part.references.get(note_key(note))) is not None:
            part, paragraph = self.main, reference
        return part.passage_of.get(outermost(paragraph), passage)

    def dependants(self, passage: Passage) -> list[Passage]:
        """The passages in the text boxes and notes that would go if this one did."""
        found = []
        for element in passage.elements:
            for inner in element.iterdescendants(P, *NOTE_REFERENCES):
                if inner.tag == P:
                    found.append(self.parts[passage.part].passage_of.get(inner))
                else:
                    found.extend(self._notes.get(note_key(inner), ()))
        return [dependant for dependant in dict.fromkeys(found) if dependant]

    @cached_property
    def _notes(self) -> dict[tuple[str, str], list[Passage | None]]:
        return {
            note_key(note): [part.passage_of.get(paragraph) for paragraph in note.iter(P)]
            for part in self.parts.values()
            for note in part.all(*NOTES)
        }

    @cached_property
    def comment_marks(self) -> dict[str, dict[object, Passage]]:
        """By comment id, then by tag, the passage that holds each of a comment's marks."""
        marks: dict[str, dict[object, Passage]] = defaultdict(dict)
        for part in self.parts.values():
            for mark in part.all(*COMMENT_MARKS):
                if (passage := self.passage_at(part.name, mark)) and passage.id:
                    marks[mark.get(ID, "")][mark.tag] = passage
        return dict(marks)

    def copies(self, passage: Passage) -> list[Passage] | None:
        """The same passage in the spare copies of its text box; None if they have drifted apart."""
        found = [passage]
        for alternatives in passage.last.iterancestors(ALTERNATE_CONTENT):
            shown, *spares = (list(branch.iter(P)) for branch in alternatives)
            places = [shown.index(copy.last) for copy in found]
            for spare in filter(None, spares):
                if len(spare) != len(shown):
                    return None
                for place in places:
                    copy = self.parts[passage.part].passage_of.get(spare[place])
                    if copy is None or copy.text() != passage.text():
                        return None
                    found.append(copy)
        return found
