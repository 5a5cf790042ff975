"""Where a sentence names a party, and whether that party is us, them or both."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from typing import Literal

import regex as re

from redliner.contract.parties import OPPOSITE, ROLES, Party, bare_name, parties_in

Side = Literal["us", "them", "both"]
OTHER_SIDE: Mapping[Side, Side] = {"us": "them", "them": "us", "both": "both"}

_ANY_PARTY = r"(?<!third[- ])(?:[\w-]+ing )?part(?:y|ies)|(?<=(?:each|either|both) of )us"
_PRONOUNS = {
    "you": ("customer", "recipient"),
    "your": ("customer", "recipient"),
    "we": ("supplier", "discloser"),
    "us": ("supplier", "discloser"),
    "our": ("supplier", "discloser"),
}
_ACTS = re.compile(
    r"(?<![A-Z]\w* )\b(?:The )?([A-Z][\w&-]+(?: [A-Z][\w&-]+)?)"
    r" (?:hereby|agrees|represents|acknowledges|warrants|undertakes|shall (?:not|pay|provide|use))"
    r"(?! be\b)"
)
_NOT_A_NAME = re.compile(
    r"(?i)\b(?:part(?:y|ies)|agreement|information|section|it|you|we|each|either|neither|this)\b"
)
_PART_OF_A_TERM = re.compile(r" (?!Shall|Will|May|Confidential|And|Or)[A-Z][a-z]")
_MOST_NAMES, _FEWEST_ACTS = 4, 2
_TWENTY_PAGES = 60_000


@dataclass(frozen=True, slots=True)
class Mention:
    """`side` is None where it is not known whom we act for, or who this is."""

    start: int
    end: int
    side: Side | None


class PartyNames:
    """Everything that one contract calls its parties."""

    def __init__(self, sides: Mapping[str, Side | None]) -> None:
        roles = (name.lower() for names in ROLES.values() for name in names)
        self._sides = dict.fromkeys((*roles, "company", *_PRONOUNS)) | dict(sides)
        names = "|".join(map(re.escape, sorted(self._sides, key=len, reverse=True)))
        self._pattern = re.compile(rf"(?i)\b(?:the )?(?:(?P<name>{names})|{_ANY_PARTY})\b")

    @classmethod
    def of(cls, text: str, party: Party | None = None) -> "PartyNames":
        """From a contract's text, and the party that we act for."""
        text = text[:_TWENTY_PAGES]
        parties = parties_in(text)
        sides: dict[str, Side | None] = dict.fromkeys(_names_that_act(text))
        sides |= dict.fromkeys(name for other in parties for name in _names_of(other))
        if party:
            others = [other for other in parties if other.short_name != party.short_name]
            if len(others) < len(parties):
                sides |= dict.fromkeys((n for other in others for n in _names_of(other)), "them")
            sides |= dict.fromkeys(_names_of(party), "us")
            sides |= _by_role(party, others)
        return cls(sides)

    def side_of(self, role: str | None) -> Side | None:
        """Who has a role, such as "supplier"."""
        return self._sides.get(ROLES[role][0].lower()) if role else None

    def mentions(self, text: str) -> list[Mention]:
        """Not "Customer" in "Customer Data", nor somebody's "customer" in lower case."""
        return [
            Mention(*found.span(), self._sides.get(name.lower()) if name else "both")
            for found in self._pattern.finditer(text)
            if not (name := found["name"]) or _is_a_party(name, text, found.end())
        ]


ANY_PARTIES = PartyNames({})


def _is_a_party(name: str, text: str, end: int) -> bool:
    if name.lower() in _PRONOUNS:
        return name != "US"
    is_a_name = not name.islower() or name.endswith("party")
    return is_a_name and not _PART_OF_A_TERM.match(text, end)


def _names_of(party: Party) -> set[str]:
    """Its short name, and its own with and without the likes of "Inc."."""
    return {name.lower() for name in (party.short_name, party.name, bare_name(party.name))} - {""}


def _names_that_act(text: str) -> Iterator[str]:
    """Names that often agree or promise, which finds parties that the opening words do not."""
    names = Counter(name.lower() for name in _ACTS.findall(text) if not _NOT_A_NAME.search(name))
    return (name for name, acts in names.most_common(_MOST_NAMES) if acts >= _FEWEST_ACTS)


def _by_role(party: Party, others: Iterable[Party]) -> dict[str, Side | None]:
    """A role that both parties hold, as "Recipient" in a mutual NDA, stands for both."""
    held: dict[str, Side] = {
        role: "both" if OPPOSITE[role] in party.roles else "us" for role in party.roles
    }
    held = {OPPOSITE[role]: OTHER_SIDE[side] for role, side in held.items()} | held
    sides: dict[str, Side | None] = {
        name.lower(): side for role, side in held.items() for name in ROLES[role]
    }
    for pronoun, roles in _PRONOUNS.items():
        sides[pronoun] = next((held[role] for role in roles if role in held), None)
    # What the opening words call a party outranks the usual meaning of that name.
    named = {p.short_name.lower() for p in (party, *others)}
    return {name: side for name, side in sides.items() if side == "both" or name not in named}
