import json
import subprocess
import sys
import threading

import pytest

from tests.commands import redline
from tests.drafts import docx
from tests.model_reviews import NDA, periods
from tests.scripted_model import KEY, assessment


@pytest.fixture
def ledger(tmp_path):
    return tmp_path / "spend.ledger"


@pytest.fixture
def arguments(model, tmp_path, ledger):
    (tmp_path / "nda.docx").write_bytes(docx(*NDA))
    (tmp_path / "playbook.yaml").write_text(json.dumps({"points": periods(6)}), encoding="utf-8")
    # The local engine starts seconds sooner than the SDK loads, and uses the ledger alike.
    return [
        *("review", tmp_path / "nda.docx", "--playbook", tmp_path / "playbook.yaml"),
        *("--engine", "local", "--model", "small", "--base-url", model.url),
        *("--ledger", ledger, "--authorization", "deal", "--max-calls", "6"),
    ]


def start(*arguments):
    command = [sys.executable, "-c", "from redliner.cli import main; main()", *arguments]
    return subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)


def shown(ledger):
    return json.loads(redline("ledger", "show", ledger, "--json").out)["authorizations"][0]


def test_eight_processes_share_six_calls_and_a_later_one_makes_none(
    model, arguments, ledger, tmp_path
):
    processes = [start(*arguments, "-o", tmp_path / str(n)) for n in range(8)]
    assert [process.wait() for process in processes] == [0] * 8
    assert redline(*arguments, "-o", tmp_path / "later").status == 0
    assert len(model.calls) == shown(ledger)["calls"] == 6
    assert model.most_at_once == 1
    assert "6 of 6" in redline("ledger", "show", ledger).out


def test_a_kill_in_mid_call_keeps_its_reservation(model, arguments, ledger, tmp_path):
    called, killed = threading.Event(), threading.Event()

    def hang(call):
        called.set()
        killed.wait(60)
        return assessment("not_covered")

    model.script["assess"] = hang
    with start(*arguments, "-o", tmp_path / "out") as process:
        called.wait(60)
        process.kill()
    killed.set()
    statement = shown(ledger)
    assert (statement["calls"], statement["unsettled"]) == (1, 1)
    assert statement["tokens"] > model.calls[0].body["max_tokens"]


def test_a_higher_ceiling_under_a_known_name_is_refused(model, arguments, tmp_path):
    redline(*arguments, "-o", tmp_path / "out")
    again = redline(*arguments, "--max-calls", "60", "-o", tmp_path / "out")
    assert (again.status, len(model.calls)) == (1, 6)
    assert "choose a new name" in again.err


def test_the_ledger_holds_no_prompt_key_or_contract_words(arguments, ledger, tmp_path):
    claude = ("--engine", "claude", "--model", "claude-sonnet-5-6")
    assert redline(*arguments, *claude, "-o", tmp_path / "out").status == 0
    stored = ledger.read_bytes()
    for words in (KEY, "Alder", "Recipient", "secret", "playbook", "nda.docx"):
        assert words.encode() not in stored


def test_showing_a_ledger_that_is_not_there_makes_none(ledger):
    run = redline("ledger", "show", ledger)
    assert (run.status, ledger.exists()) == (1, False)
    assert "no ledger file" in run.err
