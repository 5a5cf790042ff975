"""The paragraphs of a long contract that each point reads.

A point always gets those that its findings name. Context is then dealt out to the points in turn,
most useful first, while it fits an allowance that grows in step with the contract.
"""

import re
from collections.abc import Iterator, Mapping, Sequence
from itertools import zip_longest

from docx_ops import Paragraph
from redliner.contract import Contract
from redliner.contract.references import find_references
from redliner.contract.terms import uses_term
from redliner.engines.protocol import Finding, Matter
from redliner.playbook.schema import Ask
from redliner.review.search import Search

_ALLOWANCE_SHARE = 0.8
_LEAST_ALLOWANCE = 48_000
_SEARCH_HITS = 3
_LONGEST_LIST = 12
_LABEL_CELLS = 2
_GLOSSARY = re.compile("defin|glossary", re.IGNORECASE)


def select(
    matter: Matter, findings: Mapping[str, Sequence[Finding]], search: Search
) -> dict[str, tuple[Paragraph, ...]]:
    """By ask id, in reading order. `findings` are by ask id too."""
    contract = matter.contract
    reader = _Reader(contract, search)
    chosen = {ask.id: {f.quote.paragraph for f in findings[ask.id]} for ask in matter.asks}
    room = max(_LEAST_ALLOWANCE, len(contract.text) * _ALLOWANCE_SHARE)
    room -= sum(len(contract.paragraph(named).text) for ids in chosen.values() for named in ids)
    wishes = [reader.context(ask, findings[ask.id]) for ask in matter.asks]
    for turn in zip_longest(*wishes):
        for ids, paragraph in zip(chosen.values(), turn, strict=True):
            if paragraph and paragraph.id not in ids and (len(paragraph.text) <= room or not ids):
                ids.add(paragraph.id)
                room -= len(paragraph.text)
    return {ask_id: reader.in_order(ids) for ask_id, ids in chosen.items()}


class _Reader:
    def __init__(self, contract: Contract, search: Search) -> None:
        self._contract = contract
        self._search = search
        self._places = {paragraph.id: at for at, paragraph in enumerate(contract.paragraphs)}

    def in_order(self, ids: set[str]) -> tuple[Paragraph, ...]:
        return tuple(map(self._contract.paragraph, sorted(ids, key=self._places.__getitem__)))

    def context(self, ask: Ask, findings: Sequence[Finding]) -> Iterator[Paragraph]:
        named = self.in_order({finding.quote.paragraph for finding in findings})
        hits = self._search.likeliest(ask, _SEARCH_HITS)
        if not named:
            yield from hits[:1]
            yield from self._last_clause() if ask.required else ()
            yield from hits
            return
        lead_ins = [lead_in for paragraph in named for lead_in in self._lead_ins(paragraph)]
        lists = [*named, *filter(_opens_list, lead_ins)]
        around = [*lead_ins, *(item for paragraph in lists for item in self._items(paragraph))]
        yield from around
        yield from self._referred_to([*named, *around], findings)
        yield from self._definitions([*named, *around], findings)
        yield from hits

    def _lead_ins(self, paragraph: Paragraph) -> Iterator[Paragraph]:
        """For 4.2(a), that is 4.2 and 4; else words ending in a colon, or a table cell's label."""
        place, cited = self._places[paragraph.id], self._contract.number(paragraph.id)
        before = self._contract.paragraphs[max(0, place - 2 * _LONGEST_LIST) : place]
        for distance, earlier in enumerate(reversed(before), 1):
            if (
                self._is_under(paragraph, earlier)
                or (_opens_list(earlier) and self._contract.number(earlier.id) == cited)
                or (paragraph.in_table and earlier.in_table and distance <= _LABEL_CELLS)
            ):
                yield earlier

    def _items(self, paragraph: Paragraph) -> Iterator[Paragraph]:
        """What a heading or a lead-in introduces, or the rest of a list."""
        place, last = self._places[paragraph.id], paragraph
        for later in self._contract.paragraphs[place + 1 : place + 1 + _LONGEST_LIST]:
            if last.text.rstrip(' ”"').endswith(".") and not self._is_under(later, paragraph):
                return
            yield later
            last = later if later.text.strip() else last

    def _is_under(self, paragraph: Paragraph, parent: Paragraph) -> bool:
        number, cited = self._contract.numbers.get(parent.id), self._contract.number(paragraph.id)
        if number is None:
            return False
        runs_on = cited == number.cited and paragraph.id not in self._contract.numbers
        return runs_on or cited.startswith((f"{number.cited}.", f"{number.cited}("))

    def _referred_to(
        self, named: Sequence[Paragraph], findings: Sequence[Finding]
    ) -> Iterator[Paragraph]:
        numbers = [found.number for p in named for found in find_references(p.id, p.text)]
        numbers += [number for finding in findings for number in finding.references]
        for number in dict.fromkeys(numbers):
            for target in self._contract.numbered(number)[:2]:
                yield target
                yield from self._items(target)

    def _definitions(
        self, named: Sequence[Paragraph], findings: Sequence[Finding]
    ) -> Iterator[Paragraph]:
        """Those of the terms that the findings turn on come first."""
        text = "\n".join(paragraph.text for paragraph in named)
        terms = self._contract.terms
        telling = [term for finding in findings for term in finding.terms if term in terms]
        for term in dict.fromkeys([*telling, *(term for term in terms if uses_term(text, term))]):
            for definition in terms[term][:2]:
                yield self._contract.paragraph(definition.paragraph)

    def _last_clause(self) -> Iterator[Paragraph]:
        """Where a missing clause can go, and what it should look like."""
        clauses = [c for c in self._contract.clauses if not _GLOSSARY.search(c.heading)]
        before = {p.id for p in self._contract.body[: self._contract.signatures_start]}
        unsigned = [c for c in clauses if c.paragraphs[0].id in before]
        # The terms of a form follow the signatures on its cover page.
        numbered = [c for c in unsigned if c.number] or [c for c in clauses if c.number]
        for clause in (numbered or unsigned)[-1:]:
            written = [paragraph for paragraph in clause.paragraphs if paragraph.text.strip()]
            yield from (*written[-1:], *written[:1])


def _opens_list(paragraph: Paragraph) -> bool:
    return paragraph.text.rstrip().endswith(":")
