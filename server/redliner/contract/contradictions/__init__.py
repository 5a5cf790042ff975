"""Pairs of sentences that cannot both mean what they say, found by pattern alone."""

from redliner.contract.contradictions.definitions import terms_defined_twice
from redliner.contract.contradictions.statements import Pair, Statement, read_statements
from redliner.contract.contradictions.values import values_set_twice

__all__ = ["Pair", "Statement", "read_statements", "terms_defined_twice", "values_set_twice"]
