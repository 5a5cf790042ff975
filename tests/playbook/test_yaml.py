from pathlib import Path

import pytest

from redliner.contract.placeholders import PLACEHOLDERS
from redliner.errors import RedlinerError
from redliner.playbook import builtin_names, load_playbook, playbook_version, to_yaml
from redliner.topics import TOPICS
from tests.playbook.files import read

OPENING = "points:\n  - id: a\n    title: Term\n    position: Short.\n"
LAUGHS = "a: &a [xxxxxxxxxx]\n" + "".join(
    f"{new}: &{new} [{', '.join([f'*{old}'] * 10)}]\n"
    for old, new in zip("abcdefg", "bcdefgh", strict=True)
)


def first_point(more):
    return read((OPENING + more).encode(), "p.yaml").points[0]


@pytest.mark.parametrize(
    ("line", "field", "value"),
    [
        ("priority: HIGH", "priority", "high"),
        ("priority: 3", "priority", "low"),
        ("priority: Must-have", "priority", "high"),
        ("priority:", "priority", "medium"),
        ("required: yes", "required", True),
        ("approver: NO", "approver", "NO"),
        ("approver: 1.10", "approver", "1.10"),
        ("approver:\xa0Ines", "approver", "Ines"),
        ("fallbacks:", "fallbacks", ()),
    ],
)
def test_a_field_is_read_as_people_type_it(line, field, value):
    assert getattr(first_point(f"    {line}\n"), field) == value


def test_one_fallback_needs_no_list():
    assert [f.position for f in first_point("    fallbacks: Longer.\n").fallbacks] == ["Longer."]


@pytest.mark.parametrize(
    ("more", "message"),
    [
        ("    position: Long.\n", "Line 5: “position” is given twice"),
        ("    fallbaks: []\n", "Line 5, point “Term”, fallbaks: .* nearest is “fallbacks”"),
        ("    priority: soon\n", "Line 5, point “Term”, priority: “soon” should be high"),
        ("    topic: governing_lore\n", "Line 5, .* nearest are governing_law"),
        ("    wording: The {buyer} pays.\n", "Line 5, point “Term”, wording: {buyer} is not a"),
        ("    wording: {us} pays.\n", "Line 5, “wording: {us} pays.”, is not valid YAML"),
        ("    limit: {max: 2 years}\n", "point “Term”: a limit needs a topic"),
        ("    topic: renewal\n    limit: {max: 2}\n", "the limit “2” cannot be read"),
        ("    topic: renewal\n    limit: {max: 1-2 years}\n", "“1-2 years” cannot be read"),
        ("    topic: renewal\n    limit: {min: 2 years, max: 9 months}\n", "is above its max"),
        ("    topic: governing_law\n    limit: {one_of: Narnia}\n", "“Narnia” is not one known"),
        ("  - title: Law\n    id: b\n", "Line 5, point “Law”, position: is missing"),
        ("  - {id: a, title: B, position: C}\n", "2 points have the id “a”"),
        ("format: 3\n", "Line 5, format: .* reads formats 1 and 2, not “3”"),
        (f"    examples: {list(range(51))}\n", "examples: has more than 50 entries"),
        ("---\nname: Another\n", "a second document"),
        ("name: " + "[" * 20 + "]" * 20, "nested more than 12 deep"),
        ("name: &a [*a]\n", "repeats nothing"),
        (LAUGHS, "aliases repeat more than"),
    ],
    ids=lambda text: text[:30],
)
def test_a_mistake_is_refused_with_its_place(more, message):
    with pytest.raises(RedlinerError, match=message):
        first_point(more)


def test_a_point_can_inherit_from_another():
    text = "points:\n- &a {id: a, title: A, position: B, approver: Ines}\n- {<<: *a, id: b}\n"
    assert [(p.id, p.approver) for p in read(text.encode(), "p.yml").points][1] == ("b", "Ines")


@pytest.mark.parametrize("name", builtin_names())
def test_written_yaml_reads_back_with_the_same_version(name):
    again = read(to_yaml(load_playbook(name)).encode(), "other.yaml")
    assert playbook_version(again) == playbook_version(load_playbook(name))


def test_changing_an_internal_field_changes_the_version():
    before, after = (read((OPENING + more).encode(), "p.yaml") for more in ("", "    approver: I"))
    assert playbook_version(before) != playbook_version(after)


def test_an_unknown_name_lists_the_built_in_playbooks():
    with pytest.raises(RedlinerError, match="nda-recipient"):
        load_playbook("nda-recipent")


def test_the_manual_lists_every_topic_and_placeholder_and_its_example_loads():
    manual = (Path(__file__).parents[2] / "docs" / "playbooks.md").read_text("utf-8")
    assert [name for name in TOPICS if f"`{name}`" not in manual] == []
    assert [name for name in PLACEHOLDERS if f"`{{{name}}}`" not in manual] == []
    example = manual.split("```yaml")[1].split("```")[0]
    assert read(example.encode(), "example.yaml").points[0].limit.max == "2 years"
