"""Deciding one point: what the contract says, whether that meets it, and what to change."""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from redliner.contract.jurisdictions import find_jurisdictions
from redliner.contract.sentences import Sentence
from redliner.contract.topics import TOPICS
from redliner.engines.offline import law
from redliner.engines.offline.classifier import Reading
from redliner.engines.offline.drafts import Draft, Taken, overriding, word
from redliner.engines.offline.inserting import insert
from redliner.engines.offline.limits import bring_within
from redliner.engines.offline.paper import Paper
from redliner.engines.offline.phrasing import PHRASINGS, finds, in_full
from redliner.engines.offline.stances import Said, what_is_said
from redliner.engines.offline.striking import rewrite, strike
from redliner.engines.offline.values import IncomparableError, Value, bound_broken, find_values
from redliner.engines.protocol import Verdict
from redliner.playbook.schema import Ask, Limit

_EVEN_HANDED = re.compile(r"\b(?:n?either|each|no) (?:party|side)\b|\bmutual", re.IGNORECASE)
_ONE_SIDED = re.compile(
    r"(?i)\b(?:recipient|discloser|(?:receiving|disclosing) party|customer|supplier|we|us)\b"
)


@dataclass(frozen=True, slots=True)
class Judgement:
    """`finding` tells the lawyer what the contract says. The draft's doubt says why they decide."""

    verdict: Verdict | None
    finding: str
    sentences: Sequence[Sentence] = ()
    draft: Draft = field(default_factory=Draft)


class Judge:
    """Holds one ask with a known topic against the contract."""

    def __init__(self, paper: Paper, ask: Ask, topic: str, taken: Taken) -> None:
        self._paper, self._ask, self._topic, self._taken = paper, ask, topic, taken
        self._phrasing = PHRASINGS[topic]
        self._wording = word(paper, ask.wording)

    def decide(self, reading: Reading | None) -> Judgement:
        limit = self._ask.limit
        if limit and TOPICS[self._topic].measure == "jurisdiction":
            return self._law(limit)
        if limit and (values := self.values()):
            return self._figures(values, limit)
        said = what_is_said(self._paper, self._topic, reading)
        if limit and self._topic == "confidentiality_period":
            return self._no_period(limit)
        if said.stance == "silent":
            return self._silence(said.sentences)
        if limit and said.stance == "affirms":
            doubt = "It gives no figure that can be held against the limit."
            return Judgement(
                None, self._on(said, "deals with this."), said.sentences, Draft(doubt=doubt)
            )
        if limit and not self._ask.required:
            return Judgement("meets", self._on(said, "rules this out."), said.sentences)
        if (said.stance == "affirms") == self._ask.want:
            return self._agreement(said)
        return self._denial(said) if self._ask.want else self._unwanted(said)

    def values(self) -> list[Value]:
        values = find_values(self._paper, self._topic)
        ours = [value for value in values if self._favours_us(value.sentence) is not False]
        return ours if ours and self._ask.want else values

    def _silence(self, mentions: Sequence[Sentence]) -> Judgement:
        is_needed = self._ask.required and self._ask.want
        draft = self._insertion() if is_needed else Draft()
        if not is_needed and not self._ask.limit:
            # Only a sentence that could be against us is worth the lawyer's time.
            threat = r"NOT|\bno\b" if self._ask.want else r"NOT|MUST|MAY|FREE|\bonly\b|\bmeans\b"
            mentions = [sentence for sentence in mentions if finds(threat, in_full(sentence))]
        if not mentions:
            return Judgement("missing", "The contract is silent on this.", (), draft)
        doubt = f"{self._paper.cite(mentions[0])} comes closest, so check whether it does."
        return Judgement(
            "missing", "No clause plainly deals with this.", mentions, Draft(draft.edits, doubt)
        )

    def _agreement(self, said: Said) -> Judgement:
        if (
            self._ask.want
            and said.plain
            and all(self._favours_us(s) is False for s in said.sentences)
        ):
            draft = Draft(self._insertion().edits, "Check whether you need the same.")
            finding = self._on(said, "deals with this, but only in the other side's favour.")
            return Judgement("deviates", finding, said.sentences, draft)
        # Where silence would do as well, it does not matter which of the two this is.
        is_safe = said.sure or (self._ask.want and not self._ask.required and not said.plain)
        draft = Draft(doubt="" if is_safe else "Please confirm that it does.")
        finding = self._on(
            said, "meets the position." if is_safe else "seems to meet the position."
        )
        return Judgement("meets", finding, said.sentences, draft)

    def _denial(self, said: Said) -> Judgement:
        if said.plain:
            draft = self._rewritten(said.sentences)
            draft = draft if said.sure else draft.doubting("Please confirm that it does.")
            return Judgement(
                "deviates", self._on(said, "says the opposite."), said.sentences, draft
            )
        draft = self._insertion()
        overrides = self._wording and self._wording.overrides
        is_unsaid = not self._paper.sightings(self._topic).mentioning
        if not (overrides and is_unsaid and self._ask.required):
            draft = draft.doubting("Please confirm that before changing it.")
        return Judgement(
            "deviates", self._on(said, "seems not to allow for this."), said.sentences, draft
        )

    def _unwanted(self, said: Said) -> Judgement:
        against = [s for s in said.sentences if self._favours_us(s) is not True]
        if not against:
            is_welcome = _ONE_SIDED.search(self._ask.position)
            draft = Draft(doubt="" if is_welcome else "You may want to keep it.")
            return Judgement(
                "meets", self._on(said, "has this only in your favour."), said.sentences, draft
            )
        if self._phrasing.removable and not self._wording:
            draft = strike(self._paper, self._topic, against, self._taken)
        else:
            draft = self._rewritten(against)
        if not (said.plain and said.sure):
            draft = Draft(draft.edits, "Please confirm that before changing it.")
        elif self._phrasing.actor and not all(
            self._paper.sides.subject_of(in_full(s)) for s in against
        ):
            draft = draft.doubting("Check which party it binds.")
        what = self._phrasing.risk or "departs from the position"
        what = what if said.plain else "seems to depart from the position"
        finding = f"{self._paper.cite(against[0])} {what}."
        return Judgement("deviates", finding, against, draft)

    def _figures(self, values: Sequence[Value], limit: Limit) -> Judgement:
        paper, sentences = self._paper, [value.sentence for value in values]
        try:
            broken = [(value, bound) for value in values if (bound := bound_broken(value, limit))]
        except IncomparableError:
            doubt = "That cannot be compared with the playbook's limit as it is written."
            return Judgement(None, self._sets(values[0]), sentences, Draft(doubt=doubt))
        if not broken:
            return Judgement(
                "meets",
                self._sets(values[0]),
                sentences,
                Draft(doubt=self._outlasts(values, limit)),
            )
        draft = bring_within(paper, broken)
        if not draft.edits:
            draft = self._rewritten([value.sentence for value, _ in broken])
        if len({value.quantity and value.quantity.key for value in values}) > 1:
            draft = draft.doubting(
                "The contract sets more than one figure, so check which applies."
            )
        draft = draft.doubting(self._outlasts(values, limit))
        first = broken[0][0]
        finding = f"{self._sets(first)[:-1]}, and the playbook asks for {_described(limit)}."
        return Judgement("deviates", finding, [first.sentence, *sentences], draft)

    def _outlasts(self, values: Sequence[Value], limit: Limit) -> str:
        """A doubt where the only period is the agreement's own, and confidence survives it."""
        if self._topic != "confidentiality_period" or values != find_values(
            self._paper, "agreement_term"
        ):
            return ""
        survival = self._paper.sightings("survival").affirming
        if not survival or (not limit.max and not any(bound_broken(v, limit) for v in values)):
            return ""
        return f"{self._paper.cite(survival[0])} lets duties outlast that, with no end date."

    def _no_period(self, limit: Limit) -> Judgement:
        mentions = self._paper.sightings(self._topic).mentioning
        survival = self._paper.sightings("survival").affirming
        timed = [s for s in mentions if re.search(r"(?i)\b(?:years?|until|expire)\b", s.text)]
        return self._silence([*(survival if limit.max else ()), *timed])

    def _law(self, limit: Limit) -> Judgement:
        paper, laws = self._paper, law.laws_chosen(self._paper)
        acceptable = [place.name for words in limit.one_of for place in find_jurisdictions(words)]
        seen = paper.sightings(self._topic)
        if not laws and not seen.affirming:
            return self._silence(
                [*seen.mentioning, *(c.sentence for c in law.courts_chosen(paper))]
            )
        sentences = [choice.sentence for choice in laws] or list(seen.affirming)
        if len({choice.name for choice in laws}) != 1 or not acceptable:
            doubt = "It does not name one law that can be held against the playbook's list."
            return Judgement(
                None, f"{paper.cite(sentences[0])} deals with this.", sentences, Draft(doubt=doubt)
            )
        finding = f"{paper.cite(sentences[0])} chooses the law of {laws[0].name}."
        if laws[0].name not in acceptable:
            return Judgement(
                "deviates", finding, sentences, law.change_law(paper, laws, acceptable)
            )
        abroad = [court for court in law.courts_chosen(paper) if court.name not in acceptable]
        if abroad and re.search(r"(?i)court|forum|venue", self._ask.position):
            draft = Draft(doubt=f"But disputes are to be heard in {abroad[0].name}.")
            return Judgement("deviates", finding, [abroad[0].sentence, *sentences], draft)
        return Judgement("meets", finding, sentences)

    def _insertion(self) -> Draft:
        if not self._wording:
            return Draft(doubt=self._no_words())
        return insert(self._paper, self._topic, self._wording, self._taken)

    def _rewritten(self, sentences: Sequence[Sentence]) -> Draft:
        if not self._wording:
            return Draft(doubt=self._no_words())
        draft = rewrite(self._paper, self._topic, sentences, self._wording.text)
        if draft.edits and not draft.doubt:
            return draft
        doubt = "It is bound up with other terms, so the proposal overrides it and strikes nothing."
        wording = overriding(self._paper, self._wording)
        return Draft(insert(self._paper, self._topic, wording, self._taken).edits, doubt)

    def _no_words(self) -> str:
        if self._ask.wording:
            return "The playbook's wording uses a name that this contract lacks."
        return "The playbook has no wording for it."

    def _favours_us(self, sentence: Sentence) -> bool | None:
        """None where it cuts both ways, sides do not matter, or they cannot be told."""
        side = self._paper.sides.subject_of(in_full(sentence))
        if not self._phrasing.actor or side in (None, "both"):
            return None
        if not self._ask.want and _EVEN_HANDED.search(self._ask.position):
            return None
        return (side == "us") == (self._phrasing.actor == "entitled")

    def _on(self, said: Said, predicate: str) -> str:
        return f"{self._paper.cite(said.sentences[0])} {predicate}"

    def _sets(self, value: Value) -> str:
        what = f"says “{value.words}”" if value.quantity else "sets no end date"
        return f"{self._paper.cite(value.sentence)} {what}."


def _described(limit: Limit) -> str:
    bounds = (limit.min and f"at least {limit.min}", limit.max and f"at most {limit.max}")
    return " and ".join(filter(None, bounds)) or " or ".join(limit.one_of)
