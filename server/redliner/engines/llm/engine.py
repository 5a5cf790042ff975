"""The engine for any language model: each question is a prompt file and a form to answer in."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import asdict, replace
from weakref import WeakKeyDictionary

from docx_ops import Paragraph
from redliner.contract import Quote
from redliner.contract.placeholders import PLACEHOLDERS, fill
from redliner.engines.debating import Motion, Ruling, Side, Turn
from redliner.engines.llm import answers, briefs
from redliner.engines.llm.gateway import Answer, Gateway
from redliner.engines.llm.prompting import fill_prompt
from redliner.engines.llm.provider import Request
from redliner.engines.protocol import (
    Assessment,
    EngineError,
    Finding,
    Matter,
    Question,
    Section,
    SectionNotes,
)
from redliner.engines.search import Search
from redliner.engines.verifying import LooseEnd, OurChange, RefusedFix, Screening, is_request
from redliner.playbook.schema import Ask
from redliner.proofreading.conflicts import Clash
from redliner.settings import Effort
from redliner.spend.usage import Spend

# Each prompt's effort, and the room for its reply and thinking, which is what a call reserves.
_CALLS: dict[str, tuple[Effort, int]] = {
    "read": ("low", 16_000),
    "assess": ("medium", 8_000),
    "rank": ("low", 8_000),
    "reconcile": ("medium", 16_000),
    "screen": ("medium", 16_000),
    "verify": ("medium", 16_000),
    "argue": ("low", 8_000),
    "judge": ("medium", 8_000),
    "consult": ("medium", 16_000),
}
_IN_BRACES = {name: f"{{{name}}}" for name in PLACEHOLDERS}


class ModelEngine:
    def __init__(self, name: str, gateway: Gateway, effort: Effort | None = None) -> None:
        self._effort = effort
        self._name = name
        self._gateway = gateway
        self._names: WeakKeyDictionary[Matter, dict[str, str]] = WeakKeyDictionary()
        self._searches: WeakKeyDictionary[Matter, Search] = WeakKeyDictionary()

    @property
    def name(self) -> str:
        return self._name

    @property
    def spend(self) -> Spend:
        return self._gateway.spend

    async def read(
        self, matter: Matter, section: Section, earlier: Sequence[Finding] | None = None
    ) -> SectionNotes:
        """`earlier` makes it a second pass, which only the multipass evaluation does."""
        noted = None if earlier is None else [asdict(finding) for finding in earlier]
        # Without the requests, so that one made later finds this reading among the stored replies.
        asks = [ask for ask in matter.asks if not is_request(ask.id)]
        form = await self._insist(
            "read", answers.SectionForm, matter, asks=asks, section=section, earlier=noted
        )
        return form.read()

    async def assess(self, matter: Matter, question: Question) -> Assessment:
        contract, ask = matter.contract, question.ask
        names = self._names.get(matter) or briefs.terms_in_use(contract, matter.party)
        self._names[matter] = names
        whole = briefs.is_whole(contract, question.paragraphs())
        shown = briefs.paragraphs_to_show(contract, question)
        form = await self._ask(
            "assess",
            answers.AssessmentForm,
            matter,
            is_retry=bool(question.faults) and not question.refused,
            ask=replace(ask, wording=fill(ask.wording or "", _IN_BRACES | names) or ask.wording),
            names=names,
            deal_note=matter.deal_note,
            outline=None if whole else briefs.outline(contract),
            paragraphs=shown,
            focus=question.focus,
            refused=question.refused,
            faults=question.faults,
            sure=answers.SURE,
        )
        # Its word that the contract is silent stands, unless a search finds what it was not shown.
        searched = whole or briefs.holds(question.paragraphs(), self._search(matter).mentions(ask))
        answer = replace(form.read(), searched=searched)
        return replace(answer, sure=False) if briefs.is_blind(contract, shown, answer) else answer

    async def rank(
        self, matter: Matter, fallbacks: Sequence[Ask], quotes: Sequence[Quote]
    ) -> int | None:
        if not fallbacks or not quotes:
            return None
        form = await self._insist(
            "rank", answers.RankForm, matter, fallbacks=fallbacks, quotes=quotes
        )
        return form.rank if 1 <= form.rank <= len(fallbacks) else None

    async def reconcile(self, matter: Matter, notes: Sequence[SectionNotes]) -> Sequence[Clash]:
        findings = briefs.findings_to_show(matter.contract, notes)
        if len(findings) < 2:
            return ()
        form = await self._insist(
            "reconcile", answers.ConflictsForm, matter, findings=findings, notes=notes
        )
        return [conflict.read() for conflict in form.conflicts]

    async def screen(self, matter: Matter) -> Screening:
        return (
            await self._insist("screen", answers.ScreeningForm, matter, asks=matter.asks)
        ).read()

    async def verify(
        self,
        matter: Matter,
        paragraphs: Sequence[Paragraph],
        changes: Sequence[OurChange],
        refused: Sequence[RefusedFix],
    ) -> Sequence[LooseEnd]:
        points = {change.point for change in changes}
        form = await self._insist(
            "verify",
            answers.LooseEndsForm,
            matter,
            paragraphs=paragraphs,
            whole=briefs.is_whole(matter.contract, paragraphs),
            changed=[ask for ask in matter.asks if ask.id in points],
            changes=[asdict(change) for change in changes],
            refused=refused,
        )
        return [loose_end.read() for loose_end in form.loose_ends]

    async def argue(
        self, matter: Matter, motion: Motion, side: Side, turns: Sequence[Turn]
    ) -> Turn:
        said = [asdict(turn) for turn in turns]
        form = await self._insist(
            "argue", answers.TurnForm, matter, motion=motion, side=side, turns=said
        )
        return form.read(side)

    async def judge(self, matter: Matter, motion: Motion, turns: Sequence[Turn]) -> Ruling:
        said = [asdict(turn) for turn in turns]
        form = await self._insist("judge", answers.RulingForm, matter, motion=motion, turns=said)
        return form.read()

    async def consult(
        self, instructions: str, question: str, form: type[Answer], shared: str
    ) -> Answer:
        """One call that is no part of a review, under the same ledger. Raises EngineError.

        `shared` is what several such calls have in common, so a provider can cache it.
        """
        return await _twice(
            lambda is_retry: self._gateway.ask(
                Request(instructions, shared, question, form, *self._room("consult", is_retry)),
                form,
            )
        )

    def _search(self, matter: Matter) -> Search:
        if matter not in self._searches:
            self._searches[matter] = Search(matter.contract)
        return self._searches[matter]

    async def _insist(
        self, prompt: str, form: type[Answer], matter: Matter, **values: object
    ) -> Answer:
        return await _twice(
            lambda is_retry: self._ask(prompt, form, matter, is_retry=is_retry, **values)
        )

    async def _ask(
        self, prompt: str, form: type[Answer], matter: Matter, *, is_retry: bool, **values: object
    ) -> Answer:
        # The deal note is internal, so a prompt gets it only by asking for it.
        shared = {"contract": matter.contract, "party": matter.party}
        room, effort = self._room(prompt, is_retry)
        request = fill_prompt(prompt, form, room, effort, **shared, **values)
        return await self._gateway.ask(request, form)

    def _room(self, kind: str, is_retry: bool) -> tuple[int, Effort]:
        usual, room = _CALLS[kind]
        effort = self._effort or usual
        return room * (2 if is_retry else 1) * (2 if effort == "high" else 1), effort


async def _twice(ask: Callable[[bool], Awaitable[Answer]]) -> Answer:
    """Ask once more, with twice the room. The review itself does that for an assessment."""
    try:
        return await ask(False)
    except EngineError as error:
        if error.fault.code != "UNREADABLE_REPLY":
            raise
    return await ask(True)
