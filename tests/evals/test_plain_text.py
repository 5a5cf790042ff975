import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from redliner.evals.plain_text import text_paragraphs, word_file


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("Fees   are due.\r\n\r\nTax is extra.", ["Fees are due.", "Tax is extra."]),
        ("Fees are\n\n12\n\ndue monthly.", ["Fees are due monthly."]),
        ("Pay the\nSupplier.", ["Pay the Supplier."]),
        ("4.1\nFees are due.", ["4.1 Fees are due."]),
        ("You shall\na) pay", ["You shall", "a) pay"]),
        ("FEES\nThey are due.", ["FEES", "They are due."]),
    ],
)
def test_lines_are_joined_only_where_a_sentence_was_cut(source, expected):
    assert [paragraph.text for paragraph in text_paragraphs(source)] == expected


@settings(derandomize=True, max_examples=25, deadline=None)
@given(st.text("Aab1.<& \n\t\x00\x0c\u200b\xa0é", max_size=60))
def test_any_text_becomes_a_word_file_whose_letters_lead_back_to_the_source(source):
    paragraphs = text_paragraphs(source)
    texts = [paragraph.text for paragraph in paragraphs]
    assert [paragraph.text for paragraph in word_file(texts).paragraphs] == texts
    for paragraph in paragraphs:
        for at, letter in enumerate(paragraph.text):
            assert letter == " " or source[slice(*paragraph.source_span(at, at + 1))] == letter
