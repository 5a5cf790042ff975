import asyncio

import pytest

from redliner.engines.choose import open_engine
from redliner.engines.offline import OfflineEngine
from redliner.playbook import load_playbook
from redliner.report import read_report, report_json
from redliner.review import Options
from redliner.review import review as review_of
from tests import scripted_model
from tests.deals import BETWEEN, PREVAILS, THREE, deal, dpa, order, terms
from tests.scripted_engine import ScriptedEngine, meets, playbook, quote, run, swap

CUSTOMER = load_playbook("commercial-customer")
PAY = "Invoices are due within {} days of the invoice date."
LAW = "This Agreement is governed by the laws of the State of {}."


def only(*ids):
    return CUSTOMER.model_copy(update={"points": tuple(p for p in CUSTOMER.points if p.id in ids)})


def reviewed(point, **documents):
    """The review against one built-in point, and that point."""
    review = run(deal(**documents), OfflineEngine(), only(point), party="Harbor Foods")
    return review, review.points[0]


def test_a_point_is_changed_in_the_document_that_prevails_and_in_no_other():
    review, payment = reviewed("payment", **THREE)

    assert (payment.outcome, [e.paragraph for e in payment.edits]) == ("changed", ["d2.p4"])
    assert "Clause 2 in terms.docx gives way, since order.docx prevails" in payment.reason
    assert review.notices[0].startswith("order.docx prevails over terms.docx")
    assert [conflict.outcome for conflict in review.conflicts] == ["no_change"]
    assert [t.figures for t in review.key_terms if t.topic == "payment_period"] == [
        ("ten (10) days",)
    ]
    assert read_report(report_json(review)) == review


@pytest.mark.parametrize(
    ("rule", "in_order", "in_terms", "outcome", "edited"),
    [
        (PREVAILS, 60, 10, "no_change", set()),
        (PREVAILS, 10, 10, "changed", {"d1", "d2"}),
        ("If they conflict, the Agreement prevails.", 60, 10, "changed", {"d1"}),
        ("If they conflict, the Agreement prevails.", 10, 60, "no_change", set()),
        ("", 10, 60, "for_person", set()),
    ],
)
def test_the_order_of_precedence_decides_which_figure_counts(
    rule, in_order, in_terms, outcome, edited
):
    _, payment = reviewed(
        "payment", order=order(rule, PAY.format(in_order)), terms=terms(PAY.format(in_terms))
    )

    assert payment.outcome == outcome
    assert {edit.paragraph[:2] for edit in payment.edits} == edited


def test_with_no_order_of_precedence_a_difference_is_a_conflict_across_documents():
    review, _ = reviewed("payment", order=order(PAY.format(10)), terms=terms(PAY.format(60)))

    (conflict,) = review.conflicts
    assert conflict.outcome == "for_person"
    assert "clause 1 of the Master Services Agreement" in conflict.proposal[0].comment
    assert any(notice.startswith("No order of precedence") for notice in review.notices)


@pytest.mark.parametrize(("rule", "outcome"), [(PREVAILS, "changed"), ("", "for_person")])
def test_a_bare_entry_in_an_order_is_not_lost_beside_a_full_clause(rule, outcome):
    _, law = reviewed(
        "governing-law",
        order=order(rule, "Governing law: Texas"),
        terms=terms(LAW.format("New York")),
    )

    assert law.outcome == outcome
    assert "Texas" in " ".join(each.text for each in law.quotes)


def test_clauses_that_leave_the_figure_to_the_order_do_not_hide_it():
    _, law = reviewed(
        "governing-law",
        order=order(PREVAILS, "Governing law: Texas"),
        terms=terms("The Governing Law governs this Agreement and any action arising out of it."),
        dpa=dpa("This DPA is governed by the governing law of the Agreement."),
    )

    assert (law.verdict, [each.text for each in law.quotes]) == ("deviates", ["Texas"])


def test_an_unwanted_clause_does_not_live_on_in_the_document_that_gives_way():
    clause = "Vendor may use Customer's name and logo in its marketing."
    _, publicity = reviewed("publicity", order=order(PREVAILS, clause), terms=terms(clause))

    assert {e.paragraph[:2] for e in publicity.edits or publicity.proposal} == {"d1", "d2"}


def test_nothing_is_missing_that_another_document_has():
    _, warranty = reviewed(
        "warranty",
        order=order("Vendor warrants that the services will be performed with skill and care."),
        terms=terms(PAY.format(60)),
    )  # fmt: skip

    assert (warranty.verdict, warranty.outcome) == ("meets", "no_change")


def test_a_term_that_one_document_defines_and_another_uses_draws_no_note():
    review, _ = reviewed(
        "payment",
        order=order("Vendor will host the Platform Tools for Customer."),
        terms=terms('"Platform Tools" means the hosted software.'),
    )

    assert review.drafting_notes == ()


def test_the_order_names_the_party_that_online_terms_only_give_a_role():
    online = ("TERMS OF SERVICE", *(f"{n}. Client will pay Provider." for n in (1, 2, 3)))

    assert reviewed("payment", order=order(), online=online)[0].party == "Harbor Foods, Inc."


def test_any_engine_is_asked_without_the_sentence_that_gives_way():
    bundle = deal(**THREE)
    engine = ScriptedEngine({"payment": [swap(bundle, "ten (10)", "thirty (30)")]})

    run(bundle, engine, only("payment"), party="Customer")

    shown = " ".join(paragraph.text for paragraph in engine.questions[0].paragraphs())
    assert "ten (10)" in shown
    assert "sixty (60)" not in shown


def test_a_model_is_told_the_documents_apart_and_reads_the_whole_redlined_deal(model):
    model.script["assess"] = lambda call: scripted_model.swap(call, "ten (10)", "thirty (30)")

    async def ask():
        async with open_engine(model.settings()) as engine:
            return await review_of(deal(**THREE), only("payment"), engine, Options(party="Harbor"))

    (payment,) = asyncio.run(ask()).points

    assert (payment.outcome, payment.edits[0].paragraph) == ("changed", "d2.p4")
    assert {p["document"] for p in model.asked("assess")[0].paragraphs} == {
        f"{n}.docx" for n in THREE
    }
    assert all(words in model.asked("verify")[0].text for words in ("thirty (30)", "sixty (60)"))


def test_an_engine_that_edits_below_a_clause_that_prevails_is_stopped():
    bundle = deal(order=order(PREVAILS, "Reports are monthly."), terms=terms("Reports are yearly."))
    quotes = (quote(bundle, "Reports are monthly."), quote(bundle, "Reports are yearly."))
    engine = ScriptedEngine({"reports": [swap(bundle, "yearly", "weekly", quotes=quotes)]})
    book = playbook({"id": "reports", "title": "Reports", "position": "Reports are weekly."})

    (point,) = run(bundle, engine, book).points

    assert (point.outcome, point.edits) == ("for_person", ())
    assert "The change is in terms.docx, but order.docx prevails" in point.reason


def test_an_engine_that_overlooks_a_rival_clause_does_not_pass_the_point():
    bundle = deal(order=order(PAY.format(10)), terms=terms(PAY.format(60)))
    engine = ScriptedEngine({"payment": [meets(bundle, PAY.format(60))]})

    (point,) = run(bundle, engine, only("payment"), party="Customer").points

    assert point.outcome == "for_person"
    assert point.quotes[-1].text == PAY.format(10)


LINKED = (
    "This Order Form is governed by the Master Services Agreement at https://cirrus.example/msa."
)


def test_terms_that_are_only_linked_to_are_named_and_leave_no_point_called_silent():
    review, exclusivity = reviewed("exclusivity", order=order(LINKED, PAY.format(60)))

    assert any(
        notice.startswith("Not read: the Master Services Agreement at https://cirrus.example/msa,")
        for notice in review.notices
    )
    assert exclusivity.outcome == "for_person"


def test_linked_terms_that_were_given_too_are_read():
    review, exclusivity = reviewed("exclusivity", order=order(LINKED), terms=terms(PAY.format(60)))

    assert not any("Not read" in notice for notice in review.notices)
    assert exclusivity.outcome == "no_change"


def test_a_document_that_the_deal_takes_in_but_lacks_is_named():
    takes_in = "The Data Processing Addendum forms part of this Agreement."
    sow = ("STATEMENT OF WORK", f"This Statement of Work {BETWEEN}.")
    review, _ = reviewed("payment", sow=sow, terms=terms(takes_in))

    assert any("Not read: the Data Processing Addendum" in notice for notice in review.notices)
