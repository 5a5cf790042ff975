"""The checks on every engine's output and on a person's own wording. Each gives its faults."""

from redliner.checks.fault import Fault
from redliner.checks.leak import Secrets, check_leak
from redliner.checks.markup import check_markup
from redliner.checks.placement import check_placement
from redliner.checks.quote import check_quotes, is_in_contract
from redliner.checks.references import check_references

__all__ = [
    "Fault",
    "Secrets",
    "check_leak",
    "check_markup",
    "check_placement",
    "check_quotes",
    "check_references",
    "is_in_contract",
]
