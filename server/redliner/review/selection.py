"""The paragraphs of a long contract that each point reads.

A point always gets those that its findings name. Context is then dealt out to the points in turn,
most useful first, while it fits an allowance that grows in step with the contract.
"""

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
        self._clauses = {p.id: clause for clause in contract.clauses for p in clause.paragraphs}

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
        around = [near for p in named for near in (*self._lead_ins(p), *self._items(p))]
        yield from around
        yield from self._referred_to([*named, *around], findings)
        yield from self._definitions([*named, *around], findings)
        yield from hits

    def _lead_ins(self, paragraph: Paragraph) -> Iterator[Paragraph]:
        """For 4.2(a), that is 4.2 and 4; for an unnumbered item, the words ending in a colon."""
        cited = self._contract.number(paragraph.id)
        clause = self._clauses.get(paragraph.id)
        first = self._places[clause.paragraphs[0].id] if clause else self._places[paragraph.id]
        place = self._places[paragraph.id]
        for earlier in self._contract.paragraphs[max(first, place - 2 * _LONGEST_LIST) : place]:
            number = self._contract.numbers.get(earlier.id)
            above = number and cited.startswith((f"{number.cited}.", f"{number.cited}("))
            if above or (self._contract.number(earlier.id) == cited and _opens_list(earlier)):
                yield earlier

    def _items(self, paragraph: Paragraph) -> Iterator[Paragraph]:
        """What a heading or a lead-in introduces, or the rest of a list."""
        place = self._places[paragraph.id]
        for later in self._contract.paragraphs[place + 1 : place + 1 + _LONGEST_LIST]:
            if paragraph.text.rstrip().endswith((".", ".”", '."')):
                return
            yield later
            paragraph = later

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
        written = [p for p in self._contract.body[: self._contract.signatures_start] if p.text]
        numbered = [p for p in written if self._contract.number(p.id)] or written
        if numbered:
            yield numbered[-1]
            yield self._clauses[numbered[-1].id].paragraphs[0]


def _opens_list(paragraph: Paragraph) -> bool:
    return paragraph.text.rstrip().endswith(":")
