"""The first reading: the contract is cut into sections, and each is read once into findings."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from functools import cached_property

from docx_ops import Paragraph
from redliner.checks import is_in_contract
from redliner.contract import Contract, Quote
from redliner.contract.excerpts import Excerpt
from redliner.engines.protocol import Engine, EngineError, Finding, Matter, Section, SectionNotes
from redliner.engines.search import Search
from redliner.playbook.schema import Ask
from redliner.review.concurrently import all_of
from redliner.review.selection import select

# In characters. Up to about ten pages, a contract is one section and every point reads all of it.
_SHORT_CONTRACT = 30_000
_SECTION = 12_000


class Survey:
    """What the reading found. `notes` hold only findings whose quotes are in the contract.

    `unread` has a sentence for each section that could not be read.
    """

    def __init__(
        self, matter: Matter, notes: Sequence[SectionNotes], unread: Sequence[str] = ()
    ) -> None:
        self._matter = matter
        self.notes = tuple(notes)
        self.unread = tuple(unread)
        self.findings = tuple(finding for section in notes for finding in section.findings)
        self.risky = tuple(f for f in self.findings if f.risky and not f.points)
        self._by_ask: dict[str, list[Finding]] = {ask.id: [] for ask in matter.asks}
        for finding in self.findings:
            for ask_id in finding.points:
                self._by_ask[ask_id].append(finding)

    def paragraphs_for(
        self, ask: Ask, chosen: Collection[str] = ()
    ) -> tuple[Paragraph | Excerpt, ...]:
        """What the point reads. The clauses of any `chosen` paragraphs are in it whole."""
        contract = self._matter.contract
        if _is_short(contract):
            return _written(contract.paragraphs)
        if not chosen:
            return self._selected[ask.id]
        blocks = _blocks(contract, _SECTION)
        whole = {p.id: p for block in blocks if any(p.id in chosen for p in block) for p in block}
        rest = (part for part in self._selected[ask.id] if part.id not in whole)
        places = {paragraph.id: at for at, paragraph in enumerate(contract.paragraphs)}
        shown: list[Paragraph | Excerpt] = [*whole.values(), *rest]
        return tuple(sorted(shown, key=lambda part: places[part.id]))

    def nearest(self, ask: Ask) -> Quote | None:
        """Words that may deal with a point that an engine found missing."""
        if found := self._by_ask[ask.id]:
            return found[0].quote
        mention = next(self._search.mentions(ask), None)
        return Quote(mention.id, mention.text) if mention else None

    @cached_property
    def _search(self) -> Search:
        return Search(self._matter.contract)

    @cached_property
    def _selected(self) -> dict[str, tuple[Excerpt, ...]]:
        return select(self._matter, self._by_ask, self._search)


async def survey(matter: Matter, engine: Engine) -> Survey:
    sections = cut_into_sections(matter.contract)
    readings = await all_of(_read(matter, engine, section) for section in sections)
    return Survey(
        matter,
        notes=[reading for reading in readings if isinstance(reading, SectionNotes)],
        unread=[reading for reading in readings if isinstance(reading, str)],
    )


def cut_into_sections(contract: Contract) -> list[Section]:
    """Cut between clauses, and between paragraphs only inside a clause too long for a section."""
    limit = _SHORT_CONTRACT if _is_short(contract) else _SECTION
    sections: list[list[Paragraph]] = []
    room = 0
    for block in _blocks(contract, limit):
        if _length(block) > room:
            sections.append([])
            room = limit
        sections[-1] += block
        room -= _length(block)
    return [Section(number, tuple(section)) for number, section in enumerate(sections, 1)]


def grounded(matter: Matter, notes: SectionNotes) -> SectionNotes:
    """The notes less any finding with a false quote, and any point that the playbook lacks."""
    ids = {ask.id for ask in matter.asks}
    findings = tuple(
        replace(finding, points=tuple(point for point in finding.points if point in ids))
        for finding in notes.findings
        if is_in_contract(finding.quote, matter.contract)
    )
    return replace(notes, findings=findings)


async def _read(matter: Matter, engine: Engine, section: Section) -> SectionNotes | str:
    """The section's notes, or a sentence on why there are none."""
    try:
        claimed = await engine.read(matter, section)
    except EngineError as error:
        why = error.fault.message
    else:
        notes = grounded(matter, claimed)
        if notes.findings or not claimed.findings:
            return notes
        why = "None of the model's quotes is in the text."
    if _is_short(matter.contract):
        return f"The contract was not read for risky clauses and conflicts. {why}"
    first, last = (_cite(matter.contract, section.paragraphs[end]) for end in (0, -1))
    return f"The part from {first} to {last} was not read. {why}"


def _blocks(contract: Contract, limit: int) -> Iterator[tuple[Paragraph, ...]]:
    beside_the_body = [p for p in contract.paragraphs if p.story != "body"]
    for paragraphs in (*(clause.paragraphs for clause in contract.clauses), beside_the_body):
        block = _written(paragraphs)
        if _length(block) > limit:
            yield from ((paragraph,) for paragraph in block)
        elif block:
            yield block


def _cite(contract: Contract, place: Paragraph | Excerpt) -> str:
    return contract.cite(place.id, place.text)


def _is_short(contract: Contract) -> bool:
    return len(contract.text) <= _SHORT_CONTRACT


def _written(paragraphs: Sequence[Paragraph]) -> tuple[Paragraph, ...]:
    return tuple(paragraph for paragraph in paragraphs if paragraph.text.strip())


def _length(paragraphs: Sequence[Paragraph]) -> int:
    return sum(len(paragraph.text) for paragraph in paragraphs)
