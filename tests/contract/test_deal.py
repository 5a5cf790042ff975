import pytest

from docx_ops import Document, Edit
from redliner.checks import check_references
from redliner.contract import Contract
from redliner.contract.deal import MOST_DOCUMENTS, bind, title_of
from redliner.contract.outline import Outline
from redliner.errors import RedlinerError
from tests.deals import THREE, deal, dpa, terms
from tests.drafts import docx


def test_the_main_agreement_is_read_first_and_takes_new_clauses():
    bundle = deal(**THREE)

    assert [each.name for each in bundle.documents] == ["terms.docx", "order.docx", "dpa.docx"]
    assert {p.document for p in Outline(Contract.of(bundle)).terms} == {"terms.docx"}


def test_each_document_counts_its_own_clauses():
    contract = Contract.of(deal(**THREE))

    assert contract.cite("d3.p3", "") == "clause 1 in dpa.docx"
    assert [p.id for p in contract.numbered("1", "d3.p2")] == ["d3.p3"]
    assert [p.id for p in contract.numbered("1", "d1.p5")] == ["d1.p3"]
    assert [p.id for p in contract.numbered("4", "d3.p2")] == ["d1.p6"]


def test_a_clause_of_the_same_number_elsewhere_does_not_hide_a_broken_reference():
    bundle = deal(terms=terms("Fees are fixed.", "See clause 1."), dpa=dpa("Data is safe."))
    placed = bundle.place([Edit("delete_paragraph", "d1.p3")])

    assert [f.code for f in check_references(Contract.of(bundle), placed)] == ["BROKEN_REFERENCE"]


@pytest.mark.parametrize(
    ("lines", "title"),
    [
        (["CONFIDENTIAL", "STATEMENT OF WORK"], "Statement of Work"),
        (["Cirrus SLA", "Uptime is high."], "Cirrus SLA"),
        (["Supply Contract", "Ref: 12", "Schedule 1"], "Schedule 1"),
        (["Supply Contract", "We agree to this.", "Schedule 1"], "Supply Contract"),
        (["Supply Contract", "Order Form", "We agree to this."], "Order Form"),
        (["Supply Contract", "Order Form", "We agree to this. " * 2000], "Supply Contract"),
        (["Exhibit 10.5", "Supply Contract"], "Supply Contract"),
        (["Dear Sirs,", "We accept your terms."], ""),
    ],
)
def test_a_title_is_the_first_short_line_that_names_a_kind_of_document(lines, title):
    assert title_of(Document(docx(*lines)).paragraphs) == title


def test_files_of_one_name_are_told_apart():
    bundle = bind([("a.docx", Document(docx("One."))), ("A.pdf", Document(docx("Two.")))])

    assert [each.name for each in bundle.documents] == ["a.docx", "A-2.pdf"]


@pytest.mark.parametrize(
    ("texts", "cause"),
    [
        (["One.", "One."], "1.docx is the same document as 0.docx"),
        (["One.", " "], "1.docx holds no text"),
        (["One."] * (MOST_DOCUMENTS + 1), "up to 20 documents"),
    ],
)
def test_what_cannot_be_a_deal_is_refused(texts, cause):
    documents = {text: Document(docx(text)) for text in set(texts)}

    with pytest.raises(RedlinerError, match=cause):
        bind((f"{n}.docx", documents[text]) for n, text in enumerate(texts))
