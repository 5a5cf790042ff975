"""A review with no playbook and no engine: the contract is only proofread."""

from docx_ops import Document
from redliner.contract import Contract
from redliner.intake.bundle import names_in
from redliner.negotiation import answer_round, sides_of
from redliner.outcomes import Review
from redliner.playbook import Playbook
from redliner.proofreading import require_text
from redliner.proofreading.conflicts import contradictions
from redliner.review.notes import drafting_notes, reading_notices
from redliner.review.pipeline import Options
from redliner.review.reconcile import conflicts

# Built unchecked, since a playbook that anyone writes must have a point.
NO_PLAYBOOK = Playbook.model_construct(name="Proofreading only", points=())


def proofread_only(document: Document, options: Options) -> Review:
    """Their tracked changes are still listed, so that a clean copy never accepts one unseen."""
    document.redline([], author=options.author)  # Refuse now what could never be downloaded.
    contract = Contract.of(document)
    require_text(contract)
    ours, theirs = sides_of(document, options.ours, options.theirs, None)
    review = Review(
        playbook=NO_PLAYBOOK.name,
        playbook_version="",
        engine="offline",
        party=None,
        author=options.author,
        ours=ours,
        theirs=theirs,
        notices=(*document.notices, *reading_notices(contract)),
        documents=names_in(document),
        points=(),
        conflicts=conflicts(contract, contradictions(contract)),
        drafting_notes=drafting_notes(document),
    )
    return answer_round(review, document, None)
