"""Calls to an OpenAI-compatible server, such as Ollama, vLLM or llama.cpp. No key is sent."""

import json
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import httpx2
from pydantic import BaseModel, Field, ValidationError

from redliner.engines.llm.endpoint import Endpoint
from redliner.engines.llm.provider import (
    CallError,
    Count,
    Ending,
    Reply,
    Request,
    Usage,
    schema_text,
    status_error,
)
from redliner.errors import RedlinerError

_ENDINGS: dict[str | None, Ending] = {
    "stop": "finished",
    "length": "cut_off",
    "content_filter": "refused",
}


class _Message(BaseModel):
    content: str | None = None


class _Choice(BaseModel):
    message: _Message
    finish_reason: str | None = None


class _Usage(BaseModel):
    prompt_tokens: Count
    completion_tokens: Count


class _Completion(BaseModel):
    choices: list[_Choice] = Field(min_length=1)
    usage: _Usage | None = None


class LocalServer:
    def __init__(self, http: httpx2.AsyncClient, endpoint: Endpoint) -> None:
        self._http = http
        self._host = endpoint.address.host
        self._model = endpoint.model

    async def send(self, request: Request) -> Reply:
        try:
            response = await self._http.post("/v1/chat/completions", json=self._body(request))
        except httpx2.RequestError as error:
            raise CallError(f"the connection to {self._host} failed") from error
        if response.status_code in (401, 403):
            raise RedlinerError(f"{self._host} wants a key, and the local engine sends none.")
        if not response.is_success:
            raise status_error(response.status_code, response.headers, self._host, self._model)
        try:
            return _reply(_Completion.model_validate_json(response.content), request)
        except ValidationError as error:
            raise CallError(f"{self._host} did not answer with a chat completion") from error

    def _body(self, request: Request) -> dict[str, object]:
        schema = {
            "name": "reply",
            "strict": True,
            "schema": json.loads(schema_text(request.schema)),
        }
        return {
            "model": self._model,
            "max_tokens": request.max_tokens,
            "messages": [
                {"role": "system", "content": request.system},
                {"role": "user", "content": f"{request.shared}\n\n{request.question}"},
            ],
            "response_format": {"type": "json_schema", "json_schema": schema},
        }


@asynccontextmanager
async def open_local(endpoint: Endpoint) -> AsyncIterator[LocalServer]:
    # No proxy and no redirect: the contract goes to this address or nowhere.
    async with httpx2.AsyncClient(
        base_url=endpoint.address.url, timeout=httpx2.Timeout(None, connect=10), trust_env=False
    ) as http:
        yield LocalServer(http, endpoint)


def _reply(completion: _Completion, request: Request) -> Reply:
    """The protocol lets a server leave out its usage. The call then counts at its worst."""
    worst = _Usage(prompt_tokens=request.most_prompt_tokens(), completion_tokens=request.max_tokens)
    choice, used = completion.choices[0], completion.usage or worst
    return Reply(
        text=choice.message.content or "",
        ending=_ENDINGS.get(choice.finish_reason, "malformed"),
        usage=Usage(input_tokens=used.prompt_tokens, output_tokens=used.completion_tokens),
    )
