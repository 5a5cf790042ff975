"""What a person should know about the file, apart from the playbook's points."""

from collections import Counter

from docx_ops import Paragraph
from redliner.contract import Contract
from redliner.review.outcomes import DraftingNote


def drafting_notes(contract: Contract) -> tuple[DraftingNote, ...]:
    """References to no clause.

    A schedule cites "Clause 10" of the terms it belongs to. So where most references of one kind
    lead nowhere, they are taken to lead to another document.
    """
    cited = Counter(reference.kind for reference in contract.references)
    lost = [r for r in dict.fromkeys(contract.references) if not contract.numbered(r.number)]
    lost_by_kind = Counter(reference.kind for reference in lost)
    return tuple(
        DraftingNote(
            f"“{r.quote.text}” refers to {r.number}, and no clause has that number.", r.quote
        )
        for r in lost
        if lost_by_kind[r.kind] <= max(3, cited[r.kind] / 2)
    )


def hidden_text_notices(contract: Contract) -> list[str]:
    return [
        f"There is hidden text in {_place(contract, paragraph)}: “{shorten(paragraph.hidden)}”"
        for paragraph in contract.paragraphs
        if paragraph.hidden.strip()
    ]


def _place(contract: Contract, paragraph: Paragraph) -> str:
    is_body = paragraph.story == "body"
    return contract.cite(paragraph.id, paragraph.text) if is_body else f"a {paragraph.story}"


def shorten(text: str, length: int = 120) -> str:
    words = " ".join(text.split())
    return words if len(words) <= length else f"{words[:length].rstrip()}…"
