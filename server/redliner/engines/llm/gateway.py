"""From a request to a readable answer: stored replies, cache warming and counted retries."""

import random
import time
from asyncio import Event, Semaphore, sleep
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager, suppress
from itertools import count
from typing import TypeVar

from pydantic import BaseModel, ValidationError

from redliner.engines.llm.meter import Meter
from redliner.engines.llm.provider import CallError, Ending, Reply, Request
from redliner.engines.protocol import EngineError
from redliner.errors import RedlinerError
from redliner.spend.ledger import CeilingError
from redliner.spend.usage import Spend

Answer = TypeVar("Answer", bound=BaseModel)

_LONGEST_WAIT = 60
# After this many questions in a row have used up their attempts, the provider gets a rest.
_OUTAGE_QUESTIONS = 3
_OUTAGE_SECONDS = 60

_UNUSABLE: dict[Ending, str] = {
    "finished": "The model's reply was not in the form asked for.",
    "malformed": "The model's reply was not in the form asked for.",
    "cut_off": "The model's reply was cut off.",
    "refused": "The model declined to answer.",
    "too_long": "The clauses were too long for the model.",
}
_PROMPT_CUT = (
    "The server read only part of the prompt, so no answer of its can be trusted. Give the model "
    "a context of 64,000 tokens; for Ollama, set OLLAMA_CONTEXT_LENGTH."
)


class Gateway:
    def __init__(self, meter: Meter, concurrency: int, *, is_follow_up: bool) -> None:
        self._is_follow_up = is_follow_up
        self._meter = meter
        self._slots = Semaphore(concurrency)
        self._warm: dict[int, Event] = {}
        self._given_up = 0
        self._outage: tuple[float, CallError] | None = None
        self._fatal: RedlinerError | None = None

    @property
    def spend(self) -> Spend:
        return self._meter.spend

    async def ask(self, request: Request, schema: type[Answer]) -> Answer:
        reply = await self._meter.stored(request, counts=not self._is_follow_up)
        if reply is None or (self._is_follow_up and _read(reply, schema) is None):
            reply = await self._fetch(request)
        if (answer := _read(reply, schema)) is not None:
            return answer
        category = f" Its category: {reply.refusal}." if reply.refusal else ""
        raise EngineError("UNREADABLE_REPLY", _UNUSABLE[reply.ending] + category)

    async def _fetch(self, request: Request) -> Reply:
        try:
            async with self._after_warming(request), self._slots:
                reply = await self._retrying(request)
                if reply.ending == "prompt_cut":
                    raise RedlinerError(_PROMPT_CUT)
                return reply
        except CeilingError as error:
            raise EngineError("BUDGET", f"The budget ran out: {error}.") from error
        except CallError as error:
            raise EngineError("CALL_FAILED", f"The model gave no answer: {error}.") from error
        except RedlinerError as error:
            self._fatal = error
            raise

    @asynccontextmanager
    async def _after_warming(self, request: Request) -> AsyncIterator[None]:
        """A prefix is cached once a reply to it has begun, so the first to use one goes alone."""
        prefix = hash((request.system, request.shared))
        if prefix in self._warm:
            await self._warm[prefix].wait()
        warm = self._warm.setdefault(prefix, Event())
        try:
            yield
        finally:
            warm.set()

    async def _retrying(self, request: Request) -> Reply:
        for attempt in count(1):
            self._refuse_if_hopeless()
            try:
                reply = await self._meter.call(request)
                break
            except CallError as error:
                if attempt >= error.attempts:
                    self._note_failure(error)
                    raise
                backoff = 2 ** (attempt - 1) * random.uniform(0.75, 1.25)
                await sleep(min(backoff if error.wait is None else error.wait, _LONGEST_WAIT))
        self._given_up, self._outage = 0, None
        return reply

    def _note_failure(self, error: CallError) -> None:
        if error.attempts > 1:
            self._given_up += 1
            if self._given_up >= _OUTAGE_QUESTIONS:
                self._outage = time.monotonic() + _OUTAGE_SECONDS, error

    def _refuse_if_hopeless(self) -> None:
        if self._fatal:
            raise RedlinerError(str(self._fatal))
        if self._outage and time.monotonic() < self._outage[0]:
            raise CallError(str(self._outage[1]))


def _read(reply: Reply, schema: type[Answer]) -> Answer | None:
    if reply.ending == "finished":
        with suppress(ValidationError):
            return schema.model_validate_json(reply.text)
    return None
