"""Which of a user's reviews an upload belongs with: the same contract, or its next round."""

import heapq
import struct
import zlib
from collections.abc import Iterator

from docx_ops import Document
from redliner.service.finished import FinishedReview
from redliner.service.reviews import Reviews, StoredReview

_SAMPLE = 512
_PHRASE_WORDS = 4
_ALIKE = 0.5


def sketch(document: Document) -> bytes:
    """A sample of the contract's phrases: those with the least hashes, so samples compare."""
    words = _words(document)
    phrases = (" ".join(words[at : at + _PHRASE_WORDS]) for at in range(len(words)))
    least = heapq.nsmallest(_SAMPLE, {zlib.crc32(phrase.encode()) for phrase in phrases})
    return struct.pack(f"<{len(least)}I", *least)


def likeliest(reviews: Reviews, user: str, document: Document) -> StoredReview | None:
    """The latest round of the negotiation whose contract reads most like this one."""
    done = [review for review in reviews.owned_by(user) if review.status == "done"]
    own = sketch(document)
    sketches = reviews.files([review.id for review in done], "sketch")
    likeness = {review_id: _likeness(own, other) for review_id, other in sketches.items()}
    best = max(done, key=lambda review: likeness.get(review.id, 0), default=None)
    if best is None or likeness.get(best.id, 0) < _ALIKE:
        return None
    for review in reversed(done):
        if review.request.previous == best.id:
            best = review
    return best


def is_same(review: FinishedReview, document: Document) -> bool:
    """Whether this is the reviewed file, with or without our changes, and with none of theirs."""
    words = _words(document)
    if words == _words(review.document):
        return len(document.revisions) == len(review.document.revisions)
    # With our words but no revisions, it is the next round: they have accepted everything.
    is_redlined = len(document.revisions) > len(review.document.revisions)
    return is_redlined and words == _words(review.sent_draft())


def _words(document: Document) -> list[str]:
    return [word for paragraph in document.paragraphs for word in paragraph.text.split()]


def _likeness(one: bytes, other: bytes) -> float:
    """An estimate of the share of all their phrases that both contracts have."""
    ours, theirs = set(_hashes(one)), set(_hashes(other))
    sample = sorted(ours | theirs)[:_SAMPLE]
    return len(ours.intersection(theirs, sample)) / max(len(sample), 1)


def _hashes(packed: bytes) -> Iterator[int]:
    return (number for (number,) in struct.iter_unpack("<I", packed))
