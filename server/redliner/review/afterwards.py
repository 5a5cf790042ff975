"""More drafting on a review that has run: a request, or its failed points again."""

from collections.abc import Sequence
from contextlib import suppress
from dataclasses import replace

from docx_ops import Document, Edit
from redliner.contract import Contract
from redliner.contract.deal import our_party
from redliner.engines.offline import paper_of
from redliner.engines.protocol import Engine, Focus, Matter
from redliner.engines.verifying import Verifier
from redliner.errors import RedlinerError
from redliner.negotiation import as_negotiated
from redliner.negotiation.history import remembered
from redliner.outcomes import PointResult, Review, settled_through
from redliner.playbook import Playbook, Point
from redliner.review.amending import Amendment, AmendmentError, amend
from redliner.review.case import Case
from redliner.review.coherence import commented
from redliner.review.collisions import with_points
from redliner.review.concurrently import all_of
from redliner.review.deal import Ranking
from redliner.review.decide import decide
from redliner.review.failures import failed_points
from redliner.review.fallbacks import offer_fallbacks
from redliner.review.instructions import as_request, request_point, with_more, with_requests
from redliner.review.linked_terms import unread_terms
from redliner.review.loose_ends import tie_loose_ends
from redliner.review.reading import as_redlined, first_reading, with_playbook
from redliner.review.redlined import Redlined
from redliner.review.steps import Addition

_THEY_CHANGED_IT = "The other side has had a say on this, so it is yours to decide."


async def reopen(document: Document, playbook: Playbook, review: Review, engine: Engine) -> Case:
    """The case as the review had it, so that a long contract's stored reading is found again."""
    contract = Contract.of(document)
    party = our_party(document, review.party, None)[0] if review.party else None
    undecided = tuple(replace(point, decision=None) for point in review.points)
    standing = as_negotiated(playbook, replace(review, points=undecided))
    standing = with_requests(standing, engine, review)
    matter = Matter(contract, tuple(p.ask for p in standing.points), party, review.deal_note)
    reading = await first_reading(matter, engine)
    reading.unread += tuple(t.notice for t in unread_terms(paper_of(matter)) if t.general)
    return Case(document, standing, matter, engine, reading)


async def request(
    case: Case, review: Review, instruction: str, paragraphs: Sequence[str] = ()
) -> Addition:
    """Carry out an instruction on the text as redlined.

    `paragraphs` are those selected: ids in the original, or keys of edits that add one.
    """
    redlined = Redlined(case.document, review)
    added = {each.key: each for each in redlined.standing}
    homes = tuple(filter(None, (redlined.home(added.get(name, name)) for name in paragraphs)))
    if paragraphs and not homes:
        raise RedlinerError("The selected clause is not in the contract, or has been struck.")
    clauses = (c for c in case.contract.clauses if any(p.id in paragraphs for p in c.paragraphs))
    heading = next((clause.heading for clause in clauses), "")
    point = request_point(instruction, case.engine, [p.id for p in review.points], heading)
    blank = PointResult(id=point.id, title=point.title, position=point.position)
    case = with_playbook(case, with_more(case.playbook, [point]))
    return await _add(case, replace(review, points=(*review.points, blank)), [point], Focus(homes))


async def run_failed_again(case: Case, review: Review) -> Addition:
    failed = {point.id for point in failed_points(review)}
    if not failed:
        raise RedlinerError("No point of this review is waiting on a failed call.")
    return await _add(case, review, [p for p in case.playbook.points if p.id in failed], None)


async def _add(
    case: Case, review: Review, points: Sequence[Point], focus: Focus | None
) -> Addition:
    redlined, ids = Redlined(case.document, review), [point.id for point in points]
    answers = await _answers(as_redlined(case, redlined), review, points, focus)
    after = _taken_in(case, redlined, answers)
    if isinstance(case.engine, Verifier):
        read = await tie_loose_ends(case, case.engine, after, ids)
        pairs = zip(after.points, read.points, strict=True)
        held = {now.id: now.reason for was, now in pairs if was.outcome != now.outcome}
        if held:  # Holding one back must not take with it an edit that stood before.
            answers = [
                a.for_person("NEEDS_REVIEW", held[a.id]) if a.id in held else a for a in answers
            ]
            read = replace(_taken_in(case, redlined, answers), notices=read.notices)
        after = read
    before, asked = {p.id: p for p in review.points}, dict(zip(ids, points, strict=True))
    results = []
    for now in after.points:
        if now.id in asked:
            offered = await offer_fallbacks(case, asked[now.id], commented(case.contract, now))
            results.append(remembered(offered, before[now.id]))
        elif now != before[now.id]:
            results.append(now)
    return Addition(tuple(results), after.notices[len(review.notices) :])


async def _answers(
    again: Case, review: Review, points: Sequence[Point], focus: Focus | None
) -> list[PointResult]:
    """Only a person closes or presses a point that the other side has had a say on."""
    contested = {point.id for point in review.points if point.history}
    contested |= set(map(settled_through, (*review.their_changes, *review.hidden_changes)))
    ranking = Ranking(paper_of(again.matter))
    said = await all_of(decide(ranking.narrowed(again, p.ask), p, focus) for p in points)
    answers = []
    for point, answer in zip(points, said, strict=True):
        if point.id in contested and answer.outcome != "for_person":
            answer = answer.for_person("NEEDS_REVIEW", f"{answer.reason} {_THEY_CHANGED_IT}")
        answers.append(as_request(again, point, ranking.explained(point.ask, answer)))
    return answers


def _taken_in(case: Case, redlined: Redlined, answers: Sequence[PointResult]) -> Review:
    """The review with these answers, which were given on the redlined text."""
    review, results = redlined.review, []
    made: list[Amendment] = []
    for answer in answers:
        quotes = tuple(filter(None, map(redlined.quote_before, answer.quotes)))
        if answer.edits:
            try:
                review = amend(case, redlined, [*made, Amendment(answer.id, answer.edits)])
                made.append(Amendment(answer.id, answer.edits))
            except AmendmentError as error:
                answer = answer.for_person(error.faults[0].code, error.faults[0].message)
        results.append(replace(answer, quotes=quotes, proposal=_proposal(case, redlined, answer)))
    now = {point.id: point for point in review.points}
    return with_points(
        review,
        (replace(r, edits=now[r.id].edits, merged_with=now[r.id].merged_with) for r in results),
    )


def _proposal(case: Case, redlined: Redlined, answer: PointResult) -> tuple[Edit, ...]:
    """As edits of the original. There are none if it could only be made within another's edit."""
    with suppress(AmendmentError):
        if answer.proposal:
            review = amend(case, redlined, [Amendment(answer.id, answer.proposal)])
            own = next(point for point in review.points if point.id == answer.id)
            return () if own.merged_with else own.edits
    return ()
