"""The last look at a file before it goes to the other side."""

from collections.abc import Iterator
from dataclasses import replace

from docx_ops import Document
from redliner.checks import Secrets, check_leak
from redliner.contract import Contract
from redliner.negotiation.counters import OBJECTIONS
from redliner.negotiation.hidden import find_hidden_changes
from redliner.outcomes import Item
from redliner.playbook import Playbook
from redliner.review import Review
from redliner.review.decisions import chosen_fallbacks
from redliner.review.notes import shorten


def leaks(
    finished: Document, upload: Document, playbook: Playbook, review: Review
) -> Iterator[tuple[str, bool]]:
    """A sentence on each leak in words that the upload lacked, and whether an engine wrote it."""
    contract = Contract.of(upload)
    chosen = chosen_fallbacks(playbook, review)
    for item, leak in leaks_in(contract, playbook, review):
        yield leak, item.decision is None
    secrets = Secrets(contract, playbook, deal_note=review.deal_note, chosen=chosen)
    for text in sorted(_written(finished) - _written(upload) - OBJECTIONS):
        if leaked := secrets.words_in(text):
            yield f"The file holds words from your internal notes: “{leaked}”.", False


def leaks_in(contract: Contract, playbook: Playbook, review: Review) -> Iterator[tuple[Item, str]]:
    """Each item whose edits give something away, with a sentence on what."""
    chosen = chosen_fallbacks(playbook, review)
    points = {point.id: point for point in playbook.points}
    for item in (item for item in review.items() if item.edits):
        secrets = Secrets(contract, playbook, points.get(item.id), review.deal_note, chosen=chosen)
        edits = [replace(e, comment="") if e.comment in OBJECTIONS else e for e in item.edits]
        yield from ((item, fault.message) for fault in check_leak(contract, edits, secrets))


def untracked_edits(upload: Document, current: Document) -> list[str]:
    """What was typed in Word with Track Changes off, which the other side would take amiss."""
    return [
        f"This differs from the file that was reviewed, and is not tracked: “{shorten(words)}”"
        for change in find_hidden_changes(upload, current, by_us=True)
        if (words := change.after or change.before)
    ]


def _written(document: Document) -> set[str]:
    """Every comment and paragraph, and each paragraph's insertions, struck later or not."""
    insertions = (
        " ".join(span.text for span in tracked.spans if span.inserted)
        for tracked in (document.tracked if document.revisions else ())
    )
    comments = (comment.text for comment in document.comments)
    return {*insertions, *comments, *(paragraph.text for paragraph in document.paragraphs)}
