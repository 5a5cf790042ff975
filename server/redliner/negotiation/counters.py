"""A point's answer to their changes in its clause."""

from collections.abc import Iterator, Sequence
from dataclasses import replace

from docx_ops import Document, Edit, Splice
from redliner.negotiation.alignment import words
from redliner.negotiation.comments import looks_internal, threads_of
from redliner.negotiation.exchanges import Exchange
from redliner.negotiation.history import NOT_ACCEPTED
from redliner.negotiation.markup import TheirEdit
from redliner.negotiation.renumbering import own_number
from redliner.negotiation.restoring import spliced
from redliner.outcomes import Offer, PointResult, Review

_OBJECTION = "We cannot agree to this change, and propose this wording instead."
_REFUSAL = "We cannot agree to this change."
OBJECTIONS = frozenset({_OBJECTION, _REFUSAL})
UNTRACKED = "They changed this clause without tracking it."


def counter(
    point: PointResult,
    theirs: Sequence[TheirEdit],
    exchange: Exchange | None,
    review: Review,
    document: Document,
) -> PointResult:
    """Counter a first departure. Repeating an ask that they have answered is a person's call.

    Where we had settled on the clause's words, or they struck it, the answer is to put those
    words back where they were, and not to draft afresh. So it is where nothing could be drafted.
    """
    hidden = [change for change in review.hidden_changes if change.point == point.id]
    if not theirs and not hidden:
        return point
    unhiding = [edit for change in hidden for edit in change.proposal]
    restoring = [*unhiding, *(edit for each in theirs for edit in undoing(each, document))]
    stretches = [stretch for edit in theirs for stretch in edit.stretches]
    was_settled = exchange and exchange.was_our_position and exchange.we_ever_asked
    is_struck = any(stretch.gone for stretch in stretches) and not point.quotes
    is_undrafted = point.outcome == "for_person" and not point.proposal
    goes_back = hidden or was_settled or is_struck or is_undrafted
    if goes_back and restoring and not document.check(restoring):
        offers = (_in_its_place(offer, restoring, unhiding, document) for offer in point.fallbacks)
        point = replace(_answering(point, restoring), fallbacks=tuple(offers))
    if theirs and (edits := point.edits or point.proposal):
        first, *rest = with_objection(edits)
        first = replace(first, reply_to=_thread(point, first, review, document))
        point = replace(_answering(point, [first, *rest]), comment=first.comment)

    if hidden:
        return point.for_person("NEEDS_REVIEW", UNTRACKED)
    if point.meets_fallback:
        reason = f"Their change meets fallback {point.meets_fallback}, but not the position."
        return point.for_person("NEEDS_REVIEW", reason)
    if point.outcome == "changed" and not exchange and any(s.struck_ours for s in stretches):
        return point.for_person("NEEDS_REVIEW", NOT_ACCEPTED)
    return point


def undoing(edit: TheirEdit, document: Document) -> Iterator[Edit]:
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


def with_objection(edits: Sequence[Edit]) -> tuple[Edit, ...]:
    """The edits, with a comment on the first if it has none."""
    comment = _OBJECTION if any(map(_adds_words, edits)) else _REFUSAL
    return (*(replace(e, comment=e.comment or comment) for e in edits[:1]), *edits[1:])


def _adds_words(edit: Edit) -> bool:
    return bool(set(words(edit.new_text)) - set(words(edit.old_text)))


def _answering(point: PointResult, edits: Sequence[Edit]) -> PointResult:
    if point.outcome == "changed":
        return replace(point, edits=tuple(edits))
    return replace(point, proposal=tuple(edits))


def _thread(point: PointResult, edit: Edit, review: Review, document: Document) -> str | None:
    """Their thread on the clause. One that may be a colleague's is never answered in."""
    private = {t[0].id for t in threads_of(document) if any(looks_internal(c.text) for c in t)}
    threads = (
        comment.comment_id
        for comment in review.their_comments
        if comment.point == point.id or (not comment.point and comment.paragraph == edit.paragraph)
    )
    return next((thread for thread in threads if thread not in private), None)


def _in_its_place(
    offer: Offer, restoring: Sequence[Edit], unhiding: Sequence[Edit], document: Document
) -> Offer:
    """A fallback goes where the struck clause stood, and undoes what else they hid in it."""
    place = next((edit for edit in restoring if edit.op == "insert_after"), None)
    edits = [
        replace(edit, paragraph=place.paragraph, like=place.like)
        if place and edit.op == "insert_after" and not own_number(edit.new_text)
        else edit
        for edit in offer.edits
    ]
    for edit in unhiding if edits else ():
        if edit.op == "replace" and not document.check([*edits, edit]):
            edits.append(edit)
    return offer if document.check(edits) else replace(offer, edits=tuple(edits))
