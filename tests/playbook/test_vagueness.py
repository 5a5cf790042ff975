import pytest

from redliner.playbook import Ask, Limit, builtin_names, load_playbook, vague_word


@pytest.mark.parametrize(
    ("position", "word"),
    [
        ("The liability cap must be reasonable.", "reasonable"),
        ("Termination rights are fair to both sides.", "fair"),
        ("The indemnity is not too broad.", "too broad"),
        ("Payment terms should be market.", "market"),
        ("The supplier carries adequate insurance.", "adequate"),
        ("The notice period is not unduly long.", "unduly"),
        ("The cap in clause 9 is acceptable.", "acceptable"),
        ("The recipient uses at least reasonable care.", None),
        ("A reasonable notice period, being 30 days or more.", None),
        ("Adequate insurance of two million dollars.", None),
        ("A fair cap, meaning the fees paid.", None),
        ("Consent is not unreasonably withheld.", None),
        ("The supplier uses commercially reasonable efforts.", None),
        ("Either party may seek equitable relief.", None),
    ],
)
def test_an_evaluative_word_is_vague_only_without_a_criterion(position, word):
    assert vague_word(Ask("a", "A", position)) == word


def test_a_limit_is_a_criterion():
    assert vague_word(Ask("a", "A", "A reasonable term.", limit=Limit(max="2 years"))) is None


@pytest.mark.parametrize("name", builtin_names())
def test_no_built_in_position_is_vague(name):
    assert [point.id for point in load_playbook(name).points if vague_word(point.ask)] == []
