"""What a review is likely to cost, from the contract's length and the number of points."""

from dataclasses import dataclass

from redliner.engines.llm.endpoint import Endpoint
from redliner.spend.usage import Spend

# Assumed, not measured against a provider.
_CHARACTERS_A_TOKEN = 3
_INSTRUCTIONS = 2_500
_EXCERPTS = 1_500
_REPLY_TOKENS = {"low": (300, 1_200), None: (500, 2_500), "high": (1_000, 5_000)}
_SECTION_TOKENS = 4_000


@dataclass(frozen=True, slots=True)
class Estimate:
    """`low` has every cache hit and short replies; `high` no hits, long replies and retries."""

    low: float
    high: float


def estimate(endpoint: Endpoint, characters: int, points: int, *, is_whole: bool) -> Estimate:
    contract = characters // _CHARACTERS_A_TOKEN
    shared, own = (contract + _INSTRUCTIONS, 200) if is_whole else (_INSTRUCTIONS, _EXCERPTS)
    readings = 2 if is_whole else 2 + contract // _SECTION_TOKENS
    read = 2 * contract + readings * _INSTRUCTIONS
    short, long = _REPLY_TOKENS.get(endpoint.effort, _REPLY_TOKENS[None])

    def usd(**tokens: int) -> float:
        return endpoint.price.charge(Spend(**tokens), regional=endpoint.is_regional).usd

    def whole_readings(reply: int) -> float:
        return readings * usd(input_tokens=read // readings, output_tokens=2 * reply)

    cached = usd(cache_read_tokens=shared, input_tokens=own, output_tokens=short)
    fresh = usd(input_tokens=shared + own, output_tokens=long)
    return Estimate(
        low=usd(cache_write_tokens=shared) + points * cached + whole_readings(short),
        high=(points + 4) * fresh + whole_readings(long),
    )
