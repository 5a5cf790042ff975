"""Patterns that skip the text they cannot match.

A review tries hundreds of patterns on every sentence, and `re` is slow to fail on a list of
alternatives. Looking for plain words first is quicker, and a pattern whose words a
contract never uses is never compiled.
"""

from collections.abc import Iterator
from functools import cached_property
from math import inf

import regex as re

_TOKEN = re.compile(
    r"""(?P<group>\((?:\?:|\?P<\w+>|(?!\?)))
      | (?P<aside>\(\?)                                   # a look-ahead or the like
      | (?P<words>[^][\\.^$*+?{}|()]+(?![?*{]))
      | \\(?P<mark>\W)
      | (?P<optional>[?*]|\{0?,\d*\}|\{0\})[?+]?
      | (?:\+|\{[\d,]+\})[?+]?
      | \[\^?\]?(?:\\.|[^]\\])*\] | \\. | .""",
    re.VERBOSE | re.DOTALL,
)
# After a flag, a comment or a character's code, a letter may not stand for itself.
_OBSCURE = re.compile(r"\(\?[aiLmsux#-]|\\[xuUN]")
_STOCK = frozenset(("shall", "will", "party", "agreement", "information", "the", "this", "under"))
# Any text holds the empty string.
_NO_CLUE = ("",)


class Pattern:
    """Gives the same results as `re.compile(source)`."""

    def __init__(self, source: str) -> None:
        self._source = source

    @cached_property
    def clues(self) -> tuple[str, ...]:
        """Every match holds one of these: for "(?:liquidated )?damages", "damages"."""
        return _NO_CLUE if _OBSCURE.search(self._source) else _clues(_TOKEN.finditer(self._source))

    @cached_property
    def _compiled(self) -> re.Pattern[str]:
        return re.compile(self._source)

    def search(self, text: str) -> re.Match[str] | None:
        for clue in self.clues:
            if clue in text:
                return self._compiled.search(text)
        return None

    def findall(self, text: str) -> list[str]:
        return self._compiled.findall(text) if self.search(text) else []

    def finditer(self, text: str) -> Iterator[re.Match[str]]:
        return self._compiled.finditer(text)

    def without(self, text: str) -> str:
        return self._compiled.sub("", text) if self.search(text) else text


def _clues(tokens: Iterator[re.Match[str]]) -> tuple[str, ...]:
    """Reads to the end of a group. Each of its alternatives gives its most telling part."""
    alternatives: list[list[tuple[str, ...]]] = [[_NO_CLUE]]
    for token in tokens:
        parts = alternatives[-1]
        if token[0] == ")":
            break
        if token[0] == "|":
            alternatives.append([_NO_CLUE])
        elif token["optional"]:
            parts[-1] = _NO_CLUE
        elif token["group"]:
            parts.append(_clues(tokens))
        else:
            if token["aside"]:
                _clues(tokens)
            parts.append((token["words"] or token["mark"] or "",))
    clues = {clue for parts in alternatives for clue in min(parts, key=_commonness)}
    return _NO_CLUE if "" in clues else tuple(sorted(clues))


def _commonness(clues: tuple[str, ...]) -> float:
    """A guess at how many sentences hold one. A bad guess costs only time."""
    words = [clue.strip() for clue in clues]
    return sum(0.3 if w in _STOCK else 0.5 ** len(w) for w in words) if all(clues) else inf
