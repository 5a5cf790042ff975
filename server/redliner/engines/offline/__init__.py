"""Review without a language model: a trained classifier, readers of values, and careful drafting."""

from redliner.engines.offline.engine import OfflineEngine, draft

__all__ = ["OfflineEngine", "draft"]
