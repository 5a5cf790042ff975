"""Reviewing several documents as one. A point is judged and changed in the one that prevails.

Engines know nothing of this. For each point they get the contract without the sentences that
another document overrides on that point.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import permutations, product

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
from redliner.topics.reader import FAINTEST, Reader

_BOTH_COUNT = "Where the documents differ, both were taken to apply."
_PLAINLY = 0.7


@dataclass(frozen=True, slots=True)
class Overridden:
    """A sentence that gives way to one in another document. If it `differs`, a person is told."""

    sentence: Sentence
    by: Provision
    rule: Rule
    differs: bool


class Ranking:
    """What the order of precedence does to a review. For a single document, nothing."""

    def __init__(self, paper: Paper) -> None:
        self._paper, self._contract = paper, paper.contract
        self._is_a_deal = len(paper.contract.bodies) > 1

    def standing(self, topic: str) -> list[Provision]:
        """The likely provisions on a topic that no other document overrides, likeliest first."""
        overridden = {each.sentence for each in self._overridden(topic, by_figure=True)}
        return [p for p in self._provisions(topic) if p.sentence not in overridden]

    def narrowed(self, case: Case, ask: Ask) -> Case:
        """The case for one point, without the sentences that do not count on it."""
        if not (hidden := self._hidden(ask)):
            return case
        contract = self._contract.without(hidden)
        matter = replace(case.matter, contract=contract, asks=(ask,))
        notes = [grounded(matter, notes) for notes in case.survey.notes]
        is_whole = isinstance(case.survey, WholeText)
        survey = WholeText(matter) if is_whole else Survey(matter, notes)
        survey.unread = case.survey.unread
        return replace(case, matter=matter, survey=survey)

    def explained(self, ask: Ask, result: PointResult) -> PointResult:
        """The result with what was set aside, so that a person can check the ranking."""
        if not self._is_a_deal:
            return result
        unseen, doubt = {sentence.paragraph for sentence in self._hidden(ask)}, ""
        if any(e.op == "delete_paragraph" and e.paragraph in unseen for e in result.edits):
            doubt = "Check what else goes with the struck paragraph."
        elif rule := self._outranking(ask, result):
            doubt = f"The change is in {rule.loser}, but {self._why(rule)}."
        elif rival := self._passed_over(ask, result):
            doubt = f"{self._paper.cite(rival)} differs, and it is not clear which prevails."
            result = _quoting(result, rival)
        for each in (each for each in self._for(ask) if each.differs):
            aside = f"{self._paper.cite(each.sentence)} gives way, since {self._why(each.rule)}."
            reason = result.reason if aside in result.reason else f"{result.reason} {aside}"
            result = _quoting(replace(result, reason=reason), each.sentence)
        if doubt:
            return result.for_person(result.code or "NEEDS_REVIEW", f"{result.reason} {doubt}")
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

    @cached_property
    def _readers(self) -> list[Reader]:
        """One for each document, or a line of an order form would be lost among longer clauses."""
        whole, document_of = self._paper.reader, self._contract.document_of
        return [
            whole.revised([s for s in whole.sentences if document_of(s.paragraph) == name])
            for name in self._contract.bodies
        ]

    def _provisions(self, topic: str, least: float = LIKELY) -> list[Provision]:
        readers = self._readers if self._is_a_deal else [self._paper.reader]
        found = (p for reader in readers for p in reader.provisions(topic, least))
        return sorted(found, key=lambda provision: -provision.bearing)

    def _for(self, ask: Ask) -> list[Overridden]:
        return self._overridden(ask.topic, by_figure=bool(ask.limit)) if ask.topic else []

    def _hidden(self, ask: Ask) -> set[Sentence]:
        overridden = self._for(ask)
        beside = (s for each in overridden[:1] for s in self._distractions(ask, each.by))
        return {*(each.sentence for each in overridden), *beside}

    def _overridden(self, topic: str, *, by_figure: bool) -> list[Overridden]:
        """The sentences that a prevailing document contradicts, however faintly they bear on it.

        Those that repeat it stay, since a clause struck from one would live on in the other.
        """
        found: dict[Sentence, Overridden] = {}
        rivals = self._provisions(topic, FAINTEST) if self._is_a_deal else []
        for high, low in product(self._provisions(topic) if rivals else (), rivals):
            differs = _contradicts(high, low, by_figure=by_figure)
            if (differs or (by_figure and _supplies(high, low))) and (
                rule := self._precedence.settling(high.sentence, low.sentence, TOPICS[topic].name)
            ):
                is_plain = differs and low.bearing >= LIKELY
                found.setdefault(low.sentence, Overridden(low.sentence, high, rule, is_plain))
        return list(found.values())

    def _distractions(self, ask: Ask, winner: Provision) -> Iterator[Sentence]:
        """What other documents say with no figure, such as "the law of the Agreement applies"."""
        home = self._contract.document_of(winner.sentence.paragraph)
        for other in self._provisions(ask.topic, FAINTEST) if ask.topic and ask.limit else ():
            is_elsewhere = self._contract.document_of(other.sentence.paragraph) != home
            if is_elsewhere and _supplies(winner, other) and other.denial < LIKELY:
                yield other.sentence

    def _passed_over(self, ask: Ask, result: PointResult) -> Sentence | None:
        """A sentence that the answer left out, though it contradicts one in another document."""
        if not ask.topic:
            return None
        homes, document_of = {q.paragraph for q in result.quotes}, self._contract.document_of
        side = None if ask.whose == "either" or not self._paper.party else ask.whose
        standing = [p for p in self.standing(ask.topic) if p.holder.concerns(side) >= LIKELY]
        return next(
            (
                rival.sentence
                for rival, own in permutations(standing, 2)
                if own.sentence.paragraph in homes and rival.sentence.paragraph not in homes
                if document_of(rival.sentence.paragraph) != document_of(own.sentence.paragraph)
                if _contradicts(rival, own, by_figure=bool(ask.limit))
            ),
            None,
        )

    def _outranking(self, ask: Ask, result: PointResult) -> Rule | None:
        """The rule by which a quoted clause would prevail over our change.

        On a topic only the first quote counts, since the others may be there for context.
        """
        sentences = self._paper.quoted(result.quotes if result.verdict == "deviates" else ())
        edits = result.edits or result.proposal
        edited = {self._contract.document_of(edit.paragraph) for edit in edits}
        ours = [Sentence(edit.paragraph, 0, 0, edit.new_text or edit.old_text) for edit in edits]
        pairs = product(sentences[:1] if ask.topic else sentences, ours)
        rules = (self._precedence.settling(high, low, ask.title) for high, low in pairs)
        return next((r for r in rules if r and r.winner not in edited), None)

    def _why(self, rule: Rule) -> str:
        return f"{rule.winner} prevails{self._under(rule)}"

    def _under(self, rule: Rule) -> str:
        return f" (see {self._place(rule.source)})" if rule.source else " as an amendment"

    def _place(self, sentence: Sentence) -> str:
        return self._contract.cite(sentence.paragraph, sentence.text)


def _quoting(result: PointResult, sentence: Sentence) -> PointResult:
    return replace(result, quotes=(*result.quotes, Quote(sentence.paragraph, sentence.text)))


def _covers(one: Provision, other: Provision) -> bool:
    """Whether the first is about the party that the second is about."""
    return one.holder.side in ("both", other.holder.side)


def _supplies(one: Provision, other: Provision) -> bool:
    """Whether the first gives the figure that the second leaves open."""
    return _covers(one, other) and bool(_figures(one)) and not _figures(other)


def _contradicts(one: Provision, other: Provision, *, by_figure: bool) -> bool:
    """Whether the first plainly takes the opposite stance, or sets another figure."""
    if one.chance_of("affirms" if other.denial >= LIKELY else "denies") >= _PLAINLY:
        return _covers(one, other)
    figures = _figures(one), _figures(other)
    return by_figure and _covers(one, other) and all(figures) and figures[0] != figures[1]


def _figures(provision: Provision) -> set[object]:
    values = (value for value, chance in provision.values if chance >= LIKELY)
    return {value.quantity.key if value.quantity else value.place for value in values}
