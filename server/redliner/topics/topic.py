"""A topic: a statement that a contract affirms, denies or is silent on, perhaps with a value.

Each is one file in `library/`, whose fields are described in docs/offline-engine.md.
"""

import tomllib
from dataclasses import dataclass
from pathlib import Path
from typing import Literal

from redliner.text.quantities import Measure

LIBRARY = Path(__file__).with_name("library")

Stance = Literal["silent", "affirms", "denies"]
STANCES: tuple[Stance, ...] = ("silent", "affirms", "denies")


@dataclass(frozen=True, slots=True)
class Topic:
    """`party` says whether the one that the statement is about is bound by it or gains by it.

    That party is called its holder, and usually has `role`. The examples are a line each.
    """

    id: str
    statement: str
    kind: Literal["nda", "commercial", "any"]
    party: Literal["bound", "entitled", "both"]
    headings: tuple[str, ...]
    affirms: str
    denies: str = ""
    lookalikes: str = ""
    wanted: str = ""
    unwanted: str = ""
    limited: str = ""
    role: str | None = None
    measure: Measure | None = None
    value: str = ""
    more_suits_holder: bool = False
    milder: tuple[tuple[str, str], ...] = ()
    removable: bool = False
    unconditional: bool = False
    risk: str = ""
    related: tuple[str, ...] = ()

    @property
    def name(self) -> str:
        return self.headings[0]

    @property
    def gainer(self) -> Literal["us", "them"] | None:
        """Who its holder has to be for the statement to be in our favour."""
        return None if self.party == "both" else "us" if self.party == "entitled" else "them"

    def overlaps(self, other: "Topic") -> bool:
        """Whether one sentence may well bear on both."""
        return other.id in (self.id, *self.related) or self.id in other.related


def read_topic(path: Path) -> Topic:
    fields = tomllib.loads(path.read_text("utf-8"))
    fields["milder"] = list(fields.get("milder", {}).items())
    fields |= {name: tuple(value) for name, value in fields.items() if isinstance(value, list)}
    return Topic(id=path.stem, **fields)


TOPICS = {path.stem: read_topic(path) for path in sorted(LIBRARY.glob("*.toml"))}
