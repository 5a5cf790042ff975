"""What a person should know about the file, apart from the playbook's points."""

from collections.abc import Iterator

from docx_ops import Document, Paragraph
from redliner.contract import Contract
from redliner.intake.bundle import documents_of
from redliner.outcomes import DraftingNote
from redliner.proofreading import proofread

_NOT_COUNTED = {
    "crossed_out": "Words in {place} are crossed out, and were not counted: “{words}”",
    "unticked": "Words in {place} are beside an unticked box, and were not counted: “{words}”",
}
_BILINGUAL = "This contract is in two languages, so every change is left for you to make in both."


def drafting_notes(document: Document) -> tuple[DraftingNote, ...]:
    """Each document of a deal is read for itself, with the terms of the rest."""
    parts = documents_of(document)
    notes = (note for own in parts for note in proofread(own, [p for p in parts if p is not own]))
    return tuple(
        DraftingNote(
            id=f"note-{number}",
            kind=note.kind,
            statement=note.statement,
            quote=note.quote,
            proposal=note.fix,
        )
        for number, note in enumerate(notes, 1)
    )


def reading_notices(contract: Contract) -> list[str]:
    """What the file holds that the review did not count, or cannot change by itself."""
    bilingual = [_BILINGUAL] if contract.is_bilingual else []
    left_out = (n for kind, what in _NOT_COUNTED.items() for n in _notices(contract, kind, what))
    return [*hidden_text_notices(contract), *left_out, *bilingual]


def hidden_text_notices(contract: Contract) -> list[str]:
    return list(_notices(contract, "hidden", "There is hidden text in {place}: “{words}”"))


def _notices(contract: Contract, kind: str, template: str) -> Iterator[str]:
    for paragraph in (contract.stored(p.id) for p in contract.paragraphs):
        spans = (void for void in paragraph.void if void.kind == kind)
        if words := shorten(" ".join(paragraph.text[void.start : void.end] for void in spans)):
            yield template.format(place=_place(contract, paragraph), words=words)


def _place(contract: Contract, paragraph: Paragraph) -> str:
    is_body = paragraph.story == "body"
    return contract.cite(paragraph.id, paragraph.text) if is_body else f"a {paragraph.story}"


def shorten(text: str, length: int = 120) -> str:
    words = " ".join(text.split())
    return words if len(words) <= length else f"{words[:length].rstrip()}…"
