"""Every point of a playbook against one contract: find, read, judge, draft, verify."""

from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import replace
from functools import cached_property

from redliner.contract import Quote
from redliner.drafting.drafts import Draft, Taken, word
from redliner.drafting.inserting import insert
from redliner.drafting.paper import Paper
from redliner.engines.offline.findings import find_all
from redliner.engines.offline.inquiry import Inquiry, Judgement
from redliner.engines.offline.judging import judge
from redliner.engines.offline.remedies import remedies
from redliner.engines.offline.verifying import verify
from redliner.engines.protocol import Assessment, Finding
from redliner.playbook.schema import Ask
from redliner.text.sentences import Sentence
from redliner.topics import TOPICS

_MOST_QUOTES = 5
_RELATED, _CLOSE = 0.14, 0.3
_LIKELIEST = "The likeliest clauses are quoted."
_KIND_NAMES = {"nda": "a confidentiality agreement", "commercial": "a commercial contract"}
_UNCONFIRMED = "Nothing is changed until you confirm how this position was read, under Playbooks."


class Assessor:
    """The points are decided together, so that their edits fit."""

    def __init__(self, paper: Paper, asks: Sequence[Ask]) -> None:
        self._paper, self._asks = paper, asks

    def assess(self, ask: Ask) -> Assessment:
        return self._assessments.get(ask) or self._assess(ask, Taken())

    @cached_property
    def findings(self) -> tuple[Finding, ...]:
        shown_for = {ask.id: each.quotes for ask, each in self._assessments.items()}
        asked = {ask.topic for ask in self._asks if ask.topic}
        return tuple(find_all(self._paper, asked, shown_for))

    @cached_property
    def _assessments(self) -> Mapping[Ask, Assessment]:
        """Strikes come first, so that nothing is added to a clause that is on its way out."""
        taken = Taken()
        assessments = {}
        for ask in sorted(self._asks, key=lambda ask: ask.want):
            assessment = assessments[ask] = self._assess(ask, taken)
            taken.add(self._paper, assessment.edits if assessment.sure else ())
        return assessments

    @cached_property
    def _judged(self) -> Mapping[Ask, tuple[Inquiry, Judgement]]:
        return {ask: self._judge(ask, ask.topic) for ask in self._asks if ask.topic}

    def _judge(self, ask: Ask, topic: str) -> tuple[Inquiry, Judgement]:
        inquiry = Inquiry(self._paper, self._paper.reader, ask, TOPICS[topic])
        return inquiry, judge(inquiry)

    def _assess(self, ask: Ask, taken: Taken) -> Assessment:
        paper = self._paper
        if not paper.is_english:
            return self._without_a_test(ask, "The offline engine reads only English.", Draft())
        if ask.topic:
            inquiry, judgement = self._judged.get(ask) or self._judge(ask, ask.topic)
            prevails = inquiry.wording and inquiry.wording.overrides
            is_open = ask.limit or (judgement.contrary and not prevails)
            if is_open or not (held := self._own_words(ask)):
                return self._with_a_test(inquiry, judgement, taken)
        elif not (held := self._own_words(ask)):
            wording = word(paper, ask.wording)
            titled = wording and replace(wording, heading=wording.heading or ask.title)
            proposal = insert(paper, None, titled, taken) if titled else Draft()
            return self._without_a_test(ask, "The point has no test yet.", proposal)
        if ask.topic and not prevails and judgement.doubt and len(judgement.provisions) > 1:
            return self._with_a_test(inquiry, judgement, taken)
        note = f"{paper.cite(held)} has the playbook's own words."
        return Assessment("meets", 1.0, sure=True, quotes=(held,), note=note)

    def _own_words(self, ask: Ask) -> Quote | None:
        wording = word(self._paper, ask.wording)
        return (wording and self._paper.holds(wording.text)) or self._paper.holds(ask.position)

    def _with_a_test(self, inquiry: Inquiry, judgement: Judgement, taken: Taken) -> Assessment:
        ask, sentences = inquiry.ask, judgement.sentences
        draft, shown = self._verified(inquiry, judgement, taken)
        doubt = judgement.doubt or draft.doubt or (self._mismatch if draft.edits else "")
        if not ask.confirmed:
            # Its topic may be wrong, so its own words are searched for too.
            sentences = [*sentences[:2], *self._alike(ask, _CLOSE)[:2]]
            is_absent = not (sentences or doubt or inquiry.is_needed)
            doubt = "" if is_absent else _UNCONFIRMED
        finding = judgement.finding if judgement.provisions or not sentences else _LIKELIEST
        finding = (
            f"{self._paper.cite(sentences[0])} {finding}." if judgement.provisions else finding
        )
        # A verdict can be sure where its cure is not: a person is then asked only for the words.
        lacks_only_words = ask.confirmed and not judgement.doubt and not draft.edits
        return Assessment(
            judgement.verdict,
            judgement.confidence,
            sure=not doubt or lacks_only_words,
            quotes=_quotes([*sentences[: _MOST_QUOTES - 1], *shown]),
            edits=draft.edits,
            comment=(ask.comment or "") if draft.edits else "",
            note=f"{finding} {doubt}".strip(),
            searched=True,
        )

    def _verified(
        self, inquiry: Inquiry, judgement: Judgement, taken: Taken
    ) -> tuple[Draft, list[Sentence]]:
        """The first remedy that stands, else the first with its doubt and the sentence for that."""
        met = [each for each in self._judged.values() if each[1].verdict == "meets"]
        failures: list[tuple[Draft, list[Sentence]]] = []
        for draft in remedies(inquiry, judgement, taken):
            if draft.doubt or judgement.doubt or not draft.edits:
                failures.append((draft, []))
                continue
            doubt, left = verify(inquiry, draft.edits, met)
            if not doubt:
                return draft, []
            failures.append((draft.doubting(doubt), [left] if left else []))
        return failures[0] if failures else (Draft(), [])

    def _without_a_test(self, ask: Ask, why: str, proposal: Draft) -> Assessment:
        quotes = _quotes(self._alike(ask, _RELATED))[:3]
        lead = _LIKELIEST if quotes else "No clause on it was found."
        comment = (ask.comment or "") if proposal.edits else ""
        return Assessment(
            None, 0.0, False, quotes, edits=proposal.edits, comment=comment, note=f"{why} {lead}"
        )

    def _alike(self, ask: Ask, least: float) -> list[Sentence]:
        """The sentences most like the point's own words, best first."""
        wording = word(self._paper, ask.wording)
        texts = (ask.title, f"{ask.title}. {ask.position} {wording.text if wording else ''}")
        reader = self._paper.reader
        found = (x for text in (*texts, *ask.examples) for x in reader.most_like(text, least))
        return [sentence for sentence, _ in sorted(found, key=lambda x: -x[1])]

    @cached_property
    def _mismatch(self) -> str:
        """Why the playbook may not be meant for this document, or ""."""
        kinds = Counter(TOPICS[ask.topic].kind for ask in self._asks if ask.topic)
        wanted = "nda" if kinds["nda"] > kinds["commercial"] else "commercial"
        if kinds["nda"] != kinds["commercial"] and wanted != self._paper.kind:
            return f"The playbook is for {_KIND_NAMES[wanted]}, and this does not read as one."
        return ""


def _quotes(sentences: Sequence[Sentence]) -> tuple[Quote, ...]:
    return tuple(dict.fromkeys(Quote(s.paragraph, s.text) for s in sentences))
