import json
from pathlib import Path

import pytest

from docx_ops import Document, Edit
from tests.api.negotiating import PLAYBOOK, THEM, US, changed, commented
from tests.commands import redline
from tests.drafts import docx
from tests.scripted_engine import home_of
from tests.servers import NDA

MSA = Path(__file__).parents[2] / "fixtures/msa.docx"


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


SUPPLY = docx(
    "This agreement is between Alder Labs Inc. (“Supplier”) and Birch Retail LLC (“Customer”).",
    "1. Customer shall pay each invoice within ninety (90) days.",
    "2. Supplier shall deliver the goods to the shop that Customer names.",
)
AS_SUPPLIER = """
name: Selling
format: 1
points:
  - {id: payment, title: Time to pay, position: Thirty days at most., topic: payment_period,
     limit: {max: 30 days}}
"""


@pytest.fixture
def sent_as_supplier(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "selling.yaml").write_text(AS_SUPPLIER)
    (tmp_path / "one.docx").write_bytes(SUPPLY)
    redline("review", "one.docx", "-o", "1", "--playbook", "selling.yaml", "--party", "Supplier")
    return tmp_path / "1/one.with-changes.docx"


def second_round(sent, data, *flags):
    (returned := sent.parent / "two.docx").write_bytes(data)
    ran = redline("review", returned, "-o", sent.parent, "--previous", sent, *flags)
    return ran, json.loads((sent.parent / "two.report.json").read_bytes())


@pytest.mark.parametrize("name", ["Alder", "Aspen"])
def test_a_later_round_keeps_its_playbook_and_its_side(sent_as_supplier, name):
    data = changed(sent_as_supplier.read_bytes(), "thirty (30)", "sixty (60)")
    data = data if name == "Alder" else changed(data, "Alder", name)
    ran, report = second_round(sent_as_supplier, data)
    assert (report["playbook"], report["party"]) == ("Selling", f"{name} Labs Inc.")
    assert "Assumed" not in ran.err


def test_a_later_round_keeps_the_name_on_the_changes(review, tmp_path):
    review("first", NDA)
    sent = tmp_path / "first.with-changes.docx"
    assert second_round(sent, sent.read_bytes())[1]["author"] == US


def test_leaving_out_an_unknown_authors_change_is_said_to_be_untracked(review):
    data = changed(NDA, "ten (10)", "thirty (30)", "Bo")
    assert "would be an untracked change" in review("unknown", data)[0].err
    assert "would be an untracked change" not in review("ours", data, "--ours", "Bo")[0].err


def test_a_change_of_side_is_pointed_out(sent_as_supplier):
    ran, _ = second_round(sent_as_supplier, sent_as_supplier.read_bytes(), "--party", "Customer")
    assert "was for Alder Labs Inc., but this one is for Birch Retail LLC" in ran.err


def test_a_draft_without_its_report_is_said_to_bring_no_history(sent_as_supplier):
    renamed = sent_as_supplier.rename("as sent.docx")
    assert "no history" in second_round(renamed, renamed.read_bytes())[0].err


def test_private_words_can_be_left_out_and_the_history_still_follows(review, tmp_path):
    note = Edit("insert_after", "p1", new_text="[Ada, the client is desperate to sign]")
    data = Document(Document(NDA).redline([note], author="Bo")).accept()
    data = commented(data, "five (5)", "Try for less.", "Bo")
    ran, _ = review("first", data, "--ours", "Bo")
    record, sent = tmp_path / "first.report.json", tmp_path / "first.with-changes.docx"
    assert "[private-1] A comment by Bo" in ran.out

    assert "give omit or keep" in redline("decide", record, "private-1", "leave").err
    assert "private-2" in redline("decide", record, "private-1", "omit").out
    assert "private-" not in redline("decide", record, "private-2", "omit").out.split("Wrote")[1]
    for file in (Document.open(sent), Document.open(tmp_path / "first.clean.docx")):
        assert not any("desperate" in span.text for p in file.tracked for span in p.spans)
        assert "Bo" not in {comment.author for comment in file.comments}

    assert "holds your decisions" in review("first", data)[0].err

    returned = changed(sent.read_bytes(), "two (2)", "four (4)", None)
    ran, report = review("second", returned, "--previous", sent)
    assert report["points"][0]["history"][0]["summary"].startswith("Asked for two (2) years; they")
    assert "They changed two (2) years to four (4) years." in ran.out

    redline("decide", record, "private-1", "keep")
    assert "Bo" in {comment.author for comment in Document.open(sent).comments}


def test_each_points_history_and_changes_are_its_own(tmp_path):
    """We add a cap beside theirs. They lower theirs, and add a clause that no point had found."""
    flags = ("-o", tmp_path, "--author", US)
    redline("review", MSA, "--playbook", "commercial-customer", *flags)
    sent = Document.open(first := tmp_path / "msa.with-changes.docx")
    audit = "Audit. Provider may audit Customer's premises at any time without notice."
    edits = [
        Edit("replace", home_of(sent, "Provider’s total"), "twelve (12)", "six (6)"),
        Edit("insert_after", home_of(sent, "sales and use taxes"), new_text=audit),
    ]
    (returned := tmp_path / "back.docx").write_bytes(sent.redline(edits, author=THEM))
    redline("review", returned, "--previous", first, *flags)

    report = json.loads((tmp_path / "back.report.json").read_bytes())
    points = {point["id"]: point for point in report["points"]}
    assert points["liability-cap"]["history"][0]["answered"] == "Let it stand."
    assert [change["point"] for change in report["their_changes"]] == ["audit", "their-cap"]
    assert points["audit"]["proposal"]
