from itertools import count

import pytest

from tests.model_reviews import PERIOD, reviewed
from tests.scripted_model import HttpError, assessment, ruling, swap, turn

WORDS = "secret for five years"
DOUBT = {
    "readings": ["From signing.", "From each disclosure."],
    "why": "No start is given.",
    "question": "When do the five years start?",
}


@pytest.fixture
def unclear(model):
    """The first pass flags its change as unclear; "yes" concedes and the judge says "no"."""
    model.script["assess"] = lambda call: swap(call, "five", "two", unclear=True, confidence=0.6)
    model.script["argue"] = lambda call: turn(call.quote(WORDS), concedes=call.side == "yes")
    model.script["judge"] = lambda call: ruling("no", call.quote(WORDS))
    return model


def point_of(model, **options):
    return reviewed(model.settings(), **options).points[0]


def test_an_unclear_change_lands_once_a_debate_upholds_it(unclear):
    point = point_of(unclear)
    assert (point.outcome, point.disagreement, point.low_confidence) == ("changed", False, False)
    assert len(unclear.asked("argue")) == 2


@pytest.mark.parametrize("thorough", [False, True])
def test_a_clear_change_is_debated_only_when_thorough_and_can_then_be_held_back(unclear, thorough):
    unclear.script["assess"] = lambda call: swap(call, "five", "two")
    unclear.script["argue"] = lambda call: turn(call.quote(WORDS), concedes=call.side == "no")
    unclear.script["judge"] = lambda call: ruling("yes", call.quote(WORDS))
    point = point_of(unclear, thorough=thorough)
    assert (point.code, bool(point.edits)) == (
        ("DISAGREEMENT", False) if thorough else (None, True)
    )


def test_a_question_with_no_criterion_is_never_debated(unclear):
    point = point_of(unclear, points=[PERIOD | {"position": "The period is reasonable."}])
    assert (point.verdict, point.outcome) == (None, "for_person")
    assert not unclear.asked("argue")


def test_underspecified_carries_both_readings_and_the_question(unclear):
    unclear.script["judge"] = lambda call: ruling("underspecified", call.quote(WORDS), doubt=DOUBT)
    point = point_of(unclear)
    assert (point.verdict, point.code, point.edits) == ("underspecified", "UNDERSPECIFIED", ())
    assert (len(point.ambiguity.readings), point.ambiguity.question) == (2, DOUBT["question"])


@pytest.mark.parametrize(("confidence", "outcome"), [(0.95, "changed"), (0.5, "for_person")])
def test_the_judge_decides_though_neither_advocate_gives_way(unclear, confidence, outcome):
    unclear.script["argue"] = lambda call: turn(call.quote(WORDS))
    unclear.script["judge"] = lambda call: ruling("no", call.quote(WORDS), confidence=confidence)
    point = point_of(unclear)
    is_open = outcome == "for_person"
    assert (point.outcome, point.disagreement, point.low_confidence) == (outcome, is_open, is_open)
    assert len(unclear.asked("argue")) == 2


def test_a_sure_judge_settles_a_doubtful_change_as_unneeded(unclear):
    unclear.script["argue"] = lambda call: turn(call.quote(WORDS))
    unclear.script["judge"] = lambda call: ruling("yes", call.quote(WORDS))
    point = point_of(unclear)
    assert (point.verdict, point.outcome, point.edits) == ("meets", "no_change", ())


def test_a_verdict_that_is_not_in_real_doubt_is_not_debated(unclear):
    unclear.script["assess"] = [
        lambda call: swap(call, "five", "two", unclear=True),
        lambda call: assessment(
            "underspecified", quotes=[call.quote(WORDS)], doubt=DOUBT, unclear=True, confidence=0.5
        ),
    ]
    assert [point_of(unclear).code for _ in range(2)] == [None, "UNDERSPECIFIED"]
    assert not unclear.asked("argue")


def in_a_quote(call):
    return turn(call.quote(WORDS) | {"text": f"{WORDS} unless ended sooner"})


def in_the_argument(call):
    return turn(call.quote(WORDS), argument="It adds “unless ended sooner”, so it is met.")


@pytest.mark.parametrize("fabricate", [in_a_quote, in_the_argument])
def test_a_fabricated_qualifier_cannot_win(unclear, fabricate):
    unclear.script["assess"] = lambda call: assessment(
        "meets", quotes=[call.quote(WORDS)], unclear=True, confidence=0.6
    )
    unclear.script["argue"] = lambda call: (
        fabricate(call) if call.side == "yes" else turn(call.quote(WORDS))
    )
    unclear.script["judge"] = lambda call: ruling("yes", call.quote(WORDS))
    assert point_of(unclear).outcome == "for_person"
    assert unclear.asked("judge")
    assert not any("ended sooner" in call.whole for call in unclear.calls)


def test_a_judge_who_misquotes_gives_no_verdict(unclear):
    unclear.script["judge"] = lambda call: ruling("no", call.quote(WORDS) | {"text": "for ever"})
    assert point_of(unclear).code == "NEEDS_REVIEW"


def test_a_fourth_round_never_starts(unclear):
    fresh, numbers = "The Recipient shall keep the information secret".split(), count(1)  # noqa: SIM905
    unclear.script["argue"] = lambda call: turn(call.quote(" ".join(fresh[: next(numbers)])))
    assert point_of(unclear, thorough=True).outcome == "changed"
    assert (len(unclear.asked("argue")), len(unclear.asked("judge"))) == (6, 1)


def test_a_debate_that_cannot_finish_leaves_the_change_as_a_proposal(unclear):
    unclear.script["judge"] = [HttpError(400)]
    point = point_of(unclear)
    assert (point.code, point.edits, len(point.proposal)) == ("CALL_FAILED", (), 1)
