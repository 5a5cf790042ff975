"""What the round before left undecided comes back, and what it settled does not."""

from collections.abc import Collection, Iterable, Iterator, Sequence
from dataclasses import replace
from typing import TypeVar

from redliner.contract import Contract, Quote
from redliner.negotiation.comments import threads_of
from redliner.negotiation.markup import Stretch, TheirEdit
from redliner.negotiation.succession import Succession, wording
from redliner.outcomes import (
    Conflict,
    HiddenChange,
    Item,
    Review,
    RiskyClause,
    TheirChange,
    TheirComment,
)

_Change = TypeVar("_Change", TheirChange, HiddenChange)
_Item = TypeVar("_Item", bound=Item)
_Finding = TypeVar("_Finding", bound=Conflict | RiskyClause)


class Leftovers:
    """`since` leads from the draft that `earlier` read to the returned one.

    A change under a point comes back only if that point is `unmoved`: open, and its clause as
    we sent it. Otherwise the point's newer change has taken its place.
    """

    def __init__(self, earlier: Review, since: Succession, unmoved: Collection[str]) -> None:
        self._earlier, self._since, self._unmoved = earlier, since, unmoved
        self._their_changes = list(self._undecided(earlier.their_changes))

    def absorbed(self, edit: TheirEdit) -> TheirEdit:
        """A change on top of one that we left undecided, as one change from the first words."""
        return TheirEdit(tuple(map(self._from_the_first_words, edit.stretches)))

    def added_to(self, review: Review) -> Review:
        hidden = (*review.hidden_changes, *self._undecided(self._earlier.hidden_changes))
        return replace(
            review,
            hidden_changes=_numbered("hidden", hidden),
            their_changes=_numbered("theirs", (*review.their_changes, *self._their_changes)),
            their_comments=(*review.their_comments, *self._comments(review.their_comments)),
            conflicts=self._findings("conflict", review.conflicts, self._earlier.conflicts),
            risky_clauses=self._findings("risk", review.risky_clauses, self._earlier.risky_clauses),
        )

    def _undecided(self, changes: Iterable[_Change]) -> Iterator[_Change]:
        for change in changes:
            is_waiting = (
                change.point in self._unmoved if change.point else change.outcome == "for_person"
            )
            undo = [] if change.point else [e for e in change.proposal if e.op != "comment"]
            if is_waiting and not (undo and all(map(self._since.holds, undo))):
                yield replace(
                    change,
                    outcome="for_person",
                    paragraph=self._since.homes.get(change.paragraph or ""),
                    proposal=self._since.carried(change.proposal),
                    fallbacks=(),
                    decision=None,
                    undone=None,
                )

    def _from_the_first_words(self, stretch: Stretch) -> Stretch:
        for old in self._their_changes:
            is_here = old.paragraph == stretch.paragraph and not old.point
            if is_here and old.inserted and old.inserted in stretch.was:
                self._their_changes.remove(old)
                return replace(stretch, was=stretch.was.replace(old.inserted, old.deleted, 1))
        return stretch

    def _comments(self, new: Sequence[TheirComment]) -> Iterator[TheirComment]:
        threads = {(c.author, c.text): t for t in threads_of(self._since.after) for c in t}
        waiting = (c for c in self._earlier.their_comments if c.outcome == "for_person")
        for number, comment in enumerate(waiting, 1):
            home = self._since.homes.get(comment.paragraph or "")
            comment = replace(comment, proposal=(), undone=None)
            thread = threads.get((comment.author, comment.text))
            if thread is None:
                yield replace(comment, id=f"comment-left-{number}", comment_id="", paragraph=home)
                continue
            first, last = thread[0], thread[-1]
            is_listed = any(each.comment_id == first.id for each in new)
            if last.text == comment.text and not first.resolved and not is_listed:
                yield replace(
                    comment, id=f"comment-{last.id}", comment_id=first.id, paragraph=first.paragraph
                )

    def _findings(
        self, kind: str, found: Sequence[_Finding], before: Iterable[_Finding]
    ) -> tuple[_Finding, ...]:
        """A finding whose words still stand keeps its answer, or its lack of one."""
        kept: list[_Finding] = []
        for old in before:
            quotes = tuple(
                Quote(self._since.homes.get(q.paragraph, ""), q.text) for q in old.quotes
            )
            if not all(map(self._stands, quotes)):
                continue
            same = next((new for new in found if _share_words(new.quotes, quotes)), None)
            found = [new for new in found if new is not same]
            proposal = self._since.carried(old.proposal)
            item = same or replace(old, quotes=quotes, edits=(), proposal=proposal, undone=None)
            is_reworded = old.edits and all(map(self._since.holds, wording(old.edits)))
            if old.outcome == "no_change" or (is_reworded and old.edits[0].op != "comment"):
                decision = old.decision and replace(old.decision, edits=())
                kept.append(replace(item, outcome="no_change", decision=decision))
            else:
                kept.append(replace(item, outcome="for_person", decision=None))
        return _numbered(kind, (*found, *kept))

    def _stands(self, quote: Quote) -> bool:
        contract = Contract.of(self._since.after)
        return quote.paragraph in contract and bool(
            contract.paragraph(quote.paragraph).find(quote.text)
        )


def _share_words(new: Sequence[Quote], old: Sequence[Quote]) -> bool:
    """Whether each new quote lies within an old one, or is the old one with more around it."""
    return all(
        any(a.paragraph == b.paragraph and (a.text in b.text or b.text in a.text) for b in old)
        for a in new
    )


def _numbered(kind: str, items: Iterable[_Item]) -> tuple[_Item, ...]:
    return tuple(replace(item, id=f"{kind}-{n}") for n, item in enumerate(items, 1))
