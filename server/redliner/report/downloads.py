"""The two files for the other side."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal

from docx_ops import Document
from redliner.errors import RedlinerError
from redliner.playbook import Playbook
from redliner.report.carry import carry_over
from redliner.report.gate import embarrassments, leaks, untracked_edits
from redliner.review import Review
from redliner.review.plan import plan


class WithheldError(RedlinerError):
    """The file should not go out as things stand. The message says why."""


@dataclass(frozen=True, slots=True)
class Download:
    """Show the warnings before handing over the file."""

    data: bytes
    warnings: tuple[str, ...]


def download(
    kind: Literal["with-changes", "clean"],
    document: Document,
    playbook: Playbook,
    review: Review,
    current: Document | None = None,
    pending: Collection[str] = (),
) -> Download:
    """The contract with the review's edits tracked, or with all accepted and no comments.

    Inside Word the open document is the truth: pass a fresh read of it as `current`, and the keys
    of the planned edits that Word has not applied as `pending`.
    """
    if kind == "clean":
        _require_their_changes_decided(review)
    planned = plan(document, review)
    edits, lost = [edit.placement.edit for edit in planned], list[str]()
    if current:
        edits, lost = carry_over(document, current, planned, pending)
    redline = Document((current or document).redline(edits, author=review.author))
    finished = Document(redline.without_addins())

    titles = {point.id: f" on “{point.title}”" for point in review.points}
    warnings = [
        f"A change{titles.get(item, '')} is not in this file: its clause was edited meanwhile."
        for item in lost
    ]
    for leak, by_engine in leaks(finished, document, playbook, review):
        if by_engine:
            raise WithheldError(f"{leak} Withdraw that change first.")
        warnings.append(leak)
    if current and kind == "with-changes":
        warnings += untracked_edits(document, current)
    if kind == "clean":
        warnings += _unreviewed_authors(document, finished, review)
        finished = Document(Document(finished.accept()).without_comments())
    return Download(finished.data, tuple(dict.fromkeys((*warnings, *embarrassments(finished)))))


def _unreviewed_authors(upload: Document, finished: Document, review: Review) -> list[str]:
    """Word signs our edits with its own user's name, so those are told by their words."""
    known = {(revision.author, revision.date) for revision in upload.revisions}
    new = [r for r in finished.revisions if (r.author, r.date) not in known]
    planned = "\n".join(e.old_text + e.new_text for item in review.items() for e in item.edits)
    ours = {review.author, *(r.author for r in new if r.text.strip() and r.text in planned)}
    return [
        f"The clean copy accepts changes that {author} made after the review."
        for author in sorted({revision.author for revision in new} - ours)
    ]


def _require_their_changes_decided(review: Review) -> None:
    changes = (*review.their_changes, *review.hidden_changes)
    if undecided := sum(change.outcome == "for_person" for change in changes):
        count = "One change" if undecided == 1 else f"{undecided} changes"
        raise WithheldError(
            f"{count} by the other side still {'needs' if undecided == 1 else 'need'} your "
            "decision, and a clean copy would accept everything."
        )
