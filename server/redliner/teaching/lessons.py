"""One thing that a playbook could learn, and the playbook once a person has accepted it."""

from collections.abc import Iterable
from typing import Literal

from pydantic import BaseModel, ConfigDict, Field

from redliner.checks import Secrets
from redliner.contract import Contract
from redliner.errors import RedlinerError
from redliner.playbook import Fallback, Limit, Playbook, Point
from redliner.playbook.agreement import disagreements, is_stricter
from redliner.playbook.naming import free_id
from redliner.playbook.problems import validated

_MOST_EXAMPLES = 50
_EARLIER_WORDING = "Wording from an earlier deal."


class Lesson(BaseModel):
    """`text` is the example, the wording, or a new point's position.

    A fallback with a `limit` has its position there, and one without has its wording.
    """

    model_config = ConfigDict(frozen=True, str_strip_whitespace=True)

    kind: Literal["example", "wording", "fallback", "point"]
    point: str = Field(description="The id of the point that it is for.")
    title: str
    text: str = Field(min_length=1, max_length=10_000)
    limit: Limit | None = None
    new: Point | None = Field(default=None, description="The point to add.")
    sources: tuple[str, ...] = Field(default=(), description="The files. They are not stored.")


def taught(playbook: Playbook, lessons: Iterable[Lesson]) -> Playbook:
    """Accepting a lesson twice changes nothing."""
    points = {point.id: point for point in playbook.points}
    for lesson in lessons:
        if lesson.kind == "point" and lesson.new:
            if all(point.position != lesson.text for point in points.values()):
                new = {"id": free_id(lesson.point, points), "position": lesson.text}
                points[new["id"]] = lesson.new.model_copy(update=new)
        elif lesson.point not in points or lesson.kind == "point":
            raise RedlinerError(f"“{playbook.name}” has no point “{lesson.title}” any more.")
        elif lesson.kind == "wording" and (secret := gives_away(playbook, lesson)):
            raise RedlinerError(
                f"Wording goes to the other side, and “{secret}” is internal to “{lesson.title}”. "
                "Take it out, or keep these words as a fallback."
            )
        else:
            points[lesson.point] = _taught(points[lesson.point], lesson)
    fields = [point.model_dump(warnings=False) for point in points.values()]
    return validated({"name": playbook.name, "side": playbook.side, "points": fields}, lambda _: "")


def gives_away(playbook: Playbook, lesson: Lesson) -> str:
    """The first internal words or figure in a lesson's text, or "". Examples do not count."""
    points = [point.model_copy(update={"examples": ()}) for point in playbook.points]
    own = next((point for point in points if point.id == lesson.point), None)
    secrets = Secrets(Contract(()), playbook.with_points(points), own)
    return secrets.words_in(lesson.text) or secrets.figure_in(lesson.text, ())


def _taught(point: Point, lesson: Lesson) -> Point:
    if lesson.kind == "example":
        examples = tuple(dict.fromkeys((*point.examples, lesson.text)))
        return point.model_copy(update={"examples": examples[-_MOST_EXAMPLES:]})
    if lesson.kind == "wording":
        worded = point.model_copy(update={"wording": lesson.text})
        is_in_doubt = point.confirmed and any(disagreements(worded))
        return worded.model_copy(update={"confirmed": None}) if is_in_doubt else worded
    if lesson.limit:
        return _with_fallback(point, Fallback(position=lesson.text, limit=lesson.limit))
    # Its wording is checked with the whole playbook, which words a mistake for a person.
    fallback = Fallback(position=_EARLIER_WORDING).model_copy(update={"wording": lesson.text})
    return _with_fallback(point, fallback)


def _with_fallback(point: Point, new: Fallback) -> Point:
    """It goes before the first that asks for less."""
    old = point.fallbacks
    if new in old:
        return point
    weaker = (
        n for n, f in enumerate(old) if new.limit and f.limit and is_stricter(new.limit, f.limit)
    )
    rank = next(weaker, len(old))
    return point.model_copy(update={"fallbacks": (*old[:rank], new, *old[rank:])})
