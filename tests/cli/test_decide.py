"""`redline decide`, and `redline review --deal`."""

import io
import json
import shutil

import pytest

from docx_ops import Document, Edit
from tests.commands import redline
from tests.deals import THREE
from tests.drafts import docx
from tests.scripted_engine import home_of, texts

PLAYBOOK = """
name: House rules
format: 1
side: customer
points:
  - id: payment
    title: Time to pay
    position: We pay in 30 days or more.
    topic: payment_period
    limit: {min: 30 days}
    fallbacks: [{position: Twenty days., limit: {min: 20 days}}]
  - id: reports
    title: Reports
    position: The supplier sends a report each quarter.
    wording: Reports. Vendor will send Customer a report each quarter.
"""
FLAGS = ("--playbook", "rules.yaml", "--party", "Customer", "--author", "Ada")
REPORT = "out/order.report.json"


@pytest.fixture(scope="module")
def reviewed(tmp_path_factory):
    folder = tmp_path_factory.mktemp("matter")
    (folder / "rules.yaml").write_text(PLAYBOOK)
    for name, lines in THREE.items():
        (folder / f"{name}.docx").write_bytes(docx(*lines))
    with pytest.MonkeyPatch.context() as patch:
        patch.chdir(folder)
        run = redline("review", *(f"{name}.docx" for name in THREE), "--deal", "-o", "out", *FLAGS)
    assert run.status == 0, run.err
    return folder


@pytest.fixture(autouse=True)
def matter(reviewed, tmp_path, monkeypatch):
    """A copy of the reviewed deal's folder, which is the working one."""
    monkeypatch.chdir(folder := shutil.copytree(reviewed, tmp_path / "moved"))
    return folder


def redlined(name, folder="out"):
    return "\n".join(p.text for p in Document.open(f"{folder}/{name}.with-changes.docx").paragraphs)


def points(path):
    return {point["id"]: point for point in json.loads(path.read_bytes())["points"]}


def test_a_deal_has_one_report_and_a_redline_for_each_document(matter):
    drafts = {f"{name}.{kind}.docx" for name in THREE for kind in ("with-changes", "clean")}
    shared = {f"order.{e}" for e in ("cover-note.txt", "issues.docx", "report.html", "report.json")}
    assert {path.name for path in (matter / "out").iterdir()} == drafts | shared
    for name, lines in THREE.items():
        assert texts(Document.open(f"out/{name}.with-changes.docx").reject()) == list(lines)
    assert "thirty (30) days" in redlined("order")
    assert "sixty (60) days" in redlined("terms")


def test_a_deals_edits_name_their_document_and_fit_it_alone(matter):
    payment = points(matter / REPORT)["payment"]
    (matter / "edits.json").write_text(json.dumps(payment["edits"]))

    assert [(q["document"], q["paragraph"]) for q in payment["quotes"]] == [
        ("order.docx", "p4"),
        ("terms.docx", "p4"),
    ]
    assert redline("apply", "order.docx", "edits.json", "-o", "alone.docx").status == 0


def test_one_bad_file_stops_the_deal_and_is_named(matter):
    (matter / "dpa.docx").write_bytes(b"")

    run = redline("review", "order.docx", "dpa.docx", "--deal", "-o", "again", *FLAGS)

    assert (run.status, (matter / "again").exists()) == (1, False)
    assert "dpa.docx: " in run.err


def test_a_returned_deal_is_compared_with_each_document_that_was_sent(matter):
    sent = {name: Document.open(f"out/{name}.with-changes.docx") for name in THREE}
    counter = Edit("replace", home_of(sent["order"], "thirty (30)"), "thirty (30)", "twenty (20)")
    quietly = Edit("replace", home_of(sent["dpa"], "ten days"), "ten days", "ninety days")
    (matter / "b.docx").write_bytes(sent["order"].redline([counter], author="Them"))
    (matter / "a.docx").write_bytes(
        Document(sent["dpa"].redline([quietly], author="X")).accept("X")
    )
    (matter / "c.docx").write_bytes(sent["terms"].data)
    again = ("--deal", "-o", "two", "--previous", "out/dpa.with-changes.docx", *FLAGS)

    assert (
        "had terms.docx, order.docx, dpa.docx" in redline("review", "a.docx", "b.docx", *again).err
    )
    assert redline("review", "a.docx", "b.docx", "c.docx", *again).status == 0

    report = json.loads((matter / "two/a.report.json").read_bytes())
    assert [(c["document"], "ninety" in c["after"]) for c in report["hidden_changes"]] == [
        ("a.docx", True)
    ]
    assert "twenty (20) days" in report["points"][0]["history"][0]["summary"]
    assert any("No clean copy" in notice for notice in report["notices"])

    redline("decide", "two/a.report.json", "payment", "leave")
    redline("decide", "two/a.report.json", report["hidden_changes"][0]["id"], "proposal")

    assert "ten days" in texts((matter / "two/a.clean.docx").read_bytes())[-1]
    assert "No clean copy" not in (matter / "two/a.report.json").read_text()


def test_each_decision_gives_new_files_and_the_last_one_holds(matter):
    assert redline("decide", REPORT, "reports", "proposal").status == 0
    assert redline("decide", REPORT, "payment", "fallback", "1").status == 0
    assert "twenty (20) days" in redlined("order")
    assert "twenty (20) days" in (matter / "out/order.cover-note.txt").read_text()

    redline("decide", REPORT, "time to pay", "wording", "45 days", "--comment", "As on the call.")
    assert "within 45 days of" in redlined("order")
    assert [c.text for c in Document.open("out/order.with-changes.docx").comments] == [
        "As on the call."
    ]

    run = redline("decide", REPORT, "payment", "leave")
    assert "ten (10) days" in redlined("order")
    assert "a report each quarter" in redlined("terms")
    assert points(matter / REPORT)["payment"]["decision"]["by"] == "Ada"
    assert "Nothing is left" in run.out

    redline("decide", REPORT, "payment", "proposal")
    assert "thirty (30) days" in redlined("order")


def test_with_no_item_it_asks_until_an_answer_can_be_used(monkeypatch):
    monkeypatch.setattr(
        "sys.stdin", io.StringIO("maybe\nfallback 3\nw\nVendor will report weekly.\n")
    )

    run = redline("decide", REPORT)

    assert "1 of 1. Reports [reports]" in run.out
    assert "has no fallback 3" in run.err
    assert "5. Reports. Vendor will report weekly." in redlined("terms")


@pytest.mark.parametrize(
    ("arguments", "status", "said"),
    [
        ((), 0, "Still for you: reports"),
        (("price", "leave"), 1, "Its items are payment, reports"),
        (("payment", "fallback", "2"), 1, "no fallback 2"),
        (("payment", "wording", "soon"), 1, "Give the whole sentence"),
        (("payment", "accept"), 2, "proposal, leave"),
        (("payment", "fallback"), 2, "proposal, leave"),
    ],
)
def test_what_decides_nothing_changes_no_file(matter, monkeypatch, arguments, status, said):
    monkeypatch.setattr("sys.stdin", io.StringIO())
    before = {path: path.read_bytes() for path in (matter / "out").iterdir()}

    run = redline("decide", REPORT, *arguments)

    assert (run.status, said in run.out + run.err) == (status, True)
    assert {path: path.read_bytes() for path in (matter / "out").iterdir()} == before


def test_a_redline_that_was_edited_by_hand_is_never_replaced(matter):
    (edited := matter / "out/terms.with-changes.docx").write_bytes(data := docx("My own work."))

    assert "has been changed since" in redline("decide", REPORT, "payment", "leave").err
    assert redline("decide", REPORT, "payment", "leave", "-o", "deep/new").status == 0
    assert redline("decide", "deep/new/order.report.json", "reports", "proposal").status == 0
    assert edited.read_bytes() == data
    assert "ten (10) days" in redlined("order", "deep/new")


def test_a_contract_that_has_changed_is_refused_until_the_reviewed_one_is_given(matter):
    (matter / "order.docx").rename("kept.docx")
    (matter / "order.docx").write_bytes(docx("Another order."))

    assert "order.docx has changed" in redline("decide", REPORT, "payment", "leave").err
    assert redline("decide", REPORT, "payment", "leave", "--contract", "kept.docx").status == 0


def test_a_report_of_the_first_release_needs_to_be_given_its_files(matter):
    redline("review", "terms.docx", "-o", "old", *FLAGS)
    report = json.loads((path := matter / "old/terms.report.json").read_bytes())
    del report["origin"], report["documents"], report["key_terms"]
    path.write_text(json.dumps(report))
    decide = ("decide", path, "reports", "proposal", "--playbook", "rules.yaml")

    assert "Give --contract" in redline(*decide).err
    assert "is not the contract" in redline(*decide, "--contract", "dpa.docx").err
    assert redline(*decide, "--contract", "terms.docx").status == 0
    assert "a report each quarter" in redlined("terms", "old")


def test_a_new_review_replaces_neither_decisions_nor_a_file_that_was_edited(matter):
    again = ("review", *(f"{name}.docx" for name in THREE), "--deal", "-o", "out", *FLAGS)
    assert redline(*again).status == 0

    redline("decide", REPORT, "payment", "leave")
    assert "holds your decisions" in redline(*again).err

    (note := matter / "out/order.cover-note.txt").write_text("Dear Sam,")
    assert "order.cover-note.txt has been changed" in redline(*again).err
    assert note.read_text() == "Dear Sam,"


def test_a_fallback_that_their_wording_meets_is_taken_by_leaving_it(matter):
    theirs = Edit("replace", "p4", "ten (10)", "twenty (20)")
    (matter / "near.docx").write_bytes(Document.open("order.docx").redline([theirs], author="Them"))
    redline("review", "near.docx", "-o", "near", *FLAGS)

    run = redline("decide", "near/near.report.json", "payment", "fallback", "1")

    assert "already meets fallback 1" in run.out
    assert "twenty (20) days" in redlined("near", "near")
