import pytest

from docx_ops import Document
from redliner.proofreading import proofread
from tests.drafts import docx

CLAUSES = (
    "1. Mooring. The Harbour shall keep a berth free for the boat all through the season, and "
    "shall light the quay from dusk until dawn.",
    "2. Charges. The Hirer shall pay $900 for the berth (the “Berth Fee”) within 30 days after "
    "the season opens. The Berth Fee covers water and power.",
    "3. Termination. The Hirer may terminate this Agreement if the quay is closed for a month, "
    "and shall then take the boat away at once.",
)
SCHEDULES = ("Schedule A - Harbour Map", "North quay.", "Schedule B - Repairs", "Hull and mast.")


def notes_on(*paragraphs):
    return proofread(Document(docx(*paragraphs)))


def apart(last):
    return notes_on(*CLAUSES, f"4. General. {last}", *SCHEDULES)


def run_together(last):
    return notes_on(" ".join((*CLAUSES, f"4. General. {last}")), *SCHEDULES)


@pytest.mark.parametrize("laid_out", [apart, run_together])
@pytest.mark.parametrize(
    ("sentence", "wrong", "right", "said"),
    [
        ("It runs until terminated under Section {}.", "1", "3", "clause 3 (Termination) meant"),
        ("Tax is added to the Berth Fee set out in clause {}.", "1", "2", "clause 2 (Charges)"),
        ("Nothing in this clause {} limits the law.", "2", "4", "stands in clause 4"),
        ("It is subject to clause 2 {}.", "below", "above", "not below"),
        ("Time runs for the {}-day period in clause 2.", "45", "30", "has “30 days”"),
        ("It does the repairs listed in Schedule {}.", "A", "B", "Schedule B (Repairs) meant"),
        ("It does the repairs listed in Schedule {}.", "D", "B", "no Schedule D"),
    ],
)
def test_a_reference_must_lead_to_what_it_speaks_of(laid_out, sentence, wrong, right, said):
    (note,) = laid_out(sentence.format(wrong))
    assert said in note.statement
    assert (note.quote.text.endswith(sentence.format(wrong)), note.fix) == (True, ())
    assert laid_out(sentence.format(right)) == []


@pytest.mark.parametrize(
    "sentence",
    [
        "The Hirer shall promptly pay {} for any damage.",
        "The Hirer may, at any time, leave by written notice to {}.",
        "The Hirer shall not sublet without {}'s prior consent.",
        "The Hirer shall defend, indemnify and hold {} harmless.",
    ],
)
def test_a_party_cannot_be_on_both_sides_of_a_duty(sentence):
    (note,) = apart(sentence.format("the Hirer"))
    assert (note.kind, note.words) == ("wrong_party", "Hirer")
    assert apart(sentence.format("the Harbour")) == []


@pytest.mark.parametrize(
    "sentence",
    [
        "The Hirer shall return the keys that were lent to the Hirer.",
        "The Hirer shall pay the Hirer's own costs.",
        "The Hirer may leave if the Harbour gives notice to the Hirer.",
    ],
)
def test_a_party_may_be_named_twice(sentence):
    assert apart(sentence) == []
