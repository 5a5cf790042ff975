"""A negotiation from first draft to agreement."""

from playwright.sync_api import expect

from docx_ops import Document, Edit
from tests.pane.deal import CONTRACT, DELAWARE, rewritten
from tests.pane.driver import AUTHOR, texts
from tests.pane.stand_in import StandIn

THEM = "Sam Okafor"


def their_answer(sent):
    """They take our changes, counter on the term, ask a question, and slip in a word."""
    slip = Edit("replace", "p12", "must be delivered", "must not be delivered")
    slipped = Document(Document(sent).redline([slip], author=THEM)).accept()
    counter = Edit("replace", "p7", "two (2)", "four (4)")
    question = Edit("comment", "p10", "couriers", comment="Who books these?")
    return Document(slipped).redline([counter, question], author=THEM)


def test_we_ask_they_counter_and_slip_in_an_edit_we_catch_it_and_fall_back_they_accept(pane):
    pane.review(CONTRACT, name="first.docx")
    pane.choose("Couriers", "Leave as is")
    word = StandIn(their_answer(pane.download()), name="second.docx")

    page = pane.open(word)
    expect(page.get_by_label("Earlier round").locator(":checked")).to_contain_text("first.docx")
    page.get_by_label(THEM).select_option(label="The other side")
    pane.redline()
    assert pane.titles("Needs you")[0] == "Hidden change"
    assert "Couriers" not in pane.titles("Needs you")
    expect(pane.card("Hidden change").locator("ins")).to_have_text("not")
    expect(pane.card("Term")).to_contain_text(f"Changed by {THEM}")
    assert pane.violations() == []
    pane.click("Download clean")
    expect(page.get_by_role("alert")).to_contain_text("your decision")

    pane.choose("Hidden change", "Put it back")
    pane.choose("Term", "Use a fallback", "Use fallback 1")
    pane.choose("Their comment", "Reply")
    page.get_by_label("Reply to the other side").fill("We do.")
    pane.choose("Their comment", "Add reply")
    agreed = rewritten(("five (5)", "three (3)"), DELAWARE)
    sent = Document(pane.download())
    assert texts(sent.data) == texts(word.export()) == agreed
    assert any(r.kind == "insert" and r.author == THEM and "four" in r.text for r in sent.revisions)
    threads = {comment.text: comment for comment in sent.comments}
    assert threads["We do."].parent == threads["Who books these?"].id

    page = pane.open()
    pane.upload(sent.accept(), "third.docx")
    expect(page.get_by_label("Earlier round").locator(":checked")).to_contain_text("second.docx")
    pane.redline()
    assert {"Term", "Law"} <= set(pane.titles("Checked"))
    expect(pane.card("Hidden change")).to_have_count(0)
    expect(pane.card("Term").locator(".rounds li")).to_contain_text(
        ["four (4)", f"Fallback 1, chosen by {AUTHOR}"]
    )
    assert texts(pane.download("Download clean", despite="still need")) == agreed
