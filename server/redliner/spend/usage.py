"""What a call or a review used."""

from dataclasses import astuple, dataclass


@dataclass(frozen=True, slots=True)
class Spend:
    """`input_tokens` leaves out those read from or written to the provider's cache.

    `failed_calls` are those among `calls` that brought no reply. `usd` is what the replies cost;
    `unconfirmed_usd` is the most that timeouts, lost connections and server errors may have.
    """

    calls: int = 0
    input_tokens: int = 0
    output_tokens: int = 0
    cache_read_tokens: int = 0
    cache_write_tokens: int = 0
    usd: float = 0.0
    failed_calls: int = 0
    unconfirmed_usd: float = 0.0

    @property
    def all_failed(self) -> bool:
        return 0 < self.calls == self.failed_calls

    @property
    def dollars(self) -> str:
        """ "$0.42", or "$0.42, and failed calls may have cost up to $0.19 more"."""
        doubt = f", and failed calls may have cost up to ${self.unconfirmed_usd:.2f} more"
        return f"${self.usd:.2f}{doubt if self.unconfirmed_usd else ''}"

    @property
    def tokens(self) -> int:
        cached = self.cache_read_tokens + self.cache_write_tokens
        return self.input_tokens + cached + self.output_tokens

    def __add__(self, other: "Spend") -> "Spend":
        pairs = zip(astuple(self), astuple(other), strict=True)
        return Spend(*(round(ours + theirs, 9) for ours, theirs in pairs))


# A call that the provider turned away, or never got.
REJECTED = Spend(calls=1, failed_calls=1)
