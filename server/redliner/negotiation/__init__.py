"""Later rounds: whose change is whose, what they did not track, and the negotiation so far.

All of it is read from the drafts that went out and came back, and none from what we planned.
"""

from redliner.negotiation.history import as_negotiated
from redliner.negotiation.kinship import closest, require_same_deal
from redliner.negotiation.rounds import LastRound, answer_round
from redliner.negotiation.sides import authors_of, sides_of
from redliner.negotiation.succession import Succession, draft_reviewed

__all__ = [
    "LastRound",
    "Succession",
    "answer_round",
    "as_negotiated",
    "authors_of",
    "closest",
    "draft_reviewed",
    "require_same_deal",
    "sides_of",
]
