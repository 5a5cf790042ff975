"""What a playbook's owner should know before relying on it."""

from collections.abc import Iterator

import regex as re

from redliner.playbook.agreement import disagreements, figures_at_odds, stray_figure
from redliner.playbook.limits import described
from redliner.playbook.schema import Fallback, Playbook, Point, blank_in
from redliner.playbook.vagueness import vague_word
from redliner.topics import TOPICS

_WHOSE = {
    ("bound", "us"): ", where it binds us,",
    ("bound", "them"): ", where it binds them,",
    ("entitled", "us"): ", where the right is ours,",
    ("entitled", "them"): ", where the right is theirs,",
}
_NEGOTIATORS_NOTE = re.compile(r"\b(?:fall-?back|walk-away|deal[- ]?breaker)", re.IGNORECASE)


def offline_check(point: Point) -> str | None:
    """The point's test as a sentence; None if the offline engine cannot decide the point."""
    if point.topic is None or vague_word(point.ask):
        return None
    topic, limit = TOPICS[point.topic], point.limit
    verb = "Ask you about" if point.escalate else "Change"
    statement = f"“{topic.statement.rstrip('.')}”"
    whose = _WHOSE.get((topic.party, point.ask.whose), "")
    if limit and limit.none_of and not limit.one_of:
        test = f"{verb} {topic.value} if it is {' or '.join(limit.none_of)}."
    elif limit and limit.has_bounds:
        test = f"{verb} {topic.value}{whose} unless it is {described(limit)}."
    elif not point.want:
        verb = verb if point.escalate or point.wording or not topic.removable else "Strike"
        unless = ", unless it is mutual" * bool(limit)
        test = f"{verb} any clause that says {statement}{whose}{unless}."
    elif limit:
        test = f"{verb} a clause that says {statement} if it serves only the other side."
    else:
        test = f"{verb} any clause that goes against {statement}{whose}."
    if point.required and point.want:
        test += f" If there is none, {'add ours' if point.ask.wording else 'ask you for wording'}."
    elif point.want and not limit:
        test += " If there is none, add nothing."
    return test.replace(",.", ".").replace(",,", ",")


def advise(playbook: Playbook) -> Iterator[str]:
    for point in playbook.points:
        yield from cautions(point)
    if unsure := [f"“{p.title}”" for p in playbook.points if p.topic and p.confirmed is False]:
        titles = ", ".join(unsure)
        yield f"Confirm or correct how these were read, or they go to a person: {titles}."
    if unmatched := [f"“{p.title}”" for p in playbook.points if not (p.topic or vague_word(p.ask))]:
        yield f"Without a model engine, these points go to a person: {', '.join(unmatched)}."


def cautions(point: Point) -> Iterator[str]:
    """What is wrong with one point, or may be."""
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
    if point.confirmed:
        for why in figures_at_odds(point):
            yield f"“{point.title}” is confirmed, but disagrees with itself. {why}"
        return
    for why in disagreements(point):
        yield f"“{point.title}” will edit nothing until it is corrected or confirmed. {why}"
    if point.limit and (figure := stray_figure(point)):
        yield (
            f"The wording for “{point.title}” would insert “{figure}”, but its limit is "
            f"{described(point.limit)}. Change the wording, or confirm that you mean both."
        )


def is_held(point: Point) -> bool:
    """Whether its test edits nothing until a person confirms or corrects it."""
    if point.topic is None or point.confirmed:
        return False
    return point.confirmed is False or any(disagreements(point))
