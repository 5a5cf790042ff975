"""More drafting on a review that has run: a request, a redraft, or its failed points again."""

import asyncio
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

from docx_ops import Document, Edit
from redliner.contract import Contract
from redliner.contract.parties import choose_party
from redliner.engines.protocol import Engine, Matter
from redliner.engines.verifying import REQUEST, Verifier
from redliner.errors import RedlinerError
from redliner.outcomes import PointResult, Review
from redliner.playbook import Playbook, Point
from redliner.review.amending import Amendment, AmendmentError, amend
from redliner.review.case import Case
from redliner.review.coherence import commented
from redliner.review.collisions import with_points
from redliner.review.decide import decide
from redliner.review.fallbacks import offer_fallbacks
from redliner.review.instructions import as_request, request_point, with_point
from redliner.review.loose_ends import tie_loose_ends
from redliner.review.reading import as_redlined, first_reading
from redliner.review.redlined import Redlined

FAILED = ("CALL_FAILED", "BUDGET", "UNREADABLE_REPLY")


@dataclass(frozen=True, slots=True)
class Addition:
    """New results for points, and the new edits of any other item whose words they joined."""

    playbook: Playbook
    points: tuple[PointResult, ...]
    amended: dict[str, tuple[Edit, ...]]
    notices: tuple[str, ...]


async def reopen(document: Document, playbook: Playbook, review: Review, engine: Engine) -> Case:
    """The case as the review had it, so that a long contract's stored reading is found again."""
    contract = Contract.of(document)
    party = choose_party(contract, review.party, None)[0] if review.party else None
    asks = tuple(point.ask for point in playbook.points)
    matter = Matter(contract, asks, party, review.deal_note)
    own = tuple(ask for ask in asks if not ask.id.startswith(REQUEST))
    reading = await first_reading(replace(matter, asks=own), engine)
    return Case(document, playbook, matter, engine, reading)


async def request(case: Case, review: Review, instruction: str, paragraph: str | None) -> Addition:
    """Carry out an instruction on the text as redlined. `paragraph` is the one selected."""
    redlined = Redlined(case.document, review)
    heading, place = "", ""
    if paragraph is not None:
        if paragraph not in case.contract or not (home := redlined.home(paragraph)):
            raise RedlinerError("The selected clause is not in the contract, or has been struck.")
        clause = (c for c in case.contract.clauses if any(p.id == paragraph for p in c.paragraphs))
        heading = next((each.heading for each in clause), "")
        opening = " ".join(redlined.contract.paragraph(home).text.split()[:8])
        number = redlined.contract.number(home)
        place = f" “Selected: {f'clause {number}, ' * bool(number)}{_unquoted(opening)}…”"
    point = request_point(case.playbook, instruction, heading)
    point = point.model_copy(update={"position": point.position + place})
    blank = PointResult(id=point.id, title=point.title, position=point.position)
    return await _add(
        _asking(case, point), replace(review, points=(*review.points, blank)), [point]
    )


async def run_failed_again(case: Case, review: Review) -> Addition:
    failed = {p.id for p in review.points if p.code in FAILED and not p.decision}
    if not failed:
        raise RedlinerError("No point of this review is waiting on a failed call.")
    return await _add(case, review, [p for p in case.playbook.points if p.id in failed])


async def redraft(case: Case, review: Review, item: str, instruction: str) -> PointResult:
    """A point's change drafted afresh. It is only a proposal, until a person applies it."""
    was = next((point for point in review.points if point.id == item), None)
    own = next((point for point in case.playbook.points if point.id == item), None)
    if was is None or own is None:
        raise RedlinerError(f"This review has no point “{item}”.")
    point = request_point(case.playbook, instruction, own.title)
    if isinstance(case.engine, Verifier):
        drafted = [edit.new_text for edit in was.edits or was.proposal if edit.new_text]
        history = f"This is to redraft our change for: {own.title}. {own.position}"
        history += f" Our words so far: {' / '.join(drafted)}" * bool(drafted)
        said = f"{point.position} “{_unquoted(history)}”"
        point = own.model_copy(update={"id": point.id, "position": said, "limit": None})
    case = _asking(case, point)
    result = commented(case.contract, as_request(case, point, await decide(case, point)))
    return replace(result, id=item, edits=(), proposal=result.edits or result.proposal)


def _unquoted(words: str) -> str:
    """Words in quote marks in a request are not remarks of the lawyer's, so they may go out."""
    return words.replace("“", "‘").replace("”", "’").replace('"', "'")


def _asking(case: Case, point: Point) -> Case:
    playbook = with_point(case.playbook, point)
    matter = replace(case.matter, asks=tuple(each.ask for each in playbook.points))
    asking = replace(case, playbook=playbook, matter=matter)
    bare = Review(playbook="", playbook_version="", engine="", party=None, author="", points=())
    return as_redlined(asking, Redlined(case.document, bare))


async def _add(case: Case, review: Review, points: Sequence[Point]) -> Addition:
    redlined = Redlined(case.document, review)
    again = as_redlined(case, redlined)
    said = await asyncio.gather(*(decide(again, point) for point in points), return_exceptions=True)
    answers = []
    for point, answer in zip(points, said, strict=True):
        if isinstance(answer, BaseException):
            raise answer
        answers.append(as_request(again, point, answer))
    after = _taken_in(case, redlined, answers)
    ids = [point.id for point in points]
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
    titles = {point.id: point.title for point in after.points}
    results = []
    for point, result in zip(points, (p for p in after.points if p.id in ids), strict=True):
        if hosts := " and ".join(f"“{titles.get(id_, id_)}”" for id_ in result.merged_with):
            reason = f"{result.reason} Its words are in the change for {hosts}: undo them there."
            result = replace(result, reason=reason, merged_with=(), proposal=())
        results.append(await offer_fallbacks(case, point, commented(case.contract, result)))
    amended = {
        now.id: now.edits
        for was, now in zip(review.items(), after.items(), strict=True)
        if now.edits != was.edits and now.id not in ids
    }
    return Addition(case.playbook, tuple(results), amended, after.notices[len(review.notices) :])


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
