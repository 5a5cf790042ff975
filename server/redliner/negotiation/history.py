"""The negotiation so far: what we asked on each point, and what they answered."""

from dataclasses import replace
from textwrap import shorten

from docx_ops import Document, Edit, fold
from redliner.outcomes import PointResult, Review, Round
from redliner.playbook import Playbook, Point


def as_negotiated(playbook: Playbook, earlier: Review | None) -> Playbook:
    """The playbook with each fallback that we have offered as that point's position."""
    offered = {result.id: _offered(result) for result in earlier.points} if earlier else {}
    points = tuple(_standing(point, offered.get(point.id, 0)) for point in playbook.points)
    return playbook.model_copy(update={"points": points})


def with_history(review: Review, document: Document, earlier: Review, sent: Document) -> Review:
    before = {result.id: result for result in earlier.points}
    sent_texts = [fold(paragraph.text) for paragraph in sent.paragraphs]
    texts = {paragraph.id: fold(paragraph.text) for paragraph in document.paragraphs}

    def stands(result: PointResult, last: PointResult) -> bool:
        """Whether nothing that bears on the point has moved since the draft that we sent."""
        if [*texts.values()] == sent_texts:
            return True
        ours = [fold(edit.new_text) for edit in last.edits if edit.new_text]
        holders = {text for text in sent_texts if any(words in text for words in ours)}
        was_read = bool(result.quotes) or (result.code in (None, "NEEDS_REVIEW") and not ours)
        quoted = {texts[quote.paragraph] for quote in result.quotes}
        return was_read and quoted <= set(sent_texts) and holders <= set(texts.values())

    points = (
        _continued(result, last, stands=stands(result, last))
        if (last := before.get(result.id)) and (last.edits or last.decision or last.history)
        else result
        for result in review.points
    )
    return replace(review, points=tuple(points))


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


def _continued(result: PointResult, last: PointResult, *, stands: bool) -> PointResult:
    history = last.history
    if last.edits or last.decision:
        history = (*history, _round(result, last, stands=stands))
    later = tuple(offer for offer in result.fallbacks if offer.rank > _offered(last))
    result = replace(result, history=history, fallbacks=later)
    is_unanswered = not last.edits and not last.decision and last.outcome == "for_person"
    if not stands or is_unanswered:
        return result
    conceded = history[-1].conceded
    reason = (
        "We conceded this in an earlier round." if conceded else "They have let our change stand."
    )
    return replace(
        result, outcome="no_change", code=None, reason=reason, edits=(), proposal=(), fallbacks=()
    )


def _round(result: PointResult, last: PointResult, *, stands: bool) -> Round:
    if stands:
        answered = "Let it stand."
    elif result.quotes:
        answered = f"It now reads “{shorten(result.quotes[0].text, 300)}”"
    else:
        answered = "Took it out."
    return Round(
        asked=" ".join(map(_described, last.edits)) or "Left their wording as it was.",
        answered=answered,
        fallback=last.decision.fallback if last.decision else None,
        chosen_by=last.decision.by if last.decision else None,
        conceded=not last.edits,
    )


def _described(edit: Edit) -> str:
    old, new = shorten(edit.old_text, 120), shorten(edit.new_text, 120)
    match edit.op:
        case "replace":
            return f"Change “{old}” to “{new}”." if new else f"Strike “{old}”."
        case "insert_after":
            return f"Add “{new}”."
        case "delete_paragraph":
            return "Strike the clause."
        case "comment":
            return f"Comment: “{shorten(edit.comment, 120)}”."
