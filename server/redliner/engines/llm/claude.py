"""Calls to Claude, through Anthropic's SDK: at Anthropic, or on a cloud."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import anthropic
from anthropic.types import Message, TextBlockParam

from redliner.engines.llm.clouds import ClaudeClient, client_for
from redliner.engines.llm.endpoint import Endpoint
from redliner.engines.llm.provider import CallError, Ending, Reply, Request, Usage
from redliner.engines.llm.statuses import connection_error, status_error
from redliner.errors import RedlinerError

_ENDINGS: dict[str | None, Ending] = {
    "end_turn": "finished",
    "max_tokens": "cut_off",
    "refusal": "refused",
    "model_context_window_exceeded": "too_long",
}


class Claude:
    def __init__(self, client: ClaudeClient, endpoint: Endpoint) -> None:
        self._client = client
        self._endpoint = endpoint

    async def send(self, request: Request) -> Reply:
        host = self._endpoint.address.host
        try:
            return _reply(await self._create(request))
        except anthropic.APIStatusError as error:
            raise status_error(error.response, self._endpoint) from error
        except anthropic.APIConnectionError as error:
            raise connection_error(error.__cause__, host) from error
        except self._client.sign_in_errors as error:
            advice = self._endpoint.access.advice
            raise RedlinerError(f"There is no usable sign-in for {host}. {advice}") from error
        except (anthropic.APIError, ValueError, TypeError, AttributeError) as error:
            # The SDK does not validate, so whatever a proxy answers arrives as a Message.
            raise CallError(f"{host} did not answer as the Messages API does") from error

    async def _create(self, request: Request) -> Message:
        content: list[TextBlockParam] = [
            {"type": "text", "text": request.shared, "cache_control": {"type": "ephemeral"}},
            {"type": "text", "text": request.question},
        ]
        # Not `messages.parse`: it raises on a cut-off reply, and the usage would be lost.
        schema = anthropic.transform_schema(request.schema)
        return await self._client.sdk.messages.create(
            model=self._endpoint.model,
            max_tokens=request.max_tokens,
            system=request.system,
            messages=[{"role": "user", "content": content}],
            output_config={
                "effort": request.effort,
                "format": {"type": "json_schema", "schema": schema},
            },
        )


@asynccontextmanager
async def open_claude(endpoint: Endpoint) -> AsyncIterator[Claude]:
    client = client_for(endpoint)
    async with client.sdk:
        yield Claude(client, endpoint)


def _reply(message: Message) -> Reply:
    used = message.usage
    return Reply(
        text="".join(block.text for block in message.content if block.type == "text"),
        ending=_ENDINGS.get(message.stop_reason, "malformed"),
        usage=Usage(
            input_tokens=used.input_tokens,
            output_tokens=used.output_tokens,
            cache_read_tokens=used.cache_read_input_tokens or 0,
            cache_write_tokens=used.cache_creation_input_tokens or 0,
        ),
        refusal=(message.stop_details and message.stop_details.category) or "",
        us_only=used.inference_geo == "us",
    )
