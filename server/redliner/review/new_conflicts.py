"""Conflicts that our own edits would bring into the contract."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from redliner.contract import Quote
from redliner.engines.protocol import EngineError, Finding, SectionNotes
from redliner.engines.verifying import Verifier
from redliner.outcomes import Conflict, Review
from redliner.proofreading.conflicts import certain_clashes
from redliner.review.case import Case
from redliner.review.parting import hold_back
from redliner.review.reconcile import conflicts, reconcile
from redliner.review.redlined import Redlined


async def hold_back_conflicts(case: Case, review: Review, known: Sequence[Conflict]) -> Review:
    """Reconcile the contract as redlined. A point that creates a conflict goes to a person."""
    redlined = Redlined(case.document, review)
    writers: dict[str, list[str]] = defaultdict(list)
    for each in redlined.standing:
        if each.drafted.new_text and (home := redlined.home(each)):
            writers[home].append(each.item)
    if not writers:
        return review
    before = {frozenset(redlined.home(q.paragraph) for q in each.quotes) for each in known}
    reasons = {
        point: f"This change would create a conflict. {conflict.statement}"
        for conflict in await _conflicts_in(case, redlined, writers)
        if frozenset(quote.paragraph for quote in conflict.quotes) not in before
        for quote in conflict.quotes
        for point in writers.get(quote.paragraph, ())
    }
    return hold_back(review, reasons)


async def _conflicts_in(
    case: Case, redlined: Redlined, writers: Mapping[str, Sequence[str]]
) -> Sequence[Conflict]:
    """A verifier has looked already, when it read the whole redline. Then only code looks."""
    contract = redlined.contract
    if not isinstance(case.engine, Verifier):
        asks = {ask.id: ask for ask in case.matter.asks}
        ours = tuple(
            Finding(
                Quote(home, contract.paragraph(home).text),
                summary=asks[point].position,
                category=asks[point].topic or asks[point].title,
                points=(point,),
            )
            for home, points in writers.items()
            for point in dict.fromkeys(points)
        )
        notes = [*map(redlined.carried_over, case.survey.notes), SectionNotes(ours)]
        with suppress(EngineError):
            return await reconcile(replace(case.matter, contract=contract), case.engine, notes)
    return conflicts(contract, certain_clashes(contract))
