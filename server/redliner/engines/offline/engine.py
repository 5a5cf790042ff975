"""The engine that needs no key, network or download."""

from collections.abc import Sequence
from weakref import WeakKeyDictionary

from docx_ops import Edit
from redliner.contract import Quote
from redliner.engines.offline.assessing import Assessor, judge
from redliner.engines.offline.classifier import Classifier
from redliner.engines.offline.drafting.drafts import Taken, overriding, word
from redliner.engines.offline.drafting.extent import with_dependants
from redliner.engines.offline.drafting.inserting import insert
from redliner.engines.offline.drafting.striking import SAYS_MORE, rewrite
from redliner.engines.offline.issue import Issue
from redliner.engines.offline.reading.paper import Paper
from redliner.engines.protocol import Assessment, Finding, Matter, Question, Section, SectionNotes
from redliner.playbook.schema import Ask
from redliner.proofreading.conflicts import Clash, likely_clashes, pairable
from redliner.spend.usage import Spend

_PAPERS: WeakKeyDictionary[Matter, Paper] = WeakKeyDictionary()


class OfflineEngine:
    name = "offline"
    spend = Spend()

    def __init__(self, classifier: Classifier | None = None) -> None:
        self._classifier = classifier or Classifier.shipped()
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
        met = (n for n, ask in enumerate(fallbacks, 1) if _is_met(_paper(matter), ask))
        return next(met, None)

    async def reconcile(self, matter: Matter, notes: Sequence[SectionNotes]) -> Sequence[Clash]:
        found = {finding.quote.paragraph for section in notes for finding in section.findings}
        return likely_clashes(matter.contract, found)

    def _assessor(self, matter: Matter) -> Assessor:
        if matter not in self._assessors:
            self._assessors[matter] = Assessor(_paper(matter), self._classifier)
        return self._assessors[matter]


def draft(matter: Matter, ask: Ask, quotes: Sequence[Quote]) -> tuple[Edit, ...]:
    """Edits that give the quoted clauses the ask's limit or wording, for a person to choose."""
    paper = _paper(matter)
    if not paper.is_english or _is_met(paper, ask):
        return ()
    judgement = judge(Issue(paper, ask, ask.topic, Taken())) if ask.topic else None
    if judgement and ask.limit and judgement.draft.edits:
        return judgement.draft.edits
    wording, sentences = word(paper, ask.wording), paper.quoted(quotes)
    if wording is None:
        return ()
    if ask.topic and not ask.want:
        sentences = with_dependants(paper, ask.topic, sentences)
    elif judgement and judgement.verdict == "missing":
        sentences = []
    if not sentences:
        return insert(paper, ask.topic, wording, Taken()).edits
    rewritten = rewrite(paper, ask.topic, sentences, wording.text)
    if rewritten.edits and not (ask.topic and rewritten.doubt == SAYS_MORE):
        return rewritten.edits
    return insert(paper, ask.topic, overriding(paper, wording), Taken()).edits


def _is_met(paper: Paper, ask: Ask) -> bool:
    """A fallback is met by its own words, or by a figure within its limit."""
    wording = word(paper, ask.wording)
    if wording and paper.holds(wording.text):
        return True
    if not ask.topic or not ask.limit:
        return False
    judgement = judge(Issue(paper, ask, ask.topic, Taken()))
    return judgement.verdict == "meets" and not judgement.draft.doubt


def _paper(matter: Matter) -> Paper:
    if matter not in _PAPERS:
        _PAPERS[matter] = Paper(matter)
    return _PAPERS[matter]
