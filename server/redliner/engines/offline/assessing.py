"""Every point of a playbook against one contract, decided together so that the edits fit."""

from collections.abc import Mapping
from dataclasses import replace
from functools import cached_property

from redliner.engines.offline.classifier import Classifier, Reading
from redliner.engines.offline.drafting.drafts import Draft, Taken, word
from redliner.engines.offline.drafting.inserting import insert
from redliner.engines.offline.issue import Issue, Judgement
from redliner.engines.offline.limits import judge_limit
from redliner.engines.offline.reading.findings import find_all
from redliner.engines.offline.reading.paper import Paper, quote
from redliner.engines.offline.reading.stances import SURE, UNSURE, as_read, what_is_said
from redliner.engines.offline.statements import judge_statement
from redliner.engines.protocol import Assessment, Finding, Verdict
from redliner.engines.search import Search
from redliner.playbook.schema import Ask
from redliner.text.sentences import Sentence

_LIKELIEST = 3
_VERDICTS: dict[str, tuple[Verdict, str]] = {
    "affirms": ("meets", "meets the position"),
    "denies": ("deviates", "departs from the position"),
    "silent": ("missing", "is silent on this"),
}


class Assessor:
    def __init__(self, paper: Paper, classifier: Classifier) -> None:
        self._paper, self._classifier = paper, classifier

    def assess(self, ask: Ask) -> Assessment:
        return self._assessments.get(ask) or self._assess(ask, Taken())

    @cached_property
    def findings(self) -> tuple[Finding, ...]:
        decided_on = {
            ask.id: assessment.quotes
            for ask, assessment in self._assessments.items()
            if assessment.verdict in ("meets", "deviates")
        }
        return tuple(find_all(self._paper, decided_on))

    @cached_property
    def _assessments(self) -> Mapping[Ask, Assessment]:
        """Strikes come first, so that nothing is added to a clause that is on its way out."""
        taken = Taken()
        assessments = {}
        for ask in sorted(self._paper.asks, key=lambda ask: ask.want):
            assessment = assessments[ask] = self._assess(ask, taken)
            taken.add(self._paper, assessment.edits if assessment.sure else ())
        return assessments

    @cached_property
    def _readings(self) -> Mapping[str, Reading]:
        topics = {ask.topic for ask in self._paper.asks if ask.topic}
        return self._classifier.read(self._paper.contract.sentences, topics)

    @cached_property
    def _search(self) -> Search:
        return Search(self._paper.contract)

    def _assess(self, ask: Ask, taken: Taken) -> Assessment:
        paper = self._paper
        wording = word(paper, ask.wording)
        if held := (wording and paper.holds(wording.text)) or paper.holds(ask.position):
            note = f"{paper.cite(held)} has the playbook's own words."
            return Assessment("meets", 1.0, sure=True, quotes=(held,), note=note)
        if not paper.is_english:
            return self._unread(ask, "The offline engine reads only English.", Draft())
        if not ask.topic:
            proposal = insert(paper, None, wording, taken) if wording else Draft()
            return self._unread(
                ask, "The point has no topic that the offline engine knows.", proposal
            )
        reading = self._readings.get(ask.topic)
        if reading and ask.want and not ask.wording and not ask.limit:
            return _from_reading(reading)
        return self._from_judgement(ask, judge(Issue(paper, ask, ask.topic, taken), reading))

    def _unread(self, ask: Ask, why: str, proposal: Draft) -> Assessment:
        likeliest = [
            Sentence(found.id, found.start, found.end, found.text)
            for found in self._search.likeliest(ask, _LIKELIEST)
        ]
        lead = "The likeliest clauses are quoted." if likeliest else "No clause looks related."
        judgement = Judgement(None, why, likeliest, Draft(proposal.edits, lead))
        return replace(self._from_judgement(ask, judgement), confidence=0.0)

    def _from_judgement(self, ask: Ask, judgement: Judgement) -> Assessment:
        draft = judgement.draft
        if draft.edits and judgement.verdict:
            draft = Draft(draft.edits, self._paper.mismatch or draft.doubt)
        return Assessment(
            judgement.verdict,
            UNSURE if draft.doubt else SURE,
            sure=not draft.doubt,
            quotes=quote(judgement.sentences),
            edits=draft.edits,
            comment=(ask.comment or "") if draft.edits else "",
            note=f"{judgement.finding} {draft.doubt}".strip(),
        )


def judge(issue: Issue, reading: Reading | None = None) -> Judgement:
    said = what_is_said(issue.paper, issue.topic, reading)
    limit = issue.ask.limit
    return judge_limit(issue, limit, said) if limit else judge_statement(issue, said)


def _from_reading(reading: Reading) -> Assessment:
    """With no words or figures to work with, the classifier's calibrated reading is the answer."""
    verdict, finding = _VERDICTS[reading.stance]
    note = (
        f"The contract {finding}."
        if reading.settled
        else f"The contract probably {finding}, but please check."
    )
    quotes = quote(as_read(reading).sentences)
    return Assessment(verdict, reading.confidence, reading.settled, quotes, note=note)
