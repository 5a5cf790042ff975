"""The offline reconciler: it notes the sentences that could be half of a trap, then pairs them."""

from redliner.engines.offline.conflicts.pairing import pair_topics, pairable_findings

__all__ = ["pair_topics", "pairable_findings"]
