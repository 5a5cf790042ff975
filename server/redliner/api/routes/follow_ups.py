"""Asking more of a review: a one-off request, a redraft, or another try at what failed."""

from collections.abc import Callable
from typing import Annotated, TypeVar

from anyio import CapacityLimiter, to_thread
from fastapi import APIRouter, Depends

from redliner.api import schemas
from redliner.api.caller import Caller
from redliner.api.views import review_view
from redliner.report.redlines import marked
from redliner.service.follow_ups import FollowUps

router = APIRouter(prefix="/api/reviews/{id}", tags=["follow-ups"])

_Reply = TypeVar("_Reply")
# A model may take minutes, so these wait in threads that no other route needs.
_THREADS = CapacityLimiter(16)


def _follow_ups(caller: Caller, id: str) -> FollowUps:
    return FollowUps(caller.service, caller.name, caller.service.reviews.get(caller.name, id).id)


Own = Annotated[FollowUps, Depends(_follow_ups)]


async def _apart(work: Callable[[], _Reply]) -> _Reply:
    return await to_thread.run_sync(work, limiter=_THREADS)


@router.post("/requests")
async def make_request(
    caller: Caller, own: Own, body: schemas.OneOffRequest
) -> schemas.RequestMade:
    """Carry out an instruction on the contract as redlined. It becomes a point of the review."""

    def work() -> schemas.RequestMade:
        added = own.request(body.text, body.paragraphs)
        return schemas.RequestMade(
            item=added.points[-1].id, view=review_view(caller.finished(own.review_id))
        )

    return await _apart(work)


@router.post("/redrafts")
async def redraft(caller: Caller, own: Own, body: schemas.RedraftRequest) -> schemas.Redraft:
    """Draft an item's change afresh. To apply the edits, send them as a decision's wording."""

    def work() -> schemas.Redraft:
        edits = own.redraft(body.item, body.text)
        review = caller.finished(own.review_id)
        return schemas.Redraft(edits=edits, redline=marked(review.document, review.contract, edits))

    return await _apart(work)


@router.post("/retries")
async def run_again(own: Own) -> schemas.Accepted:
    """Ask again for a finished review's failed points, or queue a failed review under a new id.

    Replies that were paid for are used again.
    """
    return schemas.Accepted(id=await _apart(own.run_again))
