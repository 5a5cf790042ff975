"""Blacklines in the pane."""

from playwright.sync_api import expect

from docx_ops import Document, Edit
from tests.drafts import docx
from tests.intake.pdfs import pdf, prose
from tests.pane.deal import CONTRACT
from tests.pane.driver import DOCX, texts
from tests.pane.stand_in import StandIn

OLD, NEW = "The Customer pays in ten days.", "The Customer pays in <b>two</b> days."


def choose(pane, data, name):
    file = {"name": name, "mimeType": DOCX, "buffer": data}
    pane.page.locator("input[type=file]").first.set_input_files(file)
    expect(pane.page.get_by_text(name).first).to_be_visible()


def test_a_word_file_and_a_pdf_are_compared_either_way_round(pane):
    page = pane.open()
    page.get_by_role("link", name="Compare").click()
    expect(page.get_by_role("heading", name="Compare two drafts")).to_be_visible()
    choose(pane, docx(OLD), "ours.docx")
    choose(pane, b"words", "broken.docx")
    expect(page.get_by_role("alert")).to_contain_text("broken.docx: ")
    pane.click("Change the later draft")
    choose(pane, pdf([prose(NEW, 100)]), "signed.pdf")
    expect(page.locator("ins")).to_have_text("<b>two</b>")
    expect(page.get_by_text("converted from .pdf")).to_be_visible()
    assert pane.violations() == []
    blackline = pane.download("Download the blackline")
    assert (texts(Document(blackline).reject()), texts(blackline)) == ([OLD], [NEW])
    pane.click("Swap")
    expect(page.locator("ins")).to_have_text("ten")


def test_in_word_the_open_document_is_the_later_draft(pane):
    page = pane.open(StandIn(docx(NEW), name="later.docx"))
    page.get_by_role("link", name="Compare").click()
    expect(page.get_by_text("The open document")).to_be_visible()
    choose(pane, docx(OLD), "earlier.docx")
    expect(page.locator("del")).to_have_text("ten")
    assert page.evaluate("document.documentElement.scrollWidth <= innerWidth")


def test_a_later_round_offers_what_changed_since_each_earlier_draft(pane):
    pane.review(CONTRACT)
    expect(pane.page.get_by_role("link", name="Since our last draft")).to_have_count(0)
    sent = Document(pane.backend_redline())
    returned = sent.redline([Edit("replace", "p7", "two (2)", "four (4)")], author="Sam")
    pane.open()
    pane.upload(returned, "second.docx")
    pane.page.get_by_label("Sam").select_option(label="The other side")
    pane.redline()
    for since, struck in (("Since our last draft", "two (2)"), ("Since their first", "five (5)")):
        pane.page.get_by_role("link", name=since).click()
        expect(pane.page.get_by_role("heading", name=since)).to_be_visible()
        expect(pane.page.locator("del").first).to_have_text(struck)
        pane.page.get_by_role("link", name="The review").click()
