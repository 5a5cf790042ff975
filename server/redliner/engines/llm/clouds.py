"""The SDK's client for each place that serves Claude. A cloud's packages load only for it."""

import asyncio
from dataclasses import dataclass
from typing import TypedDict

import anthropic
import httpx2

from redliner.engines.llm.endpoint import Endpoint

_FOUNDRY_SCOPE = "https://ai.azure.com/.default"


@dataclass(frozen=True, slots=True)
class ClaudeClient:
    """`sign_in_errors` are what the cloud's library raises when it has no usable credentials."""

    sdk: anthropic.AsyncAnthropic | anthropic.AsyncAnthropicBedrock | anthropic.AsyncAnthropicVertex
    sign_in_errors: tuple[type[Exception], ...] = ()


class _Transport(TypedDict):
    max_retries: int
    timeout: httpx2.Timeout
    http_client: httpx2.AsyncClient


def client_for(endpoint: Endpoint) -> ClaudeClient:
    match endpoint.engine:
        case "bedrock":
            return _bedrock(endpoint)
        case "vertex":
            return _vertex(endpoint)
        case "foundry":
            return _foundry(endpoint)
    key, url = endpoint.access.key, endpoint.address.url
    return ClaudeClient(
        anthropic.AsyncAnthropic(
            api_key=key, base_url=url, open_telemetry=False, **_transport(endpoint)
        )
    )


def _bedrock(endpoint: Endpoint) -> ClaudeClient:
    from botocore.exceptions import BotoCoreError, ClientError

    sdk = anthropic.AsyncAnthropicBedrock(
        api_key=endpoint.access.key or None,
        aws_region=endpoint.access.region,
        base_url=endpoint.address.url,
        open_telemetry=False,
        **_transport(endpoint),
    )
    # The SDK's own word for an empty chain of credentials is a RuntimeError.
    return ClaudeClient(sdk, (BotoCoreError, ClientError, RuntimeError))


def _vertex(endpoint: Endpoint) -> ClaudeClient:
    from google.auth.exceptions import GoogleAuthError

    sdk = anthropic.AsyncAnthropicVertex(
        region=endpoint.access.region,
        project_id=endpoint.access.project,
        base_url=f"{endpoint.address.url}/v1",
        open_telemetry=False,
        **_transport(endpoint),
    )
    return ClaudeClient(sdk, (GoogleAuthError, RuntimeError))


def _foundry(endpoint: Endpoint) -> ClaudeClient:
    url, transport = endpoint.address.url, _transport(endpoint)
    if key := endpoint.access.key:
        return ClaudeClient(
            anthropic.AsyncAnthropicFoundry(
                api_key=key, base_url=url, open_telemetry=False, **transport
            )
        )
    from azure.core.exceptions import AzureError
    from azure.identity import DefaultAzureCredential, get_bearer_token_provider

    token = get_bearer_token_provider(DefaultAzureCredential(), _FOUNDRY_SCOPE)
    sdk = anthropic.AsyncAnthropicFoundry(
        azure_ad_token_provider=lambda: asyncio.to_thread(token),
        base_url=url,
        open_telemetry=False,
        **transport,
    )
    return ClaudeClient(sdk, (AzureError,))


def _transport(endpoint: Endpoint) -> _Transport:
    # A redirect would take the contract, and a proxy a loopback call, to an address nobody chose.
    http = anthropic.DefaultAsyncHttpxClient(
        follow_redirects=False, trust_env=not endpoint.address.loopback
    )
    # The gateway retries, so that each attempt is reserved, and keeps the time for the whole call.
    return _Transport(max_retries=0, timeout=httpx2.Timeout(None, connect=10), http_client=http)
