"""A deal of three documents, from the drop to every download."""

from playwright.sync_api import expect

from docx_ops import Document
from redliner.intake.bundle import files_in
from tests.deals import THREE
from tests.drafts import docx
from tests.pane.driver import DOCX, texts

DROP = """files => {
  const dataTransfer = new DataTransfer();
  for (const [name, b] of files) dataTransfer.items.add(new File([new Uint8Array(b)], name));
  document.body.dispatchEvent(new DragEvent("drop", { dataTransfer, bubbles: true }));
}"""


def test_three_documents_are_dropped_reviewed_as_one_and_downloaded(pane):
    files = {f"{name}.docx": docx(*lines) for name, lines in THREE.items()}
    page = pane.open()
    expect(pane.button("Choose a file")).to_be_visible()
    page.evaluate(DROP, [[name, list(data)] for name, data in files.items()])
    pane.click("Remove dpa.docx")
    expect(page.locator(".file")).to_have_count(2)
    with page.expect_file_chooser() as chooser:
        pane.click("Add a document of this deal")
    chooser.value.set_files({"name": "dpa.docx", "mimeType": DOCX, "buffer": files["dpa.docx"]})
    expect(page.locator(".file")).to_have_count(3)
    page.get_by_label("We are").select_option("Harbor Foods, Inc.")
    pane.redline("Commercial contract, as customer")

    expect(page.locator(".paper h2")).to_have_text(["terms.docx", "order.docx", "dpa.docx"])
    expect(pane.card("Payment period").get_by_role("heading")).to_contain_text("order.docx")
    pane.choose("Payment period", "Edit wording")
    pane.reword("Payment period", "thirty (30)", "ninety (90)")
    pane.choose("Payment period", "Apply wording")
    assert pane.violations() == []

    redlines = files_in(pane.download())
    for name, lines in THREE.items():
        assert texts(Document(redlines[f"{name}.with-changes.docx"]).reject()) == list(lines)
    assert "ninety (90)" in texts(redlines["order.with-changes.docx"])[3]
    assert "seventy-two hours" in texts(redlines["dpa.with-changes.docx"])[2]
    clean = files_in(pane.download("Download clean", despite="still need"))
    assert [Document(data).revisions for data in clean.values()] == [(), (), ()]
    assert "Key terms" in texts(pane.download("Issues list"))

    pane.click("Cover note")
    note = page.get_by_label("The note").input_value()
    assert "ninety (90) days" in note
    assert pane.violations() == []
    assert pane.download("Download").decode() == note
