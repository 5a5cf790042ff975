"""What a contract says: its clauses, parties, defined terms, references and quantities."""

from redliner.contract.model import Contract
from redliner.contract.quotes import Quote

__all__ = ["Contract", "Quote"]
