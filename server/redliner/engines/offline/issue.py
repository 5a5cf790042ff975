"""One point with a known topic, set against one contract: what every way of judging it shares."""

from collections.abc import Sequence
from dataclasses import dataclass

import regex as re

from redliner.engines.offline.drafting.drafts import Draft, Taken, Wording, overriding, word
from redliner.engines.offline.drafting.inserting import insert
from redliner.engines.offline.drafting.striking import replace_ending, rewrite, waive_condition
from redliner.engines.offline.reading.paper import Paper
from redliner.engines.offline.reading.phrasing import PHRASINGS, Phrasing, in_full
from redliner.engines.protocol import Verdict
from redliner.playbook.schema import Ask
from redliner.text.sentences import Sentence

_EVEN_HANDED = re.compile(r"\b(?:n?either|each|no) (?:party|side)\b|\bmutual", re.IGNORECASE)
_NO_CHANGE = Draft()


@dataclass(frozen=True, slots=True)
class Judgement:
    """`finding` tells the lawyer what the contract says. The draft's doubt says why they decide."""

    verdict: Verdict | None
    finding: str
    sentences: Sequence[Sentence] = ()
    draft: Draft = _NO_CHANGE


@dataclass(frozen=True, slots=True)
class Issue:
    paper: Paper
    ask: Ask
    topic: str
    taken: Taken

    @property
    def phrasing(self) -> Phrasing:
        return PHRASINGS[self.topic]

    @property
    def wording(self) -> Wording | None:
        return word(self.paper, self.ask.wording)

    @property
    def is_needed(self) -> bool:
        """Whether silence has to be filled."""
        return self.ask.required and self.ask.want

    def judged(
        self,
        verdict: Verdict | None,
        sentences: Sequence[Sentence],
        predicate: str,
        draft: Draft = _NO_CHANGE,
    ) -> Judgement:
        """A judgement whose finding names the first sentence's clause: "Clause 4 {predicate}."."""
        return Judgement(verdict, f"{self.paper.cite(sentences[0])} {predicate}.", sentences, draft)

    def silence(self, near_misses: Sequence[Sentence]) -> Judgement:
        draft = self.insertion() if self.is_needed else Draft()
        near = [sentence for sentence in near_misses if sentence not in self.taken.struck]
        near += self.paper.headings_on(self.topic) if self.is_needed else []
        if not near:
            return Judgement("missing", "The contract is silent on this.", (), draft)
        doubt = f"{self.paper.cite(near[0])} comes closest, so check whether it does."
        return Judgement(
            "missing", "No clause plainly deals with this.", near, Draft(draft.edits, doubt)
        )

    def insertion(self) -> Draft:
        wording = self.wording
        return insert(self.paper, self.topic, wording, self.taken) if wording else self._no_words()

    def replacement(self, sentences: Sequence[Sentence]) -> Draft:
        """The wording in place of the sentences or, where that would lose something, over them."""
        paper, wording = self.paper, self.wording
        if wording is None:
            return self._no_words()
        if waived := waive_condition(paper, sentences, wording.text):
            return Draft(waived)
        draft = rewrite(paper, self.topic, sentences, wording.text)
        if draft.edits and not draft.doubt:
            return draft
        if ending := replace_ending(paper, self.topic, sentences, wording.text):
            return Draft(ending)
        doubt = "It is bound up with other terms, so the proposal overrides it and strikes nothing."
        return Draft(insert(paper, self.topic, overriding(paper, wording), self.taken).edits, doubt)

    def favours_us(self, sentence: Sentence) -> bool | None:
        """None where it cuts both ways, sides do not matter, or they cannot be told."""
        side = self.paper.sides.subject_of(in_full(sentence))
        if not self.phrasing.actor or side in (None, "both"):
            return None
        if (self.ask.limit or not self.ask.want) and _EVEN_HANDED.search(self.ask.position):
            return None
        return (side == "us") == (self.phrasing.actor == "entitled")

    def is_harmless(self, sentence: Sentence) -> bool:
        """Whether a sentence could only be in our favour, even if it is what we do not want."""
        return not self.ask.want and bool(self.favours_us(sentence))

    def _no_words(self) -> Draft:
        if self.ask.wording:
            return Draft(doubt="The playbook's wording uses a name that this contract lacks.")
        return Draft(doubt="The playbook has no wording for it.")
