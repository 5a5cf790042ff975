from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font

from redliner.playbook import read_playbook
from tests.playbook.files import HEADINGS, ROWS, word, workbook

TABLE = [HEADINGS, *ROWS]


def imported(data, name):
    result = read_playbook(data, name)
    positions = {point.title: point.position for point in result.playbook.points}
    return positions, [remark for remark in result.remarks if "left out" in remark]


def sheet(change):
    return imported(workbook(TABLE, prepare=lambda book: change(book["S1"])), "rules.xlsx")


def table(change):
    return imported(word(TABLE, prepare=lambda file: change(file.tables[0])), "rules.docx")


def test_a_hidden_row_is_left_out():
    assert sheet(lambda own: setattr(own.row_dimensions[2], "hidden", True)) == (
        {"Exclusivity": "No exclusivity."},
        ["Sheet “S1”: hidden words were left out (row 2)."],
    )


def test_a_row_whose_first_cell_is_crossed_out_is_left_out():
    positions, remarks = sheet(lambda own: setattr(own["A2"], "font", Font(strike=True)))
    assert list(positions) == ["Exclusivity"]
    assert remarks == ["Sheet “S1”: crossed-out words were left out (row 2)."]
    positions, remarks = table(
        lambda own: setattr(own.cell(1, 0).paragraphs[0].runs[0].font, "strike", True)
    )
    assert list(positions) == ["Exclusivity"]
    assert remarks == ["Table 1: crossed-out words were left out (row 2)."]


def test_crossed_out_and_hidden_words_in_a_cell_are_left_out():
    rich = CellRichText("No ", TextBlock(InlineFont(strike=True), "long "), "exclusivity.")
    positions, remarks = sheet(lambda own: setattr(own["B3"], "value", rich))
    assert (positions["Exclusivity"], len(remarks)) == ("No exclusivity.", 1)
    positions, remarks = table(
        lambda own: setattr(own.cell(2, 1).paragraphs[0].add_run(" Give in.").font, "hidden", True)
    )
    assert (positions["Exclusivity"], len(remarks)) == ("No exclusivity.", 1)
