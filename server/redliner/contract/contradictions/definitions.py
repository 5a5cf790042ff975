"""A term that is defined twice, in words that differ."""

import re
from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import combinations

from redliner.contract.contradictions.statements import Pair, Statement
from redliner.contract.contradictions.words import content_words

_MOST_COMPARED = 4
_MEANS = r"(?:means|shall mean|will mean|is defined as|(?:shall )?refers? to)\b"
_DEFINES = re.compile(
    rf"""[“"‘'](?P<term>[A-Z][^“”"‘]{{0,60}}?)[,.]?[”"'],?:?\ (?:{_MEANS.replace(" ", r"[ ]")}|is\b|are\b|shall\ be\b)
      | ^(?:The\ )?(?P<bare>[A-Z][\w-]{{1,30}}(?:\ [A-Z][\w-]{{1,30}}){{0,4}}):?\ (?:means|shall\ mean)\b""",
    re.VERBOSE,
)
_NAMES = re.compile(
    r"""<\w+>[^()<]{0,40}\((?:the|each an?) [“"](?P<term>[A-Z][^“”"]{1,60})[”"]\)"""
)
_LOCAL = re.compile(
    r"\b(?:in|of|for|within) this (?:\w+ )?(?:clause|(?:sub-?)?section|paragraph|article|schedule|annex"
    r"|exhibit|appendix|part|definition|addendum|amendment)\b"
    r"|\b(?:in|for(?: the)?(?: purposes? of)?) (?:clause|section|schedule|annex|exhibit|appendix) \w"
    r"|\bin relation to\b|\bwith respect to\b|\bin the case of\b|notwithstanding|despite"
)
_POINTS_ELSEWHERE = re.compile(
    r"\W*(?:(?:\w+ ){0,5}(?:meaning|defined|set (?:out|forth) in|described in|given in|specified in)"
    r"|.{0,80}\bas defined\b)|.*\[[\s*_●]*\]"
)


def terms_defined_twice(statements: Sequence[Statement]) -> Iterator[Pair]:
    meanings: dict[str, list[tuple[Statement, str]]] = defaultdict(list)
    for statement in statements:
        if definition := _definition(statement):
            meanings[definition[0]].append((statement, definition[1]))
    for term, own in meanings.items():
        plainest = sorted(own, key=lambda meaning: len(meaning[1]))[:_MOST_COMPARED]
        for (a, first), (b, second) in combinations(sorted(plainest, key=lambda m: m[0].at), 2):
            if a.at != b.at and _differ(a, first, b, second):
                yield Pair(f"“{term}” is defined twice, in different ways.", (a.quote, b.quote))


def _definition(statement: Statement) -> tuple[str, str] | None:
    """The term and its meaning, unless it holds only here or only points somewhere else."""
    if not re.search(r"""mean|[“"‘]|\B'""", statement.text):
        return None
    if found := _DEFINES.search(statement.text):
        meaning = statement.lower[found.end() :]
        term, opening = found["term"] or found["bare"], statement.lower[: found.end() + 24]
        if _LOCAL.search(opening) or _POINTS_ELSEWHERE.match(meaning) or len(meaning) < 4:
            return None
        return term, meaning
    if "(" in statement.text and (found := _NAMES.search(statement.masked.cased)):
        return (found["term"], "") if len(statement.masked.values) == 1 else None
    return None


def _differ(a: Statement, first: str, b: Statement, second: str) -> bool:
    """By their values if both have some; else if each has much that the other lacks."""
    values = [{value.key for value in s.masked.values.values()} for s in (a, b)]
    if all(values):
        return not (values[0] <= values[1] or values[1] <= values[0])
    if not (first and second):
        return False
    words = content_words(first), content_words(second)
    return words[0] != words[1] and len(words[0] & words[1]) < 0.8 * max(map(len, words))
