"""Why something was refused."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Fault:
    """The message shows the offending words, so that a model or a person can mend them."""

    code: str
    message: str
    edit: int | None = None
