"""Which of a user's reviews an upload belongs with: the same contract, or its next round."""

import heapq
import struct
import zlib
from collections.abc import Iterator
from typing import Literal

from docx_ops import Document, Revision
from redliner.intake.bundle import documents_of
from redliner.negotiation.hidden import find_hidden_changes
from redliner.negotiation.kinship import why_another_deal
from redliner.service.finished import FinishedReview
from redliner.service.reviews import Reviews

_SAMPLE = 512
_PHRASE_WORDS = 4
_ALIKE = 0.5
_MOST_OPENED = 10


def sketch(document: Document) -> bytes:
    """A sample of the contract's phrases: those with the least hashes, so samples compare."""
    words = _words(document)
    phrases = (" ".join(words[at : at + _PHRASE_WORDS]) for at in range(len(words)))
    least = heapq.nsmallest(_SAMPLE, {zlib.crc32(phrase.encode()) for phrase in phrases})
    return struct.pack(f"<{len(least)}I", *least)


def likeliest(reviews: Reviews, user: str, document: Document) -> FinishedReview | None:
    """The latest round of the deal whose contract reads most like this one, with its parties."""
    done = [review for review in reviews.owned_by(user) if review.status == "done"]
    own = sketch(document)
    sketches = reviews.files([review.id for review in done], "sketch")
    likeness = {review_id: _likeness(own, other) for review_id, other in sketches.items()}
    alike = [review for review in done if likeness.get(review.id, 0) >= _ALIKE]
    for best in heapq.nlargest(_MOST_OPENED, alike, key=lambda review: likeness[review.id]):
        for review in reversed(done):
            if review.request.previous == best.id:
                best = review
        finished = FinishedReview(reviews, best)
        is_as_many = len(documents_of(finished.document)) == len(documents_of(document))
        if is_as_many and not why_unrelated(finished, document):
            return finished
    return None


def why_unrelated(review: FinishedReview, document: Document) -> str | None:
    """What shows that the document is of another deal than the review and all its drafts."""
    why = why_another_deal(review.document, document)
    return why if why and all(why_another_deal(d, document) for d, _ in review.drafts) else None


def whose_copy(review: FinishedReview, document: Document) -> Literal["ours", "theirs", "unsure"]:
    """Whether this is the file under review as we have worked on it, or their reply to it.

    It is "unsure" when it differs only in untracked words, which either side could have typed.
    """
    upload, drafts = review.document, [draft for draft, _ in review.drafts]
    known = {mark for draft in (upload, *drafts) for mark in _marks(draft)}
    ours = _our_names(review, document)
    if any(author not in ours for author, *_ in set(_marks(document)) - known):
        return "theirs"
    if _words(document) == _words(upload) and set(_marks(document)) == set(_marks(upload)):
        return "ours"
    # With our words but no revisions of ours, it is the next round: they have accepted everything.
    had = set(_marks(upload))
    if all(_mark(revision) in had for revision in document.revisions):
        return "unsure"
    if not drafts or _words(document) == _words(review.redline):
        return "ours"
    return "unsure" if find_hidden_changes(drafts[-1], document, by_us=True) else "ours"


def _marks(document: Document) -> Iterator[tuple[str, str]]:
    """The file's revisions and comments, as they stay when Word splits or joins them."""
    yield from map(_mark, document.revisions)
    yield from ((comment.author, comment.text) for comment in document.comments)


def _mark(revision: Revision) -> tuple[str, str]:
    return revision.author, revision.date[:16] + revision.kind


def _our_names(review: FinishedReview, document: Document) -> set[str]:
    """Word signs our edits with its own user's name, so that name is told by what it wrote."""
    splices = (splice for planned in review.plan for splice in planned.placement.splices)
    written = {splice.text.strip() for splice in splices} - {""}
    had = set(_marks(review.document))
    signers = (
        r.author
        for r in (review.drafts[-1][0] if review.drafts else document).revisions
        if r.date and r.kind == "insert" and r.text.strip() in written and _mark(r) not in had
    )
    return {review.settled.author, *review.settled.ours, *signers}


def _words(document: Document) -> list[str]:
    return [word for paragraph in document.paragraphs for word in paragraph.text.split()]


def _likeness(one: bytes, other: bytes) -> float:
    """An estimate of the share of all their phrases that both contracts have."""
    ours, theirs = set(_hashes(one)), set(_hashes(other))
    sample = sorted(ours | theirs)[:_SAMPLE]
    return len(ours.intersection(theirs, sample)) / max(len(sample), 1)


def _hashes(packed: bytes) -> Iterator[int]:
    return (number for (number,) in struct.iter_unpack("<I", packed))
