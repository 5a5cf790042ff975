"""The review: one function that the command line, the jobs and the evaluations all call."""

from redliner.outcomes import Review
from redliner.review.pipeline import Options, review

__all__ = ["Options", "Review", "review"]
