"""From a review of one file to a round of a negotiation."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, replace

from docx_ops import Document, Revision
from redliner.checks import check_placement
from redliner.negotiation.carrying import Leftovers
from redliner.negotiation.claims import Claims
from redliner.negotiation.comments import unanswered_comments
from redliner.negotiation.counters import UNTRACKED
from redliner.negotiation.exchanges import Exchange, read_exchanges
from redliner.negotiation.hidden import find_hidden_changes
from redliner.negotiation.history import continued, recorded, remembered
from redliner.negotiation.markup import Markup
from redliner.negotiation.sides import ours_in, side_notices
from redliner.negotiation.stowaways import keys_in
from redliner.negotiation.succession import Succession
from redliner.negotiation.theirs import following, judge_their_edits
from redliner.negotiation.voiding import find_voided
from redliner.outcomes import HiddenChange, PointResult, Review

_NOT_ITS_REDLINE = (
    "The earlier report does not fit the draft that was sent, so the last round is missing from "
    "each point's history."
)


@dataclass(frozen=True)
class LastRound:
    """The draft that we sent and, if known, its review and the draft which that review read."""

    sent: Document
    review: Review | None = None
    received: Document | None = None


def answer_round(review: Review, document: Document, last: LastRound | None) -> Review:
    """Add to a review what only a marked-up or returned draft has."""
    sent, earlier = (last.sent, last.review) if last else (None, None)
    ours = ours_in(review, is_returned=bool(sent))
    markup = Markup(document, ours, sent)
    exchanges: dict[str, Exchange] = {}
    as_returned = exchanges
    leftovers = None
    if last and earlier and last.received:
        going, coming = Succession(last.received, last.sent), Succession(last.sent, document)
        since = Succession(last.received, document)
        exchanges = as_returned = read_exchanges(earlier, going, coming, review.points)
        if typed := markup.ours_since():
            theirs_alone = Succession(last.sent, _without(typed, document))
            as_returned = read_exchanges(earlier, going, theirs_alone, ())
        points = (
            continued(p, exchanges[p.id], since) if p.id in exchanges else p for p in review.points
        )
        review = replace(review, points=tuple(points))
        unmoved = {e.last.id for e in _open(review, exchanges) if not e.they_changed}
        leftovers = Leftovers(earlier, since, unmoved)
    elif earlier:
        before = {point.id: point for point in earlier.points}
        points = (remembered(p, before[p.id]) if p.id in before else p for p in review.points)
        review = replace(review, points=tuple(points), notices=(*review.notices, _NOT_ITS_REDLINE))

    claim = Claims(_open(review, exchanges)).on_untracked
    hidden = (
        (*find_hidden_changes(sent, document, claim=claim), *find_voided(sent, document))
        if sent
        else ()
    )
    review = replace(
        review,
        round=_number(earlier) + 1 if sent else 1,
        already_sent=tuple(sorted(keys_in(sent) & keys_in(document))) if sent else (),
        points=tuple(_clear_of(hidden, point, document) for point in review.points),
        their_comments=unanswered_comments(document, ours, sent, exchanges.values()),
        hidden_changes=hidden,
    )
    edits = [leftovers.absorbed(edit) if leftovers else edit for edit in markup.edits()]
    review = judge_their_edits(review, document, edits, markup.reformatting(), exchanges)
    review = _with_history(review, as_returned)
    review = _following_points(leftovers.added_to(review) if leftovers else review)
    notices = side_notices(review, markup.ours_since() if sent else ())
    return replace(review, notices=(*review.notices, *notices))


def _without(typed: Sequence[Revision], document: Document) -> Document:
    """The draft as it came back, before our own side began to mark it up."""
    for author in {revision.author for revision in typed}:
        since = min(revision.date for revision in typed if revision.author == author)
        document = document.reopened(document.reject(author, since=since))
    return document


def _open(review: Review, exchanges: Mapping[str, Exchange]) -> list[Exchange]:
    return [
        exchanges[p.id] for p in review.points if p.id in exchanges and p.outcome != "no_change"
    ]


def _number(earlier: Review | None) -> int:
    """A report from before rounds were numbered shows its number by the length of its history."""
    if earlier is None:
        return 1
    return max([earlier.round, *(len(point.history) + 1 for point in earlier.points)])


def _clear_of(
    hidden: Sequence[HiddenChange], point: PointResult, document: Document
) -> PointResult:
    """An edit of ours must not paper over a hidden change, or stop it from being put back."""
    homes = {edit.paragraph for edit in point.edits}
    for change in (change for change in hidden if change.paragraph in homes):
        if check_placement(document, change.proposal, point.edits):
            return point.for_person("NEEDS_REVIEW", UNTRACKED)
    return point


def _with_history(review: Review, exchanges: Mapping[str, Exchange]) -> Review:
    replies = {comment.point: comment.text for comment in review.their_comments}
    points = (
        recorded(
            point,
            exchanges[point.id],
            review.round - 1,
            replies.get(point.id, ""),
            untracked=any(map(exchanges[point.id].is_altered_by, review.hidden_changes)),
        )
        if point.id in exchanges
        else point
        for point in review.points
    )
    return replace(review, points=tuple(points))


def _following_points(review: Review) -> Review:
    points = {point.id: point for point in review.points}
    theirs = (following(c, points[c.point]) if c.point else c for c in review.their_changes)
    hidden = (
        replace(change, proposal=points[change.point].proposal) if change.point else change
        for change in review.hidden_changes
    )
    return replace(review, their_changes=tuple(theirs), hidden_changes=tuple(hidden))
