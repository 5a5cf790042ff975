from pathlib import Path

import pytest

from docx_ops import Document
from fixtures.build import build
from redliner.contract import Contract
from redliner.contract.placeholders import fill, find_names
from redliner.drafting.paper import Paper
from redliner.playbook import Playbook, Point, builtin_names, load_playbook
from redliner.topics import TOPICS
from redliner.topics.model import Model
from tests.engines.offline.reviewing import CLAUSES, KNOWN_MISS, nda, only, playbook_of, reviewed

FIXTURES = Path(__file__).parents[3] / "fixtures"
DEMO, MSA = ((FIXTURES / name).read_bytes() for name in ("nda.docx", "msa.docx"))
NOTHING = build("The parties met on a Monday and hope that all goes well.")
GERMAN = (
    "Der Empfänger darf vertrauliche Informationen nur für den vereinbarten Zweck verwenden.\n"
    "Die Pflichten aus dieser Vereinbarung gelten für fünf Jahre ab dem Tag der Offenlegung."
)


def test_the_demo_is_brought_into_line_and_one_tangled_clause_is_handed_over():
    result = reviewed(DEMO)
    assert result.having("changed") == {
        *("confidentiality-period", "independent-development", "compelled-disclosure"),
        *("non-solicit", "indemnity", "governing-law"),
    }
    assert "non-compete" in result.having("for_person")
    assert reviewed(result.accepted()).having("changed") == set()


@KNOWN_MISS
def test_nothing_else_in_the_demo_needs_a_person():
    assert reviewed(DEMO).having("for_person") == {"non-compete"}


@KNOWN_MISS
def test_training_models_on_our_data_is_changed():
    assert "data-use" in reviewed(MSA, "commercial-customer").having("changed")


def test_each_side_of_the_services_agreement_changes_only_what_is_against_it():
    customer, supplier = (reviewed(MSA, f"commercial-{side}") for side in ("customer", "supplier"))
    assert customer.having("changed") >= {
        *("renewal", "renewal-notice", "minimum-commitment", "exclusivity", "payment"),
        *("late-interest", "price-rises", "unilateral-changes", "publicity"),
    }
    assert customer.having("changed") >= {"liability-cap", "their-cap", "ip-indemnity"}
    assert supplier.having("changed") == {"governing-law"}


@pytest.mark.parametrize(
    ("contract", "playbook"),
    [(MSA, "nda-recipient"), (DEMO, "commercial-customer")],
    ids=["msa", "nda"],
)
def test_a_playbook_for_another_kind_of_contract_changes_nothing(contract, playbook):
    assert reviewed(contract, playbook).having("changed") == set()


def test_another_language_is_never_guessed():
    points = reviewed(GERMAN).review.points
    assert {(point.outcome, point.verdict) for point in points} == {("for_person", None)}


def test_a_point_with_no_topic_gets_the_likeliest_clause_and_a_proposal():
    playbook = playbook_of(title="Accuracy", wording="{discloser} warrants that its data is true.")
    point = reviewed(nda(), playbook).point()
    assert (point.outcome, point.verdict) == ("for_person", None)
    assert point.quotes[0].text == CLAUSES["extra"]
    assert point.proposal[0].new_text == "The Discloser warrants that its data is true."


def test_a_contract_that_holds_the_wording_meets_a_point_with_no_topic():
    playbook = playbook_of(wording="Accuracy. {discloser} gives no warranty of accuracy.")
    assert reviewed(nda(), playbook).point().outcome == "no_change"


@pytest.mark.parametrize("topic", ["survival", "non_solicit", "marking_required", "no_licence"])
def test_a_bare_topic_has_the_readers_verdict_and_confidence(topic):
    result = reviewed(DEMO, playbook_of(topic=topic, whose="either"))
    reader = Paper(Contract(result.document.paragraphs), None, Model.shipped()).reader
    reading = reader.reading(topic, reader.provisions(topic), None)
    verdicts = {"affirms": "meets", "denies": "deviates", "silent": "missing"}
    assert result.point().verdict == verdicts[reading.stance]
    assert result.point().confidence == pytest.approx(reading.confidence, abs=0.01)


def test_no_topic_is_settled_as_present_in_a_contract_that_says_nothing():
    points = [Point(id=t, title=t, position="None.", topic=t, want=False) for t in TOPICS]
    result = reviewed(NOTHING, Playbook(points=points))
    assert {point.group for point in result.review.points} <= {"not_found", "for_person"}
    assert len(result.having("for_person")) < 0.1 * len(TOPICS)


def test_fallbacks_are_drafted_for_the_clause():
    result = reviewed(DEMO, only("nda-recipient", "confidentiality-period", "non-solicit"))
    three_years = result.point("confidentiality-period").fallbacks[0].edits
    assert [edit.new_text for edit in three_years] == ["three (3) years"]
    narrower = result.lines(result.point("non-solicit").fallbacks[0].edits)
    assert narrower[narrower.index("6. Non-solicitation") + 1].startswith("For twelve months after")


def test_a_person_is_told_which_fallback_the_clause_meets():
    source = nda(term="The duty of confidence lasts ☒ three years.")
    point = reviewed(source).point("confidentiality-period")
    assert (point.outcome, point.meets_fallback) == ("for_person", 1)


def test_a_risk_that_no_point_covers_is_shown_only_if_it_falls_on_us():
    playbook = only("nda-recipient", "governing-law", "residuals")
    ours = reviewed(nda(extra="The Recipient shall indemnify the Discloser."), playbook)
    theirs = reviewed(nda(extra="The Discloser shall indemnify the Recipient."), playbook)
    assert [risk.statement for risk in ours.review.risky_clauses] == [
        f"Clause 9 falls under no point. Indemnification: {TOPICS['indemnity'].risk}"
    ]
    assert theirs.review.risky_clauses == ()


@pytest.mark.parametrize("name", builtin_names())
def test_every_built_in_wording_can_be_put_in_a_contracts_names(name):
    contract = Contract(Document(DEMO if name.startswith("nda") else MSA).paragraphs)
    names = find_names(contract, None)
    drafts = [draft for point in load_playbook(name).points for draft in (point, *point.fallbacks)]
    assert [d.wording for d in drafts if d.wording and not fill(d.wording, names)] == []


@pytest.mark.parametrize("name", ["nda", "msa"])
def test_a_fixture_is_built_from_its_text(name):
    built = build((FIXTURES / f"{name}.txt").read_text(encoding="utf-8"))
    saved = (FIXTURES / f"{name}.docx").read_bytes()
    assert Contract(Document(built).paragraphs).text == Contract(Document(saved).paragraphs).text


def test_a_duty_to_return_every_copy_stays_and_gains_the_carve_out():
    back = (
        "On request the Recipient shall return all Confidential Information and all copies of it."
    )
    result = reviewed(nda(back=back))
    assert result.point("retention").quotes[0].text == back
    assert f"6. {back}" in result.lines()
    assert any("routine backups" in line for line in result.lines())


def test_the_party_whose_consent_is_needed_is_not_the_one_that_is_bound():
    extra = (
        "Without the Discloser’s prior consent, nobody on the team shall hire its employees, and "
    )
    extra += "the team will not solicit any employee."
    assert reviewed(nda(extra=extra)).point("non-solicit").outcome != "no_change"


def test_a_point_with_no_topic_is_not_shown_clauses_that_merely_name_the_parties():
    extra = "The Discloser may inspect the premises."
    playbook = playbook_of(position="The Discloser never gets to inspect the Recipient.")
    assert [quote.text for quote in reviewed(nda(extra=extra), playbook).point().quotes] == [extra]


@pytest.mark.parametrize(
    ("point", "clauses"),
    [
        (
            "independent-development",
            {
                "exceptions": "",
                "extra": "The Recipient will independently investigate the proposed development.",
            },
        ),
        (
            "public-information",
            {"exceptions": "Information stays confidential even after it becomes public."},
        ),
        pytest.param(
            "employees",
            {
                "sharing": "The Recipient may disclose Confidential Information to its staff.",
                "extra": "The Recipient shall not disclose it to the Recipient’s employees.",
            },
            marks=KNOWN_MISS,
        ),
    ],
)
def test_words_that_only_look_like_the_position_do_not_settle_it(point, clauses):
    assert reviewed(nda(**clauses)).point(point).outcome != "no_change"


def test_a_personal_guarantee_is_shown_though_no_point_asks_about_it():
    extra = "The Recipient’s directors personally guarantee all of its obligations."
    assert [x.quotes[0].text for x in reviewed(nda(extra=extra)).review.risky_clauses] == [extra]


def test_a_blank_in_a_position_does_not_stand_for_whatever_the_contract_says():
    opening = "A notice under this Agreement must be sent by courier to"
    result = reviewed(nda(extra=f"{opening} Oslo."), playbook_of(position=f"{opening} ______."))
    assert result.point().outcome == "for_person"
