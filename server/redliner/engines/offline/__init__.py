"""Review without a language model: a trained classifier, rules for phrasing, careful drafting."""

from redliner.engines.offline.engine import OfflineEngine, draft, paper_of

__all__ = ["OfflineEngine", "draft", "paper_of"]
