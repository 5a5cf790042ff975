"""New points, for changes that our lawyers keep making and the playbook does not ask for."""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from redliner.drafting.paper import Paper
from redliner.playbook import Limit, Playbook, Point
from redliner.playbook.agreement import disagreements
from redliner.playbook.limits import described
from redliner.playbook.naming import free_id, opening_words, slug
from redliner.playbook.particulars import particulars
from redliner.teaching.deals import Change, PastDeal, likeness, text_of
from redliner.teaching.lessons import Lesson, gives_away
from redliner.teaching.reuse import as_example, readable
from redliner.teaching.sightings import Sighting, grouped, shared_wording
from redliner.teaching.standing import figure_words, limit_key
from redliner.text.sentences import Sentence
from redliner.topics import TOPICS, Topic
from redliner.topics.provisions import LIKELY, Provision
from redliner.topics.values import Value

Move = Literal["removes", "adds", "rewords"]

_ALIKE = 0.45
_FEWEST_WORDS = 6
_MOST_EXAMPLES, _LONGEST_EXAMPLE = 3, 1500


@dataclass(frozen=True, slots=True)
class _Instance:
    """One change, with the topic that it is plainly about and the limit that it moves to."""

    deal: PastDeal
    change: Change
    gist: str
    topic: Topic | None = None
    move: Move = "rewords"
    limit: Limit | None = None


def new_points(playbook: Playbook, changes: Sequence[tuple[PastDeal, Change]]) -> Iterator[Lesson]:
    """Each waits to be confirmed before it edits anything."""
    ids = {point.id for point in playbook.points}
    covered = {point.topic for point in playbook.points}
    readings = [_readings(deal, change) for deal, change in changes]
    # A sentence may bear on two topics. The habit is the one that the other changes share.
    seen = Counter((each.topic, each.move) for own in readings for each in own)
    instances = [max(own, key=lambda each: seen[each.topic, each.move]) for own in readings]
    for habit in _habits([i for i in instances if len(i.gist.split()) >= _FEWEST_WORDS]):
        files = tuple(dict.fromkeys(instance.deal.file for instance in habit))
        topic = habit[0].topic
        if len(files) < 2 or (topic and topic.id in covered):
            continue
        point = _point(habit)
        point = point.model_copy(update={"id": free_id(slug(point.title), ids)})
        outgoing = f"{point.position} {point.wording or ''}"
        lesson = Lesson(kind="point", point=point.id, title=point.title, text=outgoing)
        if not gives_away(playbook, lesson):
            ids.add(point.id)
            covered.add(point.topic)
            yield lesson.model_copy(update={"text": point.position, "new": point, "sources": files})


def _readings(deal: PastDeal, change: Change) -> list[_Instance]:
    """The change as a move on each topic that it may be about, the likeliest first."""
    paper = deal.received if change.struck else deal.sent
    gist = as_example(text_of(change.struck or change.written), paper)
    before, after = _stated(deal.received, change.struck), _stated(deal.sent, change.written)
    limits = {name: _limit(name, before.get(name), after[name]) for name in after}
    # A topic that the contract still has elsewhere, or had already, was only reworded.
    added = [name for name in after if not deal.received.affirming(name)]
    removed = [name for name in before if not deal.sent.affirming(name)]
    moved = [name for name in after if limits[name] and name in before]
    likeliest = {**after, **before}
    names = sorted(moved or added or removed or likeliest, key=lambda n: -likeliest[n].affirming)
    moves: dict[str, Move] = dict.fromkeys(removed, "removes")
    moves.update(dict.fromkeys(added, "adds"))
    return [
        _Instance(deal, change, gist, TOPICS[name], moves.get(name, "rewords"), limits.get(name))
        for name in names
    ] or [_Instance(deal, change, gist)]


def _stated(paper: Paper, sentences: Sequence[Sentence]) -> dict[str, Provision]:
    """The topics that these sentences affirm."""
    return {
        name: provision
        for sentence in sentences
        for name in sorted(paper.topics_stated(sentence))
        for provision in paper.reader.affirming(name)
        if provision.sentence == sentence
    }


def _limit(topic: str, before: Provision | None, after: Provision) -> Limit | None:
    """The new value, as a floor if it was raised and a ceiling if it was lowered."""
    old, new = _value(before), _value(after)
    if not new or (before and not old):
        return None
    if new.place:
        return None if old and new.place == old.place else Limit(one_of=(new.place,))
    words = figure_words(after.sentence, new, TOPICS[topic])
    if not words or not new.quantity or not old:
        return Limit(target=words) if words else None
    if old.quantity and old.quantity.key == new.quantity.key:
        return None
    is_raised = old.quantity and old.quantity.key < new.quantity.key
    return Limit(min=words) if is_raised else Limit(max=words)


def _value(provision: Provision | None) -> Value | None:
    likely = [value for value, chance in provision.values if chance >= LIKELY] if provision else []
    return likely[0] if len(likely) == 1 else None


def _habits(instances: Sequence[_Instance]) -> list[list[_Instance]]:
    """Changes that make the same move on one topic, or else are to like words; commonest first."""
    by_topic: dict[tuple[str, Move], list[_Instance]] = defaultdict(list)
    by_words: list[list[_Instance]] = []
    for instance in instances:
        alike = (habit for habit in by_words if likeness(habit[0].gist, instance.gist) >= _ALIKE)
        if instance.topic:
            by_topic[instance.topic.id, instance.move].append(instance)
        elif habit := next(alike, None):
            habit.append(instance)
        else:
            by_words.append([instance])
    return sorted([*by_topic.values(), *by_words], key=len, reverse=True)


def _point(habit: Sequence[_Instance]) -> Point:
    examples = dict.fromkeys(i.gist for i in habit if len(i.gist) <= _LONGEST_EXAMPLE)
    point = Point.model_validate(
        {"id": "new", "examples": [*examples][:_MOST_EXAMPLES], **_ask(habit)}
    )
    written = (Sighting.of(i.deal, i.change.written, point) for i in habit if i.change.written)
    wording = next(filter(None, map(shared_wording, grouped(written))), None)
    position = readable(wording) if wording and not point.topic else point.position
    worded = point.model_copy(update={"wording": wording, "position": position})
    return point if any(disagreements(worded)) else worded


def _ask(habit: Sequence[_Instance]) -> dict[str, object]:
    """A title, a position and, where the changes make a plain move on a topic, a test."""
    topic, move, limit = habit[0].topic, habit[0].move, _shared_limit(habit)
    if not topic or (not limit and (move == "rewords" or _has_values(habit))):
        title = topic.name if topic else _title(habit[0])
        verb = "Change" if any(instance.change.written for instance in habit) else "Strike"
        return {
            "title": title,
            "position": f"{verb} any clause on this: {title}",
            "confirmed": False,
        }
    position = topic.statement
    if limit:
        position = f"{topic.value[0].upper()}{topic.value[1:]} is {described(limit)}."
    elif move == "removes":
        position = f"We do not accept this: {topic.statement[0].lower()}{topic.statement[1:]}"
    test = {"topic": topic.id, "want": move != "removes", "limit": limit, "confirmed": False}
    return {"title": topic.name, "position": position, "required": move == "adds", **test}


def _has_values(habit: Sequence[_Instance]) -> bool:
    """A test with no limit would pass any value, where our lawyers cared which."""
    return all(instance.limit for instance in habit)


def _shared_limit(habit: Sequence[_Instance]) -> Limit | None:
    """One that our lawyers wrote in two deals, so that it is no one deal's figure."""
    limits: dict[object, list[tuple[Limit, PastDeal]]] = defaultdict(list)
    for instance in habit:
        if instance.limit:
            limits[limit_key(instance.limit)].append((instance.limit, instance.deal))
    shared = (own for own in limits.values() if len({deal.parties for _, deal in own}) > 1)
    commonest = max(shared, key=len, default=None)
    return commonest[0][0] if commonest else None


def _title(instance: _Instance) -> str:
    """The clause's heading, unless that may hold a name."""
    heading = (instance.change.struck or instance.change.written)[0].heading
    words = heading.capitalize()
    names = any(name.split()[0] in heading.casefold() for name in instance.deal.parties)
    is_plain = all(not particulars(f"{word.capitalize()}.") for word in heading.split())
    return words if heading and is_plain and not names else opening_words(instance.gist)
