"""Points are decided apart. Where their edits meet in a clause, this makes them one change."""

from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from dataclasses import replace

from docx_ops import Document, Edit
from redliner.checks import check_placement, check_references
from redliner.engines.verifying import is_request
from redliner.outcomes import PointResult, Review, by_priority
from redliner.review.amending import Amendment, AmendmentError, amend, with_merge
from redliner.review.case import Case
from redliner.review.decide import decide
from redliner.review.reading import as_redlined
from redliner.review.redlined import Redlined
from redliner.review.rewording import narrow_edit, reworded, rewording_of

_MET_BY_A_REQUEST = "The change that you asked for meets this."


def side_by_side(case: Case, review: Review) -> Review:
    """All that can land together does. Of two edits to the same words, the lesser is held back.

    A request was made for this deal, so it goes before any point of the playbook.
    """
    standing: dict[str, PointResult] = {}
    held = []
    ranked = sorted(by_priority(review.points), key=lambda point: not is_request(point.id))
    for result in (result for result in ranked if result.edits):
        trial = {**standing, result.id: result}
        if faults := check_placement(case.document, result.edits, _edits(standing.values())):
            trial = _narrowed(case.document, standing, result)
            faults = faults if case.document.check(_edits(trial.values())) else []
        faults = faults or check_references(
            case.contract, case.document.place(_edits(trial.values()))
        )
        if faults:
            held.append(result.for_person(faults[0].code, faults[0].message))
        else:
            standing = trial
    return with_points(review, [*standing.values(), *held])


async def yield_to_requests(case: Case, review: Review) -> Review:
    """A point that was held back for a request needs nothing if the request's words meet it."""
    points = {point.id: point for point in case.playbook.points}
    for held in (p for p in review.points if p.code == "CHANGES_OVERLAP" and p.proposal):
        rivals = tuple(rival.id for rival in _rivals(case.document, review, held))
        if rivals and all(map(is_request, rivals)):
            redlined = as_redlined(case, Redlined(case.document, review))
            if (await decide(redlined, points[held.id])).outcome == "no_change":
                met = replace(held, outcome="no_change", code=None, reason=_MET_BY_A_REQUEST)
                review = with_points(review, [replace(met, merged_with=rivals)])
    return review


async def merge_collisions(case: Case, review: Review) -> Review:
    """Decide each point that was held back again, on the clause as the others have left it."""
    points = {point.id: point for point in case.playbook.points}
    for held in (p for p in by_priority(review.points) if p.code == "CHANGES_OVERLAP"):
        if not held.proposal:
            continue
        redlined = Redlined(case.document, review)
        again = await decide(as_redlined(case, redlined), points[held.id])
        changed = replace(held, outcome="changed", code=None, reason=held.note or again.reason)
        rivals = _rivals(case.document, review, held)
        if again.outcome == "no_change" and rivals:
            review = with_points(review, _settled_by(changed, rivals))
        elif again.outcome == "changed":
            with suppress(AmendmentError):
                review = amend(case, redlined, [Amendment(held.id, again.edits)])
                now = {point.id: point for point in review.points}
                made = replace(changed, merged_with=now[held.id].merged_with)
                hosts = [now[rival.id] for rival in rivals]
                review = with_points(review, _settled_by(made, hosts, now[held.id].edits))
    return review


def with_points(review: Review, changed: Iterable[PointResult]) -> Review:
    by_id = {point.id: point for point in changed}
    return replace(review, points=tuple(by_id.get(point.id, point) for point in review.points))


def _narrowed(
    document: Document, standing: Mapping[str, PointResult], result: PointResult
) -> dict[str, PointResult]:
    """Edits often name more words than they change. And two points may want the same change."""
    trial = dict(standing)
    for host in standing.values():
        made = {_effect(document, edit) for edit in host.edits if edit.op != "comment"}
        if twins := [edit for edit in result.edits if _effect(document, edit) in made]:
            rest = tuple(edit for edit in result.edits if edit not in twins)
            own = replace(result, proposal=result.proposal or result.edits)
            result, trial[host.id] = _settled_by(own, [host], rest)
    trial[result.id] = result
    crowded = {edit.paragraph for edit in result.edits} & {
        edit.paragraph for edit in _edits(standing.values())
    }
    rewordings = {
        edit: rewording_of(document.paragraph(edit.paragraph).text, document.place([edit])[0], "")
        for edit in _edits(trial.values())
        if edit.op == "replace" and edit.paragraph in crowded
    }

    def narrow(edit: Edit) -> Edit:
        if edit not in rewordings:
            return edit
        beside = [each for other, each in rewordings.items() if other.paragraph == edit.paragraph]
        return narrow_edit(document.paragraph(edit.paragraph), rewordings[edit], beside)

    return {id_: replace(p, edits=tuple(map(narrow, p.edits))) for id_, p in trial.items()}


def _effect(document: Document, edit: Edit) -> tuple[str, str, str]:
    text = document.paragraph(edit.paragraph).text
    return edit.op, edit.paragraph, reworded(text, document.place([edit])[0].splices)


def _settled_by(
    point: PointResult, hosts: Sequence[PointResult], rest: tuple[Edit, ...] = ()
) -> list[PointResult]:
    """The point, which has only the `rest` to add to the hosts' edits, and then those hosts."""
    if point.comment and not any(edit.comment for edit in rest):
        rest = (*rest, Edit("comment", point.proposal[0].paragraph, comment=point.comment))
    return [
        with_merge(point, rest, [host.id for host in hosts]),
        *(with_merge(host, host.edits, [point.id]) for host in hosts),
    ]


def _rivals(document: Document, review: Review, held: PointResult) -> list[PointResult]:
    return [p for p in review.points if p.edits and document.check([*p.edits, *held.proposal])]


def _edits(results: Iterable[PointResult]) -> list[Edit]:
    return [edit for result in results for edit in result.edits]
