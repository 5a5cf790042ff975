import pytest

from redliner.playbook import Limit
from tests.playbook.files import point


@pytest.mark.parametrize(
    ("title", "position", "topic", "limit"),
    [
        (
            "Duration",
            "Confidentiality obligations must not exceed 36 months.",
            "confidentiality_period",
            {"max": "36 months"},
        ),
        (
            "Survival",
            "Duties survive for at least five years.",
            "confidentiality_period",
            {"min": "five years"},
        ),
        (
            "Term",
            "Obligations expire no later than 3 years after disclosure.",
            "confidentiality_period",
            {"max": "3 years"},
        ),
        ("Confidentiality term", "Maximum 2 years", "confidentiality_period", {"max": "2 years"}),
        ("Initial term", "No longer than one (1) year.", "agreement_term", {"max": "one (1) year"}),
        ("Payment terms", "Net 60 or longer.", "payment_period", {"min": "Net 60"}),
        ("Late payment", "Interest of up to 1% a month.", "late_interest", {"max": "1%"}),
        ("Insurance", "The supplier carries at least $2m of cover.", "insurance", {"min": "$2m"}),
        (
            "Incidents",
            "Notify us of a security incident within 48 hours.",
            "breach_notice",
            {"max": "48 hours"},
        ),
        ("Non-solicit", "Limited to 12 months.", "non_solicit", {"max": "12 months"}),
        (
            "Choice of law",
            "Delaware or New York.",
            "governing_law",
            {"one_of": ["Delaware", "New York"]},
        ),
        (
            "Governing law and courts",
            "Irish law and courts.",
            "governing_law",
            {"one_of": ["Ireland"]},
        ),
        ("Advisers", "We may share information with our advisers.", "share_with_advisers", None),
        (
            "Carve-outs",
            "Must exclude independently developed information.",
            "independent_development",
            None,
        ),
        ("Back-ups", "The recipient can keep archival copies.", "retention_allowed", None),
        (
            "Reverse engineering",
            "The recipient must not reverse engineer samples.",
            "no_reverse_engineering",
            None,
        ),
    ],
)
def test_a_plain_position_is_matched_to_its_topic_and_limit(title, position, topic, limit):
    found = point(Issue=title, Position=position)
    assert (found.topic, found.want, found.limit) == (topic, True, limit and Limit(**limit))


@pytest.mark.parametrize(
    ("title", "position", "topic"),
    [
        ("Non-compete", "Not acceptable.", "non_compete"),
        ("Residuals", "Delete if present.", "residuals"),
        ("Hiring", "We do not accept non-solicitation clauses in an NDA.", "non_solicit"),
        ("Indemnification", "No indemnities. Strike them.", "indemnity"),
        ("Renewal", "The contract must not contain an automatic renewal provision.", "renewal"),
        ("Competition", "There is no non-compete.", "non_compete"),
    ],
)
def test_a_refusal_is_matched_as_a_clause_that_we_do_not_want(title, position, topic):
    found = point(Issue=title, Position=position)
    assert (found.topic, found.want, found.required) == (topic, False, False)


@pytest.mark.parametrize(
    ("title", "position"),
    [
        ("Non-solicit", "No solicitation of our staff."),
        ("Non-solicit", "Do not delete the non-solicit."),
        ("Non-solicit", "No non-solicit unless it is mutual."),
        ("Restrictions", "No non-solicit or non-compete."),
        ("Indemnity", "No cap on the indemnity."),
        ("Indemnity", "No indemnity for lost profits."),
        ("Governing law", "Never the law of Texas."),
        ("Governing law", "Anything other than Louisiana."),
        ("Governing law", "English law, with arbitration in Singapore."),
        ("Term", "No more than two years."),
        ("Confidentiality period", "Two years."),
        ("Confidentiality period", "At most 2-3 years."),
        ("Confidentiality period", "At most two years, and five years for source code."),
        ("Return of confidential information", "At least 30 days after a request."),
        ("Payment", "Pay within 30 days."),
        ("Liability cap", "Liability is capped at no more than 12 months' fees."),
        ("Advisers", "The recipient may not share information with advisers."),
        ("Exclusions", "No exception for independently developed information."),
        (
            "Compelled disclosure",
            "The recipient may disclose what the law requires, with our consent.",
        ),
    ],
)
def test_a_position_open_to_doubt_is_left_for_a_model_or_a_person(title, position):
    assert point(Issue=title, Position=position).topic is None


@pytest.mark.parametrize(("fallback", "bound"), [("45 days", "max"), ("15 days", "min")])
def test_the_fallback_shows_which_way_a_bare_figure_binds(fallback, bound):
    found = point(Issue="Payment terms", Position="30 days", Fallback=fallback)
    assert found.limit == Limit(**{bound: "30 days"})
    assert found.fallbacks[0].limit == Limit(**{bound: fallback})


def test_a_fallback_with_a_condition_gets_no_limit():
    found = point(Issue="Payment", Position="At least 60 days", Fallback="30 days for sole traders")
    assert found.fallbacks[0].limit is None


def test_a_cap_on_a_restriction_does_not_ask_for_the_restriction():
    assert not point(Issue="Non-solicit", Position="At most 12 months.").required
    assert point(Issue="Confidentiality period", Position="At most 12 months.").required
    assert not point(Issue="Confidentiality", Position="At most 12 months.", Required="N").required
