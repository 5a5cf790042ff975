import pytest

from redliner.playbook import Limit, Point
from redliner.playbook.bounds import read_bounds
from redliner.playbook.matching import read_asks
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
        ("Payment terms", "Net 60 or longer.", "payment_period", {"min": "60 days"}),
        ("Late payment", "Interest of up to 1% a month.", "late_interest", {"max": "1% per month"}),
        ("Late charges", "Max 1.5%/mo.", "late_interest", {"max": "1.5% per month"}),
        (
            "Incidents",
            "Tell us of a data breach inside 24 hrs.",
            "breach_notice",
            {"max": "24 hours"},
        ),
        ("Law", "NY or DE only.", "governing_law", {"one_of": ["New York", "Delaware"]}),
        ("Governing law", "Never the law of Texas.", "governing_law", {"none_of": ["Texas"]}),
        (
            "Governing law",
            "Anything other than Louisiana.",
            "governing_law",
            {"none_of": ["Louisiana"]},
        ),
        (
            "Governing law",
            "Replace Ohio with Delaware.",
            "governing_law",
            {"one_of": ["Delaware"], "none_of": ["Ohio"]},
        ),
        (
            "Confidentiality period",
            "4 years or longer is unacceptable.",
            "confidentiality_period",
            {"max": "4 years", "exclusive": True},
        ),
        ("Confidentiality period", "Two years.", "confidentiality_period", {"target": "Two years"}),
        (
            "Initial term",
            "Between two and three years.",
            "agreement_term",
            {"min": "two years", "max": "three years"},
        ),
        ("Payment", "Pay within 30 days.", "payment_period", {"target": "30 days"}),
        (
            "Their cap",
            "No less than twice the annual fees.",
            "cap_size",
            {"min": "24 months' fees"},
        ),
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
        ("Non-solicit", "Do not delete the non-solicit."),
        ("Non-solicit", "Keep the non-solicit but only for senior staff."),
        ("Non-solicit", "No solicitation of our staff."),
        ("Indemnity", "No cap on the indemnity."),
        ("Indemnity", "No indemnity for lost profits."),
        ("Governing law", "English law, with arbitration in Singapore."),
        ("Confidentiality period", "At most 2-3 years."),
        ("Confidentiality period", "At most two years, and five years for source code."),
        ("Payment", "Terms of 45 or better."),
        ("Coffee", "There must be biscuits at every meeting."),
    ],
)
def test_a_position_open_to_doubt_strikes_nothing_and_sets_no_limit_unasked(title, position):
    found = point(Issue=title, Position=position)
    assert not found.topic or found.confirmed is False or (found.want and not found.limit)


def test_an_exception_for_a_mutual_clause_is_part_of_the_test():
    found = point(Issue="Non-solicit", Position="No non-solicit unless it is mutual.")
    assert (found.topic, found.want, found.limit) == ("non_solicit", False, Limit(mutual=True))


@pytest.mark.parametrize(
    ("position", "topics"),
    [
        ("No non-solicit or non-compete.", {"non_solicit", "non_compete"}),
        ("No publicity. No exclusivity.", {"publicity", "exclusivity"}),
        ("Net 60, and no late fees.", {"payment_period", "late_interest"}),
    ],
)
def test_two_asks_in_a_row_are_two_points(position, topics):
    asks = read_asks(Point(id="row", title="Terms", position=position))
    assert {ask.topic for ask in asks} == topics


def test_a_row_about_each_party_in_turn_is_not_taken_for_one_test():
    position = "We can terminate for convenience; the supplier cannot."
    asks = read_asks(Point(id="row", title="Exit", position=position))
    assert len(asks) == 2 or asks[0].confirmed is False


def test_a_position_that_says_to_escalate_is_never_changed_unasked():
    found = point(Issue="Initial term", Position="Escalate anything over 3 years.")
    assert (found.limit, found.escalate) == (Limit(max="3 years"), True)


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


@pytest.mark.parametrize("opening", ["", "Their cap must be ", "A cap of ", "Limit it to "])
@pytest.mark.parametrize(
    ("words", "bound"),
    [
        *((f"{words} $5m", "min") for words in ("at least", "no less than", "not under")),
        *((f"{words} $5m", "max") for words in ("at most", "no more than", "not above")),
        ("$5m or more", "min"),
        ("$5m or less", "max"),
    ],
)
def test_the_comparison_beside_a_figure_decides_its_bound(opening, words, bound):
    assert read_bounds(opening + words, "cap").limit == Limit(**{bound: "$5m"})
