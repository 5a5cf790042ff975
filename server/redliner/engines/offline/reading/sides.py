"""Whom a sentence speaks of: us, them or both."""

from collections.abc import Mapping
from typing import Literal

import regex as re

from redliner.contract.parties import OPPOSITE, ROLES, Party
from redliner.engines.offline.reading.phrasing import plain
from redliner.text.patterns import Pattern

Side = Literal["us", "them", "both"]

_BOTH = r"(?:each|either|neither|no|a|any|both|the|one) part(?:y|ies)|(?:n?either|each) of us"
_VERB = (
    r"(?:shall|will|may|must|can|cannot|agrees?|undertakes?|covenants?|promises?"
    r"|commits|appoints|assigns|grants|indemnifies|(?:has|reserves) the right"
    r"|(?:is|are) (?:entitled|free|liable|responsible|limited|capped|not))"
)
_SHARED = Pattern(r"\bneither\b(?! (?:it|you)\b)|\bthe other party\b")
_ALLOWS = Pattern(
    r"\b(?:shall|will|must|to) (?:allow|permit|admit)\b"
    r"|\bgrants\b[^.;]{0,60}\b(?:right|licen[cs]e) to"
    r"|\b(?:shall be|will be|is) (?:\S+ ){1,2}(?:sole|exclusive) (?:\w+ ){0,2}"
    r"(?:supplier|provider|vendor|source)"
)
_INVERTED = re.compile(r"(?:in no event|under no circumstances) (shall|will) (\S+ \S+(?: \S+)?)")
_OTHER: dict[Side | None, Side] = {"us": "them", "them": "us"}


class Sides:
    def __init__(self, party: Party | None, parties: tuple[Party, ...], names: Mapping[str, str]):
        self._sides: dict[str, Side] = {}
        if party:
            theirs = {OPPOSITE[role] for role in party.roles}
            for role in {*party.roles, *theirs}:
                side: Side = "us" if role not in theirs else "them"
                side = "both" if role in theirs and role in party.roles else side
                self._call(side, *ROLES[role], names.get(role, ""))
            if any(other.short_name == party.short_name for other in parties):
                self._call("them", *(other.short_name for other in parties))
                self._call("us", party.short_name)
        name = "|".join([_BOTH, *map(re.escape, sorted(self._sides, key=len, reverse=True))])
        self._liable = Pattern(rf"\b({name})(?:'s|r) (?:\w+ ){{0,3}}liabilit")
        self._subject = re.compile(
            rf"\b(?<!of the )(?<!of )(?<!to the )(?<!by the )({name})r?\b"
            r"(?!'s (?:\w+ ){0,3}(?:consent|approval|permission)|(?:'s)? (?:data|content)\b)"
            rf"(?:(?!\b(?:{name})\b)[^;]){{0,90}}?\b{_VERB}\b"
        )

    def subject_of(self, words: str) -> Side | None:
        """The party that acts in these plain words, or None if that cannot be told."""
        if not self._sides or _SHARED.search(words):
            return "both"
        words = _INVERTED.sub(r"\2 \1", words)
        names = self._liable.findall(words[:80]) or self._subject.findall(words)
        sides = {self._sides.get(name, "both") for name in names}
        side = "both" if len(sides) > 1 else next(iter(sides), None)
        # Whoever must allow something is not the one who does it, nor is a sole supplier bound.
        return _OTHER.get(side, side) if _ALLOWS.search(words) else side

    def _call(self, side: Side, *names: str) -> None:
        self._sides |= {plain(name).removeprefix("the "): side for name in names if name}
