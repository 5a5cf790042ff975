"""Findings for each section, and the pairs among the findings of all of them."""

from collections.abc import Iterator, Sequence

from redliner.contract import Contract
from redliner.contract.contradictions import Statement
from redliner.contract.contradictions.statements import clashing, concordance_of
from redliner.engines.offline.conflicts.denials import claim_in, denials
from redliner.engines.offline.conflicts.permissions import permission_in, permissions_withdrawn
from redliner.engines.offline.conflicts.rules import halves, rules
from redliner.engines.offline.conflicts.triggers import distant_triggers, trigger_in
from redliner.engines.protocol import Clash, Finding, Matter, Section, SectionNotes


def pairable_findings(matter: Matter, section: Section) -> list[Finding]:
    """A finding for each sentence that another, anywhere in the contract, might contradict."""
    ids = {paragraph.id for paragraph in section.paragraphs}
    statements = [s for s in matter.contract.statements if s.quote.paragraph in ids]
    concordance = concordance_of(statements)
    summaries = {
        s: half.summary for half in reversed(halves().values()) for s in half.among(concordance)
    }
    return [
        Finding(s.quote, summary, category="pairable", party=s.actor)
        for s in statements
        if (summary := summaries.get(s) or permission_in(s) or trigger_in(s) or claim_in(s))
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


def _by_rule(contract: Contract, statements: Sequence[Statement]) -> Iterator[Clash]:
    concordance = concordance_of(statements)
    holders = {name: _once(half.among(concordance)) for name, half in halves().items()}
    for rule in rules():
        pairs = list(clashing(holders[rule.first], holders[rule.second], rule.joins))
        if pairs and not rule.is_settled_in(contract):
            yield from (Clash(rule.kind, rule.statement, (a.quote, b.quote)) for a, b in pairs)


def _once(holders: Sequence[Statement]) -> list[Statement]:
    """Where the words that open a list say it all, its items do not say it again."""
    said = {statement.quote.text for statement in holders}
    return [statement for statement in holders if statement.lead_in not in said]
