"""Turn the cells of each point into a playbook, and say what was assumed or left out."""

from collections import defaultdict
from collections.abc import Iterator, Sequence

import regex as re

from redliner.errors import RedlinerError
from redliner.playbook.matching import needs_a_clause, read_asks
from redliner.playbook.naming import distinct_ids, opening_words
from redliner.playbook.problems import Place, validated
from redliner.playbook.reading import joined
from redliner.playbook.schema import Imported, Point, priority_named
from redliner.playbook.tables.grid import Grid
from redliner.playbook.tables.headings import LIMIT_FIELDS, Column
from redliner.playbook.tables.labels import NAME_LABEL, NO_TOPIC, SIDE_LABEL
from redliner.playbook.tables.records import Record, records_in
from redliner.playbook.wording import with_placeholders
from redliner.text.jurisdictions import find_jurisdictions

_TEXT_FIELDS = ("comment", "walk_away", "approver", "rationale")
_NOTHING = re.compile(r"(?:n/?a|none|nil|tb[cd]|not applicable|no fall-?backs?|[-–—]*)\.?", re.I)
_ITEM = re.compile(r"(?im)^(?:\(?\d[.)]|[•●▪*-]|(?:fall-?back|option) ?\d\s?[.:)–-])\s+")
_YES = ("yes", "y", "true", "1", "x", "✓", "✔", "required", "mandatory")
_NO = ("no", "n", "false", "0", "optional")
_UNSET = ("", "no")


def import_grids(grids: Sequence[Grid], name: str) -> Imported | None:
    """The playbook that the grids hold, or None if none has a playbook's headings."""
    found = [(grid, records_in(grid)) for grid in grids]
    every = [record for _, records in found for record in records]
    if not every:
        return None
    records = [record for record in every if _position(record)]
    if not records:
        raise RedlinerError("It has a playbook's headings, but no row gives a position.")
    ids = distinct_ids(_id(record) for record in records)
    fields = {
        "name": _labelled(grids, NAME_LABEL) or name,
        "side": _labelled(grids, SIDE_LABEL),
        "points": [{"id": id, **_fields(record)} for id, record in zip(ids, records, strict=True)],
    }

    def locate(place: Place) -> str:
        return records[int(place[1])].place if len(place) > 1 else "The table"

    playbook = validated(fields, locate)
    playbook = joined(playbook, map(_completed, playbook.points, records))
    remarks = (
        *(f"{grid.place} was not read as part of the playbook." for grid, own in found if not own),
        *(remark for grid, own in found if own for remark in grid.remarks),
        *_left_out(every),
        *_kept_internal(playbook.points),
    )
    return Imported(playbook, remarks)


def _labelled(grids: Sequence[Grid], label: str) -> str | None:
    rows = (row.texts for grid in grids for row in grid.rows[:3])
    return next((texts[1] for texts in rows if len(texts) == 2 and texts[0] == label), None)


def _position(record: Record) -> str:
    return record.text("position") or record.text("wording")


def _title(record: Record) -> str:
    title = record.text("title") or record.heading or opening_words(_position(record))
    return " ".join(title.split())


def _id(record: Record) -> str:
    """A row's number would change when rows move, and earlier rounds refer to points by id."""
    given = record.text("id")
    numbered = any(c.field == "id" and c.heading.lower() != "id" for c, _ in record.cells)
    if given and not numbered:
        return given
    return "-".join(re.findall(r"[^\W_]+", _title(record).lower()))[:60] or "point"


def _fields(record: Record) -> dict[str, object]:
    topic = record.text("topic")
    notes: dict[str, list[str]] = defaultdict(list)
    for column, text in record.cells:
        if _is_note(column, text):
            notes[" ".join(column.heading.split())].append(text)
    return {
        "title": _title(record),
        "position": _position(record),
        **{name: _something(record.text(name)) for name in _TEXT_FIELDS},
        "wording": with_placeholders(_something(record.text("wording"))),
        "priority": priority_named(record.text("priority")),
        "required": _yes_or_no(record.text("required")),
        "topic": None if topic.lower() == NO_TOPIC else topic,
        **{name: record.text(name).lower() for name in ("want", "whose", "escalate", "confirmed")},
        "limit": _limit({name: record.text(name) for name in LIMIT_FIELDS}),
        "examples": list(_examples(record)),
        "fallbacks": list(_fallbacks(record)),
        "internal": {heading: "\n".join(dict.fromkeys(own)) for heading, own in notes.items()},
    }


def _is_note(column: Column, text: str) -> bool:
    """A value that cannot be understood is kept with the notes, which are mentioned."""
    if column.field == "priority":
        return priority_named(text) is None
    if column.field == "required":
        return _yes_or_no(text) is None
    return not column.field


def _something(text: str) -> str:
    return "" if _NOTHING.fullmatch(text) else text


def _yes_or_no(text: str) -> bool | None:
    return True if text.lower() in _YES else False if text.lower() in _NO else None


def _limit(cells: dict[str, str]) -> dict[str, object] | None:
    given = {
        name: cells[name] for name in LIMIT_FIELDS if cells.get(name, "").lower() not in _UNSET
    }
    places = {name: _places(words) for name, words in given.items() if name.endswith("_of")}
    return {name: places.get(name, words) for name, words in given.items()} or None


def _places(text: str) -> list[str]:
    choices = re.split(r"[\n;]", text)
    if len(choices) == 1 and len(places := find_jurisdictions(text)) > 1:
        return [place.name for place in places]
    return [*filter(None, choices)]


def _examples(record: Record) -> Iterator[str]:
    for column, text in record.cells:
        if column.field == "examples" and _something(text):
            yield from filter(str.strip, _listed(text, column))


def _fallbacks(record: Record) -> Iterator[dict[str, object]]:
    ranks: dict[int, list[dict[str, str]]] = defaultdict(list)
    seen = set()
    for column, text in record.cells:
        if column.rank is None or not _something(text) or (column, text) in seen:
            continue
        seen.add((column, text))
        own = ranks[column.rank]
        for part in _listed(text, column) if column.field == "position" else [text]:
            if not own or column.field in own[-1]:
                own.append({})
            own[-1][column.field] = part
    for rank in sorted(ranks):
        for cells in ranks[rank]:
            position = cells.get("position") or cells.get("wording")
            wording = with_placeholders(cells.get("wording", ""))
            yield {"position": position, "wording": wording, "limit": _limit(cells)}


def _listed(text: str, column: Column) -> list[str]:
    """The items in one cell: a numbered list, or a line each under a plural heading."""
    if re.search(r"\d", column.heading):
        return [text]
    if _ITEM.match(text):
        return [item.strip() for item in _ITEM.split(text) if item.strip()]
    return text.splitlines() if column.heading.endswith(("s", "S", "(s)")) else [text]


def _completed(point: Point, record: Record) -> list[Point]:
    asks = [point] if record.text("topic") else read_asks(point)
    if _yes_or_no(record.text("required")) is not None:
        return asks
    return [ask.model_copy(update={"required": needs_a_clause(ask)}) for ask in asks]


def _left_out(records: Sequence[Record]) -> Iterator[str]:
    for record in records:
        if record.cells and not _position(record):
            words = record.text("title") or record.cells[0][1]
            yield f"{record.place} (“{opening_words(words)}”) gives no position and was left out."


def _kept_internal(points: Sequence[Point]) -> Iterator[str]:
    for heading in dict.fromkeys(heading for point in points for heading in point.internal):
        advice = ""
        if "comment" in heading.lower():
            advice = " If it is for the other side, head it “Comment to counterparty”."
        yield f"The column “{heading}” was not understood, so it is kept as internal.{advice}"
