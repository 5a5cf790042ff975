"""What the page shows: words that do not count, forms, number fields and direction."""

import pytest

from docx_ops import Document
from tests.docx_ops.notation import docx, markup, p, raw, row, table, texts
from tests.docx_ops.oracle import select
from tests.docx_ops.redlining import accepted, delete, insert, redline, replace

RTL = "w:r[w:rPr/w:rtl]"
DARK_CELL = raw(
    '<w:tbl><w:tr><w:tc><w:tcPr><w:shd w:fill="003366"/></w:tcPr><w:p><w:r>'
    '<w:rPr><w:color w:val="FFFFFF"/></w:rPr><w:t>Fees</w:t></w:r></w:p></w:tc></w:tr></w:tbl>'
)


def indented(text):
    return raw(f'<w:p><w:pPr><w:ind w:left="720"/></w:pPr><w:r><w:t>{text}</w:t></w:r></w:p>')


def counted(*blocks):
    return [" ".join(each.counted.split()) for each in Document(docx(*blocks)).paragraphs]


def codes(data, *edits):
    return [problem.code for problem in Document(data).check(edits)]


@pytest.mark.parametrize(
    ("block", "expected"),
    [
        ("Laws of {hidden Ohio }Texas.", ["Laws of Texas."]),
        ("Laws of {strike Ohio} {dstrike Utah} Texas.", ["Laws of Texas."]),
        (p("Laws of Ohio.", style="Secret"), [""]),
        ("Laws of ☐ Ohio ☒ Texas ☐ Utah", ["Laws of ☒ Texas"]),
        ("Laws of: Ohio ☐ Texas ☒", ["Laws of: ☐ Texas ☒"]),
        ("☐ Ohio\nTexas applies.", ["Texas applies."]),
        ("{tick:0} Ohio {tick:1} Texas", ["Texas"]),
        ("{symbol:F0A8} Ohio {symbol:F0FE} Texas", ["Texas"]),
        ("[ ] Ohio applies.", [""]),
        ("Pay in [ ] days.", ["Pay in [ ] days."]),
        (table(row("☐", "Ohio"), row("☒", "Texas")), ["☐", "", "☒", "Texas"]),
        (table(row("Ohio", "☐"), row("Texas", "☒")), ["", "☐", "Texas", "☒"]),
        (table(row("Fees", "☒", "☐")), ["Fees", "☒", "☐"]),
        ("{wingdings o} Ohio {wingdings þ} Texas", ["þ Texas"]),
        ("(  ) Ohio applies.", [""]),
        ("❑ Ohio applies.", [""]),
        ("Laws of {white Ohio }{tiny Utah }Texas.", ["Laws of Texas."]),
        ("{white {marked Fees}}", ["Fees"]),
        (DARK_CELL, ["Fees"]),
    ],
)
def test_words_that_are_hidden_crossed_out_or_unticked_do_not_count(block, expected):
    assert counted(block) == expected


@pytest.mark.parametrize(
    ("blocks", "expected"),
    [
        (["☐ Arbitration", indented("In Ohio."), indented("By one."), "Pay."], ["Pay."]),
        (["☒ Arbitration", indented("In Ohio.")], ["☒ Arbitration", "In Ohio."]),
        (["☐ Option A", "In Ohio.", "☒ Option B", "In Utah."], ["☒ Option B", "In Utah."]),
        (["☐ Option A", "☐ Option B", "Pay."], ["Pay."]),
        (["☐ Arbitration applies.", "Pay."], ["Pay."]),
        (["☐ Option A", p("Pay.", style="Subclause")], ["Pay."]),
        (["☐ Arbitration", indented("5. Pay.")], ["5. Pay."]),
    ],
)
def test_the_paragraphs_of_an_unticked_option_do_not_count(blocks, expected):
    assert list(filter(None, counted(*blocks))) == expected


def test_new_words_in_a_dark_cell_stay_white():
    changed = redline(docx(DARK_CELL, ""), replace("Fees", "Costs"))
    assert select(changed, "//w:ins//w:color/@w:val") == ["FFFFFF"]


def test_words_are_found_and_changed_across_those_that_do_not_count():
    data = docx("Laws of {hidden Ohio }Texas apply.")
    edit = replace(Document(data).paragraphs[0].counted, "Laws of      Utah apply.")
    assert Document(data).paragraphs[0].find("of Texas") == [(5, 18)]
    assert texts(redline(data, edit)) == ["Laws of Utah apply."]


@pytest.mark.parametrize(
    "block", ["In {strike Ohio}.", "In {white {tiny Ohio}}.", p("In Ohio.", style="Secret")]
)
def test_new_words_always_show(block):
    changed = Document(redline(docx(block), replace("Ohio", "Utah")))
    assert "Utah" in changed.paragraphs[0].counted


def test_a_form_drop_down_reads_as_its_chosen_entry_and_cannot_be_changed():
    data = docx("For {choice:1 two,ten} years.", "End.")
    assert texts(data)[0] == markup(data)[0] == "For ten years."
    assert codes(data, replace("ten", "two")) == ["IN_FIELD"]
    assert texts(redline(data, replace("years", "months")))[0] == "For ten months."
    assert markup(redline(data, delete()))[0] == "[-For ten years.-][-¶-]"


def test_a_drop_down_control_takes_only_its_own_entries():
    data = docx("Laws of {list Ohio}.")
    assert codes(data, replace("Ohio", "Texas")) == ["IN_FIELD"]
    assert texts(redline(data, replace("Ohio", "Utah"))) == ["Laws of Utah."]


def test_locked_words_and_the_removal_of_names_are_noticed():
    document = Document(docx("For {locked ten} years.", settings="<w:removePersonalInformation/>"))
    assert document.paragraphs[0].locked == ((4, 7),)
    names, locked = document.notices
    assert "personal information" in names
    assert "locked" in locked


def test_embedded_content_is_said_to_be_unread():
    document = Document(docx("Pay.", raw('<w:altChunk r:id="chunk"/>')))
    assert "was not read" in document.unread[0]
    assert document.notices == list(document.unread)


@pytest.mark.parametrize(
    ("fields", "labels"),
    [
        (["AUTONUM", "AUTONUM"], ["1.", "2."]),
        (["AUTONUMOUT", "AUTONUMOUT"], ["I.", "II."]),
        (["AUTONUMLGL \\e"], ["1"]),
        (["LISTNUM LegalDefault \\s 4", "LISTNUM \\l 2", "LISTNUM"], ["4.", "4.1.", "4.2."]),
        (["LISTNUM", "LISTNUM NumberDefault \\l 5", "LISTNUM \\l 1"], ["1)", "(a)", "2)"]),
    ],
)
def test_number_fields_give_labels(fields, labels):
    source = '<w:p><w:fldSimple w:instr="{}"/><w:r><w:tab/><w:t>Pay.</w:t></w:r></w:p>'
    document = Document(docx(*(raw(source.format(code)) for code in fields)))
    assert [paragraph.label for paragraph in document.paragraphs] == labels


def test_a_new_paragraph_takes_the_number_field_of_its_like():
    data = docx("{field:AUTONUM}\tPay.", "{field:AUTONUM}\tShip.")
    changed = Document(redline(data, insert("Pack.")))
    assert [each.label + each.text for each in changed.paragraphs] == [
        "1.\tPay.",
        "2.\tPack.",
        "3.\tShip.",
    ]


def test_a_new_heading_runs_into_its_clause_only_if_one_follows():
    data = docx(p("Term", style="Heading", runs_in=True), ". It lasts.", "Signed")
    heading, words = insert("Law", "p2", like="p1"), insert("Ohio.", "p2", like="p2")
    both = Document(redline(data, heading, words)).paragraphs[2:4]
    assert [(each.text, each.runs_in) for each in both] == [("Law", True), (". Ohio.", False)]
    assert not Document(redline(data, heading)).paragraphs[2].runs_in


def test_new_words_run_in_their_own_direction():
    changed = redline(docx("{rtl שרתי }Cloud{rtl  בלבד}"), replace("Cloud", "החברה (ישראל)"))
    assert select(changed, f"//w:ins/{RTL}/w:t/text()") == ["החברה (ישראל)"]
    changed = redline(docx("{rtl שרתי החברה בלבד}"), replace("החברה", "של Tern Ltd"))
    assert accepted(changed, f"//{RTL}") == "שרתי של  בלבד"


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("five years ", "two years", "For two years from now, or so."),
        (" five", "two", "For two years from now, or so."),
        (" five years ", "", "For from now, or so."),
        ("now, ", "then,", "For five years from then, or so."),
        (" five", "(2)", "For (2) years from now, or so."),
        ("five ", "half-", "For half-years from now, or so."),
        (" from now", "", "For five years, or so."),
    ],
)
def test_a_space_at_the_edge_of_the_old_words_never_glues_two_words(old, new, expected):
    assert texts(redline(docx("For five years from now, or so."), replace(old, new))) == [expected]


def test_a_sign_that_stands_as_a_word_keeps_its_spaces_too():
    assert texts(redline(docx("See § 4 & 5."), replace(" 4 ", "3"))) == ["See § 3 & 5."]
