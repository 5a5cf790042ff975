"""Read a position in a lawyer's words into a test: a topic, wanted or not, and a limit.

A wrong test makes a wrong edit. So a test that is read without confidence is marked as not
confirmed: it finds clauses, and changes nothing until its owner has looked at it.
"""

from dataclasses import replace

import regex as re

from redliner.playbook.bounds import (
    ESCALATES,
    REFUSAL,
    Bounds,
    clauses_of,
    measures_in,
    read_bounds,
)
from redliner.playbook.schema import Fallback, Limit, Point
from redliner.playbook.shorthand import written_out
from redliner.playbook.subjects import Subject, chance_it_is_refused, subject_of
from redliner.text.jurisdictions import find_jurisdictions
from redliner.text.quantities import find_quantities
from redliner.topics import TOPICS, Topic
from redliner.topics.wants import plainly_rejects

_LONGEST = 1000
_POSSIBLE, _LIKELY, _CLEAR_LEAD, _SURE_OF_WANT = 0.0, 0.35, 0.2, 0.85
_EXCEPTION = re.compile(
    r"(?i)\b(?:unless|except|other than|save (?:for|where)|apart from|provided|but only)\b"
)
_DOUBLE_NEGATIVE = re.compile(
    r"(?i)(?:not|never|n['’]t) (?:delete|strike|remove|reject)"
    r"|^no (?:cap|limit|ceiling|exception|carve.?out)s? (?:on|for|to|from)\b"
)
_TOLERATES = re.compile(
    r"(?i)^(?:if|where|when|any|avoid)\b"
    r"|\b(?:is|are) (?:fine|ok(?:ay)?|acceptable|welcome)\b"
    r"|\bcan (?:accept|live with)\b|\bconceded\b"
)
_ONLY_A_VALUE = re.compile(
    r"\b(?:the|of|or|a|is|are|be|may|we|can|will|accept(?:able)?|laws?|from|after|disclosure|notice"
    r"|written|invoice|receipt|date|net|within|per|year|month|annum|to|for|governed|by|agreement|up"
    r"|at|least|most|no|not|more|less|longer|than|max|min|maximum|minimum|fees|if|pressed|pushed)\b|\W",
    re.IGNORECASE,
)
_WE = re.compile(r"(?i)we (?:can|may|do|will|never|give|pay)")
_THEY = re.compile(r"(?i)they\b|(?:the )?(?:supplier|vendor|provider|customer|other side)\b")
_LISTED = re.compile(r"(?i),? (?:and|or|nor) |, ")
# Every contract has these, so a point that sets no limit on one would check nothing.
_ALWAYS_NEEDED = ("governing_law", "confidentiality_period")
_ONLY_VALUES = (*_ALWAYS_NEEDED, "payment_period", "agreement_term", "cap_size", "venue")


def matched(point: Point) -> Point:
    """The point with the test for its first ask; or as it was, if no topic fits."""
    return read_asks(point)[0]


def read_asks(point: Point) -> list[Point]:
    """A point for each thing that the position asks, such as "Net 60, and no late fees"."""
    position = written_out(" ".join(point.position.split()))
    if len(position) > _LONGEST:
        return [point]
    (first, subject), *others = _asks(point, position)
    points = [_tested(point, first, subject)]
    for number, (words, subject) in enumerate(others, 2):
        title = f"{point.title}: {subject.topic.name}"
        fields = {"id": f"{point.id}-{number}", "title": title, "position": words}
        alone = point.model_copy(update=fields | {"wording": None, "fallbacks": ()})
        points.append(_tested(alone, words, subject))
    return points


def needs_a_clause(point: Point) -> bool:
    """Whether a contract that is silent falls short, for a table that does not say."""
    if _TOLERATES.search(point.position):
        return False
    if point.topic is None:
        return not REFUSAL.search(point.position)
    if not point.limit:
        return point.want
    is_listed = point.topic in _ALWAYS_NEEDED and (point.limit.one_of or not point.limit.none_of)
    return bool(is_listed) or (point.limit.has_bounds and point.ask.is_for_our_benefit)


def _asks(point: Point, position: str) -> list[tuple[str, Subject]]:
    whole = subject_of(point.title[:200], position, point.wording or "")
    # "Duties survive for five years" is about how long, which survival alone has no limit for.
    if whole.topic.id == "survival" and "duration" in measures_in(position):
        whole = replace(whole, topic=TOPICS["confidentiality_period"])
    asks: list[tuple[str, Subject]] = []
    for part in _parts(position):
        subject = subject_of("", part)
        is_clear = (
            subject.score >= _LIKELY * (1 if REFUSAL.match(part) else 2)
            and subject.lead >= _CLEAR_LEAD / 2
        )
        if is_clear and all(_is_apart(part, subject.topic, *ask) for ask in asks):
            asks.append((part, subject))
    if len(asks) < 2:
        return [(position, whole)]
    return sorted(asks, key=lambda ask: ask[1].topic != whole.topic)


def _parts(position: str) -> list[str]:
    """Its clauses, and the items of a list, each with any "no" that governs them all."""
    parts = []
    for clause in clauses_of(position):
        first, *rest = _LISTED.split(clause)
        refusal = REFUSAL.search(first)
        is_a_list = refusal and all(len(item.split()) <= 4 for item in rest)
        if len(find_quantities(clause)) > 1 or all(REFUSAL.match(item) for item in rest):
            parts += [first, *rest]
        elif is_a_list and not find_jurisdictions(clause):
            parts += [first, *(item if REFUSAL.match(item) else f"No {item}" for item in rest)]
        else:
            parts.append(clause)
    return parts


def _is_apart(words: str, topic: Topic, other_words: str, other: Subject) -> bool:
    """Topics that overlap are two asks only if each is plainly an ask by itself."""
    if topic == other.topic or not topic.overlaps(other.topic):
        return topic != other.topic
    stand = all(find_quantities(w) or w.lower().startswith("no ") for w in (words, other_words))
    return stand or _is_about_each_party(f"{words}; {other_words}")


def _is_about_each_party(position: str) -> bool:
    """As "We may leave at will; the supplier cannot", which one test cannot hold."""
    clauses = clauses_of(position)
    return any(map(_WE.match, clauses)) and any(map(_THEY.match, clauses))


def _tested(point: Point, position: str, subject: Subject) -> Point:
    topic = subject.topic
    bounds = read_bounds(position, topic.measure)
    limit = bounds.limit if bounds else None
    if subject.score < _POSSIBLE:
        return point
    refused = chance_it_is_refused(topic, point.title[:200], position, point.wording or "")
    if limit:
        refused = float(limit.mutual and bool(_EXCEPTION.search(position)))
    is_sure = (
        subject.score >= _LIKELY
        and subject.lead >= _CLEAR_LEAD
        and max(refused, 1 - refused) >= _SURE_OF_WANT
        and (limit or refused >= 0.5 or not plainly_rejects(position))
        and not _is_about_each_party(position)
        and _is_read_whole(position, topic, bounds, want=refused < 0.5)
    )
    fallbacks = tuple(_with_limit(fallback, topic, limit) for fallback in point.fallbacks)
    test = {
        "topic": topic.id,
        "want": refused < 0.5,
        "limit": limit and _pointed(limit, fallbacks),
        "escalate": point.escalate or bool(ESCALATES.search(position)),
        "confirmed": None if is_sure else False,
    }
    return _pointing_fallbacks(point.model_copy(update=test | {"fallbacks": fallbacks}))


def _is_read_whole(position: str, topic: Topic, bounds: Bounds | None, *, want: bool) -> bool:
    """False if a figure, an exception or a second negative is left that the test does not hold."""
    if bounds:
        return bounds.is_sure
    if find_quantities(position) or (topic.measure and re.search(r"\d", position)):
        return False
    if topic.id in _ONLY_VALUES:
        return False
    return not _DOUBLE_NEGATIVE.search(position) and (want or not _EXCEPTION.search(position))


def _with_limit(fallback: Fallback, topic: Topic, ours: Limit | None) -> Fallback:
    """A fallback gets a limit only if it is a value and nothing more: "Three years"."""
    text = written_out(fallback.position[:_LONGEST])
    bounds = read_bounds(text, topic.measure) if ours and ours.has_bounds else None
    spans = [(q.start, q.end) for q in find_quantities(text)]
    for start, end in sorted([*spans, *((p.start, p.end) for p in find_jurisdictions(text))])[::-1]:
        text = f"{text[:start]} {text[end:]}"
    if fallback.limit or not bounds or not bounds.is_sure or _ONLY_A_VALUE.sub("", text):
        return fallback
    return fallback.model_copy(update={"limit": bounds.limit})


def _pointed(limit: Limit, fallbacks: tuple[Fallback, ...]) -> Limit:
    """A bare figure is a ceiling if we would give way upwards, and a floor if downwards."""
    if not limit.target:
        return limit
    ours = find_quantities(limit.target)[0]
    bounds = {
        "max" if quantity.key > ours.key else "min"
        for fallback in fallbacks
        for quantity in find_quantities(written_out(fallback.position[:_LONGEST]))
        if quantity.measure == ours.measure and quantity.key != ours.key
    }
    return Limit.model_validate({bounds.pop(): limit.target}) if len(bounds) == 1 else limit


def _pointing_fallbacks(point: Point) -> Point:
    """A fallback's bare figure binds the same way as the point's own."""
    ours = point.limit
    if not ours or bool(ours.min) == bool(ours.max) or not TOPICS[point.topic or ""].measure:
        return point

    def pointed(fallback: Fallback) -> Fallback:
        if not fallback.limit or not fallback.limit.target:
            return fallback
        limit = Limit.model_validate({"max" if ours.max else "min": fallback.limit.target})
        return fallback.model_copy(update={"limit": limit})

    return point.model_copy(update={"fallbacks": tuple(map(pointed, point.fallbacks))})
