"""The errors that this package raises."""

from collections.abc import Sequence

from docx_ops.editing.edits import Problem


class DocxError(Exception):
    """The file cannot be used. The message is one sentence that names the cause."""


class EditsRefusedError(DocxError):
    """Some edits cannot be made, so none was. `problems` lists them."""

    def __init__(self, problems: Sequence[Problem]) -> None:
        super().__init__(problems)
        self.problems = list(problems)

    def __str__(self) -> str:
        return " ".join(problem.message for problem in self.problems)
