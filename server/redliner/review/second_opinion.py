"""Putting a first answer to a debate: when it is in doubt or, if thorough, when it would edit."""

from dataclasses import replace

from redliner.engines.debating import Debater, Motion
from redliner.engines.protocol import Assessment, EngineError
from redliner.engines.verifying import is_request
from redliner.outcomes import PointResult
from redliner.playbook import Point, vague_word
from redliner.review.case import Case
from redliner.review.conclusions import conclude
from redliner.review.debate import MOST_ROUNDS, Debate, debate


async def second_opinion(
    case: Case, point: Point, assessment: Assessment, first: PointResult
) -> PointResult:
    """The first result, or what becomes of it in a debate. A debate never writes an edit."""
    # An answer that the text leaves it open has already given both readings.
    in_doubt = assessment.unclear and not assessment.sure and not assessment.ambiguity
    wanted = in_doubt or (case.thorough and first.outcome == "changed")
    # Silence on a point that needs no clause gives the advocates no words to argue over.
    arguable = bool(assessment.quotes or assessment.edits) and not vague_word(point.ask)
    if not (wanted and arguable and isinstance(case.engine, Debater)) or is_request(point.id):
        return first
    question = f"Does the contract satisfy our position on “{point.title}”? {point.position}"
    motion = Motion(question, case.survey.paragraphs_for(point.ask))
    rounds = MOST_ROUNDS if case.thorough else 1
    try:
        held = await debate(case.matter, case.engine, motion, rounds)
    except EngineError as error:
        return first.for_person(error.fault.code, f"The debate was not finished. {error}")
    result = _after(held, case, point, assessment, first)
    still_open = held.disagreement and result.outcome == "for_person"
    return replace(result, disagreement=still_open, low_confidence=held.low_confidence)


def _after(
    held: Debate, case: Case, point: Point, assessment: Assessment, first: PointResult
) -> PointResult:
    ruling = held.ruling
    if ruling is None:
        reason = "A debate gave no verdict that rested on the contract's words."
        return first if first.code else first.for_person("NEEDS_REVIEW", reason)
    judged = replace(first, confidence=ruling.confidence, quotes=first.quotes or ruling.quotes)
    if ruling.ambiguity:
        left_open = replace(judged, verdict="underspecified", ambiguity=ruling.ambiguity)
        return left_open.for_person("UNDERSPECIFIED", ruling.ambiguity.why)
    upheld = ("meets",) if ruling.verdict == "yes" else ("deviates", "missing")
    confirmed = replace(assessment, confidence=ruling.confidence, sure=not held.low_confidence)
    if assessment.verdict in upheld:
        return conclude(case, point, confirmed)
    if ruling.verdict == "yes" and confirmed.sure and not assessment.sure:
        met = replace(confirmed, verdict="meets", quotes=ruling.quotes, edits=())
        return conclude(case, point, replace(met, note=ruling.reason))
    overruled = replace(judged, verdict="meets" if ruling.verdict == "yes" else "deviates")
    reason = f"A debate went against the first reading. {ruling.reason}"
    return overruled.for_person("DISAGREEMENT", reason)
