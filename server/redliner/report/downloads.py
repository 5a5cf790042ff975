"""The two files for the other side."""

from collections.abc import Collection, Iterator
from dataclasses import dataclass
from typing import Literal

from docx_ops import Document, Edit, fold
from redliner.errors import RedlinerError
from redliner.intake.bundle import clean_copies
from redliner.negotiation import Succession
from redliner.negotiation.alignment import differences
from redliner.negotiation.narration import quoted
from redliner.outcomes import Decision, HiddenChange, settled_through
from redliner.playbook import Playbook
from redliner.report.carry import carry_over
from redliner.report.extras import Extra, find_extras, without
from redliner.report.gate import leaks, untracked_edits
from redliner.review import Review
from redliner.review.decisions import settle, undoing
from redliner.review.plan import plan

_CONTEXT = 40
_UNDONE = "was rejected or undone in Word. It is left out with its comment, and is open again."
_IN_PART = "was rejected or undone in Word only in part. The rest of it is still in this file."


class WithheldError(RedlinerError):
    """The file should not go out as things stand. The message says why."""


@dataclass(frozen=True, slots=True)
class Download:
    """Show the warnings before handing over the file. Those of the `extras` are among them.

    `undone` has a decision for each item whose change was rejected or undone in Word.
    """

    data: bytes
    warnings: tuple[str, ...]
    extras: tuple[Extra, ...] = ()
    undone: tuple[Decision, ...] = ()


def download(
    kind: Literal["with-changes", "clean"],
    document: Document,
    playbook: Playbook,
    review: Review,
    current: Document | None = None,
    pending: Collection[str] = (),
    leave_out: Collection[str] = (),
) -> Download:
    """The contract with the review's edits tracked, or with all accepted and no comments.

    Inside Word the open document is the truth: pass a fresh read of it as `current`, and the keys
    of the planned edits that Word has not applied as `pending`. `leave_out` has keys of extras.
    """
    planned, file, clean = plan(document, review), current or document, kind == "clean"
    extras = find_extras(file, document, review, planned, clean=clean)
    if going := [extra for extra in extras if extra.key in leave_out]:
        file = without(file, document, review, going)
        extras = find_extras(file, document, review, planned, clean=clean)
    edits, lost = [edit.placement.edit for edit in planned], list[str]()
    if file is not document:
        keys = pending if current else {edit.key for edit in planned}
        notes = [extra.words for extra in going if extra.words] if going else None
        edits, lost = carry_over(document, file, planned, keys, notes)
    finished = file.reopened(file.redline(edits, author=review.author))
    finished = finished.reopened(finished.without_addins())

    lacking = Succession(document, finished).lacking(review) if current else {}
    undone = undoing(review, {item: edits for item, edits in lacking.items() if item not in lost})
    review = settle(review, undone)
    rejected = [edit for decision in undone for edit in lacking[decision.item]]
    finished = _without_comments_on_undone(finished, document, review, rejected)
    if clean:
        _require_their_changes_decided(review, lost)

    warnings = []
    for leak, by_engine in leaks(finished, document, playbook, review):
        if by_engine:
            raise WithheldError(f"{leak} Withdraw that change first.")
        warnings.append(leak)
    warnings += (extra.warning for extra in extras)
    cause = "its words were left out" if going else "its clause was edited meanwhile"
    warnings += (f"{_a_change(item, review)} is not in this file: {cause}." for item in lost)
    warnings += (f"{_a_change(d.item, review)} {_UNDONE if d.undone else _IN_PART}" for d in undone)
    data = finished.data
    del finished  # A long contract's tree is most of the memory, and a clean copy reads another.
    if clean:
        data = clean_copies(data)
    else:
        warnings += untracked_edits(document, current) if current else ()
        warnings += _undecided_hidden_changes(review)
    return Download(data, tuple(dict.fromkeys(warnings)), tuple(extras), tuple(undone))


def clean_of(redline: Download, review: Review) -> bytes:
    """What a clean `download` would give, from the one with changes that was made of the upload."""
    _require_their_changes_decided(review, ())
    return clean_copies(redline.data)


def _a_change(item: str, review: Review) -> str:
    return next((f"A change on “{p.title}”" for p in review.points if p.id == item), "A change")


def _without_comments_on_undone(
    finished: Document, upload: Document, review: Review, rejected: Collection[Edit]
) -> Document:
    """Rejecting a change in Word leaves behind the comment that argues for it."""
    undone = [edit for item in review.items() if item.undone for edit in item.undone.edits]
    standing = {fold(edit.comment) for item in review.items() for edit in item.edits}
    had = {(comment.author, comment.date[:16], comment.text) for comment in upload.comments}
    since = Succession(upload, finished)
    ids = [
        comment.id
        for comment in finished.comments
        for edit in (*undone, *rejected)
        if edit.comment and (text := fold(comment.text)) == fold(edit.comment)
        if (comment.author, comment.date[:16], comment.text) not in had
        if text not in standing or comment.paragraph == since.homes.get(edit.paragraph)
    ]
    return finished.reopened(finished.without_comments(ids)) if ids else finished


def _undecided_hidden_changes(review: Review) -> Iterator[str]:
    for change in review.hidden_changes:
        if change.outcome == "for_person":
            yield (
                "You have not decided on a change that they did not track, so this file keeps it "
                f"and looks as if you agree. {_what_they_did(change)}"
            )


def _what_they_did(change: HiddenChange) -> str:
    before, after = change.before or "", change.after or ""
    if not after:
        return f"They removed {quoted(before)}"
    first = next(differences(before, after, 0, 0), None)
    start = after.rfind(" ", 0, max(first.new_start - _CONTEXT, 0)) + 1 if first else 0
    return f"It now reads {quoted('…' * bool(start) + after[start:])}"


def _require_their_changes_decided(review: Review, lost: Collection[str]) -> None:
    changes = (*review.their_changes, *review.hidden_changes)
    if undecided := sum(c.outcome == "for_person" or settled_through(c) in lost for c in changes):
        count = "One change" if undecided == 1 else f"{undecided} changes"
        raise WithheldError(
            f"{count} by the other side still {'needs' if undecided == 1 else 'need'} your "
            "decision, and a clean copy would accept everything."
        )
