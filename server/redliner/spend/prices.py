"""What models charge: a dated table that the user can add to."""

import tomllib
from dataclasses import replace
from datetime import date
from pathlib import Path
from typing import Annotated, Literal

from pydantic import BaseModel, ConfigDict, Field, ValidationError

from redliner.errors import RedlinerError
from redliner.settings import data_dir
from redliner.spend.usage import Spend

Rate = Annotated[float, Field(ge=0, le=100_000)]

# For calls kept to the United States, or to one region of a cloud.
_REGIONAL_FACTOR = 1.1


class Price(BaseModel):
    """Dollars per million tokens. Past `long_prompt_tokens`, every rate is multiplied."""

    model_config = ConfigDict(frozen=True, extra="forbid")

    input: Rate
    output: Rate
    cache_read: Rate
    cache_write: Rate
    long_prompt_tokens: int = 0
    long_prompt_factor: float = Field(default=1, ge=1, le=100)

    def charge(self, used: Spend, *, regional: bool = False) -> Spend:
        """One call's tokens, with their dollars filled in."""
        millionths = (
            used.input_tokens * self.input
            + used.output_tokens * self.output
            + used.cache_read_tokens * self.cache_read
            + used.cache_write_tokens * self.cache_write
        )
        if used.tokens - used.output_tokens > self.long_prompt_tokens:
            millionths *= self.long_prompt_factor
        if regional:
            millionths *= _REGIONAL_FACTOR
        return replace(used, usd=round(millionths / 1e6, 9))

    def worst_case(self, prompt_tokens: int, reply_tokens: int) -> Spend:
        """The most that one call of this size can cost."""
        call = Spend(calls=1, input_tokens=prompt_tokens, output_tokens=reply_tokens)
        dearest = max(self.input, self.cache_read, self.cache_write)
        return self.model_copy(update={"input": dearest}).charge(call, regional=True)


FREE = Price(input=0, output=0, cache_read=0, cache_write=0)


class _Table(BaseModel):
    model_config = ConfigDict(extra="forbid")

    format: Literal[1] = 1
    dated: date | None = None
    models: dict[str, Price] = {}


def own_prices_file() -> Path:
    return data_dir() / "prices.toml"


def load_prices() -> dict[str, Price]:
    """The shipped prices by model, overlaid with the user's own."""
    prices = _read(Path(__file__).with_name("prices.toml"))
    return prices | _read(own_prices_file()) if own_prices_file().exists() else prices


def _read(path: Path) -> dict[str, Price]:
    try:
        return _Table.model_validate(tomllib.loads(path.read_text(encoding="utf-8-sig"))).models
    except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
        raise RedlinerError(f"{path} is not valid TOML in UTF-8: {error}.") from error
    except ValidationError as error:
        first = error.errors()[0]
        place = ".".join(map(str, first["loc"]))
        raise RedlinerError(f"In {path}, {place} is wrong: {first['msg']}.") from error
