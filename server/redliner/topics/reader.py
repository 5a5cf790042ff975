"""Find and read: the provisions that a contract has on a topic, and the stance that they take."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import cached_property

import numpy as np

from redliner.contract.mentions import PartyNames, Side
from redliner.text.sentences import Sentence
from redliner.topics.bags import Floats, Parts
from redliner.topics.clues import holder_clues, mentions_in_play, stance_clues, value_clues
from redliner.topics.finder import Shortlist
from redliner.topics.likeness import Likeness
from redliner.topics.model import Model, probability_of
from redliner.topics.passages import Passage
from redliner.topics.provisions import LIKELY, Holder, Provision, Reading, for_judge
from redliner.topics.topic import STANCES, TOPICS, Topic

FAINTEST = 0.02
_IN_SIGHT = -0.4
_USUALLY = 0.9
_PLAINLY = 2.5
_FAR_BEHIND, _UNLIKELY = 1.3, 0.25
_AT_A_TIME = 500  # passages, whose features are all in memory while they are scored


class Reader:
    """One contract's sentences, in order. Each topic is read once, on first use."""

    def __init__(self, sentences: Sequence[Sentence], names: PartyNames, model: Model) -> None:
        self.sentences, self.names, self.model = sentences, names, model
        self._others: dict[Sentence, Passage] = {}
        self._said: dict[tuple[str, Sentence], Provision] = {}
        self._found: dict[str, list[tuple[Sentence, float]]] = {}

    def __contains__(self, sentence: Sentence) -> bool:
        return sentence in self._rows

    def revised(self, sentences: Sequence[Sentence]) -> "Reader":
        """A reader of the text as edited, which reads only the new sentences afresh."""
        reader = Reader(sentences, self.names, self.model)
        new = Reader([s for s in sentences if s not in self._rows], self.names, self.model)
        rows = self._rows | {s: len(self.sentences) + n for s, n in new._rows.items()}
        order = [rows[sentence] for sentence in sentences]
        passages = [*self.passages, *new.passages]
        reader.passages = [passages[row] for row in order]
        reader.scores = np.vstack((self.scores, new.scores))[order]
        return reader

    @cached_property
    def passages(self) -> list[Passage]:
        return [Passage.of(sentence, self.names) for sentence in self.sentences]

    @cached_property
    def scores(self) -> Floats:
        """The finder's: a row for each sentence, and a `column` for each topic."""
        starts = range(0, len(self.passages) or 1, _AT_A_TIME)
        batches = (Parts.of(self.passages[at : at + _AT_A_TIME]) for at in starts)
        return np.vstack([self.model.finder.best_scores(parts) for parts in batches])

    def scores_of(self, words: Sentence | str) -> Floats:
        if isinstance(words, Sentence) and words in self._rows:
            return np.asarray(self.scores[self._rows[words]])
        return np.asarray(self.model.finder.best_scores(Parts.of([self.passage(words)]))[0])

    def passage(self, words: Sentence | str) -> Passage:
        sentence = Sentence("", 0, len(words), words) if isinstance(words, str) else words
        if (row := self._rows.get(sentence)) is not None:
            return self.passages[row]
        if sentence not in self._others:
            self._others[sentence] = Passage.of(sentence, self.names)
        return self._others[sentence]

    def topics_in_sight(self) -> list[str]:
        """Those on which some sentence scores well enough to be worth reading."""
        best = self.scores.max(axis=0, initial=-1)
        return [self.model.finder.topics[n] for n in np.argsort(-best) if best[n] > _IN_SIGHT]

    def most_like(self, words: str, least: float) -> list[tuple[Sentence, float]]:
        """Up to three sentences that are at least this like the words, with their likeness."""
        likeness = self._likeness.to(self.passage(words))
        best = np.argsort(-likeness, kind="stable")[:3]
        return [(self.sentences[n], float(likeness[n])) for n in best if likeness[n] >= least]

    def column(self, topic: str) -> int:
        return self._columns[topic]

    def provisions(self, topic: str, least: float = FAINTEST) -> tuple[Provision, ...]:
        """The sentences at least this likely to bear on the topic, likeliest first."""
        if topic not in self._found:
            found = self._find(topic) if self.sentences and topic in self._columns else ()
            self._found[topic] = sorted(found, key=lambda each: -each[1])
        return tuple(
            self.provision(topic, *each) for each in self._found[topic] if each[1] >= least
        )

    def affirming(self, topic: str, least: float = LIKELY) -> list[Provision]:
        """Those at least this likely to affirm it, for either party."""
        return [p for p in self.provisions(topic, least) if p.affirming >= least]

    def reading(self, topic: str, provisions: Sequence[Provision], side: Side | None) -> Reading:
        """The stance that these provisions take, as far as their holder is `side`."""
        weighed = [replace(p, bearing=p.bearing * p.holder.concerns(side)) for p in provisions]
        kept = sorted((p for p in weighed if p.bearing >= FAINTEST), key=lambda p: -p.bearing)
        figures = for_judge([p.bearing for p in kept], [p.denial for p in kept])
        odds = self.model.judge.probabilities(self._columns[topic], figures)
        if not kept:  # However usual a clause is, it is not there without a sentence to show.
            odds[1:] *= 0.2
        return Reading(dict(zip(STANCES, (odds / odds.sum()).tolist(), strict=True)), tuple(kept))

    def provision(self, topic_id: str, sentence: Sentence, bearing: float = 1.0) -> Provision:
        """What the sentence says, taking it to be on the topic."""
        if (topic_id, sentence) not in self._said:
            self._said[topic_id, sentence] = self._read(topic_id, sentence)
        return replace(self._said[topic_id, sentence], bearing=bearing)

    def _read(self, topic_id: str, sentence: Sentence) -> Provision:
        topic, passage, model = TOPICS[topic_id], self.passage(sentence), self.model
        worth = model.finder.weights_of(passage.words, topic_id)
        values = tuple(
            (
                value.moved(-passage.offset),
                model.value.probability(value_clues(topic, passage, worth, value)),
            )
            for value in passage.values(topic.measure)
            if value.start >= passage.offset
        )
        denial = model.denial.probability(stance_clues(topic, passage, worth))
        holder = self._holder(topic, passage, worth)
        return Provision(sentence, 1.0, denial, holder, values)

    @cached_property
    def _likeness(self) -> Likeness:
        return Likeness(self.passages)

    @cached_property
    def _rows(self) -> dict[Sentence, int]:
        return {sentence: row for row, sentence in enumerate(self.sentences)}

    @cached_property
    def _columns(self) -> dict[str, int]:
        return {topic: column for column, topic in enumerate(self.model.finder.topics)}

    def _find(self, topic: str) -> Iterator[tuple[Sentence, float]]:
        shortlist = Shortlist.of(topic, self.model.finder.topics, self.scores, self.passages)
        bearing = self.model.ranker.probabilities(self._columns[topic], shortlist.standing)[:, 1]
        for row, chance in zip(shortlist.rows.tolist(), bearing.tolist(), strict=True):
            chance *= _UNLIKELY if self._is_anothers(row, topic) else 1
            if chance >= FAINTEST and not self.passages[row].is_a_fragment:
                yield self.sentences[row], chance

    def _is_anothers(self, row: int, topic: str) -> bool:
        """Whether it says one thing, and that is plainly on another topic.

        Public labels often take in the neighbours of the sentence that counts.
        """
        passage, own = self.passages[row], self.scores[row, self._columns[topic]]
        is_simple = "," not in passage.text[passage.offset :] and len(passage.words) < 40
        return is_simple and bool(own < 0 and self.scores[row].max() - own > _FAR_BEHIND)

    def _holder(self, topic: Topic, passage: Passage, worth: Floats) -> Holder:
        if topic.party == "both":
            return Holder(1.0, 1.0)
        by_side: dict[Side | None, list[float]] = defaultdict(list)
        for mention in mentions_in_play(passage, worth)[:12]:
            clues = holder_clues(topic, passage, worth, mention)
            by_side[mention.side].append(self.model.holder.log_odds(clues))
        odds = {side: sum(each) / len(each) ** 0.5 for side, each in by_side.items()}
        us, them = odds.get("us", 0.0), odds.get("them", 0.0)
        usual = self.names.side_of(topic.role)
        if "both" in odds and (odds.keys() == {"both"} or odds["both"] > max(us, them, 0)):
            return Holder(1.0, 1.0)
        if min(us, them) > _PLAINLY:
            return Holder(1.0, 1.0)
        if not odds.keys() & {"us", "them"}:
            if usual in ("us", "them"):
                return Holder(
                    *((_USUALLY, 1 - _USUALLY) if usual == "us" else (1 - _USUALLY, _USUALLY))
                )
            return Holder(0.5, 0.5) if None in odds and not usual else Holder(1.0, 1.0)
        ours = probability_of(us - them + {"us": 1.2, "them": -1.2}.get(usual or "", 0))
        return Holder(ours, 1 - ours)
