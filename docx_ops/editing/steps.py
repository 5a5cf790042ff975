"""An edit that has found its place."""

from dataclasses import dataclass

from docx_ops.editing.edits import Op, Placement
from docx_ops.reading.stories import Passage

_LONGEST_QUOTED = 80


@dataclass(frozen=True, slots=True)
class Step:
    """A placed edit. `copies` are its passage and that passage's twins in a text box."""

    number: int
    placement: Placement
    copies: list[Passage]
    text: str
    comment: str
    like: Passage | None

    @property
    def op(self) -> Op:
        return self.placement.edit.op


def quoted(words: str) -> str:
    """Words as a problem's message cites them."""
    shown = "".join(c if c.isprintable() else " " for c in words[:_LONGEST_QUOTED])
    return f"“{shown}…”" if len(words) > _LONGEST_QUOTED else f"“{shown}”"
