"""New words use only terms and clause numbers that exist, and a change orphans neither."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence

import regex as re

from docx_ops import Placement, Splice
from redliner.checks.fault import Fault
from redliner.contract import Contract
from redliner.contract.numbering import path_of
from redliner.contract.references import find_references
from redliner.contract.terms import capitalised_phrases, terms_defined_in, uses_term
from redliner.text.jurisdictions import find_jurisdictions
from redliner.text.sentences import reads_as_heading
from redliner.text.typed_numbers import typed_number

_NOT_A_TERM = re.compile(
    r"""
    \b (?: Acts? | Regulations? | Directive | Code | Rules | Convention | Courts? | Tribunal | Index
         | Commission | Authority | Association | Chamber | Commerce | Bank | State | Commonwealth
         | County | District | City | Republic | Province | Dollars? | Euros? | Sterling
         | European
         | Sections? | Clauses? | Paragraphs? | Articles?
         | January | February | March | April | May | June | July | August | September | October
         | November | December | (?:Mon|Tues|Wednes|Thurs|Fri|Satur|Sun)day ) \b
    """,
    re.VERBOSE,
)
_OPENING_HEADING = re.compile(r"[^a-z]{0,12}(?:[\w’'&/,-]++ ?){1,7}(?:[.:]|$)")


def check_references(contract: Contract, placements: Sequence[Placement]) -> list[Fault]:
    edited = _edited_texts(contract, placements)
    added = [p.edit.new_text for p in placements if p.edit.op == "insert_after"]
    new_texts = [*edited.values(), *added]
    return [
        *_undefined_terms(contract, placements, new_texts),
        *_orphaned_terms(contract, edited, new_texts),
        *_references_to_nothing(contract, placements, new_texts),
        *_disturbed_references(contract, placements, edited),
    ]


def _edited_texts(contract: Contract, placements: Sequence[Placement]) -> dict[str, str]:
    """How each changed paragraph reads afterwards."""
    splices: dict[str, list[Splice]] = defaultdict(list)
    for placement in placements:
        if placement.edit.op in ("replace", "delete_paragraph"):
            splices[placement.edit.paragraph] += placement.splices
    edited = {}
    for paragraph_id, changes in splices.items():
        text = contract.paragraph(paragraph_id).text
        for splice in sorted(changes, key=lambda splice: splice.start, reverse=True):
            text = text[: splice.start] + splice.text + text[splice.end :]
        edited[paragraph_id] = text
    return edited


def _undefined_terms(
    contract: Contract, placements: Sequence[Placement], new_texts: Sequence[str]
) -> Iterator[Fault]:
    defined = " ; ".join(term for text in new_texts for term in terms_defined_in(text))
    for index, placement in enumerate(placements):
        for phrase in dict.fromkeys(_new_phrases(contract, placement)):
            if not uses_term(defined, phrase) and not uses_term(contract.text, phrase):
                message = (
                    f"“{phrase}” is written as a defined term, but this contract has none such."
                )
                yield Fault("UNDEFINED_TERM", message, index)


def _new_phrases(contract: Contract, placement: Placement) -> Iterator[str]:
    """Capitalised phrases in the new words, other than headings, places, dates and statutes."""
    edit = placement.edit
    before = contract.paragraph(edit.paragraph).text[: placement.start] * (edit.op == "replace")
    text = before + edit.new_text
    heading = _OPENING_HEADING.match(text, len(typed_number(text)))
    words = heading[0].strip(" \t:") if heading else ""
    is_heading = words and reads_as_heading(words, styled=len(words.split()) <= 3)
    first = max(len(before), heading.end() if heading and is_heading else 0)
    places = {at for place in find_jurisdictions(text) for at in range(place.start, place.end)}
    for start, phrase in capitalised_phrases(text):
        end = start + len(phrase)
        is_place = start in places or end - 1 in places
        if end > first and not is_place and not _NOT_A_TERM.search(phrase):
            yield phrase


def _orphaned_terms(
    contract: Contract, edited: Mapping[str, str], new_texts: Sequence[str]
) -> Iterator[Fault]:
    kept = {term for text in new_texts for term in terms_defined_in(text)}
    for term, definitions in contract.terms.items():
        if term not in kept and all(quote.paragraph in edited for quote in definitions):
            rest = (p.text for p in contract.paragraphs if p.id not in edited)
            if uses_term("\n".join((*rest, *new_texts)), term):
                message = f"This removes the definition of “{term}”, which the contract still uses."
                yield Fault("UNDEFINED_TERM", message)


def _references_to_nothing(
    contract: Contract, placements: Sequence[Placement], new_texts: Sequence[str]
) -> Iterator[Fault]:
    added = {path_of(typed_number(text)) for text in new_texts}
    for index, placement in enumerate(placements):
        edit = placement.edit
        was = contract.paragraph(edit.paragraph).text if edit.op == "replace" else ""
        words = was[: placement.start] + edit.new_text + was[placement.end :]
        words = words.replace(typed_number(words), "", 1)
        old = {reference.number for reference in find_references(edit.paragraph, was)}
        for reference in find_references(edit.paragraph, words):
            number = reference.number
            is_known = number in old or path_of(number) in added
            if not is_known and not contract.numbered(number, edit.paragraph):
                message = (
                    f"“{reference.quote.text}” refers to {number}, and no clause has that number."
                )
                yield Fault("BROKEN_REFERENCE", message, index)


def _disturbed_references(
    contract: Contract, placements: Sequence[Placement], edited: Mapping[str, str]
) -> Iterator[Fault]:
    removed = {paragraph_id for paragraph_id, text in edited.items() if not text.strip()}
    shifted = _renumbered(contract, placements)
    for reference in contract.references if removed or shifted else ():
        words, home = reference.quote.text, reference.quote.paragraph
        targets = {paragraph.id for paragraph in contract.numbered(reference.number, home)}
        if not targets or words not in edited.get(home, words):
            continue
        if targets <= removed:
            yield Fault("BROKEN_REFERENCE", f"This removes the clause that “{words}” refers to.")
        elif targets <= shifted | removed:
            message = (
                f"This renumbers the clause that “{words}” refers to. Keep the numbers: add a "
                "clause at the end of its list, and replace a struck one's words with “Not used.”"
            )
            yield Fault("BROKEN_REFERENCE", message)


def _renumbered(contract: Contract, placements: Sequence[Placement]) -> set[str]:
    """Paragraphs whose automatic number moves because one is added or deleted before them."""
    shifted = set()
    for edit in (placement.edit for placement in placements):
        model = edit.like or edit.paragraph if edit.op == "insert_after" else edit.paragraph
        moves_numbers = (
            edit.op in ("insert_after", "delete_paragraph") and model in contract.numbers
        )
        if not moves_numbers or not contract.paragraph(model).label:
            continue
        parent = contract.numbers[model].path[:-1]
        document = contract.document_of(edit.paragraph)
        ids = [paragraph.id for paragraph in contract.paragraphs if paragraph.document == document]
        for later in ids[ids.index(edit.paragraph) + 1 :]:
            if number := contract.numbers.get(later):
                if number.path[: len(parent)] != parent or number.path == parent:
                    break
                shifted.add(later)
    return shifted
