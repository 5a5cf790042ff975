"""Turning edits of the redlined text into edits of the original, which is what gets tracked."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import TypeVar

from docx_ops import Edit, Placement
from redliner.checks import Fault, Secrets, check_leak, check_placement
from redliner.outcomes import ITEM_LISTS, Item, PointResult, Review
from redliner.review.case import Case
from redliner.review.decisions import chosen_fallbacks
from redliner.review.plan import PlannedEdit, renumbered
from redliner.review.redlined import Redlined
from redliner.review.rewording import narrow_edit, reworded, rewording_of, with_further
from redliner.text.typed_numbers import typed_number

AnyItem = TypeVar("AnyItem", bound=Item)

_TAKES_ANOTHERS = Fault(
    "CHANGES_OVERLAP", "This would strike a paragraph that another point needs."
)
_TOUCHES_A_DECISION = Fault("CHANGES_OVERLAP", "This touches words that another card has changed.")
_LOST = Fault("CANNOT_TRACK", "This paragraph cannot be changed further.")


class AmendmentError(Exception):
    def __init__(self, faults: Sequence[Fault]) -> None:
        self.faults = tuple(faults)


@dataclass(frozen=True, slots=True)
class Amendment:
    """An item's further edits, written against the redlined text."""

    item: str
    edits: tuple[Edit, ...]


def amend(case: Case, redlined: Redlined, amendments: Sequence[Amendment]) -> Review:
    """The review with these made as well. Raises AmendmentError.

    Words that touch another point's join that point's edit, and each is `merged_with` the other.
    """
    owners = [each.item for each in amendments for _ in each.edits]
    edits = [edit for each in amendments for edit in each.edits]
    if faults := check_placement(redlined.document, edits):
        raise AmendmentError(faults)
    book = _Book(redlined)
    book.take(list(zip(owners, redlined.document.place(edits), strict=True)))
    review = book.review()
    if faults := _check(case, redlined.review, review):
        raise AmendmentError(faults)
    return review


def with_merge(item: AnyItem, edits: Sequence[Edit], partners: Sequence[str]) -> AnyItem:
    """A point that shares an edit keeps its own drafting as the proposal, for if they part."""
    if isinstance(item, PointResult) and partners:
        merged_with = tuple(dict.fromkeys((*item.merged_with, *partners)))
        proposal = item.proposal or item.edits
        return replace(item, edits=tuple(edits), merged_with=merged_with, proposal=proposal)
    return replace(item, edits=tuple(edits))


class _Book:
    """Each item's edits, while they are being changed."""

    def __init__(self, redlined: Redlined) -> None:
        self._redlined = redlined
        self._edits = {item.id: list(item.edits) for item in redlined.review.items()}
        self._partners: dict[str, list[str]] = defaultdict(list)

    def take(self, placed: Sequence[tuple[str, Placement]]) -> None:
        rewordings: dict[str, list[tuple[str, Placement]]] = defaultdict(list)
        for owner, placement in placed:
            edit = placement.edit
            if edit.op == "replace":
                rewordings[edit.paragraph].append((owner, placement))
            elif edit.op == "delete_paragraph":
                self._strike(owner, edit)
        # Backwards, so that several paragraphs put after one of ours end up in their order.
        following = [(o, p.edit) for o, p in placed if p.edit.op in ("insert_after", "comment")]
        for owner, edit in reversed([pair for pair in following if self._is_inside(*pair)]):
            self._add_inside(owner, edit)
        for owner, edit in following:
            if not self._is_inside(owner, edit):
                self._edits[owner].append(self._anchored(edit))
        for paragraph_id, further in rewordings.items():
            source = self._source(paragraph_id)
            if isinstance(source, str):
                self._reword_theirs(source, paragraph_id, further)
            else:
                self._reword_ours(source, paragraph_id, further)

    def review(self) -> Review:
        before = self._redlined.review
        lists = {
            name: tuple(
                with_merge(item, self._edits[item.id], self._partners[item.id])
                for item in getattr(before, name)
            )
            for name in ITEM_LISTS
        }
        return replace(before, **lists)  # type: ignore[arg-type]

    def _source(self, paragraph_id: str) -> str | PlannedEdit:
        if paragraph_id not in self._redlined.sources:
            raise AmendmentError([_LOST])
        return self._redlined.sources[paragraph_id]

    def _anchored(self, edit: Edit) -> Edit:
        source = self._source(edit.paragraph)
        model = self._redlined.sources.get(edit.like or edit.paragraph)
        like = model.placement.like if isinstance(model, PlannedEdit) else model
        return replace(
            edit,
            paragraph=source if isinstance(source, str) else source.drafted.paragraph,
            like=like if edit.op == "insert_after" and (edit.like or like != source) else None,
            old_text="",
            occurrence=None,
        )

    def _is_inside(self, owner: str, edit: Edit) -> bool:
        """Whether a new paragraph is in its place only if it stands among an item's new ones."""
        source, order = self._source(edit.paragraph), list(self._edits)
        if isinstance(source, str) or edit.op != "insert_after":
            return False
        last = self._redlined.edits_of(source.drafted.paragraph, "insert_after")[-1]
        return source is not last or order.index(owner) < order.index(source.item)

    def _add_inside(self, owner: str, edit: Edit) -> None:
        source = self._source(edit.paragraph)
        assert isinstance(source, PlannedEdit)
        own = self._edits[source.item]
        own.insert(own.index(source.drafted) + 1, self._anchored(edit))
        self._share([source.item, owner])

    def _strike(self, owner: str, edit: Edit) -> None:
        source = self._source(edit.paragraph)
        gone = self._redlined.edits_of(source, "replace") if isinstance(source, str) else [source]
        for each in gone:
            if each.item != owner:
                raise AmendmentError([_TAKES_ANOTHERS])
            self._edits[owner].remove(each.drafted)
        if isinstance(source, str):
            self._edits[owner].append(replace(edit, paragraph=source, like=None))

    def _reword_ours(
        self, added: PlannedEdit, home: str, further: Sequence[tuple[str, Placement]]
    ) -> None:
        splices = [splice for _, placement in further for splice in placement.splices]
        words = reworded(self._redlined.document.paragraph(home).text, splices)
        # The plan numbers new clauses in turn, from the number that each was drafted with.
        final, drafted = (typed_number(e.new_text) for e in (added.placement.edit, added.drafted))
        if words.startswith(final):
            words = renumbered(words, final, drafted)
        own = self._edits[added.item]
        own[own.index(added.drafted)] = replace(added.drafted, new_text=words)
        self._share([added.item, *(owner for owner, _ in further)])
        for owner, placement in further:
            self._keep_comment(owner, added.drafted.paragraph, placement.edit.comment)

    def _reword_theirs(
        self, source: str, home: str, further: Sequence[tuple[str, Placement]]
    ) -> None:
        original = self._redlined.original
        paragraph, now = original.paragraph(source), self._redlined.document.paragraph(home).text
        standing = self._redlined.edits_of(source, "replace")
        before = [rewording_of(paragraph.text, each.placement, each.item) for each in standing]
        if reworded(paragraph.text, before) != now:
            raise AmendmentError([_LOST])
        added = [rewording_of(now, placement, owner) for owner, placement in further]
        after = before
        for each in sorted(added, key=lambda each: each.start, reverse=True):
            after = with_further(paragraph.text, after, each)
        edits = [each.source or narrow_edit(paragraph, each, after) for each in after]
        if original.check(edits):
            edits = [narrow_edit(paragraph, each, after) for each in after]
        kept = [each.drafted for each in standing if each.drafted in edits]
        for gone in (each for each in standing if each.drafted not in kept):
            self._edits[gone.item].remove(gone.drafted)
        for each, edit in zip(after, edits, strict=True):
            self._edits[each.owners[0]] += [] if edit in kept else [edit]
            self._share(each.owners)
        for each in (*before, *added):
            self._keep_comment(each.owners[0], source, each.comment)

    def _keep_comment(self, owner: str, paragraph_id: str, comment: str) -> None:
        own = self._edits[owner]
        if comment and not any(edit.comment and edit.paragraph == paragraph_id for edit in own):
            own.append(Edit("comment", paragraph_id, comment=comment))

    def _share(self, owners: Sequence[str]) -> None:
        points = {point.id for point in self._redlined.review.points}
        if len(set(owners)) > 1 and not points.issuperset(owners):
            raise AmendmentError([_TOUCHES_A_DECISION])
        for owner in owners:
            self._partners[owner] += [other for other in owners if other != owner]


def _check(case: Case, before: Review, after: Review) -> list[Fault]:
    """Words that join an edit must keep that point's secrets too."""
    faults = check_placement(case.document, [e for item in after.items() for e in item.edits])
    points = {point.id: point for point in case.playbook.points}
    chosen = chosen_fallbacks(case.playbook, after)
    for was, item in zip(before.items(), after.items(), strict=True):
        if new := [edit for edit in item.edits if edit not in was.edits]:
            point, note = points.get(item.id), case.matter.deal_note
            secrets = Secrets(case.contract, case.playbook, point, note, chosen=chosen)
            faults += check_leak(case.contract, new, secrets)
    return faults
