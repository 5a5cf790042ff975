"""An engine seen from outside: what it was asked, and what it said before any check."""

from collections import defaultdict
from collections.abc import Sequence

from docx_ops import Paragraph
from redliner.contract import Quote
from redliner.engines.debating import Debater, Motion, Ruling, Side, Turn
from redliner.engines.protocol import Assessment, Engine, Matter, Question, Section, SectionNotes
from redliner.engines.verifying import LooseEnd, OurChange, RefusedFix, Screening, Verifier
from redliner.playbook.schema import Ask
from redliner.proofreading.conflicts import Clash
from redliner.spend.usage import Spend


class Observed:
    """A logical call is one question, however many physical calls its answer takes."""

    def __init__(self, engine: Engine) -> None:
        self._engine = engine
        self.logical_calls = 0
        self.assessments: dict[str, list[Assessment]] = defaultdict(list)

    @property
    def name(self) -> str:
        return self._engine.name

    @property
    def spend(self) -> Spend:
        return self._engine.spend

    async def read(self, matter: Matter, section: Section) -> SectionNotes:
        self.logical_calls += 1
        return await self._engine.read(matter, section)

    async def assess(self, matter: Matter, question: Question) -> Assessment:
        self.logical_calls += 1
        assessment = await self._engine.assess(matter, question)
        self.assessments[question.ask.id].append(assessment)
        return assessment

    async def rank(
        self, matter: Matter, fallbacks: Sequence[Ask], quotes: Sequence[Quote]
    ) -> int | None:
        self.logical_calls += 1
        return await self._engine.rank(matter, fallbacks, quotes)

    async def reconcile(self, matter: Matter, notes: Sequence[SectionNotes]) -> Sequence[Clash]:
        self.logical_calls += 1
        return await self._engine.reconcile(matter, notes)


class _ObservedModel(Observed):
    def __init__(self, engine: Engine, debater: Debater, verifier: Verifier) -> None:
        super().__init__(engine)
        self._debater = debater
        self._verifier = verifier

    async def screen(self, matter: Matter) -> Screening:
        self.logical_calls += 1
        return await self._verifier.screen(matter)

    async def verify(
        self,
        matter: Matter,
        paragraphs: Sequence[Paragraph],
        changes: Sequence[OurChange],
        refused: Sequence[RefusedFix],
    ) -> Sequence[LooseEnd]:
        self.logical_calls += 1
        return await self._verifier.verify(matter, paragraphs, changes, refused)

    async def argue(
        self, matter: Matter, motion: Motion, side: Side, turns: Sequence[Turn]
    ) -> Turn:
        self.logical_calls += 1
        return await self._debater.argue(matter, motion, side, turns)

    async def judge(self, matter: Matter, motion: Motion, turns: Sequence[Turn]) -> Ruling:
        self.logical_calls += 1
        return await self._debater.judge(matter, motion, turns)


def observe(engine: Engine) -> Observed:
    """An engine that can debate and verify still can."""
    if isinstance(engine, Debater) and isinstance(engine, Verifier):
        return _ObservedModel(engine, engine, engine)
    return Observed(engine)
