"""Values that do not add up: a term's first day, length and last day, or a sum's instalments."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import combinations, pairwise

import regex as re

from redliner.proofreading.conflicts.clash import Clash
from redliner.proofreading.conflicts.masks import MaskedValue
from redliner.proofreading.conflicts.statements import Statement
from redliner.text.numbers import NUMBER_IN_WORDS, read_number

_ON = r"(?: on| as of| at midnight on| effective)?(?: the)? (<date>)"
_STARTS = re.compile(rf"\b(?:(?:commenc|begin|start)\w*|from|(?<!terminat.{{0,30}})effective){_ON}")
_ENDS = re.compile(rf"\b(?:until|through|(?:expir|terminat|end|conclud)(?:e|es|s|ing)?){_ON}")
_LASTS = re.compile(r"\b(?:for|(?:term|period) of|be) (<duration>)|(<duration>) (?:term|period)")
_EXTENDS = re.compile(r"\b(?:extend|renew)\w* (?:\w+ ){0,3}(?:to|until|through) (<date>)")
_DATED = re.compile(
    r"""(?P<title>(?:\p{Lu}[\w-]+\ ){1,2}(?i:agreement)) (?:\ \([^()]{1,30}\))? ,?
        (?i: (?:\ is)? \ (?:dated|made|entered\ into|made\ and\ entered\ into)
            (?:\ as\ of|\ on)? (?:\ this|\ the)? ) \ (?P<mark><date>)""",
    re.VERBOSE,
)
_INSTALMENTS = re.compile(
    rf"\b(?:(?P<words>{NUMBER_IN_WORDS})(?: \(\d+\))?|(?P<figure>\d\d?)) "
    r"(?:(?:equal|consecutive|\w+ly),? ){0,3}"
    r"(?:install?ments|payments) (?:each )?of (?P<mark><amount>)"
)
_SLACK = 32
_MOST_COMPARED = 12


@dataclass(frozen=True, slots=True)
class _Stretch:
    """What one sentence says of when something starts and ends."""

    statement: Statement
    start: MaskedValue | None
    length: MaskedValue | None
    end: MaskedValue | None

    @property
    def last_day(self) -> int | None:
        if self.end:
            return int(self.end.size)
        if self.start and self.length:
            return int(self.start.size + self.length.size * 365 / 360)
        return None


def sums_that_fail(statements: Sequence[Statement]) -> Iterator[Clash]:
    valued = [s for s in statements if s.may_hold_a_value and s.masked.values]
    dated = [s for s in valued if "<date>" in s.masked.text]
    stretches = [_Stretch(s, _one(_STARTS, s), _one(_LASTS, s), _one(_ENDS, s)) for s in dated]
    yield from filter(None, map(_impossible, stretches))
    yield from _ended_twice([s for s in stretches if s.start and s.last_day][:_MOST_COMPARED])
    yield from _extended_backwards(stretches)
    yield from _dated_twice(dated)
    yield from filter(None, map(_wrong_instalments, valued))


def _one(form: re.Pattern[str], statement: Statement) -> MaskedValue | None:
    """None too where there are several, since it cannot be told which go together."""
    found = [each.start(each.lastindex or 0) for each in form.finditer(statement.masked.text)]
    return statement.masked.values[found[0]] if len(found) == 1 else None


def _clash(why: str, first: Statement, second: Statement) -> Clash:
    return Clash("two_values", why, (first.quote, second.quote))


def _impossible(stretch: _Stretch) -> Clash | None:
    start, length, end, statement = stretch.start, stretch.length, stretch.end, stretch.statement
    if not (start and end):
        return None
    days, dates = end.size - start.size, f"“{start.words}” to “{end.words}”"
    if days < 0:
        return _clash(f"This ends before it starts: {dates}.", statement, statement)
    is_its_length = length and not re.search("renew|exten|thereafter", statement.lower)
    if length and is_its_length and abs(days - length.size * 365 / 360) > _SLACK:
        return _clash(f"From {dates} is not “{length.words}”.", statement, statement)
    return None


def _ended_twice(stretches: Sequence[_Stretch]) -> Iterator[Clash]:
    """Two that start on one day are one, unless each has its own name."""
    terms = [s for s in stretches if re.search(r"\b(?:term|period)\b", s.statement.lower)]
    for a, b in combinations(terms, 2):
        names = {each.statement.terms_defined for each in (a, b)}
        is_one = a.start and b.start and a.start.key == b.start.key
        are_named_apart = all(names) and len(names) > 1
        if is_one and not are_named_apart and abs((a.last_day or 0) - (b.last_day or 0)) > _SLACK:
            why = "Two clauses start the term on the same day, and end it on different ones."
            yield _clash(why, a.statement, b.statement)


def _extended_backwards(stretches: Sequence[_Stretch]) -> Iterator[Clash]:
    for before, this in pairwise(stretches):
        new, old = _one(_EXTENDS, this.statement), before.end
        if new and old and new.size < old.size and before.statement.at == this.statement.at:
            why = f"This extends to “{new.words}” what already runs to “{old.words}”."
            yield _clash(why, before.statement, this.statement)


def _dated_twice(statements: Sequence[Statement]) -> Iterator[Clash]:
    first: dict[str, tuple[Statement, MaskedValue]] = {}
    for statement in statements:
        for found in _DATED.finditer(statement.masked.cased):
            title = found["title"].lower().removeprefix("this ").removeprefix("the ")
            date = statement.masked.values.get(found.start("mark"))
            if not date or title == "agreement" or re.search("amend|restat", statement.lower):
                continue
            source, given = first.setdefault(title, (statement, date))
            if given.key != date.key and source is not statement:
                why = f"The {title.title()} has two dates: “{given.words}” and “{date.words}”."
                yield _clash(why, source, statement)


def _wrong_instalments(statement: Statement) -> Clash | None:
    amounts = {at: v for at, v in statement.masked.values.items() if v.kind == "amount"}
    found = _INSTALMENTS.search(statement.masked.text) if len(amounts) == 2 else None
    if not found:
        return None
    each = amounts.pop(found.start("mark"))
    ((at, total),) = amounts.items()
    count = read_number(found["words"]) if found["words"] else int(found["figure"])
    is_the_whole = at < found.start() and " and " not in statement.masked.text[at : found.start()]
    if is_the_whole and total.size > each.size and abs(each.size * count - total.size) > count:
        why = f"{count} instalments of “{each.words}” do not make “{total.words}”."
        return _clash(why, statement, statement)
    return None
