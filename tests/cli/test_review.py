import json
from pathlib import Path

import pytest

from docx_ops import Document, Edit
from tests.commands import redline
from tests.drafts import docx
from tests.scripted_engine import home_of, texts

NDA = Path(__file__).parents[2] / "fixtures" / "nda.docx"
ENDINGS = (
    *("clean.docx", "cover-note.txt", "issues.docx"),
    *("report.html", "report.json", "with-changes.docx"),
)


def names(folder):
    return sorted(path.name for path in folder.iterdir())


def test_the_demo_writes_a_redline_that_rejects_back_to_the_bundled_nda(tmp_path):
    assert redline("demo", "-o", tmp_path).status == 0
    assert (tmp_path / "nda.docx").read_bytes() == NDA.read_bytes()
    result = Document.open(tmp_path / "nda.with-changes.docx")
    spans = [span for tracked in result.tracked for span in tracked.spans]
    assert any(span.inserted for span in spans)
    assert any(span.deleted for span in spans)
    assert {mark.author for mark in (*result.revisions, *result.comments)} == {"Redliner"}
    assert result.comments
    assert texts(result.reject()) == texts(NDA.read_bytes())


def test_what_was_assumed_is_said_and_a_key_alone_chooses_no_engine(tmp_path, monkeypatch):
    monkeypatch.setenv("ANTHROPIC_API_KEY", "dummy")
    monkeypatch.setenv("REDLINE_BASE_URL", "http://127.0.0.1:9")
    run = redline("review", NDA, "-o", tmp_path)
    assert "Assumed the playbook nda-recipient" in run.err
    assert "Brightwater" in run.err
    assert json.loads((tmp_path / "nda.report.json").read_bytes())["engine"] == "offline"


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"", "empty"),
        (b"%PDF-1.7\n", "PDF"),
        (NDA.read_bytes()[:900], "cut off"),
        (docx(), "no text"),
    ],
    ids=["empty", "pdf", "cut off", "blank"],
)
def test_one_bad_file_gets_a_sentence_and_the_rest_are_reviewed(tmp_path, data, cause):
    (bad := tmp_path / "bad.docx").write_bytes(data)
    run = redline("review", bad, NDA, "-o", out := tmp_path / "out")
    assert run.status == 1
    assert any(line.startswith(f"{bad}: ") and cause in line for line in run.err.splitlines())
    assert names(out) == [f"nda.{ending}" for ending in ENDINGS]


def test_two_contracts_of_one_name_keep_their_own_results(tmp_path):
    (twin := tmp_path / "nda.docx").write_bytes(NDA.read_bytes())
    assert redline("review", NDA, twin, "-o", out := tmp_path / "out").status == 0
    assert len(names(out)) == 2 * len(ENDINGS)


def test_a_returned_draft_brings_the_history_and_never_overwrites_the_sent_one(tmp_path):
    flags = ("--playbook", "nda-recipient", "--author", "Us")
    redline("review", NDA, "-o", first := tmp_path / "first", *flags)
    sent = Document.open(sent_path := first / "nda.with-changes.docx")
    edit = Edit("replace", home_of(sent, "two (2) years"), "two (2) years", "nine (9) years")
    (returned := tmp_path / "nda.docx").write_bytes(sent.redline([edit], author="Them"))

    assert redline("review", returned, "-o", first, "--previous", sent_path, *flags).status == 1
    assert sent_path.read_bytes() == sent.data
    run = redline("review", returned, "-o", tmp_path, "--previous", sent_path, *flags)
    report = json.loads((tmp_path / "nda.report.json").read_bytes())
    [change] = report["their_changes"]
    point = next(point for point in report["points"] if point["id"] == change["point"])
    assert (change["author"], change["outcome"], len(point["history"])) == ("Them", "for_person", 1)
    assert "No clean copy" in run.err
    assert not (tmp_path / "nda.clean.docx").exists()


def test_flags_win_over_variables_and_variables_over_the_config_file(tmp_path, monkeypatch):
    def author(*flags):
        redline("review", NDA, "-o", tmp_path, *flags)
        return Document.open(tmp_path / "nda.with-changes.docx").revisions[0].author

    monkeypatch.setenv("REDLINE_DATA_DIR", str(tmp_path))
    (tmp_path / "config.toml").write_text('author = "Config"')
    assert author() == "Config"
    monkeypatch.setenv("REDLINE_AUTHOR", "Variable")
    assert (author(), author("--author", "Flag")) == ("Variable", "Flag")


def test_the_manuals_python_example_runs(tmp_path, monkeypatch):
    manual = (NDA.parents[1] / "docs" / "command-line.md").read_text(encoding="utf-8")
    (tmp_path / "nda.docx").write_bytes(NDA.read_bytes())
    monkeypatch.chdir(tmp_path)
    exec(manual.partition("```python")[2].partition("```")[0], {})
    assert Document.open("redline.docx").revisions[0].author == "Ada Counsel"


def test_a_redline_that_the_leak_gate_withholds_still_leaves_its_reports(tmp_path, monkeypatch):
    assert redline("review", NDA, "-o", tmp_path).status == 0
    monkeypatch.setattr("redliner.report.downloads.leaks", lambda *_: [("It leaks.", True)])
    run = redline("review", NDA, "-o", tmp_path)
    assert run.status == 1
    assert "No redline. It leaks." in run.err
    assert names(tmp_path) == ["nda.report.html", "nda.report.json"]
