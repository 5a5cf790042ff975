"""Getting about among many cards and many reviews."""

import base64

from playwright.sync_api import expect

from fixtures.build import build
from redliner.service.reviews import ReviewRequest, Reviews
from tests.pane.deal import CONTRACT, DELAWARE, ESCROW, SOURCE, TWO_YEARS, rewritten
from tests.pane.driver import texts

DROP = """(target, [name, data]) => {
  const dataTransfer = new DataTransfer();
  dataTransfer.items.add(new File([Uint8Array.from(atob(data), (c) => c.charCodeAt(0))], name));
  target.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true, cancelable: true }));
}"""


def test_cards_are_filtered_and_decided_several_at_a_time(pane):
    pane.review(CONTRACT)
    page, shown = pane.page, pane.page.locator("article:visible")
    page.get_by_text("Filter, or decide several").click()
    page.get_by_label("Find").fill("ALL couriers")
    expect(shown).to_have_count(1)
    page.get_by_label("Find").fill("zebra")
    expect(page.get_by_text("No card matches.")).to_be_visible()
    page.get_by_label("Find").fill("")
    page.get_by_label("Show", exact=True).select_option(label="Low priority")
    pane.click("Leave as they are…")
    expect(page.get_by_role("dialog").get_by_role("checkbox")).to_have_count(1)
    assert pane.violations() == []
    pane.click("Leave them")
    expect(page.get_by_role("status")).to_have_text("1 card settled")

    page.get_by_label("Show", exact=True).select_option(label="All cards")
    pane.click("Apply proposals…")
    pane.click("Apply them")
    pane.wait()
    pane.click("Leave as they are…")
    page.get_by_role("checkbox", name="Couriers").uncheck()
    pane.click("Leave them")
    pane.wait()
    assert pane.titles("Needs you") == ["Couriers"]
    assert texts(pane.download()) == rewritten(TWO_YEARS, DELAWARE) + ESCROW


def test_downloads_are_a_few_keys_away_and_tables_show_as_tables(pane):
    pane.review(build(SOURCE + "| Item | Price\n| Lens | 40\n"))
    page = pane.page
    expect(page.locator(".paper tr").last.locator("td")).to_have_text(["Lens", "40"])
    for key in ("Tab", "Tab", "Enter"):
        page.keyboard.press(key)
    expect(pane.button("Download with changes")).to_be_focused()
    pane.card("Couriers").focus()
    page.keyboard.press("Control+s")
    with page.expect_download():
        page.keyboard.press("Enter")


def test_a_contract_can_be_dropped_anywhere(pane):
    page = pane.open()
    data = base64.b64encode(CONTRACT).decode()
    expect(pane.button("Choose a file")).to_be_visible()
    page.locator("header.top").evaluate(DROP, ["first.docx", data])
    expect(page.locator(".file")).to_contain_text("first.docx")
    pane.redline()
    page.locator(".paper").evaluate(DROP, ["second.docx", data])
    expect(page.locator(".file")).to_contain_text("second.docx")


def test_history_is_searched_and_paged_beyond_five_hundred(pane):
    reviews, owner = Reviews(pane.server.database), pane.api.get("/api/me").json()["name"]
    ids = []
    for batch in (["Ørsted lease.docx"], *[[f"nda {n}.docx" for n in range(260)]] * 2):
        with reviews.database.begin() as connection:
            for name in batch:
                request = ReviewRequest(
                    name=name, playbook="", party=None, author="", deal_note="", previous=None
                )
                ids.append(reviews.add(connection, owner, request, {"upload": b""}))
        reviews.cancel(ids)
    try:
        page = pane.open()
        page.get_by_role("link", name="History").click()
        rows = page.locator(".rows > li")
        for count in range(50, 521, 50):
            expect(rows).to_have_count(count)
            pane.click("Show older reviews")
        expect(rows).to_have_count(521)
        expect(rows.last).to_contain_text("Ørsted")
        expect(pane.button("Show older reviews")).to_be_hidden()
        page.get_by_label("Search").fill("LEASE ørsted")
        expect(rows).to_have_count(1)
    finally:
        reviews.delete(ids)
