"""The self-test passes in a Word that behaves, and points at the fault in one that does not."""

from io import BytesIO

import docx
import pytest
from playwright.sync_api import expect

from tests.pane.deal import CONTRACT
from tests.pane.driver import texts
from tests.pane.stand_in import StandIn


def blank():
    document = docx.Document()
    document.add_paragraph()
    document.save(saved := BytesIO())
    return saved.getvalue()


def run_in(pane, word):
    pane.open(word).get_by_role("link", name="Test Redliner in this Word").click()
    pane.click("Run the test")
    pane.wait()


def lines(pane, verdict):
    report = pane.page.get_by_label("Report", exact=True).input_value().splitlines()
    return [line.removeprefix(f"{verdict} ") for line in report if line.startswith(verdict)]


def test_every_check_passes_in_a_word_that_behaves(pane):
    word = StandIn(blank(), desktop=True)
    run_in(pane, word)
    assert lines(pane, "FAIL") == []
    assert pane.violations() == []
    for name in ("Open a copy", "Download a file"):
        pane.click(name)
        pane.click("Yes")
        pane.wait()
    assert (len(word.opened), len(word.browsed)) == (1, 1)
    expect(pane.page.get_by_text("23 passed, 0 failed.")).to_be_visible()


@pytest.mark.parametrize(
    ("fault", "first"),
    [
        ("deletion untracked", "Replace the second of two like words: the change was not tracked"),
        ("tracked changes throw", "Reject changed words: the change is still there (Word answered"),
        ("file withheld", "Hand over the file: error 11001"),
    ],
)
def test_a_fault_is_named(pane, fault, first):
    run_in(pane, StandIn(blank(), fault))
    assert lines(pane, "FAIL")[0].startswith(first)


def test_a_document_with_words_in_it_is_left_alone(pane):
    word = StandIn(CONTRACT)
    run_in(pane, word)
    expect(pane.page.get_by_role("alert")).to_contain_text("not blank")
    assert texts(word.export()) == texts(CONTRACT)
