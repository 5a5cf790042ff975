"""The negotiation so far, and whether it leaves each point open."""

from dataclasses import replace

from redliner.negotiation.exchanges import Exchange
from redliner.negotiation.narration import narrate, quoted
from redliner.negotiation.sentences import gist
from redliner.negotiation.succession import Succession
from redliner.outcomes import PointResult, Review
from redliner.playbook import Playbook, Point

NOT_ACCEPTED = "They have not accepted what we asked for."
_UNSETTLED = "They have changed a clause that was settled."


def as_negotiated(playbook: Playbook, earlier: Review | None) -> Playbook:
    """The playbook with each fallback that we have offered as that point's position."""
    offered = {result.id: _offered(result) for result in earlier.points} if earlier else {}
    points = tuple(_standing(point, offered.get(point.id, 0)) for point in playbook.points)
    return playbook.model_copy(update={"points": points})


def continued(result: PointResult, exchange: Exchange, since: Succession) -> PointResult:
    """The engine's result, put right by what the drafts show. `since` leads on from our upload.

    A point closes only if the returned text is what we sent, or is read to meet what we asked.
    """
    result = remembered(result, exchange.last)
    if exchange.they_changed:
        return _after_a_change(result, exchange)
    if exchange.was_our_position:
        return _closed(result, exchange) if exchange.we_ever_asked else result
    if exchange.we_changed and result.outcome == "no_change":
        return result  # Words typed in Word have settled it.
    last = exchange.last
    proposal = since.carried(last.proposal or last.edits)
    if all(edit.op == "comment" for edit in proposal):
        proposal = result.edits or result.proposal or proposal
    reason = last.reason if result.outcome == "no_change" or last.undone else result.reason
    if exchange.comment and not exchange.we_changed:
        reason, proposal = "They have not changed the clause.", result.edits or result.proposal
    reopened = result.for_person(result.code or last.code or "NEEDS_REVIEW", reason)
    return replace(reopened, proposal=proposal)


def remembered(result: PointResult, last: PointResult) -> PointResult:
    """With the history so far, and only the fallbacks that lie beyond those offered."""
    later = tuple(offer for offer in result.fallbacks if offer.rank > _offered(last))
    return replace(result, history=last.history, fallbacks=later)


def recorded(
    result: PointResult, exchange: Exchange, number: int, reply: str, *, untracked: bool
) -> PointResult:
    """With this round in its history, if either side did anything that bears on the point."""
    turn = narrate(exchange, number, reply, untracked=untracked)
    is_news = turn.answered and (result.history or result.outcome != "no_change")
    if result.reason in (NOT_ACCEPTED, _UNSETTLED) and not exchange.they_changed:
        result = replace(result, reason="Your side has changed this clause since it came back.")
    if reply and result.outcome == "for_person":
        result = replace(result, reason=f"{result.reason} They replied {quoted(reply)}")
    return replace(result, history=(*result.history, turn)) if turn.asked or is_news else result


def _after_a_change(result: PointResult, exchange: Exchange) -> PointResult:
    if result.outcome == "no_change" and _is_met(result, exchange):
        return result
    if exchange.we_changed:
        return result.for_person("NEEDS_REVIEW", NOT_ACCEPTED)
    if exchange.was_our_position and exchange.we_ever_asked:
        return result.for_person("NEEDS_REVIEW", _UNSETTLED)
    if exchange.we_ever_asked or exchange.last.undone:
        return result.for_person(
            "NEEDS_REVIEW", NOT_ACCEPTED if exchange.comment else result.reason
        )
    return result


def _is_met(result: PointResult, exchange: Exchange) -> bool:
    """The engine knows the playbook, but not what a person wrote or what we struck out."""
    last = exchange.last
    asks = [
        (turn.received, turn.own_wording)
        for turn in last.history
        if gist(turn.received) != gist(turn.sent)
    ]
    if exchange.we_changed:
        asks.append((exchange.received, bool(last.decision and last.decision.action == "wording")))
    if not asks:
        return True
    objected_to, is_own_wording = asks[-1]
    is_refusal = gist(objected_to) == gist(exchange.returned)
    was_unwanted = any(turn.conceded or (turn.received and not turn.sent) for turn in last.history)
    is_fine = result.verdict == "meets" or (was_unwanted and not exchange.returned)
    return is_fine and not is_refusal and not is_own_wording


def _closed(result: PointResult, exchange: Exchange) -> PointResult:
    if exchange.we_changed:
        reason = "They have let our change stand."
    elif exchange.last.decision:
        reason = "We conceded this in an earlier round."
    elif exchange.last.history:
        reason = exchange.last.reason
    else:
        return result
    return replace(
        result, outcome="no_change", code=None, reason=reason, edits=(), proposal=(), fallbacks=()
    )


def _offered(result: PointResult) -> int:
    return max(
        (turn.fallback or 0 for turn in (*result.history, result.decision) if turn), default=0
    )


def _standing(point: Point, rank: int) -> Point:
    if not 0 < rank <= len(point.fallbacks):
        return point
    fallback = point.fallbacks[rank - 1]
    # Without a limit of its own, the topic would be met by any value at all.
    topic = None if point.limit and not fallback.limit else point.topic
    return point.model_copy(update={**dict(fallback), "comment": None, "topic": topic})
