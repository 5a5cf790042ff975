"""Two values under one name: "a Setup Fee of $500" and "the $700 Setup Fee".

A period also has the name of what it counts: the time to pay after an invoice, or how long one
restraint outlasts the term.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import regex as re

from redliner.proofreading.conflicts.clash import Clash
from redliner.proofreading.conflicts.duties import Duty
from redliner.proofreading.conflicts.statements import same_actor
from redliner.proofreading.conflicts.subjects import subject_stem
from redliner.text.words import STOP_WORDS

_NAME = r"(?P<name>(?:[\w-]+ )?[\w-]+)"
_ABOUT = r"(?:(?:for )?(?:an? |the )?(?:period|term|amount|sum|rate) of )?"
_BEFORE = re.compile(
    rf"""\b{_NAME}["”]?(?: of th(?:is|e) Agreement)? """
    rf"(?:of|is|(?:(?:shall|will) )?(?:be|means?)|equal to|in the amount of) {_ABOUT}$"
)
_AFTER = (
    re.compile(
        r""" ?(?:[a-z ]{0,30})\((?:the |an? )?["“](?:[\w-]+ )*?(?P<name>(?:[\w-]+ )?[\w-]+)["”]\)"""
    ),
    re.compile(r"'?s? (?P<name>\p{Lu}[\w-]+(?: \p{Lu}[\w-]+)?|[\w-]+(?: [\w-]+)?)(?! \p{Lu})\b"),
    re.compile(r" of the (?P<name>\w+ term)\b", re.IGNORECASE),
)
_HEADS = {
    "duration": "term period",
    "amount": "fee price payment bonus deposit salary retainer royalty amount commitment charge",
    "percentage": "commission royalty discount rate fee share",
    "date": "date",
}
_HEAD_STEMS = {kind: set(map(subject_stem, words.split())) for kind, words in _HEADS.items()}
_VAGUE = STOP_WORDS | set("additional total each same further maximum minimum than no not".split())  # noqa: SIM905
_OUTLASTS = re.compile(
    r"\bterm\b.{0,40}§ (?:thereafter|(?:after|following) (?:\w+ ){0,2}(?:terminat|expir))"
)
_FEWEST_SHARED = 5
_MOST = 12


def values_named_twice(duties: Sequence[Duty]) -> Iterator[Clash]:
    """A name with three values or more is that of a scale."""
    by_name: dict[tuple[str, str], list[Duty]] = defaultdict(list)
    for duty in duties:
        for name in _names(duty):
            by_name[duty.value.kind, name].append(duty)
    for (_, name), named in by_name.items():
        if len({duty.value.key for duty in named}) == 2:
            named = [d for d in named if not (d.statement.makes_room or d.is_for_the_rest)]
            first = [duty for duty in named if duty.value.key == named[0].value.key]
            second = [duty for duty in named if duty.value.key != named[0].value.key]
            yield from _first_clash(f"the {name}", first[:_MOST], second[:_MOST])
    tails = [duty for duty in duties if _OUTLASTS.search(duty.part)][:_MOST]
    for at, duty in enumerate(tails):
        alike = [other for other in tails[at + 1 :] if _are_one_restraint(duty, other)]
        yield from _first_clash("how long this outlasts the term", [duty], alike)


def _first_clash(subject: str, firsts: Sequence[Duty], seconds: Sequence[Duty]) -> Iterator[Clash]:
    for a, b in ((a, b) for a in firsts for b in seconds):
        is_another = a.statement is b.statement or _each_picks_out_its_own(a, b)
        if a.differs_from(b) and not is_another and _bind_one_party(a, b):
            yield a.clash_with(b, subject)
            return


def _each_picks_out_its_own(a: Duty, b: Duty) -> bool:
    """As a royalty in Canada and a royalty in Mexico do."""
    return bool(a.marks & a.words_lacking_in(b) and b.marks & b.words_lacking_in(a))


def _bind_one_party(a: Duty, b: Duty) -> bool:
    """In "payable by the Buyer", the payer need not be the first to act."""
    first, second = a.statement, b.statement
    is_passive = any("payable" in duty.part and "pay " not in duty.part for duty in (a, b))
    return is_passive or same_actor(first, second)


def _are_one_restraint(a: Duty, b: Duty) -> bool:
    first, second = a.statement.words - a.parties, b.statement.words - b.parties
    return len(first & second) >= max(_FEWEST_SHARED, min(len(first), len(second)) / 3)


def _names(duty: Duty) -> Iterator[str]:
    """In lower case. One of a single word must be a defined term."""
    cased, kind = duty.statement.masked.cased, duty.value.kind
    before, after = cased[max(0, duty.at - 80) : duty.at], cased[duty.at + len(kind) + 2 :][:80]
    for found in filter(None, (_BEFORE.search(before), *(form.match(after) for form in _AFTER))):
        words = [word for word in found["name"].split() if word.lower() not in _VAGUE]
        is_a_name = words and (words[1:] or words[0].istitle() or kind == "percentage")
        is_a_name = is_a_name and words[0] not in ("notice", "cure", "rate")
        if is_a_name and subject_stem(words[-1].lower()) in _HEAD_STEMS.get(kind, ()):
            yield " ".join(words).lower()
    is_due = duty.pays and (duty.sense == "deadline" or "payable" in duty.part)
    if is_due and "invoic" in duty.start and not (duty.condition or duty.marks - duty.parties):
        yield "time to pay"
