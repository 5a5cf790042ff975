import json

import pytest

from tests.commands import redline
from tests.drafts import docx
from tests.scripted_model import KEY, finding, notes, ruling, turn

EXIT = "The Client may terminate this Agreement for convenience."
CASES = [
    ("seeded", "This Agreement is governed by Ohio law.", "Utah law governs this Agreement.", "no"),
    ("seeded", "The walls are painted blue.", "The walls are painted red.", "no"),
    ("clean", EXIT, "The walls are painted red.", "yes"),
    ("ambiguous", EXIT, "The minimum term is two years.", None),
]


@pytest.fixture
def files(tmp_path):
    cases = [
        {"name": f"case-{n}", "kind": kind, "first": first, "second": second}
        | {"question": f"Question {n}?", "answer": answer, "disagreement": answer is None}
        for n, (kind, first, second, answer) in enumerate(CASES)
    ]
    (tmp_path / "cases.json").write_text(json.dumps(cases), "utf-8")
    (tmp_path / "host.docx").write_bytes(docx(*(f"Filler number {n} is here." for n in range(30))))
    return tmp_path / "cases.json", tmp_path / "host.docx"


def test_recall_and_precision_are_reported_by_class(files, tmp_path):
    run = redline("eval", "conflicts", *files, "--json", "--record", tmp_path / "run.jsonl")
    figures = json.loads(run.out)["figures"]
    assert (figures["seeded.recall"], figures["seeded.precision"]) == (0.5, 1)
    assert (figures["clean.recall"], figures["clean.precision"]) == (1, 0.5)
    assert (figures["ambiguous.recall"], figures["recall"]) == (1, pytest.approx(2 / 3))
    assert figures["debate.accuracy"] is None
    assert "model-labelled" in run.err
    record = (tmp_path / "run.jsonl").read_text("utf-8")
    assert json.loads(record.splitlines()[0])["record"] == "plan"
    assert "painted" not in record


def test_a_model_debates_every_case_and_scripted_replies_verify_nothing(files, model, monkeypatch):
    def quotes(call):
        return [{"paragraph": p["id"], "text": p["text"]} for p in call.paragraphs]

    def argue(call):
        return turn(*quotes(call), concedes=call.side != "yes" and "Question 3" not in call.text)

    def judge(call):
        return ruling("yes", *quotes(call), confidence=0.5 if "Ohio" in call.text else 0.95)

    monkeypatch.setenv("ANTHROPIC_API_KEY", KEY)
    model.script |= {"argue": argue, "judge": judge}
    model.script["read"] = lambda call: notes(*map(finding, quotes(call)))
    flags = ("--engine", "claude", "--base-url", model.url, "--compare", "--json")
    result = json.loads(redline("eval", "conflicts", *files, *flags).out)
    figures = result["figures"]
    assert (result["mechanics"], result["value"]) == ("PASS", "NOT_VERIFIED")
    assert len(model.asked("judge")) == len(CASES)
    assert (figures["extraction_recall"], figures["debate.abstention_on_clean"]) == (1, 0)
    assert figures["debate.disagreement_precision"] == 1
    assert figures["debate.low_confidence_precision"] == 0
    assert 0 < figures["sections.tokens"] < figures["reconciler.tokens"]
    assert (figures["sections.recall"], figures["one_pass.recall"]) == (0, pytest.approx(1 / 3))


def test_a_faulty_case_is_refused_with_its_place(files):
    files[0].write_text('[{"name": "a", "kind": "odd", "first": "A.", "second": "B."}]', "utf-8")
    run = redline("eval", "conflicts", *files)
    assert run.status == 1
    assert "cases 1 kind" in run.err
