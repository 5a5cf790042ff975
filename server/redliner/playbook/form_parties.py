"""Which role each party to our standard form has, so that its words can go into other paper."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from redliner.contract.mentions import PartyNames
from redliner.contract.parties import OPPOSITE, ROLES, parties_in
from redliner.text.sentences import Sentence
from redliner.topics import TOPICS
from redliner.topics.model import Model
from redliner.topics.reader import Reader

_CLEAR = 1.0


@dataclass(frozen=True, slots=True)
class FormParties:
    """`roles` are by short name, with None for a party whose role cannot be told.

    `side` is the role of the party that the form names, where it leaves the other blank.
    """

    roles: Mapping[str, str | None]
    side: str | None


def form_parties(text: str, sentences: Sequence[Sentence], kind: str) -> FormParties:
    """Whoever holds the clauses that a recipient or a supplier usually does, has that role."""
    parties = parties_in(text)[:2]
    role = "recipient" if kind == "nda" else "supplier"
    roles: dict[str, str | None] = dict.fromkeys(party.short_name for party in parties)
    if len(parties) == 2:
        first, second = (party.short_name for party in parties)
        names = PartyNames({first.lower(): "us", second.lower(): "them"})
        votes = _votes(Reader(sentences, names, Model.shipped()))
        if abs(lead := votes[role] - votes[OPPOSITE[role]]) >= _CLEAR:
            roles[first], roles[second] = (role, OPPOSITE[role])[:: 1 if lead > 0 else -1]
    for own in (role, OPPOSITE[role]):
        roles |= {name: own for name in roles if name in ROLES[own]}
    named = [p.short_name for p in parties if p.name != p.short_name and "[" not in p.name]
    return FormParties(roles, roles[named[0]] if len(named) == 1 else None)


def _votes(reader: Reader) -> Mapping[str, float]:
    """For each role, how far the party that the reader takes for "us" seems to have it."""
    votes: dict[str, float] = dict.fromkeys(ROLES, 0.0)
    for topic in reader.topics_in_sight():
        if role := TOPICS[topic].role:
            provisions = reader.provisions(topic)
            votes[role] += sum(p.affirming * (p.holder.us - p.holder.them) for p in provisions)
    return votes
