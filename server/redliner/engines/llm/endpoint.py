"""Where calls go, as whom and at what price: all that can be checked without making one."""

import ipaddress
import os
from dataclasses import dataclass, field
from urllib.parse import urlsplit

import regex as re

from redliner.errors import RedlinerError
from redliner.settings import Settings
from redliner.spend.limits import Pace
from redliner.spend.prices import FREE, Price, load_prices, own_prices_file

_CLAUDE_URL = "https://api.anthropic.com"
_CLAUDE_MODEL = "claude-sonnet-5-6"
_OLLAMA_URL = "http://127.0.0.1:11434"


@dataclass(frozen=True, slots=True)
class Address:
    """The URL may hold a password, so only the host is ever shown or recorded."""

    url: str = field(repr=False)
    host: str
    loopback: bool


@dataclass(frozen=True, slots=True)
class Endpoint:
    address: Address
    model: str
    price: Price
    pace: Pace
    timeout: float
    key: str = field(default="", repr=False)


def endpoint_for(settings: Settings) -> Endpoint:
    address = address_for(settings)
    if settings.engine == "claude":
        model = settings.model or _CLAUDE_MODEL
        key, price, concurrency = _claude_key(), _paid_price(model), 8
    elif settings.model:
        # Most local servers answer one call at a time, and queued calls would time out.
        model = settings.model
        key, price, concurrency = "", load_prices().get(model, FREE), 1
    else:
        raise RedlinerError("The local engine needs --model: the name that your server gives it.")
    pace = Pace(address.host, settings.concurrency or concurrency, settings.calls_per_minute)
    return Endpoint(address, model, price, pace, settings.call_timeout, key)


def address_for(settings: Settings) -> Address:
    # Where ANTHROPIC_BASE_URL is set, the key beside it belongs to that address.
    claude_url = os.environ.get("ANTHROPIC_BASE_URL") or _CLAUDE_URL
    url = (
        settings.base_url or (claude_url if settings.engine == "claude" else _OLLAMA_URL)
    ).strip()
    try:
        parts = urlsplit(url)
        whole = parts.scheme in ("http", "https") and parts.port != 0 and not parts.query
    except ValueError:
        whole = False
    if not whole or not parts.hostname or not url.isprintable() or " " in url:
        raise RedlinerError(f"The model's base URL must look like {_OLLAMA_URL} or {_CLAUDE_URL}.")
    # Servers document their address both with and without the version.
    root = url.rstrip("/").removesuffix("/v1")
    return Address(root, parts.netloc.rpartition("@")[2], _is_loopback(parts.hostname))


def _is_loopback(hostname: str) -> bool:
    try:
        return ipaddress.ip_address(hostname).is_loopback
    except ValueError:
        return hostname == "localhost"


def _claude_key() -> str:
    key = os.environ.get("ANTHROPIC_API_KEY", "").strip()
    if not key:
        raise RedlinerError(
            "The Claude engine needs an API key: set ANTHROPIC_API_KEY, or use --engine offline."
        )
    if not re.fullmatch(r"[!-~]+", key):
        raise RedlinerError("ANTHROPIC_API_KEY holds a space or another character that no key has.")
    return key


def _paid_price(model: str) -> Price:
    prices = load_prices()
    if model not in prices:
        raise RedlinerError(
            f"There is no price for “{model}”, so its spending could not be capped. "
            f"Add it to {own_prices_file()}, or choose from {', '.join(prices)}."
        )
    return prices[model]
