import pytest

from tests.engines.offline.reviewing import CLAUSES, OPENING, nda, only, reviewed

NO_HIRING = "The Recipient shall not solicit any employee of the Discloser."
STRIKES = only("nda-recipient", "non-solicit", "non-compete", "indemnity", "liquidated-damages")


def struck(*lines):
    source = OPENING + "\n".join([f"{CLAUSES['definition']}", CLAUSES["use"], *lines])
    return reviewed(source, STRIKES).lines()[4:]


@pytest.mark.parametrize(
    "clause",
    [
        "The Recipient must not approach or offer employment to any of the Discloser’s staff.",
        f"{NO_HIRING} This restriction does not cover general advertisements.",
        "The Recipient shall refrain from recruiting the Discloser’s personnel.",
        "The Recipient will not provide services to any competitor of the Discloser.",
        "The Recipient agrees to hold the Discloser harmless from any claim.",
        "For each breach the Recipient shall pay the Discloser €50,000. That sum is no penalty.",
        "The Recipient shall reimburse the Discloser for attorneys’ fees in enforcing its rights.",
    ],
)
def test_an_unwanted_clause_goes_with_the_sentences_that_depend_on_it(clause):
    assert reviewed(nda(extra=clause)).lines() == reviewed(nda(extra="")).lines()


@pytest.mark.parametrize(
    "clause",
    [
        "Neither party is restricted from soliciting or hiring the other’s employees.",
        "Nothing in this Agreement is a promise that the Recipient will not develop products that "
        "compete with the Discloser’s.",
        "The Recipient shall not be prevented from competing with the Discloser.",
        "The Recipient shall not use Confidential Information to compete with the Discloser.",
        "The Recipient shall not be required to indemnify the Discloser.",
        "The Discloser shall indemnify the Recipient against any claim.",
        "The Discloser shall not solicit any employee of the Recipient.",
        "No party shall act to circumvent any law.",
    ],
)
def test_a_denial_or_a_promise_in_our_favour_is_never_struck(clause):
    assert reviewed(nda(extra=clause)).having("changed") == set()


def test_a_sentence_that_says_more_is_only_proposed_and_keeps_the_rest():
    kept = "The Recipient shall keep a list of those who see the information"
    result = reviewed(
        nda(extra=f"{kept}, and shall not solicit or hire any employee of the Discloser.")
    )
    point = result.point("non-solicit")
    assert point.outcome == "for_person"
    assert f"9. {kept}." in result.lines(point.proposal)


def test_a_heading_goes_with_its_clause():
    lines = struck("# Hiring", f"2 {NO_HIRING}", "# Notices", "2 Notices must be in writing.")
    assert lines == ["1. Notices", "1.1 Notices must be in writing."]


def test_typed_numbers_are_left_in_sequence():
    lines = struck(f"1. Hiring. {NO_HIRING}", "2. Notices. They must be in writing.")
    assert lines == ["1. Intentionally omitted.", "2. Notices. They must be in writing."]


def test_a_number_is_kept_where_a_later_clause_is_referred_to():
    lines = struck(f"1 {NO_HIRING}", "1 {#n}Notices must be in writing.", "1 See clause {n}.")
    assert lines == ["1. Not used.", "2. Notices must be in writing.", "3. See clause 2."]


def test_a_clause_that_another_relies_on_goes_to_a_person():
    source = nda(extra="{#hire}" + NO_HIRING, licence="Clause {hire} binds affiliates too.")
    assert reviewed(source, STRIKES).having("for_person") == {"non-solicit"}


@pytest.mark.parametrize("place", [0, 1, 2])
def test_a_list_closes_up_with_its_punctuation_right(place):
    items = ["sell the samples", "alter the samples"]
    items.insert(place, "solicit any employee of the Discloser")
    ends = zip(items, (";", "; or", "."), strict=True)
    lines = struck("1 The Recipient shall not:", *(f"3 {item}{end}" for item, end in ends))
    assert lines[1:] == ["(a) sell the samples; or", "(b) alter the samples."]


def test_a_definition_in_use_elsewhere_is_not_struck():
    clause = "The Recipient shall not solicit any employee of the Discloser (the “Key Staff”)."
    source = nda(extra=clause, licence="Only Key Staff may give notices.")
    assert reviewed(source, STRIKES).having("for_person") == {"non-solicit"}


def test_a_contrary_sentence_gives_way_to_the_wording():
    source = nda(back="The Recipient is not required to return or destroy any information.")
    assert (
        "6. On the Discloser’s written request, the Recipient shall promptly return or destroy all "
        "Confidential Information."
    ) in reviewed(source, only("nda-discloser", "return")).lines()


def test_a_definition_loses_only_its_condition():
    means = "“Confidential Information” means all information that the Discloser provides"
    source = nda(definition=f"{means} that is clearly marked “Confidential”.")
    lines = reviewed(source, only("nda-discloser", "marking")).drafted("marking")
    assert f"1. {means}, whether or not it is marked or identified as confidential." in lines


def test_a_permission_stays_when_only_its_last_words_deviate():
    may = "The Recipient may disclose Confidential Information where required by law"
    source = nda(compelled=f"{may}, without notice to the Discloser.")
    lines = reviewed(source, only("nda-mutual", "compelled-notice")).drafted("compelled-notice")
    assert lines[6].startswith(f"5. {may}. Where lawful, the Recipient shall notify the Discloser")
