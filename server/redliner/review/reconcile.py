"""Conflicts between clauses: those that code can decide, and those that an engine can ground."""

from collections.abc import Sequence

from docx_ops import Edit
from redliner.contract import Contract, Quote
from redliner.engines.protocol import Clash, Engine, Matter, SectionNotes
from redliner.review.outcomes import Conflict


async def reconcile(
    matter: Matter, engine: Engine, notes: Sequence[SectionNotes]
) -> tuple[Conflict, ...]:
    found = {finding.quote.paragraph for section in notes for finding in section.findings}
    clashes = [
        clash
        for clash in await engine.reconcile(matter, notes)
        if all(
            quote.paragraph in found and _is_quoted(matter.contract, quote)
            for quote in clash.quotes
        )
    ]
    return tuple(
        Conflict(
            id=f"conflict-{n}",
            kind=clash.kind,
            statement=clash.statement,
            quotes=clash.quotes,
            proposal=(
                Edit(op="comment", paragraph=clash.quotes[1].paragraph, comment="Which applies?"),
            ),
        )
        for n, clash in enumerate([*clashes_in_code(matter.contract), *clashes], 1)
    )


def clashes_in_code(contract: Contract) -> list[Clash]:
    return []


def _is_quoted(contract: Contract, quote: Quote) -> bool:
    return quote.text in contract.paragraph(quote.paragraph).text
