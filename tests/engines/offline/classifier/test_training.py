import random

import pytest

from redliner.engines.offline.classifier import Classifier
from redliner.engines.offline.classifier.lessons import Answer, Lesson
from redliner.engines.offline.classifier.training import train
from redliner.text.sentences import Sentence

WORDS = ["fees", "notice", "goods", "party", "time", "place", "order", "price", "rate", "site"]
SIGN = "Zebras graze here."


def contract(seed, *, signed):
    chance = random.Random(seed)
    texts = [" ".join(chance.choices(WORDS, k=6)) for _ in range(5)] + [SIGN] * signed
    return tuple(Sentence("p", 0, len(text), text) for text in texts)


def lesson(seed, *, signed, affirms):
    sentences = contract(seed, signed=signed)
    answer = Answer("affirms", (len(sentences) - 1,)) if affirms else Answer("silent", ())
    return Lesson(str(seed), sentences, {"insurance": answer})


def reading(classifier, seed, *, signed):
    return classifier.read(contract(seed, signed=signed), ["insurance"])["insurance"]


@pytest.fixture(scope="module")
def classifier():
    return train([lesson(n, signed=n % 2, affirms=n % 2) for n in range(40)])


def test_what_the_labels_show_is_found_in_a_new_contract(classifier):
    found, absent = reading(classifier, 100, signed=True), reading(classifier, 100, signed=False)
    assert (found.stance, found.settled, found.evidence[0].sentence.text) == ("affirms", True, SIGN)
    assert absent.stance == "silent"


def test_labels_that_follow_nothing_in_the_text_settle_nothing():
    noise = train([lesson(n, signed=False, affirms=n % 2) for n in range(40)])
    assert not any(reading(noise, seed, signed=False).settled for seed in range(100, 120))


def test_saved_weights_read_as_before_and_name_their_contracts(classifier, tmp_path):
    (tmp_path / "weights.npz").write_bytes(classifier.to_bytes())
    loaded = Classifier.load(tmp_path / "weights.npz")
    before, after = (reading(each, 100, signed=True) for each in (classifier, loaded))
    assert after.confidence == pytest.approx(before.confidence, abs=0.001)
    assert loaded.trained_on == {str(n) for n in range(40)}
