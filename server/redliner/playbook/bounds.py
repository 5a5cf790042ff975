"""The limit that a position sets, read from its figure, its comparison and its polarity.

A comparison names a range ("over 5 years"), and the words around it say whether that range is
asked for or refused. So "no more than", "reject anything over" and "or less" all give a maximum.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

import regex as re

from redliner.playbook.limits import multiple_in
from redliner.playbook.schema import Limit
from redliner.text.jurisdictions import find_jurisdictions
from redliner.text.quantities import Measure, Quantity, find_quantities

Bound = Literal["min", "max"]

ESCALATES = re.compile(
    r"(?i)\b(?:escalate[ds]?|escalation|flag(?:ged)?|refer(?:red)?\b.{0,40}\bto"
    r"|(?:needs?|requires?|get) (?:\S+ ){0,2}(?:sign-?off|(?<=GC |CFO |legal |Counsel )approval))\b"
)
_REJECTS = (
    r"unacceptable|reject(?:ed)?|refuse[ds]?|resist(?:ed)?|prohibited|banned|avoid(?:ed)?|push back"
    r"|strike|struck|delete[ds]?|remove[ds]?|object|too (?:long|short|high|low|much|little)"
    r"|deal.?breaker|non-?starter|off the table|no-go|out of the question|against"
)
REFUSAL = re.compile(rf"(?i)\b(?:not?|never|nor|neither|nothing|cannot|\w+n['’]t|{_REJECTS})\b")
_REFUSED_AFTER = re.compile(
    rf"(?i)\b(?:{_REJECTS}|(?:not|never|\w+n['’]t) (?:be )?(?:acc|ok|work))"
)
_COMPARISON = re.compile(
    r"""(?<!\w)(?:
        (?P<from>or\s(?:more|longer|greater|higher|above|over|later)|and\s(?:above|over|up)|≥|>=)
      | (?P<upto>or\s(?:less|fewer|shorter|lower|below|under|sooner)|and\s(?:below|under)|≤|<=)
      | (?P<above>more|longer|greater|higher|later|over|above|beyond|past|exceed\w*|in\sexcess|>)
      | (?P<below>less|fewer|shorter|lower|sooner|earlier|quicker|faster|under|below|<)
      | (?P<min>at\s(?:the\s)?(?:very\s)?least|min(?:imum)?|floor)
      | (?P<max>at\s(?:the\s)?(?:very\s)?(?:most|latest|outside)|max(?:imum)?|up\sto|tops)
      | (?P<capped>(?:ceiling|cap)\sof
          | cap(?:ped)?\b(?:\s\S+){0,4}?\sat\b(?!\s(?:the\s)?(?:very\s)?least)
          | (?:limit|confine|restrict)\w*(?:\s\S+){0,4}?\sto)
      | (?P<within>within|inside)
    )(?!\w) | (?<=[\d%s])(?P<plus>\+)""",
    re.VERBOSE | re.IGNORECASE,
)
_CLAUSE_ENDS = re.compile(r"[.;:!?](?:\s|$)|\s[-–—]\s|,? \b(?:but|so|however)\b|, and\b")
_PLACE_TURNS = re.compile(r"(?i),? \b(?=(?:not|never|no|avoid)\b)(?<=, )")
_REPLACES = re.compile(
    r"(?i)\b(?:replace|change|swap|switch|substitute|move)\b(?P<old>.*?)\b(?:with|to|for|by)\b"
    r"|\b(?:instead of|rather than|in place of)\b(?P<old>.*)"
)
_ALL_BUT = re.compile(r"(?i)\b(?:other than|except|anything but|apart from|outside|unless)\b")
_MUTUAL = re.compile(
    r"(?i)\b(?:mutual(?!(?:ly)? (?:written )?(?:agree|consent))|reciproca|both ways|two-way"
    r"|same for both|(?:than|as|match(?:es)?) theirs|one-(?:sided|way))"
)
_A_PERIOD_OF_FEES = re.compile(r"(?i)\b(?:annual|yearly|(?:a|one) year['’]?s|12-month|acv|arr)\b")
_PER = {1: " per year", 12: " per month", 52: " per week", 365: " per day"}


@dataclass(frozen=True, slots=True)
class Bounds:
    """`is_sure` is False where the words could be meant in another way."""

    limit: Limit
    is_sure: bool = True


def clauses_of(position: str) -> list[str]:
    return [clause for part in _CLAUSE_ENDS.split(position) if (clause := part.strip())]


def measures_in(position: str) -> set[Measure]:
    """The kinds of value that the position gives."""
    measures: set[Measure] = {quantity.measure for quantity in find_quantities(position)}
    if find_jurisdictions(position):
        measures.add("jurisdiction")
    if "amount" in measures or re.search(r"(?i)\b(?:fees|charges|spend|contract value)", position):
        measures.add("cap")
    return measures


def read_bounds(position: str, measure: Measure | None) -> Bounds | None:
    """None if the position sets no limit on a value of this kind."""
    if measure == "jurisdiction":
        found = _places(position)
    else:
        found = _figures(position, measure) if measure else None
    return found or (Bounds(Limit(mutual=True)) if _MUTUAL.search(position) else None)


def _places(position: str) -> Bounds | None:
    wanted: list[str] = []
    refused: list[str] = []
    clauses = (part for clause in clauses_of(position) for part in _PLACE_TURNS.split(clause))
    for clause in clauses:
        replaces, all_but = _REPLACES.search(clause), _ALL_BUT.search(clause)
        for place in find_jurisdictions(clause):
            is_refused = bool(REFUSAL.search(clause) or ESCALATES.search(clause))
            if replaces:
                is_refused = replaces.start("old") <= place.start < replaces.end("old")
            elif all_but and all_but.start() < place.start:
                is_refused = not is_refused
            (refused if is_refused else wanted).append(place.name)
    if not wanted and not refused:
        return None
    limit = Limit(one_of=tuple(dict.fromkeys(wanted)), none_of=tuple(dict.fromkeys(refused)))
    names_a_seat = len(limit.one_of) > 1 and re.search(r"(?i)arbitra|\bseat|\bvenue", position)
    return Bounds(limit, not names_a_seat and set(wanted).isdisjoint(refused))


def _figures(position: str, measure: Measure) -> Bounds | None:
    clauses = clauses_of(position)
    figures = [(clause, *figure) for clause in clauses for figure in _written(clause, measure)]
    if not figures:
        return None
    clause, quantity, words = figures[0]
    if re.search(r"\d ?(?:-|–|to) ?$", clause[: quantity.start]):
        return Bounds(Limit(max=words), is_sure=False)  # "2-3 years" may be a range, or a guess.
    read = [_bound(*figure[:2], clauses if len(figures) == 1 else ()) for figure in figures[:2]]
    bound, exclusive = read[0] or ("target", False)
    limit = Limit.model_validate({bound: words, "exclusive": exclusive})
    if len(figures) == 2 and read[0] and read[1] and read[1][0] != bound:
        is_ordered = (quantity.key <= figures[1][1].key) == (bound == "min")
        both = limit.model_copy(update={read[1][0]: figures[1][2]})
        return Bounds(both) if is_ordered else Bounds(limit, is_sure=False)
    is_refused = not read[0] and bool(REFUSAL.search(clause))
    is_alone = len({figure[1].key for figure in figures}) == 1
    return Bounds(limit, is_alone and not is_refused)


def _written(clause: str, measure: Measure) -> Iterator[tuple[Quantity, str]]:
    """Each figure, and how a limit writes it: with its unit, as in "1% per month"."""
    quantities = find_quantities(clause)
    if measure == "cap" and not any(q.measure != "percentage" for q in quantities):
        if year := _A_PERIOD_OF_FEES.search(clause):
            months = 12 * multiple_in(clause)
            yield (
                Quantity("duration", *year.span(), months, "month"),
                f"{months.normalize():f} months' fees",
            )
        return
    for quantity in quantities:
        words = clause[quantity.start : quantity.end]
        if measure == "cap" and quantity.measure == "duration":
            months = quantity.counted_in("month") * multiple_in(clause)
            yield quantity, f"{months.normalize():f} months' fees"
        elif quantity.measure == ("amount" if measure == "cap" else measure):
            per = _PER.get(quantity.times_a_year(clause), "") * (measure == "percentage")
            is_net = words.lower().startswith("net")
            yield quantity, f"{quantity.number} days" if is_net else words + per


def _bound(clause: str, quantity: Quantity, others: Sequence[str]) -> tuple[Bound, bool] | None:
    """Which bound the figure is, and whether the figure itself is refused.

    With no comparison beside it, another clause may have one: "push back on anything longer".
    """
    comparisons = sorted(
        _COMPARISON.finditer(clause),
        key=lambda c: (
            c.lastgroup in ("within", "capped"),
            max(quantity.start - c.end(), 2 * (c.start() - quantity.end)),
        ),
    )
    comparisons += [c for other in others if other != clause for c in _COMPARISON.finditer(other)]
    if not comparisons:
        return None
    comparison = comparisons[0]
    kind, words = comparison.lastgroup, comparison.string
    refusals = len(REFUSAL.findall(words)) + bool(ESCALATES.search(words))
    is_refused = refusals > 0
    if kind in ("min", "max", "capped", "within"):
        is_refused = bool(_REFUSED_AFTER.search(words, comparison.end()))
    if kind == "within" and not is_refused and re.search(r"(?i)\b(?:pa(?:y|id)|invoice)", words):
        return None  # The payer's floor, or the payee's ceiling.
    is_upward = kind in ("from", "plus", "above", "min")
    includes_it = kind not in ("above", "below")
    return "min" if is_upward != is_refused else "max", includes_it and is_refused
