"""Starting reviews, following them and ending them."""

from itertools import islice
from typing import Annotated

from fastapi import APIRouter, Form, Query, UploadFile
from pydantic import Field

from redliner.api import schemas
from redliner.api.access import is_team
from redliner.api.caller import Caller, SignedIn
from redliner.api.gate import MEGABYTE
from redliner.api.transfers import contract_in, name_of
from redliner.api.views import review_summary
from redliner.contract import Contract
from redliner.contract.deal import in_order_of, naming_the_parties
from redliner.contract.parties import find_parties, opposition
from redliner.engines.choose import leaves_machine
from redliner.errors import RedlinerError
from redliner.intake.bundle import names_in
from redliner.negotiation import authors_of, sides_of
from redliner.review.estimate import estimates
from redliner.review.instructions import plain_instruction
from redliner.review.suggestion import suggest_playbook
from redliner.service.finished import FinishedReview
from redliner.service.likeness import likeliest, whose_copy
from redliner.service.playbooks import nearest
from redliner.service.reviews import MOST_LISTED, ReviewRequest

router = APIRouter(prefix="/api", tags=["reviews"])

Name = Annotated[str, Form(max_length=200, pattern=r"^[^\x00-\x1f\ufffe\uffff]*$")]
Names = Annotated[list[Annotated[str, Field(max_length=255)]] | None, Form(max_length=200)]


@router.get("/me")
def me(caller: Caller) -> schemas.Me:
    """Who the token belongs to, and what this server does with a contract."""
    settings = caller.service.settings
    host = leaves_machine(settings)
    return schemas.Me(
        name=caller.name,
        author=caller.author,
        team=is_team(settings),
        engine=settings.engine,
        leaves_machine=host and f"The contract and your playbook are sent to {host}.",
        max_upload_bytes=settings.max_upload_mb * MEGABYTE,
        retention_days=settings.retention_days,
    )


@router.post("/previews")
def preview(caller: Caller, file: list[UploadFile]) -> schemas.Preview:
    """What to offer before a review: parties, a playbook and an earlier round. Stores nothing."""
    document = contract_in(file)
    contract = Contract.of(document)
    playbooks = caller.service.playbooks.visible_to(caller.name)
    parties = [
        schemas.PartyOption(
            name=party.name,
            short_name=party.short_name,
            roles=list(party.roles),
            playbook=nearest(playbooks, suggest_playbook(contract, party)),
            opposed=[each.id for each in playbooks if opposition(party, each.playbook.side)],
        )
        for party in find_parties(naming_the_parties(document))
    ]
    like = likeliest(caller.service.reviews, caller.name, document)
    whose = whose_copy(like, in_order_of(like.document, document)) if like else None
    ours, theirs = sides_of(document, (), (), like.settled if like else None)
    return schemas.Preview(
        parties=parties,
        playbook=nearest(playbooks, suggest_playbook(contract)),
        previous=review_summary(like.stored) if like and whose != "ours" else None,
        same=review_summary(like.stored) if like and whose == "ours" else None,
        may_be_same=whose == "unsure",
        authors=authors_of(document),
        ours=list(ours),
        theirs=list(theirs),
        estimates=estimates(
            caller.service.settings, contract, {p.id: len(p.playbook.points) for p in playbooks}
        ),
    )


@router.post("/reviews", status_code=202)
def create_review(
    caller: Caller,
    file: list[UploadFile],
    playbook: Name = "",
    party: Name = "",
    author: Name = "",
    deal_note: Annotated[str, Form(max_length=5000)] = "",
    previous: Name = "",
    ours: Names = None,
    theirs: Names = None,
    instruct: Annotated[list[str] | None, Form(max_length=20)] = None,
) -> schemas.Accepted:
    """Queue a review. `playbook` is an id or a name; `previous` is the round before's id.

    `ours` and `theirs` name the file's authors on each side, one to a field. Several `file`
    fields are the documents of one deal. Each `instruct` is a one-off request.
    """
    document = contract_in(file)
    request = ReviewRequest(
        name=name_of(file[0]),
        documents=names_in(document),
        playbook=playbook,
        party=party.strip() or None,
        author=author_of(caller, author),
        deal_note=deal_note.strip(),
        previous=previous or None,
        ours=tuple(ours or ()),
        theirs=tuple(theirs or ()),
        instructions=tuple(map(plain_instruction, instruct or ())),
    )
    return schemas.Accepted(id=caller.service.accept(caller.name, document, request))


@router.get("/reviews")
def list_reviews(
    caller: Caller,
    search: Annotated[str, Query(max_length=200)] = "",
    before: str = "",
    limit: Annotated[int, Query(ge=1, le=MOST_LISTED)] = MOST_LISTED,
) -> list[schemas.ReviewSummary]:
    """Your reviews, newest first. For the next page, give the last one's id as `before`.

    Each word of `search` has to be in the file's name, the party's or the playbook's.
    """
    found = caller.service.reviews.search(caller.name, search, before)
    return [review_summary(review) for review in islice(found, limit)]


@router.get("/reviews/{id}")
def get_review(caller: Caller, id: str) -> schemas.ReviewStatus:
    """A review's progress and, once it is done, its report."""
    stored = caller.service.reviews.get(caller.name, id)
    done = stored.status == "done"
    report = FinishedReview(caller.service.reviews, stored).settled if done else None
    return schemas.ReviewStatus(**dict(review_summary(stored)), report=report)


@router.post("/reviews/{id}/cancel")
def cancel_review(caller: Caller, id: str) -> schemas.ReviewSummary:
    """Stop a review. One that has ended stays as it is."""
    store = caller.service.reviews
    store.cancel([store.get(caller.name, id).id])
    return review_summary(store.get(caller.name, id))


@router.delete("/reviews/{id}", status_code=204)
def delete_review(caller: Caller, id: str) -> None:
    """Remove a review with its file, replies, report, decisions, links and workflow."""
    caller.service.jobs.delete([caller.service.reviews.get(caller.name, id).id])


def author_of(caller: SignedIn, typed: str) -> str:
    """The name on the changes."""
    author = " ".join((typed.strip() or caller.author).split())
    if not author.isprintable():
        raise RedlinerError("The author's name holds an invisible character. Type it afresh.")
    return author
