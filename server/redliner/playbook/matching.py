"""Match a position in a lawyer's words to a topic and a limit, where there is no doubt.

A wrong match makes a wrong edit, and no match only hands the point to a person. So a position with
an exception, a second figure or two possible topics is left unmatched.
"""

from collections.abc import Sequence
from typing import Literal

import regex as re

from redliner.playbook.phrases import NEGATION, all_phrases
from redliner.playbook.schema import Fallback, Limit, Point
from redliner.text.jurisdictions import find_jurisdictions
from redliner.text.quantities import Quantity, find_quantities

_Bound = Literal["min", "max"]

_LONGEST = 600
_NOT = r"(?:no|not|never|cannot)(?: (?:to|be|last|run|for|more)){0,2}"
_BOUNDS: dict[_Bound, str] = {
    "max": rf"{_NOT} (?:(?:more|longer|greater|higher|later) than|exceed(?:ing)?|beyond|over)"
    r"|up to|at most|max(?:imum)?|capped at|cap of|limited to|or (?:less|fewer|shorter|lower)|≤|<=",
    "min": rf"{_NOT} (?:(?:less|fewer|shorter|lower|sooner) than|below|under)"
    r"|at least|min(?:imum)?|or (?:more|longer|greater|higher|better)|≥|>=",
}
_ANY_BOUND = re.compile("|".join(_BOUNDS.values()), re.IGNORECASE)
_EXCEPTION = re.compile(
    r"\b(?:unless|except|other than|save|but|however|if|only|where|provided|subject to|whichever"
    r"|apart from|depend\w*|trade secrets?|(?:more|longer|less|shorter) than|over|above|under)\b",
    re.IGNORECASE,
)
_IF_PRESENT = re.compile(r"\b(?:if|where) (?:present|included|found|proposed)\b", re.IGNORECASE)
_REFUSE = (
    r"(?:always )?(?:delete|strike(?: out)?|remove|reject|refuse)"
    r"|(?:we )?(?:(?:do|will|can) ?not|don['’]t|never) (?:accept|agree to|include|give)"
)
_CONTAINS_NO = (
    r"no|(?:\S+ ){1,2}(?:(?:must|should|shall|will) )?"
    r"(?:(?:holds?|has|have|contains?|includes?|is|are|be|gives?|accepts?) no"
    r"|(?:does )?not (?:hold|have|contain|include|impose))"
)
_FILLER = (
    r"(?: (?:clauses?|provisions?|obligations?|covenants?|restrictions?|language|commitments?|of"
    r"|any|kind|in|an?|the|this|ndas?|agreement|entirely|staff|employees|personnel|at all))*"
)
_UNWANTED = r"(?:not accept(?:able|ed)|unacceptable|(?:deleted|removed|struck(?: out)?|rejected))"
_BARE_REFUSAL = re.compile(
    rf"(?:{_REFUSE}|{_UNWANTED}|none)(?: (?:it|them|these|such))?{_FILLER}", re.IGNORECASE
)
_AROUND_A_VALUE = re.compile(
    r"\b(?:the|of|or|a|is|are|be|may|we|can|will|accept(?:able)?|laws?|from|after|disclosure|notice"
    r"|written|invoice|receipt|date|net|within|per|year|to|for|governed|by|agreement)\b|\W",
    re.IGNORECASE,
)
_CONDITIONAL = re.compile(r"(?:if|where|when|any|avoid)\b", re.IGNORECASE)


def matched(point: Point) -> Point:
    """The point with a topic, its wanted reading and its limits; or as it was."""
    if len(point.position) > _LONGEST:
        return point
    title, position = " ".join(point.title[:_LONGEST].split()), " ".join(point.position.split())
    readings = _limited(point, title, position) or _refused(point, title, position)
    readings = readings or _affirmed(point, title, position)
    return readings[0] if len(readings) == 1 else point


def needs_a_clause(point: Point) -> bool:
    """Whether a contract that is silent falls short, for a table that does not say."""
    if _CONDITIONAL.match(point.position):
        return False
    if point.topic is None:
        position = _ANY_BOUND.sub("", point.position)
        return not NEGATION.search(position) and not _BARE_REFUSAL.match(position)
    phrases = all_phrases().get(point.topic)
    return point.want and not (phrases and phrases.clause and point.limit)


def _refused(point: Point, title: str, position: str) -> list[Point]:
    """ "No non-solicit", or "Delete" beside the title "Non-solicit"."""
    position = _IF_PRESENT.sub("", position)
    if _EXCEPTION.search(position) or find_quantities(position):
        return []
    first = re.split(r"[.;:]|\s[-–—]\s", position)[0].strip()
    words = f"no {title}" if _BARE_REFUSAL.fullmatch(first) else first
    return [
        point.model_copy(update={"topic": name, "want": False})
        for name, phrases in all_phrases().items()
        if phrases.clause and re.fullmatch(_refusal_of(phrases.clause), words, re.IGNORECASE)
    ]


def _refusal_of(clause: str) -> str:
    named = rf"(?:(?:any|an?|the|all) )?(?:{clause}){_FILLER}"
    return (
        rf"(?:{_REFUSE}|{_CONTAINS_NO}) {named}"
        rf"|{named} (?:is|are|(?:must|should|shall) be) {_UNWANTED}"
    )


def _affirmed(point: Point, title: str, position: str) -> list[Point]:
    """The offline engine would pass over a figure or a second demand, so neither may be there."""
    if find_quantities(position) or re.search(r"[.;] \w|\bmutual|\breciprocal", position, re.I):
        return []
    found = [
        phrases
        for phrases in all_phrases().values()
        if phrases.affirmed_in(position) and not phrases.is_only_a_value
    ]
    titled = [p for p in found if any(cue in title.lower() for cue in p.topic.cues)]
    return [point.model_copy(update={"topic": p.topic.id}) for p in titled or found]


def _limited(point: Point, title: str, position: str) -> list[Point]:
    plain = _ANY_BOUND.sub("", position)
    if _EXCEPTION.search(plain) or NEGATION.search(plain):
        return []
    quantities = find_quantities(position)
    measure = quantities[0].measure if quantities else "jurisdiction"
    limit = _bounds(position, quantities, point.fallbacks) if quantities else _laws(position)
    if limit is None:
        return []
    fallbacks = tuple(_with_limit(fallback, limit, measure) for fallback in point.fallbacks)
    return [
        point.model_copy(update={"topic": name, "limit": limit, "fallbacks": fallbacks})
        for name, phrases in all_phrases().items()
        if phrases.topic.measure == measure and phrases.is_subject_of(f"{title}: {position}")
    ]


def _laws(position: str) -> Limit | None:
    """The laws named, unless one of the places may be there only as the courts' seat."""
    names = tuple(dict.fromkeys(place.name for place in find_jurisdictions(position)))
    with_courts = re.search(r"court|venue|arbitra|jurisdiction|forum", position, re.IGNORECASE)
    open_ended = re.search(r"\b(?:any|other|home|prefer\w*)\b", position, re.IGNORECASE)
    if not names or open_ended or (with_courts and len(names) > 1):
        return None
    return Limit(one_of=names)


def _bounds(
    position: str, quantities: Sequence[Quantity], fallbacks: Sequence[Fallback]
) -> Limit | None:
    values = [position[quantity.start : quantity.end] for quantity in quantities]
    if len(quantities) != 1 or re.search(r"\d ?(?:-|–|to|or|and) ?\d", position):
        return None
    stated = [
        bound
        for bound, words in _BOUNDS.items()
        if re.search(rf"(?<!\w)(?:{words})(?!\w)", position, re.IGNORECASE)
    ]
    bounds = stated or _implied_bounds(position, quantities[0], fallbacks)
    return Limit.model_validate({bounds[0]: values[0]}) if len(bounds) == 1 else None


def _implied_bounds(position: str, ours: Quantity, fallbacks: Sequence[Fallback]) -> list[_Bound]:
    """A bare figure is a ceiling if we would give way upwards, and a floor if downwards."""
    bounds: set[_Bound] = {
        "max" if quantity.key > ours.key else "min"
        for fallback in fallbacks
        for quantity in find_quantities(fallback.position[:_LONGEST])
        if quantity.measure == ours.measure and quantity.key != ours.key
    }
    # "Pay within 30 days" may be the payer's floor or the payee's ceiling; a report is never late.
    if not bounds and re.search(r"(?:notif|report)\w*.{0,80}\bwithin\b", position, re.IGNORECASE):
        return ["max"]
    return list(bounds)


def _with_limit(fallback: Fallback, ours: Limit, measure: str) -> Fallback:
    """A fallback gets a limit only if it is a value and nothing more: "Three years"."""
    text = fallback.position
    if fallback.limit or len(text) > _LONGEST:
        return fallback
    places, quantities = find_jurisdictions(text), find_quantities(text)
    spans = [(v.start, v.end) for v in (places if ours.one_of else quantities)]
    rest = text
    for start, end in reversed(spans):
        rest = f"{rest[:start]} {rest[end:]}"
    if not spans or _AROUND_A_VALUE.sub("", _ANY_BOUND.sub("", rest)):
        return fallback
    if ours.one_of:
        return fallback.model_copy(update={"limit": _laws(text)})
    if len(quantities) > 1 or quantities[0].measure != measure:
        return fallback
    limit = Limit.model_validate({"max" if ours.max else "min": text[slice(*spans[0])]})
    return fallback.model_copy(update={"limit": limit})
