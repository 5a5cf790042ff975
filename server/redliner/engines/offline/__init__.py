"""Review without a language model: a trained classifier, rules for phrasing, careful drafting."""

from redliner.engines.offline.engine import OfflineEngine, draft

__all__ = ["OfflineEngine", "draft"]
