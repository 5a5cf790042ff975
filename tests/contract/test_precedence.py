# ruff: noqa: E501
import pytest

from redliner.contract import Contract
from redliner.contract.precedence import Precedence
from tests.deals import deal, dpa, order, terms

PAY = "Invoices are due within {} days."
NOTIFY = "Vendor will report a security incident within {} days."


def winner(in_order=(), in_terms=(), in_dpa=(), *, clause=PAY, rival="order"):
    """Whose clause prevails between the terms and their rival, or None."""
    contract = Contract.of(
        deal(
            order=order(clause.format(10), *in_order),
            terms=(*terms(clause.format(20))[:-1], *in_terms),
            dpa=dpa(clause.format(30), *in_dpa),
        )
    )
    figures = {"order": 10, "terms": 20, "dpa": 30}
    said = {
        name: next(s for s in contract.sentences if clause.format(figures[name]) in s.text)
        for name in (rival, "terms")
    }
    settling = Precedence(contract).settling
    pairs = ((rival, "terms"), ("terms", rival))
    return next((high for high, low in pairs if settling(said[high], said[low])), None)


@pytest.mark.parametrize(
    ("words", "expected"),
    [
        ("This Order Form is governed by the Agreement. If they conflict, this Order Form prevails.", "order"),
        ("This Order Form takes precedence over the Master Services Agreement.", "order"),
        ("In the event of any inconsistency between this Order and the MSA, the terms of this Order shall control.", "order"),
        ("In case of conflict between this Order Form and the Agreement the Agreement governs.", "terms"),
        ("Any term of this Order Form that conflicts with the Agreement shall prevail.", "order"),
        ("Where this Order Form differs from the Master Agreement, the latter prevails.", "terms"),
        ("This Order Form is subordinate to the Agreement.", "terms"),
        ("If there is a conflict, this order form wins.", "order"),
        ("IN THE EVENT OF A CONFLICT WITH THE AGREEMENT, THIS ORDER FORM SHALL PREVAIL.", "order"),
        ("This Order Form prevails over the Agreement with respect to the Services ordered under it.", "order"),
        ("This Order Form prevails over the Agreement with respect to invoices.", "order"),
        ("This Order Form prevails over the Agreement with respect to support hours.", None),
        ("This Order Form does not override the Agreement.", None),
        ("This Order Form prevails over any purchase order.", None),
        ("This Order Form prevails over the Support Terms.", None),
        ("This Order Form is governed by the Agreement.", None),
        ("The Agreement applies to this Order Form.", None),
    ],
)  # fmt: skip
def test_an_order_form_says_which_prevails(words, expected):
    assert winner(in_order=[words]) == expected


@pytest.mark.parametrize(
    ("lines", "expected"),
    [
        (["If an Order Form conflicts with this Agreement, this Agreement prevails."], "terms"),
        (["Order Forms override these Terms."], "order"),
        (["In a conflict between this Agreement and an Order Form, the order of precedence is: (1) the DPA, (2) the Order Form and (3) this Agreement."], "order"),
        (["Unless otherwise agreed, any conflict is resolved in the following order:", "(a) this Agreement;", "(b) the Documentation; and", "(c) each Order Form."], "terms"),
        (["The contract consists of:", "(a) the Order Form; and", "(b) this Agreement.", "If they conflict, they apply in the order listed."], "order"),
        (["The documents rank in ascending order of priority: this Agreement, then the Order Form."], "order"),
        (["If they conflict, the Order Form, the DPA and this Agreement prevail in that order."], "order"),
        (["The Order Form prevails over the DPA. The DPA prevails over this Agreement."], None),
        (["This Agreement prevails over an Order Form unless the Order Form says otherwise."], None),
        (["This Agreement is governed by Ohio law, without regard to its conflict of laws rules."], None),
        (["This Agreement supersedes all earlier agreements."], None),
        (["The prevailing party under this Agreement recovers its costs."], None),
    ],
)  # fmt: skip
def test_the_terms_say_which_prevails(lines, expected):
    assert winner(in_terms=lines) == expected


def test_two_documents_that_each_claim_to_prevail_settle_nothing():
    claims = ["This Order Form prevails over the Agreement."]

    assert winner(claims, ["This Agreement prevails over each Order Form."]) is None


def test_an_order_form_can_use_the_exception_that_the_terms_leave_it():
    allows = ["This Agreement prevails over an Order Form unless the Order Form says otherwise."]

    assert winner(["This Order Form prevails over the Agreement."], allows) == "order"


def test_an_addendum_on_data_prevails_on_data_alone():
    claims = ["If this DPA conflicts with the Agreement, this DPA prevails."]
    general = ["This Agreement prevails over the DPA."]

    assert winner(in_dpa=claims, rival="dpa") is None
    assert winner(in_dpa=claims, rival="dpa", clause=NOTIFY) == "dpa"
    assert winner(in_terms=general, in_dpa=claims, rival="dpa", clause=NOTIFY) == "dpa"


@pytest.mark.parametrize(
    ("in_order", "in_terms"),
    [
        ("Notwithstanding clause 1 of the Agreement, invoices are due in 10 days.", "Invoices are due in 20 days."),
        ("Invoices are due in 10 days.", "Unless otherwise stated in the Order Form, invoices are due in 20 days."),
    ],
)  # fmt: skip
def test_a_clause_can_set_its_own_rank_against_the_general_rule(in_order, in_terms):
    general = "This Agreement prevails over each Order Form."
    contract = Contract.of(deal(order=order(in_order), terms=terms(in_terms, general)))
    low, high = (s for s in contract.sentences if "days" in s.text)

    assert Precedence(contract).settling(high, low)
    assert not Precedence(contract).settling(low, high)


def test_an_amendment_prevails_without_saying_so():
    amendment = ("AMENDMENT NO. 1", PAY.format(10))
    contract = Contract.of(deal(first=amendment, terms=terms(PAY.format(20))))

    assert [(r.winner, r.loser) for r in Precedence(contract).rules] == [
        ("first.docx", "terms.docx")
    ]
