"""Whether a point agrees with itself: position, limit, wording, fallbacks and walk-away.

A test that was read backwards shows here, since the point's own wording then fails it.
"""

from collections.abc import Iterator
from contextlib import suppress

from redliner.playbook.bounds import read_bounds
from redliner.playbook.limits import IncomparableError, bound_broken, described, places_in
from redliner.playbook.schema import Fallback, Limit, Point
from redliner.text.jurisdictions import find_jurisdictions
from redliner.text.quantities import find_quantities
from redliner.topics import TOPICS, Topic
from redliner.topics.values import possible_values

_PLAINLY = 0.93


def disagreements(point: Point) -> Iterator[str]:
    """A sentence for each way in which the point contradicts its own test."""
    if point.topic is None:
        return
    topic, limit = TOPICS[point.topic], point.limit
    yield from figures_at_odds(point)
    if limit is None:
        if point.wording and _reads_the_other_way(point.wording, topic, want=point.want):
            yield "Its wording seems to say the opposite of its test."
        return
    for fallback in point.fallbacks:
        if fallback.limit and is_stricter(fallback.limit, limit):
            yield f"The fallback “{fallback.position}” asks for more than the position does."
    if point.walk_away and _is_inside(point.walk_away, limit, topic):
        yield f"Its walk-away would pass the limit, {described(limit)}."


def figures_at_odds(point: Point) -> Iterator[str]:
    """The disagreements that need no judgement: a figure or a place that its limit rules out."""
    stances: list[Point | Fallback] = [point, *point.fallbacks]
    for stance in stances:
        if not point.topic or not (limit := stance.limit):
            continue
        if _says_otherwise(stance.position, limit, TOPICS[point.topic]):
            yield f"It says “{stance.position}”, but the limit is {described(limit)}."
        if stance.wording and passes(stance.wording, limit, TOPICS[point.topic]) is False:
            yield f"The wording “{stance.wording}” breaks the limit, {described(limit)}."


def stray_figure(point: Point) -> str:
    """A figure in the wording that is within the limit but is not its bound, or ""."""
    if not (point.topic and point.limit and point.wording):
        return ""
    topic, wording = TOPICS[point.topic], point.wording
    known = values_in(described(point.limit)) | values_in(point.position)
    if not passes(wording, point.limit, topic) or values_in(wording) & known:
        return ""
    values = possible_values(wording, topic.measure)
    return next((wording[v.start : v.end] for v in values if v.is_a_figure), "")


def passes(text: str, limit: Limit, topic: Topic) -> bool | None:
    """Whether any value in the text is within the limit; None if it has none to compare."""
    values = possible_values(text, topic.measure)
    verdicts = []
    for value in values if limit.has_bounds else ():
        if value.place:
            is_wanted = not limit.one_of or value.place in places_in(limit.one_of)
            verdicts.append(is_wanted and value.place not in places_in(limit.none_of))
        elif value.is_a_figure:
            with suppress(IncomparableError):
                verdicts.append(not bound_broken(limit.exactly(), value, text))
    return any(verdicts) if verdicts else None


def _says_otherwise(position: str, limit: Limit, topic: Topic) -> bool:
    """As when someone rewrites the position and forgets the limit."""
    bounds = read_bounds(position, topic.measure)
    said, applied = values_in(position), values_in(described(limit))
    if bounds and bounds.limit.has_bounds:
        said |= values_in(described(bounds.limit))
    kinds = {kind for kind, _ in said} & {kind for kind, _ in applied}
    return bool(kinds) and not said & applied


def values_in(text: str) -> set[tuple[str, object]]:
    """Its figures and places, each by its kind, and the same however it is spelt."""
    places = {("jurisdiction", place.name) for place in find_jurisdictions(text)}
    return {*places, *((quantity.measure, quantity.key) for quantity in find_quantities(text))}


def is_stricter(fallback: Limit, limit: Limit) -> bool:
    def key(words: str) -> tuple[str, object]:
        quantity = find_quantities(words)[0]
        return quantity.key[0], quantity.key[1] * (quantity.times_a_year(words) or 1)

    pairs = ((fallback.max, limit.max), (limit.min, fallback.min))
    return any(a and b and key(a)[0] == key(b)[0] and key(a) < key(b) for a, b in pairs)


def _is_inside(walk_away: str, limit: Limit, topic: Topic) -> bool:
    """A walk-away at the bound itself, as in "anything over two years", is not."""
    if len(find_quantities(walk_away)) != 1 or topic.measure == "jurisdiction":
        return False
    return bool(passes(walk_away, limit.model_copy(update={"exclusive": True}), topic))


def _reads_the_other_way(wording: str, topic: Topic, *, want: bool) -> bool:
    # The reader's weights are loaded only for a point that has wording to read.
    from redliner.playbook.subjects import chance_wording_denies

    denial = chance_wording_denies(topic, wording)
    return denial is not None and (denial if want else 1 - denial) >= _PLAINLY
