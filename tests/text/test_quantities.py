import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from redliner.text.numbers import spell_number
from redliner.text.quantities import find_quantities


def only(text):
    (quantity,) = find_quantities(text)
    return quantity


@pytest.mark.parametrize(
    "spellings",
    [
        ("2 years", "twenty-four (24) months", "two-year", "second anniversary", "730 days"),
        ("2 years", "TWO (2) YEARS", "2 (two) years", "[2] years", "2nd anniversary"),
        ("30 days", "net 30", "thirty (30) calendar days", "one month", "Net 30 days"),
        ("18 months", "one and a half years", "1.5 years"),
        ("180 days", "one hundred and eighty (180) days"),
        ("3 days", "seventy-two (72) hours"),
        ("1 week", "five Business Days", "5 working days"),
        (
            "$1,000,000",
            "$1m",
            "USD 1 million",
            "one million dollars ($1,000,000)",
            "US$1,000,000.00",
        ),
        ("£250,000", "£250k", "two hundred and fifty thousand pounds", "250,000 GBP"),
        ("1.5%", "one and one-half percent (1.5%)", "1.5 per cent"),
    ],
)
def test_one_value_has_one_key_however_it_is_spelt(spellings):
    assert len({only(text).key for text in spellings}) == 1
    for text in spellings:
        quantity = only(f"It is {text}, at most.")
        assert (quantity.start, quantity.end) == (6, 6 + len(text))


@pytest.mark.parametrize(
    ("text", "same"),
    [
        ("by the sixtieth day after delivery", "60 days"),
        ("on the forty-fifth (45th) day following it", "45 days"),
        ("by the 10th business day before renewal", "2 weeks"),
        ("within a year", "12 months"),
        ("on a week's notice", "7 days"),
        ("one-half of one percent", "0.5%"),
        ("at most 1% a month", "1%"),
    ],
)
def test_a_value_may_be_an_ordinal_an_article_or_a_half(text, same):
    assert only(text).key == only(same).key


def test_values_are_ordered_and_currencies_differ():
    assert only("18 months").key < only("2 years").key < only("five (5) years").key
    assert only("$100").key != only("£100").key


@pytest.mark.parametrize(
    "text",
    ["Clause 4.2 applies", "the year 2024", "net 5.5 profit", "someone days", "the 5th day of May"],
)
def test_other_numbers_are_not_quantities(text):
    assert find_quantities(text) == []


@settings(derandomize=True, max_examples=200)
@given(st.integers(1, 999_999_999))
def test_a_spelt_number_reads_back(number):
    assert only(f"{spell_number(number)} dollars").number == number
