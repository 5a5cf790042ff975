"""A playbook as a workbook that reads back the same."""

import io
from collections.abc import Iterator

from redliner.errors import RedlinerError
from redliner.playbook.schema import Limit, Playbook, Point
from redliner.playbook.tables.labels import NAME_LABEL, NO_TOPIC, NOTE_PREFIX, SIDE_LABEL

_NARROW = ("Id", "Priority", "Required", "Wanted", "Approver", "Whose clause", "Test confirmed")
_ALWAYS = ("Issue", "Position", "Wording", "Fallback 1", "Walk-away", "Comment to counterparty")
_HEADER_ROW = 4
_LONGEST_CELL = 32_767


def to_xlsx(playbook: Playbook) -> bytes:
    from openpyxl import Workbook
    from openpyxl.cell.cell import ILLEGAL_CHARACTERS_RE
    from openpyxl.styles import Alignment, Font
    from openpyxl.utils import get_column_letter

    book = Workbook()
    sheet = book.worksheets[0]
    sheet.title = "Playbook"
    rows = _rows(playbook)
    wrapped, bold = Alignment(wrap_text=True, vertical="top"), Font(bold=True)
    for number, row in enumerate(rows, 1):
        for column, text in enumerate(row, 1):
            if len(text) > _LONGEST_CELL:
                raise RedlinerError(f"“{row[0][:60]}” has more text in one field than Excel holds.")
            cell = sheet.cell(number, column, ILLEGAL_CHARACTERS_RE.sub(" ", text) or None)
            # Text, now and after the next edit, even if it starts with "=".
            cell.data_type, cell.number_format, cell.alignment = "s", "@", wrapped
            if number == _HEADER_ROW:
                cell.font = bold
    for column, heading in enumerate(rows[_HEADER_ROW - 1], 1):
        width = 14 if heading in _NARROW else 22 if column == 1 else 40
        sheet.column_dimensions[get_column_letter(column)].width = width
    sheet.freeze_panes = f"B{_HEADER_ROW + 1}"
    book.save(saved := io.BytesIO())
    return saved.getvalue()


def _rows(playbook: Playbook) -> list[list[str]]:
    ranks = max(1, *(len(point.fallbacks) for point in playbook.points))
    points = [dict(_cells(point, ranks)) for point in playbook.points]
    headings = [
        heading
        for heading in dict.fromkeys(heading for cells in points for heading in cells)
        if heading in _ALWAYS or any(cells.get(heading) for cells in points)
    ]
    return [
        [NAME_LABEL, playbook.name],
        [SIDE_LABEL, playbook.side] if playbook.side else [],
        [],
        headings,
        *([cells.get(heading) or "" for heading in headings] for cells in points),
    ]


def _cells(point: Point, ranks: int) -> Iterator[tuple[str, str | None]]:
    yield from {
        "Issue": point.title,
        "Position": point.position,
        "Wording": point.wording,
        "Comment to counterparty": point.comment,
    }.items()
    fallbacks = [*point.fallbacks, *[None] * (ranks - len(point.fallbacks))]
    for rank, fallback in enumerate(fallbacks, 1):
        yield f"Fallback {rank}", fallback.position if fallback else None
        yield f"Fallback {rank} wording", fallback.wording if fallback else None
    yield from {
        "Walk-away": point.walk_away,
        "Approver": point.approver,
        "Internal rationale": point.rationale,
        "Priority": point.priority,
        "Required": "Yes" if point.required else "No",
        "Id": point.id,
        "Offline topic": point.topic or NO_TOPIC,
        "Wanted": "Yes" if point.want else "No",
        **_limit(point.limit),
        "Whose clause": point.whose,
        "Always ask a person": _yes(point.escalate),
        "Test confirmed": {True: "Yes", False: "No", None: None}[point.confirmed],
    }.items()
    for rank, fallback in enumerate(fallbacks, 1):
        for bound, value in _limit(fallback.limit if fallback else None).items():
            yield f"Fallback {rank} {bound.lower()}", value
    for number, example in enumerate(point.examples, 1):
        yield f"Example {number}", example
    for heading, note in point.internal.items():
        yield NOTE_PREFIX + heading, note


def _limit(limit: Limit | None) -> dict[str, str | None]:
    limit = limit or Limit()
    return {
        "At least": limit.min,
        "At most": limit.max,
        "This or better": limit.target,
        "Bound refused": _yes(limit.exclusive),
        "One of": "; ".join(limit.one_of),
        "None of": "; ".join(limit.none_of),
        "Only if mutual": _yes(limit.mutual),
    }


def _yes(is_so: bool) -> str | None:
    return "Yes" if is_so else None
