"""The engine that the settings choose. Each is imported only once it is chosen."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from typing import TYPE_CHECKING

from redliner.engines.llm.addresses import address_for
from redliner.engines.llm.endpoint import endpoint_for
from redliner.engines.protocol import Engine
from redliner.settings import Settings
from redliner.spend.replies import Replies

if TYPE_CHECKING:
    from redliner.spend.ledger import Ledger


@asynccontextmanager
async def open_engine(
    settings: Settings,
    *,
    ledger: "Ledger | Path | str | None" = None,
    authorization: str | None = None,
    replies: Replies | None = None,
    user: str | None = None,
    is_follow_up: bool = False,
) -> AsyncIterator[Engine]:
    """An engine for one review. The offline one spends nothing, so it ignores the keywords.

    `ledger` is open, a file or a database URL, and is by default in the data folder. Without an
    `authorization`, the review is its own. With a `user`, calls also count against that user's day.
    A follow-up leaves stored replies out of its spend, and asks afresh where one was unusable.
    """
    if settings.engine == "offline":
        from redliner.engines.offline import OfflineEngine

        yield OfflineEngine()
    else:
        from redliner.engines.llm.opening import open_model_engine

        opening = open_model_engine(settings, ledger, authorization, replies, user, is_follow_up)
        async with opening as engine:
            yield engine


def check_engine(settings: Settings) -> None:
    """Raise what `open_engine` would about the key, address, model or price. Makes no call."""
    if settings.engine != "offline":
        endpoint_for(settings)


def leaves_machine(settings: Settings) -> str | None:
    """The host that contracts are sent to, or None if they stay on this machine."""
    if settings.engine == "offline":
        return None
    address = address_for(settings)
    if (settings.model or "").lower().endswith(("-cloud", ":cloud")):
        return "ollama.com"  # Ollama passes these models' calls on, wherever it runs itself.
    # A Messages API on this machine is most likely a gateway to the provider.
    return None if settings.engine == "local" and address.loopback else address.host
