"""When a position is read into a test: on import, and again when its owner rewrites it."""

from collections.abc import Collection, Iterable, Iterator

from redliner.errors import RedlinerError
from redliner.playbook.agreement import disagreements
from redliner.playbook.matching import matched, read_asks
from redliner.playbook.naming import free_id
from redliner.playbook.schema import MOST_POINTS, Playbook, Point

TEST_FIELDS = ("topic", "want", "limit", "whose")
_UNREAD = {"topic": None, "want": True, "limit": None, "whose": None, "confirmed": None}


def read_points(playbook: Playbook, ids: Collection[str]) -> Playbook:
    """With a test for each of these points that a topic fits."""
    return joined(playbook, (read_asks(p) if p.id in ids else [p] for p in playbook.points))


def revised(before: Playbook, after: Playbook) -> Playbook:
    """An edited playbook, as it is to be saved."""
    earlier = {point.id: point for point in before.points}
    return joined(after, (revised_point(earlier.get(point.id), point) for point in after.points))


def revised_point(before: Point | None, point: Point) -> list[Point]:
    """The edited point, and one more for each further thing that its new position asks.

    A test follows its position unless a person set it. Then it stays, and waits to be confirmed.
    """
    if point.confirmed and not (before and before.confirmed):
        return [point]
    if before is None:
        return [point] if point.topic or point.confirmed is False else read_asks(point)
    if point.confirmed and set(disagreements(point)) - set(disagreements(before)):
        point = point.model_copy(update={"confirmed": None})
    is_reworded = (point.title, point.position) != (before.title, before.position)
    if not is_reworded or the_test(point) != the_test(before):
        return [point]
    if point.topic is None:
        return [point] if point.confirmed else read_asks(point)
    was, now = matched(unread(before)), read_asks(unread(point))
    if point.position == before.position or (len(now) == 1 and the_test(now[0]) == the_test(was)):
        return [point]
    if the_test(was) == the_test(before) and now[0].topic == point.topic:
        return now
    return [point.model_copy(update={"confirmed": False})]


def the_test(point: Point) -> tuple[object, ...]:
    return tuple(getattr(point, name) for name in TEST_FIELDS)


def unread(point: Point) -> Point:
    """The point as if only its words were given."""
    fallbacks = tuple(f.model_copy(update={"limit": None}) for f in point.fallbacks)
    return point.model_copy(update=_UNREAD | {"fallbacks": fallbacks})


def joined(playbook: Playbook, asks: Iterable[list[Point]]) -> Playbook:
    """The playbook with each point replaced by its asks. The first keeps the point's id."""
    taken = {point.id for point in playbook.points}
    points: list[Point] = []
    for first, *others in asks:
        points += [first, *with_free_ids(others, taken)]
        taken.update(point.id for point in points[len(points) - len(others) :])
    if len(points) > MOST_POINTS:
        raise RedlinerError(f"Its positions ask for more than {MOST_POINTS} things.")
    return playbook.with_points(points)


def with_free_ids(points: Iterable[Point], taken: Collection[str]) -> Iterator[Point]:
    given: set[str] = set()
    for point in points:
        given.add(point_id := free_id(point.id, {*taken, *given}))
        yield point.model_copy(update={"id": point_id})
