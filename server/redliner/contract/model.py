"""A contract's text, with each reading of it worked out once, on first use."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import cached_property
from itertools import chain, groupby
from weakref import WeakKeyDictionary

from docx_ops import Document, Edit, Paragraph
from redliner.contract.clauses import Clause, cut_into_clauses, find_signatures
from redliner.contract.languages import is_bilingual
from redliner.contract.lines import edits_by_line, find_wrapped, joined
from redliner.contract.numbering import ClauseNumber, number_clauses, path_of
from redliner.contract.quotes import Quote
from redliner.contract.references import Reference, find_references
from redliner.contract.terms import terms_defined_in
from redliner.text.sentences import Sentence, split_sentences
from redliner.text.typed_numbers import typed_number

_READ: WeakKeyDictionary[Document, "Contract"] = WeakKeyDictionary()


class Contract:
    """What a reader sees. In `paragraphs`, words that do not count are blanked with spaces, and
    lines that are paragraphs of their own are joined. `unread` says what is left out, if anything.

    The documents of a deal read as one contract: the main agreement, with the others after its
    signatures like schedules. Each counts its clauses for itself.
    """

    def __init__(self, paragraphs: Sequence[Paragraph], unread: Sequence[str] = ()) -> None:
        self.unread = tuple(unread)
        self._stored = {p.id: p for p in paragraphs}
        self._by_id = {p.id: p.reading_as(p.counted) if p.void else p for p in paragraphs}
        bodies = _by_document([p for p in self._by_id.values() if p.story == "body"]).values()
        self.wrapped = {key: lines for body in bodies for key, lines in find_wrapped(body).items()}
        self._by_id |= {p.id: p for lines in self.wrapped.values() for p in joined(lines)}
        self._arrange()

    def _arrange(self) -> None:
        self.paragraphs = tuple(self._by_id.values())
        self.body = tuple(p for p in self.paragraphs if p.story == "body")
        self.bodies = _by_document(self.body)

    @staticmethod
    def of(document: Document) -> "Contract":
        """The same one for as long as the document lives, so that no reading is made twice."""
        if document not in _READ:
            _READ[document] = Contract(document.paragraphs, document.unread)
        return _READ[document]

    def __contains__(self, paragraph_id: str) -> bool:
        return paragraph_id in self._by_id

    def paragraph(self, paragraph_id: str) -> Paragraph:
        return self._by_id[paragraph_id]

    def stored(self, paragraph_id: str) -> Paragraph:
        """The paragraph as the file has it."""
        return self._stored[paragraph_id]

    def without(self, sentences: Iterable[Sentence]) -> "Contract":
        """The contract with these sentences blanked, like other words that do not count."""
        rest = Contract(tuple(self._stored.values()), self.unread)
        for sentence in sentences:
            home = rest._by_id[sentence.paragraph]
            text = home.text[: sentence.start].ljust(sentence.end) + home.text[sentence.end :]
            rest._by_id[home.id] = home.reading_as(text)
        rest._arrange()
        return rest

    def in_file(self, edits: Sequence[Edit]) -> tuple[Edit, ...]:
        """Edits of `paragraphs` as edits of the file. They differ only where lines were joined."""
        made: list[Edit] = []
        for edit in edits:
            lines = self.wrapped.get(edit.paragraph)
            made += edits_by_line(edit, self._by_id[edit.paragraph], lines) if lines else [edit]
        return tuple(made)

    @cached_property
    def is_bilingual(self) -> bool:
        return is_bilingual(self.text)

    @cached_property
    def text(self) -> str:
        return "\n".join(p.text for p in self.paragraphs)

    @cached_property
    def sentences(self) -> tuple[Sentence, ...]:
        documents = _by_document(self.paragraphs).values()
        return tuple(chain.from_iterable(map(split_sentences, documents)))

    @cached_property
    def signatures_start(self) -> int:
        """The index in `body` where the signatures start, or else the first document ends."""
        return find_signatures(next(iter(self.bodies.values())))

    @cached_property
    def clauses(self) -> tuple[Clause, ...]:
        return tuple(
            clause
            for body in self.bodies.values()
            for clause in cut_into_clauses(body, self.numbers, find_signatures(body))
        )

    @cached_property
    def numbers(self) -> Mapping[str, ClauseNumber]:
        """By paragraph id, for the paragraphs that have a number of their own."""
        return {p.id: number for p, start, number in self._numbered if not start}

    def number(self, paragraph_id: str) -> str:
        """How to cite a paragraph: by its own number, else by the last one in its clause.

        One that holds several numbered clauses has no one number.
        """
        return "" if paragraph_id in self._inner else self._cited.get(paragraph_id, "")

    def document_of(self, paragraph_id: str) -> str:
        """In a deal, the name of the file that holds the paragraph; else ""."""
        return self._by_id[paragraph_id].document if paragraph_id in self else ""

    def label(self, paragraph_id: str) -> str:
        """What to show beside a paragraph: "4.2", or in a deal "terms.docx, 4.2"."""
        return ", ".join(filter(None, (self.document_of(paragraph_id), self.number(paragraph_id))))

    def cite(self, paragraph_id: str, words: str) -> str:
        """Names a place for a person: "clause 4.2" or, with no number, how its `words` open.

        In a deal, the file's name follows: "clause 4.2 in terms.docx".
        """
        number = self.number(paragraph_id)
        if paragraph_id in self._inner and (spans := self._by_id[paragraph_id].find(words)):
            above = [n.cited for start, n in self._inner[paragraph_id] if start <= spans[0][0]]
            number = above[-1] if above else self._cited.get(paragraph_id, "")
        place = f"clause {number}" if number else f"“{' '.join(words.split()[:6])}…”"
        return " in ".join(filter(None, (place, self.document_of(paragraph_id))))

    def numbered(self, cited: str, cited_in: str = "") -> Sequence[Paragraph]:
        """The paragraphs that a number names. "4(a)" may be an item inside the text of 4.

        In a deal they are in the document of the paragraph `cited_in`, or else in the main one.
        """
        path = path_of(cited)
        for document in dict.fromkeys((self.document_of(cited_in), next(iter(self.bodies)))):
            for depth in range(len(path), 0, -1):
                if found := self._by_path.get((document, *path[:depth])):
                    inline = path[depth:]
                    return [p for p in found if all(f"{i})" in p.text.lower() for i in inline)]
        return ()

    @cached_property
    def terms(self) -> Mapping[str, Sequence[Quote]]:
        """Each defined term, with the paragraphs that define it."""
        definitions = defaultdict(list)
        for paragraph in self.paragraphs:
            for term in dict.fromkeys(terms_defined_in(paragraph.text)):
                definitions[term].append(Quote(paragraph.id, paragraph.text))
        return dict(definitions)

    @cached_property
    def references(self) -> tuple[Reference, ...]:
        return tuple(
            reference
            for p in self.paragraphs
            for reference in find_references(p.id, p.text.replace(typed_number(p.text), "", 1))
        )

    @cached_property
    def _numbered(self) -> Sequence[tuple[Paragraph, int, ClauseNumber]]:
        return tuple(chain.from_iterable(map(number_clauses, self.bodies.values())))

    @cached_property
    def _inner(self) -> Mapping[str, Sequence[tuple[int, ClauseNumber]]]:
        """By paragraph id, the numbers that follow a line break, with where each stands."""
        inner = defaultdict(list)
        for paragraph, start, number in self._numbered:
            if start:
                inner[paragraph.id].append((start, number))
        return dict(inner)

    @cached_property
    def _cited(self) -> Mapping[str, str]:
        cited = {}
        for clause in self.clauses:
            last = ""
            for paragraph in clause.paragraphs:
                number = self.numbers.get(paragraph.id)
                last = cited[paragraph.id] = number.cited if number else last
        return cited

    @cached_property
    def _by_path(self) -> Mapping[tuple[str, ...], Sequence[Paragraph]]:
        """A path opens with the name of its document."""
        by_path = defaultdict(list)
        for paragraph, _, number in self._numbered:
            # "4.1" stands for clause 4 as well where no heading carries the 4.
            own = (paragraph.document, *number.path)
            parents = (own[:depth] for depth in range(2, len(own)))
            for path in (*(parent for parent in parents if parent not in by_path), own):
                by_path[path].append(paragraph)
        return dict(by_path)


def _by_document(paragraphs: Sequence[Paragraph]) -> dict[str, tuple[Paragraph, ...]]:
    """By the name of their document, in order. There is always at least one."""
    return {name: tuple(own) for name, own in groupby(paragraphs, lambda p: p.document)} or {"": ()}
