"""Calls to Claude, through Anthropic's SDK."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

import anthropic
from anthropic.types import Message, TextBlockParam

from redliner.engines.llm.endpoint import Endpoint
from redliner.engines.llm.provider import CallError, Ending, Reply, Request, Usage, status_error
from redliner.errors import RedlinerError

_ENDINGS: dict[str | None, Ending] = {
    "end_turn": "finished",
    "max_tokens": "cut_off",
    "refusal": "refused",
    "model_context_window_exceeded": "too_long",
}


class Claude:
    def __init__(self, client: anthropic.AsyncAnthropic, endpoint: Endpoint) -> None:
        self._client = client
        self._host = endpoint.address.host
        self._model = endpoint.model

    async def send(self, request: Request) -> Reply:
        try:
            return _reply(await self._create(request))
        except (anthropic.AuthenticationError, anthropic.PermissionDeniedError) as error:
            raise RedlinerError(
                f"{self._host} did not accept the API key. Check ANTHROPIC_API_KEY."
            ) from error
        except anthropic.APIStatusError as error:
            # The API has been seen to report an empty account as a bad request.
            unfunded = error.status_code == 400 and "credit balance" in error.message
            status, headers = 402 if unfunded else error.status_code, error.response.headers
            raise status_error(status, headers, self._host, self._model) from error
        except anthropic.APIConnectionError as error:
            raise CallError(f"the connection to {self._host} failed") from error
        except (anthropic.APIError, ValueError, TypeError, AttributeError) as error:
            # The SDK does not validate, so whatever a proxy answers arrives as a Message.
            raise CallError(f"{self._host} did not answer as the Messages API does") from error

    async def _create(self, request: Request) -> Message:
        content: list[TextBlockParam] = [
            {"type": "text", "text": request.shared, "cache_control": {"type": "ephemeral"}},
            {"type": "text", "text": request.question},
        ]
        # Not `messages.parse`: it raises on a cut-off reply, and the usage would be lost.
        schema = anthropic.transform_schema(request.schema)
        return await self._client.messages.create(
            model=self._model,
            max_tokens=request.max_tokens,
            system=request.system,
            messages=[{"role": "user", "content": content}],
            output_config={"format": {"type": "json_schema", "schema": schema}},
        )


@asynccontextmanager
async def open_claude(endpoint: Endpoint) -> AsyncIterator[Claude]:
    # A redirect would take the contract, and a proxy a loopback call, to an address nobody chose.
    http = anthropic.DefaultAsyncHttpxClient(
        follow_redirects=False, trust_env=not endpoint.address.loopback
    )
    # The gateway retries, so that each attempt is reserved, and keeps the time for the whole call.
    async with anthropic.AsyncAnthropic(
        api_key=endpoint.key,
        base_url=endpoint.address.url,
        max_retries=0,
        timeout=anthropic.Timeout(None, connect=10),
        open_telemetry=False,
        http_client=http,
    ) as client:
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
