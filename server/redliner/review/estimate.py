"""What a review is likely to cost, from the contract's length and the number of points."""

from collections.abc import Mapping
from dataclasses import dataclass

from redliner.contract import Contract
from redliner.engines.llm.endpoint import Endpoint, endpoint_for
from redliner.review.reading import WHOLE_CONTRACT
from redliner.settings import Settings
from redliner.spend.prices import FREE
from redliner.spend.usage import Spend

# In tokens. Assumed, not measured against a provider.
_CHARACTERS_A_TOKEN = 3
_INSTRUCTIONS = 2_500
_POINT = 200
_EXCERPTS = 1_500
_SECTION = 4_000
_SHORT_AND_LONG_REPLY = {"low": (300, 1_200), "medium": (500, 2_500), "high": (1_000, 5_000)}
_SPARE_CALLS = 4


@dataclass(frozen=True, slots=True)
class Estimate:
    """In dollars. `low` has every cache hit and short replies; `high` no hits, long replies and
    some repairs. The review stops at `ceiling`."""

    low: float
    high: float
    ceiling: float


def estimates(
    settings: Settings, contract: Contract, points: Mapping[str, int]
) -> dict[str, Estimate]:
    """One for each playbook, given its number of points. None if the engine costs nothing."""
    if settings.engine == "offline" or (endpoint := endpoint_for(settings)).price == FREE:
        return {}
    return {name: _estimate(settings, endpoint, contract, n) for name, n in points.items()}


def _estimate(settings: Settings, endpoint: Endpoint, contract: Contract, points: int) -> Estimate:
    text = len(contract.text) // _CHARACTERS_A_TOKEN
    is_whole = len(contract.text) <= WHOLE_CONTRACT
    shared, own = (text + _INSTRUCTIONS, _POINT) if is_whole else (_INSTRUCTIONS, _EXCERPTS)
    readings = 2 if is_whole else 2 + text // _SECTION
    read = 2 * text // readings + _INSTRUCTIONS
    short, long = _SHORT_AND_LONG_REPLY[endpoint.effort or "medium"]
    # A thorough review debates each change: about half of the points, in five calls.
    debating = points * 5 // 2 if settings.thorough else 0
    cached = _usd(endpoint, cache_read_tokens=shared, input_tokens=own, output_tokens=short)
    fresh = _usd(endpoint, input_tokens=shared + own, output_tokens=long)
    low = _usd(endpoint, cache_write_tokens=shared) + (points + debating) * cached
    low += readings * _usd(endpoint, input_tokens=read, output_tokens=2 * short)
    high = (points + debating + _SPARE_CALLS) * fresh
    high += readings * _usd(endpoint, input_tokens=read, output_tokens=2 * long)
    return Estimate(low, high, settings.max_usd)


def _usd(endpoint: Endpoint, **tokens: int) -> float:
    return endpoint.price.charge(Spend(**tokens), regional=endpoint.is_regional).usd
