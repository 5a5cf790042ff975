"""Runs every check, and makes notes of what they find."""

from collections.abc import Iterable, Iterator, Mapping, Sequence
from itertools import islice

from docx_ops import Document, Edit
from redliner.checks import check_placement
from redliner.contract import Contract
from redliner.errors import RedlinerError
from redliner.proofreading.conflicts import contradictions
from redliner.proofreading.figures import figures_that_disagree
from redliner.proofreading.glossary import Glossary
from redliner.proofreading.leftovers import blanks, notes_to_draft
from redliner.proofreading.note import Note, SentenceIndex, Slip, Span
from redliner.proofreading.numbering import gaps_and_repeats
from redliner.proofreading.outline import parts_of
from redliner.proofreading.references import faulty_references
from redliner.proofreading.roles import misplaced_parties, party_pattern
from redliner.proofreading.targets import misdirected_references
from redliner.proofreading.terms import faulty_terms

MOST_OF_A_CHECK = 200


def proofread(document: Document, others: Sequence[Document] = ()) -> list[Note]:
    """The notes in reading order. Any of their fixes can be made together.

    `others` are the rest of the deal, which may define or use this document's terms.
    """
    contract = Contract.of(document)
    order = {paragraph.id: at for at, paragraph in enumerate(contract.paragraphs)}
    glossary = Glossary([contract, *map(Contract.of, others)])
    parts, parties = parts_of(contract), party_pattern(contract)
    checks: Iterable[Iterable[Slip]] = (
        notes_to_draft(contract),
        blanks(contract),
        figures_that_disagree(contract),
        faulty_references(contract, parts),
        gaps_and_repeats(contract),
        misdirected_references(contract, parts, glossary, parties),
        misplaced_parties(contract, parties),
        faulty_terms(contract, parts, glossary, is_alone=not others),
        _conflicts(contract, order),
    )
    slips = [slip for check in checks for slip in islice(check, MOST_OF_A_CHECK)]
    slips.sort(key=lambda slip: (order[slip.span.paragraph.id], slip.span.start))
    sentences = SentenceIndex(contract)
    notes = (
        Note(slip.kind, slip.statement, sentences.quote(slip.span), slip.span.text, fix, slip.other)
        for slip, fix in zip(slips, _possible_fixes(document, slips), strict=True)
    )
    return list(dict.fromkeys(notes))


def require_text(contract: Contract) -> None:
    """A file with no words has no slips, and must not pass for clean."""
    if not contract.text.strip():
        raise RedlinerError("The document holds no text. If it is a scan, ask for the Word file.")


def _conflicts(contract: Contract, order: Mapping[str, int]) -> Iterator[Slip]:
    """Those that code can decide, each at the later of its two sentences."""
    for clash in contradictions(contract):
        first, second = sorted(clash.quotes, key=lambda quote: order[quote.paragraph])
        paragraph = contract.paragraph(second.paragraph)
        start = paragraph.text.index(second.text)
        span = Span(paragraph, start, start + len(second.text))
        is_apart = first.paragraph != second.paragraph
        where = f" See {contract.cite(first.paragraph, first.text)}." if is_apart else ""
        yield Slip("conflict", clash.statement + where, span, other=first)


def _possible_fixes(document: Document, slips: Sequence[Slip]) -> list[tuple[Edit, ...]]:
    """Each slip's fix, or none where it overlaps another or the words cannot be edited."""
    fixes = [Contract.of(document).in_file(slip.fix) for slip in slips]
    owners = [at for at, fix in enumerate(fixes) for _ in fix]
    faults = check_placement(document, [edit for fix in fixes for edit in fix]) if owners else []
    refused = {owners[fault.edit or 0] for fault in faults}
    return [() if at in refused else fix for at, fix in enumerate(fixes)]
