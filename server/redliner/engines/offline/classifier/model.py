"""The trained classifier: what a contract says on each topic, how surely, and where."""

from collections.abc import Collection, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from io import BytesIO
from pathlib import Path

import numpy as np

from redliner.engines.offline.classifier.cues import STANCES, Stance
from redliner.engines.offline.classifier.stages import Finder, Shortlist, Softmax
from redliner.engines.offline.classifier.words import Bags, spaced_words
from redliner.text.sentences import Sentence

SHIPPED_WEIGHTS = Path(__file__).with_name("weights.npz")
_FORMAT = 1
_EVIDENCE_SHOWN = 5
_MOST_DENIAL = 0.08


@dataclass(frozen=True, slots=True)
class Evidence:
    """A sentence, and the probability that it bears on the topic."""

    sentence: Sentence
    probability: float


@dataclass(frozen=True, slots=True)
class Reading:
    """`evidence` is best first. Where the contract is silent, it holds the nearest misses."""

    stance: Stance
    confidence: float
    settled: bool
    evidence: tuple[Evidence, ...]


@dataclass(frozen=True, slots=True)
class TopicModel:
    """`bar` is the confidence that it takes to settle a reading without a person."""

    finder: Finder
    ranker: Softmax
    judge: Softmax
    bar: float

    def read(self, shortlist: Shortlist, sentences: Sequence[Sentence]) -> Reading:
        ranked = self.ranker.probabilities(shortlist.for_ranker())
        odds = self.judge.probabilities(shortlist.for_judge(ranked))
        stance = STANCES[odds.argmax()]
        bearing = 1 - ranked[:, STANCES.index("silent")]
        shown = tuple(
            Evidence(sentences[shortlist.sentences[n]], float(bearing[n]))
            for n in np.argsort(-bearing, kind="stable")[:_EVIDENCE_SHOWN]
        )
        # A missed denial costs most, and the data sets hold too few to rely on the odds alone.
        hint_of_denial = (shortlist.denies & (bearing > 0.5)).any()
        may_deny = hint_of_denial or odds[STANCES.index("denies")] > _MOST_DENIAL
        settled = odds.max() >= self.bar and (stance == "denies" or not may_deny)
        return Reading(stance, float(odds.max()), bool(settled), shown)


@dataclass(frozen=True, slots=True)
class Classifier:
    """`trained_on` holds the digests of the contracts that it learned from."""

    models: Mapping[str, TopicModel]
    trained_on: frozenset[str]

    @staticmethod
    @cache
    def shipped() -> "Classifier":
        return Classifier.load(SHIPPED_WEIGHTS)

    @property
    def topics(self) -> frozenset[str]:
        return frozenset(self.models)

    def read(self, sentences: Sequence[Sentence], topics: Collection[str]) -> Mapping[str, Reading]:
        """Read a whole contract, given in order, on those of the topics that are known."""
        models = {topic: self.models[topic] for topic in topics if topic in self.models}
        if not sentences:
            return dict.fromkeys(models, Reading("silent", 0.0, settled=False, evidence=()))
        words = [spaced_words(sentence) for sentence in sentences]
        bags = Bags.of(sentences)
        return {
            topic: model.read(Shortlist.of(topic, model.finder.scores(bags), words), sentences)
            for topic, model in models.items()
        }

    def to_bytes(self) -> bytes:
        arrays = {"format": np.array(_FORMAT), "trained_on": np.array(sorted(self.trained_on))}
        for topic, model in self.models.items():
            arrays |= {
                f"{topic}.buckets": model.finder.buckets.astype(np.uint32),
                f"{topic}.finder": model.finder.weights.astype(np.float16),
                f"{topic}.ranker": np.vstack((model.ranker.weights, model.ranker.bias)),
                f"{topic}.judge": np.vstack((model.judge.weights, model.judge.bias)),
                f"{topic}.levels": np.array((model.finder.bias, model.bar)),
            }
        np.savez_compressed(saved := BytesIO(), allow_pickle=False, **arrays)
        return saved.getvalue()

    @staticmethod
    def load(path: Path) -> "Classifier":
        with np.load(path, allow_pickle=False) as arrays:
            if arrays["format"] != _FORMAT:
                raise ValueError(f"{path} holds weights of format {arrays['format']}.")
            topics = [name.removesuffix(".judge") for name in arrays if name.endswith(".judge")]
            models = {topic: _load_model(arrays, topic) for topic in topics}
            return Classifier(models, frozenset(arrays["trained_on"].tolist()))


def _load_model(arrays: np.lib.npyio.NpzFile, topic: str) -> TopicModel:
    bias, bar = arrays[f"{topic}.levels"]
    ranker, judge = arrays[f"{topic}.ranker"], arrays[f"{topic}.judge"]
    return TopicModel(
        Finder(arrays[f"{topic}.buckets"], arrays[f"{topic}.finder"], bias),
        Softmax(ranker[:-1], ranker[-1]),
        Softmax(judge[:-1], judge[-1]),
        bar,
    )
