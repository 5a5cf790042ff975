"""What the lawyer does in Word, and what the record makes of it."""

import pytest
from playwright.sync_api import expect

from docx_ops import Document
from tests.api.negotiating import PLAYBOOK, THEM, changed, commented, home_of, text_of
from tests.pane.driver import AUTHOR, comments
from tests.pane.stand_in import StandIn
from tests.servers import NDA

BOOK = "Four points"


@pytest.fixture
def pane(visit, own_server):
    opened = visit(own_server)
    opened.start_afresh(PLAYBOOK)
    return opened


@pytest.fixture
def word(pane):
    """The NDA in Word, just redlined."""
    word = StandIn(NDA)
    pane.review_in(word, playbook=BOOK)
    return word


def report(pane):
    return pane.api.status(pane.api.get("/api/reviews").json()[0]["id"])["report"]


def test_a_colleague_is_asked_about_once_and_their_marks_are_left_out_with_a_click(pane):
    data = changed(NDA, "ten (10)", "thirty (30)", "Bo")
    data = changed(data, "Notices", "Notices [client is desperate to sign]", None)
    word = StandIn(commented(data, "five (5)", "the client would settle for 12 months", "Bo"))
    page = pane.open(word)
    page.get_by_label("Bo", exact=True).select_option(label="Our side")
    pane.redline(BOOK)
    expect(pane.card("Their change")).to_have_count(0)

    pane.click("Download with changes")
    for left in (3, 2, 1):
        expect(pane.button("Leave it out")).to_have_count(left)
        assert left < 3 or pane.violations() == []
        pane.button("Leave it out").first.click()
    expect(page.get_by_role("dialog")).to_contain_text("Nothing else")
    sent = Document(pane.download("Download anyway"))
    assert {mark.author for mark in (*sent.revisions, *sent.comments)} == {AUTHOR}
    assert text_of(sent.reject()) == text_of(NDA)

    page = pane.open(StandIn(commented(NDA, "Notices", "Fine.", "Bo")))
    expect(page.get_by_label("Bo", exact=True)).to_have_value("ours")
    expect(page.get_by_text("Whose side are they on?")).to_have_count(0)


def test_changes_rejected_in_word_are_open_and_go_without_their_comments(pane, word):
    word.reject("obligations under")
    word.reject("governed by")
    word.reject("exclusive jurisdiction")
    sent = pane.download(despite="“Term” was rejected or undone in Word")
    assert (comments(sent), comments(word.export())) == ([], [])
    assert {"Term", "Law"} <= set(pane.titles("Needs you"))
    assert {point["outcome"] for point in report(pane)["points"]} == {"for_person"}

    pane.open()
    pane.upload(changed(sent, "Notices", "Letters"))
    pane.redline(BOOK)
    assert [(p["outcome"], p["history"]) for p in report(pane)["points"][:2]] == [
        ("for_person", [])
    ] * 2


def test_a_change_rejected_in_part_is_warned_of_and_the_rest_stands(pane, word):
    word.reject("governed by")
    sent = pane.download(despite="“Law” was rejected or undone in Word only in part")
    assert comments(sent) == comments(word.export())
    commented_on = {comment.paragraph for comment in Document(sent).comments}
    assert home_of(sent, "obligations under").id in commented_on
    assert home_of(sent, "governed by").id not in commented_on
    assert text_of(sent) == text_of(word.export())
    assert text_of(sent).count("Delaware") == len(report(pane)["points"][1]["edits"]) == 1


@pytest.mark.parametrize(("name", "tracking"), [("contract.docx", "Off"), ("v2.docx", "TrackAll")])
def test_redline_goes_on_with_the_same_review_after_typing(pane, word, name, tracking):
    word.name, word.tracking = name, tracking
    word.type("in writing and sent", " by courier")
    before = text_of(word.export())
    pane.review_in(word, playbook=BOOK)
    assert len(pane.api.get("/api/reviews").json()) == 1
    assert (pane.titles("Changed"), text_of(word.export())) == (["Term", "Law"], before)


def test_their_reply_under_the_same_file_name_is_the_next_round(pane, word):
    page = pane.open(StandIn(commented(pane.download(), "Notices", "By email too?")))
    expect(page.get_by_label("Earlier round").locator(":checked")).to_contain_text("contract.docx")
    expect(pane.button("Continue that review")).to_have_count(0)
    pane.redline(BOOK)
    expect(pane.card("Their comment")).to_contain_text(f"{THEM}: By email too?")


def test_what_was_typed_and_sent_clean_is_no_hidden_change_of_theirs(pane, word):
    word.type("in writing and sent", " by courier")
    reply = changed(
        pane.download("Download clean", despite="still need you"), "ten (10)", "two (2)"
    )
    pane.review_in(StandIn(reply), playbook=BOOK)
    assert (report(pane)["round"], report(pane)["hidden_changes"]) == (2, [])


def test_withdraw_takes_our_change_out_of_a_clause_that_was_typed_in_or_says_why_not(pane, word):
    word.type("each disclosure", " of anything")
    pane.choose("Term", "Withdraw")
    assert "five (5) years from the date of each disclosure of anything" in text_of(word.export())
    assert pane.titles("No change") == ["Term"]

    word.tracking = "TrackAll"
    word.type("Delaware", " (USA)")
    pane.choose("Law", "Withdraw")
    assert "Law" in pane.titles("Needs you")
    expect(pane.card("Law")).to_contain_text("Our earlier change is still in the document")
