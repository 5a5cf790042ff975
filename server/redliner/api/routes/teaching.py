"""Trying a playbook's points, and teaching it from past deals and from reviews."""

import asyncio
from functools import partial
from typing import Annotated

from fastapi import APIRouter, Form, UploadFile
from pydantic import BaseModel, Field

from redliner.api import schemas
from redliner.api.caller import Caller
from redliner.api.transfers import name_of
from redliner.api.views import playbook_detail, playbook_summary, point_reading
from redliner.contract import Quote
from redliner.intake import read_document
from redliner.playbook import Point
from redliner.playbook.reading import revised_point
from redliner.teaching.cards import lesson_from_card
from redliner.teaching.learning import Learned, learn
from redliner.teaching.lessons import Lesson, taught
from redliner.teaching.samples import Samples, samples
from redliner.teaching.trial import Bench, Tryout

router = APIRouter(prefix="/api", tags=["playbooks"])

Name = Annotated[str, Form(max_length=255)]


class _AboutAPoint(schemas.Body):
    point: Point = Field(description="As it is being edited. It need not have been saved.")
    side: str | None = Field(default=None, description="In place of the playbook's.")


class ReadingRequest(_AboutAPoint):
    before: Point | None = Field(default=None, description="As it was; null for a new point.")


class TryoutRequest(_AboutAPoint):
    clause: str


class ReadingReply(schemas.PointReading):
    points: list[Point] = Field(description="As it would be saved, and one for each further ask.")
    role: str = Field(description="The side that the samples were tried for.")
    samples: Samples


class Accepting(schemas.Body):
    lessons: list[Lesson] = Field(min_length=1, max_length=5000)


class CardRequest(schemas.Body):
    item: str
    clause: Quote | None = Field(default=None, description="Without it, the item's new wording.")


class CardLesson(BaseModel):
    lesson: Lesson
    playbook: schemas.PlaybookSummary = Field(description="Where it belongs. Copy it if not yours.")
    replaces: str | None = Field(description="The wording that the point has now.")


@router.post("/playbooks/{id}/readings")
def read_point(caller: Caller, id: str, request: ReadingRequest) -> ReadingReply:
    """A point's test as a sentence, with a clause that passes and one that does not."""
    points = revised_point(request.before, request.point)
    bench = _bench(caller, id, points[0], request.side)
    found = asyncio.run(samples(bench))
    return ReadingReply(
        **dict(point_reading(points[0])), points=points, role=bench.role, samples=found
    )


@router.post("/playbooks/{id}/tryouts")
def try_clause(caller: Caller, id: str, request: TryoutRequest) -> Tryout:
    """What the offline engine would do to a clause, once the point is confirmed."""
    return asyncio.run(_bench(caller, id, request.point, request.side).run(request.clause))


@router.post("/playbooks/{id}/lessons")
def propose_lessons(
    caller: Caller, id: str, file: list[UploadFile], party: Name = "", author: Name = ""
) -> Learned:
    """What past redlines and signed contracts could teach it. Stores nothing."""
    playbook = caller.service.playbooks.get(caller.name, id).playbook
    files = [(name_of(upload), partial(read_document, upload.file.read())) for upload in file]
    return learn(playbook, files, party.strip() or None, author.strip() or None)


@router.put("/playbooks/{id}/lessons")
def accept_lessons(caller: Caller, id: str, accepting: Accepting) -> schemas.PlaybookDetail:
    """Add these lessons to a playbook of your own."""
    store = caller.service.playbooks
    entry = store.get(caller.name, id)
    playbook = taught(entry.playbook, accepting.lessons)
    saved = store.save(caller.name, entry.id, playbook, based_on=entry.version, shared=None)
    return playbook_detail(saved, caller.name)


@router.post("/reviews/{id}/lessons")
def propose_lesson(caller: Caller, id: str, request: CardRequest) -> CardLesson:
    """What one point of a review could teach your playbook. Stores nothing."""
    review = caller.finished(id)
    used = review.stored.request
    entry = caller.service.playbooks.to_teach(caller.name, used.playbook_id or used.playbook)
    lesson = lesson_from_card(
        review.contract, entry.playbook, review.settled, request.item, request.clause
    )
    wording = next(point.wording for point in entry.playbook.points if point.id == lesson.point)
    return CardLesson(
        lesson=lesson, playbook=playbook_summary(entry, caller.name), replaces=wording
    )


def _bench(caller: Caller, id: str, point: Point, side: str | None) -> Bench:
    playbook = caller.service.playbooks.get(caller.name, id).playbook
    return Bench(playbook.model_copy(update={"side": side or playbook.side}), point)
