"""Where each engine's calls go, from the settings and the provider's own variables."""

import ipaddress
import os
from collections.abc import Callable
from dataclasses import dataclass, field
from urllib.parse import urlsplit

import regex as re

from redliner.errors import RedlinerError
from redliner.settings import Settings

_CLAUDE_URL = "https://api.anthropic.com"
_OLLAMA_URL = "http://127.0.0.1:11434"
_AZURE_DOMAINS = (".azure.com", ".azure.us", ".azure.cn")


@dataclass(frozen=True, slots=True)
class Address:
    """The URL may hold a password, so only the host is ever shown or recorded."""

    url: str = field(repr=False)
    host: str
    loopback: bool


def address_for(settings: Settings) -> Address:
    """The URL has no "/v1" at its end: servers document theirs both with and without."""
    url = (settings.base_url or _USUAL_URLS[settings.engine]()).strip()
    try:
        parts = urlsplit(url)
        whole = parts.scheme in ("http", "https") and parts.port != 0 and not parts.query
    except ValueError:
        whole = False
    if not whole or not parts.hostname or not url.isprintable() or " " in url:
        raise RedlinerError(f"The model's base URL must look like {_OLLAMA_URL} or {_CLAUDE_URL}.")
    root = url.rstrip("/").removesuffix("/v1")
    return Address(root, parts.netloc.rpartition("@")[2], _is_loopback(parts.hostname))


def is_azure_openai(address: Address) -> bool:
    named = variable("AZURE_OPENAI_ENDPOINT")
    is_named = bool(named) and urlsplit(named).netloc == address.host
    return is_named or (urlsplit(address.url).hostname or "").endswith(_AZURE_DOMAINS)


def variable(name: str) -> str:
    return os.environ.get(name, "").strip()


def aws_region() -> str:
    name = "AWS_REGION" if variable("AWS_REGION") else "AWS_DEFAULT_REGION"
    return _label(name, "The bedrock engine needs a region: set AWS_REGION.")


def google_region() -> str:
    return _label("CLOUD_ML_REGION", "The vertex engine needs a region: set CLOUD_ML_REGION.")


def _label(name: str, if_unset: str) -> str:
    """A variable that becomes part of a host's name."""
    if not variable(name):
        raise RedlinerError(if_unset)
    if not re.fullmatch(r"[A-Za-z0-9-]+", variable(name)):
        raise RedlinerError(f"{name} may hold only letters, digits and hyphens.")
    return variable(name)


def _vertex_url() -> str:
    region = google_region()
    if region in ("us", "eu"):
        return f"https://aiplatform.{region}.rep.googleapis.com"
    return f"https://{'' if region == 'global' else f'{region}-'}aiplatform.googleapis.com"


def _foundry_url() -> str:
    unset = "The foundry engine needs your resource's name: set ANTHROPIC_FOUNDRY_RESOURCE."
    return f"https://{_label('ANTHROPIC_FOUNDRY_RESOURCE', unset)}.services.ai.azure.com/anthropic"


# Where a provider's variable gives an address, the key beside it belongs to that address.
_USUAL_URLS: dict[str, Callable[[], str]] = {
    "claude": lambda: variable("ANTHROPIC_BASE_URL") or _CLAUDE_URL,
    "bedrock": lambda: (
        variable("ANTHROPIC_BEDROCK_BASE_URL")
        or f"https://bedrock-runtime.{aws_region()}.amazonaws.com"
    ),
    "vertex": lambda: variable("ANTHROPIC_VERTEX_BASE_URL") or _vertex_url(),
    "foundry": lambda: variable("ANTHROPIC_FOUNDRY_BASE_URL") or _foundry_url(),
    "openai": lambda: (
        variable("OPENAI_BASE_URL") or variable("AZURE_OPENAI_ENDPOINT") or "https://api.openai.com"
    ),
    "local": lambda: _OLLAMA_URL,
}


def _is_loopback(hostname: str) -> bool:
    try:
        return ipaddress.ip_address(hostname).is_loopback
    except ValueError:
        return hostname == "localhost"
