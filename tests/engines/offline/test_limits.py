import pytest

from tests.engines.offline.reviewing import nda, only, playbook_of, reviewed

PERIOD = only("nda-recipient", "confidentiality-period")
LAW = only("nda-recipient", "governing-law")


def filled(template, side):
    """A template holds its two versions as "[before|after]"."""
    pieces = template.replace("]", "[").split("[")
    return "".join(piece.split("|")[side] if n % 2 else piece for n, piece in enumerate(pieces))


@pytest.mark.parametrize(
    "clause",
    [
        "The obligations continue for [five (5)|two (2)] years.",
        "The undertakings in this Agreement last for [60|24] months.",
        "THE DUTY OF CONFIDENCE SHALL LAST [TEN|TWO] YEARS.",
        "These obligations end on the [tenth|second] anniversary of its date.",
        "The Recipient is bound by this Agreement for a [five|two]-year period.",
        "This Agreement lasts one year, but the obligations survive for [7 (seven)|2 (two)] years.",
        "The duties last [five|two] years, and for trade secrets as long as they remain so.",
        "The obligations continue [indefinitely|for two years from the date of this Agreement].",
        "The obligations survive [in perpetuity|for two years after this Agreement ends].",
    ],
)
def test_a_period_is_shortened_in_the_contracts_own_spelling(clause):
    result = reviewed(nda(term=filled(clause, 0)), PERIOD)
    assert f"10. {filled(clause, 1)}" in result.drafted("confidentiality-period")


@pytest.mark.parametrize(
    "clause",
    [
        "The obligations last two years, except that trade secrets are protected indefinitely.",
        "The obligations shall end after two years. Trade secrets stay protected for ten years.",
        "This Agreement has a term of five years. The duty of confidence lasts for 18 months.",
        "Either party may leave on 30 days’ notice. This Agreement expires after 24 months.",
    ],
)
def test_other_periods_are_not_taken_for_the_period_of_confidence(clause):
    assert reviewed(nda(term=clause), PERIOD).having("no_change") == {"confidentiality-period"}


@pytest.mark.parametrize(
    "clause",
    [
        "This Agreement and all obligations under it end on 31 December 2031.",
        "The obligations continue for ____ years.",
        "The obligations continue for ☐ five years ☐ one year.",
        "This Agreement lasts one year. The duty of confidence survives its termination.",
    ],
)
def test_a_period_that_cannot_be_read_for_sure_goes_to_a_person_with_its_clause(clause):
    point = reviewed(nda(term=clause), PERIOD).point("confidentiality-period")
    assert point.outcome == "for_person"
    assert point.quotes[0].text in clause


@pytest.mark.parametrize(
    "clause",
    [
        "[Texas|Delaware] law governs this Agreement.",
        "The laws of the [Commonwealth of Virginia|State of Delaware] govern this Agreement.",
        "This Agreement is governed by [Swiss|English] law. The courts of "
        "[Zurich|England and Wales] have exclusive jurisdiction.",
        "This Agreement is governed by the laws of [Nevada|the State of Delaware]. Any action must "
        "be brought in the courts located in [Clark County, Nevada|the State of Delaware].",
        "This Agreement is governed by the laws of [the Province of Ontario and the federal laws "
        "of Canada applicable therein|England and Wales].",
    ],
)
def test_the_law_changes_together_with_its_courts(clause):
    assert f"11. {filled(clause, 1)}" in reviewed(nda(law=filled(clause, 0)), LAW).lines()


@pytest.mark.parametrize(
    "clause",
    [
        "This Agreement is governed by Swedish law. Disputes go to arbitration in Stockholm.",
        "This Agreement is governed by the laws of ________.",
        "This Agreement is governed by the laws of Ruritania.",
        "Disputes shall be settled by the courts of Toronto applying Canadian law.",
        "New York law governs this Agreement. The courts of Japan have exclusive jurisdiction.",
    ],
)
def test_a_law_clause_that_a_swap_would_leave_at_odds_goes_to_a_person(clause):
    assert reviewed(nda(law=clause), LAW).having("for_person") == {"governing-law"}


@pytest.mark.parametrize(
    ("topic", "limit", "clause"),
    [
        ("payment_period", {"max": "30 days"}, "Invoices are payable net [60|30]."),
        (
            "late_interest",
            {"max": "1% per month"},
            "Overdue sums bear interest at [twenty percent (20%)|twelve percent (12%)] a year.",
        ),
        (
            "insurance",
            {"max": "$2,000,000"},
            "Each party shall maintain insurance of at least $[5|2] million.",
        ),
        (
            "breach_notice",
            {"max": "72 hours"},
            "Each party shall report any security incident within [10 Business Days|72 hours].",
        ),
    ],
)
def test_a_limit_needs_no_wording(topic, limit, clause):
    playbook = playbook_of(topic=topic, limit=limit)
    opening = (
        "1 The Supplier shall provide the services and shall invoice its fees for them monthly."
    )
    source = f"{opening}\n1 {filled(clause, 0)}"
    assert f"2. {filled(clause, 1)}" in reviewed(source, playbook).lines()


def test_terms_given_in_a_table_are_changed_there():
    table = "| Confidentiality period | Five (5) years\n| Governing law | California\n1 “Conf"
    lines = reviewed(nda(term="", law="").replace("1 “Conf", table)).lines()
    assert lines[2:6] == ["Confidentiality period", "Two (2) years", "Governing law", "Delaware"]


def test_terms_given_after_a_label_and_a_colon_are_changed_there():
    labelled = nda(term="Confidentiality period: Five (5) years.", law="Governing law: California.")
    assert reviewed(labelled).lines()[-4:-2] == [
        "10. Confidentiality period: Two (2) years.",
        "11. Governing law: Delaware.",
    ]


def test_an_amount_in_another_currency_is_not_compared():
    playbook = playbook_of(topic="insurance", limit={"max": "$2,000,000"})
    point = reviewed("1 Each party shall maintain insurance of £5,000,000.", playbook).point()
    assert (point.outcome, point.verdict) == ("for_person", None)
