"""Findings for each section, and the pairs among the findings of all of them."""

from collections.abc import Iterator, Sequence

from redliner.contract import Contract
from redliner.contract.contradictions import Statement
from redliner.contract.contradictions.statements import clashing
from redliner.engines.offline.conflicts.denials import claim_in, denials
from redliner.engines.offline.conflicts.permissions import permission_in, permissions_withdrawn
from redliner.engines.offline.conflicts.rules import Half, halves, rules
from redliner.engines.offline.conflicts.triggers import distant_triggers, trigger_in
from redliner.engines.protocol import Clash, Finding, Matter, Section, SectionNotes


def pairable_findings(matter: Matter, section: Section) -> list[Finding]:
    """A finding for each sentence that another, anywhere in the contract, might contradict."""
    ids = {paragraph.id for paragraph in section.paragraphs}
    return [
        Finding(statement.quote, summary, category="pairable", party=statement.actor)
        for statement in matter.contract.statements
        if statement.quote.paragraph in ids and (summary := _summary(statement))
    ]


def pair_topics(matter: Matter, notes: Sequence[SectionNotes]) -> list[Clash]:
    found = {finding.quote.paragraph for section in notes for finding in section.findings}
    statements = [s for s in matter.contract.statements if s.quote.paragraph in found]
    return [
        *_by_rule(matter.contract, statements),
        *permissions_withdrawn(statements),
        *denials(statements),
        *distant_triggers(statements),
    ]


def _summary(statement: Statement) -> str:
    half = next((half for half in halves().values() if half.is_in(statement)), None)
    return (
        half.summary
        if half
        else permission_in(statement) or trigger_in(statement) or claim_in(statement)
    )


def _by_rule(contract: Contract, statements: Sequence[Statement]) -> Iterator[Clash]:
    holders = {name: _holders(half, statements) for name, half in halves().items()}
    for rule in rules():
        pairs = list(clashing(holders[rule.first], holders[rule.second], rule.joins))
        if pairs and not rule.is_settled_in(contract):
            yield from (Clash(rule.kind, rule.statement, (a.quote, b.quote)) for a, b in pairs)


def _holders(half: Half, statements: Sequence[Statement]) -> list[Statement]:
    """Where the words that open a list say it all, its items do not say it again."""
    holders = [statement for statement in statements if half.is_in(statement)]
    said = {statement.quote.text for statement in holders}
    return [statement for statement in holders if statement.lead_in not in said]
