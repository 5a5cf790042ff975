"""A clause counts for the party that it serves, and an edit stands only if it does the job."""

import pytest

from tests.benchmarks.unseen_clauses import COMMERCIAL
from tests.engines.offline.reviewing import nda, only, playbook_of, reviewed


def as_customer(clause, playbook, supplier="the Supplier"):
    source = COMMERCIAL.format(clause=clause).replace("the “Supplier”", f"“{supplier}”")
    playbook = only("commercial-customer", playbook) if isinstance(playbook, str) else playbook
    return reviewed(source.replace("“the ", "the “"), playbook, "Customer")


@pytest.mark.parametrize(
    ("point", "clause"),
    [
        ("liability-cap", "{}’s total liability under this Agreement shall not exceed $50,000."),
        ("indirect-loss", "{} shall not be liable for any indirect or consequential loss."),
    ],
)
def test_a_protection_meets_our_point_only_if_it_is_ours(point, clause):
    outcomes = {
        party: as_customer(clause.format(party), point).point(point).verdict == "meets"
        for party in ("The Customer", "The Supplier")
    }
    assert outcomes == {"The Customer": True, "The Supplier": False}


def test_a_name_that_begins_in_lower_case_is_still_a_party():
    clause = "eAlder’s total liability under this Agreement shall not exceed $50,000."
    point = as_customer(clause, "liability-cap", "eAlder").point("liability-cap")
    assert point.verdict == "deviates"


@pytest.mark.parametrize("whose", [None, "either"])
def test_an_indemnity_in_our_favour_is_not_struck_whatever_the_playbook_says(whose):
    clause = "The Supplier shall indemnify the Customer against all losses arising from its breach."
    playbook = playbook_of(topic="indemnity", want=False, whose=whose)
    assert as_customer(clause, playbook).point().edits == ()


def test_an_appointment_loses_only_the_word_exclusive():
    clause = "The Customer appoints the Supplier as its {}provider of hosting services."
    result = as_customer(clause.format("sole and exclusive "), "exclusivity")
    [line] = [line for line in result.drafted("exclusivity") if "appoints" in line]
    assert line in [f"4. {clause.format(words)}" for words in ("", "non-exclusive ")]


def test_a_point_is_not_changed_while_contrary_words_would_remain():
    term = "The Recipient shall keep Confidential Information secret for five (5) years."
    extra = "The duty of confidence in software shall be perpetual."
    result = reviewed(nda(term=term, extra=extra), only("nda-recipient", "confidentiality-period"))
    assert result.having("for_person") == {"confidentiality-period"}


def test_no_notice_at_all_does_not_meet_a_point_that_asks_for_notice():
    clause = "The Supplier may engage subprocessors without notice to the Customer."
    playbook = playbook_of(topic="subprocessors", limit={"target": "30 days"})
    assert as_customer(clause, playbook).point().outcome != "no_change"


def test_an_unconfirmed_test_finds_its_clause_and_changes_nothing():
    playbook = playbook_of(topic="non_solicit", want=False, confirmed=False)
    extra = "The Recipient shall not solicit or hire any employee of the Discloser."
    found, absent = (reviewed(nda(extra=clause), playbook).point() for clause in (extra, ""))
    assert (found.outcome, found.quotes[0].text) == ("for_person", extra)
    assert absent.group == "not_found"


def test_a_right_to_leave_that_hangs_on_an_event_goes_to_a_person():
    right = "the Customer may terminate this Agreement for convenience on 30 days’ notice."
    free, tied = (f"At any time {right}", f"If the Supplier raises its prices, {right}")
    assert as_customer(free, "convenience").point("convenience").group == "checked"
    assert as_customer(tied, "convenience").point("convenience").group == "for_person"


def test_the_party_of_another_limb_is_not_the_one_that_is_bound():
    extra = "The Recipient shall do as it is told and the Discloser shall indemnify the Recipient."
    point = reviewed(nda(extra=extra)).point("indemnity")
    assert (point.edits, point.proposal) == ((), ())


def test_a_rate_is_not_passed_for_a_negative_elsewhere_in_its_sentence():
    clause = "Late sums bear interest at 3% a month, but the Supplier shall not stop work for it."
    playbook = playbook_of(topic="late_interest", want=False)
    assert as_customer(clause, playbook).point().outcome != "no_change"
