"""Putting a model engine together, and closing what it opened."""

import asyncio
import uuid
from collections.abc import AsyncIterator
from contextlib import AbstractAsyncContextManager, AsyncExitStack, asynccontextmanager
from pathlib import Path

from redliner.engines.llm.endpoint import Endpoint, endpoint_for
from redliner.engines.llm.engine import ModelEngine
from redliner.engines.llm.gateway import Gateway
from redliner.engines.llm.meter import Meter
from redliner.engines.llm.provider import Provider
from redliner.settings import Settings
from redliner.spend.ledger import Ledger
from redliner.spend.limits import Authorization, Ceilings
from redliner.spend.location import connect
from redliner.spend.replies import Replies


@asynccontextmanager
async def open_model_engine(
    settings: Settings,
    ledger: Ledger | Path | str | None,
    authorization: str | None,
    replies: Replies | None,
    user: str | None,
    is_follow_up: bool,
) -> AsyncIterator[ModelEngine]:
    endpoint = endpoint_for(settings)
    own = Authorization.frozen(
        authorization or f"review-{uuid.uuid4().hex}",
        Ceilings(settings.max_calls, settings.max_tokens, settings.max_usd),
        engine=settings.engine,
        model=endpoint.model,
    )

    def authorizations() -> list[Authorization]:
        return [own] if user is None else [own, Authorization.daily(user, settings.daily_usd)]

    async with AsyncExitStack() as opened:
        if not isinstance(ledger, Ledger):
            database = opened.enter_context(connect(ledger, create=True))
            ledger = await asyncio.to_thread(Ledger, database)
        await asyncio.to_thread(ledger.open, own)
        provider = await opened.enter_async_context(_open_provider(endpoint))
        meter = Meter(provider, endpoint, ledger, authorizations, replies)
        gateway = Gateway(meter, endpoint.pace.concurrency, is_follow_up=is_follow_up)
        yield ModelEngine(f"{settings.engine} ({endpoint.model})", gateway, endpoint.effort)


def _open_provider(endpoint: Endpoint) -> AbstractAsyncContextManager[Provider]:
    if endpoint.engine in ("openai", "local"):
        from redliner.engines.llm.chat import open_chat

        return open_chat(endpoint)
    from redliner.engines.llm.claude import open_claude

    return open_claude(endpoint)
