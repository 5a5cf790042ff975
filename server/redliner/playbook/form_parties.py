"""Which role each party to our standard form has, so that its words can go into other paper."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import regex as re

from redliner.contract.mentions import PartyNames, Side
from redliner.contract.parties import OPPOSITE, ROLES, parties_in
from redliner.text.sentences import Sentence
from redliner.topics import TOPICS
from redliner.topics.model import Model
from redliner.topics.reader import Reader

_CLEAR = 1.0
_SIDES: tuple[Side, ...] = ("us", "them")


@dataclass(frozen=True, slots=True)
class FormParties:
    """`roles` are by name, with None for a party whose role cannot be told.

    `side` is the role of the party that the form names, where it leaves the other blank.
    """

    roles: Mapping[str, str | None]
    side: str | None


def form_parties(text: str, sentences: Sequence[Sentence], kind: str) -> FormParties:
    """Whoever holds the clauses that a recipient or a supplier usually does, has that role."""
    parties = parties_in(text)[:2]
    names = [party.short_name for party in parties]
    if len(names) < 2 and "Company" not in names and re.search(r"\bCompany\b", text):
        names.append("Company")
    role = "recipient" if kind == "nda" else "supplier"
    pair = (role, OPPOSITE[role])
    roles: dict[str, str | None] = dict.fromkeys(names)
    if names:
        sides = dict(zip(map(str.lower, names), _SIDES, strict=False))
        votes = _votes(Reader(sentences, PartyNames(sides), Model.shipped()))
        if abs(lead := votes[role] - votes[OPPOSITE[role]]) >= _CLEAR:
            roles |= zip(names, pair if lead > 0 else pair[::-1], strict=False)
    for own in pair:
        roles |= {name: own for name in roles if name in ROLES[own]}
    named = {p.name: roles[p.short_name] for p in parties if p.name != p.short_name}
    named = {name: own for name, own in named.items() if "[" not in name}
    return FormParties(roles | named, next(iter(named.values())) if len(named) == 1 else None)


def _votes(reader: Reader) -> Mapping[str, float]:
    """For each role, how far the party that the reader takes for "us" seems to have it."""
    votes: dict[str, float] = dict.fromkeys(ROLES, 0.0)
    for topic in reader.topics_in_sight():
        if role := TOPICS[topic].role:
            provisions = reader.provisions(topic)
            votes[role] += sum(p.affirming * (p.holder.us - p.holder.them) for p in provisions)
    return votes
