"""Words of the contract, with the paragraph that holds them."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Quote:
    paragraph: str
    text: str
