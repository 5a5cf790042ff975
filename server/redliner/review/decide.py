"""Deciding one point: ask, check, ask once more, else hand it to a person."""

from dataclasses import replace

from docx_ops import Edit
from redliner.checks import Fault, Secrets, check_quotes
from redliner.engines.protocol import Assessment, EngineError, Focus, Question
from redliner.outcomes import PointResult
from redliner.playbook import Point
from redliner.review.case import Case
from redliner.review.conclusions import conclude, refuse
from redliner.review.second_opinion import second_opinion
from redliner.review.vetting import vet_edits


async def decide(case: Case, point: Point, focus: Focus | None = None) -> PointResult:
    ask, chosen = point.ask, focus.paragraphs if focus else ()
    question = Question(ask, lambda: case.survey.paragraphs_for(ask, chosen), focus=focus)
    assessment, faults = await _ask(case, point, question)
    if faults and faults[0].code not in ("CALL_FAILED", "BUDGET"):
        again = replace(question, refused=assessment, faults=tuple(faults))
        assessment, faults = await _ask(case, point, again)
    if faults or assessment is None:
        return refuse(case, point, assessment, faults[0])
    return await second_opinion(case, point, assessment, conclude(case, point, assessment))


async def _ask(
    case: Case, point: Point, question: Question
) -> tuple[Assessment | None, list[Fault]]:
    try:
        assessment = await case.engine.assess(case.matter, question)
    except EngineError as error:
        return None, [error.fault]
    assessment = replace(assessment, edits=case.contract.in_file(_edits_to_send(assessment)))
    return assessment, _check(case, point, assessment)


def _edits_to_send(assessment: Assessment) -> tuple[Edit, ...]:
    """Acceptable wording is left alone. The comment for the other side rides on the first edit."""
    if assessment.verdict not in ("deviates", "missing", None) or not assessment.edits:
        return ()
    first, *rest = assessment.edits
    return replace(first, comment=assessment.comment or first.comment), *rest


def _check(case: Case, point: Point, assessment: Assessment) -> list[Fault]:
    secrets = Secrets(case.contract, case.playbook, point, case.matter.deal_note, assessment.note)
    needed = assessment.verdict in ("meets", "deviates")
    quotes = assessment.quotes
    return [
        *check_quotes(case.contract, quotes, point.ask, assessment.playbook_quote, needed=needed),
        *vet_edits(case.document, case.contract, assessment.edits, secrets),
    ]
