"""Contracts whose file is not laid out as it reads."""

import textwrap

import pytest

from docx_ops import Document
from redliner.contract import Contract
from redliner.contract.obstacles import obstacle
from redliner.review.notes import reading_notices
from redliner.text.typed_numbers import typed_number
from tests.docx_ops.notation import docx, p, raw, texts
from tests.docx_ops.redlining import delete, insert, redline, replace

CLAUSES = [
    "1. Use. The Recipient shall keep the Information secret and shall use it only for the Deal.",
    "2. Term. The duties of the Recipient last in each case for five (5) years from the day on"
    " which the Information was first given to it, and not for any longer.",
    "3. Law. This Agreement is governed by the law of the State of New York.",
]
LINES = [line for clause in CLAUSES for line in textwrap.wrap(clause, 65)]


def contract(*blocks):
    return Contract.of(Document(docx(*blocks)))


def why(blocks, *edits):
    document = Document(docx(*blocks))
    return obstacle(Contract.of(document), document.place(edits))


def said(read):
    return [(sentence.heading, " ".join(sentence.text.split())) for sentence in read.sentences]


def test_words_that_do_not_count_are_in_no_sentence_and_the_user_is_told():
    read = contract("The laws of {hidden Ohio }{strike Utah }Texas apply.", "☐ Fees are waived.")
    assert said(read) == [("", "The laws of Texas apply.")]
    assert read.paragraph("p1").find(read.sentences[0].text)
    hidden, struck, unticked = reading_notices(read)
    assert ("“Ohio”" in hidden, "“Utah”" in struck, "unticked" in unticked) == (True, True, True)


def test_what_was_not_read_is_known():
    assert contract("Pay.").unread == ()
    assert len(contract("Pay.", raw('<w:altChunk r:id="chunk"/>')).unread) == 1


@pytest.mark.parametrize(
    "blocks",
    [
        LINES,
        [x for line in LINES for x in (line, "")],
        ["\n".join(CLAUSES)],
        ["\n\n".join(CLAUSES)],
    ],
    ids=["a line to a paragraph", "double-spaced", "line breaks", "blank lines"],
)
def test_clauses_read_and_are_cited_the_same_however_they_are_parted(blocks):
    read = contract(*blocks)
    assert said(read) == said(contract(*CLAUSES))
    cited = [read.cite(sentence.paragraph, sentence.text) for sentence in read.sentences]
    assert cited == ["clause 1", "clause 2", "clause 3"]
    assert read.numbered("3")


def test_short_paragraphs_of_an_ordinary_contract_are_not_joined():
    items = [f"the {thing} that the Supplier holds for the Customer;" for thing in "abcde"]
    assert not contract(*CLAUSES, "The Supplier shall return:", *items).wrapped


@pytest.mark.parametrize(
    ("edit", "expected"),
    [
        (replace("five (5)", "two (2)", "p3"), CLAUSES[1].replace("five (5)", "two (2)")),
        (replace("longer", "more", "p3"), CLAUSES[1].replace("longer", "more")),
        (replace(CLAUSES[1][9:], "Not used.", "p3"), "2. Term. Not used."),
        (delete("p3"), ""),
        (insert("New.", "p3"), f"{CLAUSES[1]} New."),
    ],
)
def test_an_edit_of_a_joined_clause_is_made_line_by_line(edit, expected):
    edits = contract(*LINES).in_file([edit])
    changed = " ".join(texts(redline(docx(*LINES), *edits)))
    assert changed.split() == f"{CLAUSES[0]} {expected} {CLAUSES[2]}".split()
    assert why(LINES, *edits) == ""


def test_a_clause_after_a_style_separator_starts_after_the_stop():
    read = contract(p("Term", style="Heading", runs_in=True), ". It lasts two years.")
    assert said(read) == [("Term", "It lasts two years.")]


@pytest.mark.parametrize(
    "other",
    [
        "接收方应对保密信息保密，且仅为本目的使用。"
        "本协议受纽约州法律管辖，并自签署之日起持续五年有效。",
        "Der Empfänger hält die Informationen geheim und nutzt sie nur für den vereinbarten Zweck."
        " Die Pflichten des Empfängers gelten stets für fünf Jahre ab dem Tag der Übergabe.",
        "If they differ, the Spanish version shall prevail.",
    ],
)
def test_a_change_to_a_bilingual_contract_goes_to_a_person(other):
    assert contract(*CLAUSES, other, other).is_bilingual
    assert "two languages" in why([*CLAUSES, other, other], replace("secret", "safe"))


def test_a_foreign_name_or_phrase_does_not_make_a_contract_bilingual():
    assert not contract(*CLAUSES, "Signed by 北京贸易有限公司, mutatis mutandis.").is_bilingual


QUOTING = ["{bookmark Hiring}. No hiring.", "See “{quoting:mark2 Hiring}”."]
FIELDS = ["{field:AUTONUM}\tPay.", "{field:AUTONUM}\tSection 1 survives."]
RUN_IN = [p("Term", style="Heading", runs_in=True), ". It lasts.", "Signed"]


@pytest.mark.parametrize(
    ("blocks", "edit", "cause"),
    [
        (["For {locked ten} years."], replace("ten", "two"), "locked"),
        (["For {locked ten} years."], replace("years", "days"), ""),
        (["For ten years.", "保密义务自本协议之日起持续十年。"], replace("ten", "two"), "language"),
        (QUOTING, delete(), "cross-reference"),
        (QUOTING, replace("Hiring. No hiring.", "Not used."), "cross-reference"),
        (QUOTING, replace("No hiring.", "Not used."), ""),
        (["\n".join(CLAUSES)], insert("2. New."), "line breaks"),
        (["\n".join(CLAUSES)], replace(CLAUSES[0][3:], ""), "line breaks"),
        (["\n".join(CLAUSES)], replace(CLAUSES[0][8:], ""), "line breaks"),
        (["\n".join(CLAUSES)], replace(CLAUSES[0][3:], "Not used."), ""),
        (LINES, delete("p3"), "cut a clause"),
        (FIELDS, insert("Ship."), "fields"),
        (FIELDS[:1], insert("Ship."), ""),
        (RUN_IN, delete("p2"), "runs into"),
        (RUN_IN, insert("New."), "runs into"),
    ],
)
def test_an_edit_that_the_layout_makes_unsafe_has_an_obstacle(blocks, edit, cause):
    found = why(blocks, edit)
    assert cause in found
    assert bool(found) == bool(cause)


@pytest.mark.parametrize(
    ("text", "number"),
    [
        ("4.2 Notices", "4.2"),
        ("Section 4. Term", "Section 4."),
        ("ARTICLE XL", "ARTICLE XL"),
        ("(iv) any tax", "(iv)"),
        ("4\tTerm", "4"),
        ("A.The parties", "A."),
        ("4 March 2026", ""),
        ("Section 4 survives.", ""),
        ("• Fees", ""),
    ],
)
def test_typed_numbers(text, number):
    assert typed_number(text) == number
