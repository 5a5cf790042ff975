"""A quote is there word for word: quote marks, hyphens and spaces folded, nothing fuzzier."""

from collections.abc import Sequence
from typing import TYPE_CHECKING

from docx_ops import fold
from redliner.checks.fault import Fault
from redliner.contract import Contract, Quote

if TYPE_CHECKING:
    from redliner.playbook.schema import Ask


def is_in_contract(quote: Quote, contract: Contract) -> bool:
    return (
        any(character.isalnum() for character in quote.text)
        and quote.paragraph in contract
        and bool(contract.paragraph(quote.paragraph).find(quote.text.strip()))
    )


def check_quotes(
    contract: Contract, quotes: Sequence[Quote], ask: "Ask", playbook_quote: str, *, needed: bool
) -> list[Fault]:
    messages = [_why_not(q, contract) for q in quotes if not is_in_contract(q, contract)]
    if needed and not quotes:
        messages.append("The verdict came with no quote from the contract.")
    point = (ask.title, ask.position, ask.wording or "", ask.comment or "")
    if not any(fold(playbook_quote.strip()) in fold(words) for words in point):
        messages.append(f"The quote “{playbook_quote}” is not in the playbook word for word.")
    return [Fault("QUOTE_NOT_FOUND", message) for message in messages]


def _why_not(quote: Quote, contract: Contract) -> str:
    """A small model tends to give a clause's number for its paragraph's id."""
    for paragraph in contract.paragraphs:
        if is_in_contract(Quote(paragraph.id, quote.text), contract):
            return (
                f"The quote “{quote.text}” is in paragraph {paragraph.id}, not {quote.paragraph}."
            )
    return f"The quote “{quote.text}” is not in paragraph {quote.paragraph} word for word."
