import pytest

from redliner.text.jurisdictions import find_jurisdictions


@pytest.mark.parametrize(
    ("words", "name"),
    [
        ("the State of New York", "New York"),
        ("THE COMMONWEALTH OF MASSACHUSETTS", "Massachusetts"),
        ("English", "England and Wales"),
        ("England & Wales", "England and Wales"),
        ("West Virginia", "West Virginia"),
        ("New South Wales", "New South Wales"),
        ("New Jersey", "New Jersey"),
        ("the Federal Republic of Germany", "Germany"),
        ("Northern Ireland", "Northern Ireland"),
    ],
)
def test_a_legal_system_is_found_whole_under_one_name(words, name):
    text = f"Under {words} law."
    (found,) = find_jurisdictions(text)
    assert (found.name, text[found.start : found.end]) == (name, words)
