import random

import pytest

from redliner.contract.mentions import ANY_PARTIES
from redliner.text.sentences import Sentence
from redliner.topics import TOPICS
from redliner.topics.model import Model
from redliner.topics.passages import Passage
from redliner.topics.reader import Reader
from redliner.topics.topic import read_topic
from redliner.topics.training.specimens import Mark, Specimen
from redliner.topics.training.stages import train

WORDS = ["fees", "notice", "goods", "party", "time", "place", "order", "price", "rate", "site"]
SIGN = "Zebras graze here."
PETS = ("dogs", "cats", "pets", "animals")
PLACES = ("to the site", "into the office", "onto the premises", "to work")
TOPIC_FILE = """statement = "A party may bring animals."
kind = "any"
party = "entitled"
headings = ["Animals"]
affirms = '''{}'''
denies = '''{}'''
wanted = "We bring our dogs."
unwanted = "No pets."
"""


def contract(seed, *sentences):
    chance = random.Random(seed)
    return [*(" ".join(chance.choices(WORDS, k=6)) for _ in range(5)), *sentences]


def specimen(seed, *, signed, affirms):
    passages = tuple(map(Passage, contract(seed, *[SIGN] * signed)))
    marks = {"escrow": {len(passages) - 1: Mark("affirms")}} if affirms else {}
    return Specimen(str(seed), passages, marks, {"escrow": "affirms" if affirms else "silent"})


def reading(model, texts, topic="escrow"):
    sentences = [Sentence(f"p{n}", 0, len(text), text) for n, text in enumerate(texts)]
    reader = Reader(sentences, ANY_PARTIES, model)
    return reader.reading(topic, reader.provisions(topic), None)


@pytest.fixture(scope="module")
def model():
    return train(
        [specimen(n, signed=n % 3 > 0, affirms=n % 3) for n in range(40)], ["escrow", "taxes"]
    )


def test_what_the_labels_show_is_found_in_a_new_contract(model):
    found = reading(model, contract(100, SIGN))
    assert (found.stance, found.provisions[0].sentence.text) == ("affirms", SIGN)
    assert reading(model, contract(100)).stance == "silent"


def test_labels_that_follow_nothing_in_the_text_give_no_confidence():
    specimens = [specimen(n, signed=False, affirms=n % 3 == 0) for n in range(60)]
    noise = train(specimens, ["escrow", "taxes"])
    assert all(reading(noise, contract(seed)).odds["affirms"] < 0.85 for seed in range(100, 120))


def test_saved_weights_read_as_before_and_name_their_contracts(model, tmp_path):
    (tmp_path / "weights.npz").write_bytes(model.to_bytes())
    loaded = Model.load(tmp_path / "weights.npz")
    before, after = (reading(each, contract(100, SIGN)) for each in (model, loaded))
    assert after.confidence == pytest.approx(before.confidence, abs=0.005)
    assert loaded.trained_on == {str(n) for n in range(40)}


def test_one_file_adds_a_topic(tmp_path, monkeypatch):
    blocks = (
        "\n".join(f"{{A}} {verb} bring {pet} {place}." for pet in PETS for place in PLACES)
        for verb in ("may", "shall not")
    )
    (tmp_path / "animals.toml").write_text(TOPIC_FILE.format(*blocks), "utf-8")
    monkeypatch.setitem(TOPICS, "animals", read_topic(tmp_path / "animals.toml"))
    model = train([], ["animals", "escrow", "taxes"])
    for verb, stance in (("may", "affirms"), ("must not", "denies")):
        texts = contract(1, f"The Supplier's staff {verb} bring their dogs to the site.")
        assert reading(model, texts, "animals").stance == stance
