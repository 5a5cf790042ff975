"""Settings: flags win over REDLINE_* variables, which win over config.toml in the data folder."""

import os
import tomllib
from pathlib import Path
from typing import Literal

import platformdirs
import regex as re
from pydantic import Field, ValidationError, field_validator
from pydantic_settings import (
    BaseSettings,
    PydanticBaseSettingsSource,
    SettingsConfigDict,
    TomlConfigSettingsSource,
)

from redliner.errors import RedlinerError

DEFAULT_AUTHOR = "Redliner"

EngineName = Literal["offline", "claude", "bedrock", "vertex", "foundry", "openai", "local"]
Effort = Literal["low", "medium", "high"]

_ORIGIN_OR_DOMAIN = r"(?a)https://(\*\.)?[\w-]+(\.[\w-]+)*(:\d+)?"


def data_dir() -> Path:
    """Where all stored state lives."""
    chosen = os.environ.get("REDLINE_DATA_DIR")
    return Path(chosen) if chosen else platformdirs.user_data_path("redliner", appauthor=False)


class Settings(BaseSettings):
    model_config = SettingsConfigDict(env_prefix="REDLINE_", env_ignore_empty=True, frozen=True)

    author: str | None = None
    engine: EngineName = "offline"
    model: str | None = None
    base_url: str | None = None
    effort: Effort | None = None
    thorough: bool = False
    max_usd: float = Field(default=5, ge=0, allow_inf_nan=False)
    max_calls: int = Field(default=300, ge=0)
    max_tokens: int | None = Field(default=None, ge=0)
    daily_usd: float | None = Field(default=None, ge=0, allow_inf_nan=False)
    concurrency: int | None = Field(default=None, ge=1)
    calls_per_minute: int | None = Field(default=None, ge=1)
    call_timeout: float = Field(default=600, gt=0, le=86_400)
    database_url: str | None = None
    host: str = "127.0.0.1"
    port: int = Field(default=8743, ge=1, le=65535)
    public_url: str | None = None
    frame_ancestors: str = ""
    reviews_at_once: int = Field(default=4, ge=1, le=64)
    max_upload_mb: int = Field(default=25, ge=1, le=500)
    retention_days: float = Field(default=90, gt=0, allow_inf_nan=False)

    @field_validator("public_url")
    @classmethod
    def _site(cls, url: str | None) -> str | None:
        if url is not None and not re.fullmatch(r"https?://[\w.:\[\]-]+/?", url):
            raise ValueError("start it with https:// and give no path")
        return url

    @field_validator("frame_ancestors")
    @classmethod
    def _origins(cls, text: str) -> str:
        origins = [origin.rstrip("/") for origin in text.replace(",", " ").split()]
        if not all(re.fullmatch(_ORIGIN_OR_DOMAIN, origin) for origin in origins):
            raise ValueError("give addresses such as https://*.example.com, with spaces between")
        return " ".join(origins)

    @property
    def address(self) -> str:
        """Where Word finds the server."""
        return (self.public_url or f"https://localhost:{self.port}").rstrip("/").lower()

    @classmethod
    def settings_customise_sources(
        cls,
        settings_cls: type[BaseSettings],
        init_settings: PydanticBaseSettingsSource,
        env_settings: PydanticBaseSettingsSource,
        dotenv_settings: PydanticBaseSettingsSource,
        file_secret_settings: PydanticBaseSettingsSource,
    ) -> tuple[PydanticBaseSettingsSource, ...]:
        config = TomlConfigSettingsSource(settings_cls, data_dir() / "config.toml")
        return init_settings, env_settings, config


def load_settings(**flags: object) -> Settings:
    """The settings in force. A flag that is None was not given."""
    given = {name: value for name, value in flags.items() if value is not None}
    try:
        return Settings(**given)  # type: ignore[arg-type]
    except (tomllib.TOMLDecodeError, UnicodeDecodeError) as error:
        raise RedlinerError(f"{data_dir() / 'config.toml'} is not valid TOML: {error}.") from error
    except ValidationError as error:
        first = error.errors()[0]
        why = first["msg"].removeprefix("Value error, ")
        raise RedlinerError(f"The setting {first['loc'][0]} is wrong: {why}.") from error
