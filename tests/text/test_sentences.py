from types import SimpleNamespace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from redliner.text.sentences import split_sentences


def sentences_of(*lines):
    """A line is its text, or a pair of the number that Word shows and its text."""
    pairs = [line if isinstance(line, tuple) else ("", line) for line in lines]
    return split_sentences(
        SimpleNamespace(id=f"p{n}", story="body", label=label, text=text, is_heading=False, lead="")
        for n, (label, text) in enumerate(pairs)
    )


@pytest.mark.parametrize(
    "expected",
    [
        ["Fees are due.", "Interest is 1.5% a month."],
        ["Acme, Inc. (the “Buyer”) shall pay Bolt Co. Ltd. in U.S. Dollars."],
        ["Notices go to Acme, Inc.", "The Seller may change the address."],
        ["Mr. A. Smith is named in Annex No. 4, e.g. Part Two."],
        ["It is marked “Secret.”", "Nothing else is covered."],
        ["It is signed for Orrin Pte. Ltd. at www.Orrin.example by its agent."],
        ["SUPPLIER DISCLAIMS ALL WARRANTIES."],
        ["THE DUTY LASTS TEN YEARS."],
        ["The obligations expire after two years.", "Trade secrets stay protected."],
        ["Each party bears its own costs.", "Texas law governs."],
        ["The duty is in Section 4.", "Recipient shall obey it."],
    ],
)
def test_a_paragraph_is_cut_only_where_a_sentence_ends(expected):
    assert [s.text for s in sentences_of(" ".join(expected))] == expected


@pytest.mark.parametrize("start", ["4. Term. ", "4.1\tTerm: ", "Section 4 - Term. ", "(a) Term. "])
def test_a_typed_number_and_a_run_in_heading_are_not_part_of_the_sentence(start):
    (sentence,) = sentences_of(start + "This Agreement lasts a year.")
    assert (sentence.text, sentence.heading) == ("This Agreement lasts a year.", "Term")


def test_a_forgotten_space_does_not_join_two_sentences():
    sentences = sentences_of("Fees are due.The Buyer pays tax.")
    assert [s.text for s in sentences] == ["Fees are due.", "The Buyer pays tax."]


def test_a_bare_name_before_a_colon_is_a_lead_in():
    assert sentences_of("The Recipient:", ("(a)", "shall pay."))[-1].lead_in == "The Recipient:"


def test_a_heading_governs_the_paragraphs_below_it():
    (sentence,) = sentences_of(("7.", "Governing law"), ("7.1", "Irish law applies."))
    assert sentence.heading == "Governing law"


@pytest.mark.parametrize("typed", [True, False])
def test_list_items_carry_their_lead_ins_until_the_list_ends(typed):
    lines = [
        ("2.1", "The Recipient shall not:"),
        ("(a)", "disclose it to:"),
        ("(i)", "a rival; or"),
        ("(b)", "copy it."),
        ("2.2", "The Recipient may read it."),
    ]
    sentences = sentences_of(*(" ".join(line) if typed else line for line in lines))
    lead = "The Recipient shall not:"
    assert [s.lead_in for s in sentences] == ["", lead, f"{lead} disclose it to:", lead, ""]


def test_the_words_of_agreement_do_not_govern_the_whole_contract():
    sentences = sentences_of("The parties agree as follows:", ("1.", "Fees are due monthly."))
    assert sentences[-1].lead_in == ""


@settings(derandomize=True, max_examples=300)
@given(st.lists(st.text("Aab1.:;()“” \t\n-", max_size=40), max_size=4))
def test_sentences_are_trimmed_slices_that_never_overlap(lines):
    reached = {}
    for sentence in sentences_of(*lines):
        text = lines[int(sentence.paragraph[1:])]
        assert text[sentence.start : sentence.end] == sentence.text == sentence.text.strip() != ""
        assert sentence.start >= reached.get(sentence.paragraph, 0)
        reached[sentence.paragraph] = sentence.end
