"""A team's server with a model engine."""

import threading

import pytest
from playwright.sync_api import expect

from docx_ops import Document
from fixtures.build import build
from tests.pane.deal import CONTRACT, PLAYBOOK, SOURCE
from tests.scripted_model import HttpError, assessment, running_model
from tests.servers import running_server, with_model

QUESTION = "Does “any hour” include the night?"
DOUBT = {"readings": ["By day only.", "Day or night."], "why": "No hours.", "question": QUESTION}
CONFLICTING = build(
    SOURCE
    + "2 The obligation to keep the Confidential Information confidential shall continue for nine "
    "(9) years from the date of disclosure.\n2 Notices take effect as set out in clause 14.\n"
)


@pytest.fixture(scope="module")
def team(browser, tmp_path_factory):
    with running_model() as model:
        env = with_model(model, public_url="https://redliner.example.com")
        with running_server(tmp_path_factory.mktemp("team"), env) as server:
            server.client.post("/api/playbooks", files={"file": ("ours.yaml", PLAYBOOK)})
            yield server, model


def signed_in(pane, token):
    page = pane.open()
    page.get_by_label("Access token").fill(token)
    pane.click("Sign in")
    return page


def test_a_token_is_asked_for_once_and_a_shared_playbook_reaches_a_colleague(visit, team):
    server, _ = team
    pane = visit(server)
    page = signed_in(pane, "not-a-token")
    expect(page.get_by_role("alert")).to_contain_text("That token was not accepted")
    assert pane.violations() == []
    signed_in(pane, f" {server.token}\u200b")
    pane.wait()
    page = pane.open()
    page.get_by_role("link", name="Playbooks").click()
    page.get_by_role("link", name="Our NDA terms").click()
    page.get_by_label("Share with everyone").check()
    pane.click("Save")
    expect(page.get_by_role("status")).to_contain_text("Playbook saved")

    colleague = visit(server)
    token = server.client_for("Lee Park").headers["Authorization"].removeprefix("Bearer ")
    page = signed_in(colleague, token)
    colleague.wait()
    page.get_by_role("link", name="Playbooks").click()
    expect(page.locator("section", has_text="Shared with you")).to_contain_text("from Dana Reyes")


def test_signing_out_reaches_every_tab_and_leaves_nothing_for_the_next_user(visit, team):
    server, _ = team
    pane = visit(server)
    page = signed_in(pane, server.token)
    pane.upload(CONTRACT)
    pane.redline()
    pane.choose("Term", "Edit wording")
    pane.card("Term").get_by_role("textbox").first.fill("Half written")
    other = pane.context.new_page()
    other.goto(f"{server.url}/#/history")
    other.get_by_role("button", name="Sign out").click()
    for tab in (other, page):
        expect(tab.get_by_label("Access token")).to_be_visible()
    assert page.evaluate("Object.keys(localStorage)") == []

    token = server.client_for("Kim Abara").headers["Authorization"].removeprefix("Bearer ")
    page.get_by_label("Access token").fill(token)
    pane.click("Sign in")
    pane.upload(CONTRACT)
    expect(page.get_by_label("Name on the changes")).to_have_value("Kim Abara")


def script_doubts(model):
    def assess(call):
        if call.point != "inspection":
            return assessment("not_covered")
        return assessment("underspecified", quotes=[call.quote("at any hour")], doubt=DOUBT)

    def screen(call):
        risk = {"quote": call.quote("delivered by hand"), "why": "No email."}
        return {"risky": [risk], "conflicts": []}

    model.script |= {"assess": assess, "screen": screen}


def test_conflicts_and_open_questions_become_comments_and_the_spend_is_shown(visit, team):
    server, model = team
    script_doubts(model)
    model.calls.clear()
    pane = visit(server)
    newcomer = server.client_for("Noor Vale")  # To others, this is CONTRACT's next round.
    newcomer.post("/api/playbooks", files={"file": ("ours.yaml", PLAYBOOK)})
    page = signed_in(pane, newcomer.headers["Authorization"].removeprefix("Bearer "))
    pane.upload(CONFLICTING)
    page.get_by_text("Add a deal note").click()
    page.get_by_label("Deal note").fill("Small pilot in Lisbon")
    pane.redline()
    assert any("Small pilot in Lisbon" in call.whole for call in model.calls)
    expect(page.locator(".facts")).to_contain_text(f"for {len(model.calls)} calls")
    expect(pane.card("Outside your playbook")).to_contain_text("No email.")
    expect(page.locator("[aria-label='Drafting notes']")).to_contain_text("14")
    assert pane.violations() == []

    conflict = "Two values for one thing"
    for years in ("five (5)", "nine (9)"):
        pane.card(conflict).get_by_role("button", name=years).click()
        expect(page.locator(".paper [aria-current]")).to_contain_text(years)
    pane.choose(conflict, "Draft a comment")
    expect(pane.card(conflict).get_by_role("textbox")).not_to_be_empty()
    pane.card(conflict).get_by_role("textbox").fill("Five years or nine?")
    pane.choose(conflict, "Add comment")
    expect(pane.card("Inspection")).to_contain_text("Day or night.")
    pane.choose("Inspection", "Draft a comment", "Add comment")
    sent = Document(pane.download())
    assert {comment.text for comment in sent.comments} == {"Five years or nine?", QUESTION}
    assert not sent.revisions


def test_a_running_review_shows_progress_and_can_be_cancelled(visit, team):
    server, model = team
    held = threading.Event()
    model.script["assess"] = lambda _: held.wait(60) and assessment("not_covered")
    pane = visit(server)
    page = signed_in(pane, server.token)
    pane.upload(CONTRACT)
    pane.click("Redline")
    expect(page.get_by_role("progressbar", name="Review progress")).to_be_visible()
    assert pane.violations() == []
    pane.click("Cancel")
    expect(page.get_by_role("heading", name="Review cancelled")).to_be_visible()
    held.set()


def test_a_review_that_fails_says_why_and_offers_to_start_again(visit, team):
    server, model = team
    model.script["assess"] = HttpError(401)
    pane = visit(server)
    page = signed_in(pane, server.token)
    pane.upload(CONTRACT)
    pane.click("Redline")
    expect(page.get_by_role("heading", name="The review failed")).to_be_visible()
    expect(page.get_by_role("main")).to_contain_text("key")
    assert pane.violations() == []
    page.get_by_role("link", name="Start again").click()
    expect(page.locator("input[type=file]")).to_be_attached()
