"""The JSON list of edits that `redline apply` reads."""

import json
from pathlib import Path
from typing import Literal

from pydantic import BaseModel, ConfigDict, TypeAdapter, ValidationError

from docx_ops import Edit
from redliner.errors import RedlinerError


class _WrittenEdit(BaseModel):
    """A field that is null counts as left out. One that is misspelt is refused, not ignored."""

    model_config = ConfigDict(extra="forbid", coerce_numbers_to_str=True)

    op: Literal["replace", "insert_after", "delete_paragraph", "comment"]
    paragraph: str
    old_text: str | None = None
    new_text: str | None = None
    occurrence: int | None = None
    like: str | None = None
    comment: str | None = None
    reply_to: str | None = None
    document: str | None = None  # As in a deal's report.


def read_edits(path: Path) -> list[Edit]:
    try:
        written = TypeAdapter(list[_WrittenEdit]).validate_python(json.loads(path.read_bytes()))
    except ValidationError as error:
        first = error.errors()[0]
        place = ", ".join(f"edit {at}" if isinstance(at, int) else at for at in first["loc"])
        raise RedlinerError(f"{path}: {place or 'the file'}: {first['msg']}.") from error
    except (ValueError, RecursionError) as error:
        raise RedlinerError(f"{path} is not JSON: {error}.") from error
    if len({edit.document for edit in written}) > 1:
        raise RedlinerError(f"{path} has edits for several documents. Apply each one's apart.")
    return [Edit(**edit.model_dump(exclude_none=True, exclude={"document"})) for edit in written]
