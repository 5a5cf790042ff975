"""One contract as it is read and marked up for one party. Each reading is made on first use."""

from bisect import bisect_right
from collections.abc import Collection, Sequence
from functools import cached_property
from itertools import accumulate

import numpy as np
import regex as re

from docx_ops import Paragraph
from redliner.contract import Contract, Quote, nature
from redliner.contract.entries import find_entries
from redliner.contract.mentions import PartyNames, Side
from redliner.contract.outline import Outline
from redliner.contract.parties import Party
from redliner.contract.placeholders import find_names
from redliner.text.sentences import Sentence
from redliner.text.words import telling_stems
from redliner.topics import TOPICS
from redliner.topics.model import Model
from redliner.topics.reader import Reader

_WORD_OR_BLANK = re.compile(r"\w+")
_BACKBONE = (
    ("payment_period",),
    ("cure_period", "renewal", "agreement_term"),
    ("liability_cap", "indirect_loss", "indemnity"),
    ("governing_law",),
)
_FEWEST_TELLING_WORDS = 5
# On the finder's scale, where most sentences score about -1 on most topics.
_TOUCHES, _STATES = -0.55, 0.1


class Paper:
    """`unwanted` are the topics that the playbook asks to have removed."""

    def __init__(
        self, contract: Contract, party: Party | None, model: Model, unwanted: Collection[str] = ()
    ) -> None:
        self.contract, self.party, self.unwanted = contract, party, frozenset(unwanted)
        self._model = model

    @cached_property
    def reader(self) -> Reader:
        """Over the sentences, and any terms that are given as a label and a value."""
        entries = {entry.paragraph: entry for entry in find_entries(self.contract)}
        prose = [s for s in self.contract.sentences if s.paragraph not in entries]
        names = PartyNames.of("\n".join(p.text for p in self.contract.body), self.party)
        return Reader([*prose, *entries.values()], names, self._model)

    @cached_property
    def outline(self) -> Outline:
        return Outline(self.contract)

    @cached_property
    def names(self) -> dict[str, str]:
        return find_names(self.contract, self.party)

    @cached_property
    def is_english(self) -> bool:
        return nature.is_english(self.contract)

    @cached_property
    def is_british(self) -> bool:
        return nature.is_british(self.contract)

    @cached_property
    def kind(self) -> nature.Kind:
        kind = nature.kind_of(self.contract)
        is_a_sale = kind == "other" and self._has_sides and self.affirming("payment_period")
        return "commercial" if is_a_sale else kind

    @property
    def _has_sides(self) -> bool:
        return "customer" in self.names and "supplier" in self.names

    @cached_property
    def is_whole(self) -> bool:
        """Whether a term that is not here can be taken to be nowhere."""
        if self.outline.is_signed_first or not nature.is_whole(self.contract, self.outline.terms):
            return False
        backbone = sum(any(map(self.affirming, topics)) for topics in _BACKBONE)
        return self.kind == "nda" or (self._has_sides and backbone >= len(_BACKBONE) - 1)

    def affirming(self, topic: str) -> list[Sentence]:
        """The sentences that probably affirm the topic, for either party."""
        return [provision.sentence for provision in self.reader.affirming(topic)]

    def touches_on(self, topic: str, words: Sentence | str) -> bool:
        """Whether a sentence, or some words from one, have anything to do with the topic."""
        return bool(self.reader.scores_of(words)[self.reader.column(topic)] > _TOUCHES)

    def topics_stated(self, words: Sentence | str) -> frozenset[str]:
        """The topics that a sentence, or some words from one, plainly deal with."""
        topics = self.reader.model.finder.topics
        return frozenset(topics[n] for n in np.flatnonzero(self.reader.scores_of(words) > _STATES))

    def holder_of(self, topic: str, sentence: Sentence) -> Side | None:
        return self.reader.provision(topic, sentence).holder.side

    def is_prose(self, sentence: Sentence) -> bool:
        """False for a labelled entry, whose value can be swapped but which cannot be struck."""
        return sentence in self.outline.sentences(self.home(sentence))

    def home(self, sentence: Sentence) -> Paragraph:
        return self.contract.paragraph(sentence.paragraph)

    def cite(self, sentence: Sentence | Quote) -> str:
        """Names the clause for the lawyer, to open a sentence."""
        cited = self.contract.cite(sentence.paragraph, sentence.text)
        return cited[0].upper() + cited[1:]

    def holds(self, wording: str) -> Quote | None:
        """Where the contract has these very words, apart from punctuation, case and "the"."""
        wanted = _telling(wording)
        text, starts = self._telling_text
        at = text.find(f" {wanted}") if wanted.count(" ") >= _FEWEST_TELLING_WORDS else -1
        if at < 0:
            return None
        paragraph = self.contract.paragraphs[bisect_right(starts, at) - 1]
        whole = (s for s in self.outline.sentences(paragraph) if wanted in _telling(s.text))
        return Quote(paragraph.id, next((s.text for s in whole), paragraph.text))

    def quoted(self, quotes: Sequence[Quote]) -> list[Sentence]:
        """The sentences that any engine's quotes touch."""
        return [
            sentence
            for quote in quotes
            if quote.paragraph in self.contract
            for start, end in self.contract.paragraph(quote.paragraph).find(quote.text)[:1]
            for sentence in self.outline.sentences(self.contract.paragraph(quote.paragraph))
            if sentence.start < end and start < sentence.end
        ]

    @cached_property
    def _telling_text(self) -> tuple[str, list[int]]:
        texts = [_telling(paragraph.text) for paragraph in self.contract.paragraphs]
        return " " + "".join(texts), [0, *accumulate(map(len, texts))][:-1]


def names_topic(topic: str, heading: str) -> bool:
    """Whether a heading has only words that the topic's usual headings have."""
    stems = set(telling_stems(heading))
    return bool(stems) and stems <= set(telling_stems(" ".join(TOPICS[topic].headings)))


def _telling(text: str) -> str:
    return "".join(f"{word} " for word in _WORD_OR_BLANK.findall(text.lower()) if word != "the")
