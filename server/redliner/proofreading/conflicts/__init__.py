"""Pairs of sentences that cannot both mean what they say."""

from redliner.proofreading.conflicts.clash import Clash, ConflictKind
from redliner.proofreading.conflicts.pairing import (
    certain_clashes,
    contradictions,
    likely_clashes,
    pairable,
)

__all__ = [
    "Clash",
    "ConflictKind",
    "certain_clashes",
    "contradictions",
    "likely_clashes",
    "pairable",
]
