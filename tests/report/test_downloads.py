from dataclasses import replace
from datetime import UTC, datetime
from io import BytesIO
from zipfile import ZipFile

import pytest

from docx_ops import Document, Edit
from redliner.playbook import playbook_version
from redliner.report import WithheldError, download
from redliner.report.gate import untracked_edits
from redliner.review.decisions import Choice, settle, weigh
from redliner.review.plan import plan
from tests.drafts import docx
from tests.scripted_engine import TERM, ScriptedEngine, playbook, run, swap, texts

SECRECY = "The Recipient shall keep the information secret for five years."
NDA = Document(docx("Opening.", SECRECY))
BOOK = playbook()
NOTE = "Their term is far longer than anything we normally sign up to in practice."
DEAL = "Tiny trial, weak hand"


@pytest.fixture
def review():
    answer = swap(NDA, "five years", "two years", comment="Two years is usual.", note=NOTE)
    return run(NDA, ScriptedEngine({"term": [answer]}), author="Ada Ødegård", deal_note=DEAL)


@pytest.mark.parametrize("kind", ["with-changes", "clean"])
def test_no_part_of_a_download_holds_anything_internal(review, kind):
    internal = [TERM[field] for field in ("rationale", "walk_away", "approver", "position")]
    internal += [fallback["position"] for fallback in TERM["fallbacks"]]
    internal += [NOTE, DEAL, BOOK.name, playbook_version(BOOK), "Redliner"]
    with ZipFile(BytesIO(download(kind, NDA, BOOK, review).data)) as package:
        everything = b"".join(package.read(name) for name in package.namelist())
    assert b"two" in everything
    assert [text for text in internal if text.encode() in everything] == []


def test_changes_carry_the_users_name_and_the_clean_copy_has_none(review):
    redline, clean = (
        Document(download(k, NDA, BOOK, review).data) for k in ("with-changes", "clean")
    )
    assert {mark.author for mark in (*redline.revisions, *redline.comments)} == {"Ada Ødegård"}
    assert not clean.revisions
    assert not clean.comments
    assert texts(clean.data) == texts(redline.data) == ["Opening.", SECRECY.replace("five", "two")]


def test_an_engines_leak_that_got_this_far_withholds_the_file(review):
    [point] = review.points
    leaking = replace(point, edits=(replace(point.edits[0], comment="Three years would do."),))
    with pytest.raises(WithheldError, match="Three years"):
        download("with-changes", NDA, BOOK, replace(review, points=(leaking,)))


def test_a_persons_own_leak_warns_and_a_chosen_fallback_does_not(review):
    def warnings(choice):
        settled = settle(review, [weigh(NDA, BOOK, review, choice, "Ada").decision])
        return download("with-changes", NDA, BOOK, settled).warnings

    own = (Edit("replace", NDA.paragraphs[1].id, "five", "three"),)
    assert "“three years”" in warnings(Choice("term", "wording", edits=own))[0]
    assert warnings(Choice("term", "fallback", 1)) == ()


@pytest.mark.parametrize(
    ("typed", "warning"),
    [("Internal: we can live with this.", "looks internal"), (TERM["rationale"], "internal notes")],
)
def test_a_comment_typed_in_word_that_should_stay_home_is_warned_of(review, typed, warning):
    comment = Edit("comment", NDA.paragraphs[0].id, comment=typed)
    current = Document(NDA.redline([comment], author="Ada"))
    assert warning in download("with-changes", NDA, BOOK, review, current).warnings[0]


def test_a_fresh_read_keeps_what_was_typed_and_gains_what_word_did_not_apply(review):
    typed = SECRECY.replace("shall", "must")
    current = Document(docx("A new title.", "Opening.", typed))
    pending = [edit.key for edit in plan(NDA, review)]
    result = download("with-changes", NDA, BOOK, review, current, pending)
    assert texts(result.data) == ["A new title.", "Opening.", typed.replace("five", "two")]
    assert [warning.partition(": ")[2] for warning in result.warnings] == [
        "“A new title.”",
        f"“{typed}”",
    ]


def test_internal_words_typed_with_tracking_off_are_warned_of(review):
    current = Document(docx(f"Opening. {TERM['rationale']}", SECRECY))
    assert "internal notes" in download("clean", NDA, BOOK, review, current).warnings[0]


def test_a_clean_copy_names_whoever_else_changed_the_file_since(review):
    edit = Edit("replace", NDA.paragraphs[1].id, "shall", "may")
    current = Document(NDA.redline([edit], author="Bob"))
    assert "changes that Bob made" in download("clean", NDA, BOOK, review, current).warnings[0]


def test_an_edit_that_landed_although_word_reported_a_failure_is_not_made_twice():
    review = run(NDA, ScriptedEngine({"term": [swap(NDA, "years.", "years. No more.")]}))
    current = Document(download("with-changes", NDA, BOOK, review).data)
    pending = [edit.key for edit in plan(NDA, review)]
    result = download("with-changes", NDA, BOOK, review, current, pending)
    assert (texts(result.data), result.warnings) == (texts(current.data), ())


def test_a_change_whose_words_were_typed_over_is_left_out_and_named(review):
    current = Document(docx("Opening.", SECRECY.replace("five", "six")))
    result = download("clean", NDA, BOOK, review, current, [e.key for e in plan(NDA, review)])
    assert texts(result.data) == texts(current.data)
    assert "“Term” is not in this file" in result.warnings[0]


def test_two_changes_that_word_stamps_with_one_minute_are_both_tracked():
    minute = datetime(2026, 3, 1, 9, 0, tzinfo=UTC)
    first, second = Edit("replace", "p1", "Opening", "Start"), Edit("replace", "p2", "five", "two")
    upload = Document(NDA.redline([first], author="Ada", date=minute))
    current = Document(NDA.redline([first, second], author="Ada", date=minute))
    assert untracked_edits(upload, current) == []
