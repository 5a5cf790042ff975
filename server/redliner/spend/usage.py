"""What a call or a review used."""

from dataclasses import astuple, dataclass


@dataclass(frozen=True, slots=True)
class Spend:
    """`input_tokens` leaves out those read from or written to the provider's cache."""

    calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    cache_read_tokens: int = 0
    cache_write_tokens: int = 0
    usd: float = 0.0

    @property
    def tokens(self) -> int:
        cached = self.cache_read_tokens + self.cache_write_tokens
        return self.input_tokens + cached + self.output_tokens

    def __add__(self, other: "Spend") -> "Spend":
        pairs = zip(astuple(self), astuple(other), strict=True)
        return Spend(*(round(ours + theirs, 9) for ours, theirs in pairs))
