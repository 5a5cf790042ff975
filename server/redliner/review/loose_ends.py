"""One reading of the whole redline, for what our changes left undone, wrong or at odds."""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace

import regex as re

from docx_ops import Paragraph
from redliner.checks import Fault, Secrets, is_in_contract
from redliner.contract import Contract
from redliner.contract.obstacles import obstacle
from redliner.engines.protocol import EngineError
from redliner.engines.verifying import LooseEnd, OurChange, RefusedFix, Verifier
from redliner.outcomes import Review
from redliner.review.amending import Amendment, AmendmentError, amend
from redliner.review.case import Case
from redliner.review.collisions import with_points
from redliner.review.instructions import echoes
from redliner.review.parting import hold_back
from redliner.review.reading import WholeText, as_redlined, written
from redliner.review.redlined import Redlined
from redliner.review.vetting import vet_edits

# Of a long contract, the share that is read beside the changed paragraphs.
_CONTEXT_SHARE = 0.2
_LONGEST_SHOWN = 400
_BEARS_ON_OTHERS = re.compile(r"(?i)\bsurviv|\bliabilit|\bindemn|\bprecedence\b|\bprevail")
_UNGROUNDED = Fault("QUOTE_NOT_FOUND", "Quote the redlined text exactly, at least once.")
_WHY_HELD = {
    "unmet": "Read again, the redlined text does not yet meet this point.",
    "conflict": "This change would create a conflict.",
}


async def tie_loose_ends(
    case: Case, verifier: Verifier, review: Review, among: Collection[str]
) -> Review:
    """Ask, check each fix, ask once more if one failed. `among` are the points to look at.

    What is still unmet or in conflict goes to a person. Anything else still open is a notice.
    """
    open_ends: list[LooseEnd] = []
    refused: list[RefusedFix] = []
    for is_repair in (False, True):
        redlined = Redlined(case.document, review)
        changes = [change for change in _changes(redlined) if change.point in among]
        if not changes or (is_repair and not refused):
            break
        again = as_redlined(case, redlined)
        try:
            said = await verifier.verify(again.matter, _to_read(again, changes), changes, refused)
        except EngineError as error:
            if not is_repair:
                notice = f"The changes were not read together as one redline. {error}"
                return replace(review, notices=(*review.notices, notice))
            break
        changed = {p.id for p in review.points if p.id in among and p.outcome == "changed"}
        found = [end for end in said if end.point in changed]
        answered = {end.point for end in found if _is_grounded(end, again.contract)}
        open_ends = [end for end in open_ends if end.point not in answered]
        review, refused, tied = _fix(case, again, redlined, found)
        open_ends += [e for e in found if e not in tied and _is_grounded(e, again.contract)]
    return _report(review, open_ends)


def _fix(
    case: Case, again: Case, redlined: Redlined, found: Sequence[LooseEnd]
) -> tuple[Review, list[RefusedFix], list[LooseEnd]]:
    """The review with the fixes that pass, those that did not, and the ends that are tied."""
    review, refused = redlined.review, []
    tied: list[LooseEnd] = []
    for end in (replace(e, edits=again.contract.in_file(e.edits)) for e in found if e.edits):
        try:
            if faults := _check(again, end):
                raise AmendmentError(faults)
            review = amend(case, redlined, [Amendment(e.point, e.edits) for e in (*tied, end)])
            tied.append(end)
        except AmendmentError as error:
            refused.append(RefusedFix(end, error.faults))
    for end in tied:
        point = next(point for point in review.points if point.id == end.point)
        reason = f"{point.reason} Also put right: {end.problem}"
        review = with_points(review, [replace(point, reason=reason)])
    done = {(end.point, end.problem) for end in tied}
    return review, refused, [end for end in found if (end.point, end.problem) in done]


def _check(again: Case, end: LooseEnd) -> list[Fault]:
    point = next(point for point in again.playbook.points if point.id == end.point)
    secrets = Secrets(again.contract, again.playbook, point, again.matter.deal_note, end.problem)
    faults = [] if _is_grounded(end, again.contract) else [_UNGROUNDED]
    faults += vet_edits(again.document, again.contract, end.edits, secrets)
    if any(echoes(p, e, again.contract) for p in again.playbook.points for e in end.edits):
        faults.append(Fault("INTERNAL_TEXT", "This repeats our lawyer's request."))
    why = "" if faults else obstacle(again.contract, again.document.place(end.edits))
    return [Fault("CANNOT_TRACK", why)] if why else faults


def _is_grounded(end: LooseEnd, contract: Contract) -> bool:
    return bool(end.quotes) and all(is_in_contract(quote, contract) for quote in end.quotes)


def _report(review: Review, open_ends: Sequence[LooseEnd]) -> Review:
    held = {e.point: f"{_WHY_HELD[e.kind]} {e.problem}" for e in open_ends if e.kind in _WHY_HELD}
    titles = {point.id: point.title for point in review.points}
    notices = [
        f"The change for “{titles[end.point]}” leaves something to check. {end.problem}"
        for end in open_ends
        if end.point not in held
    ]
    return hold_back(replace(review, notices=(*review.notices, *notices)), held)


def _changes(redlined: Redlined) -> Iterator[OurChange]:
    partners = {point.id: point.merged_with for point in redlined.review.points}
    for each in redlined.standing:
        edit = each.placement.edit
        if edit.op != "comment":
            whole = redlined.original.paragraph(edit.paragraph).text
            struck = whole if edit.op == "delete_paragraph" else edit.old_text
            for point in (each.item, *partners.get(each.item, ())):
                yield OurChange(point, redlined.home(each), _cut(struck), _cut(edit.new_text))


def _cut(words: str) -> str:
    return words if len(words) <= _LONGEST_SHOWN else f"{words[:_LONGEST_SHOWN]} (and more)"


def _to_read(again: Case, changes: Sequence[OurChange]) -> Sequence[Paragraph]:
    """All of a short contract. Of a long one: what changed, and what bears on it."""
    contract, paragraphs = again.contract, written(again.contract)
    if isinstance(again.survey, WholeText):
        return paragraphs
    changed = {change.paragraph for change in changes if change.paragraph}
    citing = [
        reference.quote.paragraph
        for reference in contract.references
        if any(target.id in changed for target in contract.numbered(reference.number))
    ]
    limiting = [p.id for p in paragraphs if _BEARS_ON_OTHERS.search(p.text)]
    adjoining = [
        near.id
        for at, paragraph in enumerate(paragraphs)
        if paragraph.id in changed
        for near in paragraphs[max(0, at - 1) : at + 2]
    ]
    chosen, room = set(changed), len(contract.text) * _CONTEXT_SHARE
    for wish in (*citing, *limiting, *adjoining):
        if wish not in chosen and (length := len(contract.paragraph(wish).text)) <= room:
            chosen.add(wish)
            room -= length
    return [paragraph for paragraph in paragraphs if paragraph.id in chosen]
