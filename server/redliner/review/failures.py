"""Points that went to a person only because the model gave no usable answer."""

from redliner.errors import RedlinerError
from redliner.outcomes import PointResult, Review

_UNANSWERED = ("CALL_FAILED", "BUDGET", "UNREADABLE_REPLY")


def failed_points(review: Review) -> list[PointResult]:
    """Those that asking again may settle."""
    return [
        point
        for point in review.points
        if point.code in _UNANSWERED and point.outcome == "for_person" and not point.undone
    ]


def require_an_answer(review: Review) -> None:
    """A review in which every call failed has checked nothing, so it must not pass for done."""
    if review.spend.all_failed:
        cause = next((p.reason for p in review.points if p.code == "CALL_FAILED"), "")
        raise RedlinerError(
            f"No call succeeded, so the contract was not reviewed. {cause} "
            f"{review.spend.calls} calls cost {review.spend.dollars}."
        )
