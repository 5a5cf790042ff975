"""Reviewing several documents as one. A point is judged and changed in the one that prevails.

Engines know nothing of this. For each point they get the contract without the sentences that
another document overrides on that point.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import permutations

from redliner.contract import Quote
from redliner.contract.precedence import Precedence, Rule
from redliner.drafting.paper import Paper
from redliner.outcomes import Conflict, PointResult
from redliner.playbook.schema import Ask
from redliner.review.case import Case
from redliner.review.reading import WholeText
from redliner.review.sections import Survey, grounded
from redliner.text.sentences import Sentence
from redliner.topics import TOPICS
from redliner.topics.provisions import LIKELY, Provision

_BOTH_COUNT = "Where the documents differ, both were taken to apply."


@dataclass(frozen=True, slots=True)
class Overridden:
    """A sentence that gives way to one in another document."""

    sentence: Sentence
    by: Sentence
    rule: Rule


class Ranking:
    """What the order of precedence does to a review. For a single document, nothing."""

    def __init__(self, paper: Paper) -> None:
        self._paper, self._contract = paper, paper.contract
        self._is_a_deal = len(paper.contract.bodies) > 1

    def overridden(self, topic: str, *, by_figure: bool = True) -> list[Overridden]:
        """The sentences on a topic that a prevailing document contradicts.

        Those that repeat it stay, since a clause struck from one would live on in the other.
        """
        if not self._is_a_deal:
            return []
        likely = [p for p in self._paper.reader.provisions(topic) if p.bearing >= LIKELY]
        found = {
            low.sentence: Overridden(low.sentence, high.sentence, rule)
            for high, low in reversed(list(permutations(likely, 2)))
            if _contradicts(high, low, by_figure=by_figure)
            if (rule := self._precedence.settling(high.sentence, low.sentence, TOPICS[topic].name))
        }
        return list(found.values())

    def narrowed(self, case: Case, ask: Ask) -> Case:
        """The case for one point, without the sentences that do not count on it."""
        if not (overridden := self._for(ask)):
            return case
        contract = self._contract.without([each.sentence for each in overridden])
        matter = replace(case.matter, contract=contract, asks=(ask,))
        notes = [grounded(matter, notes) for notes in case.survey.notes]
        is_whole = isinstance(case.survey, WholeText)
        survey = WholeText(matter) if is_whole else Survey(matter, notes)
        survey.unread = case.survey.unread
        return replace(case, matter=matter, survey=survey)

    def explained(self, ask: Ask, result: PointResult) -> PointResult:
        """The result with what was set aside, so that a person can check the ranking."""
        overridden = self._for(ask)
        for each in overridden:
            quote = Quote(each.sentence.paragraph, each.sentence.text)
            aside = f"{self._paper.cite(quote)} differs, but {self._why(each.rule)}."
            result = replace(
                result, reason=f"{result.reason} {aside}", quotes=(*result.quotes, quote)
            )
        unseen = {each.sentence.paragraph for each in overridden}
        if any(e.op == "delete_paragraph" and e.paragraph in unseen for e in result.edits):
            return result.for_person("NEEDS_REVIEW", f"{result.reason} Check what else is struck.")
        if not ask.topic and (rule := self._outranking(result)):
            why = f"The change is in {rule.loser}, but {self._why(rule)}."
            return result.for_person("NEEDS_REVIEW", f"{result.reason} {why}")
        return result

    def settled(self, conflict: Conflict) -> Conflict:
        """A conflict that the order of precedence resolves is shown, and waits for nobody."""
        sentences = self._paper.quoted(conflict.quotes) if self._is_a_deal else []
        for high, low in permutations(sentences, 2):
            if rule := self._precedence.settling(high, low):
                statement = f"{conflict.statement} It is settled, since {self._why(rule)}."
                return replace(conflict, outcome="no_change", statement=statement)
        return conflict

    def notices(self) -> Iterator[str]:
        """The order that was followed, or why none was."""
        if not self._is_a_deal:
            return
        rules = self._precedence.rules
        plain = [rule for rule in rules if not rule.has_exceptions]
        general = {(rule.winner, rule.loser) for rule in plain if not rule.scope}
        for rule in rules:
            if rule.has_exceptions:
                yield f"The order of precedence{self._under(rule)} has exceptions. Check them."
            elif not rule.scope and (rule.loser, rule.winner) in general:
                one, other = sorted((rule.winner, rule.loser))
                yield f"{one} and {other} each claim to prevail. {_BOTH_COUNT}"
            else:
                where = " on its own subject" if rule.scope else ""
                yield f"{rule.winner} prevails over {rule.loser}{where}{self._under(rule)}."
        if not rules:
            hints = self._paper.affirming("order_of_precedence")[:1]
            unclear = "".join(f", though {self._place(hint)} may set one" for hint in hints)
            yield f"No order of precedence was found{unclear}. {_BOTH_COUNT}"

    @cached_property
    def _precedence(self) -> Precedence:
        return Precedence(self._contract)

    def _for(self, ask: Ask) -> list[Overridden]:
        return self.overridden(ask.topic, by_figure=bool(ask.limit)) if ask.topic else []

    def _outranking(self, result: PointResult) -> Rule | None:
        """For a point that the reader cannot follow: a quoted clause above all that is edited."""
        sentences = self._paper.quoted(result.quotes) if self._is_a_deal else []
        edited = {self._contract.document_of(edit.paragraph) for edit in result.edits}
        rules = (self._precedence.settling(*pair) for pair in permutations(sentences, 2))
        return next((r for r in rules if r and r.loser in edited and r.winner not in edited), None)

    def _why(self, rule: Rule) -> str:
        return f"{rule.winner} prevails{self._under(rule)}"

    def _under(self, rule: Rule) -> str:
        return f" (see {self._place(rule.source)})" if rule.source else " as an amendment"

    def _place(self, sentence: Sentence) -> str:
        return self._contract.cite(sentence.paragraph, sentence.text)


def _contradicts(high: Provision, low: Provision, *, by_figure: bool) -> bool:
    """Whether both are about one party, and take opposite stances or set different figures."""
    if high.holder.side not in ("both", low.holder.side):
        return False
    if (high.denial >= LIKELY) != (low.denial >= LIKELY):
        return True
    above, below = _figures(high), _figures(low)
    return by_figure and bool(above and below) and above != below


def _figures(provision: Provision) -> set[object]:
    values = (value for value, chance in provision.values if chance >= LIKELY)
    return {value.quantity.key if value.quantity else value.place for value in values}
