import json

import pytest

from docx_ops import Document
from tests.commands import redline
from tests.drafts import docx

CLAUSES = (
    "1. Fees. The fees are due in thirty (45) days.",
    "2. Tax. Tax is added. It goes on the sums in clause 2 (Fees) only.",
)


@pytest.fixture
def contract(tmp_path):
    (path := tmp_path / "in.docx").write_bytes(docx(*CLAUSES))
    return path


def test_the_notes_come_as_json_in_reading_order(contract):
    notes = json.loads(redline("proofread", contract, "--json").out)
    assert [(note["kind"], note["quote"]["text"]) for note in notes] == [
        ("words_and_figures", "The fees are due in thirty (45) days."),
        ("wrong_heading", "It goes on the sums in clause 2 (Fees) only."),
    ]


def test_a_note_is_printed_with_its_clause_and_marked_if_it_has_a_fix(contract):
    run = redline("proofread", contract)
    assert [line[:11] for line in run.out.splitlines()] == ["  Clause 1:", "* Clause 2:"]
    assert run.err == "2 notes. Pass -o to fix the 1 marked *, as tracked changes.\n"


def test_the_plain_fixes_are_written_as_tracked_changes(contract, tmp_path):
    redline("proofread", contract, "-o", tmp_path / "out.docx", "--author", "Ada")
    written = Document.open(tmp_path / "out.docx")
    assert {revision.author for revision in written.revisions} == {"Ada"}
    assert "clause 1 (Fees)" in written.paragraphs[1].text
    assert tuple(paragraph.text for paragraph in Document(written.reject()).paragraphs) == CLAUSES


@pytest.mark.parametrize("name", ["in.docx", "out.pdf"])
def test_it_never_writes_over_the_contract_or_under_a_wrong_extension(contract, name):
    before = contract.read_bytes()
    assert redline("proofread", contract, "-o", contract.with_name(name)).status == 1
    assert [path.read_bytes() for path in contract.parent.iterdir()] == [before]


def test_a_file_with_no_text_is_not_called_clean(contract):
    contract.write_bytes(docx(""))
    run = redline("proofread", contract, "--json")
    assert (run.status, run.out) == (1, "")
    assert "no text" in run.err
