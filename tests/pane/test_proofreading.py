"""Proofreading with no playbook."""

from playwright.sync_api import expect

from tests.drafts import docx
from tests.pane.driver import AUTHOR, texts
from tests.pane.stand_in import StandIn

CLAUSES = [
    "1. Fees. The fees are due on [●] at noon.",
    "2. Tax. Tax is added. It goes on the sums in clause 2 (Fees) only.",
]
WRONG_HEADING = "Reference with the wrong heading"
FIXED = CLAUSES[1].replace("clause 2", "clause 1")


def proofread(pane):
    pane.page.get_by_label("Name on the changes").fill(AUTHOR)
    pane.click("Only proofread it")
    expect(pane.card(WRONG_HEADING)).to_be_visible()
    pane.wait()


def test_one_click_fixes_a_slip_and_a_blank_is_filled_in_the_editor(pane):
    pane.open()
    pane.upload(docx(*CLAUSES))
    proofread(pane)
    assert pane.titles("Drafting notes") == ["Blank", WRONG_HEADING]
    assert pane.violations() == []
    pane.choose(WRONG_HEADING, "Fix")
    pane.choose("Blank", "Edit wording")
    pane.reword("Blank", "[●]", "1 May")
    pane.choose("Blank", "Apply wording")
    assert texts(pane.download()) == [CLAUSES[0].replace("[●]", "1 May"), FIXED]


def test_in_word_nothing_changes_until_a_fix_is_chosen_and_it_can_be_withdrawn(pane):
    word = StandIn(docx(*CLAUSES))
    pane.open(word)
    proofread(pane)
    assert texts(word.export()) == CLAUSES
    pane.choose(WRONG_HEADING, "Fix")
    assert texts(word.export()) == [CLAUSES[0], FIXED]
    pane.choose(WRONG_HEADING, "Withdraw")
    assert texts(word.export()) == CLAUSES
