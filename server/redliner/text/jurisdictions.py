"""The legal systems that a contract names, as in "the State of New York" or "English law"."""

from collections import defaultdict
from dataclasses import dataclass
from functools import cache, lru_cache
from importlib.resources import files

import regex as re


@dataclass(frozen=True, slots=True)
class Jurisdiction:
    """One mention. The span takes in any style before the name, such as "the State of"."""

    name: str
    start: int
    end: int


@dataclass(frozen=True, slots=True)
class LegalSystem:
    """How to write one: "the laws of {formal}" or "{adjective} law"."""

    name: str
    formal: str
    adjective: str


_WORD = re.compile(r"\w{2,}")
_STYLE = (
    r"(?:the\s+)?(?:(?:(?:federal|islamic)\s+)?republic\s+of\s+|(?:grand\s+duchy|state|commonwealth"
    r"|province|kingdom|emirate|canton)\s+of\s+)?(?:the\s+)?"
)


def find_jurisdictions(text: str) -> list[Jurisdiction]:
    last_words = frozenset(_by_last_word().keys() & _WORD.findall(text.lower()))
    if not last_words:
        return []
    return [
        Jurisdiction(_systems()[_folded(match["name"])].name, match.start(), match.end())
        for match in _pattern(last_words).finditer(text)
        if _folded(match["name"]) in _systems()
    ]


def legal_system(name: str) -> LegalSystem:
    """The system behind a `Jurisdiction.name`."""
    return _systems()[_folded(name)]


def _folded(name: str) -> str:
    return " ".join(name.lower().split())


@cache
def _by_last_word() -> dict[str, list[str]]:
    """A text holds few of these words, which is far quicker to tell than trying every name."""
    names = defaultdict(list)
    for name in _systems():
        names[_WORD.findall(name)[-1]].append(name)
    return names


@lru_cache(maxsize=256)
def _pattern(last_words: frozenset[str]) -> re.Pattern[str]:
    candidates = (name for word in last_words for name in _by_last_word()[word])
    names = sorted(candidates, key=len, reverse=True)
    either = "|".join(r"\s+".join(map(re.escape, name.split())) for name in names)
    return re.compile(rf"\b{_STYLE}(?P<name>{either})(?!\w)", re.IGNORECASE)


@cache
def _systems() -> dict[str, LegalSystem]:
    systems: dict[str, LegalSystem] = {}
    style = ""
    for line in files(__package__).joinpath("jurisdictions.txt").read_text("utf-8").splitlines():
        if line.startswith("["):
            style = line.strip("[]")
        elif not line.startswith("#"):
            names, _, adjectives = line.partition("; ")
            name = names.split(", ")[0]
            system = LegalSystem(name, f"{style} {name}".strip(), adjectives.split(", ")[0] or name)
            systems |= {_folded(alias): system for alias in re.split("[,;] ", line)}
    return systems
