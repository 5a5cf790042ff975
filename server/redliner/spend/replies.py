"""Where a review keeps the replies it has paid for. They hold contract words; the ledger never."""

from typing import Protocol


class Replies(Protocol):
    """One review's replies, by the digest of their request. Both methods are called in threads."""

    def get(self, digest: str) -> str | None: ...

    def put(self, digest: str, reply: str) -> None:
        """Store the reply durably before returning. A digest that is already there is ignored."""
