"""From an engine's answer to the point's outcome, with a plain sentence for the person."""

from dataclasses import replace

from redliner.checks import Fault, is_in_contract
from redliner.contract.obstacles import obstacle
from redliner.engines.protocol import Assessment
from redliner.engines.verifying import is_request
from redliner.outcomes import PointResult
from redliner.playbook import Point, vague_word
from redliner.playbook.agreement import disagreements
from redliner.review.case import Case

_LOW_CONFIDENCE = 0.7
_WHY_REFUSED = {
    "QUOTE_NOT_FOUND": "The answer relied on words that are not there, so it was set aside.",
    "MARKUP": "The drafted words held stray marks, so they were left out.",
    "INTERNAL_TEXT": "The drafted words would have told the other side something internal.",
    "UNDEFINED_TERM": "The drafted change does not fit the contract's defined terms.",
    "BROKEN_REFERENCE": "The drafted change would break a cross-reference.",
    "UNREADABLE_REPLY": "The model's answer could not be used.",
    "BUDGET": "The review reached its spending ceiling before this point.",
}
_MISPLACED = "The drafted change could not be placed safely."
_WHY_SETTLED = {
    "meets": "The contract meets the position.",
    "deviates": "The contract departs from the position.",
    "missing": "The contract is silent on this.",
    "not_covered": "This point does not apply to this contract.",
}


def conclude(case: Case, point: Point, assessment: Assessment) -> PointResult:
    """The outcome of an answer that passed every check."""
    result, verdict = _with_answer(point, assessment), assessment.verdict
    if not is_request(point.id) and (word := vague_word(point.ask)):
        reason = (
            f"The position turns on what is “{word}” and gives no test, so it is yours to judge."
        )
        return replace(result, verdict=None).for_person("NEEDS_REVIEW", reason)
    if verdict == "underspecified":
        why = assessment.ambiguity.why if assessment.ambiguity else assessment.note
        return result.for_person("UNDERSPECIFIED", why or "The text does not decide this point.")

    proposed = replace(result, proposal=assessment.edits)
    if verdict in ("missing", "not_covered") and (
        doubted := _doubt_silence(case, point, proposed, assessment)
    ):
        return doubted
    if verdict is None or not assessment.sure:
        return proposed.for_person("NEEDS_REVIEW", assessment.note or "Please check this point.")

    reason = assessment.note or _WHY_SETTLED[verdict]
    if verdict != "deviates" and not (verdict == "missing" and point.required and point.want):
        return replace(result, outcome="no_change", reason=reason, comment="")
    if all(edit.op == "comment" for edit in assessment.edits):
        return proposed.for_person("NEEDS_REVIEW", f"{reason} It needs your wording.")
    if why := _held(point) or obstacle(case.contract, case.document.place(assessment.edits)):
        return proposed.for_person("NEEDS_REVIEW", f"{reason} {why}")
    return replace(result, outcome="changed", reason=reason, edits=assessment.edits)


def _held(point: Point) -> str:
    """Why the playbook itself keeps this point from being changed unasked, or ""."""
    if point.escalate:
        return "The playbook asks that a person decide this."
    why = "" if point.confirmed else next(disagreements(point), "")
    return why and f"The point disagrees with itself, so nothing was changed. {why}"


def _doubt_silence(
    case: Case, point: Point, result: PointResult, assessment: Assessment
) -> PointResult | None:
    """The hand-over of a point that was not found, if the contract cannot be called silent."""
    unsettled = replace(result, verdict=None)
    if case.contract.unread or case.survey.unread:
        reason = "It was not found, but part of the contract could not be read."
        return unsettled.for_person("NEEDS_REVIEW", reason)
    if not assessment.searched and (near := case.survey.nearest(point.ask)):
        place = case.contract.cite(near.paragraph, near.text)
        reason = f"No clause was matched to this point, but {place} may deal with it."
        return replace(unsettled, quotes=(near,), note="").for_person("NEEDS_REVIEW", reason)
    return None


def refuse(case: Case, point: Point, assessment: Assessment | None, fault: Fault) -> PointResult:
    """The outcome of no answer, or one that failed twice. None of its drafting is kept."""
    result = _unanswered(point)
    if assessment:
        is_grounded = fault.code != "QUOTE_NOT_FOUND" and not vague_word(point.ask)
        result = replace(
            result,
            verdict=assessment.verdict if is_grounded else None,
            quotes=tuple(q for q in assessment.quotes if is_in_contract(q, case.contract)),
        )
    reason = _WHY_REFUSED.get(fault.code, _MISPLACED)
    if fault.code == "CALL_FAILED":
        reason = fault.message
    elif fault.code in ("UNDEFINED_TERM", "BROKEN_REFERENCE", "IN_FIELD"):
        reason = f"{reason} {fault.message}"
    return replace(result.for_person(fault.code, reason), note=fault.message)


def _unanswered(point: Point) -> PointResult:
    return PointResult(
        id=point.id, title=point.title, position=point.position, priority=point.priority
    )


def _with_answer(point: Point, assessment: Assessment) -> PointResult:
    return replace(
        _unanswered(point),
        verdict=assessment.verdict,
        confidence=assessment.confidence,
        low_confidence=assessment.confidence < _LOW_CONFIDENCE,
        quotes=assessment.quotes,
        comment=assessment.edits[0].comment if assessment.edits else "",
        note=assessment.note,
        ambiguity=assessment.ambiguity,
    )
