"""Two values for one quantity, however each is spelt."""

import tomllib
from collections import defaultdict
from collections.abc import Callable, Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.resources import files

import regex as re

from redliner.proofreading.conflicts.clash import Clash
from redliner.proofreading.conflicts.masks import MaskedValue
from redliner.proofreading.conflicts.statements import (
    Statement,
    are_distant,
    clashing,
    concordance_of,
    pattern,
    same_actor,
    same_scope,
)
from redliner.proofreading.conflicts.subjects import ROLES, content_words

_MAY_HOLD_A_VALUE = re.compile(r"\d|day|week|month|year|hour|cent|dollar|pound|euro")
_STATES = re.compile(
    r"\b(?:shall|will|must|may|is|are|agrees|costs?|lasts?|starts?|ends?|has|have|takes?|expires?)\b"
)
_FLOOR = re.compile(r"at least|minimum|(?:less|fewer) than")
_LONGEST_ALIKE = 300


@dataclass(frozen=True)
class _Subject:
    """One table of values.toml."""

    name: str
    cues: list[str]
    says: str
    needs: str = "."
    unless: str = ""
    usual: str = ""
    kinds: str = ""
    whole: bool = False
    conditional: bool = False
    despite: str = ""

    def value_in(self, statement: Statement) -> MaskedValue | None:
        if statement.is_conditional and not self.conditional:
            return None
        if statement.is_qualified(self.despite):
            return None
        text = statement.masked.text
        found = pattern(self.says).search(text) if statement.masked.values else None
        if not found or pattern(self.unless).search(text) or not pattern(self.needs).search(text):
            return None
        return statement.masked.values.get(found.start(found.lastindex or 0))

    def is_one_matter(self, a: Statement, b: Statement) -> bool:
        kinds = [set(pattern(self.kinds).findall(statement.lower)) for statement in (a, b)]
        if self.whole or kinds[0] != kinds[1]:
            return kinds[0] == kinds[1]
        usual = self._usual | {a.actor, b.actor}
        return same_actor(a, b) and same_scope(a.scope - usual, b.scope - usual)

    @cached_property
    def _usual(self) -> frozenset[str]:
        return content_words(self.usual)


def values_set_twice(statements: Sequence[Statement]) -> Iterator[Clash]:
    """A pair may come twice: under a known subject, and for being said in the same words."""
    concordance = concordance_of(statements)
    for subject in _subjects():
        cued = concordance.holding(subject.cues)
        values = {s: value for s in cued if (value := subject.value_in(s))}
        yield from _pairs(subject.name, values, subject.is_one_matter)
    alike: dict[Hashable, dict[Statement, MaskedValue]] = defaultdict(dict)
    for statement in statements:
        if value := _only_value(statement):
            alike[_gist(statement), value.kind][statement] = value
    for values in alike.values():
        # Many values in the same words are a price list, or a form filled in several times.
        if len(values) in (2, 3):
            yield from _pairs(
                "the same thing", values, lambda a, b: are_distant(a, b) and same_actor(a, b)
            )


def _pairs(
    name: str, values: dict[Statement, MaskedValue], agree: Callable[[Statement, Statement], bool]
) -> Iterator[Clash]:
    for pair in clashing([*values], [*values], lambda a, b: _differ(a, b, values) and agree(a, b)):
        a, b = sorted(pair, key=lambda statement: statement.at)
        both = f"“{values[a].words}” and “{values[b].words}”"
        yield Clash(
            "two_values",
            f"Two clauses give different values for {name}: {both}.",
            (a.quote, b.quote),
        )


def _only_value(statement: Statement) -> MaskedValue | None:
    text = statement.lower
    if len(text) > _LONGEST_ALIKE or not _MAY_HOLD_A_VALUE.search(text) or not _STATES.search(text):
        return None
    if statement.is_qualified() or statement.is_conditional or not _gist(statement)[0]:
        return None
    values = [*statement.masked.values.values()]
    return values[0] if len(values) == 1 else None


def _gist(statement: Statement) -> tuple[frozenset[str], bool]:
    """What it is about, and whether its value is a floor: a minimum and a maximum can both hold."""
    text = statement.masked.text
    return content_words(text) - ROLES, bool(_FLOOR.search(text))


def _differ(a: Statement, b: Statement, values: dict[Statement, MaskedValue]) -> bool:
    """Neither sentence so much as mentions the other's value."""
    keys = [{value.key for value in s.masked.values.values()} for s in (a, b)]
    return values[a].key not in keys[1] and values[b].key not in keys[0]


@cache
def _subjects() -> tuple[_Subject, ...]:
    tables = tomllib.loads(files(__package__).joinpath("values.toml").read_text("utf-8"))
    return tuple(_Subject(name, **table) for name, table in tables.items())
