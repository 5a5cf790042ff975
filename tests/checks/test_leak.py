import pytest

from docx_ops import Document, Edit
from redliner.checks import Secrets, check_leak
from redliner.contract import Contract
from tests.drafts import docx
from tests.scripted_engine import TERM, playbook

LAW = {
    "id": "law",
    "title": "Law",
    "position": "English law governs.",
    "fallbacks": ["Ontario."],
    "approver": "Priya",
    "internal": {"Owner": "Ask the treasury desk before conceding anything."},
}
BOOK = playbook(TERM, LAW)
ON_TERM, ON_LAW = BOOK.points


def leaks(comment, point=ON_TERM, clause="Secrecy lasts five years.", **more):
    paragraphs = Document(docx(clause)).paragraphs
    secrets = Secrets(Contract(paragraphs), BOOK, point, deal_note="Tiny trial, weak hand", **more)
    edit = Edit("comment", paragraphs[0].id, comment=comment)
    return [fault.code for fault in check_leak(Contract(paragraphs), [edit], secrets)]


@pytest.mark.parametrize(
    "comment",
    [
        "We could go to three (3) years.",
        "We could go to 36 months.",
        "Note that the archive vendor wipes every mailbox.",
        "ANYTHING EVERLASTING is out.",
        "Our Chief Risk Officer would have to agree.",
        "This is only a tiny trial.",
        "I must ask the treasury desk before conceding.",
        "We could take 30 months.",
        "Our playbook asks for two years.",
    ],
)
def test_internal_words_and_fallback_figures_are_stopped(comment):
    assert leaks(comment) == ["INTERNAL_TEXT"]


@pytest.mark.parametrize(
    "comment",
    ["Two years is usual.", "Five years is long.", "Reply in three days.", "See clause 3."],
)
def test_the_position_and_the_clause_are_no_secret(comment):
    assert leaks(comment) == []


def test_a_figure_is_secret_only_on_its_own_point():
    assert leaks("Claims lapse in three years.", ON_LAW) == []
    assert leaks("Priya must approve.", ON_LAW) == ["INTERNAL_TEXT"]
    assert leaks("The law of Ontario might do.", ON_LAW) == ["INTERNAL_TEXT"]


def test_a_figure_that_the_clause_holds_may_be_named():
    assert leaks("Three years is too long.", clause="Secrecy lasts three years.") == []


def test_a_chosen_fallback_goes_through_and_the_next_does_not():
    chosen = ON_TERM.fallbacks[:1]
    assert leaks("We can offer three years.", chosen=chosen) == []
    assert leaks("We can offer four years.", chosen=chosen) == ["INTERNAL_TEXT"]


EXAMPLE = (
    "Vantrex shall guard every sample, drawing, prototype and formula behind locked steel "
    "doors at night inside its workshop, and pay $475,000 whenever a visitor photographs one "
    "within 10 days."
)


@pytest.mark.parametrize(
    ("comment", "is_leak"),
    [
        ("We agreed this with Vantrex.", True),
        ("Others have paid $475k.", True),
        (EXAMPLE.replace("Vantrex", "You").replace("$475,000", "up"), True),
        ("Please guard every sample for 10 days.", False),
    ],
)
def test_an_example_from_another_deal_stays_home(comment, is_leak):
    book = playbook(TERM | {"examples": [EXAMPLE]})
    contract = Contract(Document(docx("Secrecy lasts five years.")).paragraphs)
    edits = [Edit("comment", "p1", comment=comment)]
    assert bool(check_leak(contract, edits, Secrets(contract, book, book.points[0]))) == is_leak
