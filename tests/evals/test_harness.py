import csv
import json
from dataclasses import replace

import pytest

from redliner.evals.contractnli import read_contractnli
from redliner.topics.model import Model
from redliner.topics.reader import Reader
from tests.commands import redline
from tests.scripted_model import HttpError, assessment, swap

OPENING = 'This Agreement is between Orrin Ltd (the "Discloser") and {} (the "Recipient").\n'
REVERSE = "The Recipient shall not reverse engineer or decompile any software."
COPIES = "The Recipient shall not copy the Confidential Information."
LAW = "This Agreement is governed by   the laws\nof the State of Ohio."


def nda(number, *, says=REVERSE, point="nda-11", choice="Entailment"):
    opening = OPENING.format(f"Vale {number} Inc.")
    labelled = {"choice": choice, "spans": [] if choice == "NotMentioned" else [1]}
    return {
        "id": number,
        "text": opening + says,
        "spans": [[0, len(opening)], [len(opening), len(opening + says)]],
        "annotation_sets": [{"annotations": {point: labelled}}],
    }


@pytest.fixture
def data(tmp_path):
    def write(*documents):
        path = tmp_path / "data.json"
        path.write_text(json.dumps({"documents": documents}), encoding="utf-8")
        return path

    return write


def lines(path):
    return [json.loads(line) for line in path.read_text(encoding="utf-8").splitlines()]


def evaluate(*arguments):
    return json.loads(redline("eval", *arguments, "--json").out)


def with_claude(model):
    return "--engine", "claude", "--base-url", model.url


def test_figures_count_each_labelled_point_once(data):
    wrong = nda(2, choice="Contradiction")
    figures = evaluate("contractnli", data(nda(1), wrong))["figures"]
    assert (figures["points"], figures["points labelled"], figures["accuracy"]) == (34, 2, 0.5)
    assert figures["F1 of affirms"] == pytest.approx(2 / 3)
    assert figures["denials settled otherwise"] == figures["evidence recall"] == 1


@pytest.mark.parametrize(
    "labels",
    [
        {},
        {"annotation_sets": []},
        {"annotation_sets": [{"annotations": {"nda-11": {"choice": "", "spans": []}}}]},
    ],
)
def test_without_labels_every_point_is_predicted_and_nothing_is_verified(data, tmp_path, labels):
    unlabelled = data({"id": 7, "text": nda(7)["text"]} | labels)
    result = evaluate("contractnli", unlabelled, "--predictions", tmp_path / "out.jsonl")
    predictions = lines(tmp_path / "out.jsonl")
    assert len(predictions) == 17
    assert {"document": 7, "point": "nda-11", "label": "Entailment", "settled": True} in predictions
    assert (result["mechanics"], result["value"]) == ("PASS", "NOT_VERIFIED")


def test_the_record_has_the_plan_then_each_attempt_then_the_judgement(data, tmp_path):
    record = tmp_path / "record.jsonl"
    result = evaluate("contractnli", data(nda(1), nda(2)), "--record", record, "--repeats", 2)
    plan, *attempts, judgement = lines(record)
    assert plan["thresholds"][0]["bound"] == 0.84
    assert plan["corpus"].keys() == {"1", "2"}
    assert [attempt["id"] for attempt in attempts] == ["1/1", "1/2", "2/1", "2/2"]
    assert judgement["figures"]["spread of accuracy"] == 0
    assert judgement["value"] == result["value"]
    assert "Recipient" not in record.read_text(encoding="utf-8")


def test_weights_scored_on_their_own_training_contracts_are_not_verified(data, monkeypatch):
    path = data(nda(1))
    seen = replace(Model.shipped(), trained_on={read_contractnli(path)[0].digest})
    monkeypatch.setattr(Model, "shipped", lambda: seen)
    result = evaluate("contractnli", path)
    assert result["value"] == "NOT_VERIFIED"
    assert "trained on 1 of these contracts" in result["reasons"][0]


def test_cross_validation_never_shows_a_contract_to_the_model_that_reads_it(
    data, tmp_path, monkeypatch
):
    start, leaks = Reader.__init__, set()
    path = data(*(nda(n) if n % 2 else nda(n, says=LAW, choice="NotMentioned") for n in range(8)))
    digests = {sample.text.splitlines()[0]: sample.digest for sample in read_contractnli(path)}

    def watched(reader, sentences, names, model):
        if digest := digests.get(sentences[0].text if sentences else ""):
            leaks.add((digest, digest in model.trained_on))
        start(reader, sentences, names, model)

    monkeypatch.setattr(Reader, "__init__", watched)
    evaluate("contractnli", path, "--folds", 2, "--plot", tmp_path / "plot.svg")
    assert leaks == {(digest, False) for digest in digests.values()}
    assert "Share of points settled" in (tmp_path / "plot.svg").read_text(encoding="utf-8")


def test_a_models_false_quotes_and_changes_are_counted_but_never_verified(data, model, tmp_path):
    def answer(call):
        if call.point == "nda-17":
            return swap(call, "shall not copy", "may copy")
        if call.point == "nda-11":
            return assessment("meets", quotes=[call.quote("copy") | {"text": "Invented words."}])
        return assessment("not_covered")

    model.script["assess"] = answer
    needed = nda(1, says=COPIES, point="nda-17", choice="Contradiction")
    unneeded = nda(2, says=COPIES, point="nda-17")
    record = tmp_path / "record.jsonl"
    result = evaluate(
        "contractnli", data(needed, unneeded), *with_claude(model), "--record", record
    )
    figures, attempt = result["figures"], lines(record)[1]
    assert (figures["changes right"], figures["changes unneeded"]) == (1, 1)
    assert (figures["false quotes offered"], figures["false quotes kept"]) == (4, 0)
    assert (result["mechanics"], result["value"]) == ("PASS", "NOT_VERIFIED")
    assert attempt["physical_calls"] == len(model.calls) / 2
    assert attempt["failures"] == ["QUOTE_NOT_FOUND"]


@pytest.mark.parametrize(("omission", "label"), [(True, "NotMentioned"), (False, "Contradiction")])
def test_an_omission_is_not_a_contradiction(data, model, tmp_path, omission, label):
    model.script["assess"] = lambda call: assessment(
        "deviates", quotes=[call.quote("shall not copy")], omission=omission
    )
    out = tmp_path / "out.jsonl"
    evaluate("contractnli", data(nda(1, says=COPIES)), *with_claude(model), "--predictions", out)
    assert next(line["label"] for line in lines(out) if line["point"] == "nda-17") == label


def test_one_ceiling_covers_the_whole_run(data, model):
    contracts = data(nda(1), nda(2), nda(3))
    result = evaluate("contractnli", contracts, *with_claude(model), "--max-calls", 20)
    assert len(model.calls) == 20
    assert 17 <= result["figures"]["points"] < 34
    assert "The run reached its ceiling before the end." in result["reasons"]


def test_failed_calls_fail_the_mechanics(data, model):
    model.script["assess"] = [HttpError(400)]
    run = redline("eval", "contractnli", data(nda(1)), *with_claude(model))
    assert run.status == 1
    assert "Mechanics: FAIL" in run.out


def test_another_playbook_is_scored_on_the_points_that_have_labels(data, tmp_path):
    point = {"id": "a", "title": "Analysis", "position": "We may study samples.", "want": False}
    points = [point | {"topic": "no_reverse_engineering"}, point | {"id": "b", "topic": None}]
    (tmp_path / "own.yaml").write_text(json.dumps({"points": points}), encoding="utf-8")
    figures = evaluate("contractnli", data(nda(1)), "--playbook", tmp_path / "own.yaml")["figures"]
    assert (figures["points"], figures["accuracy"], figures["changes missed"]) == (1, 1, 0)


@pytest.fixture
def cuad(tmp_path):
    texts = tmp_path / "cuad" / "full_contract_txt"
    texts.mkdir(parents=True)
    (texts / "A_B.txt").write_bytes(f"Fees are due every month.\n\n9. Law. {LAW}".encode())
    return texts.parent


@pytest.mark.parametrize(
    ("passage", "value"),
    [
        ("This Agreement is governed<omitted>laws of the State of Ohio.", "PROMOTE"),
        ("Fees are due every month.", "REJECT"),
    ],
)
def test_a_clause_counts_as_found_only_where_it_is_labelled(cuad, passage, value):
    with (cuad / "master_clauses.csv").open("w", encoding="utf-8-sig", newline="") as file:
        csv.writer(file).writerows([["Filename", "Governing Law"], ["A&B .PDF", [passage]]])
    assert evaluate("cuad", cuad)["value"] == value


def test_a_predicted_passage_is_word_for_word_from_the_text_file(cuad, tmp_path):
    evaluate("cuad", cuad, "--predictions", tmp_path / "out.jsonl")
    predictions = lines(tmp_path / "out.jsonl")
    assert len(predictions) == 15
    assert [each for each in predictions if each["quote"] is not None] == [
        {"document": "A_B.txt", "category": "Governing Law", "quote": LAW}
    ]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        ("{", "is not ContractNLI JSON"),
        ('{"documents": [{"id": 1}]}', "documents.0.text"),
        ('{"documents": []}', "holds no contracts"),
        (json.dumps({"documents": [nda(1), nda(1)]}), "the same id"),
    ],
)
def test_a_bad_data_set_is_refused_with_its_cause(tmp_path, content, cause):
    (tmp_path / "bad.json").write_text(content, encoding="utf-8")
    run = redline("eval", "contractnli", tmp_path / "bad.json")
    assert run.status == 1
    assert cause in run.err


def test_the_data_set_is_never_overwritten(data):
    path = data(nda(1))
    assert redline("eval", "contractnli", path, "--predictions", path).status == 1
    assert len(read_contractnli(path)) == 1
