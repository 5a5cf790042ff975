import asyncio

import pytest

from redliner.errors import RedlinerError
from redliner.playbook import Playbook, load_playbook
from redliner.teaching.samples import samples
from redliner.teaching.trial import Bench
from tests.engines.offline.reviewing import nda, reviewed

PAYS = "The Customer shall pay all undisputed invoices within %s days after the invoice date."


def bench(side=None, **point):
    playbook = Playbook(side=side, points=[{"id": "point", "title": "A", "position": "B", **point}])
    return Bench(playbook, playbook.points[0])


def tried(bench, clause):
    return asyncio.run(bench.run(clause))


@pytest.mark.parametrize(
    ("side", "test", "passing", "failing"),
    [
        ("customer", {"topic": "payment_period", "limit": {"target": "60 days"}}, "60", "30"),
        ("supplier", {"topic": "payment_period", "limit": {"target": "30 days"}}, "30", "60"),
        ("customer", {"topic": "uptime", "limit": {"min": "99.9%"}}, "99.9%", "98%"),
        ("customer", {"topic": "cap_size", "limit": {"min": "12 months' fees"}}, "12", "6"),
        (None, {"topic": "governing_law", "limit": {"one_of": "Ohio"}}, "Ohio", "Texas"),
        ("customer", {"topic": "publicity", "want": False}, "not use", "may use"),
    ],
)
def test_the_samples_lie_on_either_side_of_the_test(side, test, passing, failing):
    found = asyncio.run(samples(bench(side, **test)))
    assert (found.passing.outcome, found.failing.outcome) == ("passes", "changed")
    assert passing in found.passing.clause
    assert failing in found.failing.clause


@pytest.mark.parametrize("name", ["confidentiality-period", "non-solicit", "governing-law"])
def test_a_sample_ends_the_same_way_in_a_whole_contract(name):
    playbook = load_playbook("nda-recipient")
    point = next(point for point in playbook.points if point.id == name)
    found = asyncio.run(samples(Bench(playbook, point)))
    place = {"confidentiality-period": "term", "governing-law": "law"}.get(name, "extra")
    outcomes = [
        reviewed(nda(**{place: sample.clause}), playbook.with_points([point])).point(name).outcome
        for sample in (found.passing, found.failing)
    ]
    assert outcomes == ["no_change", "changed"]


def test_a_sample_that_would_go_to_a_person_is_not_called_a_change():
    found = asyncio.run(samples(bench(topic="publicity", want=False, escalate=True)))
    assert found.failing.outcome == "for_person"


def test_a_clause_is_tried_as_if_the_test_were_confirmed():
    payment = bench("customer", topic="payment_period", limit={"min": "45 days"}, confirmed=False)
    [paragraph] = tried(payment, PAYS % "10").redline
    assert [(p.kind, p.text) for p in paragraph.pieces if p.kind != "kept"] == [
        ("deleted", "10"),
        ("inserted", "45"),
    ]
    assert tried(payment, PAYS % "60").outcome == "passes"
    assert tried(payment, "The office is painted blue.").outcome == "not_found"


def test_a_point_from_another_kind_of_contract_is_tried_in_ours():
    hiring = bench("customer", topic="non_solicit", want=False)
    clause = "The Customer shall not solicit or hire any employee of the Supplier."
    assert tried(hiring, clause).outcome == "changed"


def test_the_side_is_worked_out_from_what_the_points_ask():
    assert bench(topic="payment_period", limit={"max": "30 days"}).role == "supplier"
    assert bench(topic="payment_period", limit={"min": "30 days"}).role == "customer"


@pytest.mark.parametrize(("clause", "cause"), [(" \n", "no clause"), ("a " * 5001, "10,000")])
def test_no_clause_or_a_whole_contract_is_refused(clause, cause):
    with pytest.raises(RedlinerError, match=cause):
        tried(bench(), clause)
