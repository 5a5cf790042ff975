"""A person's decisions. They change the edit list without running the review again."""

from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, replace

from docx_ops import Document, Edit
from redliner.checks import Fault, Secrets, check_placement
from redliner.contract import Contract
from redliner.errors import RedlinerError
from redliner.outcomes import (
    ITEM_LISTS,
    Action,
    Conflict,
    Decision,
    HiddenChange,
    Item,
    PointResult,
    Review,
    RiskyClause,
    TheirChange,
    TheirComment,
    settled_through,
)
from redliner.playbook import Fallback, Playbook, Point
from redliner.review.parting import part_merged
from redliner.review.vetting import vet_edits

_KINDS: dict[type[Item], str] = {
    Conflict: "a conflict",
    RiskyClause: "a clause outside your playbook",
    TheirChange: "their change",
    TheirComment: "their comment",
    HiddenChange: "a hidden change",
}


@dataclass(frozen=True, slots=True)
class Choice:
    """What a person asks for. Their own `edits` take the place of a fallback's drafted ones."""

    item: str
    action: Action
    fallback: int | None = None
    edits: tuple[Edit, ...] = ()


@dataclass(frozen=True, slots=True)
class Weighed:
    """Only placement blocks a person's wording. The other checks warn."""

    decision: Decision
    blocks: tuple[Fault, ...]
    warnings: tuple[Fault, ...]


def weigh(
    document: Document, playbook: Playbook, review: Review, choice: Choice, by: str
) -> Weighed:
    """Check a choice against the review as it is settled so far."""
    item = _item(review, choice.item)
    rank = choice.fallback if choice.action == "fallback" else None
    edits = _chosen_edits(item, choice)
    decision = Decision(item.id, choice.action, by, edits, rank)
    if item.undone and choice.action == "proposal":
        decision = replace(item.undone, by=by, undone=False)
    if choice.action == "leave":
        return Weighed(decision, (), ())
    if not edits:
        return Weighed(decision, (Fault("NO_CHANGE", "There is no wording to apply yet."),), ())
    after = settle(review, [decision])
    standing = [edit for other in after.items() if other.id != item.id for edit in other.edits]
    if blocks := check_placement(document, edits, standing):
        named = (_naming_the_other(fault, document, review, decision) for fault in blocks)
        return Weighed(decision, tuple(named), ())
    point = next((point for point in playbook.points if point.id == item.id), None)
    chosen = chosen_fallbacks(playbook, after)
    contract = Contract.of(document)
    secrets = Secrets(contract, playbook, point, review.deal_note, chosen=chosen)
    warnings = vet_edits(document, contract, edits, secrets)
    return Weighed(decision, (), tuple(warnings))


def _naming_the_other(fault: Fault, document: Document, review: Review, made: Decision) -> Fault:
    if fault.code != "CHANGES_OVERLAP" or fault.edit is not None:
        return fault
    names = [
        title_of(other)
        for other in review.items()
        if other.id != made.item and other.edits and document.check([*other.edits, *made.edits])
    ]
    if not names:
        return fault
    return replace(
        fault,
        message=f"The change on {' and '.join(dict.fromkeys(names))} already touches the same "
        "words. Withdraw it, or write both changes there.",
    )


def title_of(item: Item) -> str:
    """What to call an item in a sentence: “Term”, or "their comment"."""
    return f"“{item.title}”" if isinstance(item, PointResult) else _KINDS.get(type(item), "a card")


def settle(review: Review, decisions: Iterable[Decision]) -> Review:
    """The review with these decisions made. The last decision on an item is the one that holds."""
    last = {decision.item: decision for decision in decisions}

    def settled(item: Item) -> Item:
        follows = settled_through(item) != item.id
        decision = last.get(settled_through(item))
        if decision is None:
            return item
        if decision.undone:
            return _reopened(item, decision)
        return replace(
            item,
            outcome="changed" if decision.edits else "no_change",
            edits=() if follows else decision.edits,
            proposal=item.proposal or (item.edits if item.decision is None else ()),
            decision=decision,
            undone=None,
        )

    lists = {name: tuple(map(settled, getattr(review, name))) for name in ITEM_LISTS}
    return part_merged(replace(review, **lists), last)  # type: ignore[arg-type]


def undoing(review: Review, missing: Mapping[str, Collection[Edit]]) -> list[Decision]:
    """The decisions that follow from these edits, by item id, not being in the file.

    An item that has lost all its wording is open again, with its edits as the proposal. What is
    left of any other stands as the person's own wording.
    """
    decisions = []
    for item in (item for item in review.items() if item.id in missing):
        made = item.decision or Decision(item.id, "proposal", review.author, item.edits)
        left = tuple(edit for edit in item.edits if edit not in missing[item.id])
        if any(edit.op != "comment" for edit in left):
            decisions.append(Decision(item.id, "wording", made.by, left))
        else:
            decisions.append(replace(made, undone=True))
    return decisions


def _reopened(item: Item, decision: Decision) -> Item:
    if isinstance(item, PointResult):
        item = item.for_person("NEEDS_REVIEW", "Our change was not in the file that went out.")
    return replace(
        item,
        outcome="for_person",
        edits=(),
        proposal=decision.edits,
        decision=None,
        undone=decision,
    )


def chosen_fallbacks(playbook: Playbook, review: Review) -> list[Fallback]:
    """The fallbacks that a person has offered, in this round or before. They are secret no more."""
    points: dict[str, Point] = {point.id: point for point in playbook.points}
    return [
        fallback
        for result in review.points
        if result.id in points
        for offer in (*result.history, result.decision)
        if offer and offer.fallback
        for fallback in points[result.id].fallbacks[offer.fallback - 1 : offer.fallback]
    ]


def _item(review: Review, item_id: str) -> Item:
    """A change of theirs that falls under a point is settled through that point."""
    item = next((item for item in review.items() if item.id == item_id), None)
    if item is None:
        raise RedlinerError(f"This review has no item “{item_id}”.")
    return item if settled_through(item) == item.id else _item(review, settled_through(item))


def _chosen_edits(item: Item, choice: Choice) -> tuple[Edit, ...]:
    match choice.action:
        case "leave":
            return ()
        case "proposal":
            return item.proposal or (item.edits if item.decision is None else ())
        case "wording":
            return choice.edits
        case "fallback":
            offer = next((offer for offer in item.fallbacks if offer.rank == choice.fallback), None)
            if offer is None:
                raise RedlinerError(f"“{item.id}” has no fallback {choice.fallback}.")
            return choice.edits or offer.edits
