import asyncio
import json
from pathlib import Path

import pytest

from docx_ops import Document
from redliner.checks import check_markup, check_placement
from redliner.contract import Contract, Quote
from redliner.engines.offline import OfflineEngine
from redliner.engines.protocol import Finding, Matter, SectionNotes
from redliner.proofreading.conflicts import Clash, certain_clashes
from redliner.review.reconcile import reconcile
from redliner.review.sections import survey
from tests.drafts import docx

CASES = json.loads(
    (Path(__file__).parents[2] / "fixtures/conflicts/tuning.json").read_text("utf-8")
)
BETWEEN = ["Headings are for convenience.", "Notices go by post.", "Waivers are in writing."]
LEAVE = "1. The Tenant may leave (or not) on a week's notice."
STAY = "2. Rent runs for a decade regardless."
CAP = "The Vendor's total liability is limited to the fees paid."
INDEMNITY = "The Vendor shall indemnify the Client against all losses caused by its staff."
LEASE = Document(docx(LEAVE, STAY, "3. Pets are welcome."))
FIRST, SECOND, THIRD = (Quote(p.id, p.text[3:]) for p in LEASE.paragraphs)


class Reconciler:
    def __init__(self, *clashes):
        self._clashes = clashes

    async def reconcile(self, matter, notes):
        return self._clashes


def reconciled(*pairs, statement="Privately, this is a trap."):
    engine = Reconciler(*(Clash("right_removed", statement, pair) for pair in pairs))
    notes = [SectionNotes((Finding(FIRST, "", ""), Finding(SECOND, "", "")))]
    return asyncio.run(reconcile(Matter(Contract(LEASE.paragraphs), ()), engine, notes))


def offline(*clauses):
    return conflicts_in(spread(*clauses))


def conflicts_in(contract):
    async def run(matter, engine):
        return await reconcile(matter, engine, (await survey(matter, engine)).notes)

    return asyncio.run(run(Matter(contract, ()), OfflineEngine()))


def spread(*clauses):
    texts = [text for clause in clauses for text in (clause, *BETWEEN)]
    return Contract(Document(docx(*texts)).paragraphs)


def test_a_grounded_pair_is_reported_once():
    (conflict,) = reconciled((FIRST, SECOND), (SECOND, FIRST))
    assert (conflict.id, conflict.quotes) == ("conflict-1", (FIRST, SECOND))


@pytest.mark.parametrize(
    "other",
    [
        Quote("p99", SECOND.text),
        Quote(SECOND.paragraph, "Rent runs for a century regardless."),
        Quote(SECOND.paragraph, ""),
        THIRD,
        FIRST,
    ],
    ids=["invented clause", "invented quote", "no quote", "not a finding", "itself"],
)
def test_a_pair_is_dropped_unless_both_clauses_are_findings_and_quoted(other):
    assert reconciled((FIRST, other)) == ()


def test_the_draft_comment_is_fit_to_send_and_holds_nothing_of_the_engines():
    (conflict,) = reconciled((FIRST, SECOND))
    (edit,) = conflict.proposal
    assert (edit.op, edit.paragraph) == ("comment", SECOND.paragraph)
    assert edit.comment == (
        "This appears to cut across clause 1 (“The Tenant may leave (or not) on a week's notice”). "
        "Please confirm which is meant to prevail."
    )
    assert check_placement(LEASE, [edit]) + check_markup(Contract(LEASE.paragraphs), [edit]) == []


@pytest.mark.parametrize("case", CASES["cases"], ids=lambda case: case["name"])
def test_the_offline_engine_puts_each_tuning_pair_in_its_class(case):
    found = [c.kind == "underspecified" for c in offline(case["first"], case["second"])]
    assert found == {"seeded": [False], "ambiguous": [True], "clean": []}[case["kind"]]


@pytest.mark.parametrize(
    ("first", "second", "kind"),
    [
        (
            "The Vendor shall provide weekend support.",
            "The Vendor has no obligation to provide weekend support.",
            "right_removed",
        ),
        (
            "The Client may modify the Templates.",
            "The Templates must not be modified.",
            "right_removed",
        ),
        (
            "The Vendor's liability is unlimited.",
            "The Vendor's total liability is limited to the fees paid.",
            "two_values",
        ),
        (
            "The balance is payable on Acceptance.",
            "The Goods are deemed accepted on delivery.",
            "distant_trigger",
        ),
        (
            "Overdue sums carry interest at 2% a month.",
            "Interest on late payments runs at 6% per annum.",
            "two_values",
        ),
        (
            "The Handover Date is 2 May 2028.",
            "Work starts on 9 June 2028 (the “Handover Date”).",
            "two_senses",
        ),
        (
            "Title to the Plant passes to the Buyer on delivery.",
            "Title to the Plant passes when the price is paid.",
            "two_values",
        ),
        (
            "On expiry the Host shall erase all Client Data.",
            "The Host may keep Client Data permanently.",
            "right_removed",
        ),
        (CAP, INDEMNITY, "underspecified"),
    ],
)
def test_the_offline_engine_names_the_kind_of_conflict(first, second, kind):
    assert [conflict.kind for conflict in offline(first, second)] == [kind]


def test_a_commitment_that_the_next_sentence_keeps_alive_cuts_across_an_exit():
    leave = "The Hirer has the option to terminate on a month's notice."
    spend = "The Hirer shall spend at least £9,000 a year. This obligation {} termination."
    assert [c.kind for c in offline(leave, spend.format("survives"))] == ["right_removed"]
    assert offline(leave, spend.format("does not survive")) == ()


def test_a_sentence_anywhere_that_ranks_the_cap_and_the_indemnity_settles_them():
    assert offline(CAP, INDEMNITY, "The indemnities are outside every cap.") == ()


def test_a_monthly_rate_of_interest_is_the_yearly_rate_twelve_times_as_high():
    monthly = "Overdue sums carry interest at 0.5% a month."
    assert offline(monthly, "Interest on late payments runs at 6% per annum.") == ()


def test_words_that_open_a_list_are_not_reported_again_for_each_item():
    lead_in = f"{INDEMNITY.removesuffix('.')}, and in particular:"
    contract = Contract.of(Document(docx(CAP, *BETWEEN, lead_in, "(a) fines;", "(b) costs.")))
    (conflict,) = conflicts_in(contract)
    assert [quote.text for quote in conflict.quotes] == [CAP, lead_in]


def test_code_decides_two_values_whatever_the_engine_says():
    contract = spread("The Initial Term is 18 months.", "The Initial Term is two (2) years.")
    (conflict,) = asyncio.run(reconcile(Matter(contract, ()), Reconciler(), []))
    assert conflict.kind == "two_values"
    assert "“18 months” and “two (2) years”" in conflict.statement


def test_a_third_value_hides_no_pair_and_equal_values_make_none():
    laws = [f"This Agreement is governed by {law}." for law in ("Ohio law", "Utah law")]
    again = "The laws of the State of Ohio govern this Agreement."
    pairs = [{q.text for q in clash.quotes} for clash in certain_clashes(spread(*laws, again))]
    assert sorted(pairs, key=lambda pair: again in pair) == [set(laws), {laws[1], again}]


def test_the_items_of_one_definition_are_not_two_definitions():
    items = [
        f"({letter}) any {thing};"
        for letter, thing in zip("abcde", ("van", "crane", "lift", "pump", "drill"), strict=True)
    ]
    assert certain_clashes(Contract(Document(docx("“Plant” means:", *items)).paragraphs)) == []


def test_a_contract_full_of_rival_values_gives_a_handful_of_conflicts():
    contract = spread(*(f"Invoices are payable within {days} days." for days in range(1, 200)))
    assert len(certain_clashes(contract)) == 6
