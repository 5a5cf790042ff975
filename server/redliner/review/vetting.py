"""Running the checks on edits, whoever wrote them."""

from collections.abc import Sequence

from docx_ops import Document, Edit
from redliner.checks import (
    Fault,
    Secrets,
    check_leak,
    check_markup,
    check_placement,
    check_references,
)
from redliner.contract import Contract


def vet_edits(
    document: Document, contract: Contract, edits: Sequence[Edit], secrets: Secrets
) -> list[Fault]:
    misplaced = check_placement(document, edits)
    return [
        *misplaced,
        *check_markup(contract, edits),
        *check_leak(contract, edits, secrets),
        *([] if misplaced else check_references(contract, document.place(edits))),
    ]
