from io import BytesIO

import docx as python_docx
import pytest
from docx.oxml import parse_xml
from docx.oxml.ns import nsdecls

from docx_ops import Document
from redliner.proofreading import proofread
from redliner.proofreading.notes import MOST_OF_A_CHECK
from tests.drafts import docx

CLEAN = (
    "This Agreement is between Alder Ltd (the “Supplier”) and Birch Ltd (the “Customer”).",
    "1. Services. The Supplier shall do the work in the order (the “Services”).",
    "2. Fees. The Customer shall pay for the Services the sums in the order (the “Fees”).",
    "3. Tax. The Supplier may add tax to the Fees.",
)


def notes_on(*clauses):
    return proofread(Document(docx(*CLEAN, *clauses)))


def fixed(*clauses):
    """The clauses, once every fix has been made and accepted."""
    document = Document(docx(*CLEAN, *clauses))
    edits = [edit for note in proofread(document) for edit in note.fix]
    accepted = Document(Document(document.redline(edits, author="Ada")).accept())
    return [paragraph.text for paragraph in accepted.paragraphs[len(CLEAN) :]]


@pytest.mark.parametrize(
    ("clause", "kind", "words"),
    [
        ("4. This is subject to clause 9.2 below.", "broken_reference", "9.2"),
        ("4. This is subject to Section 2(c) above.", "broken_reference", "2(c)"),
        ("4. See Error! Bookmark not defined.", "broken_reference", "Error! Bookmark not defined."),
        ("4. This is subject to clause 3 (Fees).", "wrong_heading", "3"),
        ("4. It covers the Services and the Deliverables too.", "undefined_term", "Deliverables"),
        ("4. The Vendor shall keep records.", "swapped_term", "Vendor"),
        ("4. “Territory” means Wales.", "unused_term", "Territory"),
        ("4. Notice is of thirty (45) days.", "words_and_figures", "thirty (45)"),
        ("4. It costs $500 (five thousand).", "words_and_figures", "$500 (five thousand)"),
        ("4. It is due on the first (15th) day.", "words_and_figures", "first (15th)"),
        ("5. Notices go by post.", "numbering", "5"),
        ("3. Notices go by post.", "numbering", "3"),
        ("4. The work starts on [●] at noon.", "blank", "[●]"),
        ("4. The work is to start on ______ at the latest.", "blank", "______"),
        ("4. It ends in May. [NTD: ask Sam]", "note_to_draft", "[NTD: ask Sam]"),
    ],
)
def test_a_slip_is_named_and_its_sentence_quoted(clause, kind, words):
    (note,) = notes_on(clause)
    assert (note.kind, note.words) == (kind, words)
    assert words in note.quote.text
    assert note.quote.text in clause


@pytest.mark.parametrize(
    "clause",
    [
        "4. This is subject to clause 2 (Fees) and Section 3.",
        "4. The duty in section 12 of the Companies Act applies.",
        "4. The cap in Core Terms Clause 11 (Liability) applies.",
        "4. The duty in clause 5 is strict. Page 2 Section 5. Records. They are kept.",
        "4. It ends on a Change of Control, or on any Request for Proposal.",
        "4. The Supplier shall obey the Data Protection Act in New South Wales.",
        "4. The general data rules (“GDPR”) apply.",
        "4. The deposit is two million dollars ($2,000,000), or one-half of one percent (0.5%).",
        "4. The price is [***] a month.",
        "4. Words. Holder. The owner of a note. The notes are sent to the Holder at once.",
        "4. The duty in Section 5 is strict, as are the rest hereof Section 5 Records. Keep them.",
        "4. It needs the leave of the Licensor of the old mill.",
        "4. The work is as follows: ● Painting the hull ● Mending the mast",
        "4. The cap is in SECTION 12.17 OF THE JOINT OPERATING AGREEMENT.",
        "4. It is sold under Section 4.6 or 4.7, respectively, of the applicable Sale Agreement.",
        "4. Whoever claims under clause 2 (“Claimant”) pays, and the Claimant is heard.",
        "Signed for the customer by: ____________",
    ],
)
def test_what_only_looks_like_a_slip_gets_no_note(clause):
    assert notes_on(clause) == []


@pytest.mark.parametrize(
    ("before", "after"),
    [
        (["4. See clause 3 (Fees) on this."], ["4. See clause 2 (Fees) on this."]),
        (["4. See clause 12 (Tax) on this."], ["4. See clause 3 (Tax) on this."]),
        (["4. The Vendor shall keep records."], ["4. The Supplier shall keep records."]),
        (["5. Post.", "5. Law."], ["4. Post.", "5. Law."]),
        (["“Territory” means Wales.", "4. Law."], ["4. Law."]),
        (["4. It ends in May. [Note to draft: ask Sam]"], ["4. It ends in May."]),
    ],
)
def test_a_plain_fix_puts_the_slip_right(before, after):
    assert fixed(*before) == after
    assert notes_on(*after) == []


@pytest.mark.parametrize(
    "clauses",
    [
        ["4. Notice is of thirty (45) days."],
        ["4. See clause 12 on this."],
        ["5. Post.", "6. Law."],
        ["4. “Territory” means Wales."],
    ],
    ids=["either may be meant", "no heading to go by", "later numbers move", "it leaves a gap"],
)
def test_there_is_no_fix_where_it_would_be_a_guess(clauses):
    assert [note.fix for note in notes_on(*clauses)] == [()]


def test_a_number_that_word_fills_in_is_noted_and_never_typed_over():
    document = python_docx.Document(BytesIO(docx(*CLEAN)))
    paragraph = document.add_paragraph("4. See clause ")
    field = f'<w:fldSimple {nsdecls("w")} w:instr="REF a"><w:r><w:t>3</w:t></w:r></w:fldSimple>'
    paragraph._p.append(parse_xml(field))
    paragraph.add_run(" (Fees) on this.")
    document.save(saved := BytesIO())
    assert [(n.kind, n.fix) for n in proofread(Document(saved.getvalue()))] == [
        ("wrong_heading", ())
    ]


def test_an_amendment_may_use_the_terms_and_clauses_of_what_it_amends():
    assert notes_on("4. This Amendment adds the Deliverables to clause 19 as it stands.") == []


def test_a_schedule_may_use_the_terms_of_what_it_belongs_to():
    cover = ("BUYER AND SUPPLIER", "Schedule 10: Exit")
    assert proofread(Document(docx(*cover, *CLEAN, "4. It covers the Deliverables too."))) == []


def test_a_term_with_one_word_changed_is_shown_the_nearest_defined_one():
    (note,) = notes_on(
        "4. The money that comes in (the “Net Sales”) is counted, and the Net Sales are shared.",
        "5. A report is made on Net Sales, and tax is paid on Adjusted Sales each month.",
    )
    assert (note.words, note.fix) == ("Adjusted Sales", ())
    assert note.statement.endswith("The nearest defined term is “Net Sales”.")


def test_the_other_documents_of_a_deal_may_define_a_term_or_use_it():
    terms = Document(docx(*CLEAN, "4. “Territory” means Wales. It covers the Deliverables too."))
    order = Document(docx("“Deliverables” means the reports that are made for the Territory."))
    assert {note.kind for note in proofread(terms)} == {"unused_term", "undefined_term"}
    assert proofread(terms, [order]) == []


def test_a_form_full_of_blanks_gives_a_bounded_list():
    assert len(notes_on(*["It starts on [●] at noon."] * 300)) == MOST_OF_A_CHECK


def test_a_long_blank_is_cut_between_words():
    (note,) = notes_on("4. [Describe the limits on use, such as any on geographic restrictions or]")
    assert note.statement.endswith("geographic…”.")


def test_a_list_of_definitions_that_serves_other_documents_is_left_alone():
    names = [f"Class {a.upper()}{b}x" for a in "abcdefgh" for b in "abcdefgh"]
    definitions = [f"“{name}” means a note." for name in names]
    assert notes_on(*definitions, f"4. It covers {', '.join(names[14:])}.") == []
