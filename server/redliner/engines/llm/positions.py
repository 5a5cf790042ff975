"""Have a model read a playbook's positions into tests and examples, which then run offline.

It is sent each point's id, title, position and wording, and the playbook's side. Its tests are
held to the schema and to the offline reading, and never replace one that a person set.
"""

from collections.abc import Sequence
from typing import Literal

from pydantic import BaseModel, ConfigDict, ValidationError

from redliner.engines.llm.prompting import fill_prompt
from redliner.engines.protocol import Consultant, EngineError
from redliner.playbook import Ask, Imported, Playbook, Point, offline_check
from redliner.playbook.agreement import disagreements, values_in
from redliner.playbook.limits import described
from redliner.playbook.matching import matched
from redliner.playbook.reading import the_test, unread
from redliner.topics import TOPICS

_POINTS_A_CALL = 12
_MOST_EXAMPLES, _LONGEST_EXAMPLE = 3, 1000
_LIMIT = {"min", "max", "target", "one_of", "none_of", "exclusive", "mutual"}


class PositionForm(BaseModel):
    model_config = ConfigDict(extra="forbid")

    id: str
    topic: str
    want: bool
    whose: Literal["us", "them", "either"]
    min: str
    max: str
    target: str
    exclusive: bool
    one_of: list[str]
    none_of: list[str]
    mutual: bool
    escalate: bool
    sure: bool
    examples: list[str]


class PositionsForm(BaseModel):
    model_config = ConfigDict(extra="forbid")

    points: list[PositionForm]


async def read_positions(playbook: Playbook, model: Consultant) -> Imported:
    """A point that gets no usable answer stays as it was, with a remark."""
    points = {point.id: point for point in playbook.points}
    open_points = [point for point in playbook.points if not point.confirmed]
    remarks = []
    for at in range(0, len(open_points), _POINTS_A_CALL):
        batch = open_points[at : at + _POINTS_A_CALL]
        try:
            answers, why = await _ask(model, playbook.side, [p.ask for p in batch]), ""
        except EngineError as error:
            answers, why = {}, error.fault.message
        for point in batch:
            if point.id in answers:
                points[point.id], remark = _weighed(point, answers[point.id])
                remarks += [remark] * bool(remark)
        if unanswered := [f"“{point.title}”" for point in batch if point.id not in answers]:
            remarks.append(f"The model did not read {', '.join(unanswered)}. {why}".strip())
    return Imported(playbook.with_points(points.values()), tuple(remarks))


async def _ask(model: Consultant, side: str | None, asks: Sequence[Ask]) -> dict[str, PositionForm]:
    values = {"topics": TOPICS.values(), "side": side, "asks": asks}
    prompt = fill_prompt("positions", PositionsForm, 0, "medium", **values)
    form = await model.consult(prompt.system, prompt.question, PositionsForm, prompt.shared)
    return {answer.id: answer for answer in form.points}


def _weighed(point: Point, answer: PositionForm) -> tuple[Point, str]:
    """The point as it is to stand, and any remark on it."""
    examples = [
        text.strip() for text in answer.examples if 0 < len(text.strip()) < _LONGEST_EXAMPLE
    ]
    point = point.model_copy(update={"examples": point.examples or (*examples[:_MOST_EXAMPLES],)})
    if not answer.topic or (point.topic and the_test(point) != the_test(matched(unread(point)))):
        return point, ""
    if not (read := _as_answered(point, answer)):
        return point, f"The model's test for “{point.title}” could not be used."
    if point.topic and point.confirmed is None:
        if _asks_the_same(point, read):
            return point, ""
        remark = f"The model reads “{point.title}” differently: {offline_check(read)}"
        return point.model_copy(update={"confirmed": False}), remark
    is_sure = answer.sure and _is_grounded(read) and not any(disagreements(read))
    return read.model_copy(update={"confirmed": None if is_sure else False}), ""


def _as_answered(point: Point, answer: PositionForm) -> Point | None:
    limit = {name: value for name, value in answer.model_dump(include=_LIMIT).items() if value}
    kept = point if answer.topic == point.topic else unread(point)
    test = {"topic": answer.topic, "want": answer.want, "limit": limit or None, "whose": None}
    escalate = point.escalate or answer.escalate
    try:
        read = Point.model_validate({**kept.model_dump(), **test, "escalate": escalate})
    except ValidationError:
        return None
    is_usual = read.ask.whose == answer.whose or TOPICS[answer.topic].party == "both"
    return read if is_usual else read.model_copy(update={"whose": answer.whose})


def _asks_the_same(ours: Point, read: Point) -> bool:
    """A bare figure agrees with a bound of that figure, whichever way it points."""
    if (ours.topic, ours.want, bool(ours.limit)) != (read.topic, read.want, bool(read.limit)):
        return False
    if not ours.limit or not read.limit:
        return True
    ways = {(bool(x.min), bool(x.max)) for x in (ours.limit, read.limit) if not x.target}
    return len(ways) < 2 and values_in(described(ours.limit)) == values_in(described(read.limit))


def _is_grounded(point: Point) -> bool:
    """Whether the limit has only figures and places that the point's own words have."""
    own = values_in(f"{point.position} {point.wording or ''}")
    return not point.limit or values_in(described(point.limit)) <= own
