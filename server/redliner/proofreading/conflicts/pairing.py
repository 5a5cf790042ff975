"""The sentences that could be half of a conflict, and the pairs among them."""

from collections.abc import Collection, Iterator, Sequence
from weakref import WeakKeyDictionary

from redliner.contract import Contract, Quote
from redliner.proofreading.conflicts.bans import bans_broken
from redliner.proofreading.conflicts.clash import Clash
from redliner.proofreading.conflicts.definitions import terms_defined_twice
from redliner.proofreading.conflicts.denials import claim_in, denials
from redliner.proofreading.conflicts.duties import duties_in
from redliner.proofreading.conflicts.echoes import false_echoes
from redliner.proofreading.conflicts.named import values_named_twice
from redliner.proofreading.conflicts.opposites import opposite_qualities
from redliner.proofreading.conflicts.permissions import permission_in, permissions_withdrawn
from redliner.proofreading.conflicts.reckoning import sums_that_fail
from redliner.proofreading.conflicts.rules import halves, rules
from redliner.proofreading.conflicts.statements import (
    Statement,
    clashing,
    concordance_of,
    statements_in,
    statements_of,
)
from redliner.proofreading.conflicts.triggers import distant_triggers, trigger_in
from redliner.proofreading.conflicts.values import values_set_twice

_CERTAIN: WeakKeyDictionary[Contract, list[Clash]] = WeakKeyDictionary()


def certain_clashes(contract: Contract) -> list[Clash]:
    """Two values for one quantity, and terms defined twice: code decides these for any engine."""
    if contract not in _CERTAIN:
        statements = statements_of(contract)
        duties = duties_in(statements)
        _CERTAIN[contract] = _distinct(
            *terms_defined_twice(statements),
            *false_echoes(statements),
            *values_set_twice(duties),
            *values_named_twice(duties),
            *sums_that_fail(statements),
            *_by_rule(contract, statements, certain=True),
        )
    return _CERTAIN[contract]


def contradictions(contract: Contract) -> list[Clash]:
    """The certain ones, and those where one clause says what another denies."""
    likely = likely_clashes(contract, {paragraph.id for paragraph in contract.body})
    plain = (clash for clash in likely if clash.kind in ("right_removed", "two_values"))
    return _distinct(*certain_clashes(contract), *plain)


def _distinct(*clashes: Clash) -> list[Clash]:
    """The first for each pair of sentences."""
    pairs: dict[frozenset[Quote], Clash] = {}
    for clash in clashes:
        pairs.setdefault(frozenset(clash.quotes), clash)
    return list(pairs.values())


def pairable(contract: Contract, paragraphs: Collection[str]) -> list[tuple[Statement, str]]:
    """The sentences of these paragraphs that another might contradict, each with a summary."""
    statements = statements_in(contract, paragraphs)
    concordance = concordance_of(statements)
    summaries = {
        s: half.summary for half in reversed(halves().values()) for s in half.among(concordance)
    }
    return [
        (s, summary)
        for s in statements
        if (summary := summaries.get(s) or permission_in(s) or trigger_in(s) or claim_in(s))
    ]


def likely_clashes(contract: Contract, paragraphs: Collection[str]) -> list[Clash]:
    """Rights taken back, denials and distant triggers among these paragraphs."""
    statements = statements_in(contract, paragraphs)
    return _distinct(
        *_by_rule(contract, statements, certain=False),
        *permissions_withdrawn(statements),
        *denials(statements),
        *bans_broken(statements),
        *opposite_qualities(statements),
        *distant_triggers(statements),
    )


def _by_rule(
    contract: Contract, statements: Sequence[Statement], *, certain: bool
) -> Iterator[Clash]:
    concordance, chosen = concordance_of(statements), [r for r in rules() if r.certain == certain]
    names = {name for rule in chosen for name in (rule.first, rule.second)}
    holders = {name: _once(halves()[name].among(concordance)) for name in names}
    for rule in chosen:
        sides = holders[rule.first], holders[rule.second]
        pairs = list(clashing(*sides, rule.joins, within_a_paragraph=certain))
        if pairs and not rule.is_settled_in(contract):
            # A contract renews or does not, however many clauses say so.
            shown = pairs[:1] if certain else pairs
            yield from (Clash(rule.kind, rule.statement, (a.quote, b.quote)) for a, b in shown)


def _once(holders: Sequence[Statement]) -> list[Statement]:
    """Where the words that open a list say it all, its items do not say it again."""
    said = {statement.quote.text for statement in holders}
    return [statement for statement in holders if statement.lead_in not in said]
