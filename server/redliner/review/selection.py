"""The parts of a long contract that each point reads.

A point always gets those that its findings quote. Context is then dealt out to the points in turn,
most useful first, while it fits an allowance that grows in step with the contract.
"""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import zip_longest

import regex as re

from docx_ops import Paragraph
from redliner.contract import Contract
from redliner.contract.excerpts import Excerpt
from redliner.contract.references import find_references
from redliner.contract.terms import terms_defined_in, uses_term
from redliner.engines.protocol import Finding, Matter
from redliner.engines.search import Search
from redliner.engines.verifying import is_request
from redliner.playbook.schema import Ask

_ALLOWANCE_SHARE = 0.75
_LEAST_ALLOWANCE = 45_000
_SEARCH_HITS = 3
_LONGEST_LIST = 12
_LABEL_CELLS = 2
_GLOSSARY = re.compile("defin|glossary", re.IGNORECASE)


def select(
    matter: Matter, findings: Mapping[str, Sequence[Finding]], search: Search
) -> dict[str, tuple[Excerpt, ...]]:
    """By ask id, in reading order. `findings` are by ask id too."""
    reader = _Reader(matter.contract, search)
    chosen = {ask.id: set(reader.quoted(findings[ask.id])) for ask in matter.asks}
    room = max(_LEAST_ALLOWANCE, len(matter.contract.text) * _ALLOWANCE_SHARE)
    room -= sum(len(excerpt.text) for own in chosen.values() for excerpt in own)
    wishes = [reader.context(ask, findings[ask.id]) for ask in matter.asks]
    for turn in zip_longest(*wishes):
        for own, wish in zip(chosen.values(), turn, strict=True):
            if wish and wish not in own and (len(wish.text) <= room or not own):
                own.add(wish)
                room -= len(wish.text)
    return {ask_id: reader.joined(own) for ask_id, own in chosen.items()}


class _Reader:
    def __init__(self, contract: Contract, search: Search) -> None:
        self._contract = contract
        self._search = search
        self._parts = search.excerpts
        self._places = {paragraph.id: at for at, paragraph in enumerate(contract.paragraphs)}

    def joined(self, excerpts: Iterable[Excerpt]) -> tuple[Excerpt, ...]:
        """In reading order, with neighbours in one paragraph made one."""
        runs: list[Excerpt] = []
        for part in sorted(excerpts, key=lambda part: (self._places[part.id], part.start)):
            if runs and (runs[-1].id, runs[-1].end) == (part.id, part.start):
                runs[-1] = replace(runs[-1], text=runs[-1].text + part.text)
            else:
                runs.append(part)
        return tuple(runs)

    def quoted(self, findings: Sequence[Finding]) -> Iterator[Excerpt]:
        for quote in (finding.quote for finding in findings):
            for start, end in self._contract.paragraph(quote.paragraph).find(quote.text.strip()):
                yield from (
                    p for p in self._parts[quote.paragraph] if p.start < end and start < p.end
                )

    def context(self, ask: Ask, findings: Sequence[Finding]) -> Iterator[Excerpt]:
        quoted = list(dict.fromkeys(self.quoted(findings)))
        hits = self._search.likeliest(ask, _SEARCH_HITS)
        if is_request(ask.id):
            yield from self._referred_to(ask.position, ())
        if not quoted:
            yield from hits[:1]
            yield from self._last_clause() if ask.required else ()
            yield from hits
            return
        around = list(dict.fromkeys(self._surroundings(quoted)))
        text = "\n".join(excerpt.text for excerpt in (*quoted, *around))
        yield from around
        yield from self._referred_to(text, findings)
        yield from self._definitions(text, findings)
        yield from hits

    def _surroundings(self, quoted: Sequence[Excerpt]) -> Iterator[Excerpt]:
        """The sentences on either side, then the list that the words open or stand in."""
        for excerpt in quoted:
            at = self._parts[excerpt.id].index(excerpt)
            yield from self._parts[excerpt.id][max(0, at - 2) : at + 3]
        named = [self._contract.paragraph(excerpt.id) for excerpt in quoted]
        lead_ins = [lead_in for paragraph in named for lead_in in self._lead_ins(paragraph)]
        yield from (self._parts[lead_in.id][-1] for lead_in in lead_ins)
        for paragraph in (*named, *filter(_opens_list, lead_ins)):
            yield from self._openings(self._items(paragraph))

    def _openings(self, paragraphs: Iterable[Paragraph]) -> Iterator[Excerpt]:
        return (part for paragraph in paragraphs for part in self._parts[paragraph.id][:3])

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

    def _referred_to(self, text: str, findings: Sequence[Finding]) -> Iterator[Excerpt]:
        numbers = [reference.number for reference in find_references("", text)]
        numbers += [number for finding in findings for number in finding.references]
        for number in dict.fromkeys(numbers):
            for target in self._contract.numbered(number)[:2]:
                yield from self._openings([target, *self._items(target)])

    def _definitions(self, text: str, findings: Sequence[Finding]) -> Iterator[Excerpt]:
        """Those of the terms that the findings turn on come first."""
        terms = self._contract.terms
        telling = [term for finding in findings for term in finding.terms if term in terms]
        for term in dict.fromkeys([*telling, *(term for term in terms if uses_term(text, term))]):
            for definition in terms[term][:2]:
                parts = (p for p in self._parts[definition.paragraph] if term in p.text)
                yield from (part for part in parts if term in terms_defined_in(part.text))

    def _last_clause(self) -> Iterator[Excerpt]:
        """Where a missing clause can go, and what it should look like."""
        clauses = [c for c in self._contract.clauses if not _GLOSSARY.search(c.heading)]
        before = {p.id for p in self._contract.body[: self._contract.signatures_start]}
        unsigned = [c for c in clauses if c.paragraphs[0].id in before]
        # The terms of a form follow the signatures on its cover page.
        numbered = [c for c in unsigned if c.number] or [c for c in clauses if c.number]
        for clause in (numbered or unsigned)[-1:]:
            written = [paragraph for paragraph in clause.paragraphs if paragraph.text.strip()]
            yield from (self._parts[p.id][0] for p in (*written[-1:], *written[:1]))


def _opens_list(paragraph: Paragraph) -> bool:
    return paragraph.text.rstrip().endswith(":")
