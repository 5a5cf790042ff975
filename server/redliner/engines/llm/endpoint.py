"""Who is called, as whom and at what price: all that can be checked without making a call."""

from dataclasses import dataclass, field
from importlib.util import find_spec

import regex as re

from redliner.engines.llm.addresses import (
    Address,
    address_for,
    aws_region,
    google_region,
    is_azure_openai,
    variable,
)
from redliner.errors import RedlinerError
from redliner.settings import Effort, Settings
from redliner.spend.limits import Pace
from redliner.spend.prices import FREE, Price, load_prices, own_prices_file

_CLAUDE_MODEL = "claude-sonnet-5-6"
_USUAL_MODELS = {
    "claude": _CLAUDE_MODEL,
    "bedrock": f"global.anthropic.{_CLAUDE_MODEL}",
    "vertex": _CLAUDE_MODEL,
    "foundry": _CLAUDE_MODEL,
}
# "eu.anthropic.claude-opus-5-5-v1:0" and "claude-opus-5-5@20260922" are both claude-opus-5-5.
_CLOUD_NAMING = re.compile(r"^(?:.*\banthropic\.)|(?:@\w+|-v\d+(?::\d+)?)$")


@dataclass(frozen=True, slots=True)
class Access:
    """With no `key`, a cloud's own sign-in is used. `advice` is for when either is refused."""

    advice: str
    key: str = field(default="", repr=False)
    region: str = ""
    project: str = ""


@dataclass(frozen=True, slots=True)
class Endpoint:
    """`effort` is the user's choice, which then holds for every kind of call."""

    engine: str
    address: Address
    model: str
    price: Price
    pace: Pace
    timeout: float
    effort: Effort | None
    access: Access

    @property
    def is_regional(self) -> bool:
        """Whether calls are kept to one region, which costs a tenth more."""
        if self.engine == "bedrock":
            return not re.search(r"\bglobal\.", self.model)
        return self.engine == "vertex" and self.access.region != "global"


def endpoint_for(settings: Settings) -> Endpoint:
    engine, address = settings.engine, address_for(settings)
    model = settings.model or _USUAL_MODELS.get(engine)
    if not model:
        raise RedlinerError(
            f"The {engine} engine needs --model: the name that your server gives it."
        )
    access = _access(engine, address)
    price = load_prices().get(model, FREE) if engine == "local" else _paid_price(model)
    # Most local servers answer one call at a time, and queued calls would time out.
    concurrency = settings.concurrency or (1 if engine == "local" else 8)
    pace = Pace(address.host, concurrency, settings.calls_per_minute)
    return Endpoint(
        engine, address, model, price, pace, settings.call_timeout, settings.effort, access
    )


def _access(engine: str, address: Address) -> Access:
    match engine:
        case "claude":
            return _keyed("ANTHROPIC_API_KEY", "Claude")
        case "openai":
            for_azure = is_azure_openai(address) and (
                variable("AZURE_OPENAI_API_KEY") or not variable("OPENAI_API_KEY")
            )
            return _keyed("AZURE_OPENAI_API_KEY" if for_azure else "OPENAI_API_KEY", engine)
        case "bedrock":
            _require("boto3", engine)
            advice = "Check your AWS credentials, or AWS_BEARER_TOKEN_BEDROCK."
            return Access(advice, _key("AWS_BEARER_TOKEN_BEDROCK"), aws_region())
        case "vertex":
            _require("google.auth", engine)
            if not (project := variable("ANTHROPIC_VERTEX_PROJECT_ID")):
                raise RedlinerError(
                    "The vertex engine needs a project: set ANTHROPIC_VERTEX_PROJECT_ID."
                )
            advice = "Run “gcloud auth application-default login”."
            return Access(advice, region=google_region(), project=project)
        case "foundry":
            if not (key := _key("ANTHROPIC_FOUNDRY_API_KEY")):
                _require("azure.identity", engine)
            return Access("Check ANTHROPIC_FOUNDRY_API_KEY, or your Azure sign-in.", key)
    return Access("The local engine sends none: for a server with a key, use --engine openai.")


def _keyed(name: str, engine: str) -> Access:
    if not (key := _key(name)):
        raise RedlinerError(
            f"The {engine} engine needs an API key: set {name}, or use --engine offline."
        )
    return Access(f"Check {name}.", key)


def _key(name: str) -> str:
    if not re.fullmatch(r"[!-~]*", variable(name)):
        raise RedlinerError(f"{name} holds a space or another character that no key has.")
    return variable(name)


def _require(module: str, extra: str) -> None:
    if not (find_spec(module.partition(".")[0]) and find_spec(module)):
        raise RedlinerError(f"The {extra} engine needs an extra: pip install 'redliner[{extra}]'")


def _paid_price(model: str) -> Price:
    prices = load_prices()
    if not (price := prices.get(model) or prices.get(_CLOUD_NAMING.sub("", model))):
        raise RedlinerError(
            f"There is no price for “{model}”, so its spending could not be capped. "
            f"Add it to {own_prices_file()}, or choose from {', '.join(prices)}."
        )
    return price
