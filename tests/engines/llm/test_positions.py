"""`redline playbook import --engine`."""

import json

import pytest

from redliner.playbook import Limit, load_playbook
from redliner.spend.location import connect
from redliner.spend.statements import read_statements
from tests.commands import redline
from tests.scripted_model import KEY, Raw

INTERNAL = {
    "fallbacks": ["Wombat days."],
    "walk_away": "Wombat terms.",
    "approver": "Wombat",
    "rationale": "Wombats.",
    "internal": {"Wombat": "Wombat"},
}
UNREAD = {"title": "Cash", "position": "Finance likes 45 days.", "topic": None}
READ = {"title": "Payment", "position": "Invoices fall due in at least 45 days."}
PAYMENT = {"topic": "payment_period", "min": "45 days", "whose": "us"}


def answer(**fields):
    blank = dict.fromkeys(("topic", "min", "max", "target"), "") | {"one_of": [], "none_of": []}
    flags = dict.fromkeys(("exclusive", "mutual", "escalate"), False)
    usual = {"id": "a", "want": True, "whose": "either", "sure": True, "examples": []}
    return {"points": [blank | flags | usual | fields]}


@pytest.fixture
def imported(model, tmp_path, monkeypatch):
    monkeypatch.setenv("ANTHROPIC_API_KEY", KEY)

    def run(point, reply, *flags):
        (tmp_path / "in.json").write_text(json.dumps([{"id": "a", **point}]))
        model.script["PositionsForm"] = [reply]
        flags = flags or ("--engine", "claude", "--base-url", model.url)
        ran = redline("playbook", "import", tmp_path / "in.json", "-o", tmp_path / "o.yaml", *flags)
        return load_playbook(tmp_path / "o.yaml").points[0] if not ran.status else None, ran.err

    return run


def test_a_position_is_read_once_under_the_ledger_and_nothing_internal_is_sent(model, imported):
    point, said = imported(UNREAD | INTERNAL, answer(**PAYMENT, examples=["Pay up."]))
    assert (point.limit, point.confirmed, point.examples) == (
        Limit(min="45 days"),
        None,
        ("Pay up.",),
    )
    assert point.approver == "Wombat"
    assert "title, position and wording goes to" in said
    imported(UNREAD | {"examples": ["Wombat pays."]}, answer())
    sent = json.dumps([call.body for call in model.calls])
    assert "Finance likes" in sent
    assert "wombat" not in sent.lower()
    with connect(None, create=False) as database:
        assert [statement.calls for statement in read_statements(database)] == [1, 1]


@pytest.mark.parametrize("reply", [{"sure": False}, {"min": "90 days"}])
def test_a_test_that_is_unsure_or_has_a_figure_of_its_own_waits_to_be_confirmed(imported, reply):
    point, _ = imported(UNREAD, answer(**PAYMENT | reply))
    assert (point.topic, point.confirmed) == ("payment_period", False)


@pytest.mark.parametrize(
    ("reply", "remark"),
    [
        (answer(topic="cash_flow"), "could not be used"),
        (answer(**PAYMENT | {"min": "soon"}), "could not be used"),
        (answer(**PAYMENT, id="other"), "did not read “Cash”"),
        (Raw("{"), "did not read “Cash”"),
    ],
)
def test_an_answer_that_cannot_be_used_leaves_the_point_as_it_was(imported, reply, remark):
    point, said = imported(UNREAD, reply)
    assert point.topic is None
    assert remark in said


def test_where_the_two_readings_differ_a_person_is_asked(imported):
    assert imported(READ, answer(**PAYMENT))[0].confirmed is None
    point, said = imported(READ, answer(**PAYMENT | {"min": "", "max": "45 days"}))
    assert (point.limit, point.confirmed) == (Limit(min="45 days"), False)
    assert "reads “Payment” differently" in said


def test_a_test_that_a_person_set_is_kept(imported):
    point, _ = imported(READ | {"topic": "set_off"}, answer(**PAYMENT))
    assert (point.topic, point.confirmed) == ("set_off", None)


def test_nothing_is_sent_unless_the_flag_names_an_engine(model, imported, monkeypatch):
    monkeypatch.setenv("REDLINE_ENGINE", "claude")
    monkeypatch.setenv("REDLINE_BASE_URL", model.url)
    assert imported(UNREAD, answer(), "--max-usd", "1")[0] is None
    assert imported(UNREAD, answer(**PAYMENT), "--engine", "offline")[0].topic is None
    assert model.calls == []
