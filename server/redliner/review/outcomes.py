"""The outcomes' earlier import path."""

from redliner.outcomes import *  # noqa: F403
