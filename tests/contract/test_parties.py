import pytest

from docx_ops import Document
from redliner.contract import Contract
from redliner.contract.parties import Party, choose_party, find_parties
from redliner.contract.placeholders import fill, find_names
from redliner.errors import RedlinerError
from tests.drafts import docx

ONE_WAY = (
    "This Agreement (the “Agreement”) is dated 1 May (the “Effective Date”) and is between Alder "
    "Labs, Inc., a Delaware corporation (“Alder”), and Birch Works Limited (the “Evaluator”).",
    "The Evaluator will keep the Proprietary Information secret. The Evaluator will not disclose "
    "it without the consent of Alder.",
)


def contract(*texts):
    return Contract(Document(docx(*texts)).paragraphs)


def test_whoever_must_keep_secrets_is_the_recipient():
    assert find_parties(contract(*ONE_WAY)) == (
        Party("Alder Labs, Inc.", "Alder", ("discloser",)),
        Party("Birch Works Limited", "Evaluator", ("recipient",)),
    )


def test_in_a_mutual_agreement_each_party_has_both_roles():
    parties = find_parties(contract(ONE_WAY[0], "Each party shall keep the other’s secrets."))
    assert [party.roles for party in parties] == [("discloser", "recipient")] * 2


def test_standard_terms_name_their_parties_by_role():
    terms = contract(*["Customer shall pay Provider."] * 3)
    assert [(p.short_name, p.roles) for p in find_parties(terms)] == [
        ("Customer", ("customer",)),
        ("Provider", ("supplier",)),
    ]


@pytest.mark.parametrize("wanted", ["birch works ltd", "Birch", "the Evaluator", "Receiving Party"])
def test_a_party_is_chosen_by_name_or_by_role(wanted):
    party, assumed = choose_party(contract(*ONE_WAY), wanted, "recipient")
    assert (party.name, assumed) == ("Birch Works Limited", "")


@pytest.mark.parametrize("wanted", ["Birch", "the Evaluator", "Receiving Party"])
def test_the_chosen_party_stands_against_the_playbooks_side_with_a_warning(wanted):
    party, warning = choose_party(contract(*ONE_WAY), wanted, "discloser")
    assert party.name == "Birch Works Limited"
    assert warning.startswith("This playbook speaks for the discloser, but Birch Works Limited is")


def test_the_playbooks_side_is_assumed_and_said():
    _, assumed = choose_party(contract(*ONE_WAY), None, "discloser")
    assert assumed == "Assumed that you act for Alder Labs, Inc. (“Alder”)."


def test_a_stranger_is_refused_with_the_parties_listed():
    with pytest.raises(RedlinerError, match=r"Alder Labs, Inc\..*Birch Works Limited"):
        choose_party(contract(*ONE_WAY), "Cedar", None)


def test_wording_takes_the_contracts_own_words():
    names = find_names(contract(*ONE_WAY), None)
    wording = "{recipient} {shall} return {discloser}’s {confidential_information}."
    assert fill(wording, names) == "The Evaluator will return Alder’s Proprietary Information."
    assert fill("{supplier} shall deliver.", names) is None


def test_a_letter_speaks_of_you_and_us():
    letter = contract("We give you data. You shall keep it secret. You may ask us, and you must.")
    wording = "{recipient}’s duty is to tell {discloser}."
    assert fill(wording, find_names(letter, None)) == "Your duty is to tell us."
    assert fill("{recipient} agrees to this.", find_names(letter, None)) is None
