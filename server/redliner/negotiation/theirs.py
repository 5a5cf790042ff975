"""Judging the other side's changes: left standing, countered, or for a person.

The points have been decided on the contract as they left it, so a change takes its answer from the
point whose clause it touches. A counter is new markup over theirs; theirs is never undone.
"""

from collections import defaultdict
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import count, groupby
from operator import itemgetter

from rapidfuzz import fuzz

from docx_ops import Document, Revision
from redliner.negotiation.claims import Claims
from redliner.negotiation.counters import counter, undoing, with_objection
from redliner.negotiation.exchanges import Exchange
from redliner.negotiation.markup import TheirEdit
from redliner.outcomes import PointResult, Review, TheirChange
from redliner.text.jurisdictions import find_jurisdictions
from redliner.text.quantities import find_quantities

_SAME_CLAUSE = 85


def judge_their_edits(
    review: Review,
    document: Document,
    edits: Iterable[TheirEdit],
    reformatting: Iterable[Revision],
    exchanges: Mapping[str, Exchange],
) -> Review:
    """The review with their changes listed, and each point answering those in its clause."""
    is_open = {point.id for point in review.points if point.outcome != "no_change"}
    claims = Claims([each for key, each in exchanges.items() if key in is_open])
    unmoved = {key for key, each in exchanges.items() if each.sent and not each.they_changed}
    under: dict[str, list[TheirEdit]] = defaultdict(list)
    changes = []
    for number, (claimed, edit) in enumerate(_by_clause(edits, claims), 1):
        touched = [point for point in review.points if _touches(edit, point, document)]
        # A point that went out and came back unchanged has no part in a change beside it.
        moved = (p.id for p in touched if p.id not in unmoved)
        if point := claimed or next((key for key in moved if key in is_open), None):
            under[point].append(edit)
            changes.append(replace(_listed(number, edit), point=point))
        else:
            met = [point for point in touched if point.id not in is_open]
            changes.append(_on_its_own(_listed(number, edit), edit, met, document))
    changes += map(_reformatted, reformatting, count(len(changes) + 1))
    points = tuple(
        counter(point, under[point.id], exchanges.get(point.id), review, document)
        for point in review.points
    )
    return replace(review, points=points, their_changes=tuple(changes))


def following(change: TheirChange, point: PointResult) -> TheirChange:
    """A change under a point, with that point's answer."""
    is_countered = point.outcome == "changed"
    return replace(
        change,
        outcome=point.outcome,
        reason=f"Countered under “{point.title}”." if is_countered else point.reason,
        proposal=point.proposal,
        fallbacks=point.fallbacks,
    )


def _by_clause(
    edits: Iterable[TheirEdit], claims: Claims
) -> Iterator[tuple[str | None, TheirEdit]]:
    """A change that runs over the clauses of several points is one change for each."""
    for edit in edits:
        for point, stretches in groupby(edit.stretches, claims.on_tracked):
            yield point, TheirEdit(tuple(stretches))


def _listed(number: int, edit: TheirEdit) -> TheirChange:
    return TheirChange(
        id=f"theirs-{number}",
        author=edit.author,
        date=edit.stamp.date,
        paragraph=edit.stretches[0].paragraph,
        deleted=edit.was,
        inserted=edit.now,
    )


def _reformatted(revision: Revision, number: int) -> TheirChange:
    return TheirChange(
        id=f"theirs-{number}",
        outcome="no_change",
        author=revision.author,
        date=revision.date,
        paragraph=revision.paragraph,
        deleted="",
        inserted="",
        reason="They changed the formatting, here and perhaps further on, but no words.",
    )


def _touches(edit: TheirEdit, point: PointResult, document: Document) -> bool:
    """It lies in words that the point quotes or changes, or strikes what the point puts back."""
    ours = (*point.edits, *point.proposal)
    words = [(quote.paragraph, quote.text) for quote in point.quotes]
    words += [(e.paragraph, e.old_text) for e in ours if e.op == "replace"]
    for stretch in (stretch for stretch in edit.stretches if not stretch.gone):
        for home, text in words:
            places = document.paragraph(home).find(text) if home == stretch.paragraph else ()
            if any(start <= stretch.end and stretch.start <= end for start, end in places):
                return True
    restored = (e.new_text for e in ours if e.op == "insert_after")
    return any(fuzz.token_sort_ratio(edit.was[:2000], text) >= _SAME_CLAUSE for text in restored)


def _on_its_own(
    change: TheirChange, edit: TheirEdit, met: Sequence[PointResult], document: Document
) -> TheirChange:
    if edit.was.split() == edit.now.split():
        return replace(change, outcome="no_change", reason="Only the spacing changes.")
    undo = with_objection(list(undoing(edit, document)))
    change = replace(change, proposal=() if document.check(undo) else undo)
    if not met:
        return replace(change, reason="No point of the playbook covers this change.")
    title = met[0].title
    if _is_covered(edit, met, document):
        return replace(change, outcome="no_change", reason=f"The clause still meets “{title}”.")
    reason = f"The clause still meets “{title}”, but this change goes beyond what that point tests."
    return replace(change, reason=reason)


def _is_covered(edit: TheirEdit, met: Sequence[PointResult], document: Document) -> bool:
    """A point that is met vouches for a change to the kind of value that it sets, and no other."""
    stretch, *more = edit.stretches
    if more or stretch.paragraph is None or stretch.gone:
        return False
    now = document.paragraph(stretch.paragraph).text
    was = now[: stretch.start] + stretch.was + now[stretch.end :]
    tested = {kind for point in met for kind, _, _ in _values(point.position)}
    quoted = " ".join(quote.text for point in met for quote in point.quotes)
    # With two values of one kind in the clause, there is no telling which one the point tested.
    tested = {kind for kind in tested if len(_values(quoted, {kind})) == 1 or kind == "place"}
    return _less_values(was, tested) == _less_values(now, tested)


def _values(text: str, kinds: Collection[str] | None = None) -> list[tuple[str, int, int]]:
    found = [(str(q.measure), q.start, q.end) for q in find_quantities(text)]
    found += [("place", place.start, place.end) for place in find_jurisdictions(text)]
    return [value for value in found if kinds is None or value[0] in kinds]


def _less_values(text: str, kinds: Collection[str]) -> list[str]:
    for kind, start, end in sorted(_values(text, kinds), key=itemgetter(1), reverse=True):
        text = f"{text[:start]} {kind} {text[end:]}"
    return text.split()
