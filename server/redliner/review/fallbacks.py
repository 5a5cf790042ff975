"""A point's fallbacks, ranked against the clause and drafted ready for a person to choose."""

from contextlib import suppress
from dataclasses import replace

from redliner.checks import Secrets
from redliner.engines.offline import draft
from redliner.engines.protocol import EngineError
from redliner.outcomes import Offer, PointResult
from redliner.playbook import Fallback, Point
from redliner.review.case import Case
from redliner.review.vetting import vet_edits


async def offer_fallbacks(case: Case, point: Point, result: PointResult) -> PointResult:
    if result.outcome == "no_change" or not point.fallbacks:
        return result
    offers = tuple(
        _offer(case, point, result, rank, fallback)
        for rank, fallback in enumerate(point.fallbacks, 1)
    )
    return replace(result, fallbacks=offers, meets_fallback=await _rank(case, point, result))


async def _rank(case: Case, point: Point, result: PointResult) -> int | None:
    """Asked only where it bears on a decision: for a person, or once the other side has edited."""
    matters = result.outcome == "for_person" or bool(case.document.revisions)
    if matters and result.verdict == "deviates" and result.code in (None, "NEEDS_REVIEW"):
        asks = [point.falling_back_to(fallback) for fallback in point.fallbacks]
        with suppress(EngineError):
            return await case.engine.rank(case.matter, asks, result.quotes)
    return None


def _offer(case: Case, point: Point, result: PointResult, rank: int, fallback: Fallback) -> Offer:
    """Drafted in code whatever the engine, so that no model writes from internal text."""
    can_draft = (fallback.wording or fallback.limit) and (
        result.quotes or result.verdict == "missing"
    )
    edits = draft(case.matter, point.falling_back_to(fallback), result.quotes) if can_draft else ()
    edits = case.contract.in_file(edits)
    secrets = Secrets(case.contract, case.playbook, point, chosen=[fallback])
    if vet_edits(case.document, case.contract, edits, secrets):
        edits = ()
    return Offer(rank, fallback.position, point.approver, edits)
