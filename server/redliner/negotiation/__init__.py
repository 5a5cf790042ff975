"""Later rounds: what the other side changed, openly or not, and the negotiation so far."""

from collections.abc import Sequence
from dataclasses import replace

from docx_ops import Document
from redliner.checks import check_placement
from redliner.negotiation.hidden import find_hidden_changes
from redliner.negotiation.history import as_negotiated, with_history
from redliner.negotiation.markup import Markup, unanswered_comments
from redliner.negotiation.theirs import judge_their_edits
from redliner.outcomes import HiddenChange, PointResult, Review

__all__ = ["answer_round", "as_negotiated"]


def answer_round(
    review: Review, document: Document, sent: Document | None, earlier: Review | None
) -> Review:
    """Add to a review what only a marked-up or returned draft has."""
    if earlier and sent:
        review = with_history(review, document, earlier, sent)
    hidden = tuple(find_hidden_changes(sent, document)) if sent else ()
    review = replace(
        review,
        points=tuple(_clear_of(hidden, point, document) for point in review.points),
        their_comments=unanswered_comments(document, review.author, sent),
        hidden_changes=hidden,
    )
    return judge_their_edits(review, document, Markup(document, review.author, sent, earlier))


def _clear_of(
    hidden: Sequence[HiddenChange], point: PointResult, document: Document
) -> PointResult:
    """An edit of ours must not paper over a hidden change, or stop it from being put back."""
    homes = {edit.paragraph for edit in point.edits}
    for change in (change for change in hidden if change.paragraph in homes):
        if check_placement(document, change.proposal, point.edits):
            return point.for_person("NEEDS_REVIEW", "They changed this clause without tracking it.")
    return point
