"""What reaches the provider, and what becomes of each way that a call can end."""

import asyncio
import json
import time

import pytest
from pydantic import BaseModel

from redliner.engines.choose import check_engine, leaves_machine, open_engine
from redliner.errors import RedlinerError
from redliner.settings import Settings
from redliner.spend.location import connect
from redliner.spend.statements import read_statements
from tests.databases import free_port
from tests.model_reviews import NDA, periods, reviewed
from tests.scripted_model import KEY, HttpError, Raw, assessment, running_model, swap

both_engines = pytest.mark.parametrize(
    "chosen", [{"engine": "claude"}, {"engine": "local", "model": "small"}], ids=["claude", "local"]
)


def shorten(call):
    return swap(call, "five years", "two years")


def statements(location=None):
    with connect(location, create=False) as database:
        return read_statements(database)


class Store(dict):
    put = dict.setdefault


@both_engines
def test_a_reply_becomes_a_change_and_every_call_is_in_the_ledger(model, chosen):
    model.script["assess"] = shorten
    result = reviewed(model.settings(**chosen))
    assert [edit.new_text for edit in result.points[0].edits] == ["two years"]
    (statement,) = statements()
    assert statement.observed == result.spend
    assert statement.calls == len(model.calls)
    assert (statement.usd > 0) == (chosen["engine"] == "claude")


def test_a_call_outside_a_review_is_in_the_ledger_and_is_asked_for_once_more(model):
    class Topic(BaseModel):
        name: str

    async def consult():
        async with open_engine(model.settings()) as engine:
            return await engine.consult("Name the topic.", "Net 60", Topic, "The topics: payment")

    model.script["Topic"] = [Raw("{", "max_tokens"), {"name": "payment"}]
    assert asyncio.run(consult()).name == "payment"
    assert statements()[0].calls == 2


def test_cached_tokens_are_billed_at_their_own_rates(model):
    usage = {"input_tokens": 1000, "output_tokens": 100}
    usage |= {"cache_read_input_tokens": 10_000, "cache_creation_input_tokens": 2000}
    model.script["assess"] = [Raw(json.dumps(assessment("not_covered")), usage=usage)]
    spend = reviewed(model.settings(max_calls=1)).spend
    assert spend.cache_read_tokens == 10_000
    assert spend.usd == pytest.approx(0.002 + 0.001 + 0.001 + 0.005)


def test_one_call_warms_the_shared_prefix_and_the_rest_fan_out_within_the_limit(model):
    ended = []

    def answer(call):
        seen = len(ended)
        time.sleep(0.2)
        ended.append(seen)
        return assessment("not_covered")

    model.script["assess"] = answer
    reviewed(model.settings(concurrency=3), periods(7))
    assert ended.count(0) == 1
    assert model.most_at_once in (2, 3)
    bodies = [call.body for call in model.asked("assess")]
    (prefix,) = {json.dumps([b["system"], b["messages"][0]["content"][0]]) for b in bodies}
    assert "five years" in prefix
    assert "cache_control" in prefix


@both_engines
def test_a_busy_provider_is_tried_again_and_each_attempt_is_reserved(model, chosen):
    model.script["assess"] = [HttpError(429), HttpError(500), HttpError(529), shorten]
    assert reviewed(model.settings(**chosen)).points[0].outcome == "changed"
    (statement,) = statements()
    assert (statement.calls, statement.failed) == (len(model.calls), 3)


@pytest.mark.parametrize(("status", "attempts"), [(529, 4), (400, 1)])
def test_a_call_that_keeps_failing_goes_to_a_person(model, status, attempts):
    model.script["assess"] = [HttpError(status)]
    assert reviewed(model.settings()).points[0].code == "CALL_FAILED"
    assert len(model.asked("assess")) == attempts


def test_an_outage_is_not_tried_afresh_for_every_point(model):
    model.script["assess"] = [HttpError(529)]
    result = reviewed(model.settings(concurrency=1), periods(20))
    assert {point.code for point in result.points} == {"CALL_FAILED"}
    assert len(model.asked("assess")) == 12


@pytest.fixture
def waits(monkeypatch):
    """The pauses asked for between attempts, none of which is taken."""
    asked = []

    async def pause(seconds):
        asked.append(seconds)

    monkeypatch.setattr("redliner.engines.llm.gateway.sleep", pause)
    return asked


@pytest.mark.parametrize(("header", "longest"), [("86400", 60), ("7", 7), ("Friday", 1.25)])
def test_retry_after_is_obeyed_up_to_a_minute(model, waits, header, longest):
    model.script["assess"] = [HttpError(429, {"retry-after": header}), shorten]
    reviewed(model.settings())
    assert waits == [pytest.approx(longest, abs=0.5)]


@both_engines
def test_a_server_that_is_too_slow_or_not_there_ends_in_a_review(model, waits, chosen):
    model.delay = 1
    nowhere = f"http://127.0.0.1:{free_port()}"
    for trouble, cause in (({"call_timeout": 0.05}, "seconds"), ({"base_url": nowhere}, "failed")):
        (point,) = reviewed(model.settings(**chosen, **trouble)).points
        assert point.code == "CALL_FAILED"
        assert cause in point.note


@both_engines
def test_a_reply_that_is_not_the_providers_is_a_failed_call(model, waits, chosen):
    model.script["assess"] = [HttpError(200)]
    assert reviewed(model.settings(**chosen)).points[0].code == "CALL_FAILED"


@pytest.mark.parametrize(
    "reply",
    [
        *(
            Raw(json.dumps(assessment("not_covered")), ending)
            for ending in (
                "max_tokens",
                "refusal",
                "model_context_window_exceeded",
                "schema_enforcement_failed",
                "pause_turn",
            )
        ),
        Raw('{"verdict": "mee'),
        Raw(json.dumps(assessment("not_covered", confidence=95))),
        Raw(json.dumps(assessment("not_covered", note="\ud800"))),
    ],
)
def test_an_unusable_reply_is_paid_for_asked_once_more_and_then_left_to_a_person(model, reply):
    model.script["assess"] = [reply]
    assert reviewed(model.settings()).points[0].code == "UNREADABLE_REPLY"
    assert len(model.asked("assess")) == 2
    assert statements()[0].settled == len(model.calls)


@both_engines
def test_a_cut_off_reply_is_asked_for_again_with_more_room(model, chosen):
    model.script["screen"] = [Raw("{", "max_tokens"), *model.script["screen"]]
    model.script["assess"] = [Raw("{", "max_tokens"), shorten]
    assert reviewed(model.settings(**chosen)).points[0].outcome == "changed"
    for task in ("screen", "assess"):
        first, second = (call.body["max_tokens"] for call in model.asked(task))
        assert second == 2 * first


def test_a_refusal_names_its_category(model):
    details = {"type": "refusal", "category": "general_harms"}
    model.script["assess"] = [Raw("", "refusal", stop_details=details)]
    assert "general_harms" in reviewed(model.settings()).points[0].note


def test_an_empty_account_reported_as_a_bad_request_ends_the_review(model):
    model.script["assess"] = [HttpError(400, message="Your credit balance is too low.")]
    with pytest.raises(RedlinerError, match="no credit"):
        reviewed(model.settings())


def test_a_reply_longer_than_requested_is_recorded_as_an_overshoot(model):
    model.script["assess"] = lambda call: Raw(
        json.dumps(assessment("missing")), usage={"output_tokens": call.body["max_tokens"] + 1}
    )
    reviewed(model.settings())
    assert statements()[0].overshoots == 1


def test_a_resumed_review_pays_for_nothing_twice(model):
    opening = {"replies": Store(), "authorization": "resumed"}
    model.script["assess"] = [shorten, HttpError(401), shorten]
    with pytest.raises(RedlinerError):
        reviewed(model.settings(concurrency=1), periods(3), opening=opening)
    second = reviewed(model.settings(), periods(3), opening=opening)
    assert (len(model.asked("screen")), len(model.asked("assess"))) == (1, 4)
    made = len(model.calls)
    assert reviewed(model.settings(), periods(3), opening=opening) == second
    assert len(model.calls) == made


def test_a_users_daily_ceiling_holds_over_their_reviews(model):
    model.script["assess"] = [Raw(json.dumps(assessment("missing")), usage={"output_tokens": 7000})]
    settings = model.settings(daily_usd=0.3)
    for user, unread in (("ana", False), ("ana", True), ("ben", False)):
        notices = reviewed(settings, opening={"user": user}).notices
        assert any("today's ceiling" in notice for notice in notices) == unread


def test_worst_case_reservations_do_not_starve_a_review_that_fits_its_ceiling(model):
    model.delay = 0.02
    result = reviewed(model.settings(max_usd=0.25), periods(8))
    assert {point.outcome for point in result.points} == {"no_change"}


@pytest.mark.parametrize(
    ("status", "cause"),
    [(401, "did not accept the API key"), (402, "no credit"), (404, "has no model")],
)
def test_what_no_call_could_survive_ends_the_review_with_its_cause(model, status, cause):
    model.script["read"] = [HttpError(status)]
    with pytest.raises(RedlinerError, match=cause) as raised:
        reviewed(model.settings(), contract=[*NDA, *["Some more words follow here."] * 2000])
    assert KEY not in str(raised.value)
    assert len(model.calls) == 1


@pytest.mark.parametrize(
    ("key", "chosen", "cause"),
    [
        ("", {}, "set ANTHROPIC_API_KEY"),
        ("two words", {}, "no key has"),
        (KEY, {"model": "claude-next"}, "no price for “claude-next”"),
        (KEY, {"engine": "local"}, "needs --model"),
        (KEY, {"base_url": "localhost:8080"}, "must look like"),
        (KEY, {"base_url": "http://127.0.0.1:port"}, "must look like"),
    ],
)
def test_a_wrong_setup_is_refused_before_any_call(model, monkeypatch, key, chosen, cause):
    monkeypatch.setenv("ANTHROPIC_API_KEY", key)
    for attempt in (check_engine, reviewed):
        with pytest.raises(RedlinerError, match=cause):
            attempt(model.settings(**chosen))
    assert not model.calls


def test_the_local_engine_sends_nothing_of_anthropics(model, monkeypatch):
    monkeypatch.setenv("ANTHROPIC_AUTH_TOKEN", KEY)
    monkeypatch.setenv("ANTHROPIC_CUSTOM_HEADERS", f"X-Secret: {KEY}")
    reviewed(model.settings(engine="local", model="small", base_url=f"{model.url}/v1/"))
    assert {call.path for call in model.calls} == {"/v1/chat/completions"}
    assert not any(KEY in f"{call.headers}{call.whole}" for call in model.calls)


@both_engines
def test_neither_a_redirect_nor_a_proxy_nor_a_variable_moves_a_call(model, monkeypatch, chosen):
    with running_model() as elsewhere:
        for name in ("ANTHROPIC_BASE_URL", "http_proxy"):
            monkeypatch.setenv(name, elsewhere.url)
        monkeypatch.setenv("no_proxy", "")
        model.script["assess"] = lambda call: HttpError(
            307, {"location": elsewhere.url + call.path}
        )
        with pytest.raises(RedlinerError, match="redirects"):
            reviewed(model.settings(**chosen))
        assert not elsewhere.calls


@pytest.mark.parametrize(
    ("chosen", "host"),
    [
        ({}, None),
        ({"engine": "local"}, None),
        ({"engine": "local", "base_url": "http://ana:secret@gpu.example:80"}, "gpu.example:80"),
        ({"engine": "local", "model": "gpt-oss:120b-cloud"}, "ollama.com"),
        ({"engine": "local", "model": "gemma4:cloud"}, "ollama.com"),
        ({"engine": "local", "model": "cloudberry:7b"}, None),
        ({"engine": "claude"}, "api.anthropic.com"),
    ],
)
def test_the_host_that_would_receive_contracts_is_named(model, chosen, host):
    assert leaves_machine(Settings(**chosen)) == host
