"""What a model is shown of a contract, an ask and the findings."""

import textwrap
from collections.abc import Iterable, Sequence
from dataclasses import asdict, replace

from docx_ops import Paragraph
from redliner.contract import Contract
from redliner.contract.excerpts import Excerpt
from redliner.contract.parties import Party, find_parties
from redliner.contract.placeholders import find_names
from redliner.engines.protocol import Assessment, Finding, Question, SectionNotes

# Shares of the contract's length. With review/selection.py they bound the text sent in all.
_OUTLINE_SHARE = 1 / 120
_FINDINGS_SHARE = 0.2
_LEAST_ROOM = 12_000
_SHORTEST_QUOTE = 80
_PLAIN_WORDS = ("party", "parties", "agreement", "shall")


def is_whole(contract: Contract, shown: Sequence[Paragraph | Excerpt]) -> bool:
    whole = _seen_whole(contract, shown)
    return all(p.id in whole for p in contract.paragraphs if p.text.strip())


def holds(shown: Sequence[Paragraph | Excerpt], excerpts: Iterable[Excerpt]) -> bool:
    return all(any(p.id == part.id and part.text in p.text for p in shown) for part in excerpts)


def terms_in_use(contract: Contract, party: Party | None) -> dict[str, str]:
    """The contract's words for each placeholder, where it defines them or they name a party."""
    parties = (name for each in find_parties(contract) for name in (each.name, each.short_name))
    known = {*contract.terms, *parties}
    return {
        placeholder: words
        for placeholder, words in find_names(contract, party).items()
        if words.removeprefix("the ") in known
        or (placeholder in _PLAIN_WORDS and words.lower() in contract.text.lower())
    }


def is_blind(contract: Contract, shown: Sequence[Paragraph | Excerpt], answer: Assessment) -> bool:
    """Whether it strikes a paragraph, or counts occurrences in one, that it did not see whole."""
    whole = _seen_whole(contract, shown)
    return any(
        edit.op == "delete_paragraph" or contract.paragraph(edit.paragraph).find(edit.old_text)[1:]
        for edit in answer.edits
        if edit.paragraph in contract and edit.paragraph not in whole
    )


def _seen_whole(contract: Contract, shown: Sequence[Paragraph | Excerpt]) -> set[str]:
    return {p.id for p in shown if p.text == contract.paragraph(p.id).text}


def outline(contract: Contract) -> list[str]:
    """Clause numbers and headings, as many as there is room for."""
    room = max(600, len(contract.text) * _OUTLINE_SHARE)
    lines = []
    for clause in contract.clauses:
        if clause.heading:
            lines.append(f"{clause.number} {clause.heading}".strip())
            room -= len(lines[-1])
            if room < 0:
                return [*lines[:-1], "(and more)"]
    return lines


def paragraphs_to_show(contract: Contract, question: Question) -> Sequence[Paragraph | Excerpt]:
    """A repair rereads only what the refused answer rested on, unless that was itself at fault."""
    refused, codes = question.refused, {fault.code for fault in question.faults}
    lost = codes & {"QUOTE_NOT_FOUND", "NO_PARAGRAPH"}
    paragraphs = question.paragraphs()
    if refused is None or lost or is_whole(contract, paragraphs):
        return paragraphs
    used = {quote.paragraph for quote in refused.quotes}
    used |= {named for edit in refused.edits for named in (edit.paragraph, edit.like or "")}
    if "ANCHOR_NOT_UNIQUE" in codes:  # The twin may be in a part that was not shown.
        return [paragraph for paragraph in contract.paragraphs if paragraph.id in used]
    return [p for p in paragraphs if p.id in used] or paragraphs


def findings_to_show(contract: Contract, notes: Sequence[SectionNotes]) -> list[dict[str, object]]:
    """The findings, their quotes cut short if together they would come close to the contract."""
    findings = [finding for section in notes for finding in section.findings]
    lengths = sorted(len(finding.quote.text) for finding in findings)
    longest = _longest_that_fits(lengths, max(_LEAST_ROOM, len(contract.text) * _FINDINGS_SHARE))
    return [_finding(contract, finding, max(longest, _SHORTEST_QUOTE)) for finding in findings]


def _longest_that_fits(lengths: Sequence[int], room: float) -> int:
    for done, length in enumerate(lengths):
        if length * (len(lengths) - done) > room:
            return int(room / (len(lengths) - done))
        room -= length
    return max(lengths, default=0)


def _finding(contract: Contract, finding: Finding, longest: int) -> dict[str, object]:
    quote = finding.quote
    words = quote.text if len(quote.text) <= longest else textwrap.wrap(quote.text, longest)[0]
    details = asdict(replace(finding, points=()))
    del details["risky"]
    place = {"paragraph": quote.paragraph, "clause": contract.number(quote.paragraph)}
    return {**place, **details, "quote": words}
