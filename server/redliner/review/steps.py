"""What happens to a review after it has run: decisions, and results that come later."""

from collections.abc import Collection, Iterable, Iterator
from dataclasses import dataclass, field, replace

from redliner.outcomes import Decision, PointResult, Review
from redliner.review.decisions import settle
from redliner.spend.usage import Spend


@dataclass(frozen=True, slots=True)
class Addition:
    """In the review's order: the points that were asked, and any that their words joined."""

    points: tuple[PointResult, ...] = ()
    notices: tuple[str, ...] = ()
    spend: Spend = field(default_factory=Spend)

    def added_to(self, review: Review) -> Review:
        points = {point.id: point for point in (*review.points, *self.points)}
        return replace(
            review,
            points=tuple(points.values()),
            notices=tuple(dict.fromkeys((*review.notices, *self.notices))),
            spend=review.spend + self.spend,
        )


Step = Decision | Addition


def replay(review: Review, steps: Iterable[Step]) -> Review:
    """An addition was drafted on the review as the decisions before it had left it."""
    decisions: list[Decision] = []
    for step in steps:
        if isinstance(step, Decision):
            decisions.append(step)
        else:
            review, decisions = step.added_to(settle(review, decisions)), []
    return settle(review, decisions)


def leaving_alone(items: Collection[str], steps: Iterable[Step]) -> Iterator[Step]:
    """The steps, less whatever they do to these items."""
    for step in steps:
        if isinstance(step, Addition):
            yield replace(step, points=tuple(p for p in step.points if p.id not in items))
        elif step.item not in items:
            yield step
