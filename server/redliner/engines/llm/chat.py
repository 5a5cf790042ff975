"""Calls to /chat/completions: OpenAI, Azure OpenAI, and servers such as Ollama or LM Studio."""

import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import httpx2
import regex as re
from pydantic import BaseModel, Field, ValidationError

from redliner.engines.llm.addresses import is_azure_openai
from redliner.engines.llm.endpoint import Endpoint
from redliner.engines.llm.provider import (
    CallError,
    Count,
    Ending,
    Reply,
    Request,
    Usage,
    schema_text,
)
from redliner.engines.llm.statuses import connection_error, status_error

_ENDINGS: dict[str | None, Ending] = {
    "stop": "finished",
    "length": "cut_off",
    "content_filter": "refused",
}
# Tokenizers split at these before they merge, so a text has hardly fewer tokens than pieces.
_PIECE = re.compile(r"\w+|[^\w\s]+")
_FEWEST_TOKENS_A_PIECE = 0.8


class _Message(BaseModel):
    content: str | None = None
    reasoning_content: str | None = None
    refusal: str | None = None


class _Choice(BaseModel):
    message: _Message
    finish_reason: str | None = None


class _Cache(BaseModel):
    cached_tokens: Count | None = None
    cache_write_tokens: Count | None = None


class _Usage(BaseModel):
    prompt_tokens: Count
    completion_tokens: Count
    prompt_tokens_details: _Cache | None = None


class _Completion(BaseModel):
    choices: list[_Choice] = Field(min_length=1)
    usage: _Usage | None = None


class ChatServer:
    def __init__(self, http: httpx2.AsyncClient, endpoint: Endpoint) -> None:
        self._http = http
        self._endpoint = endpoint

    async def send(self, request: Request) -> Reply:
        host = self._endpoint.address.host
        try:
            response = await self._http.post(_url(self._endpoint), json=self._body(request))
        except httpx2.RequestError as error:
            raise connection_error(error, host) from error
        if not response.is_success:
            raise status_error(response, self._endpoint)
        try:
            return _reply(_Completion.model_validate_json(response.content), request)
        except ValidationError as error:
            raise CallError(f"{host} did not answer with a chat completion") from error

    def _body(self, request: Request) -> dict[str, object]:
        schema = json.loads(schema_text(request.schema), object_hook=_without_bounds)
        body: dict[str, object] = {
            "model": self._endpoint.model,
            "messages": [
                {"role": "system", "content": request.system},
                {"role": "user", "content": f"{request.shared}\n\n{request.question}"},
            ],
            "response_format": {
                "type": "json_schema",
                "json_schema": {"name": "reply", "strict": True, "schema": schema},
            },
        }
        # A model that does not reason refuses an effort, so one goes only if the user gave it.
        if self._endpoint.effort:
            body["reasoning_effort"] = self._endpoint.effort
        if self._endpoint.engine == "local":
            return body | {"max_tokens": request.max_tokens, "temperature": 0}
        # OpenAI's reasoning models refuse both of those.
        return body | {"max_completion_tokens": request.max_tokens}


@asynccontextmanager
async def open_chat(endpoint: Endpoint) -> AsyncIterator[ChatServer]:
    key, address = endpoint.access.key, endpoint.address
    signed = {"api-key": key} if is_azure_openai(address) else {"Authorization": f"Bearer {key}"}
    # No redirect is followed, and only a provider on the internet is reached through a proxy.
    async with httpx2.AsyncClient(
        headers=signed if key else {},
        timeout=httpx2.Timeout(None, connect=10),
        trust_env=endpoint.engine == "openai" and not address.loopback,
    ) as http:
        yield ChatServer(http, endpoint)


def _url(endpoint: Endpoint) -> str:
    root = endpoint.address.url
    if endpoint.engine == "openai" and is_azure_openai(endpoint.address):
        root = f"{root.removesuffix('/openai')}/openai"
    has_version = re.search(r"/v\d\w*", httpx2.URL(root).path)
    return f"{root}{'' if has_version else '/v1'}/chat/completions"


def _without_bounds(part: dict[str, object]) -> dict[str, object]:
    """Azure's strict schemas take no bounds on a number. The reply is checked for them here."""
    return {name: held for name, held in part.items() if name not in ("minimum", "maximum")}


def _reply(completion: _Completion, request: Request) -> Reply:
    """The protocol lets a server leave out its usage. The call then counts at its worst."""
    worst = _Usage(prompt_tokens=request.most_prompt_tokens(), completion_tokens=request.max_tokens)
    choice, used = completion.choices[0], completion.usage or worst
    cache, message = used.prompt_tokens_details or _Cache(), choice.message
    read, written = cache.cached_tokens or 0, cache.cache_write_tokens or 0
    ending = "refused" if message.refusal else _ENDINGS.get(choice.finish_reason, "malformed")
    return Reply(
        # With a schema, LM Studio leaves a reasoning model's whole answer among its reasoning.
        text=(message.content or "").strip() or message.reasoning_content or "",
        ending="prompt_cut" if _was_cut(request, used.prompt_tokens) else ending,
        usage=Usage(
            input_tokens=max(0, used.prompt_tokens - read - written),
            output_tokens=used.completion_tokens,
            cache_read_tokens=read,
            cache_write_tokens=written,
        ),
    )


def _was_cut(request: Request, prompt_tokens: int) -> bool:
    """Ollama drops part of a prompt that passes its context, and only this count shows it."""
    pieces = len(_PIECE.findall(f"{request.system} {request.shared} {request.question}"))
    return 0 < prompt_tokens < pieces * _FEWEST_TOKENS_A_PIECE
