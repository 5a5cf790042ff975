import json
import subprocess
import sys

import pytest

from tests.commands import redline
from tests.drafts import docx
from tests.scripted_engine import texts


@pytest.fixture
def contract(tmp_path):
    path = tmp_path / "contract.docx"
    path.write_bytes(docx("Pay in ten days.", "Signed in Århus."))
    return path


def apply(contract, *edits, output="out.docx", flags=()):
    home = json.loads(redline("text", contract, "--json").out)[0]["id"]
    listed = [{"op": "replace", "paragraph": home, **edit} for edit in edits]
    (edits_file := contract.with_name("edits.json")).write_text(json.dumps(listed), "utf-8-sig")
    target = contract.with_name(output)
    return redline("apply", contract, edits_file, "-o", target, "--json", *flags), target


def test_text_lists_each_paragraph(contract):
    rows = json.loads(redline("text", contract, "--json").out)
    assert [(row["story"], row["label"], row["text"]) for row in rows] == [
        ("body", "", "Pay in ten days."),
        ("body", "", "Signed in Århus."),
    ]


@pytest.mark.parametrize(("command", "word"), [("accept", "sixty"), ("reject", "ten")])
def test_applied_edits_can_be_accepted_or_rejected(contract, command, word):
    run, target = apply(contract, {"old_text": "ten", "new_text": "sixty", "comment": None})
    assert (run.status, run.out.strip()) == (0, "[]")
    assert redline(command, target, "-o", resolved := target.with_name("r.docx")).status == 0
    assert texts(resolved.read_bytes())[0] == f"Pay in {word} days."


def test_every_problem_is_printed_and_nothing_is_written(contract):
    edits = [{"old_text": old, "new_text": new} for old, new in (("Pay", "Remit}"), ("six", "two"))]
    run, target = apply(contract, *edits)
    problems = [(problem["edit"], problem["code"]) for problem in json.loads(run.out)]
    assert (run.status, problems) == (1, [(0, "MARKUP"), (1, "TEXT_NOT_FOUND")])
    assert not target.exists()


def test_a_dry_run_writes_nothing(contract):
    run, target = apply(contract, {"old_text": "ten", "new_text": "six"}, flags=["--dry-run"])
    assert (run.status, target.exists()) == (0, False)


def test_a_misspelt_field_is_refused_rather_than_read_as_a_deletion(contract):
    run, _ = apply(contract, {"old_text": "ten", "new_txt": "six"})
    assert run.status == 1
    assert "edit 0, new_txt" in run.err


def test_the_input_is_never_overwritten(contract):
    before = contract.read_bytes()
    run, _ = apply(contract, {"old_text": "ten", "new_text": "six"}, output=contract.name)
    assert (run.status, redline("accept", contract, "-o", contract).status) == (1, 1)
    assert contract.read_bytes() == before


def test_wrong_usage_exits_with_two():
    assert redline("accept").status == 2


def test_help_imports_no_heavy_library():
    heavy = {"anthropic", "dbos", "docx", "fastapi", "lxml", "numpy", "openpyxl", "pydantic"}
    heavy |= {"sklearn", "sqlalchemy"}
    command = [sys.executable, "-X", "importtime", "-m", "redliner", "--help"]
    imported = subprocess.run(command, capture_output=True, encoding="utf-8", check=True).stderr
    assert heavy & {line.rpartition("|")[2].strip() for line in imported.splitlines()} == set()
