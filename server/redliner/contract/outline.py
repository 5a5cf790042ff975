"""Which paragraphs sit under which, and where the agreed terms end."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import regex as re

from docx_ops import Paragraph
from redliner.contract import Contract
from redliner.contract.numbering import path_of
from redliner.text.sentences import Sentence
from redliner.text.typed_numbers import typed_number

_AFTER_THE_TERMS = re.compile(
    r"""\W{0,5}(?:
        (?:please|kindly)\s(?:\w+\s)?(?:confirm|sign|indicate|acknowledge|countersign|return|execute)
      | (?:if|to\s(?:confirm|show|accept|indicate))\b.{0,120}\b(?:sign|countersign|signing)\b
      | (?:by\ssigning|we\s(?:agree\sto|accept|acknowledge)\sthe\s(?:above|terms|foregoing))
      | (?:the\sparties|each\sparty|the\sundersigned)\b.{0,60}\b(?:caused|signed|executed)\b
      | (?:schedule|exhibit|annex|appendix|attachment)\s(?:\d{1,2}|[A-Z]{1,3})\b(?!.{80})
      | (?:the\s)?(?:remainder|rest|balance)\sof\s(?:this\s|the\s)?page
      | _{5} | (?:name|date|dated|title)\s?:\W*$
    )""",
    re.VERBOSE | re.IGNORECASE,
)


class Outline:
    """A tree over the body's paragraphs: items under their lead-in, text under its heading."""

    def __init__(self, contract: Contract) -> None:
        self._contract = contract
        self._sentences: dict[str, list[Sentence]] = defaultdict(list)
        for sentence in contract.sentences:
            self._sentences[sentence.paragraph].append(sentence)
        self._parents: dict[str, Paragraph | None] = {}
        # By the id of the parent or, at the top, by the name of the document.
        self._children: dict[str, list[Paragraph]] = defaultdict(list)
        self._referred_to = {path_of(reference.number) for reference in contract.references}
        written, *others = ([p for p in b if p.text.strip()] for b in contract.bodies.values())
        end = self._end_of_terms(written)
        before, after = written[:end], written[end:]
        for part in (before, after, *others):
            self._plant(part)
        self.is_signed_first = _prose(after) > 2 * _prose(before)
        self.terms = tuple(after if self.is_signed_first else before)

    def sentences(self, paragraph: Paragraph) -> Sequence[Sentence]:
        return self._sentences.get(paragraph.id, ())

    def parent(self, paragraph: Paragraph) -> Paragraph | None:
        return self._parents.get(paragraph.id)

    def children(self, paragraph: Paragraph) -> Sequence[Paragraph]:
        return self._children.get(paragraph.id, ())

    def siblings(self, paragraph: Paragraph) -> Sequence[Paragraph]:
        """The paragraphs of its rank and kind under its parent, itself among them."""
        if paragraph.id not in self._parents:
            return [paragraph]
        parent = self.parent(paragraph)
        kind = self.is_numbered(paragraph), self.is_item(paragraph)
        fellows = self._children[parent.id if parent else paragraph.document]
        return [p for p in fellows if (self.is_numbered(p), self.is_item(p)) == kind]

    def branch(self, paragraph: Paragraph) -> Iterator[Paragraph]:
        """The paragraph and everything under it, in order."""
        yield paragraph
        for child in self.children(paragraph):
            yield from self.branch(child)

    def lineage(self, paragraph: Paragraph | None) -> Iterator[Paragraph]:
        """The paragraph and everything that it sits under, innermost first."""
        while paragraph:
            yield paragraph
            paragraph = self.parent(paragraph)

    def is_item(self, paragraph: Paragraph) -> bool:
        return any(sentence.lead_in for sentence in self.sentences(paragraph)[:1])

    def is_numbered(self, paragraph: Paragraph) -> bool:
        return paragraph.id in self._contract.numbers

    def is_typed(self, paragraph: Paragraph) -> bool:
        """Whether its number is part of its text, so that Word will not keep count."""
        return self.is_numbered(paragraph) and not paragraph.label

    def is_referred_to(self, paragraph: Paragraph) -> bool:
        number = self._contract.numbers.get(paragraph.id)
        return bool(number and any(p[: len(number.path)] == number.path for p in self._referred_to))

    def holds_numbers_still(self, paragraph: Paragraph) -> bool:
        """Whether a number added or removed here would make a later one, or a reference, wrong."""
        siblings = self.siblings(paragraph)
        later = siblings[siblings.index(paragraph) + 1 :]
        return any(self.is_typed(p) or self.is_referred_to(p) for p in later)

    def heading(self, paragraph: Paragraph) -> str:
        """The words, with their closing mark, between its number and its first sentence."""
        first = next(iter(self.sentences(paragraph)), None)
        opening = paragraph.text[: first.start if first else None].strip()
        words = opening.removeprefix(typed_number(paragraph.text)).strip()
        return words if re.search(r"[^\W\d_]{3}", words) else ""

    def _end_of_terms(self, written: Sequence[Paragraph]) -> int:
        signed = {p.id for p in self._contract.body[self._contract.signatures_start :]}
        length, seen = sum(len(p.text) for p in written), 0
        for at, paragraph in enumerate(written):
            closes = not self.is_numbered(paragraph) and _AFTER_THE_TERMS.match(paragraph.text)
            if paragraph.id in signed or (closes and seen * 3 > length):
                return at
            seen += len(paragraph.text)
        return len(written)

    def _plant(self, paragraphs: Sequence[Paragraph]) -> None:
        last: Paragraph | None = None
        for paragraph in paragraphs:
            parent = next((p for p in self.lineage(last) if self._governs(p, paragraph)), None)
            self._parents[paragraph.id] = parent
            self._children[parent.id if parent else paragraph.document].append(paragraph)
            last = paragraph

    def _governs(self, earlier: Paragraph, paragraph: Paragraph) -> bool:
        above, own = (self._contract.numbers.get(p.id) for p in (earlier, paragraph))
        said, says = self.sentences(earlier), self.sentences(paragraph)
        if self.is_item(paragraph) and said and says[0].lead_in.endswith(said[-1].text[-80:]):
            return not (above and own and len(above.path) >= len(own.path))
        if above and own:
            return len(above.path) < len(own.path) and own.path[: len(above.path)] == above.path
        if not says and not own:
            return False
        if above:
            return not self.is_item(earlier)
        return not said and bool(says) and not own


def _prose(paragraphs: Sequence[Paragraph]) -> int:
    return sum(len(paragraph.text) for paragraph in paragraphs if not paragraph.in_table)
