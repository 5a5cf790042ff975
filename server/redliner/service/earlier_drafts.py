"""The drafts that a later round can be compared with."""

from typing import Literal

from docx_ops import Document
from redliner.negotiation.sides import ours_in
from redliner.service.errors import NotFoundError, WrongStateError
from redliner.service.finished import FinishedReview

Since = Literal["our-last", "their-first"]


def earlier_draft(review: FinishedReview, since: Since) -> Document:
    """The draft that this one answers, or the first round's without our own side's markup."""
    earlier = _round_before(review)
    if since == "our-last":
        return earlier.answered_by(review.document).sent
    while earlier.stored.request.previous:
        earlier = _round_before(earlier)
    first = earlier.document
    ours = ours_in(earlier.settled, is_returned=False)
    for author in {revision.author for revision in first.revisions}.intersection(ours):
        first = first.reopened(first.reject(author))
    return first


def _round_before(review: FinishedReview) -> FinishedReview:
    if (previous := review.stored.request.previous) is None:
        raise WrongStateError("This is a first round, so there is no earlier draft to compare.")
    try:
        return FinishedReview.load(review.reviews, review.stored.owner, previous)
    except NotFoundError as error:
        raise NotFoundError("The review of an earlier round has been deleted.") from error
