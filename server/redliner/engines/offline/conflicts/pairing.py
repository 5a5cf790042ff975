"""Findings for each section, and the pairs among the findings of all of them."""

from collections.abc import Iterator, Sequence

from redliner.contract.contradictions import Statement, read_statements
from redliner.contract.contradictions.statements import clashing
from redliner.contract.sentences import split_sentences
from redliner.engines.offline.conflicts.denials import claim_in, denials
from redliner.engines.offline.conflicts.permissions import permission_in, permissions_withdrawn
from redliner.engines.offline.conflicts.rules import halves, rules
from redliner.engines.offline.conflicts.triggers import distant_triggers, trigger_in
from redliner.engines.protocol import Clash, Finding, Matter, Section, SectionNotes


def pairable_findings(section: Section) -> list[Finding]:
    """A finding for each sentence that another, anywhere in the contract, might contradict."""
    return [
        Finding(statement.quote, summary, category="pairable", party=statement.actor)
        for statement in read_statements(section.paragraphs, split_sentences(section.paragraphs))
        if (summary := _summary(statement))
    ]


def pair_topics(matter: Matter, notes: Sequence[SectionNotes]) -> list[Clash]:
    found = {finding.quote.paragraph for section in notes for finding in section.findings}
    sentences = (s for s in matter.contract.sentences if s.paragraph in found)
    statements = read_statements(matter.contract.body, sentences)
    return [
        *_by_rule(statements),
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


def _by_rule(statements: Sequence[Statement]) -> Iterator[Clash]:
    holders = {name: [s for s in statements if half.is_in(s)] for name, half in halves().items()}
    for rule in rules():
        for a, b in clashing(holders[rule.first], holders[rule.second], rule.joins):
            yield Clash(rule.kind, rule.statement, (a.quote, b.quote))
