"""The contract as our edits leave it, and the way from its paragraphs back to the original's."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from difflib import SequenceMatcher
from functools import cached_property

from docx_ops import Document
from redliner.contract import Contract, Quote
from redliner.engines.protocol import SectionNotes
from redliner.outcomes import Review
from redliner.review.plan import PlannedEdit, plan
from redliner.review.rewording import reworded
from redliner.settings import DEFAULT_AUTHOR

# The share of a quote that must go for its clause to count as struck, and not just reworded.
_STRUCK = 0.8


class Redlined:
    def __init__(self, original: Document, review: Review) -> None:
        self.original = original
        self.review = review
        self.standing = tuple(plan(original, review))
        self._by_paragraph: dict[tuple[str, str], list[PlannedEdit]] = defaultdict(list)
        for each in self.standing:
            self._by_paragraph[each.drafted.paragraph, each.drafted.op].append(each)

    @cached_property
    def document(self) -> Document:
        edits = [each.placement.edit for each in self.standing if each.drafted.op != "comment"]
        if not edits:
            return self.original
        return self.original.reopened(self.original.redline(edits, author=DEFAULT_AUTHOR))

    @property
    def contract(self) -> Contract:
        return Contract.of(self.document)

    def edits_of(self, paragraph_id: str, op: str) -> Sequence[PlannedEdit]:
        """Those of one kind that name this paragraph of the original."""
        return self._by_paragraph.get((paragraph_id, op), ())

    @cached_property
    def sources(self) -> dict[str, str | PlannedEdit]:
        """For each paragraph, its id in the original or the edit that added it."""
        expected = [(source, text) for source, text in self._expected() if text.strip()]
        found = [paragraph for paragraph in self.document.paragraphs if paragraph.text.strip()]
        texts = [_plain(text) for _, text in expected], [_plain(p.text) for p in found]
        return {
            found[block.b + n].id: expected[block.a + n][0]
            for block in SequenceMatcher(None, *texts, autojunk=False).get_matching_blocks()
            for n in range(block.size)
        }

    def home(self, source: str | PlannedEdit) -> str | None:
        """Where a paragraph of the original, or an edit's words, now stand. None if struck."""
        if isinstance(source, PlannedEdit) and source.drafted.op != "insert_after":
            source = source.drafted.paragraph
        return self._homes.get(source)

    def quote_before(self, quote: Quote) -> Quote | None:
        """The words in the original, or their whole paragraph if some are ours."""
        source = self.sources.get(quote.paragraph)
        if not isinstance(source, str):
            return None
        paragraph = Contract.of(self.original).paragraph(source)
        return Quote(source, quote.text if paragraph.find(quote.text) else paragraph.text)

    def strikes(self, quote: Quote) -> bool:
        """Whether our edits take away these words of the original."""
        if self.edits_of(quote.paragraph, "delete_paragraph"):
            return True
        edits = self.edits_of(quote.paragraph, "replace")
        splices = [splice for each in edits for splice in each.placement.splices]
        return any(
            sum(max(0, min(end, s.end) - max(start, s.start)) for s in splices)
            >= _STRUCK * (end - start)
            for start, end in self.original.paragraph(quote.paragraph).find(quote.text)[:1]
        )

    def carried_over(self, notes: SectionNotes) -> SectionNotes:
        """The findings whose words still stand, quoted from where they stand now."""
        findings = tuple(
            replace(finding, quote=Quote(home, finding.quote.text))
            for finding in notes.findings
            if (home := self.home(finding.quote.paragraph))
            and self.contract.paragraph(home).find(finding.quote.text)
        )
        return replace(notes, findings=findings)

    @cached_property
    def _homes(self) -> dict[str | PlannedEdit, str]:
        return {source: home for home, source in self.sources.items()}

    def _expected(self) -> Iterator[tuple[str | PlannedEdit, str]]:
        for paragraph in self.original.paragraphs:
            if not self.edits_of(paragraph.id, "delete_paragraph"):
                edits = self.edits_of(paragraph.id, "replace")
                splices = (splice for each in edits for splice in each.placement.splices)
                yield paragraph.id, reworded(paragraph.text, splices)
            for added in self.edits_of(paragraph.id, "insert_after"):
                yield added, "".join(splice.text for splice in added.placement.splices)


def _plain(text: str) -> str:
    return "".join(filter(str.isalnum, text))
