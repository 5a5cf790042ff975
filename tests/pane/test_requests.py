"""Asking a model for more from the pane: requests, redrafts and another try."""

import pytest
from playwright.sync_api import expect

from tests.pane.deal import CONTRACT, PLAYBOOK
from tests.pane.driver import comments, texts
from tests.pane.stand_in import StandIn
from tests.scripted_model import HttpError, assessment, running_model, swap
from tests.servers import running_server, with_model

COURIERS = "The Recipient shall pay for all couriers."
SHARED = "The Recipient shall pay for half of all couriers."


def drafting(call):
    if call.point == "term":
        return swap(call, "five (5) years", "two (2) years")
    if not call.point.startswith("request"):
        return assessment("not_covered")
    if "redraft our answer" in call.text:
        return swap(call, "five (5) years", "thirty (30) months", comment="A middle course.")
    assert f'others: ["{call.quote("couriers")["paragraph"]}"]' in call.text
    return swap(call, "for all", "for half of all", comment="Both sides use them.")


@pytest.fixture(scope="module")
def running(browser, tmp_path_factory):
    with (
        running_model() as model,
        running_server(tmp_path_factory.mktemp("asks"), with_model(model)) as server,
    ):
        yield server, model


@pytest.fixture
def model(running):
    running[1].script["assess"] = drafting
    return running[1]


@pytest.fixture
def pane(visit, running, model):
    opened = visit(running[0])
    opened.start_afresh(PLAYBOOK)
    return opened


def ask(pane, words):
    pane.page.get_by_text("Ask for a change").click()
    pane.page.get_by_role("textbox", name="Your request").fill(words)
    expect(pane.page.get_by_text("About clause 3.2")).to_be_visible()
    pane.click("Draft it")
    expect(pane.page.locator("[data-item='request:1']")).to_be_focused()


def test_the_cost_and_the_host_are_said_first_and_a_failed_review_runs_again(pane, model):
    model.script["assess"] = [HttpError(402)]
    page = pane.open()
    pane.upload(CONTRACT)
    expect(page.get_by_text("Estimated cost: $")).to_contain_text("It stops at $5.00.")
    host = model.url.removeprefix("http://")
    privacy = f"The contract and your playbook are sent to {host}."
    expect(page.locator(".privacy.leaves")).to_have_text(privacy)
    page.get_by_label("Playbook", exact=True).select_option(label="Our NDA terms")
    pane.click("Redline")
    expect(page.get_by_role("heading", name="The review failed")).to_be_visible()

    model.script["assess"] = lambda call: HttpError(400) if call.point == "term" else drafting(call)
    pane.click("Run again")
    expect(page.get_by_text("The model gave no answer on 1 point.")).to_be_visible()
    model.script["assess"] = drafting
    pane.click("Run again")
    expect(pane.button("Run again")).to_be_hidden()
    assert pane.titles("Changed") == ["Term"]


def test_a_request_on_a_clicked_clause_and_a_redraft_reach_the_download(pane, model):
    pane.review(CONTRACT)
    pane.page.locator(".paper").get_by_text(COURIERS).click()
    ask(pane, "Split this evenly")
    expect(pane.page.locator(".facts")).to_contain_text("for 10 calls")

    pane.choose("Term", "Redraft")
    pane.card("Term").get_by_role("textbox").fill("Meet them halfway")
    pane.page.keyboard.press("Enter")
    expect(pane.card("Term")).to_contain_text("A middle course.")
    assert pane.violations() == []
    pane.choose("Term", "Apply redraft")
    sent = pane.download()
    assert SHARED in texts(sent)
    assert "thirty (30) months" in " ".join(texts(sent))
    assert comments(sent) == ["A middle course.", "Both sides use them."]


def test_a_request_works_on_words_selection_and_is_tracked_there(pane):
    word = StandIn(CONTRACT)
    pane.review_in(word)
    word.selection = COURIERS
    ask(pane, "Split this evenly")
    assert SHARED in texts(word.export())
    assert texts(word.export()) == texts(pane.backend_redline())
    pane.choose("Your request: Other terms", "Withdraw")
    assert COURIERS in texts(word.export())
