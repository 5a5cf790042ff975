from io import BytesIO

import openpyxl
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from redliner.errors import RedlinerError
from redliner.playbook import Playbook, builtin_names, load_playbook, read_playbook, to_xlsx
from tests.playbook.files import HEADINGS, ROWS, delimited, point, read, word, workbook

TABLE = [HEADINGS, *ROWS]
SYNONYMS = ["CLAUSE", "Our standard position", "First fall-back", "2nd Fallback (internal)"]
SYNONYMS += ["Escalate to", "External comment"]
LABELLED = [[list(pair) for pair in zip(HEADINGS, row, strict=True)] for row in ROWS]
SAVED = {
    "semicolons.csv": delimited(TABLE, ";", "utf-8-sig"),
    "windows.csv": delimited(TABLE, ",", "cp1252"),
    "unicode.txt": delimited(TABLE, "\t", "utf-16"),
    "tabs.tsv": delimited(TABLE, "\t"),
    "titled.csv": delimited(
        [["sep=,"], ["Buying, 2031"], [], HEADINGS, ROWS[0], [""] * 6, ROWS[1]]
    ),
    "synonyms.csv": delimited([SYNONYMS, *ROWS]),
    "reversed.csv": delimited([row[::-1] for row in TABLE]),
    "repeated-headings.csv": delimited([HEADINGS, ROWS[0], HEADINGS, ROWS[1]]),
    "cover.xlsx": workbook(
        [["Privileged"], ["Owner", "Legal"]], [[], *([None, *r] for r in TABLE)]
    ),
    "banner.xlsx": workbook([HEADINGS, ["Money"], *ROWS], merge=["A2:F2"]),
    "two-sheets.xlsx": workbook([HEADINGS, ROWS[0]], [SYNONYMS, ROWS[1]]),
    "sideways.xlsx": workbook(list(zip(*TABLE, strict=True))),
    "stacked-headings.xlsx": workbook(
        [["Issue", "Position", "Fallbacks", "", *HEADINGS[4:]], ["", "", "First", "Second"], *ROWS],
        merge=["C1:D1", "A1:A2", "B1:B2"],
    ),
    "a-row-a-fallback.xlsx": workbook(
        [
            ["Issue", "Position", "Fallback", *HEADINGS[4:]],
            *([*row[:3], *row[4:]] for row in ROWS),
            ["", "", "One country"],
        ],
        merge=["A3:A4", "B3:B4", "E3:E4"],
    ),
    "listed-fallbacks.xlsx": workbook(
        [
            ["Issue", "Position", "Fallbacks", *HEADINGS[4:]],
            [*ROWS[0][:3], *ROWS[0][4:]],
            [*ROWS[1][:2], "1. One site; six months\n2. One country", *ROWS[1][4:]],
        ]
    ),
    "one-table.docx": word("Buying", [["Version", "3"]], TABLE),
    "a-table-an-issue.docx": word("# Payment", "Ask early.", LABELLED[0][1:], LABELLED[1]),
    "a-row-an-issue.docx": word(
        *(block for row in ROWS for block in (f"# {row[0]}", [HEADINGS[1:], row[1:]]))
    ),
    "paragraphs.docx": word(
        *(line for own in LABELLED for line in (f"# {own[0][1]}", *map(": ".join, own[1:])))
    ),
    "pipes.md": "\n".join(f"|{'|'.join(row)}|" for row in [HEADINGS, ["-"] * 6, *ROWS]).encode(),
}


def test_each_column_lands_in_its_field():
    payment, exclusivity = read(delimited(TABLE), "plain.csv").points
    assert (payment.id, payment.position, payment.approver) == ("payment", ROWS[0][1], "Renée")
    assert payment.comment == "Our norm, thanks."
    assert [f.position for f in exclusivity.fallbacks] == ["One site; six months", "One country"]


@pytest.mark.parametrize("name", SAVED)
def test_however_a_table_is_saved_it_gives_the_same_points(name):
    assert read(SAVED[name], name).points == read(delimited(TABLE), "plain.csv").points


@pytest.mark.parametrize(
    "heading",
    [
        "Comments",
        "Wording (internal only)",
        "Comment to counterparty (do not send)",
        "Counterparty position",
        "Fallback comment",
        "Minimum position",
    ],
)
def test_a_column_that_might_not_be_for_sending_is_kept_internal_and_mentioned(heading):
    imported = read_playbook(
        delimited([["Issue", heading, "Position"], ["A", "Hush", "B"]]), "p.csv"
    )
    assert imported.playbook.points[0].internal == {heading: "Hush"}
    assert "Hush" not in repr(imported.playbook.points[0].ask)
    assert any(heading in remark for remark in imported.remarks)


def test_a_fallbacks_wording_is_not_the_points_wording():
    found = point(**{"Position": "A", "Fallback": "B", "Fallback language": "C"})
    assert (found.wording, found.fallbacks[0].wording) == (None, "C")


def test_a_note_merged_across_the_comment_column_is_not_a_comment():
    rows = [["Issue", "Position", "Notes", "External comment"], ["A", "B", "Hush"]]
    found = read(workbook(rows, merge=["C2:D2"]), "p.xlsx").points[0]
    assert (found.rationale, found.comment) == ("Hush", None)


def test_a_cell_merged_down_two_points_belongs_to_both():
    def merge(document):
        document.tables[0].cell(1, 4).merge(document.tables[0].cell(2, 4))

    for data, name in (
        (workbook(TABLE, merge=["E2:E3"]), "p.xlsx"),
        (word(TABLE, prepare=merge), "p.docx"),
    ):
        assert [p.approver for p in read(data, name).points] == ["Renée", "Renée"]


def test_numbers_are_read_as_excel_shows_them():
    def dress(book):
        book["S1"]["C2"].number_format = "0.0%"
        book["S1"]["D2"].number_format = '"£"#,##0'

    data = workbook([HEADINGS, ["A", "B", 0.015, 250000]], prepare=dress)
    assert [f.position for f in read(data, "p.xlsx").points[0].fallbacks] == ["1.5%", "£250,000"]


def test_what_was_left_out_is_mentioned():
    def hide(book):
        book["S2"].sheet_state = "hidden"

    data = workbook([*TABLE, ["Audit", "", "Yearly"]], TABLE, prepare=hide)
    imported = read_playbook(data, "p.xlsx")
    assert len(imported.playbook.points) == 2
    assert "Hidden sheet “S2” was not read as part of the playbook." in imported.remarks
    assert "Sheet “S1”, row 4 (“Audit”) gives no position and was left out." in imported.remarks


def test_a_menu_of_amendments_gives_points_that_insert_nothing():
    rows = [["Longer to pay", "Replace Section 9 with the following:\nPay in 60 days."]]
    (found,) = read(word(rows), "menu.docx").points
    assert (found.title, found.required, found.topic) == ("Longer to pay", False, None)


@pytest.mark.parametrize(
    ("name", "data", "cause"),
    [
        ("p.csv", b"Issue,Position\nTerm,Two years, or three\n", "Line 2 has more cells"),
        ("p.csv", b'Issue,Position\nTerm,"Two years\nLaw,Irish\n', "Line 2 has a cell that opens"),
        ("p.csv", b"Item,Cost\nPens,3\n", "No row has headings"),
        ("p.csv", b"Issue,Position\nTerm,\n", "no row gives a position"),
        ("p.csv", b"Issue,Position,Wording\nA,B,{buyer} pays\n", "Line 2, point “A”, wording"),
        ("p.csv", b"Issue,Position\n" + b"A,B\n" * 6000, "past 5,000 rows"),
        ("p.csv", b"x" * 5_000_001, "larger than 5 MB"),
        ("p.xlsx", b"Issue,Position", "not an .xlsx workbook"),
        ("p.xlsx", workbook([HEADINGS, ["A", "#REF!"]]), "cell B2 shows the error #REF!"),
        ("p.docx", b"%PDF-1.7", "This is a PDF"),
        ("p.xls", b"old", "Save it as .xlsx"),
        ("p.txt", b" \n", "It is empty"),
    ],
    ids=lambda value: value if isinstance(value, str) else "",
)
def test_a_file_that_cannot_be_read_is_refused_with_the_cause(name, data, cause):
    with pytest.raises(RedlinerError, match=cause):
        read(data, name)


@settings(max_examples=80, deadline=None, derandomize=True)
@given(st.sampled_from(sorted(SAVED)), st.integers(0, 40_000), st.binary(max_size=3))
def test_a_damaged_file_is_read_or_refused_but_never_crashes(name, at, junk):
    data = SAVED[name]
    at %= len(data)
    try:
        playbook = read(data[:at] + junk + data[at + 3 :], name)
    except RedlinerError as refusal:
        playbook = refusal
    assert isinstance(playbook, Playbook) or name in str(playbook)


@pytest.mark.parametrize("name", builtin_names())
def test_an_exported_workbook_reads_back_the_same(name):
    assert read(to_xlsx(load_playbook(name)), "any.xlsx") == load_playbook(name)


def test_exported_text_stays_text_whatever_it_looks_like():
    fields = {"id": "007", "title": "=1+1", "position": "#N/A", "approver": "@cfo"}
    fields |= {"internal": {"Wording": "=A1", "Acme position": "_x0041_"}, "fallbacks": ["1. A"]}
    playbook = Playbook(name="=NOW()", points=[fields])
    data = to_xlsx(playbook)
    cells = [c for row in openpyxl.load_workbook(BytesIO(data)).active.rows for c in row if c.value]
    assert {cell.data_type for cell in cells} == {"s"}
    assert read(data, "any.xlsx") == playbook


def test_a_position_rewritten_without_its_limit_is_pointed_out():
    book = openpyxl.load_workbook(BytesIO(to_xlsx(read(delimited(TABLE), "p.csv"))))
    book.active["B5"] = "Invoices fall due in at least 60 days."
    book.save(saved := BytesIO())
    assert any(
        "is at least 45 days" in r for r in read_playbook(saved.getvalue(), "p.xlsx").remarks
    )


def test_a_fallback_written_into_the_position_is_pointed_out():
    data = delimited([["Issue", "Position"], ["Audit", "Yearly (fallback: every two years)"]])
    assert "“Audit” speaks of a “fallback”" in read_playbook(data, "p.csv").remarks[0]


def test_a_role_in_square_brackets_becomes_a_placeholder():
    found = point(Position="We may copy.", Wording="The [Receiving Party] may make copies.")
    assert found.ask.wording == "{recipient} may make copies."


@pytest.mark.parametrize("blank", ["[number]", "[●]", "____", "<Company>"])
def test_wording_with_a_blank_is_never_offered_for_insertion(blank):
    data = delimited([["Position", "Wording"], ["We may copy.", f"Copies: {blank}."]])
    imported = read_playbook(data, "p.csv")
    assert imported.playbook.points[0].ask.wording is None
    assert f"has the blank {blank}" in imported.remarks[0]
