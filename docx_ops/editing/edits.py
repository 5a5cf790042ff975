"""What to change, where it lands, and why it cannot."""

from dataclasses import dataclass
from typing import Literal

Op = Literal["replace", "insert_after", "delete_paragraph", "comment"]
Code = Literal[
    "NO_PARAGRAPH",
    "TEXT_NOT_FOUND",
    "ANCHOR_NOT_UNIQUE",
    "IN_FIELD",
    "NO_CHANGE",
    "CHANGES_OVERLAP",
    "CANNOT_TRACK",
]


@dataclass(frozen=True, slots=True)
class Edit:
    """One change to one paragraph, named by its id.

    `occurrence` counts from 1 among `Paragraph.find(old_text)`. `like` names the paragraph whose
    look a new one takes. Any edit may carry a `comment`; with `reply_to` it joins that thread.
    """

    op: Op
    paragraph: str
    old_text: str = ""
    new_text: str = ""
    occurrence: int | None = None
    like: str | None = None
    comment: str = ""
    reply_to: str | None = None


@dataclass(frozen=True, slots=True)
class Problem:
    """Why the edit at index `edit` cannot be made, worded for whoever must fix it."""

    edit: int
    code: Code
    message: str


@dataclass(frozen=True, slots=True)
class Splice:
    """Strike `Paragraph.text[start:end]` and insert `text` there."""

    start: int
    end: int
    text: str


@dataclass(frozen=True, slots=True)
class Placement:
    """Where an edit's old words lie in `Paragraph.text`, and the exact changes that it makes.

    `like` is the paragraph whose look a new one takes, whether the edit named it or not.
    """

    edit: Edit
    start: int
    end: int
    splices: tuple[Splice, ...]
    like: str | None = None
