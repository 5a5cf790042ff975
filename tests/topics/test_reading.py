import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from redliner.contract.mentions import PartyNames
from redliner.contract.parties import parties_in
from redliner.evals.plain_text import text_paragraphs
from redliner.text.sentences import split_sentences
from redliner.topics import TOPICS
from redliner.topics.model import SHIPPED_WEIGHTS, Model
from redliner.topics.reader import Reader

NDA = """This Agreement is between Orrin Ltd (the "Discloser") and Vale Inc. (the "Recipient").
1. The Recipient shall protect the Confidential Information with reasonable care.
2. {}
3. Notices must be in writing and sent to the addresses above."""
SALE = """This Agreement is between Orrin Ltd (the "Supplier") and Vale Inc. (the "Customer").
1. The Supplier shall provide the Services.
2. {}
3. Notices must be in writing and sent to the addresses above."""


def reader(text):
    """For Vale, the second party."""
    names = PartyNames.of(text, next(iter(parties_in(text)[1:]), None))
    return Reader(split_sentences(text_paragraphs(text)), names, Model.shipped())


def read(topic, clause):
    found = reader((NDA if TOPICS[topic].kind == "nda" else SALE).format(clause))
    return found.reading(topic, found.provisions(topic), None)


@pytest.mark.parametrize(
    ("topic", "clause"),
    [
        ("limited_use", "Vale will use the Evaluation Material solely to assess the Transaction."),
        ("no_reverse_engineering", "Recipient must not reverse-engineer any sample."),
        ("survival", "The confidentiality obligations survive termination for three years."),
        ("renewal", "This Agreement automatically renews for successive one-year terms."),
        ("audit_rights", "Customer may audit Supplier's books and records once a year."),
    ],
)
def test_a_plain_clause_is_read_with_confidence_and_comes_first(topic, clause):
    reading = read(topic, clause)
    assert reading.odds["affirms"] > 0.85
    assert reading.provisions[0].sentence.text == clause


@pytest.mark.parametrize(
    ("topic", "clause"),
    [
        ("limited_use", "Vale may use the Evaluation Material for any lawful business purpose."),
        ("survival", "Recipient's obligations shall not survive termination of this Agreement."),
        ("copies_allowed", "Recipient shall make no copies of the Confidential Information."),
        ("audit_rights", "Customer shall have no right to audit Supplier's books and records."),
        ("anti_assignment", "Supplier may assign this Agreement without Customer's consent."),
        ("termination_for_convenience", "Customer may not terminate for convenience."),
    ],
)
def test_a_denial_is_never_read_with_confidence_as_anything_else(topic, clause):
    reading = read(topic, clause)
    assert reading.stance == "denies" or reading.confidence < 0.85


def test_a_list_item_is_read_with_its_lead_in():
    item = "\n(a) copy or reproduce the Confidential Information."
    assert read("copies_allowed", "The Recipient shall not:" + item).stance == "denies"
    assert read("copies_allowed", "The Recipient may:" + item).stance == "affirms"


def test_silence_has_a_confidence_of_its_own():
    assert read("insurance", "Each party bears its own costs.").odds["silent"] > 0.85


@pytest.mark.parametrize(
    ("topic", "clause", "side"),
    [
        ("indemnity", "Vale shall indemnify Orrin against all losses.", "us"),
        ("indemnity", "The Customer shall be indemnified by the Supplier for any loss.", "them"),
        ("indemnity", "Each party shall indemnify the other against all losses.", "both"),
        ("liability_cap", "The Supplier's total liability shall not exceed $500.", "them"),
        ("liability_cap", "The Customer is not liable to the Supplier for more than $500.", "us"),
        ("audit_rights", "The Customer shall let the Supplier inspect its books.", "them"),
    ],
)
def test_a_provision_says_whose_it_is(topic, clause, side):
    assert read(topic, clause).provisions[0].holder.side == side


def test_the_topics_value_is_told_from_the_other_figures():
    clause = "Invoices are payable within 45 days, and may be disputed for 10 days after receipt."
    values = read("payment_period", clause).provisions[0].values
    likeliest = max(values, key=lambda each: each[1])[0]
    assert clause[likeliest.start : likeliest.end] == "45 days"


@settings(derandomize=True, max_examples=10, deadline=None)
@given(st.lists(st.sampled_from(["not", "copy", "Term.", "(a)", "\n", "§", "秘密", "$5", "@"])))
def test_any_text_gets_a_reading_on_every_topic_with_its_provisions_in_order(words):
    found = reader(" ".join(words))
    for topic in TOPICS:
        reading = found.reading(topic, found.provisions(topic), None)
        bearings = [provision.bearing for provision in reading.provisions]
        assert bearings == sorted(bearings, reverse=True)
        assert sum(reading.odds.values()) == pytest.approx(1)


def test_the_weights_are_small():
    assert SHIPPED_WEIGHTS.stat().st_size < 10_000_000


def test_reading_imports_no_training_library():
    script = (
        "import sys; from redliner.topics.reader import Model;"
        "Model.shipped(); sys.exit('sklearn' in sys.modules or 'scipy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
