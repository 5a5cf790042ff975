import json

import pytest

from tests.commands import redline
from tests.scripted_model import finding, notes

CASES = """
format: 1
fields: [{id: payment, title: Payment, position: The time to pay.}]
contracts:
  one:
    - Fees are due in [[payment|thirty (30) days]]. Keys go back in 30 days.
    - Expenses are due in [[payment|30 days]].
"""


@pytest.fixture
def evaluate(model, tmp_path):
    def run(*flags, cases=CASES):
        (tmp_path / "cases.yaml").write_text(cases, encoding="utf-8")
        chosen = ("--engine", "claude", "--base-url", model.url, "--json")
        return redline("eval", "multipass", tmp_path / "cases.yaml", *chosen, *flags)

    return run


def paying(*quotes):
    return lambda call: notes(
        *(finding(call.quote(words), "payment", duration="30 days") for words in quotes)
    )


def test_a_second_pass_sees_the_first_and_even_a_perfect_script_is_not_verified(model, evaluate):
    fees, expenses = "Fees are due in thirty (30) days", "Expenses are due in 30 days"
    model.script["read"] = [paying(fees), paying("due in thirty (30) days", expenses)]
    result = json.loads(evaluate().out)
    expected = {"first_pass_recall": 0.5, "recall": 1, "precision": 1, "false_grounding": 0}
    assert expected.items() <= result["figures"].items()
    assert (result["mechanics"], result["value"]) == ("PASS", "NOT_VERIFIED")
    assert [found["quote"]["text"] for found in model.calls[1].block("findings")] == [fees]


def test_the_right_value_at_the_wrong_place_is_wrong(model, evaluate):
    model.script["read"] = paying("Keys go back in 30 days")
    figures = json.loads(evaluate().out)["figures"]
    assert (figures["precision"], figures["recall"]) == (0, 0)


@pytest.mark.parametrize(
    "excerpt",
    [
        "Fees are payable in thirty (30) days",
        "Fees are due",
        "thirty (30) days. Keys go back in 30 days",
    ],
    ids=["nearly there", "without the value", "with it twice"],
)
def test_two_passes_that_agree_on_a_claim_do_not_give_it_a_place(model, evaluate, excerpt):
    model.script["read"] = lambda call: notes(
        finding(call.quote("Fees") | {"text": excerpt}, "payment", duration="30 days")
    )
    figures = json.loads(evaluate().out)["figures"]
    assert (figures["recall"], figures["false_grounding"]) == (0, 2)


def test_a_second_pass_does_not_start_once_a_ceiling_is_spent(model, evaluate, tmp_path):
    evaluate("--max-calls", 1, "--record", tmp_path / "run.jsonl")
    lines = (tmp_path / "run.jsonl").read_text(encoding="utf-8").splitlines()
    assert [json.loads(line)["record"] for line in lines] == ["plan", "attempt", "judgement"]
    assert len(model.calls) == 1


@pytest.mark.parametrize(
    ("cases", "cause"),
    [
        ("a: [", "not valid YAML"),
        ("[]", "is wrong"),
        (CASES.replace("[payment|", "[x|"), "a field"),
    ],
)
def test_a_mistake_in_the_cases_is_named(evaluate, cases, cause):
    run = evaluate(cases=cases)
    assert run.status == 1
    assert cause in run.err


def test_the_built_in_cases_run_offline_and_promote_nothing():
    result = json.loads(redline("eval", "multipass", "--json").out)
    assert (result["mechanics"], result["value"]) == ("PASS", "NOT_VERIFIED")
    assert result["figures"]["recall"] > 0
