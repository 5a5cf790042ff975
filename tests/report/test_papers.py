"""The issues list and the cover note."""

from dataclasses import replace
from io import BytesIO

import docx as python_docx
import pytest

from docx_ops import Document, Edit
from redliner.outcomes import Decision, HiddenChange
from redliner.report import WithheldError
from redliner.report.cover_note import cover_note
from redliner.report.issues import issues_list
from redliner.review.decisions import Choice, settle, weigh
from tests.drafts import docx
from tests.scripted_engine import TERM, ScriptedEngine, playbook, run, swap

NDA = Document(
    docx(
        "NON-DISCLOSURE AGREEMENT",
        'This Agreement is between Alder Ltd ("Discloser") and Birch Ltd ("Recipient").',
        "1. Secrecy. The Recipient shall keep the Confidential Information secret for five years.",
        "2. Law. This Agreement is governed by the laws of the State of Texas.",
    )
)
LAW = {"id": "law", "title": "Home turf", "position": "Ohio law applies.", "priority": "high"}
BOOK = playbook(TERM, LAW)


@pytest.fixture(scope="module")
def review():
    answers = {
        "term": [swap(NDA, "five years", "two years", comment="Two years is usual.")],
        "law": [swap(NDA, "Texas", "Ohio", sure=False)],
    }
    return run(NDA, ScriptedEngine(answers), BOOK, party="Birch", author="Ada Counsel")


def decided(review, *choice):
    return settle(review, [weigh(NDA, BOOK, review, Choice(*choice), "Ada Counsel").decision])


def tables(review, book=BOOK):
    """The key terms and the issues, each row by its first line."""
    file = python_docx.Document(BytesIO(issues_list(NDA, book, review, "nda.docx")))
    rows = ([[cell.text for cell in row.cells] for row in table.rows] for table in file.tables)
    return [{row[0].split("\n")[0]: row for row in table} for table in rows]


def note(review):
    return cover_note(NDA, BOOK, review).data.decode()


def test_the_list_has_the_key_terms_then_each_issue_with_the_open_ones_first(review):
    terms, issues = tables(review)

    assert terms["Parties"][1] == "Alder Ltd (“Discloser”) and Birch Ltd (“Recipient”)"
    assert "Texas" in terms["Governing law"][1]
    assert "two" in terms["Length of confidentiality"][3]
    assert list(issues) == ["Clause", "Home turf", "Term"]
    clause, says, ask, why, approver, status = issues["Term"]
    assert (clause, says) == ("Term\nClause 1", "“five years”")
    assert ask.startswith(TERM["position"])
    assert (why, approver, status) == (TERM["rationale"], TERM["approver"], "In our redline")
    assert issues["Home turf"][5].startswith("Open")


def test_the_list_follows_the_decisions_and_names_only_the_fallback_that_was_offered(review):
    _, issues = tables(decided(decided(review, "term", "fallback", 1), "law", "leave"))

    assert issues["Term"][2].startswith("Three years.")
    assert issues["Term"][5] == "Fallback 1 offered\nDecided by Ada Counsel"
    assert issues["Home turf"][5].startswith("Left as it is")
    assert "Three" not in str(tables(review))
    assert "source code" not in str(issues)


def test_characters_that_word_cannot_hold_do_not_stop_the_list(review):
    book = playbook(TERM | {"rationale": "Pasted\x0bfrom <a> sheet\x00"}, LAW)

    assert tables(review, book)[1]["Term"][3] == "Pasted from <a> sheet "


def test_the_note_tells_what_the_redline_does_and_nothing_that_is_still_open(review):
    text = note(review)

    assert (
        "1. Clause 1 (Secrecy): We have changed five years to two years. Two years is usual."
        in text
    )
    assert text.endswith("Ada Counsel\n")
    assert not any(word in text for word in ("Ohio", "Law", "turf", "Three", "Risk", "archive"))


def test_the_note_follows_the_decisions_in_the_order_of_the_contract(review):
    text = note(decided(decided(review, "law", "proposal"), "term", "fallback", 1))

    assert text.index("five years to three years") < text.index("“Texas” to “Ohio”")
    assert "Two years" not in text
    assert "marked no changes" in note(decided(review, "term", "leave"))


def test_words_that_look_internal_stay_out_of_the_note(review):
    slip = (
        Edit("replace", "p3", "five", "two", comment="Our archive vendor wipes every mailbox."),
    )
    by_a_person = cover_note(NDA, BOOK, settle(review, [Decision("term", "wording", "Ada", slip)]))

    assert b"archive" not in by_a_person.data
    assert "Clause 1" in by_a_person.warnings[0]
    with pytest.raises(WithheldError):
        note(replace(review, points=(replace(review.points[0], edits=slip),)))


def test_the_note_never_quotes_a_note_to_draft_that_we_strike():
    noted = Document(docx("1. Secrecy lasts five years. [Note to draft: client will take seven]"))
    engine = ScriptedEngine({"term": [swap(noted, "five years", "two years")]})
    review = run(noted, engine)
    strike = Edit("replace", "p1", " [Note to draft: client will take seven]", "")
    own = (*review.points[0].edits, strike)

    text = cover_note(noted, playbook(), settle(review, [Decision("term", "wording", "Ada", own)]))

    assert b"1. Clause 1: Please see our mark-up." in text.data
    assert b"seven" not in text.data


def test_putting_back_an_untracked_change_is_not_passed_off_as_a_new_ask(review):
    back = (Edit("replace", "p4", "Texas", "Utah"),)
    change = HiddenChange(
        id="hidden-1", kind="edited", paragraph="p4", before="Utah", after="Texas", proposal=back
    )
    returned = decided(replace(review, hidden_changes=(change,)), "hidden-1", "proposal")
    assert "“Texas” to “Utah”. This goes back to our last draft." in note(returned)
