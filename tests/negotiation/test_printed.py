"""A draft that comes back, or is signed, as a PDF."""

import pytest

from docx_ops import Document
from redliner.comparing import compare_drafts
from redliner.intake import Converted
from redliner.intake.pdf.convert import convert
from redliner.negotiation.hidden import find_hidden_changes
from tests.docx_ops.notation import docx, markup, p, texts
from tests.intake.pdfs import pdf, prose, text

SENT = Document(
    docx(
        p("Supply terms", style="Heading"),
        p("The duties last for {del:Ada five}{ins:Ada two} years.", style="Clause"),
        p("The Customer pays the fee{note It is net of tax.} each month.", style="Clause"),
        "Name: Ana Ruiz",
        "Title: Director",
        "The Supplier ships by sea.\nRisk passes in port.",
        header="Quill and Tern",
    )
)
PRINTED = (
    "Quill and Tern|SUPPLY TERMS|1. The duties last for two years."
    "|2. The Customer pays the fee¹ each month.|Name: Ana Ruiz Title: Director"
    "|The Supplier ships by sea.|Risk passes in port.|1 It is net of tax."
)


def printed(old="", new=""):
    lines = PRINTED.replace(old, new).split("|")
    page = [prose(line, 100 + 30 * n) for n, line in enumerate(filter(None, lines))]
    return Converted(convert(pdf([*page, text("1", 760, 300)])), "pdf")


def test_what_printing_does_to_a_draft_is_no_change():
    assert find_hidden_changes(SENT, printed()) == []
    for drafts in ((SENT, printed()), (printed(), SENT)):
        blackline = compare_drafts(*drafts, "Us")
        assert (Document(blackline.data).revisions, blackline.unmarked) == ((), ())


@pytest.mark.parametrize(
    ("old", "new", "kind", "before"),
    [
        ("two", "five", "reversed", "The duties last for two years."),
        ("pays", "never pays", "edited", "The Customer pays the fee each month."),
        ("Director", "Intern", "edited", "Title: Director"),
        ("in port", "at once", "edited", "The Supplier ships by sea.\nRisk passes in port."),
        ("net of", "plus", "edited", "It is net of tax."),
        ("|Name", "|There are no refunds.|Name", "added", None),
    ],
)
def test_a_change_in_the_pdf_is_found_alone_and_can_be_put_back(old, new, kind, before):
    returned = printed(old, new)
    (change,) = find_hidden_changes(SENT, returned)
    assert (change.kind, change.before) == (kind, before)
    assert texts(returned.redline(change.proposal, author="Us")) == texts(printed().data)


def test_a_clause_that_the_pdf_lacks_is_reported():
    (change,) = find_hidden_changes(SENT, printed("1. The duties last for two years.|2.", "1."))
    assert change.before == "The duties last for two years."
    assert change.after is None


def test_a_blackline_against_a_pdf_marks_only_the_changed_word():
    blackline = compare_drafts(SENT, printed("month", "week"), "Us")
    assert [line for line in markup(blackline.data) if "[" in line] == [
        "The Customer pays the fee each [-month-][+week+]."
    ]
