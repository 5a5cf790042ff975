"""When positions are read, what is said about them, and what is written down."""

import json

import pytest
import yaml

from redliner.playbook import (
    Limit,
    Playbook,
    advise,
    builtin_names,
    load_playbook,
    to_xlsx,
    to_yaml,
)
from redliner.playbook.advice import is_held
from redliner.playbook.reading import revised
from tests.playbook.files import delimited, read

TERM = {
    "id": "term",
    "title": "Confidentiality period",
    "position": "Confidentiality lasts at most two years.",
    "topic": "confidentiality_period",
    "limit": {"max": "two years"},
}
WORDING = "{recipient}’s duty of confidence ends after two years."
NEW_FIELDS = [
    {"whose": "them"},
    {"escalate": True},
    {"confirmed": True},
    {"confirmed": False},
    {"examples": ["1. One clause.\nIt has two lines.", "=Another."]},
    {"limit": {"target": "2 years"}},
    {"limit": {"max": "2 years", "exclusive": True}},
    {"limit": {"mutual": True}},
    {"topic": "governing_law", "limit": {"one_of": ["Ohio"], "none_of": ["Texas", "France"]}},
    {"fallbacks": [{"position": "Under five.", "limit": {"max": "5 years", "exclusive": True}}]},
    {
        "topic": "venue",
        "limit": None,
        "fallbacks": [{"position": "A", "limit": {"none_of": "Ohio"}}],
    },
]
# Every topic of the first release, by the kind of limit that it took.
RELEASED_TOPICS = {
    "2 years": """non_solicit confidentiality_period standstill agreement_term non_compete
        breach_notice audit_rights termination_for_convenience cure_period renewal renewal_notice
        payment_period""",
    "$5,000": "liquidated_damages insurance",
    "5%": "late_interest price_increase",
    "Delaware": "governing_law",
    "": """marking_required technical_only oral_information limited_use share_with_employees
        share_with_advisers compelled_notice compelled_disclosure secret_agreement
        no_reverse_engineering independent_development third_party_source public_information
        no_licence return_or_destroy copies_allowed retention_allowed survival residuals injunction
        non_circumvention indemnity legal_costs exclusivity ip_assignment minimum_commitment
        liability_cap uncapped_liability indirect_loss most_favoured anti_assignment ip_indemnity
        change_of_control data_use data_return service_warranty suspension unilateral_changes
        publicity set_off force_majeure""",
}


def book(**fields):
    return Playbook(points=[TERM | fields])


def saved(before, **changes):
    return revised(book(**before), book(**before | changes)).points[0]


@pytest.mark.parametrize("fields", NEW_FIELDS, ids=str)
def test_a_new_field_makes_it_format_2_and_reads_back_from_either_kind_of_file(fields):
    playbook = book(**fields)
    assert to_yaml(playbook).startswith("format: 2\n")
    assert read(to_yaml(playbook).encode(), "p.yaml") == playbook
    assert read(to_xlsx(playbook), "p.xlsx") == playbook


def test_without_a_new_field_it_is_format_1_whatever_it_was():
    playbook = Playbook(format=2, points=[TERM | {"escalate": False, "examples": []}])
    assert yaml.safe_load(to_yaml(playbook)) == {"format": 1, "name": "Playbook", "points": [TERM]}


def test_a_table_that_reads_into_a_new_field_is_format_2():
    assert read(delimited([["Issue", "Position"], ["Payment", "Net 60"]]), "p.csv").format == 2


def test_a_playbook_of_the_first_release_keeps_every_topic_and_limit_that_it_gave():
    points = []
    for bound, topics in RELEASED_TOPICS.items():
        limit = {"one_of": [bound]} if bound == "Delaware" else {"min": bound} if bound else None
        for topic in topics.split():
            test = {"topic": topic, "want": False} | ({"limit": limit} if limit else {})
            points.append({"id": topic, "title": "Payment", "position": "Net 60", **test})
    stored = {"format": 1, "name": "Old", "points": points}
    assert yaml.safe_load(to_yaml(read(json.dumps(stored).encode(), "p.yaml"))) == stored
    playbook = Playbook.model_validate(stored)
    assert read(to_xlsx(playbook), "p.xlsx") == revised(playbook, playbook) == playbook


def test_a_yaml_point_is_read_unless_it_says_that_it_has_no_topic():
    text = "- {id: a, title: Publicity, position: No publicity.%s}"
    assert read((text % "").encode(), "p.yaml").points[0].topic == "publicity"
    without = read((text % ", topic: null").encode(), "p.yaml")
    assert without.points[0].topic is None
    assert read(to_yaml(without).encode(), "p.yaml") == without


def test_a_point_of_format_1_with_no_topic_still_has_none():
    text = "format: 1\npoints: [{id: a, title: Publicity, position: No publicity.}]"
    assert read(text.encode(), "p.yaml").points[0].topic is None


def test_a_second_ask_never_takes_the_id_of_another_row():
    rows = [["a", "Terms", "Net 60, and no late fees."], ["a-2", "Law", "Irish law governs."]]
    points = read(delimited([["Id", "Issue", "Position"], *rows]), "p.csv").points
    assert [point.id for point in points] == ["a", "a-2-2", "a-2"]


def test_a_test_follows_its_position():
    point = saved({}, position="Confidentiality lasts at most 18 months.")
    assert (point.limit, is_held(point)) == (Limit(max="18 months"), False)


def test_a_test_that_a_person_set_stays_and_waits_when_its_position_changes():
    own = {"limit": {"min": "1 year", "max": "two years"}, "confirmed": True}
    point = saved(own, position="Confidentiality lasts at least two years.")
    assert (point.limit.max, is_held(point)) == ("two years", True)


def test_a_position_reworded_to_the_same_effect_stays_confirmed():
    assert saved({"confirmed": True}, position="Confidentiality: at most two years.").confirmed


def test_confirmation_lapses_when_an_edit_makes_the_point_disagree_with_itself():
    before = {"confirmed": True, "wording": WORDING}
    assert is_held(saved(before, limit={"max": "1 year"}))
    assert saved(before, approver="Ines").confirmed


def test_a_point_that_a_person_left_without_a_topic_is_not_given_one():
    assert saved({}, topic=None, limit=None).topic is None


@pytest.mark.parametrize(
    ("fields", "advice", "held"),
    [
        ({"limit": {"max": "3 years"}}, "but the limit is at most 3 years", True),
        ({"wording": WORDING.replace("two", "six")}, "breaks the limit", True),
        ({"wording": WORDING.replace("two years", "one year")}, "would insert “one year”", False),
        ({"fallbacks": [{"position": "A", "limit": {"max": "1 year"}}]}, "asks for more", True),
        ({"walk_away": "Anything over 12 months."}, "walk-away would pass", True),
        ({"limit": {"max": "3 years"}, "confirmed": True}, "confirmed, but disagrees", False),
    ],
)
def test_a_point_that_disagrees_with_itself_is_pointed_out(fields, advice, held):
    playbook = book(**fields)
    assert [advice in remark for remark in advise(playbook)] == [True]
    assert is_held(playbook.points[0]) == held


@pytest.mark.parametrize("name", builtin_names())
def test_a_built_in_playbook_needs_no_advice(name):
    assert list(advise(load_playbook(name))) == []
