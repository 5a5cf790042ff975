import pytest

from tests.engines.offline.reviewing import (
    CLAUSES,
    OPENING,
    SIGNATURES,
    nda,
    only,
    playbook_of,
    reviewed,
)

LAW = "This Agreement is governed by the laws of the State of Delaware."
OWN_WORK = "is independently developed without use of the Discloser’s information."
KEPT = {name: text for name, text in CLAUSES.items() if name != "law"}


def laid_out(layout, **changes):
    clauses = enumerate((KEPT | changes).items(), 1)
    lines = (
        layout.format(n=n, Head=f"On {name.title()}", HEAD=name.upper(), text=text)
        for n, (name, text) in clauses
    )
    return OPENING + "\n".join(lines) + SIGNATURES


@pytest.mark.parametrize(
    ("layout", "added"),
    [
        ("{text}", [LAW]),
        ("1 {text}", [f"11. {LAW}"]),
        ("{n}.\t{text}", [f"11.\t{LAW}"]),
        ("Section {n}. **{Head}.** {text}", [f"Section 11. Governing Law. {LAW}"]),
        ("1 **{HEAD}:** {text}", [f"11. GOVERNING LAW: {LAW}"]),
        ("# {Head}\n2 {text}", ["11. Governing Law", f"11.1 {LAW}"]),
        ("{n}. {HEAD}\n{n}.1 {text}", ["11. GOVERNING LAW", f"11.1 {LAW}"]),
        ("= {Head}\n{text}", ["Governing Law", LAW]),
    ],
)
def test_a_new_clause_takes_the_contracts_layout_and_comes_before_the_signatures(layout, added):
    assert reviewed(laid_out(layout)).lines()[-2 - len(added) : -2] == added


def test_new_clauses_with_typed_numbers_count_on():
    law = only("nda-recipient", "governing-law")
    wording = "This Agreement may be signed in counterparts."
    copies = playbook_of(topic="counterparts", required=True, wording=wording)
    both = law.model_copy(update={"points": (*law.points, *copies.points)})
    result = reviewed(laid_out("{n}. {text}"), both)
    assert [line[:3] for line in result.lines()[-5:-2]] == ["10.", "11.", "12."]


def test_an_exception_joins_its_list():
    listed = (
        "Confidential Information does not include information that:\n3 is public; or\n"
        "3 is lawfully received from a third party."
    )
    assert reviewed(nda(exceptions=listed)).drafted("independent-development")[4:7] == [
        "(a) is public;",
        "(b) is lawfully received from a third party; or",
        f"(c) {OWN_WORK}",
    ]


def test_an_exception_joins_a_list_within_a_sentence():
    start = "Confidential Information does not include information that (i) is public,"
    end = "(ii) is lawfully received from a third party"
    lines = reviewed(nda(exceptions=f"{start} or {end}.")).lines()
    assert f"2. {start} {end}, or (iii) {OWN_WORK}" in lines


@pytest.mark.parametrize(
    "clauses",
    [
        {"compelled": "The Recipient can disclose what it is legally bound to disclose."},
        {"compelled": "This Agreement does not stop disclosure that the law makes mandatory."},
        {"sharing": "The Recipient may share Confidential Information with staff and lawyers."},
        {
            "exceptions": "The Recipient has no obligation for information that everyone knows, "
            "that it got elsewhere, or that it came up with by itself."
        },
    ],
)
def test_what_the_contract_says_in_other_words_is_not_added_again(clauses):
    assert reviewed(nda(**clauses)).having("changed") == set()


@pytest.mark.parametrize(
    "title", ["SCHEDULE 4", "ORDER FORM", "EMPLOYMENT AGREEMENT", "LETTER OF INTENT"]
)
def test_nothing_lands_in_another_kind_of_document(title):
    result = reviewed(nda(law="").replace("NON-DISCLOSURE AGREEMENT", title))
    point = result.point("governing-law")
    assert point.outcome == "for_person"
    assert point.proposal[0].new_text == LAW


def test_terms_that_follow_the_signatures_get_only_a_proposal():
    source = OPENING + SIGNATURES + "\n" + "\n".join(f"1 {text}" for text in KEPT.values())
    result = reviewed(source, only("nda-recipient", "governing-law"))
    assert result.having("changed") == set()
    assert result.lines(result.point("governing-law").proposal)[-1] == f"11. {LAW}"


def test_a_new_law_clause_names_a_partys_own_law_if_that_is_acceptable():
    source = nda(law="").replace("Birch Works LLC", "Birch Works Limited, registered in England")
    assert (
        "11. This Agreement is governed by the laws of England and Wales."
        in reviewed(source).lines()
    )


def test_clauses_that_hang_from_opening_words_are_still_clauses():
    source = laid_out("{n}. {text}").replace("\n1. ", "\nThe Recipient agrees that:\n1. ")
    assert reviewed(source).lines()[-3] == f"11. {LAW}"


def test_a_numbered_recital_is_no_place_for_a_new_term():
    recital = CLAUSES["sharing"]
    source = nda(compelled="").replace("\n1 ", f"\n# Background\n2 {recital}\n1 ", 1)
    lines = reviewed(source).lines()
    added = next(n for n, line in enumerate(lines) if "required by law" in line)
    assert added > next(n for n, line in enumerate(lines) if "” means" in line)


def test_our_cap_joins_theirs_where_typed_numbers_leave_no_room_for_a_clause():
    theirs = (
        "3. Liability. The Supplier's total liability under this Agreement shall not exceed the "
        "Fees paid in the last twelve months."
    )
    source = f"""! SERVICES AGREEMENT
This Agreement is made between Alder Inc. (the “Supplier”) and Birch LLC (the “Customer”).
1. Services. The Supplier shall provide the hosted services in the order (the “Services”).
2. Fees. The Customer shall pay the fees in the order (the “Fees”), which the Supplier invoices.
{theirs}
4. Notices. A notice must be in writing and sent to the address in the order.
5. Entire agreement. This Agreement is the whole agreement between the parties.{SIGNATURES}"""
    result = reviewed(source, only("commercial-customer", "liability-cap"), "Customer")
    (clause,) = (line for line in result.drafted("liability-cap") if line.startswith(theirs))
    assert "Customer's total liability" in clause
