"""Requests, redrafts and retries on a stored review, over HTTP and with a scripted model."""

import json

import pytest

from docx_ops import Document
from tests.drafts import docx
from tests.model_reviews import INSURANCE, NDA, PERIOD
from tests.scripted_model import HttpError, Raw, assessment, running_model, swap
from tests.servers import running_server, with_model

CONTRACT = docx(*NDA)
BOOK = {"format": 1, "name": "Ours", "side": "recipient", "points": [PERIOD, INSURANCE]}


def drafting(call):
    if call.point == "period":
        return swap(call, "five years", "two years")
    if call.point == "insurance":
        return assessment("not_covered")
    return swap(call, "its staff", "its staff and advisers", comment="Advisers need access.")


@pytest.fixture(scope="module")
def running(tmp_path_factory):
    with (
        running_model() as model,
        running_server(tmp_path_factory.mktemp("asks"), with_model(model)) as server,
    ):
        server.client.post("/api/playbooks", files={"file": ("ours.yaml", json.dumps(BOOK))})
        yield server.client, model, dict(model.script)


@pytest.fixture
def model(running):
    _, model, unscripted = running
    model.script = unscripted | {"assess": drafting}
    model.calls.clear()
    return model


@pytest.fixture
def client(running, model):
    return running[0]


def post(client, review, what, **body):
    return client.post(f"/api/reviews/{review}/{what}", json=body)


def redlined(client, review):
    data = client.get(f"/api/reviews/{review}/files/with-changes").raise_for_status().content
    return " ".join(paragraph.text for paragraph in Document(data).paragraphs)


def test_a_request_is_stored_paid_for_and_decided_like_any_point(client, model):
    review = client.review(CONTRACT, playbook="Ours")
    client.decide(review, "period", "leave")
    made = post(client, review, "requests", text="Add advisers", paragraphs=["p3"]).json()
    assert made["item"] == "request:1"
    assert made["view"]["report"]["spend"]["calls"] == len(model.calls)
    assert "five years" in redlined(client, review)
    assert "its staff and advisers" in redlined(client, review)
    view = client.decide(review, "request:1", "leave")["view"]
    assert redlined(client, review) == " ".join(NDA)
    assert view["cards"]["request:1"]["taken_back"]


def test_a_request_that_joins_our_edit_takes_the_old_one_out_of_word(client, model):
    review = client.review(CONTRACT, playbook="Ours")
    model.script["assess"] = lambda call: swap(call, "two years", "ten months")
    view = post(client, review, "requests", text="Shorter still").json()["view"]
    assert [planned["edit"]["new_text"] for planned in view["withdrawn"]] == ["two years"]
    assert "secret for ten months." in redlined(client, review)


def test_a_request_that_they_refuse_is_open_in_the_next_round(client):
    first = client.review(CONTRACT, playbook="Ours", instruct="Add advisers")
    assert "advisers" in redlined(client, first)
    second = client.status(client.review(CONTRACT, playbook="Ours", previous=first))
    point = second["report"]["points"][-1]
    assert (point["id"], point["outcome"], len(point["history"])) == ("request:1", "for_person", 1)


def test_a_redraft_changes_nothing_until_it_is_applied(client, model):
    review = client.review(CONTRACT, playbook="Ours")
    model.script["assess"] = lambda call: swap(call, "five years", "thirty months")
    edits = post(client, review, "redrafts", item="period", text="Halfway").json()["edits"]
    assert "two years" in redlined(client, review)
    assert client.status(review)["report"]["spend"]["calls"] == len(model.calls)
    client.decide(review, "period", "wording", edits=edits)
    assert "thirty months" in redlined(client, review)


@pytest.mark.parametrize(
    ("what", "body", "words"),
    [
        ("requests", {"text": " "}, "A request is"),
        ("requests", {"text": "Soften it", "paragraphs": ["p99"]}, "not in the contract"),
        ("redrafts", {"item": "nothing", "text": "Soften it"}, "no item"),
        ("retries", {}, "No point"),
    ],
)
def test_what_cannot_be_done_is_refused_before_any_call(client, model, what, body, words):
    review = client.review(CONTRACT, playbook="Ours")
    model.calls.clear()
    refusal = post(client, review, what, **body)
    assert (refusal.status_code, model.calls) == (422, [])
    assert words in refusal.json()["detail"]


@pytest.mark.parametrize("failure", [HttpError(400), Raw("{")], ids=["refused", "unreadable"])
def test_failed_points_are_run_again_and_decisions_are_kept(client, model, failure):
    model.script["assess"] = lambda call: failure if call.point == "period" else drafting(call)
    review = client.review(CONTRACT, playbook="Ours")
    client.decide(review, "insurance", "leave")
    model.script["assess"] = drafting
    model.calls.clear()
    assert post(client, review, "retries").json() == {"id": review}
    assert [call.point for call in model.asked("assess")] == ["period"]
    assert "two years" in redlined(client, review)
    assert client.status(review)["report"]["points"][1]["decision"]["action"] == "leave"


def test_a_failed_review_is_run_again_on_the_replies_that_it_has(client, model):
    model.script["verify"] = [HttpError(400, message="Your credit balance is too low.")]
    failed = client.ended(client.submit(CONTRACT, playbook="Ours"))
    assert "credit balance is too low" in failed["error"]
    model.script["verify"] = [{"loose_ends": []}]
    model.calls.clear()
    again = client.ended(post(client, failed["id"], "retries").json()["id"])
    assert [call.task for call in model.calls] == ["verify"]
    assert "two years" in redlined(client, again["id"])


def test_a_review_in_which_no_call_succeeded_has_failed(client, model):
    model.script = dict.fromkeys(model.script, lambda call: HttpError(400, message="Bad schema."))
    failed = client.ended(client.submit(CONTRACT, playbook="Ours"))
    assert failed["status"] == "failed"
    assert "Bad schema." in failed["error"]
    assert "$0.00." in failed["error"]


def test_an_estimate_grows_with_the_contract_and_with_the_playbook(client):
    def estimates(contract):
        return client.post("/api/previews", files={"file": ("a.docx", contract)}).json()[
            "estimates"
        ]

    short, long = estimates(CONTRACT), estimates(docx(*NDA * 100))
    assert 0 < short["nda-recipient"]["low"] < short["commercial-customer"]["low"]
    assert short["nda-recipient"]["low"] < short["nda-recipient"]["high"]
    assert short["nda-recipient"]["high"] < long["nda-recipient"]["high"]
