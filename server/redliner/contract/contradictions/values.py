"""Two values for one quantity, however each is spelt."""

import re
import tomllib
from collections import defaultdict
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.resources import files

from redliner.contract.contradictions.masks import Value
from redliner.contract.contradictions.statements import (
    Pair,
    Statement,
    clashing,
    pattern,
    same_actor,
    same_scope,
)
from redliner.contract.contradictions.words import ROLES, content_words

_MAY_HOLD_A_VALUE = re.compile(r"\d|day|week|month|year|hour|cent|dollar|pound|euro")
_STATES = re.compile(r"\b(?:shall|will|must|may|is|are|agrees)\b")
_NAMED = re.compile(
    r"\b(?:the|an?|each) (?P<name>(?:[a-z-]+ ){1,3}?(?:fee|price|deposit|rate|period|date|charge"
    r"|discount|credit|budget|retainer|rent|allowance|payment|commitment|spend|quantity))"
    r" (?:of|is|shall be|will be|amounts to|equals|lasts) (?=<)"
)
_BOUND = re.compile(r"(?P<floor>at least|minimum|less than)|at most|maximum|more than|up to|exceed")


@dataclass(frozen=True)
class _Subject:
    """One table of values.toml."""

    name: str
    cues: list[str]
    says: str
    unless: str = ""
    usual: str = ""
    kinds: str = ""
    conditional: bool = False
    despite: str = ""

    def value_in(self, statement: Statement) -> Value | None:
        if not any(cue in statement.lower for cue in self.cues):
            return None
        text = statement.masked.text
        found = pattern(self.says).search(text) if statement.masked.values else None
        if not found or pattern(self.unless).search(text):
            return None
        if statement.is_conditional and not self.conditional:
            return None
        if statement.is_qualified(self.despite):
            return None
        return statement.masked.values.get(found.start(found.lastindex or 0))

    def is_one_matter(self, a: Statement, b: Statement) -> bool:
        kinds = [set(pattern(self.kinds).findall(statement.lower)) for statement in (a, b)]
        usual = self._usual | {a.actor, b.actor}
        return (
            kinds[0] == kinds[1]
            and same_actor(a, b)
            and same_scope(a.scope - usual, b.scope - usual)
        )

    @cached_property
    def _usual(self) -> frozenset[str]:
        return content_words(self.usual)


def values_set_twice(statements: Sequence[Statement]) -> Iterator[Pair]:
    """A pair may come twice, found as a known subject and by its words."""
    for subject in _subjects():
        yield from _known(subject, statements)
    for (name, *_), values in _by_words(statements).items():
        yield from _alike(name, values)


def _known(subject: _Subject, statements: Sequence[Statement]) -> Iterator[Pair]:
    values = {s: value for s in statements if (value := subject.value_in(s))}

    def clash(a: Statement, b: Statement) -> bool:
        return _differ(a, b, values) and subject.is_one_matter(a, b)

    for a, b in clashing([*values], [*values], clash):
        yield _pair(subject.name, a, b, values)


def _by_words(
    statements: Sequence[Statement],
) -> dict[tuple[str, Hashable], dict[Statement, Value]]:
    """Sentences with one value, grouped by the name they give it, and by all their other words."""
    groups: dict[tuple[str, Hashable], dict[Statement, Value]] = defaultdict(dict)
    for statement in statements:
        if not (_MAY_HOLD_A_VALUE.search(statement.lower) and _STATES.search(statement.lower)):
            continue
        text, values = statement.masked.text, [*statement.masked.values.values()]
        if len(values) != 1 or statement.is_qualified() or statement.is_conditional:
            continue
        words = content_words(text)
        bounds = tuple(bool(bound["floor"]) for bound in _BOUND.finditer(text))
        if len(words - ROLES) >= 2:
            groups["the same thing", (words, bounds, values[0].kind)][statement] = values[0]
        if (named := _NAMED.search(text)) and len(name := content_words(named["name"])) >= 1:
            rest = words - name - ROLES - {statement.actor}
            groups["the same thing", (name, rest, values[0].kind, 0)][statement] = values[0]
    return groups


def _alike(name: str, values: dict[Statement, Value]) -> Iterator[Pair]:
    """Many values in the same words are a price list or a form filled in several times."""
    if len(values) in (2, 3):
        for a, b in clashing(
            [*values], [*values], lambda a, b: _differ(a, b, values) and same_actor(a, b)
        ):
            yield _pair(name, a, b, values)


def _differ(a: Statement, b: Statement, values: dict[Statement, Value]) -> bool:
    """Neither sentence so much as mentions the other's value."""
    keys = [{value.key for value in s.masked.values.values()} for s in (a, b)]
    return values[a].key not in keys[1] and values[b].key not in keys[0]


def _pair(name: str, a: Statement, b: Statement, values: dict[Statement, Value]) -> Pair:
    a, b = sorted((a, b), key=lambda statement: statement.at)
    both = f"“{values[a].words}” and “{values[b].words}”"
    return Pair(f"Two clauses give different values for {name}: {both}.", (a.quote, b.quote))


@cache
def _subjects() -> tuple[_Subject, ...]:
    tables = tomllib.loads(files(__package__).joinpath("values.toml").read_text("utf-8"))
    return tuple(_Subject(name, **table) for name, table in tables.items())
