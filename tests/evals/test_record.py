import json

import pytest

from redliner.engines.offline import OfflineEngine
from redliner.errors import RedlinerError
from redliner.evals.record import Threshold, start_run
from redliner.settings import Settings

THRESHOLDS = (
    Threshold("errors", "at most", 0.05),
    Threshold("reach", "at least", 0.6, essential=False),
)
GOOD = {"errors": 0.05, "reach": 0.6}


def start(path=None, **settings):
    return start_run(path, "trial", THRESHOLDS, Settings(**settings), {})


@pytest.mark.parametrize(
    ("change", "value"),
    [
        ({}, "PROMOTE"),
        ({"reach": 0.59}, "NARROW"),
        ({"errors": 0.06}, "REJECT"),
        ({"errors": None}, "NOT_VERIFIED"),
    ],
)
def test_the_value_follows_the_thresholds(change, value):
    with start() as run:
        assert run.judge(GOOD | change).value == value


@pytest.mark.parametrize("engine", ["claude", "local"])
def test_replies_that_may_be_scripted_are_never_promoted(engine):
    with start(engine=engine, model="any", base_url="http://127.0.0.1:9") as run:
        assert run.judge(GOOD).value == "NOT_VERIFIED"


def test_an_interrupted_attempt_is_recorded():
    with pytest.raises(KeyboardInterrupt), start() as run, run.attempt("one", OfflineEngine()):
        raise KeyboardInterrupt
    last = json.loads(run.path.read_text(encoding="utf-8").splitlines()[-1])
    assert (last["id"], last["failures"]) == ("one", ["INTERRUPTED"])


def test_a_record_is_never_replaced():
    with start() as first, pytest.raises(RedlinerError, match="never replaced"), start(first.path):
        pass
