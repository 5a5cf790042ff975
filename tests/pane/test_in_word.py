"""The pane inside the stand-in for Word."""

from playwright.sync_api import expect

from docx_ops import Document
from tests.pane.deal import CONTRACT, DELAWARE, ESCROW, SETTLED, TWO_YEARS, rewritten
from tests.pane.driver import AUTHOR, comments, texts
from tests.pane.stand_in import StandIn
from tests.servers import NDA


def test_every_decision_reaches_the_document_and_the_download_as_does_typing(pane):
    word = StandIn(CONTRACT)
    pane.review_in(word)
    assert texts(word.export()) == rewritten(TWO_YEARS, DELAWARE)
    assert word.tracking == "Off"
    pane.card("Couriers").get_by_role("heading").click()
    pane.wait()
    assert word.selection == "The Recipient shall pay for all couriers."

    pane.settle_in_every_way()
    document, backend = word.export(), pane.backend_redline()
    assert texts(document) == texts(backend) == SETTLED
    assert comments(document) == comments(backend)
    assert texts(Document(document).reject()) == texts(CONTRACT)
    assert {revision.author for revision in Document(document).revisions} == {AUTHOR}

    word.type("by hand", " or by post")
    typed = [text.replace("by hand", "by hand or by post") for text in SETTLED]
    assert texts(pane.download(despite="not tracked")) == typed
    assert texts(pane.download("Download clean")) == typed


def test_clauses_are_added_and_struck_as_the_backend_would_and_can_all_be_withdrawn(pane):
    word = StandIn(NDA)
    pane.review_in(word, playbook="NDA, receiving information")
    document, backend = Document(word.export()), Document(pane.backend_redline())
    assert [(p.label, p.text) for p in document.paragraphs] == [
        (p.label, p.text) for p in backend.paragraphs
    ]
    assert texts(document.data) != texts(NDA)
    expect(pane.page.locator(".notice:is(.warning, .error)")).to_have_count(0)
    assert comments(document.data) == comments(backend.data)

    for title in pane.titles("Changed"):
        pane.choose(title, "Withdraw")
    restored = Document(word.export())
    assert (texts(restored.data), restored.revisions, restored.comments) == (texts(NDA), (), ())


def test_a_reopened_pane_carries_on_and_applies_nothing_twice(pane):
    word = StandIn(CONTRACT)
    pane.review_in(word)
    pane.choose("Escrow", "Apply proposal")
    pane.page.evaluate("localStorage.clear()")

    pane.resume_in(word)
    assert pane.titles("Changed") == ["Term", "Law", "Escrow"]
    pane.choose("Term", "Use a fallback", "Use fallback 1")
    expected = rewritten(("five (5)", "three (3)"), DELAWARE) + ESCROW
    assert texts(word.export()) == texts(pane.download()) == expected
    assert "two" not in [revision.text for revision in Document(word.export()).revisions]
    assert comments(word.export()) == []


def test_a_change_that_the_lawyer_rejected_in_word_stays_out_until_asked_for(pane):
    word = StandIn(CONTRACT)
    pane.review_in(word)
    word.reject("obligation to keep")
    pane.resume_in(word)
    pane.choose("Escrow", "Apply proposal")
    expected = texts(CONTRACT) + ESCROW
    assert texts(word.export()) == expected
    assert texts(pane.download(despite="“Term” was rejected or undone in Word")) == expected

    pane.choose("Term", "Apply again")
    assert texts(word.export()) == rewritten(TWO_YEARS) + ESCROW
    assert comments(word.export()) == ["Two years suits this information."]


def test_a_change_that_cannot_be_told_for_sure_is_selected_and_not_rejected(pane):
    word = StandIn(CONTRACT)
    pane.review_in(word)
    word.tracking = "TrackAll"
    word.type("Delaware", " (USA)")
    before = texts(word.export())
    pane.choose("Law", "Withdraw")
    assert texts(word.export()) == before
    assert "(USA)" in word.selection
    assert word.tracking == "TrackAll"
    expect(pane.page.get_by_text("Put these right in Word")).to_be_visible()
    assert texts(pane.download(despite="Law: Our earlier change is still")) == before

    word.reject("obligation to keep")
    pane.choose("Law", "Check again")
    expect(pane.page.get_by_text("Put these right in Word")).to_be_hidden()


def test_withdrawing_a_change_that_was_accepted_and_then_typed_around_is_not_passed_over(pane):
    word = StandIn(CONTRACT)
    pane.review_in(word)
    word = StandIn(Document(word.export()).accept())
    word.type("governed", " solely")
    pane.resume_in(word)
    pane.choose("Law", "Withdraw")
    expect(pane.card("Law")).to_contain_text("Our earlier change is still in the document")
    assert not Document(word.export()).revisions


def test_a_review_of_another_file_is_not_written_into_this_one(pane):
    pane.review(CONTRACT, name="another.docx")
    word = StandIn(CONTRACT)
    page = pane.open(word)
    page.get_by_role("link", name="History").click()
    page.get_by_role("link", name="another.docx").click()
    expect(pane.card("Escrow")).to_be_visible()
    pane.choose("Escrow", "Apply proposal")
    assert not Document(word.export()).revisions

    pane.click("It is the same contract")
    pane.click("Apply to this document")
    pane.wait()
    assert texts(word.export()) == texts(pane.backend_redline())


def test_desktop_word_gets_its_theme_and_hands_downloads_to_the_browser(pane):
    word = StandIn(CONTRACT, desktop=True)
    word.dark = True
    pane.review_in(word)
    expect(pane.page.locator("html")).to_have_attribute("data-theme", "dark")
    pane.click("Download with changes")
    expect(pane.page.get_by_role("status")).to_contain_text("Downloading")
    pane.page.evaluate("window.word('release')")
    file = pane.server.client_with(None).get(word.browsed[0]).content
    assert texts(file) == texts(word.export())


def test_if_office_js_does_not_load_the_pane_says_so(pane):
    page = pane.open(StandIn(CONTRACT))
    page.route("https://appsforoffice.microsoft.com/**", lambda route: route.abort())
    page.reload()
    expect(page.get_by_text("Microsoft’s add-in library did not load")).to_be_visible()
