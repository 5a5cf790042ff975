"""Cues: the turns of phrase that a lawyer looks for, written down in `cue_lists/`.

A cue decides nothing. It is a feature, and training finds out what it is worth. Each is filed under
the stance that it suggests, so that rare cues borrow strength from their neighbours.

A cue is a regular expression over a sentence's lower-case words, which are separated by single
spaces and have no punctuation. It matches whole words, and has this shorthand:

    disclos*      any word that starts so
    a ~ b         at most 5 words between; `~~` allows 25
    {not}         a pattern from the `terms` table
    a & b & !c    the sentence holds a and b, and not c
"""

import tomllib
from dataclasses import dataclass
from functools import cache
from importlib.resources import files
from typing import Any, Literal, get_args

import regex as re

from redliner.text.patterns import Pattern

Stance = Literal["silent", "affirms", "denies"]
STANCES: tuple[Stance, ...] = get_args(Stance)

_TERM = re.compile(r"\{([a-z_]+)\}")
_SHORTHAND = {"*": r"\w*", " ~~ ": r"(?: \S+){0,25}? ", " ~ ": r"(?: \S+){0,5}? "}


@dataclass(frozen=True, slots=True)
class Cue:
    name: str
    suggests: Stance
    parts: tuple[str, ...]

    def found_in(self, words: str) -> bool:
        """`words` has a space at each end."""
        return all(
            bool(_compile(part.removeprefix("!")).search(words)) != part.startswith("!")
            for part in self.parts
        )


@cache
def cues_of(topic: str) -> tuple[Cue, ...]:
    table = _tables().get(topic, {})
    return tuple(
        Cue(name, stance, tuple(" ".join(pattern.split()).split(" & ")))
        for stance in STANCES
        for name, pattern in table.get(stance, {}).items()
    )


@cache
def _tables() -> dict[str, Any]:
    folder = files(__package__) / "cue_lists"
    names = ("terms.toml", "nda.toml", "commercial.toml")
    return tomllib.loads("\n".join((folder / name).read_text(encoding="utf-8") for name in names))


@cache
def _compile(part: str) -> Pattern:
    while _TERM.search(part):
        part = _TERM.sub(lambda term: f"({' '.join(_tables()['terms'][term[1]].split())})", part)
    part = part.replace(" |", "|").replace("| ", "|")
    for short, long in _SHORTHAND.items():
        part = part.replace(short, long)
    return Pattern(f" (?:{part}) ")
