"""Points that share an edit stand or fall together."""

from collections.abc import Collection, Mapping
from dataclasses import replace

from redliner.outcomes import PointResult, Review


def hold_back(review: Review, reasons: Mapping[str, str]) -> Review:
    """Hand these points to a person. `reasons` are by id."""
    points = (_handed_over(p, reasons[p.id]) if p.id in reasons else p for p in review.points)
    return part_merged(replace(review, points=tuple(points)), reasons)


def part_merged(review: Review, decided: Collection[str]) -> Review:
    """Once one of them is decided or held back, the others go to a person with their own words."""
    gone = {p.id: p for p in review.points if p.id in decided or p.outcome == "for_person"}
    reasons = {
        point.id: f"This shared one change with “{gone[partner].title}”, which no longer stands "
        "as drafted. Check that the clause still does what this point needs."
        for point in review.points
        for partner in point.merged_with
        if partner in gone and point.id not in gone
    }
    points = (replace(p, merged_with=()) if p.id in decided else p for p in review.points)
    parted = replace(review, points=tuple(points))
    return hold_back(parted, reasons) if reasons else parted


def _handed_over(point: PointResult, reason: str) -> PointResult:
    """If a person had chosen its words, applying the proposal makes that choice again."""
    own = replace(point, edits=(), merged_with=()) if point.merged_with else point
    if chosen := own.decision:
        own = replace(own, proposal=chosen.edits, decision=None, undone=chosen)
    return own.for_person("NEEDS_REVIEW", reason)
