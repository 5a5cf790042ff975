"""What a playbook's owner should know before relying on it."""

from collections.abc import Iterator

import regex as re

from redliner.contract.topics import TOPICS
from redliner.playbook.schema import Fallback, Limit, Playbook, Point, blank_in
from redliner.playbook.vagueness import vague_word
from redliner.text.jurisdictions import find_jurisdictions
from redliner.text.quantities import find_quantities

_NEGOTIATORS_NOTE = re.compile(r"\b(?:fall-?back|walk-away|deal[- ]?breaker)", re.IGNORECASE)


def offline_check(point: Point) -> str | None:
    """What the offline engine will look for, in a sentence; None if it cannot decide the point."""
    if point.topic is None or vague_word(point.ask):
        return None
    statement = TOPICS[point.topic].statement.rstrip(".")
    if not point.want:
        return f"Not wanted: {statement[0].lower()}{statement[1:]}."
    return f"{statement}: {_described(point.limit)}." if point.limit else f"{statement}."


def advise(playbook: Playbook) -> Iterator[str]:
    for point in playbook.points:
        if word := vague_word(point.ask):
            yield (
                f"“{point.title}” is vague: its position says “{word}” and gives no criterion, so "
                "you will be shown the clauses and no verdict. Add a figure or a test."
            )
        if note := _NEGOTIATORS_NOTE.search(f"{point.position}\n{point.wording}\n{point.comment}"):
            yield (
                f"“{point.title}” speaks of a “{note[0].lower()}” in its position, wording or "
                "comment, which shape what the other side reads. Move that to an internal field."
            )
        stances: list[Point | Fallback] = [point, *point.fallbacks]
        for stance in stances:
            if blank := blank_in(stance.wording):
                yield (
                    f"Wording for “{point.title}” has the blank {blank}, so it will not be "
                    "inserted. Fill it in, or use a placeholder such as {us}."
                )
            if _disagrees(stance) and stance.limit:
                yield (
                    f"“{point.title}” says “{stance.position}”, but the limit that is applied "
                    f"is {_described(stance.limit)}."
                )
    if unmatched := [f"“{p.title}”" for p in playbook.points if not (p.topic or vague_word(p.ask))]:
        yield f"Without a model engine, these points go to a person: {', '.join(unmatched)}."


def _described(limit: Limit) -> str:
    if limit.min and limit.min == limit.max:
        return f"exactly {limit.min}"
    parts = (limit.min and f"at least {limit.min}", limit.max and f"at most {limit.max}")
    return " or ".join(limit.one_of) or " and ".join(filter(None, parts))


def _disagrees(stance: Point | Fallback) -> bool:
    """As when someone rewrites the position and forgets the limit."""
    if stance.limit is None:
        return False
    said = _values(stance.position)
    applied = _values(_described(stance.limit))
    kinds = {kind for kind, _ in said} & {kind for kind, _ in applied}
    return bool(kinds) and not said & applied


def _values(text: str) -> set[tuple[str, object]]:
    places = {("jurisdiction", place.name) for place in find_jurisdictions(text)}
    return {*places, *((quantity.measure, quantity.key) for quantity in find_quantities(text))}
