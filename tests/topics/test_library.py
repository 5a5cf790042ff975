import pytest

from redliner.contract.parties import ROLES
from redliner.playbook.subjects import subject_of
from redliner.topics import TOPICS
from redliner.topics.examples import examples_of, lines_of
from redliner.topics.model import Model


def test_the_shipped_weights_know_every_topic_file():
    assert Model.shipped().finder.topics == Model.shipped().subject.topics == tuple(TOPICS)


def test_every_topic_names_only_what_exists():
    assert {name for topic in TOPICS.values() for name in topic.related} <= TOPICS.keys()
    assert {topic.role for topic in TOPICS.values()} <= {None, *ROLES}


def test_no_example_keeps_its_markup():
    texts = [example.passage.text for t in TOPICS.values() for example in examples_of(t)]
    assert [text for text in texts if "{" in text or "[[" in text or "]]" in text] == []


@pytest.mark.parametrize("block", ["wanted", "unwanted"])
def test_every_topic_can_be_reached_from_a_position(block):
    def is_reached(topic):
        rows = (line.rpartition(" :: ") for line in lines_of(getattr(topic, block)))
        return any(subject_of(title, position).topic is topic for title, _, position in rows)

    assert [topic.id for topic in TOPICS.values() if not is_reached(topic)] == []
