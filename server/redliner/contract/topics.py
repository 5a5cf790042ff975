"""The subjects that a playbook point can name, so that it can be checked without a language model.

A topic is either a statement that a contract affirms, denies or is silent on, or a value that the
contract sets and a playbook limits.
"""

import tomllib
from dataclasses import dataclass
from importlib.resources import files
from typing import Literal

from redliner.text.quantities import Measure


@dataclass(frozen=True, slots=True)
class Topic:
    """`cues` are what lawyers call the topic, in lower case, as in the title of a point."""

    id: str
    statement: str
    kind: Literal["nda", "commercial", "any"]
    measure: Measure | None = None
    cues: tuple[str, ...] = ()


_TABLES = tomllib.loads(files(__package__).joinpath("topics.toml").read_text("utf-8"))
TOPICS = {
    name: Topic(name, table["statement"], kind, table.get("measure"), tuple(table["cues"]))
    for kind in ("nda", "any", "commercial")
    for name, table in _TABLES[kind].items()
}
