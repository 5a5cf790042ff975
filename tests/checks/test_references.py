import pytest

from docx_ops import Document, Edit
from fixtures.build import build
from redliner.checks import check_references
from redliner.contract import Contract
from tests.drafts import docx
from tests.scripted_engine import home_of

TYPED = Document(
    docx(
        "1. The Lender lends the drawings (the “Plans”) to the Borrower.",
        "2. The Borrower shall (a) guard the Plans and (b) insure them.",
        "3. Clause 2 outlasts the loan.",
    )
)


def codes(document, *edits):
    faults = check_references(Contract(document.paragraphs), document.place(edits))
    return [fault.code for fault in faults]


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("insure each Plan", []),
        ("insure them for the Borrower’s Affiliates", ["UNDEFINED_TERM"]),
        ("insure them for its group (the “Affiliates”) and each Affiliate", []),
        ("insure them under the laws of the State of New York from 1 March", []),
        ("insure them as section 9 of the Insurance Act 2015 requires", []),
        ("insure them as FAR section 12.212 requires", []),
        ("insure them despite clauses 1 and 2(a)", []),
        ("insure them despite clause 2(c)", ["BROKEN_REFERENCE"]),
        ("insure them despite clauses 1 and 8", ["BROKEN_REFERENCE"]),
    ],
)
def test_new_words_use_only_terms_and_numbers_that_exist(words, expected):
    assert codes(TYPED, Edit("replace", home_of(TYPED, "insure"), "insure them", words)) == expected


def test_a_new_clause_may_have_a_heading_and_cite_itself():
    words = "4. Late Return. Nothing in this clause 4 harms the Plans."
    assert codes(TYPED, Edit("insert_after", home_of(TYPED, "outlasts"), new_text=words)) == []


def test_a_deletion_orphans_no_term_and_no_reference():
    defines, cited, cites = (Edit("delete_paragraph", p.id) for p in TYPED.paragraphs)
    assert codes(TYPED, defines) == ["UNDEFINED_TERM"]
    assert codes(TYPED, cited) == ["BROKEN_REFERENCE"]
    assert codes(TYPED, defines, cited, cites) == []


@pytest.mark.parametrize(
    ("op", "words", "expected"),
    [
        ("delete_paragraph", "Lend", ["BROKEN_REFERENCE"]),
        ("insert_after", "Lend", ["BROKEN_REFERENCE"]),
        ("insert_after", "Guard", []),
        ("delete_paragraph", "Insure", []),
    ],
)
def test_automatic_numbers_may_shift_only_where_nothing_cites_them(op, words, expected):
    lines = ("Lend them.", "Guard them.", "Insure them.", "Clause 2 outlasts the loan.")
    document = Document(build("\n".join(f"1 {line}" for line in lines)))
    new_text = "Dust them." if op == "insert_after" else ""
    assert codes(document, Edit(op, home_of(document, words), new_text=new_text)) == expected


def test_the_smallest_edit_is_read_in_its_sentence():
    assert codes(TYPED, Edit("replace", home_of(TYPED, "outlasts"), "2", "9")) == [
        "BROKEN_REFERENCE"
    ]


def test_a_short_sentence_is_not_mistaken_for_a_heading():
    words = "4. Borrower informs its Affiliates promptly."
    edit = Edit("insert_after", home_of(TYPED, "outlasts"), new_text=words)
    assert codes(TYPED, edit) == ["UNDEFINED_TERM"]
