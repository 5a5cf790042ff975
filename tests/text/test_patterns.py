import pytest
import regex as re
from hypothesis import given, settings
from hypothesis import strategies as st

from redliner.text.patterns import Pattern

ATOMS = st.sampled_from(
    ["a", "b", "ab", "ba b", "B", ".", r"\.", r"\w", r"\x61", "[ab]", "[^]|)]", r"[\]a]", "]", "}"]
)
REPEATS = st.sampled_from(["", "", "?", "*", "+", "+?", "??", "{2}", "{0}", "{0,2}", "{,2}?"])
OPENINGS = st.sampled_from(["(", "(?:", "(?=", "(?!", "(?>", "(?i:"])


def alternatives(parts):
    repeated = st.builds(str.__add__, parts, REPEATS) | st.sampled_from([r"\b", "(?<!a)", "$"])
    branches = st.lists(repeated, max_size=3).map("".join)
    return st.lists(branches, min_size=1, max_size=3).map("|".join)


def groups(parts):
    return st.builds("{}{})".format, OPENINGS, alternatives(parts))


SOURCES = alternatives(st.recursive(ATOMS, groups, max_leaves=4))


@settings(derandomize=True, max_examples=300, deadline=None)
@given(SOURCES, st.lists(st.text("abB .]", max_size=6), min_size=8, max_size=8))
def test_a_pattern_finds_just_what_the_regular_expression_does(source, texts):
    pattern, plain = Pattern(source), re.compile(source)
    for text in texts:
        assert repr(pattern.search(text)) == repr(plain.search(text))
        assert pattern.findall(text) == plain.findall(text)
        assert pattern.without(text) == plain.sub("", text)


@pytest.mark.parametrize(
    ("source", "clues"),
    [
        (r"\bindemn|harmless", ("harmless", "indemn")),
        (r"(?:may|can) (?:terminate|cancel)s?\b", ("cancel", "terminate")),
        (r"fees?(?! of counsel)", ("fee",)),
        (r"(?:liquidated )?damages", ("damages",)),
        (r"\$\d|£", ("$", "£")),
        (r"term|\d+", ("",)),
        (r"(?i)term", ("",)),
    ],
)
def test_clues_are_words_that_every_match_must_hold(source, clues):
    assert Pattern(source).clues == clues
