"""From points that were decided apart to one redline that hangs together."""

from collections.abc import Sequence
from dataclasses import dataclass, replace

from redliner.checks import is_in_contract
from redliner.contract import Contract
from redliner.engines.protocol import EngineError, Finding
from redliner.engines.verifying import Verifier
from redliner.outcomes import Conflict, PointResult, Review
from redliner.proofreading.conflicts import certain_clashes
from redliner.review.case import Case
from redliner.review.collisions import merge_collisions, side_by_side, yield_to_requests
from redliner.review.instructions import as_request
from redliner.review.loose_ends import tie_loose_ends
from redliner.review.new_conflicts import hold_back_conflicts
from redliner.review.reading import WholeText
from redliner.review.reconcile import conflicts, reconcile
from redliner.review.redlined import Redlined


@dataclass(frozen=True, slots=True)
class Coherent:
    """The conflicts and risky clauses are those that our edits leave standing."""

    points: tuple[PointResult, ...]
    conflicts: tuple[Conflict, ...]
    risky: tuple[Finding, ...]
    notices: tuple[str, ...]


async def make_coherent(case: Case, results: Sequence[PointResult]) -> Coherent:
    """`results` are in the order of the playbook's points."""
    points = [as_request(case, *pair) for pair in zip(case.playbook.points, results, strict=True)]
    found, risky, notices = await _screen(case)
    draft = Review(playbook="", playbook_version="", engine="", party=None, author="", points=())
    draft = side_by_side(case, replace(draft, points=tuple(points), notices=notices))
    draft = await yield_to_requests(case, draft)
    if isinstance(case.engine, Verifier):
        draft = await merge_collisions(case, draft)
        draft = await tie_loose_ends(case, case.engine, draft, [point.id for point in points])
    draft = await hold_back_conflicts(case, draft, found)
    redlined = Redlined(case.document, draft)
    return Coherent(
        points=tuple(commented(case.contract, point) for point in draft.points),
        conflicts=tuple(c for c in found if not any(map(redlined.strikes, c.quotes))),
        risky=tuple(finding for finding in risky if not redlined.strikes(finding.quote)),
        notices=draft.notices,
    )


def commented(contract: Contract, point: PointResult) -> PointResult:
    """Each clause that the point edits has a comment: its own if it has one, else the point's."""
    places = {p.id: at for at, clause in enumerate(contract.clauses) for p in clause.paragraphs}

    def clause_of(paragraph_id: str) -> object:
        """The items of a list share their clause's comment."""
        return places.get(paragraph_id), contract.number(paragraph_id).partition("(")[0]

    explained = {clause_of(edit.paragraph) for edit in point.edits if edit.comment}
    edits = []
    for edit in point.edits:
        is_explained = clause_of(edit.paragraph) in explained
        edits.append(edit if is_explained else replace(edit, comment=point.comment))
        explained.add(clause_of(edit.paragraph))
    return replace(point, edits=tuple(edits))


async def _screen(case: Case) -> tuple[tuple[Conflict, ...], tuple[Finding, ...], tuple[str, ...]]:
    """The contract's conflicts and risky clauses, and a notice if the engine failed to look."""
    contract, engine = case.contract, case.engine
    try:
        if not (isinstance(case.survey, WholeText) and isinstance(engine, Verifier)):
            return await reconcile(case.matter, engine, case.survey.notes), case.survey.risky, ()
        screening = await engine.screen(case.matter)
    except EngineError as error:
        notice = f"The clauses were only partly checked for risks and conflicts. {error}"
        return conflicts(contract, certain_clashes(contract)), case.survey.risky, (notice,)
    clashes = [
        clash
        for clash in screening.clashes
        if clash.quotes[0] != clash.quotes[1]
        and all(is_in_contract(quote, contract) for quote in clash.quotes)
    ]
    risky = tuple(f for f in screening.risky if is_in_contract(f.quote, contract))
    return conflicts(contract, [*certain_clashes(contract), *clashes]), risky, ()
