"""What an HTTP error means for a review, and the provider's own words for it."""

import textwrap

import httpx2
import regex as re

from redliner.engines.llm.endpoint import Endpoint
from redliner.engines.llm.provider import CallError
from redliner.errors import RedlinerError

_LONGEST_QUOTED = 400
# Providers report an account that may spend no more as a 400 or a 429, which no retry mends.
_NO_FUNDS = {
    400: re.compile(r"(?i)usage limit|spend(?:ing)? limit|credit balance|billing"),
    429: re.compile(r"\b(?:enforced_spend_limit_reached|insufficient_quota)\b"),
}


def status_error(response: httpx2.Response, endpoint: Endpoint) -> CallError | RedlinerError:
    """A RedlinerError if no other call could succeed. Only a 5xx may have been billed."""
    status, host = response.status_code, endpoint.address.host
    words = _their_words(response, endpoint.access.key)
    says = f": “{words}”" if words else ""
    if status < 400:
        return RedlinerError(f"{host} redirects elsewhere. Give the right address as --base-url.")
    if status == 401:  # Its words may hold part of the key.
        what = "the API key" if endpoint.access.key else "the sign-in"
        refusal = "wants a key" if endpoint.engine == "local" else f"did not accept {what}"
        return RedlinerError(f"{host} {refusal}. {endpoint.access.advice}")
    if status == 402 or (status in _NO_FUNDS and _NO_FUNDS[status].search(response.text)):
        return RedlinerError(f"{host} says that the account has no credit or allowance left{says}")
    if status == 403:
        return RedlinerError(f"{host} refused access{says or '.'} {endpoint.access.advice}")
    if status == 404:
        return RedlinerError(
            f"{host} has no model “{endpoint.model}”. Check --model and --base-url."
        )
    if status in (408, 409, 429) or status >= 500:
        asked = response.headers.get("retry-after", "")
        wait = float(asked) if asked.replace(".", "", 1).isdecimal() else None
        cause = f"{host} was busy or failing (HTTP {status})"
        return CallError(cause, wait=wait, may_be_billed=status >= 500)
    cause = f"{host} would not take the request (HTTP {status}){says}"
    return CallError(cause, attempts=1, may_be_billed=False)


def connection_error(cause: BaseException | None, host: str) -> CallError:
    """Nothing was sent on a connection that was never made."""
    is_lost = not isinstance(cause, httpx2.ConnectError | httpx2.ConnectTimeout)
    return CallError(f"the connection to {host} failed", may_be_billed=is_lost)


def _their_words(response: httpx2.Response, key: str) -> str:
    """Bedrock gives `message`, the others `error.message`; Vertex may wrap that in a list."""
    try:
        body = response.json()
    except ValueError:
        return ""
    match body[0] if isinstance(body, list) and body else body:
        case (
            {"error": {"message": str(words)}}
            | {"error": str(words)}
            | {"message": str(words)}
            | {"Message": str(words)}
        ):
            words = words.replace(key, "…") if key else words
            plain = words.encode(errors="replace").decode()
            return textwrap.shorten(plain, _LONGEST_QUOTED, placeholder="…")
    return ""
