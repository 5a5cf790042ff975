"""From findings to values at verified places. Only code ever computes a place."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from decimal import Decimal
from typing import Self

from redliner.contract import Contract
from redliner.engines.protocol import Finding
from redliner.text.quantities import Quantity, find_quantities


@dataclass(frozen=True, slots=True)
class PlantedValue:
    """Two are the same only in the same field, with the same value, at the same place."""

    field: str
    canonical: tuple[str, str, Decimal]
    paragraph: str
    start: int
    end: int

    @classmethod
    def of(cls, field: str, paragraph: str, quantity: Quantity, offset: int) -> Self:
        span = offset + quantity.start, offset + quantity.end
        return cls(field, _canonical(quantity), paragraph, *span)


def locate(finding: Finding, contract: Contract) -> Iterator[PlantedValue | None]:
    """Each value that a finding claims, or None for one that its own excerpt does not pin down."""
    home = finding.quote.paragraph
    spans = contract.paragraph(home).find(finding.quote.text.strip()) if home in contract else []
    start, end = spans[0] if len(spans) == 1 else (0, 0)
    quoted = find_quantities(contract.paragraph(home).text[start:end]) if end else []
    for claimed in (*find_quantities(finding.amount), *find_quantities(finding.duration)):
        same = [quantity for quantity in quoted if _canonical(quantity) == _canonical(claimed)]
        for field in finding.points:
            yield PlantedValue.of(field, home, same[0], start) if len(same) == 1 else None


def merge(*passes: Iterable[PlantedValue | None]) -> list[PlantedValue]:
    """The ordered union. That passes agree on a claim gives it no place."""
    return list(dict.fromkeys(value for found in passes for value in found if value))


def _canonical(quantity: Quantity) -> tuple[str, str, Decimal]:
    return quantity.measure, *quantity.key
