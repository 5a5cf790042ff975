"""Proofreading by itself, with no playbook."""

from fastapi import APIRouter, UploadFile

from redliner.api import schemas
from redliner.api.caller import Caller
from redliner.api.routes.reviews import Name, Names, author_of
from redliner.api.transfers import contract_in, name_of
from redliner.intake.bundle import names_in
from redliner.review.proofreading import NO_PLAYBOOK
from redliner.service.reviews import ReviewRequest

router = APIRouter(prefix="/api", tags=["proofreading"])


@router.post("/proofreadings", status_code=202)
def create_proofreading(
    caller: Caller,
    file: list[UploadFile],
    author: Name = "",
    ours: Names = None,
    theirs: Names = None,
) -> schemas.Accepted:
    """Queue a review that has no points and calls no model. Its notes are `drafting_notes`."""
    document = contract_in(file)
    request = ReviewRequest(
        name=name_of(file[0]),
        documents=names_in(document),
        playbook=NO_PLAYBOOK.name,
        party=None,
        author=author_of(caller, author),
        deal_note="",
        previous=None,
        ours=tuple(ours or ()),
        theirs=tuple(theirs or ()),
        engine={"engine": "offline"},
        only_proofread=True,
    )
    # With no sketch it is never offered as an earlier round of the contract.
    job = caller.service.jobs.submit(
        caller.name, request, {"upload": document.data, "playbook": b"", "sketch": b""}
    )
    return schemas.Accepted(id=job)
