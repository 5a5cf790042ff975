"""`redline review` with a model: what it says of money, and how it ends."""

import json

import pytest

from docx_ops import Document
from tests.commands import redline
from tests.drafts import docx
from tests.model_reviews import NDA, PERIOD
from tests.scripted_model import HttpError, swap


@pytest.fixture
def run(model, tmp_path):
    (tmp_path / "ours.yaml").write_text(json.dumps({"points": [PERIOD]}), encoding="utf-8")
    for name in "ab":
        (tmp_path / f"{name}.docx").write_bytes(docx(*NDA))
    chosen = ("--playbook", tmp_path / "ours.yaml", "--engine", "claude", "--base-url", model.url)
    return lambda *more: redline("review", tmp_path / "a.docx", *more, "-o", tmp_path, *chosen)


def failing(model, error):
    model.script = dict.fromkeys(model.script, lambda call: error)


def test_an_instruction_is_tracked_and_its_words_stay_home(run, model, tmp_path):
    model.script["assess"] = lambda call: (
        swap(call, "five years", "two years")
        if call.point == "period"
        else swap(call, "its staff", "its advisers", comment="They are desperate to sign soon.")
    )
    assert run("--instruct", "Advisers instead; they are desperate to sign soon").status == 0
    sent = Document((tmp_path / "a.with-changes.docx").read_bytes())
    assert sent.paragraphs[2].text.endswith("with its advisers.")
    assert not sent.comments


def test_several_files_are_told_the_ceiling_for_each_and_the_total(run, model, tmp_path):
    said = run(tmp_path / "b.docx", "--max-usd", 2).err
    assert "$2.00 is for each of the 2 contracts: $4.00 in total" in said
    assert f"In total: {len(model.calls)} calls" in said


def test_a_usage_limit_ends_the_review_in_the_providers_words(run, model, tmp_path):
    failing(model, HttpError(400, message="You have reached your specified API usage limits."))
    ended = run()
    assert (ended.status, len(model.calls)) == (1, 1)
    assert "reached your specified API usage limits" in ended.err
    assert not list(tmp_path.glob("a.*.*"))


@pytest.mark.parametrize(("status", "may_have_cost"), [(400, False), (500, True)])
def test_a_review_in_which_no_call_succeeded_exits_1(run, model, status, may_have_cost):
    failing(model, HttpError(status))
    ended = run()
    assert ended.status == 1
    assert "No call succeeded" in ended.err
    assert "$0.00" in ended.out
    assert ("may have cost" in ended.out) == may_have_cost


def test_a_result_that_cannot_be_written_is_found_before_the_first_call(run, model, tmp_path):
    (tmp_path / "a.with-changes.docx").mkdir()
    ended = run()
    assert (ended.status, model.calls) == (1, [])
    assert "cannot be written" in ended.err
