import pytest

from docx_ops import Document
from redliner.negotiation.voiding import find_voided
from tests.docx_ops.notation import docx

PLAIN = "Tell staff and advisers."


def found(sent, returned):
    changes = find_voided(Document(docx("Title", sent)), Document(docx("Title", returned)))
    return [(change.paragraph, change.before, change.after) for change in changes]


@pytest.mark.parametrize("kind", ["hidden", "strike"])
def test_words_that_stop_or_start_counting_untracked_are_a_hidden_change(kind):
    marked = f"Tell staff {{{kind} and advisers}}."
    assert found(PLAIN, marked) == [("p2", PLAIN, "Tell staff .")]
    assert found(marked, PLAIN) == [("p2", "Tell staff .", PLAIN)]
    assert found(marked, marked) == []


def test_a_tick_that_moves_is_a_hidden_change():
    assert found("{tick:1} Ohio {tick:0} Utah", "{tick:0} Ohio {tick:1} Utah") == [
        ("p2", "Ohio", "Utah")
    ]


def test_a_tracked_change_of_format_is_not_hidden():
    assert found(PLAIN, "Tell staff {reformat:Ann {strike and advisers}}.") == []


def test_a_box_that_is_a_character_is_left_to_the_comparison_of_words():
    assert found("☐ The law of Ohio applies.", "☒ The law of Ohio applies.") == []
