"""Playbooks that are not laid out under headings, recast as grids that are."""

from collections.abc import Iterable, Iterator

import regex as re

from redliner.playbook.tables.grid import Grid, Row
from redliner.playbook.tables.headings import column_named

_LABEL = re.compile(r"(?:[•*-]\s*)?([^:\n]{2,50}?)\s?(?::|\s[–—]\s)\s*(.*)", re.DOTALL)
_NUMBER = re.compile(r"^\d[\d.]{0,8}\)?\s+")
_AMENDS = re.compile(r"(?:Add|Replace|Delete|Insert)\b.{0,120}\b(?:Section|Clause|definition)\b")
_LONGEST_TITLE = 80


def labelled_grid(paragraphs: Iterable[str]) -> Grid:
    """A title, then paragraphs that open "Position:", "Fallback:" and so on.

    A paragraph without a label may be anyone's to read, so it is kept with the notes.
    """
    rows: list[Row] = []
    waiting = ""
    for number, text in enumerate(filter(None, paragraphs), 1):
        found = _LABEL.fullmatch(text)
        label, words = found.groups() if found and column_named(found[1]).field else ("", text)
        if not label and not waiting and _is_title(text):
            rows.append(Row(f"Paragraph {number}", (_NUMBER.sub("", text),)))
        elif words and (label or waiting or rows):
            rows.append(Row(f"Paragraph {number}", (label or waiting or "Other text", words)))
        waiting = "" if words else label
    return Grid("The text", tuple(rows))


def amendments_grid(grids: Iterable[Grid]) -> Grid | None:
    """A menu of amendments to a published form: a name beside "Replace Section 4 with: …"."""
    rows = tuple(row for grid in grids for row in _amendments(grid))
    header = Row("The table", ("Issue", "Position", "Required", "Offline topic"))
    return Grid("The table", (header, *rows)) if rows else None


def _amendments(grid: Grid) -> Iterator[Row]:
    for row in grid.rows:
        if len(row.texts) == 2 and _AMENDS.match(row.texts[1]):
            yield Row(row.place, (*row.texts, "No", "none"))


def _is_title(text: str) -> bool:
    return len(text) <= _LONGEST_TITLE and not text.endswith((".", ";", ","))
