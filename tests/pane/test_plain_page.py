"""The pane in an ordinary browser, with no Word."""

import pytest
from playwright.sync_api import expect

from docx_ops import Document, Edit
from fixtures.build import build
from tests.pane.deal import CONTRACT, SETTLED, SOURCE, TWO_YEARS, rewritten
from tests.pane.driver import AUTHOR, comments, texts
from tests.servers import NDA


def test_the_downloads_hold_exactly_the_decisions_made(pane):
    pane.review(CONTRACT)
    waiting = pane.titles("Needs you")
    assert waiting[:4] == ["Couriers", "Advertising", "Escrow", "Inspection"]
    assert pane.titles("Changed") == ["Term", "Law"]
    pane.settle_in_every_way()
    for risky_clause in waiting[4:]:
        pane.click("Leave as is", pane.card(risky_clause).first)
        pane.wait()

    pane.page.reload()
    expect(pane.page.get_by_text("Nothing is waiting for you.")).to_be_visible()
    expect(pane.page.get_by_label("The contract").locator("ins")).to_contain_text(["two", "escrow"])
    marked = pane.download()
    assert texts(marked) == SETTLED
    assert texts(Document(marked).reject()) == texts(CONTRACT)
    assert {revision.author for revision in Document(marked).revisions} == {AUTHOR}
    assert comments(marked) == ["Each bears its own.", "Two years suits this information."]
    clean = pane.download("Download clean")
    assert (texts(clean), Document(clean).revisions, comments(clean)) == (SETTLED, (), [])


def test_wording_is_checked_as_it_is_typed_and_outlasts_other_decisions(pane):
    pane.review(CONTRACT)
    term = pane.card("Term")
    pane.choose("Term", "Edit wording")
    pane.reword("Term", "Singapore", "Ruritania")
    expect(term.locator(".notice.error")).to_contain_text("The change on “Law” already touches")
    expect(pane.button("Apply wording")).to_be_disabled()

    pane.choose("Law", "Withdraw")
    pane.reword("Term", "Ruritania.", "Singapore.}")
    expect(term.locator(".notice.warning")).to_contain_text("}")
    expect(pane.button("Apply wording")).to_be_enabled()

    pane.reword("Term", "}", "\nTime is of the essence.")
    expect(term.locator(".panel ins").last).to_have_text("Time is of the essence.")
    pane.choose("Term", "Apply wording")
    expected = rewritten(TWO_YEARS)
    expected.insert(7, "Time is of the essence.")
    assert texts(pane.download()) == expected


def test_internal_words_in_a_comment_are_pointed_out_before_the_download(pane):
    pane.review(CONTRACT)
    pane.choose("Term", "Edit wording")
    secret = "Our archive is purged by the records team every spring."
    pane.card("Term").get_by_label("Comment for the other side").fill(secret)
    pane.choose("Term", "Apply wording")
    pane.click("Download with changes")
    expect(pane.page.get_by_role("dialog")).to_contain_text("internal")
    assert pane.violations() == []
    pane.click("Cancel")
    assert comments(pane.download(despite="internal")) == [secret]


def test_the_keyboard_alone_goes_from_card_to_clause_to_decision_to_the_next_card(pane):
    pane.review(CONTRACT)
    pane.card("Couriers").get_by_role("button").first.focus()
    pane.page.keyboard.press("Enter")
    expect(pane.page.locator(".paper [aria-current]")).to_contain_text("all couriers")
    for key in ("Tab", "Tab", "Enter"):
        pane.page.keyboard.press(key)
    expect(pane.page.get_by_label("Wording of 3.2")).to_be_focused()
    pane.page.keyboard.type("All ")
    expect(pane.card("Couriers").locator(".panel ins")).to_contain_text("All")
    for key in ("Escape", "Tab", "Tab", "Enter"):
        pane.page.keyboard.press(key)
    expect(pane.card("Advertising")).to_be_focused()
    expect(pane.page.get_by_role("status")).to_have_text("Couriers: left as it is")


def test_our_side_playbook_and_name_are_remembered(pane):
    page = pane.open()
    pane.upload(CONTRACT)
    expect(page.get_by_text("The contract stays on this computer.")).to_be_visible()
    page.get_by_label("We are").select_option("Tern Software Inc.")
    pane.redline("NDA, mutual")

    page = pane.open()
    pane.upload(build(SOURCE.replace("Corvid Optics", "Petrel Glass")))
    expect(page.get_by_label("We are")).to_have_value("Tern Software Inc.")
    expect(page.get_by_label("Playbook", exact=True)).to_have_value("nda-mutual")
    expect(page.get_by_label("Name on the changes")).to_have_value(AUTHOR)


def test_markup_in_a_contract_a_comment_or_a_file_name_shows_as_text(pane):
    tag = "<script>document.title = 1</script>"
    contract = Document(build(SOURCE.replace("all couriers", f"all couriers {tag}")))
    commented = contract.redline([Edit("comment", "p2", comment=tag)], author=f"<b>{tag}")
    pane.review(commented, name="<script>x<img src=x>.docx")
    expect(pane.page.get_by_role("heading", level=1)).to_have_text("<script>x<img src=x>.docx")
    for holder in (pane.card("Couriers"), pane.card("Their comment"), pane.page.locator(".paper")):
        expect(holder).to_contain_text(tag)
    expect(pane.page.locator("main :is(script, img, b)")).to_have_count(0)


def test_a_file_that_is_no_contract_is_refused_with_the_reason(pane):
    page = pane.open()
    pane.upload(b"%PDF-1.7", "scan.docx")
    expect(page.get_by_role("alert")).to_contain_text("PDF")
    pane.upload(CONTRACT)
    expect(pane.button("Redline")).to_be_visible()


def test_when_the_server_is_away_the_page_says_so_and_recovers(pane):
    page = pane.open()
    pane.wait()
    page.route("**/api/**", lambda route: route.abort())
    page.get_by_role("link", name="History").click()
    expect(page.get_by_role("heading", name="Can’t reach Redliner")).to_be_visible()
    assert pane.violations() == []
    page.unroute("**/api/**")
    pane.click("Try again")
    expect(page.get_by_role("heading", name="No reviews yet")).to_be_visible()


def test_a_review_can_be_found_again_and_deleted(pane):
    pane.review(CONTRACT, name="corvid.docx")
    page = pane.open()
    page.get_by_role("link", name="History").click()
    page.get_by_role("link", name="corvid.docx").click()
    expect(pane.card("Term")).to_be_visible()
    page.go_back()
    pane.click("Delete the review of corvid.docx")
    pane.click("Delete")
    expect(page.get_by_role("heading", name="No reviews yet")).to_be_visible()


@pytest.mark.parametrize(("scheme", "width"), [("light", 1280), ("dark", 320)])
def test_axe_finds_nothing_and_nothing_overflows(pane, scheme, width):
    page = pane.open()
    page.emulate_media(color_scheme=scheme)
    page.set_viewport_size({"width": width, "height": 900})

    def check(landmark):
        expect(landmark).to_be_visible()
        assert pane.violations() == []
        wide = "each => each.filter(one => one.scrollWidth > one.clientWidth).length"
        assert page.locator("html, main, .scroll").evaluate_all(wide) == 0

    check(pane.button("Choose a file"))
    assert page.locator("header.top").bounding_box()["height"] < 50, "The tabs need two lines."
    pane.upload(CONTRACT)
    check(pane.button("Redline"))
    pane.redline()
    pane.choose("Inspection", "Use a fallback")
    pane.choose("Escrow", "Edit wording")
    check(pane.card("Escrow").get_by_label("Insert after"))
    page.get_by_role("link", name="Playbooks").click()
    check(pane.button("Upload a playbook"))
    page.get_by_role("link", name="Our NDA terms").click()
    page.get_by_text("Confidentiality lasts").click()
    check(page.get_by_label("At most", exact=True))
    page.get_by_role("link", name="History").click()
    check(page.get_by_role("link", name="contract.docx"))


def test_checked_points_lead_to_their_words_and_stand_apart_from_those_not_found(pane):
    pane.review(NDA, playbook="NDA, receiving information")
    review = pane.api.get("/api/reviews").json()[0]["id"]
    fine = [p for p in pane.api.status(review)["report"]["points"] if p["outcome"] == "no_change"]
    met = [point for point in fine if point["verdict"] == "meets"]
    assert set(pane.titles("Checked")) == {point["title"] for point in met}
    assert set(pane.titles("Not found")) == {point["title"] for point in fine if point not in met}

    pane.page.get_by_role("heading", name="Checked").click()
    pane.card(met[0]["title"]).locator("button.clause").first.click()
    expect(pane.page.locator(".paper [aria-current]")).to_contain_text(met[0]["quotes"][0]["text"])
