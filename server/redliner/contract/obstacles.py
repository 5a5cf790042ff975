"""Why edits that can be tracked must still go to a person: something about how the file is made."""

from collections.abc import Iterator, Sequence

import regex as re

from docx_ops import Paragraph, Placement, fold
from redliner.contract.languages import has_other_script
from redliner.contract.model import Contract
from redliner.text.sentences import clause_starts, reads_as_heading
from redliner.text.typed_numbers import typed_number

_BILINGUAL = "The contract is in two languages, and this would change only one of them."
_TRANSLATED = "This clause is given in another language too, and this would change only one."
_LOCKED = "These words are in a content control that is locked against editing."
_LINE_BREAKS = (
    "Its clauses are parted only by line breaks, so check where this one starts and ends."
)
_WRAPPED = "Each line here is a paragraph of its own, and this would cut a clause in two."
_RUNS_IN = "The heading here runs into its clause, and this would part the two."
_FIELD_NUMBERS = (
    "The clauses are numbered by fields that only Word counts, and the contract refers to those"
    " numbers; check them after this change."
)
_NUMBER_FIELD = re.compile(r"AUTONUM|LISTNUM", re.IGNORECASE)
_REF = re.compile(r"REF (?P<bookmark>\S+)", re.IGNORECASE)
_LEFT_EMPTY = re.compile(r"not used|omitted|reserved|deleted", re.IGNORECASE)


def obstacle(contract: Contract, placements: Sequence[Placement]) -> str:
    """A sentence for the person, or "" if the edits may land by themselves."""
    changes = [placement for placement in placements if placement.edit.op != "comment"]
    if changes and contract.is_bilingual:
        return _BILINGUAL
    deleted = {p.edit.paragraph for p in changes if p.edit.op == "delete_paragraph"}
    tests = (
        _is_translated,
        _in_locked_control,
        _breaks_layout,
        _moves_field_numbers,
        _strikes_quoted_words,
    )
    reasons = (
        why for change in changes for test in tests for why in test(contract, change, deleted)
    )
    return next(reasons, "")


def _is_translated(contract: Contract, change: Placement, deleted: set[str]) -> Iterator[str]:
    """An English contract may give only its main clauses in another language too."""
    at = contract.paragraphs.index(contract.paragraph(change.edit.paragraph))
    near = contract.paragraphs[max(at - 1, 0) : at + 2]
    if change.edit.op != "insert_after" and any(has_other_script(p.text) for p in near):
        yield _TRANSLATED


def _in_locked_control(contract: Contract, change: Placement, deleted: set[str]) -> Iterator[str]:
    paragraph = contract.stored(change.edit.paragraph)
    for start, end in paragraph.locked:
        is_whole = (start, end) == (0, len(paragraph.text))
        if is_whole or any(s.start < end and start < s.end + bool(s.text) for s in change.splices):
            yield _LOCKED


def _breaks_layout(contract: Contract, change: Placement, deleted: set[str]) -> Iterator[str]:
    edit, paragraph = change.edit, contract.stored(change.edit.paragraph)
    if len(clause_starts(paragraph.text)) > 1 and (
        edit.op != "replace"
        or _empty_clauses(_after(paragraph, change)) > _empty_clauses(paragraph.text)
    ):
        yield _LINE_BREAKS
    lines = {line.id for line in contract.wrapped.get(edit.paragraph, ())}
    if lines and (
        edit.op == "insert_after" or (edit.paragraph in deleted and not lines <= deleted)
    ):
        yield _WRAPPED
    at = contract.paragraphs.index(contract.paragraph(edit.paragraph))
    heading = contract.paragraphs[at - 1] if at else None
    if edit.op == "insert_after" and paragraph.runs_in:
        yield _RUNS_IN
    if edit.op == "delete_paragraph" and heading and heading.runs_in and heading.id not in deleted:
        yield _RUNS_IN


def _empty_clauses(text: str) -> int:
    """How many of a paragraph's clauses are a number, or a number and a heading, and no more."""
    starts = clause_starts(text)
    clauses = (text[a:b].strip() for a, b in zip(starts, [*starts[1:], None], strict=True))
    rests = (c.removeprefix(number).strip(" .\t\n") for c in clauses if (number := typed_number(c)))
    return sum(
        not rest or (reads_as_heading(rest, styled=False) and not _LEFT_EMPTY.search(rest))
        for rest in rests
    )


def _moves_field_numbers(contract: Contract, change: Placement, deleted: set[str]) -> Iterator[str]:
    if change.edit.op != "replace" and contract.references:
        model = contract.stored(change.like or change.edit.paragraph)
        if any(_NUMBER_FIELD.match(code) for _, _, code in model.fields):
            yield _FIELD_NUMBERS


def _strikes_quoted_words(
    contract: Contract, change: Placement, deleted: set[str]
) -> Iterator[str]:
    """Word fills a REF field from its bookmark, and shows an error once that has gone."""
    target = contract.stored(change.edit.paragraph)
    if change.edit.op == "insert_after" or not (bookmarks := target.bookmarks):
        return
    before, after = fold(target.text), fold(_after(target, change))
    for paragraph in (contract.stored(p.id) for p in contract.paragraphs if p.id not in deleted):
        for start, end, code in paragraph.fields:
            words, found = fold(paragraph.text[start:end]).strip(), _REF.match(code)
            is_lost = target.id in deleted or (words in before and words not in after)
            if found and found["bookmark"] in bookmarks and is_lost:
                place = contract.cite(paragraph.id, paragraph.text)
                yield f"This strikes what a cross-reference in {place} points to: “{words}”."


def _after(paragraph: Paragraph, change: Placement) -> str:
    text = paragraph.text
    for splice in reversed(change.splices):
        text = text[: splice.start] + splice.text + text[splice.end :]
    return text
