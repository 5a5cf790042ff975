"""A user's playbooks."""

from fastapi import APIRouter, UploadFile
from pydantic import BaseModel

from redliner.api import schemas
from redliner.api.caller import Caller
from redliner.api.transfers import file_name, link_to, name_of
from redliner.api.views import playbook_detail, playbook_summary
from redliner.playbook import read_playbook, to_xlsx
from redliner.service.links import Attachment
from redliner.topics import TOPICS

router = APIRouter(prefix="/api", tags=["playbooks"])


@router.get("/playbooks")
def list_playbooks(caller: Caller) -> list[schemas.PlaybookSummary]:
    """Your own, then the team's, then the built-in."""
    visible = caller.service.playbooks.visible_to(caller.name)
    return [playbook_summary(entry, caller.name) for entry in visible]


@router.post("/playbooks", status_code=201)
def upload_playbook(caller: Caller, file: UploadFile) -> schemas.PlaybookDetail:
    """Import a playbook, or a standard form, from any file that `redline playbook import` takes."""
    imported = read_playbook(file.file.read(), name_of(file))
    entry = caller.service.playbooks.add(caller.name, imported.playbook, imported.remarks)
    return playbook_detail(entry, caller.name)


@router.get("/playbooks/{id}")
def get_playbook(caller: Caller, id: str) -> schemas.PlaybookDetail:
    """A playbook, with the remarks on how its file was read."""
    return playbook_detail(caller.service.playbooks.get(caller.name, id), caller.name)


@router.put("/playbooks/{id}")
def save_playbook(
    caller: Caller, id: str, update: schemas.PlaybookUpdate
) -> schemas.PlaybookDetail:
    """Save a new version. 409 if it has been changed or unshared since `version`.

    New and rewritten positions are read into tests, and `remarks` are worked out afresh.
    """
    entry = caller.service.playbooks.save(
        caller.name, id, update.playbook, based_on=update.version, shared=update.shared
    )
    return playbook_detail(entry, caller.name)


@router.delete("/playbooks/{id}", status_code=204)
def delete_playbook(caller: Caller, id: str) -> None:
    """Reviews that used it keep their own copy."""
    caller.service.playbooks.delete(caller.name, id)


@router.post("/playbooks/{id}/copies", status_code=201)
def duplicate_playbook(caller: Caller, id: str) -> schemas.PlaybookDetail:
    """A copy that is yours to edit."""
    return playbook_detail(caller.service.playbooks.duplicate(caller.name, id), caller.name)


@router.post("/playbooks/{id}/downloads")
def export_playbook(caller: Caller, id: str) -> schemas.Link:
    """A link to the playbook as an Excel workbook."""
    entry = caller.service.playbooks.get(caller.name, id)
    filename, workbook = file_name(f"{entry.playbook.name}.xlsx"), to_xlsx(entry.playbook)
    attachment = Attachment(filename, workbook, playbook=entry.id if entry.owner else None)
    return link_to(caller.service, attachment, [])


class ListedTopic(BaseModel):
    """`cues` are what lawyers call the topic, in lower case.

    `party` says whether the one that the statement is about is bound or entitled, or both are.
    """

    id: str
    name: str
    statement: str
    kind: str
    party: str
    measure: str | None
    cues: list[str]


@router.get("/topics")
async def list_topics(caller: Caller) -> list[ListedTopic]:
    """What a point can name so that the offline engine can check it."""
    return [
        ListedTopic(
            id=t.id,
            name=t.name,
            statement=t.statement,
            kind=t.kind,
            party=t.party,
            measure=t.measure,
            cues=[heading.lower() for heading in t.headings],
        )
        for t in TOPICS.values()
    ]
