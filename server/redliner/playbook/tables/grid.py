"""A table of text, whatever file it came from."""

import unicodedata
from collections.abc import Iterable
from dataclasses import dataclass

import regex as re

from redliner.errors import RedlinerError

MOST_ROWS = 5_000
MOST_COLUMNS = 100

_INVISIBLE = re.compile(r"\x1b\[[\d;]*m|[\x00-\x08\x0e-\x1f\x7f\u00ad\u200b\u2060\ufeff]")
_SPACES = re.compile(r"[^\S\n]+")


@dataclass(frozen=True, slots=True)
class Row:
    """`place` is what the owner would call it: "Sheet “NDA”, row 4"."""

    place: str
    cells: tuple[str, ...]

    @property
    def texts(self) -> list[str]:
        """What the row says, a merged cell counted once."""
        return list(dict.fromkeys(filter(None, self.cells)))

    def cell(self, column: int) -> str:
        return self.cells[column] if column < len(self.cells) else ""


@dataclass(frozen=True, slots=True)
class Grid:
    """Rows that are not empty. A merged cell's text stands in every cell that it covers."""

    place: str
    rows: tuple[Row, ...]
    heading: str = ""
    remarks: tuple[str, ...] = ()


def tidy(text: str) -> str:
    lines = _INVISIBLE.sub("", unicodedata.normalize("NFC", text)).splitlines()
    return "\n".join(filter(None, (_SPACES.sub(" ", line).strip() for line in lines)))


def left_out(place: str, hidden: Iterable[int], struck: Iterable[int]) -> tuple[str, ...]:
    """Remarks on the rows, by number, that are hidden or have words that do not count."""
    kinds = {"hidden words": sorted(set(hidden)), "crossed-out words": sorted(set(struck))}
    return tuple(
        f"{place}: {what} were left out (row{'s' * (len(rows) > 1)} {', '.join(map(str, rows))})."
        for what, rows in kinds.items()
        if rows
    )


def check_size(place: str, rows: int, columns: int) -> None:
    if rows > MOST_ROWS or columns > MOST_COLUMNS:
        raise RedlinerError(f"{place} runs past {MOST_ROWS:,} rows or {MOST_COLUMNS} columns.")
