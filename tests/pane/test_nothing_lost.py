"""What a person types or decides stays theirs, and the file is what the cards show."""

from dataclasses import asdict

import pytest
from playwright.sync_api import expect

from docx_ops import Document, Edit
from fixtures.build import build
from tests.api.negotiating import home_of
from tests.pane.deal import CONTRACT, DELAWARE, ESCROW, SOURCE, TWO_YEARS, rewritten
from tests.pane.driver import comments, texts

OWN_COURIERS = ("all couriers", "its own couriers")
SUPPLY = build(
    """\
! MASTER SERVICES AGREEMENT
This Agreement is between **Corvid Optics Limited** (the “**Supplier**”) and **Tern Software Inc.** (the “**Customer**”).
# Services
2 The Supplier shall provide the Services, and the Customer shall pay the Fees on its invoices.
"""  # noqa: E501
)


@pytest.fixture
def page(pane):
    pane.review(CONTRACT)
    return pane.page


def test_what_was_withdrawn_can_be_applied_again(pane, page):
    pane.choose("Term", "Edit wording")
    pane.reword("Term", "two (2)", "four (4)")
    pane.choose("Term", "Apply wording")
    pane.choose("Inspection", "Use a fallback", "Use fallback 1")
    for title in ("Term", "Inspection", "Law"):
        pane.choose(title, "Withdraw")
    page.reload()
    expect(pane.card("Term")).to_contain_text("Withdrawn by Dana Reyes.")
    expect(pane.card("Term").locator("ins").last).to_contain_text("four (4)")
    assert texts(pane.download()) == texts(CONTRACT)

    for title in ("Term", "Inspection", "Law"):
        pane.choose(title, "Apply again")
    expect(pane.card("Inspection")).to_contain_text("Fallback 1 chosen")
    hours = ("at any hour", "during working hours")
    assert texts(pane.download()) == rewritten(("five (5)", "four (4)"), hours, DELAWARE)


def test_typed_wording_outlasts_escape_another_screen_and_quick_keys(pane, page):
    box = pane.card("Couriers").get_by_role("textbox").first
    pane.choose("Couriers", "Edit wording")
    pane.reword("Couriers", *OWN_COURIERS)
    page.keyboard.press("Escape")
    expect(pane.card("Couriers")).to_contain_text("The wording that you typed is not applied yet")
    pane.download(despite="What you typed on “Couriers” is not applied")
    pane.choose("Couriers", "Edit wording")
    page.get_by_role("link", name="Playbooks").click()
    expect(pane.button("Upload a playbook")).to_be_visible()
    page.get_by_role("link", name="Review", exact=True).click()
    expect(box).to_have_value("The Recipient shall pay for its own couriers.")

    pane.card("Couriers").get_by_label("Comment for the other side").fill("Each its own.")
    for key in ("Tab", "Enter"):
        page.keyboard.press(key)
    expect(pane.card("Couriers")).to_contain_text("Worded by")
    sent = pane.download()
    assert texts(sent) == rewritten(TWO_YEARS, DELAWARE, OWN_COURIERS)
    assert "Each its own." in comments(sent)


def test_a_paragraph_typed_above_a_clause_leaves_it_its_bookmark(pane):
    source = SOURCE.replace("2 The Recipient shall pay", "2 {#post}The Recipient shall pay")
    contract = build(source.replace("by hand.", "by hand, at the cost set by clause {post}."))
    pane.review(contract)
    pane.choose("Couriers", "Edit wording")
    pane.reword(
        "Couriers", "The Recipient", "The Recipient may choose its couriers.\nThe Recipient"
    )
    pane.choose("Couriers", "Apply wording")
    sent = pane.download(despite="This renumbers the clause that “clause 3.2” refers to")
    new, old = (home_of(sent, words) for words in ("may choose", "shall pay"))
    assert (new.label, new.bookmarks) == ("3.2", ())
    assert (old.label, old.bookmarks) == ("3.3", home_of(contract, "shall pay").bookmarks)
    assert old.bookmarks
    assert old.id not in {revision.paragraph for revision in Document(sent).revisions}


def test_a_struck_clause_opens_with_its_heading_and_text_and_without_the_old_comment(pane):
    contract = build(SOURCE + "# Publicity\n2 Either party may issue press releases.\n")
    pane.review(contract)
    heading, body = (home_of(contract, words).id for words in ("Publicity", "press releases"))
    strike = [Edit("delete_paragraph", heading, comment="No."), Edit("delete_paragraph", body)]
    pane.api.decide(pane.review_id, "advertising", "wording", edits=list(map(asdict, strike)))
    pane.page.reload()
    expect(pane.card("Advertising")).to_be_visible()
    pane.choose("Advertising", "Edit wording")
    card = pane.card("Advertising")
    expect(card.get_by_role("textbox", name="Heading of 4")).to_have_value("Publicity")
    expect(card.get_by_label("Comment for the other side")).to_be_empty()
    words = card.get_by_role("textbox", name="Wording of 4.1")
    words.fill(words.input_value().replace("releases", "releases by agreement"))
    pane.choose("Advertising", "Apply wording")
    assert texts(pane.download())[-2:] == [
        "Publicity",
        "Either party may issue press releases by agreement.",
    ]


def test_the_playbook_follows_our_side_and_one_for_the_other_side_is_warned_of(pane):
    page = pane.open()
    playbook, warning = page.get_by_label("Playbook", exact=True), page.locator(".notice.warning")
    pane.upload(SUPPLY)
    playbook.select_option("commercial-supplier")
    pane.redline(playbook.locator(":checked").inner_text())

    page.get_by_role("link", name="New review").click()
    pane.upload(SUPPLY)
    page.get_by_label("We are").select_option("Tern Software Inc.")
    expect(playbook).to_have_value("commercial-customer")
    expect(warning).to_have_count(0)
    playbook.select_option("commercial-supplier")
    expect(warning).to_contain_text("speaks for the other side")
    pane.click("Redline")
    expect(page.get_by_role("main")).to_contain_text("but Tern Software Inc. is the customer")


def test_a_download_first_shows_what_another_tab_or_a_lost_reply_decided(pane, page):
    pane.api.decide(pane.review_id, "law", "leave")
    pane.click("Download with changes")
    expect(page.get_by_role("dialog")).to_contain_text("The cards were out of date")
    expect(pane.card("Law")).to_contain_text("Withdrawn")
    pane.api.decide(pane.review_id, "term", "leave")
    pane.click("Download anyway")
    expect(pane.card("Term")).to_contain_text("Withdrawn")
    assert texts(pane.download("Download anyway")) == texts(CONTRACT)

    page.route("**/decisions", lambda route: (route.fetch(), route.abort()))
    pane.click("Apply proposal", pane.card("Escrow"))
    expect(page.get_by_role("alert")).to_contain_text("not answering")
    assert pane.titles("Changed") == ["Escrow"]
    assert texts(pane.download()) == texts(CONTRACT) + ESCROW


def test_review_leads_to_the_drop_zone_once_the_open_review_is_deleted(pane, page):
    page.get_by_role("link", name="History").click()
    pane.click("Delete the review of contract.docx")
    pane.click("Delete")
    expect(page.get_by_role("heading", name="No reviews yet")).to_be_visible()
    page.get_by_role("link", name="Review", exact=True).click()
    expect(pane.button("Choose a file")).to_be_visible()


def test_a_card_stays_in_view_when_its_wording_is_applied(pane, page):
    page.set_viewport_size({"width": 400, "height": 640})
    card = pane.card("Advertising")
    pane.choose("Advertising", "Edit wording")
    pane.reword("Advertising", "may name", "may not name")
    expect(card.locator(".panel ins")).to_be_visible()
    pane.choose("Advertising", "Apply wording")
    expect(card).to_contain_text("Worded by")
    expect(card).to_be_in_viewport(ratio=1)
    expect(card).to_be_focused()
    assert pane.titles("Needs you")[:3] == ["Couriers", "Advertising", "Escrow"]

    pane.choose("Escrow", "Leave as is")
    expect(pane.card("Inspection")).to_be_in_viewport()
    assert "Advertising" in pane.titles("Changed")


def test_warnings_outlast_a_reload_and_come_again_at_the_download(pane, page):
    pane.choose("Couriers", "Edit wording")
    pane.reword("Couriers", "couriers.", "couriers.}")
    pane.choose("Couriers", "Apply wording")
    page.reload()
    expect(pane.card("Couriers").locator(".notice.warning")).to_contain_text("}")
    pane.download(despite="On “Couriers”:")
    pane.download("Download clean", despite="still need you: Advertising, Escrow")


def test_new_wording_goes_where_the_user_says_and_shows_its_number(pane, page):
    pane.choose("Escrow", "Choose where")
    expect(page.get_by_label("Insert after")).to_be_focused()
    page.get_by_label("Insert after").select_option(home_of(CONTRACT, "secret").id)
    pane.choose("Escrow", "Apply wording")
    expect(page.locator(".paper .inserted .number")).to_have_text(["2.", "2.1"])
    moved = page.locator(".paper .heading", has_text="Term and law").locator(".number")
    expect(moved).to_have_text("3.")
    expect(moved).to_have_attribute("data-was", "2.")

    pane.choose("Couriers", "Edit wording", "Add a paragraph")
    page.get_by_label("New paragraph").fill("Couriers shall be insured.")
    page.get_by_label("Insert after").select_option(home_of(CONTRACT, "by hand").id)
    pane.choose("Couriers", "Apply wording")
    expected = rewritten(TWO_YEARS, DELAWARE)
    assert texts(pane.download()) == [
        *expected[:5],
        *ESCROW,
        *expected[5:],
        "Couriers shall be insured.",
    ]
