"""A lawyer's own playbook, in the pane."""

from io import BytesIO

import openpyxl
from playwright.sync_api import expect

from tests.pane.deal import CONTRACT, rewritten
from tests.pane.driver import texts


def workbook(*rows):
    book = openpyxl.Workbook()
    for row in rows:
        book.active.append(row)
    book.save(saved := BytesIO())
    return saved.getvalue()


def go_to_playbooks(pane):
    page = pane.open()
    page.get_by_role("link", name="Playbooks").click()
    expect(pane.button("Upload a playbook")).to_be_visible()
    return page


def test_a_workbook_is_uploaded_corrected_and_redlined_with(pane):
    page = go_to_playbooks(pane)
    rows = [
        ["Issue", "Position", "Fallback", "War stories"],
        ["Confidentiality period", "No more than two years.", "Four years.", "Lost a deal once."],
    ]
    pane.upload(workbook(*rows), "House terms.xlsx")
    expect(page.locator(".notice")).to_contain_text("War stories")
    page.get_by_text("No more than two years.").click()
    expect(page.get_by_label("War stories")).to_have_value("Lost a deal once.")
    page.get_by_label("At most", exact=True).fill("3 years")
    page.get_by_label("Name", exact=True).fill("Corrected")

    page.get_by_role("link", name="History").click()
    page.go_back()
    pane.click("Save")
    expect(page.get_by_role("status")).to_have_text("Playbook saved")
    pane.review(CONTRACT, playbook="Corrected")
    assert texts(pane.download()) == rewritten(("five (5)", "three (3)"))


def test_a_built_in_playbook_is_duplicated_added_to_exported_and_deleted(pane):
    page = go_to_playbooks(pane)
    page.get_by_role("link", name="NDA, mutual").click()
    expect(page.get_by_text("To change this playbook, duplicate it.")).to_be_visible()
    pane.click("Duplicate")
    pane.click("Add a point")
    page.get_by_label("Title").fill("Parking")
    pane.click("Save")
    expect(page.get_by_role("alert")).to_contain_text("needs both a title and a position")
    page.get_by_label("Position").fill("Parking is free.")
    pane.click("Add a fallback")
    page.get_by_label("Fallback 1", exact=True).fill("Parking is cheap.")
    pane.click("Save")
    expect(page.get_by_role("status")).to_have_text("Playbook saved")

    book = openpyxl.load_workbook(BytesIO(pane.download("Export to Excel")))
    row = next(row for sheet in book for row in sheet.values if "Parking" in row)
    assert {"Parking is free.", "Parking is cheap."} <= set(row)
    pane.click("Delete")
    pane.click("Delete", page.get_by_role("dialog"))
    expect(page.locator("section", has_text="Yours").get_by_role("link")).to_have_count(1)
