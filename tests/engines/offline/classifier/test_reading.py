import subprocess
import sys

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from redliner.contract.topics import TOPICS
from redliner.engines.offline.classifier import Classifier
from redliner.engines.offline.classifier.cues import Cue
from redliner.engines.offline.classifier.model import SHIPPED_WEIGHTS
from redliner.evals.plain_text import text_paragraphs
from redliner.text.sentences import split_sentences

FRAME = """This Agreement is between Orrin Ltd (the "Discloser") and Vale Inc. (the "Recipient").
1. The Recipient shall protect the Confidential Information with reasonable care.
2. {}
3. Notices must be in writing and sent to the addresses above."""


def read(topic, clause):
    sentences = split_sentences(text_paragraphs(FRAME.format(clause)))
    return Classifier.shipped().read(sentences, [topic])[topic]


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
def test_a_plain_clause_is_settled_and_is_the_best_evidence(topic, clause):
    reading = read(topic, clause)
    assert (reading.stance, reading.settled) == ("affirms", True)
    assert reading.evidence[0].sentence.text == clause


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
def test_a_denial_is_never_settled_as_anything_else(topic, clause):
    reading = read(topic, clause)
    assert reading.stance == "denies" or not reading.settled


def test_a_list_item_is_read_with_its_lead_in():
    item = "\n(a) copy or reproduce the Confidential Information."
    assert read("copies_allowed", "The Recipient shall not:" + item).stance == "denies"
    assert read("copies_allowed", "The Recipient may:" + item).stance == "affirms"


def test_silence_is_settled_and_still_shows_the_nearest_misses():
    reading = read("insurance", "Each party bears its own costs.")
    assert (reading.stance, reading.settled) == ("silent", True)
    assert 0 < reading.evidence[0].probability < 0.5


def test_an_empty_contract_settles_nothing_and_an_unknown_topic_is_left_out():
    readings = Classifier.shipped().read([], ["survival", "weather"])
    assert {topic: reading.settled for topic, reading in readings.items()} == {"survival": False}


@settings(derandomize=True, max_examples=25, deadline=None)
@given(
    st.lists(st.sampled_from(["not", "copy", "Term.", "(a)", "\n", "§", "秘密", "$5"]), min_size=1)
)
def test_any_text_gets_a_reading_on_every_topic_with_its_evidence_in_order(words):
    classifier = Classifier.shipped()
    readings = classifier.read(split_sentences(text_paragraphs(" ".join(words))), TOPICS)
    assert readings.keys() == classifier.topics
    for reading in readings.values():
        odds = [evidence.probability for evidence in reading.evidence]
        assert odds == sorted(odds, reverse=True)
        assert 0 <= reading.confidence <= 1


@pytest.mark.parametrize(
    ("parts", "found"),
    [
        (("disclos*",), True),
        (("close",), False),
        (("{not} ~ disclose",), True),
        (("{not} ~ rival",), False),
        (("{not} ~~ rival",), True),
        (("disclose", "!rival"), False),
    ],
)
def test_a_cue_matches_whole_words_within_its_gaps(parts, found):
    words = " you shall never ever disclose any of it to a rival "
    assert Cue("name", "affirms", parts).found_in(words) == found


def test_the_weights_are_small():
    assert SHIPPED_WEIGHTS.stat().st_size < 10_000_000


def test_reading_imports_no_training_library():
    script = (
        "import sys; from redliner.engines.offline.classifier import Classifier;"
        "Classifier.shipped(); sys.exit('sklearn' in sys.modules or 'scipy' in sys.modules)"
    )
    assert subprocess.run([sys.executable, "-c", script], check=False).returncode == 0
