"""The one way to a provider: reserve, send, store the reply, settle."""

import asyncio
import random
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace

from redliner.engines.llm.endpoint import Endpoint
from redliner.engines.llm.provider import CallError, Provider, Reply, Request
from redliner.errors import RedlinerError
from redliner.spend.ledger import LEASE_SECONDS, Call, Ledger
from redliner.spend.limits import Authorization
from redliner.spend.replies import Replies
from redliner.spend.usage import REJECTED, Spend


class Meter:
    """`spend` is what the replies cost, stored ones too, and what failed calls may have."""

    def __init__(
        self,
        provider: Provider,
        endpoint: Endpoint,
        ledger: Ledger,
        authorizations: Callable[[], Sequence[Authorization]],
        replies: Replies | None,
    ) -> None:
        self.spend = Spend()
        self._provider = provider
        self._endpoint = endpoint
        self._ledger = ledger
        self._authorizations = authorizations
        self._replies = replies
        self._queue = asyncio.Lock()

    async def stored(self, request: Request, *, counts: bool) -> Reply | None:
        """The reply that this review has already paid for, if there is one."""
        if self._replies is None:
            return None
        found = await asyncio.to_thread(self._replies.get, request.digest(self._endpoint.model))
        if found is None:
            return None
        reply = Reply.model_validate_json(found)
        self.spend += self._cost(reply) if counts else Spend()
        return reply

    async def call(self, request: Request) -> Reply:
        """Every physical call passes through here."""
        call = await self._reserve(request)
        renewing = asyncio.create_task(self._keep_turn(call))
        used: Spend | None = None
        try:
            reply = await self._send(request)
        except (CallError, RedlinerError) as error:
            is_free = not (isinstance(error, CallError) and error.may_be_billed)
            used = REJECTED if is_free else None
            raise
        else:
            used = self._cost(reply)
            if self._replies is not None and reply.ending != "prompt_cut":
                digest = request.digest(self._endpoint.model)
                await asyncio.to_thread(self._replies.put, digest, reply.model_dump_json())
            return reply
        finally:
            renewing.cancel()
            self.spend += used or replace(REJECTED, unconfirmed_usd=call.worst_case.usd)
            await asyncio.shield(asyncio.to_thread(self._ledger.finish, call, used))

    async def _reserve(self, request: Request) -> Call:
        worst = self._endpoint.price.worst_case(request.most_prompt_tokens(), request.max_tokens)
        # One call asks at a time, so the database sees one poll and points keep their order.
        async with self._queue:
            call = Call(self._authorizations(), self._endpoint.model, worst)
            while not await asyncio.to_thread(self._ledger.reserve, call, self._endpoint.pace):
                await asyncio.sleep(random.uniform(0.05, 0.15))
        return call

    async def _send(self, request: Request) -> Reply:
        seconds = self._endpoint.timeout
        try:
            async with asyncio.timeout(seconds):
                return await self._provider.send(request)
        except TimeoutError as error:
            host = self._endpoint.address.host
            raise CallError(f"{host} took more than {seconds:g} seconds", attempts=2) from error

    async def _keep_turn(self, call: Call) -> None:
        while True:
            await asyncio.sleep(LEASE_SECONDS / 3)
            # If the ledger is away, finishing the call will say so.
            with suppress(RedlinerError):
                await asyncio.to_thread(self._ledger.renew, call)

    def _cost(self, reply: Reply) -> Spend:
        used = Spend(calls=1, **reply.usage.model_dump())
        return self._endpoint.price.charge(
            used, regional=reply.us_only or self._endpoint.is_regional
        )
