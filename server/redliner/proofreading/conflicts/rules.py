"""The halves of known traps, and which go together. See rules.toml."""

import tomllib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any, Literal

from redliner.contract import Contract
from redliner.proofreading.conflicts.clash import ConflictKind
from redliner.proofreading.conflicts.statements import (
    ANYONE,
    Statement,
    pattern,
    same_actor,
    same_scope,
)
from redliner.proofreading.conflicts.subjects import content_words
from redliner.text.concordance import Concordance
from redliner.topics.provisions import LIKELY

_LONGEST = 2000


@dataclass(frozen=True, slots=True)
class Half:
    summary: str
    cues: list[str]
    affirms: str = ""
    denies: str = ""
    named: str = ""
    says: str = "."
    needs: str = "."
    nearby: str = "."
    unless: str = ""
    unless_nearby: str = ""
    despite: str = ""
    conditional: bool = False

    def among(self, statements: Concordance[Statement]) -> list[Statement]:
        return [statement for statement in statements.holding(self.cues) if self._is_in(statement)]

    def _is_in(self, statement: Statement) -> bool:
        if statement.is_qualified(self.despite):
            return False
        if statement.is_conditional and not self.conditional:
            return False
        text = statement.masked.text
        return (
            pattern(self.says).search(text) is not None
            and pattern(self.needs).search(text) is not None
            and pattern(self.nearby).search(statement.context) is not None
            and not pattern(self.unless).search(text)
            and not pattern(self.unless_nearby).search(statement.context)
            and self._takes_its_stance(statement)
        )

    def _takes_its_stance(self, statement: Statement) -> bool:
        topic = self.affirms or self.denies
        if not topic or pattern(self.named).search(statement.lower):
            return True
        provision = statement.provision(topic)
        return provision is not None and (provision.denial >= LIKELY) == bool(self.denies)


@dataclass(frozen=True, slots=True)
class Rule:
    first: str
    second: str
    kind: ConflictKind
    statement: str
    parties: Literal["same", "different", "any"] = "same"
    shared: str = ""
    usual: str | None = None
    unless_anywhere: str = ""
    certain: bool = False

    def is_settled_in(self, contract: Contract) -> bool:
        if not self.unless_anywhere:
            return False
        settles = pattern(self.unless_anywhere).search
        return any(settles(sentence.text[:_LONGEST].lower()) for sentence in contract.sentences)

    def joins(self, a: Statement, b: Statement) -> bool:
        return self._parties_fit(a, b) and self._share_a_subject(a, b) and self._scopes_fit(a, b)

    def _parties_fit(self, a: Statement, b: Statement) -> bool:
        if self.parties == "different":
            return a.actor != b.actor and not {a.actor, b.actor} & {"", ANYONE}
        return self.parties == "any" or same_actor(a, b)

    def _share_a_subject(self, a: Statement, b: Statement) -> bool:
        named = [content_words(" ".join(pattern(self.shared).findall(s.lower))) for s in (a, b)]
        return not self.shared or bool(named[0] & named[1])

    def _scopes_fit(self, a: Statement, b: Statement) -> bool:
        if self.usual is None:
            return True
        usual = content_words(self.usual) | {a.actor, b.actor}
        return same_scope(a.scope - usual, b.scope - usual)


@cache
def halves() -> dict[str, Half]:
    return {name: Half(**table) for name, table in _tables()["half"].items()}


@cache
def rules() -> tuple[Rule, ...]:
    return tuple(Rule(**table) for table in _tables()["rule"])


@cache
def _tables() -> dict[str, Any]:
    return tomllib.loads(files(__package__).joinpath("rules.toml").read_text("utf-8"))
