"""One thing with a quality and its opposite: an exclusive and a non-exclusive licence."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from itertools import islice

import regex as re

from redliner.proofreading.conflicts.clash import Clash
from redliner.proofreading.conflicts.statements import ANYONE, Statement, clashing, same_actor
from redliner.proofreading.conflicts.subjects import ROLES, content_words, subject_stem

_QUALITY = (
    r"(?<![\w-])(?P<no>non-? ?|ir|not )?"
    r"(?P<quality>exclusive|(?:transfer|assign|revoc|refund|cancel|sub-?licen)\w*able)\b"
)
_THING = (
    r"(?P<thing>right|licen[cs]e|appointment|distributor|reseller|agent|supplier|provider"
    r"|fee|deposit|payment)s?\b"
)
_FORMS = (
    re.compile(rf"{_QUALITY}(?:,? (?!of |to |the )[\w-]+){{0,6}}? {_THING}"),
    re.compile(rf"\b{_THING}(?: [\w-]+){{0,6}}? (?:is|are|be) {_QUALITY}(?! of)"),
)
_HINT = re.compile("exclusive|able")
_WHERE = content_words("section clause schedule exhibit licensed license")
_TERMS = re.compile(r"(?<=[\w,] [\"“]?)\p{Lu}[\w-]+")


def opposite_qualities(statements: Sequence[Statement]) -> Iterator[Clash]:
    sides: dict[tuple[str, str], tuple[list[Statement], list[Statement]]]
    sides = defaultdict(lambda: ([], []))
    for statement in statements:
        for (quality, thing), denied in _qualities(statement).items():
            sides[quality, thing][denied].append(statement)
    for (quality, _), (has, lacks) in sides.items():
        for a, b in islice(clashing(has, lacks, _are_of_one_thing), 1):
            why = f"One clause makes this {quality}, and another says that it is not."
            yield Clash("two_values", why, (a.quote, b.quote))


def _qualities(statement: Statement) -> dict[tuple[str, str], bool]:
    """Whether each is denied. A sentence that has both ways, or a condition, is left out."""
    if not _HINT.search(statement.lower):
        return {}
    found = [each for form in _FORMS for each in form.finditer(statement.lower)]
    ways = {(each["quality"], bool(each["no"])) for each in found}
    if not found or statement.is_conditional or statement.makes_room:
        return {}
    return {
        (each["quality"], subject_stem(each["thing"].replace("right", "licence"))): bool(each["no"])
        for each in found
        if (each["quality"], not each["no"]) not in ways
        and not re.search(r"\b(?:not?|nothing|neither)\b", statement.lower[: each.start()])
    }


def _are_of_one_thing(a: Statement, b: Statement) -> bool:
    """They share a defined term, and all those of one are the other's."""
    first, second = (_terms(each) for each in (a, b))
    is_one_grant = same_actor(a, b) and ANYONE not in (a.actor, b.actor)
    return is_one_grant and bool(first & second) and (first <= second or second <= first)


def _terms(statement: Statement) -> frozenset[str]:
    text = statement.quote.text
    parties = " ".join(text[m.start : m.end] for m in statement.reader.names.mentions(text))
    return content_words(" ".join(_TERMS.findall(text))) - content_words(parties) - ROLES - _WHERE
