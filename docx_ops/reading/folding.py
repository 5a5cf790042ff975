"""Finding words however their quote marks, hyphens and spaces were typed."""

import re
from bisect import bisect_right

SINGLE_QUOTES = "'‘’‚‛′ʼ"
DOUBLE_QUOTES = '"“”„‟″«»'
INVISIBLE = "\u00ad\u200b\u200e\u200f\u2060\ufeff"

_PLAIN = {
    **dict.fromkeys(SINGLE_QUOTES[1:], "'"),
    **dict.fromkeys(DOUBLE_QUOTES[1:], '"'),
    **dict.fromkeys("‐‑‒–—−", "-"),
    **dict.fromkeys(INVISIBLE, ""),
}
_FOLDABLE = re.compile(rf"\s[\s{INVISIBLE}]+|[^\S ]|[{''.join(_PLAIN)}]")

# Scripts that are written without spaces: each character counts as a word.
_UNSPACED = "\u0e00-\u0eff\u3040-\u30ff\u3400-\u9fff\uf900-\ufaff\U00020000-\U0003ffff"
# `\w` leaves out accents and vowel signs that are characters of their own.
_SIGNS = "\u00ad\u0300-\u036f\u0591-\u05c7\u0610-\u061a\u064b-\u065f\u0900-\u0dff\u200c\u200d"
_LETTER = rf"(?:[^\W{_UNSPACED}]|[{_SIGNS}])"
_LETTERS = rf"(?:[^\W{_UNSPACED}]++|[{_SIGNS}])+"
TOKEN = re.compile(
    rf"""
    {_LETTERS} (?: (?: ['’\-‐‑] | (?<=\d)[.,](?=\d) ) {_LETTERS} )*    # non-exclusive, 1,000.50
    | \S [\u0e31\u0e34-\u0e3a\u0e47-\u0e4e\ufe0f]*+                      # any other one character
    """,
    re.VERBOSE,
)
_INSIDE_WORD = re.compile(rf"(?<={_LETTER}){_LETTER}")
_INSIDE_NUMBER = re.compile(r"(?<=\d)[.,]?\d|(?<=\d[.,])\d")


def fold(text: str) -> str:
    """Straighten quote marks, make dashes hyphens, and make each run of white space one space.

    >>> fold("the\u00a0 “Non‑Party’s”")
    'the "Non-Party\\'s"'
    """
    if text.isascii() and text.isprintable() and "  " not in text:
        return text
    return _FOLDABLE.sub(lambda found: _PLAIN.get(found[0], " "), text)


class Haystack:
    """A text, folded once, that maps what is found in it back to its own offsets."""

    def __init__(self, text: str, counted: str | None = None) -> None:
        """`counted` is the text with the words that do not count blanked. It is searched second."""
        self._text = text
        self._counted = None if counted in (None, text) else Haystack(counted or "")
        self._folded = fold(text)
        self._shortened_at = [0]
        self._lost = [0]
        if len(self._folded) < len(text):
            for found in _FOLDABLE.finditer(text):
                self._lost.append(self._lost[-1] + len(found[0]) - len(_PLAIN.get(found[0], " ")))
                self._shortened_at.append(found.end() - self._lost[-1])

    def find(self, words: str) -> list[tuple[int, int]]:
        """Where the words occur. Parts of longer words count only if no whole words match, and
        part of a number never does: "5 days" is not in "15 days"."""
        spans = [span for span in self._spans(fold(words)) if not self._cuts(_INSIDE_NUMBER, span)]
        found = [span for span in spans if not self._cuts(_INSIDE_WORD, span)] or spans
        return self._counted.find(words) if self._counted and not found else found

    def _spans(self, needle: str) -> list[tuple[int, int]]:
        spans = []
        at = self._folded.find(needle) if needle else -1
        while at >= 0:
            end = at + len(needle)
            last = self._offset(end) if needle[-1] == " " else self._offset(end - 1) + 1
            spans.append((self._offset(at), last))
            at = self._folded.find(needle, end)
        return spans

    def _offset(self, folded: int) -> int:
        return folded + self._lost[bisect_right(self._shortened_at, folded) - 1]

    def _cuts(self, inside: re.Pattern[str], span: tuple[int, int]) -> bool:
        return any(inside.match(self._text, edge) for edge in span)
