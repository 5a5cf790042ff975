# ruff: noqa: E501
import pytest

from docx_ops import Document, Edit
from redliner.contract import Quote
from redliner.errors import RedlinerError
from redliner.outcomes import Conflict, PointResult, TheirComment
from redliner.review.own_wording import own_wording
from tests.drafts import docx
from tests.scripted_engine import texts

PAY = "Invoices are due within ten (10) days."
FEES = f"2. Fees. Prices are fixed. {PAY} Late sums bear interest."
CONTRACT = Document(
    docx("1. Work. Vendor will do the work well.", FEES, "3. Law. Ohio law applies.")
)
SHORTER = Edit("replace", "p2", "ten (10)", "thirty (30)", comment="Thirty is usual.")
NEW = Edit("insert_after", "p3", new_text="4. Audit. Customer may audit Vendor once a year.")


def point(**fields):
    return PointResult(id="p", title="Point", position="A position.", **fields)


def worded(item, words):
    edits = own_wording(CONTRACT, item, words, None)
    assert not any(edit.comment for edit in edits)
    return texts(CONTRACT.redline(edits, author="Ada"))


@pytest.mark.parametrize("proposal", [(), (SHORTER,)])
@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("45 days", FEES.replace("ten (10) days", "45 days")),
        ("Customer pays on the last day of each month", FEES.replace(PAY, "Customer pays on the last day of each month.")),
        ("Invoices are due within 45 days. Late sums bear no interest.", "2. Fees. Prices are fixed. Invoices are due within 45 days. Late sums bear no interest."),
        (FEES.replace("ten (10)", "sixty"), FEES.replace("ten (10)", "sixty")),
    ],
    ids=["a figure", "a sentence", "two sentences", "the paragraph"],
)  # fmt: skip
def test_the_words_take_the_place_of_what_they_rewrite(words, expected, proposal):
    assert worded(point(quotes=(Quote("p2", PAY),), proposal=proposal), words)[1] == expected


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("Customer may audit at any time", ["4. Audit. Customer may audit at any time."]),
        ("Records. Vendor keeps full records.", ["4. Records. Vendor keeps full records."]),
        ("Customer may audit.\nVendor pays.", ["4. Audit. Customer may audit.", "Vendor pays."]),
    ],
)
def test_a_new_clause_keeps_its_drafted_place_number_and_heading(words, expected):
    assert worded(point(verdict="missing", proposal=(NEW,)), words)[3:] == expected


def test_with_nothing_drafted_or_quoted_the_words_become_a_new_clause():
    after = worded(point(), "Vendor keeps full records.")

    assert after[:3] == texts(CONTRACT.data)
    assert after[3].endswith("Vendor keeps full records.")


def test_a_conflict_and_their_comment_take_a_comment():
    quotes = (Quote("p1", "well"), Quote("p3", "Ohio"))
    conflict = Conflict(id="c", kind="two_values", statement="", quotes=quotes)
    theirs = TheirComment(id="t", comment_id="7", author="Bo", paragraph="p2", text="Why?")

    assert own_wording(CONTRACT, conflict, "Which?", None) == (
        Edit("comment", "p3", comment="Which?"),
    )
    assert own_wording(CONTRACT, theirs, "Policy.", None)[0].reply_to == "7"


@pytest.mark.parametrize("words", [" ", "much later", "5%"])
def test_words_with_no_clear_place_are_refused(words):
    with pytest.raises(RedlinerError):
        own_wording(CONTRACT, point(quotes=(Quote("p2", PAY),)), words, None)


def test_a_bare_place_moves_the_courts_with_the_law():
    law = "The laws of Ohio apply. The courts of Ohio decide."
    drafted = (
        Edit("replace", "p1", "laws of Ohio", "laws of Delaware"),
        Edit("replace", "p1", "courts of Ohio", "courts of Delaware"),
    )
    document = Document(docx(law))
    edits = own_wording(document, point(edits=drafted), "Maine", None)
    assert texts(document.redline(edits, author="Ada")) == [law.replace("Ohio", "Maine")]
