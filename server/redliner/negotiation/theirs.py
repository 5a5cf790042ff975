"""Judging the other side's changes: left standing, countered, or for a person.

The points have been decided on the contract as they left it, so a change takes its answer from the
point whose clause it touches. A counter is new markup over theirs; theirs is never undone.
"""

from collections.abc import Collection, Iterator, Sequence
from dataclasses import replace
from itertools import count
from operator import itemgetter

from rapidfuzz import fuzz

from docx_ops import Document, Edit, Revision, Splice
from redliner.negotiation.markup import Markup, TheirEdit
from redliner.negotiation.restoring import spliced
from redliner.outcomes import PointResult, Review, TheirChange
from redliner.text.jurisdictions import find_jurisdictions
from redliner.text.quantities import find_quantities

OBJECTION = "We cannot agree to this change, and propose this wording instead."
_SAME_CLAUSE = 85


def judge_their_edits(review: Review, document: Document, markup: Markup) -> Review:
    points = {point.id: point for point in review.points}
    changes = []
    for number, edit in enumerate(markup.edits(), 1):
        touched = [point for point in points.values() if _touches(edit, point, document)]
        open_point = next((point for point in touched if point.outcome != "no_change"), None)
        change = _listed(number, edit)
        if open_point:
            points[open_point.id] = _answer(open_point, edit, review)
            changes.append(replace(change, point=open_point.id))
        else:
            changes.append(_on_its_own(change, edit, touched, document))
    changes = [_following(c, points[c.point]) if c.point else c for c in changes]
    changes += map(_reformatted, markup.reformatting(), count(len(changes) + 1))
    return replace(review, points=tuple(points.values()), their_changes=tuple(changes))


def _listed(number: int, edit: TheirEdit) -> TheirChange:
    return TheirChange(
        id=f"theirs-{number}",
        author=edit.stamp.author,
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


def _answer(point: PointResult, edit: TheirEdit, review: Review) -> PointResult:
    """Counter a first departure. Repeating an ask that they have answered is a person's call."""
    if point.outcome != "changed":
        return point
    first, *rest = point.edits
    thread = next((c for c in review.their_comments if c.paragraph == first.paragraph), None)
    first = replace(
        first, comment=first.comment or OBJECTION, reply_to=thread.comment_id if thread else None
    )
    point = replace(point, edits=(first, *rest), comment=first.comment)
    if point.meets_fallback:
        reason = f"Their change meets fallback {point.meets_fallback}, but not the position."
        return point.for_person("NEEDS_REVIEW", reason)
    if point.history or any(stretch.struck_ours for stretch in edit.stretches):
        return point.for_person("NEEDS_REVIEW", "They have not accepted what we asked for.")
    return point


def _following(change: TheirChange, point: PointResult) -> TheirChange:
    is_countered = point.outcome == "changed"
    return replace(
        change,
        outcome=point.outcome,
        reason=f"Countered under “{point.title}”." if is_countered else point.reason,
        proposal=point.proposal,
        fallbacks=point.fallbacks,
    )


def _on_its_own(
    change: TheirChange, edit: TheirEdit, met: Sequence[PointResult], document: Document
) -> TheirChange:
    if edit.was.split() == edit.now.split():
        return replace(change, outcome="no_change", reason="Only the spacing changes.")
    undo = tuple(_undoing(edit, document))
    undo = (replace(undo[0], comment=OBJECTION), *undo[1:]) if undo else ()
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


def _undoing(edit: TheirEdit, document: Document) -> Iterator[Edit]:
    """Edits that strike their words and add back the old ones."""
    for stretch in edit.stretches:
        if stretch.paragraph is None:
            continue
        text = document.paragraph(stretch.paragraph).text
        if stretch.gone:
            yield Edit("insert_after", stretch.paragraph, new_text=stretch.was)
        elif stretch.now == text and not stretch.was:
            yield Edit("delete_paragraph", stretch.paragraph)
        else:
            splice = Splice(stretch.start, stretch.end, stretch.was)
            yield from spliced(document.paragraph(stretch.paragraph), [splice])
