"""A sentence that another repeats with a "not": "shall provide X", "need not provide X"."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import regex as re

from redliner.proofreading.conflicts.clash import Clash
from redliner.proofreading.conflicts.statements import Statement, clashing, same_actor
from redliner.proofreading.conflicts.subjects import ROLES, content_words

_LONGEST = 200
_GRANTS = re.compile(
    r"\b(?:shall|will|must|may|can|cannot|entitled|obliged|obligation|included?s?)\b"
)
_DENIES = re.compile(
    r"\b(?:not|no|never|neither|cannot|prohibited|forbidden)\b(?! \w+ than| (?:to )?exceed)"
)
_LEAVE = re.compile(r"\b(?:with|without|only|until|before|after|more than)\b")
_EITHER_WAY = ROLES | content_words(
    "never neither cannot prohibited forbidden permitted allowed obliged obligated obligation duty"
    " need circumstances event whatsoever"
)


def claim_in(statement: Statement) -> str:
    """A summary, if the sentence is a short, plain promise or denial."""
    return "A short promise or denial." if _gist(statement) else ""


def denials(statements: Sequence[Statement]) -> Iterator[Clash]:
    sides: dict[frozenset[str], tuple[list[Statement], list[Statement]]]
    sides = defaultdict(lambda: ([], []))
    for statement in statements:
        if gist := _gist(statement):
            sides[gist][bool(_DENIES.search(statement.lower))].append(statement)
    for promises, refusals in sides.values():
        for a, b in clashing(promises, refusals, same_actor):
            yield Clash("right_removed", "One clause denies what another says.", (a.quote, b.quote))


def _gist(statement: Statement) -> frozenset[str]:
    text = statement.lower
    if len(text) > _LONGEST or not _GRANTS.search(text) or _LEAVE.search(text):
        return frozenset()
    if statement.is_conditional or statement.is_qualified():
        return frozenset()
    words = content_words(text) - _EITHER_WAY
    return words if len(words) > 1 else frozenset()
