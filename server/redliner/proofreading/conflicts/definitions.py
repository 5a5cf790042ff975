"""A term that is defined twice, in words that differ."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations

import regex as re

from redliner.proofreading.conflicts.clash import Clash
from redliner.proofreading.conflicts.masks import mask
from redliner.proofreading.conflicts.statements import Statement
from redliner.proofreading.conflicts.subjects import content_words

_MOST_COMPARED = 3
_QUOTED = r"""[“"‘']([A-Z][^“”"‘]{0,60}?)[,.]?[”"']"""
_BARE = r"([A-Z][\w-]{1,30}(?: [A-Z][\w-]{1,30}){0,4})"
_MEANS = (
    r"(?:means?|(?:shall|will) mean|is defined as|(?:shall )?refers? to|are (?:references )?to)"
)
_MAY_DEFINE = re.compile(r"""mean|Date|[“"‘]|\B'""")
_DEFINES = re.compile(
    rf"{_QUOTED}[,:]? {_MEANS}\b"
    rf"|^(?:(?:In|For the purposes of) this Agreement, )?(?:[Tt]he |An? )?(?:term )?"
    rf"(?:{_QUOTED} (?:is|are|shall be)|{_BARE}:? (?:means|shall mean))\b(?! deemed| amended| of )"
)
_NAMES_A_VALUE = re.compile(rf"<\w+>[^()<]{{0,40}}\((?:the|each an?) {_QUOTED}\)")
_SETS_A_DATE = re.compile(
    r"The ((?:[A-Z][\w-]{1,30} ){1,3}Date) (?:is|shall be|will be) (?=.{0,20}\d{4})"
)
_LOCAL = re.compile(
    r"""\b(?:in|of|for|within)\ this\ (?:\w+\ )?(?:clause|(?:sub-?)?section|paragraph|article
        |schedule|annex|exhibit|appendix|part|definition|addendum|amendment)\b
      | \b(?:in|for|of)\ (?:clause|section|schedule|annex|exhibit|appendix)\ \w
      | \bin\ relation\ to\b | \bwith\ respect\ to\b | \bin\ the\ case\ of\b
      | notwithstanding | despite | replaced | amended""",
    re.VERBOSE,
)
_POINTS_ELSEWHERE = re.compile(
    r"\W*(?:\w+ ){0,5}(?:meaning|defined)|.{0,80}\bas defined\b|.*\[[\s*_●]*\]"
)


@dataclass(frozen=True, slots=True)
class _Definition:
    """`meaning` is empty where the sentence only gives a value a name."""

    term: str
    meaning: str
    statement: Statement


def terms_defined_twice(statements: Sequence[Statement]) -> Iterator[Clash]:
    by_term: dict[str, list[_Definition]] = defaultdict(list)
    for definition in filter(None, map(_definition, statements)):
        by_term[definition.term].append(definition)
    for term, definitions in by_term.items():
        plainest = sorted(definitions, key=lambda each: len(each.meaning))[:_MOST_COMPARED]
        for a, b in combinations(sorted(plainest, key=lambda each: each.statement.at), 2):
            if a.statement.at != b.statement.at and _differ(a, b):
                quotes = a.statement.quote, b.statement.quote
                yield Clash("two_senses", f"“{term}” is defined twice, in different ways.", quotes)


def _definition(statement: Statement) -> _Definition | None:
    """None too for one that holds only in its own clause, or only points somewhere else."""
    text = statement.quote.text.replace("’", "'")
    if not _MAY_DEFINE.search(text):
        return None
    if found := _DEFINES.search(text) or _SETS_A_DATE.match(text):
        meaning = text[found.end() :]
        is_local = _LOCAL.search(text[: found.end() + 24].lower()) or " only" in meaning[-8:]
        if is_local or _POINTS_ELSEWHERE.match(meaning) or len(meaning) < 4:
            return None
        return _Definition(found[found.lastindex or 0], meaning, statement)
    named = "(" in text and _NAMES_A_VALUE.search(statement.masked.cased)
    if named and named[1] in text and len(statement.masked.values) == 1:
        return _Definition(named[1], "", statement)
    return None


def _differ(a: _Definition, b: _Definition) -> bool:
    """By their values, or by their words. With the same values, each needs words of its own."""
    values = [{value.key for value in each.statement.masked.values.values()} for each in (a, b)]
    if all(values) and not (values[0] <= values[1] or values[1] <= values[0]):
        return True
    if not (a.meaning and b.meaning):
        return False
    first, second = (content_words(mask(each.meaning).text) for each in (a, b))
    if all(values):
        return bool(first - second and second - first)
    return first != second
