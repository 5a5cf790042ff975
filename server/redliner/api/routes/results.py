"""A finished review: seeing it, deciding on it and downloading it."""

from typing import Annotated

from fastapi import APIRouter, Form, Query, Response, UploadFile

from redliner.api import schemas
from redliner.api.caller import Caller
from redliner.api.transfers import hand_over, link_to
from redliner.api.views import contract_view, review_view, view_changes
from redliner.report.redlines import marked
from redliner.review.decisions import Choice
from redliner.service.finished import DownloadKind, decide

router = APIRouter(prefix="/api/reviews/{id}", tags=["results"])


@router.get("/view")
def get_view(caller: Caller, id: str) -> schemas.ReviewView:
    """The report, each item's redlines, and the edits for Word to apply."""
    return review_view(caller.finished(id))


@router.get("/view/changes")
def get_changes(caller: Caller, id: str, since: Annotated[int, Query(ge=0)]) -> schemas.ViewChanges:
    """What has changed since the view of that `version`."""
    return view_changes(caller.finished(id), since)


@router.get("/contract")
def get_contract(caller: Caller, id: str) -> schemas.ContractView:
    """The whole contract, as uploaded and as redlined."""
    return contract_view(caller.finished(id))


@router.put("/decisions")
def put_decision(
    caller: Caller, id: str, choice: schemas.DecisionRequest, dry_run: bool = False
) -> schemas.DecisionReply:
    """Settle an item, replacing any earlier decision on it. Nothing is stored if it is blocked."""
    review = caller.finished(id)
    chosen = Choice(choice.item, choice.action, choice.fallback, choice.edits)
    by = review.stored.request.author
    if dry_run:
        weighed = review.weigh(chosen, by)
    else:
        weighed = decide(caller.service.reviews, caller.name, id, chosen, by)
    edits = () if weighed.blocks else weighed.decision.edits
    after = None if dry_run or weighed.blocks else caller.finished(id)
    return schemas.DecisionReply(
        blocks=list(weighed.blocks),
        warnings=list(weighed.warnings),
        redline=marked(review.document, review.contract, edits),
        view=review_view(after) if after and choice.since is None else None,
        changes=view_changes(after, choice.since) if after and choice.since is not None else None,
    )


@router.get("/files/{kind}", response_class=Response)
def get_file(caller: Caller, id: str, kind: DownloadKind) -> Response:
    """A file for the other side, the issues list or the report. 409 if it is withheld."""
    attachment, _ = caller.service.download(caller.finished(id).stored, kind)
    return hand_over(caller.service, attachment)


@router.post("/downloads")
def prepare_download(
    caller: Caller,
    id: str,
    kind: Annotated[DownloadKind, Form()],
    file: UploadFile | None = None,
    pending: Annotated[list[str] | None, Form()] = None,
    leave_out: Annotated[list[str] | None, Form()] = None,
) -> schemas.Link:
    """A link to a download, with warnings to show first.

    From Word, send the open document as `file`, and as `pending` the keys of the planned edits
    that it lacks. `leave_out` takes keys from an earlier reply's `removable`.
    """
    review, current = caller.finished(id).stored, file.file.read() if file else None
    attachment, made = caller.service.download(
        review, kind, current, set(pending or ()), set(leave_out or ())
    )
    return link_to(caller.service, attachment, made.warnings, made.extras)
