"""A clause that a point would pass and one that it would change, each proven by a trial.

They come from the topic's example sentences, with a value on each side of the point's limit.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from decimal import Decimal
from itertools import islice

import regex as re

from redliner.contract.parties import OPPOSITE
from redliner.drafting.spelling import respell
from redliner.playbook import Limit, vague_word
from redliner.playbook.agreement import passes
from redliner.playbook.limits import places_in
from redliner.teaching.trial import Bench, Tryout
from redliner.text.quantities import Quantity, find_quantities
from redliner.topics import TOPICS, Topic
from redliner.topics.examples import Example, lines_of, read_example

_MOST_TRIALS = 5
_OWN_WORDS = re.compile(r"\{[AB]:")
_BOTH_PARTIES = re.compile(r"(?i)\{A:(?:each|n?either|both)\b")
_ELSEWHERE = ("Texas", "Singapore", "Ontario", "France")


@dataclass(frozen=True, slots=True)
class Samples:
    """Either is None where no example sentence is settled as it should be."""

    passing: Tryout | None = None
    failing: Tryout | None = None


async def samples(bench: Bench) -> Samples:
    if bench.point.topic is None or vague_word(bench.point.ask):
        return Samples()
    topic = TOPICS[bench.point.topic]
    passing = await _first(bench, topic, _clauses(bench, topic, passing=True), ("passes",))
    failing = _clauses(bench, topic, passing=False)
    return Samples(passing, await _first(bench, topic, failing, ("changed", "for_person")))


async def _first(
    bench: Bench, topic: Topic, clauses: Iterable[str], wanted: tuple[str, ...]
) -> Tryout | None:
    """The first trial with the first outcome that is wanted, or else with the second."""
    trials = []
    for clause in islice(clauses, _MOST_TRIALS):
        trials.append(trial := await bench.run(clause, topic.name))
        if trial.outcome == wanted[0] or (trial.outcome in wanted and not _can_edit(bench, topic)):
            return trial
    return next((trial for trial in trials if trial.outcome in wanted), None)


def _can_edit(bench: Bench, topic: Topic) -> bool:
    point = bench.point
    can_strike = topic.removable and not point.want
    return not point.escalate and bool(point.ask.wording or point.limit or can_strike)


def _clauses(bench: Bench, topic: Topic, *, passing: bool) -> Iterator[str]:
    """Those that should pass, or should not, the plainest first."""
    point, limit = bench.point, bench.point.limit
    holder = _holder(bench, topic)
    if limit and limit.has_bounds:
        limit = _pointed(limit, bench, topic)
        for example in _examples(topic.affirms, holder):
            yield from islice(_with_values(example, limit, topic, passing=passing), 1)
    elif limit and passing:
        lines = filter(_BOTH_PARTIES.search, lines_of(topic.affirms))
        yield from (_text(_read(line, holder)) for line in lines)
        yield from map(_text, _examples("" if point.want else topic.denies, holder))
    elif limit:
        against_us = bench.role if topic.party == "bound" else OPPOSITE[bench.role]
        yield from map(_text, _examples(topic.affirms, against_us))
    else:
        yield from map(
            _text, _examples(topic.affirms if point.want == passing else topic.denies, holder)
        )


def _holder(bench: Bench, topic: Topic) -> str:
    """The role of the party that the samples are about."""
    whose, pair = bench.point.ask.whose, (bench.role, OPPOSITE[bench.role])
    if whose == "either":
        return topic.role if topic.role and topic.role in pair else bench.role
    return pair[whose == "them"]


def _pointed(limit: Limit, bench: Bench, topic: Topic) -> Limit:
    if not limit.target:
        return limit
    is_floor = (topic.role == bench.role) == topic.more_suits_holder
    return Limit(min=limit.target) if is_floor else Limit(max=limit.target)


def _examples(block: str, holder: str) -> Iterator[Example]:
    return (_read(line, holder) for line in lines_of(block) if not _OWN_WORDS.search(line))


def _read(line: str, holder: str) -> Example:
    names = {"A": f"the {holder.title()}", "B": f"the {OPPOSITE[holder].title()}"}
    return read_example("affirms", line, names)


def _text(example: Example) -> str:
    return example.passage.text[0].upper() + example.passage.text[1:]


def _with_values(example: Example, limit: Limit, topic: Topic, *, passing: bool) -> Iterator[str]:
    """The example with each value that puts it on the wanted side of the limit."""
    if len(example.values) != 1:
        return
    text, (start, end) = _text(example), example.values[0]
    if topic.measure == "jurisdiction":
        if re.search(r"\b(?:of|in) $", text[:start]) and "State of" not in text[:end]:
            places = (*places_in(limit.one_of), *places_in(limit.none_of), *_ELSEWHERE)
            clauses = [f"{text[:start]}{place}{text[end:]}" for place in places]
            yield from (clause for clause in clauses if passes(clause, limit, topic) is passing)
        return
    if len(found := find_quantities(text)) != 1:
        return
    old = found[0]
    for new in _near(limit):
        if new.measure == old.measure and (words := respell(text, old, new)):
            clause = text[: old.start] + words + text[old.end :]
            if passes(clause, limit, topic) is passing:
                yield clause


def _near(limit: Limit) -> Iterator[Quantity]:
    """Each bound, then round figures on either side of it."""
    for words in filter(None, (limit.max, limit.min)):
        bound = find_quantities(words)[0]
        number = bound.number
        if bound.measure == "percentage" and number > 90:
            others = [number // 1 - 1, (100 + number) / 2]
        else:
            half = number // 2 if number >= 2 else number / 2
            others = [number * 2, half]
        yield bound
        for other in others:
            if bound.measure == "duration" and other < 1 and bound.unit in ("year", "month"):
                unit, size = ("month", 12) if bound.unit == "year" else ("day", 30)
                yield replace(bound, number=other * size // 1, unit=unit)
            else:
                yield replace(bound, number=Decimal(other))
