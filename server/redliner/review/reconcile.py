"""Conflicts between clauses: those that code can decide, and those that an engine can ground."""

from collections.abc import Iterable, Sequence

import regex as re

from docx_ops import Edit
from redliner.checks import is_in_contract
from redliner.contract import Contract, Quote
from redliner.contract.deal import title_of
from redliner.engines.protocol import Engine, Matter, SectionNotes
from redliner.outcomes import Conflict
from redliner.proofreading.conflicts import Clash, ConflictKind, certain_clashes

# An engine's statement is written for us, so a comment for the other side is never made from it.
_COMMENTS: dict[ConflictKind, str] = {
    "right_removed": "This appears to cut across {}. Please confirm which is meant to prevail.",
    "two_values": "This is not consistent with {}. Please confirm which is meant to apply.",
    "two_senses": "This uses a term in a different sense from {}. Please confirm which is meant.",
    "distant_trigger": "This appears to set off the obligation in {}. Is that intended? "
    "If so, could that clause say so?",
    "underspecified": "It is not clear how this works with {}. Please confirm which prevails.",
}
_LONGEST_QUOTED = 200
_PLAIN = re.compile(r"""(?:[\w $£€%&/‘’'",.;:-]|\([\w ,.%$£€]+\))+""")
_OPENING = re.compile(r"\w+(?: [\w’'-]+){0,7}")


async def reconcile(
    matter: Matter, engine: Engine, notes: Sequence[SectionNotes]
) -> tuple[Conflict, ...]:
    """An engine's pair is dropped unless both clauses are among the findings and are quoted."""
    contract = matter.contract
    found = {finding.quote.paragraph for section in notes for finding in section.findings}
    grounded = [
        clash
        for clash in await engine.reconcile(matter, notes)
        if clash.quotes[0] != clash.quotes[1]
        and all(q.paragraph in found and is_in_contract(q, contract) for q in clash.quotes)
    ]
    return conflicts(contract, [*certain_clashes(contract), *grounded])


def conflicts(contract: Contract, clashes: Iterable[Clash]) -> tuple[Conflict, ...]:
    """One conflict for each pair of paragraphs, with a draft comment for the other side."""
    distinct: dict[frozenset[str], Clash] = {}
    for clash in clashes:
        distinct.setdefault(frozenset(quote.paragraph for quote in clash.quotes), clash)
    return tuple(
        Conflict(
            id=f"conflict-{number}",
            kind=clash.kind,
            statement=clash.statement,
            quotes=clash.quotes,
            proposal=(_comment(contract, clash),),
        )
        for number, clash in enumerate(distinct.values(), 1)
    )


def _comment(contract: Contract, clash: Clash) -> Edit:
    first, second = clash.quotes
    words = _COMMENTS[clash.kind].format(_cited(contract, first, second.paragraph))
    return Edit(op="comment", paragraph=second.paragraph, comment=words)


def _cited(contract: Contract, quote: Quote, cited_in: str) -> str:
    """By its words too where they are few, since an inserted clause may shift its number."""
    number = contract.number(quote.paragraph)
    place = f"clause {number}" if number else "another clause"
    if (document := contract.document_of(quote.paragraph)) != contract.document_of(cited_in):
        title = title_of(contract.bodies.get(document, ())) or "other document"
        place = f"{place} of the {title}" if number else f"the {title}"
    words = " ".join(quote.text.split()).rstrip(".;,:").replace("“", "‘").replace("”", "’")
    if len(words) <= _LONGEST_QUOTED and _PLAIN.fullmatch(words):
        return f"{place} (“{words}”)"
    opening = _OPENING.search(words)
    return f"the words that begin “{opening[0]}”" if opening and not number else place
