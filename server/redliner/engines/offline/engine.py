"""The engine that needs no key, network or download."""

from collections.abc import Sequence
from weakref import WeakKeyDictionary

from docx_ops import Edit
from redliner.contract import Quote
from redliner.drafting.paper import Paper
from redliner.engines.offline.assessing import Assessor
from redliner.engines.offline.fallbacks import draft_fallback, is_met
from redliner.engines.protocol import Assessment, Finding, Matter, Question, Section, SectionNotes
from redliner.playbook.schema import Ask
from redliner.proofreading.conflicts import Clash, likely_clashes, pairable
from redliner.spend.usage import Spend
from redliner.topics.model import Model

_PAPERS: WeakKeyDictionary[Matter, Paper] = WeakKeyDictionary()


class OfflineEngine:
    name = "offline"
    spend = Spend()

    def __init__(self, model: Model | None = None) -> None:
        self._model = model
        self._assessors: WeakKeyDictionary[Matter, Assessor] = WeakKeyDictionary()

    async def read(self, matter: Matter, section: Section) -> SectionNotes:
        ids = {paragraph.id for paragraph in section.paragraphs}
        findings = self._assessor(matter).findings
        own = (finding for finding in findings if finding.quote.paragraph in ids)
        halves = (
            Finding(half.quote, summary, category="pairable", party=half.actor)
            for half, summary in pairable(matter.contract, ids)
        )
        return SectionNotes((*own, *halves))

    async def assess(self, matter: Matter, question: Question) -> Assessment:
        return self._assessor(matter).assess(question.ask)

    async def rank(
        self, matter: Matter, fallbacks: Sequence[Ask], quotes: Sequence[Quote]
    ) -> int | None:
        met = (
            n for n, ask in enumerate(fallbacks, 1) if is_met(paper_of(matter, self._model), ask)
        )
        return next(met, None)

    async def reconcile(self, matter: Matter, notes: Sequence[SectionNotes]) -> Sequence[Clash]:
        found = {finding.quote.paragraph for section in notes for finding in section.findings}
        return likely_clashes(matter.contract, found)

    def _assessor(self, matter: Matter) -> Assessor:
        if matter not in self._assessors:
            self._assessors[matter] = Assessor(paper_of(matter, self._model), matter.asks)
        return self._assessors[matter]


def draft(matter: Matter, ask: Ask, quotes: Sequence[Quote]) -> tuple[Edit, ...]:
    """Edits that give the quoted clauses the ask's limit or wording, for a person to choose."""
    return draft_fallback(paper_of(matter), ask, quotes)


def paper_of(matter: Matter, model: Model | None = None) -> Paper:
    """The one reading of a matter's contract, whichever engine reviews it."""
    if matter not in _PAPERS:
        unwanted = {ask.topic for ask in matter.asks if ask.topic and not ask.want}
        _PAPERS[matter] = Paper(matter.contract, matter.party, model or Model.shipped(), unwanted)
    return _PAPERS[matter]
