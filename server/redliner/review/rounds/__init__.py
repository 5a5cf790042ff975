"""Later rounds: what the other side changed, openly or not, and the negotiation so far."""

from dataclasses import replace

from docx_ops import Document
from redliner.review.outcomes import Review
from redliner.review.rounds.hidden import find_hidden_changes
from redliner.review.rounds.history import as_negotiated, with_history
from redliner.review.rounds.markup import Markup, unanswered_comments
from redliner.review.rounds.theirs import judge_their_edits

__all__ = ["answer_round", "as_negotiated"]


def answer_round(
    review: Review, document: Document, sent: Document | None, earlier: Review | None
) -> Review:
    """Add to a review what only a marked-up or returned draft has."""
    if earlier and sent:
        review = with_history(review, document, earlier, sent)
    review = replace(
        review,
        their_comments=unanswered_comments(document, review.author, sent),
        hidden_changes=tuple(find_hidden_changes(sent, document)) if sent else (),
    )
    return judge_their_edits(review, document, Markup(document, review.author, sent))
