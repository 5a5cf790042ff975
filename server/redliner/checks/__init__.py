"""The checks on every engine's output and on a person's own wording. Each gives its faults."""

from importlib import import_module
from typing import TYPE_CHECKING

from redliner.checks.fault import Fault
from redliner.checks.markup import check_markup
from redliner.checks.placement import check_placement
from redliner.checks.quote import check_quotes, is_in_contract
from redliner.checks.references import check_references

if TYPE_CHECKING:
    from redliner.checks.leak import Secrets, check_leak
else:

    def __getattr__(name: str) -> object:
        """The leak check brings in playbooks and topics, which `redline apply` can do without."""
        if name not in ("Secrets", "check_leak"):
            raise AttributeError(name)
        return getattr(import_module("redliner.checks.leak"), name)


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
