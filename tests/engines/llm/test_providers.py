"""Each provider through its real client, against a loopback server of its shapes."""

import json
import os
import socket
import time
from types import SimpleNamespace

import pytest

from redliner.engines.choose import check_engine, leaves_machine
from redliner.errors import RedlinerError
from redliner.settings import Settings
from redliner.spend.location import connect
from redliner.spend.statements import read_statements
from tests.databases import free_port
from tests.model_reviews import NDA, reviewed
from tests.scripted_model import KEY, HangUp, HttpError, Raw, assessment, ruling, swap, turn

VARIABLES = {
    "claude": {},
    "bedrock": {"AWS_REGION": "eu-west-2", "AWS_ACCESS_KEY_ID": "ID", "AWS_SECRET_ACCESS_KEY": KEY},
    "vertex": {"CLOUD_ML_REGION": "global", "ANTHROPIC_VERTEX_PROJECT_ID": "firm"},
    "foundry": {"ANTHROPIC_FOUNDRY_API_KEY": KEY, "ANTHROPIC_FOUNDRY_RESOURCE": "firm"},
    "openai": {"OPENAI_API_KEY": KEY},
    "local": {},
}
MODELS = {"openai": "gpt-6.2-sol", "local": "small"}
USAGE_LIMIT = "You have reached your specified API usage limits. You will regain access on 1 May."


@pytest.fixture(autouse=True)
def _sealed(monkeypatch, tmp_path):
    """No cloud's library finds a sign-in of this machine's, or reaches anything but loopback."""
    for name in list(os.environ):
        if name.startswith(("AWS_", "AZURE_", "GOOGLE_", "CLOUD_ML_", "OPENAI_")):
            monkeypatch.delenv(name)
    for name in ("AWS_CONFIG_FILE", "AWS_SHARED_CREDENTIALS_FILE", "BOTO_CONFIG"):
        monkeypatch.setenv(name, str(tmp_path / "none"))
    monkeypatch.setenv("GOOGLE_APPLICATION_CREDENTIALS", str(tmp_path / "none"))
    monkeypatch.setenv("AWS_EC2_METADATA_DISABLED", "true")
    look_up = socket.getaddrinfo

    def only_loopback(host, *rest, **named):
        assert host in ("127.0.0.1", b"127.0.0.1")
        return look_up(host, *rest, **named)

    async def no_pause(seconds):
        pass

    monkeypatch.setattr(socket, "getaddrinfo", only_loopback)
    monkeypatch.setattr("redliner.engines.llm.gateway.sleep", no_pause)


@pytest.fixture
def using(model, monkeypatch):
    """The settings for an engine, with its variables set. None unsets one."""

    def choose(engine, variables=(), **fields):
        for name, value in (VARIABLES[engine] | dict(variables)).items():
            if value is None:
                monkeypatch.delenv(name, raising=False)
            else:
                monkeypatch.setenv(name, value)
        return model.settings(**{"engine": engine, "model": MODELS.get(engine)} | fields)

    model.script["assess"] = shorten
    return choose


@pytest.fixture
def google_sign_in(monkeypatch):
    signed_in = SimpleNamespace(token=KEY, expired=False, refresh=lambda request: None)
    monkeypatch.setattr("google.auth.default", lambda scopes: (signed_in, None))


def shorten(call):
    return swap(call, "five years", "two years")


def ledger():
    with connect(None, create=False) as database:
        return read_statements(database)[-1]


def headers(call):
    return {name.lower(): value for name, value in call.headers.items()}


@pytest.mark.parametrize(
    ("engine", "path", "header", "signed"),
    [
        (
            "bedrock",
            "/model/global.anthropic.claude-sonnet-5-6/invoke",
            "authorization",
            "AWS4-HMAC-SHA256 Credential=ID/",
        ),
        (
            "vertex",
            "/v1/projects/firm/locations/global/publishers/anthropic/models/"
            "claude-sonnet-5-6:rawPredict",
            "authorization",
            f"Bearer {KEY}",
        ),
        ("foundry", "/v1/messages", "api-key", KEY),
        ("openai", "/v1/chat/completions", "authorization", f"Bearer {KEY}"),
    ],
)
def test_each_provider_redlines_under_the_ledger(
    model, using, google_sign_in, engine, path, header, signed
):
    result = reviewed(using(engine, {"ANTHROPIC_API_KEY": "for-anthropic-alone"}))
    assert [edit.new_text for edit in result.points[0].edits] == ["two years"]
    assert {call.path for call in model.calls} == {path}
    assert all(headers(call)[header].startswith(signed) for call in model.calls)
    assert not any("for-anthropic-alone" in str(call.headers) for call in model.calls)
    assert ledger().observed == result.spend
    assert result.spend.usd > 0
    assert ("cache_control" in model.calls[0].whole) == (engine != "openai")


def test_bedrock_takes_an_api_key_and_a_regional_model_costs_a_tenth_more(model, using):
    model.script["assess"] = [assessment("not_covered")]
    keyed = {"AWS_BEARER_TOKEN_BEDROCK": KEY}
    anywhere = reviewed(using("bedrock", keyed)).spend
    regional = reviewed(using("bedrock", keyed, model="eu.anthropic.claude-sonnet-5-6")).spend
    assert regional.usd == pytest.approx(anywhere.usd * 1.1)
    assert headers(model.calls[0])["authorization"] == f"Bearer {KEY}"
    assert "model" not in model.calls[0].body


class AzureSignIn:
    def __init__(self, works):
        self.works = works

    def get_token(self, *scopes, **_):
        from azure.core.credentials import AccessToken
        from azure.core.exceptions import ClientAuthenticationError

        if not self.works:
            raise ClientAuthenticationError("Nobody is signed in.")
        return AccessToken(f"for-{scopes[0]}", int(time.time()) + 3600)


def test_foundry_without_a_key_uses_the_azure_sign_in(model, using, monkeypatch):
    monkeypatch.setattr("azure.identity.DefaultAzureCredential", lambda: AzureSignIn(works=True))
    reviewed(using("foundry", {"ANTHROPIC_FOUNDRY_API_KEY": None}))
    assert headers(model.calls[0])["authorization"] == "Bearer for-https://ai.azure.com/.default"


@pytest.mark.parametrize(
    ("engine", "variables"),
    [
        ("bedrock", {"AWS_REGION": "eu-west-1", "AWS_ACCESS_KEY_ID": None}),
        ("vertex", {}),
        ("foundry", {"ANTHROPIC_FOUNDRY_API_KEY": None}),
    ],
)
def test_a_missing_cloud_sign_in_ends_the_review_at_no_cost(
    model, using, monkeypatch, engine, variables
):
    monkeypatch.setattr("azure.identity.DefaultAzureCredential", lambda: AzureSignIn(works=False))
    with pytest.raises(RedlinerError, match="no usable sign-in"):
        reviewed(using(engine, variables))
    assert (model.calls, ledger().usd) == ([], 0)


@pytest.mark.parametrize("ending", ["", "/", "/openai/v1/"])
def test_azure_openai_gets_its_own_key_and_what_its_models_accept(model, using, ending):
    azure = {"AZURE_OPENAI_ENDPOINT": model.url + ending, "AZURE_OPENAI_API_KEY": "azure-key"}
    assert reviewed(using("openai", azure, base_url=None)).points[0].outcome == "changed"
    (call,) = model.asked("assess")
    assert (call.path, headers(call)["api-key"]) == ("/openai/v1/chat/completions", "azure-key")
    assert KEY not in str(call.headers)
    assert set(call.body) == {"model", "messages", "response_format", "max_completion_tokens"}
    assert '"maximum"' not in call.whole


def test_openais_cached_tokens_are_billed_at_their_own_rate(model, using):
    usage = {"prompt_tokens": 10_000, "prompt_tokens_details": {"cached_tokens": 9_000}}
    model.script["assess"] = [Raw(json.dumps(assessment("not_covered")), usage=usage)]
    assert reviewed(using("openai")).spend.cache_read_tokens == 9_000


@pytest.mark.parametrize(
    ("engine", "variables", "host"),
    [
        ("bedrock", {}, "bedrock-runtime.eu-west-2.amazonaws.com"),
        ("vertex", {}, "aiplatform.googleapis.com"),
        ("vertex", {"CLOUD_ML_REGION": "eu"}, "aiplatform.eu.rep.googleapis.com"),
        ("vertex", {"CLOUD_ML_REGION": "us-east5"}, "us-east5-aiplatform.googleapis.com"),
        ("foundry", {}, "firm.services.ai.azure.com"),
        ("openai", {}, "api.openai.com"),
        ("openai", {"AZURE_OPENAI_ENDPOINT": "https://firm.example"}, "firm.example"),
    ],
)
def test_each_provider_names_its_host(using, engine, variables, host):
    using(engine, variables)
    assert leaves_machine(Settings(engine=engine)) == host


@pytest.mark.parametrize(
    ("engine", "variables", "cause"),
    [
        ("bedrock", {"AWS_REGION": None}, "set AWS_REGION"),
        ("bedrock", {"AWS_REGION": "eu west"}, "only letters"),
        ("vertex", {"ANTHROPIC_VERTEX_PROJECT_ID": None}, "needs a project"),
        ("openai", {"OPENAI_API_KEY": None}, "set OPENAI_API_KEY"),
    ],
)
def test_a_wrong_setup_is_named(using, engine, variables, cause):
    with pytest.raises(RedlinerError, match=cause):
        check_engine(using(engine, variables))


def test_a_missing_extra_is_named(using, monkeypatch):
    monkeypatch.setattr("redliner.engines.llm.endpoint.find_spec", lambda name: None)
    with pytest.raises(RedlinerError, match=r"redliner\[bedrock\]"):
        check_engine(using("bedrock"))


def error(message, **more):
    return {"error": {"message": message, **more}}


@pytest.mark.parametrize(
    ("engine", "status", "body", "words"),
    [
        ("claude", 400, error(USAGE_LIMIT, type="invalid_request_error"), "regain access on 1 May"),
        ("claude", 402, error("Your card was declined.", type="billing_error"), "card was"),
        (
            "claude",
            429,
            error("Monthly cap.", details={"error_code": "enforced_spend_limit_reached"}),
            "Monthly cap",
        ),
        ("bedrock", 403, {"message": "You don't have access to the model."}, "have access to"),
        ("vertex", 403, [error("Billing is not enabled.", status="PERMISSION_DENIED")], "Billing"),
        ("foundry", 404, error("No deployment.", code="DeploymentNotFound"), "has no model"),
        ("openai", 429, error("You exceeded your quota.", code="insufficient_quota"), "exceeded"),
        ("openai", 401, error(f"Incorrect API key: {KEY[:9]}***"), "Check OPENAI_API_KEY.$"),
    ],
)
def test_an_account_that_cannot_call_ends_the_review_in_the_providers_words(
    model, using, google_sign_in, engine, status, body, words
):
    model.script = dict.fromkeys(model.script, lambda call: HttpError(status, body=body))
    with pytest.raises(RedlinerError, match=words):
        reviewed(using(engine))
    assert (len(model.calls), ledger().calls, ledger().usd) == (1, 1, 0)


@pytest.mark.parametrize(
    ("engine", "body"),
    [
        ("claude", error(f"Not allowed for {KEY}.", type="invalid_request_error")),
        ("bedrock", {"message": "Not allowed with on-demand throughput."}),
        ("vertex", [error("Not allowed to use this model.", status="FAILED_PRECONDITION")]),
        ("openai", error("Not allowed by the content policy.", code="content_filter")),
        ("local", {"error": "Not allowed without a loaded model."}),
    ],
)
def test_any_other_bad_request_is_quoted(model, using, google_sign_in, engine, body):
    model.script["assess"] = [HttpError(400, body=body)]
    (point,) = reviewed(using(engine)).points
    assert (point.code, "“Not allowed" in point.note) == ("CALL_FAILED", True)
    assert KEY not in point.note


@pytest.mark.parametrize("engine", ["claude", "openai"])
@pytest.mark.parametrize(
    ("failure", "may_cost"),
    [(HttpError(400), False), (HttpError(429), False), (HttpError(500), True), (HangUp(), True)],
)
def test_only_a_failure_that_may_be_billed_keeps_its_reservation(
    model, using, engine, failure, may_cost
):
    model.script = dict.fromkeys(model.script, lambda call: failure)
    spend = reviewed(using(engine)).spend
    assert (spend.all_failed, spend.calls, spend.usd) == (True, len(model.calls), 0)
    assert (ledger().calls, ledger().usd) == (spend.calls, pytest.approx(spend.unconfirmed_usd))
    assert ("may have cost" in spend.dollars) == may_cost


@pytest.mark.parametrize("engine", ["claude", "openai"])
def test_a_timeout_may_cost_and_a_connection_never_made_does_not(model, using, engine):
    model.delay = 0.3
    assert reviewed(using(engine, call_timeout=0.05)).spend.unconfirmed_usd > 0
    nowhere = f"http://127.0.0.1:{free_port()}"
    assert reviewed(using(engine, base_url=nowhere)).spend.unconfirmed_usd == 0


def test_a_local_server_gets_temperature_zero_and_may_answer_among_its_reasoning(model, using):
    model.script["assess"] = lambda call: Raw(
        "", message={"reasoning_content": json.dumps(shorten(call))}
    )
    assert reviewed(using("local")).points[0].outcome == "changed"
    assert {call.body["temperature"] for call in model.calls} == {0}


def test_a_prompt_that_the_server_cut_ends_the_review(model, using):
    cut = Raw(json.dumps(assessment("missing")), usage={"prompt_tokens": 4096})
    model.script["assess"] = [cut]
    assert reviewed(using("local")).points[0].verdict == "missing"
    with pytest.raises(RedlinerError, match="only part of the prompt"):
        reviewed(using("local"), contract=[*NDA, *["Some more words follow here."] * 400])


@pytest.mark.parametrize(("effort", "sent"), [(None, {"low", "medium"}), ("high", {"high"})])
def test_effort_suits_the_call_unless_the_user_sets_it(model, using, effort, sent):
    model.script["assess"] = lambda call: shorten(call) | {"unclear": True, "confidence": 0.5}
    reviewed(using("claude", effort=effort))
    assert {call.body["output_config"]["effort"] for call in model.calls} == sent
    reviewed(using("openai", effort=effort))
    assert model.calls[-1].body.get("reasoning_effort") == effort


def test_a_reply_lost_to_thinking_is_asked_for_again_in_every_kind_of_call(model, using):
    point = {"id": "p", "title": "P", "position": "Two years.", "fallbacks": ["Three years."]}
    thinking = Raw("", "max_tokens")
    model.script |= {
        "assess": lambda call: shorten(call) | {"unclear": True, "confidence": 0.5},
        "argue": [thinking, lambda call: turn(call.quote("five years"))],
        "judge": [thinking, lambda call: ruling("no", call.quote("five years"), confidence=0.5)],
        "rank": [thinking, {"rank": 1}],
    }
    reviewed(using("claude"), [point])
    for task in ("argue", "judge", "rank"):
        assert [call.body["max_tokens"] for call in model.asked(task)[:2]] == [8_000, 16_000]
