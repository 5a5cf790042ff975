import json
from io import StringIO
from pathlib import Path

import pytest

from docx_ops import Document, Edit
from redliner.playbook import load_playbook, to_yaml
from tests.commands import redline
from tests.drafts import docx
from tests.playbook.files import workbook
from tests.teaching.past_deals import FILES, PLAYBOOK

NDA = Path(__file__).parents[2] / "fixtures" / "nda.docx"
OURS = ("--party", "recipient")
ROWS = [
    ["Issue", "Position", "Offline topic"],
    ["Term", "Confidentiality lasts at most two years."],
    ["Law", "Irish law governs."],
    ["Hiring", "No non-solicit."],
    ["Notices", "Notices may go by email.", "none"],
]
DRAFT = [
    "1. The Recipient shall keep the Confidential Information secret.",
    "2. The Recipient's obligations of confidentiality continue for six years.",
    "3. This Agreement is governed by the laws of Ireland.",
    "4. The Recipient shall not solicit or hire any employee of the Discloser.",
    "5. The headings are in bold.",
]


@pytest.fixture
def book(tmp_path):
    (tmp_path / "ours.xlsx").write_bytes(workbook(ROWS))
    return tmp_path / "ours.xlsx"


def test_list_names_the_built_in_playbooks():
    assert "nda-mutual" in redline("playbook", "list").out


def test_show_prints_only_json_and_says_the_rest_apart(book):
    run = redline("playbook", "show", book, "--json")
    assert [point["title"] for point in json.loads(run.out)["points"]] == [r[0] for r in ROWS[1:]]
    assert "go to a person: “Notices”" in run.err


def test_check_says_what_is_checked_offline(book):
    run = redline("playbook", "check", book)
    assert run.status == 0
    assert "can check 3 of 4 points" in run.out
    assert "at most two years" in run.out


def test_check_fails_on_a_position_with_no_criterion(book):
    book.write_bytes(workbook([*ROWS, ["Cap", "The cap is reasonable."]]))
    run = redline("playbook", "check", book)
    assert run.status == 1
    assert "“Cap” is vague: its position says “reasonable”" in run.out


def test_import_and_export_keep_the_playbook(book, tmp_path):
    assert redline("playbook", "import", book, "-o", tmp_path / "a.yaml").status == 0
    assert redline("playbook", "export", tmp_path / "a.yaml", "-o", tmp_path / "b.xlsx").status == 0
    assert load_playbook(tmp_path / "b.xlsx") == load_playbook(book)


def test_export_never_overwrites_its_source(book):
    before = book.read_bytes()
    assert redline("playbook", "export", book, "-o", book).status == 1
    assert book.read_bytes() == before


def test_a_review_takes_a_workbook_directly(book, tmp_path):
    assert redline("review", NDA, "-o", tmp_path, "--playbook", book, *OURS).status == 0
    points = json.loads((tmp_path / "nda.report.json").read_text("utf-8"))["points"]
    assert [point["outcome"] for point in points] == ["changed", "changed", "changed", "for_person"]
    assert "two (2) years" in points[0]["edits"][0]["new_text"]


def test_the_back_test_sorts_changes_into_agreed_unneeded_and_missed(book, tmp_path):
    changes = [("p2", "six", "two"), ("p3", "Ireland", "France"), ("p5", "bold", "italics")]
    edits = [Edit("replace", *change) for change in changes]
    (tmp_path / "past.docx").write_bytes(Document(docx(*DRAFT)).redline(edits, author="Ines"))
    (tmp_path / "plain.docx").write_bytes(docx(*DRAFT))
    run = redline("playbook", "test", book, tmp_path, *OURS, "--json")
    result = json.loads(run.out)
    sorted_as = {
        point["id"]: [key for key, files in point.items() if files == ["past.docx"]]
        for point in result["points"]
    }
    assert sorted_as == {
        "term": ["agreed"],
        "law": ["missed"],
        "hiring": ["unneeded"],
        "notices": [],
    }
    assert result["elsewhere"] == 1
    assert "plain.docx was left out" in run.err
    assert "Hiring, unneeded: past.docx" in redline("playbook", "test", book, tmp_path, *OURS).out


def test_the_back_test_refuses_a_folder_without_redlines(book, tmp_path):
    run = redline("playbook", "test", book, tmp_path)
    assert run.status == 1
    assert "holds no Word file with tracked changes" in run.err


def test_check_shows_a_clause_on_either_side_of_each_test(book):
    lines = redline("playbook", "check", book).out.splitlines()
    passing, failing = lines[[line[:7] for line in lines].index("  Term:") + 1 :][:2]
    assert ("Would pass" in passing, "two (2) years" in passing) == (True, True)
    assert ("Would be changed" in failing, "four (4) years" in failing) == (True, True)


def test_try_shows_what_a_point_would_do_to_a_clause(book):
    assert "continue for two years" in redline("playbook", "try", book, "Term", DRAFT[1]).out
    assert "Choose from term, law" in redline("playbook", "try", book, "Tern", DRAFT[1]).err


@pytest.fixture
def learn(tmp_path):
    (tmp_path / "ours.yaml").write_text(to_yaml(PLAYBOOK), "utf-8")
    for name, data in FILES.items():
        (tmp_path / name).write_bytes(data)
    arguments = ("playbook", "learn", tmp_path / "ours.yaml", tmp_path, "--party", "Benton", "-o")
    return lambda name: redline(*arguments, tmp_path / name)


def test_learn_lists_its_proposals_and_writes_them_to_a_new_file(learn, tmp_path):
    assert "Fallback: Confidentiality period (from quillon signed.docx)" in learn("new.xlsx").out
    assert len(load_playbook(tmp_path / "new.xlsx").points) == 5
    assert learn("ours.yaml").status == 1
    assert load_playbook(tmp_path / "ours.yaml") == PLAYBOOK


def test_at_a_terminal_learn_writes_only_what_is_accepted(learn, tmp_path, monkeypatch):
    class Terminal(StringIO):
        isatty = staticmethod(lambda: True)

    monkeypatch.setattr("sys.stdin", Terminal("y\n" + "n\n" * 20))
    assert "with 1 of them" in learn("new.yaml").err
    points = load_playbook(tmp_path / "new.yaml").points
    assert [len(point.examples) for point in points] == [1, 0]
