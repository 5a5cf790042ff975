import json

import pytest

from tests.api.negotiating import PLAYBOOK, THEM, US, changed, commented
from tests.commands import redline
from tests.drafts import docx
from tests.servers import NDA


@pytest.fixture
def review(tmp_path):
    """Reviews a file under a name, and gives the run and the report."""
    (playbook := tmp_path / "four.yaml").write_bytes(PLAYBOOK)

    def run(name, data, *flags):
        (file := tmp_path / f"{name}.docx").write_bytes(data)
        ran = redline(
            "review", file, "-o", tmp_path, "--playbook", playbook, "--author", US, *flags
        )
        record = tmp_path / f"{name}.report.json"
        return ran, json.loads(record.read_bytes()) if record.exists() else None

    return run


def test_a_colleagues_marks_are_named_and_not_countered(review):
    data = changed(NDA, "ten (10)", "thirty (30)", "Bo")
    data = changed(data, "Notices", "Notices [client is desperate to sign]", None)
    ran, report = review("nda", commented(data, "five (5)", "Try for less.", "Bo"), "--ours", "bo")
    assert all(words in ran.err for words in ("thirty (30)", "desperate", "Try for less."))
    assert (report["their_changes"], report["their_comments"]) == ([], [])


@pytest.mark.parametrize("kind", ["with-changes", "clean"])
def test_either_download_brings_its_history_to_the_next_round(review, tmp_path, kind):
    review("first", NDA)
    sent = tmp_path / f"first.{kind}.docx"
    _, report = review(
        "second", changed(sent.read_bytes(), "two (2)", "four (4)"), "--previous", sent
    )
    assert [turn["summary"] for turn in report["points"][0]["history"]] == [
        "Asked for two (2) years; they offered four (4) years."
    ]
    assert [change["author"] for change in report["their_changes"]] == [THEM]

    sent = tmp_path / "second.with-changes.docx"
    _, report = review(
        "third", commented(sent.read_bytes(), "Notices", "Well?"), "--previous", sent
    )
    assert [point["outcome"] for point in report["points"][:2]] == ["for_person", "no_change"]
    assert [change["outcome"] for change in report["their_changes"]] == ["for_person"]


def test_an_unrelated_previous_draft_is_refused(review, tmp_path):
    (lease := tmp_path / "lease.docx").write_bytes(docx("A lease of a shop in the High Street."))
    ran, report = review("nda", NDA, "--previous", lease)
    assert (ran.status, report) == (1, None)
    assert "not a later draft" in ran.err
