"""A lawyer's own playbook, in the pane."""

from io import BytesIO

import openpyxl
from playwright.sync_api import expect

from tests.pane.deal import CONTRACT, TERM, rewritten
from tests.pane.driver import DOCX, texts
from tests.teaching.past_deals import FILES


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
    reading = page.locator(".reading")
    expect(reading).to_contain_text("unless it is at most two years")
    expect(reading.locator("del")).to_contain_text("four")
    expect(page.get_by_label("War stories")).to_have_value("Lost a deal once.")
    page.get_by_label("At most", exact=True).fill("3 years")
    page.get_by_label("Name", exact=True).fill("Corrected")
    expect(reading).to_contain_text("will edit nothing until it is corrected or confirmed")
    page.get_by_label("Position").fill("No more than three years.")
    page.get_by_text("Try a clause").click()
    page.get_by_label("Clause to try").fill(TERM)
    pane.click("Try it")
    expect(reading.locator("details ins")).to_contain_text("three")
    pane.click("That’s right")
    expect(reading).to_contain_text("Confirmed")
    assert pane.violations() == []

    page.get_by_role("link", name="History").click()
    page.go_back()
    pane.click("Save")
    expect(page.get_by_role("status")).to_have_text("Playbook saved")
    expect(page.locator(".notice")).to_have_count(0)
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
    expect(page.get_by_role("status")).to_contain_text("Playbook saved")

    book = openpyxl.load_workbook(BytesIO(pane.download("Export to Excel")))
    row = next(row for sheet in book for row in sheet.values if "Parking" in row)
    assert {"Parking is free.", "Parking is cheap."} <= set(row)
    pane.click("Delete")
    pane.click("Delete", page.get_by_role("dialog"))
    expect(page.locator("section", has_text="Yours").get_by_role("link")).to_have_count(1)


def own_playbook(pane):
    return pane.api.get(f"/api/playbooks/{pane.api.get('/api/playbooks').json()[0]['id']}").json()


def test_a_new_point_is_read_and_survives_a_save_from_elsewhere(pane):
    page = go_to_playbooks(pane)
    page.get_by_role("link", name="Our NDA terms").click()
    pane.click("Add a point")
    page.get_by_label("Title").fill("Hiring")
    page.get_by_label("Position").fill("No non-solicit.")
    page.get_by_label("Position").blur()
    expect(page.get_by_label("Topic")).to_have_value("non_solicit")

    elsewhere = own_playbook(pane)
    elsewhere["playbook"]["points"][0]["approver"] = "Ines"
    pane.api.put(f"/api/playbooks/{elsewhere['id']}", json=elsewhere).raise_for_status()
    pane.click("Save")
    expect(page.get_by_text("was changed elsewhere")).to_be_visible()
    pane.click("Save")
    expect(page.get_by_role("status")).to_contain_text("Playbook saved")
    points = own_playbook(pane)["playbook"]["points"]
    assert (points[0]["approver"], points[-1]["topic"]) == ("Ines", "non_solicit")

    page.get_by_label("Name", exact=True).fill("Rescued")
    pane.api.delete(f"/api/playbooks/{elsewhere['id']}")
    pane.click("Save")
    expect(page.get_by_role("heading", name="Rescued")).to_be_visible()
    assert own_playbook(pane)["playbook"]["points"] == points


def test_only_what_is_ticked_is_learned_from_past_deals(pane):
    page = go_to_playbooks(pane)
    page.get_by_role("link", name="Our NDA terms").click()
    pane.click("Learn from past deals")
    page.get_by_label("We are").fill("Benton")
    files = [{"name": name, "mimeType": DOCX, "buffer": data} for name, data in FILES.items()]
    page.locator("input[type=file]").set_input_files(files)
    page.get_by_role("group", name="Visits").get_by_label("New point").check()
    assert pane.violations() == []
    pane.click("Add what is ticked")
    expect(page.get_by_role("heading", name="7 points")).to_be_visible()


def test_a_card_teaches_the_playbook_its_clause_and_our_wording(pane):
    pane.review(CONTRACT)
    dialog = pane.page.get_by_role("dialog")
    pane.click("This is the clause", pane.card("Advertising"))
    expect(dialog).to_contain_text("may name the Recipient")
    pane.click("Continue", dialog)
    pane.click("Add", dialog)
    expect(pane.page.get_by_role("status")).to_have_text("Added to “Our NDA terms”")

    pane.choose("Couriers", "Edit wording")
    pane.reword("Couriers", "all couriers", "its own couriers to Tern House")
    pane.choose("Couriers", "Apply wording")
    pane.click("Remember this wording", pane.card("Couriers"))
    box = dialog.get_by_label("Words to keep")
    expect(box).to_have_value("{recipient} shall pay for its own couriers to [name].")
    box.fill("{recipient} shall pay for its own couriers.")
    pane.click("Add", dialog)
    pane.wait()
    points = {point["id"]: point for point in own_playbook(pane)["playbook"]["points"]}
    assert points["couriers"]["wording"] == "{recipient} shall pay for its own couriers."
    assert points["advertising"]["examples"] == [
        "The Discloser may name the Recipient in its advertising."
    ]
