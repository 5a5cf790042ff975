"""What a playbook holds, and the part of it that may shape text for the other side."""

from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from difflib import get_close_matches
from typing import Annotated, Literal, Self

import regex as re
from pydantic import (
    AfterValidator,
    BaseModel,
    BeforeValidator,
    ConfigDict,
    Field,
    ValidationInfo,
    field_validator,
    model_validator,
)

from redliner.contract.placeholders import PLACEHOLDERS, placeholders_in
from redliner.text.jurisdictions import find_jurisdictions
from redliner.text.quantities import Measure, Quantity, find_quantities
from redliner.topics import TOPICS

Priority = Literal["high", "medium", "low"]
Whose = Literal["us", "them", "either"]
Words = Annotated[str, Field(min_length=1)]

MOST_POINTS = 500
_SAMPLES = {
    "duration": "2 years",
    "amount": "$1,000,000",
    "percentage": "5%",
    "cap": "12 months' fees",
}
_EVEN_HANDED = re.compile(
    r"(?i)\b(?:n?either|each|no|a|any|both) (?:part(?:y|ies)|sides?)\b|\bnobody\b"
)
PRIORITIES: dict[str, Priority] = {
    **dict.fromkeys(("high", "h", "1", "p1", "tier 1", "critical", "must have", "red"), "high"),
    **dict.fromkeys(("medium", "m", "2", "p2", "tier 2", "med", "normal", "moderate"), "medium"),
    **dict.fromkeys(("important", "should have", "amber", "yellow"), "medium"),
    **dict.fromkeys(("low", "l", "3", "p3", "tier 3", "minor", "nice to have", "green"), "low"),
}


def priority_named(words: str) -> Priority | None:
    return PRIORITIES.get(" ".join(words.lower().replace("-", " ").split()))


def blank_in(wording: str | None) -> str | None:
    """A gap left for someone to fill, such as "[name]". No engine is given such wording."""
    found = re.search(r"\[[^\[\]]{0,200}\]|_{3,}|<[A-Za-z][^<>]{0,60}>", wording or "")
    return found[0] if found else None


def _listed(given: object) -> object:
    return [given] if isinstance(given, str | dict) else given


class _Part(BaseModel):
    model_config = ConfigDict(
        frozen=True, extra="forbid", str_strip_whitespace=True, coerce_numbers_to_str=True
    )

    @model_validator(mode="before")
    @classmethod
    def _without_blanks(cls, given: object) -> object:
        """A field left blank has its default."""
        if not isinstance(given, dict):
            return given
        return {
            name: value
            for name, value in given.items()
            if value is not None and not (isinstance(value, str) and not value.strip())
        }


class Limit(_Part):
    """Bounds on a topic's value, as a lawyer writes them: "2 years", "$1,000,000", "Delaware".

    A `target` is that figure or any that is better for us, as in "Net 60". With `exclusive`, the
    bound itself is refused. `mutual` accepts the clause as long as it applies to both parties.
    """

    min: Words | None = None
    max: Words | None = None
    one_of: Annotated[tuple[Words, ...], BeforeValidator(_listed)] = ()
    none_of: Annotated[tuple[Words, ...], BeforeValidator(_listed)] = ()
    target: Words | None = None
    exclusive: bool = False
    mutual: bool = False

    @property
    def has_bounds(self) -> bool:
        return bool(self.min or self.max or self.target or self.one_of or self.none_of)

    def exactly(self) -> "Limit":
        """The limit with any target as both floor and ceiling, for where our side is unknown."""
        return Limit(min=self.target, max=self.target) if self.target else self

    def check(self, measure: Measure | None) -> None:
        """Raise ValueError unless these are bounds on a value of this kind."""
        if self.mutual:
            if self.has_bounds:
                raise ValueError("“mutual” takes no other limit; make that a point of its own")
            return
        if measure is None:
            raise ValueError("a limit needs a topic that takes one, such as payment_period")
        bounds = [bound for bound in (self.min, self.max, self.target) if bound]
        places = (*self.one_of, *self.none_of)
        if measure == "jurisdiction":
            if bounds or not places:
                raise ValueError("the limit should list places, as in “one_of: [Delaware]”")
            for place in places:
                if len(find_jurisdictions(place)) != 1:
                    raise ValueError(f"the limit “{place}” is not one known country or state")
            return
        if places or not bounds or (self.target and len(bounds) > 1):
            raise ValueError(f"the limit needs “min” or “max”, as in “max: {_SAMPLES[measure]}”")
        keys = [_read_bound(bound, measure).key for bound in bounds]
        if keys != sorted(keys):
            raise ValueError(f"the limit's min, {self.min}, is above its max, {self.max}")


def _read_bound(bound: str, measure: Measure) -> Quantity:
    found = find_quantities(bound)
    kinds = ["duration" if "fees" in bound else "amount"] if measure == "cap" else [measure]
    if [quantity.measure for quantity in found] == kinds:
        rest = bound[: found[0].start] + bound[found[0].end :]
        if not re.search(r"\d|^-", rest):
            return found[0]
    raise ValueError(f"the limit “{bound}” cannot be read; write it like “{_SAMPLES[measure]}”")


def _known_placeholders(wording: str) -> str:
    for name in placeholders_in(wording):
        if name not in PLACEHOLDERS:
            known = ", ".join(f"{{{known}}}" for known in PLACEHOLDERS)
            raise ValueError(f"{{{name}}} is not a placeholder; choose from {known}")
    return wording


Wording = Annotated[str, AfterValidator(_known_placeholders)]


class Fallback(_Part):
    position: Words
    wording: Wording | None = None
    limit: Limit | None = None

    @model_validator(mode="before")
    @classmethod
    def _from_sentence(cls, given: object) -> object:
        return {"position": given} if isinstance(given, str) else given


@dataclass(frozen=True, slots=True)
class Ask:
    """What we ask of a contract. Engines draft from this, so they never see internal fields."""

    id: str
    title: str
    position: str
    required: bool = False
    wording: str | None = None
    comment: str | None = None
    topic: str | None = None
    want: bool = True
    limit: Limit | None = None
    whose: Whose = "either"
    confirmed: bool = True
    examples: tuple[str, ...] = field(default=(), repr=False)

    @property
    def is_for_our_benefit(self) -> bool:
        """Whether the clause is a right of ours or a duty of theirs."""
        return self.topic is not None and self.whose == TOPICS[self.topic].gainer


class Point(_Part):
    id: Words
    title: Words
    position: Words
    priority: Priority = "medium"
    required: bool = False
    wording: Wording | None = None
    comment: str | None = None
    topic: str | None = None
    want: bool = Field(default=True, description="Whether the topic's statement should hold.")
    limit: Limit | None = None
    whose: Whose | None = Field(
        default=None, description="Whose duty or right the topic is. Worked out if not given."
    )
    escalate: bool = Field(default=False, description="Whether a departure goes to a person.")
    confirmed: bool | None = Field(
        default=None, description="False for a test read without confidence; true once checked."
    )
    examples: tuple[Words, ...] = Field(
        default=(), max_length=50, description="Clauses on this point. They only help to find it."
    )
    fallbacks: Annotated[tuple[Fallback, ...], BeforeValidator(_listed)] = ()
    walk_away: str | None = None
    approver: str | None = None
    rationale: str | None = None
    internal: dict[str, str] = Field(default={}, description="Other notes, by column heading.")

    @field_validator("priority", mode="before")
    @classmethod
    def _known_priority(cls, given: object) -> Priority:
        if priority := priority_named(str(given)):
            return priority
        raise ValueError(f"“{given}” should be high, medium or low")

    @field_validator("topic")
    @classmethod
    def _known_topic(cls, topic: str | None) -> str | None:
        if topic is not None and topic not in TOPICS:
            nearest = ", ".join(get_close_matches(topic[:60], TOPICS, n=3, cutoff=0))
            raise ValueError(f"“{topic}” is not a topic; the nearest are {nearest}")
        return topic

    @model_validator(mode="after")
    def _readable_limits(self) -> Self:
        measure = TOPICS[self.topic].measure if self.topic else None
        for limit in filter(None, (self.limit, *(fallback.limit for fallback in self.fallbacks))):
            limit.check(measure)
        return self

    @property
    def ask(self) -> Ask:
        return Ask(
            id=self.id,
            title=self.title,
            position=self.position,
            required=self.required,
            wording=None if blank_in(self.wording) else self.wording,
            comment=self.comment,
            topic=self.topic,
            want=self.want,
            limit=self.limit,
            whose=self.whose or self._usually_whose(),
            confirmed=self.confirmed is not False,
            examples=self.examples,
        )

    def _usually_whose(self) -> Whose:
        """A playbook asks for what suits us, which shows whose clause it means."""
        topic, limit = TOPICS.get(self.topic or ""), self.limit
        if topic is None or topic.party == "both" or (topic.kind == "nda" and topic.role):
            return "either"
        if limit and limit.has_bounds:
            if bool(limit.min) == bool(limit.max) or _EVEN_HANDED.search(self.position):
                return "either"
            return "us" if bool(limit.min) == topic.more_suits_holder else "them"
        if not self.want and not limit and _EVEN_HANDED.search(self.position):
            return "either"
        return "us" if self.want == (topic.party == "entitled") else "them"

    def falling_back_to(self, fallback: Fallback) -> Ask:
        """The ask if a person chose this fallback. Our comment argued for the first position."""
        return replace(
            self.ask,
            position=fallback.position,
            wording=None if blank_in(fallback.wording) else fallback.wording,
            limit=fallback.limit,
            comment=None,
        )


def _needs_format_2(point: Point) -> bool:
    limits = filter(None, (point.limit, *(fallback.limit for fallback in point.fallbacks)))
    is_new = point.whose or point.escalate or point.confirmed is not None or point.examples
    return bool(is_new) or any(x.none_of or x.target or x.exclusive or x.mutual for x in limits)


class Playbook(_Part):
    name: Words = "Playbook"
    side: str | None = Field(default=None, description="The role it speaks for, such as customer.")
    points: tuple[Point, ...] = Field(min_length=1, max_length=MOST_POINTS)
    format: Literal[1, 2] = Field(
        default=1, validate_default=True, description="2 if a point uses a field that 1 lacks."
    )

    @field_validator("format", mode="before")
    @classmethod
    def _format_in_use(cls, given: object, info: ValidationInfo) -> int:
        if str(given) not in ("1", "1.0", "2", "2.0"):
            raise ValueError(f"this version of Redliner reads formats 1 and 2, not “{given}”")
        return 2 if any(map(_needs_format_2, info.data.get("points", ()))) else 1

    def with_points(self, points: Iterable[Point]) -> "Playbook":
        return Playbook(name=self.name, side=self.side, points=tuple(points))

    @model_validator(mode="after")
    def _distinct_ids(self) -> Self:
        for point_id, uses in Counter(point.id for point in self.points).items():
            if uses > 1:
                raise ValueError(f"{uses} points have the id “{point_id}”")
        return self


@dataclass(frozen=True, slots=True)
class Imported:
    """A playbook, and what its owner should know about how their file was read."""

    playbook: Playbook
    remarks: tuple[str, ...] = ()
