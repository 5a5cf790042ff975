from hypothesis import given, settings
from hypothesis import strategies as st

from redliner.text.concordance import Concordance

TEXTS = st.lists(st.text("ab ", max_size=4), max_size=5)


@settings(derandomize=True, deadline=None)
@given(TEXTS, TEXTS)
def test_it_finds_just_the_texts_that_hold_a_word(texts, words):
    expected = [text for text in texts if any(word in text for word in words)]
    assert Concordance(texts, str).holding(words) == expected
