"""Each edit has one sure place in the file and can be tracked there."""

from collections.abc import Sequence

from docx_ops import Document, Edit
from redliner.checks.fault import Fault


def check_placement(
    document: Document, edits: Sequence[Edit], beside: Sequence[Edit] = ()
) -> list[Fault]:
    """`beside` are edits that already stand; these must not touch the same words."""
    problems = document.check(edits)
    if problems or not beside or not document.check([*beside, *edits]):
        return [Fault(problem.code, problem.message, problem.edit) for problem in problems]
    return [Fault("CHANGES_OVERLAP", "Another change already touches the same words.")]
