"""One contract as the offline engine reads it. Each reading is made once, on first use."""

from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, islice

import regex as re

from docx_ops import Paragraph
from redliner.contract import Quote
from redliner.contract.entries import find_entries
from redliner.contract.outline import Outline
from redliner.contract.parties import find_parties
from redliner.contract.placeholders import find_names
from redliner.contract.topics import TOPICS
from redliner.engines.offline.reading import nature
from redliner.engines.offline.reading.phrasing import (
    PHRASINGS,
    compiled,
    follows,
    in_full,
    names_topic,
    plain,
)
from redliner.engines.offline.reading.sides import Sides
from redliner.engines.protocol import Matter
from redliner.text.concordance import Concordance
from redliner.text.sentences import Sentence

_KIND_NAMES = {"nda": "a confidentiality agreement", "commercial": "a commercial contract"}
_BACKBONE = (
    ("payment_period",),
    ("cure_period", "renewal"),
    ("liability_cap", "indirect_loss", "indemnity"),
    ("governing_law",),
)
_FEWEST_TELLING_WORDS = 5


@dataclass(frozen=True, slots=True)
class Sightings:
    """The sentences that mention a topic, and those of them that plainly take a stance."""

    mentioning: tuple[Sentence, ...]
    affirming: tuple[Sentence, ...]
    denying: tuple[Sentence, ...]


class Paper:
    def __init__(self, matter: Matter) -> None:
        self.contract = matter.contract
        self.asks = matter.asks
        self.party = matter.party
        self._sightings: dict[str, Sightings] = {}
        self._stated: dict[Sentence, frozenset[str]] = {}

    @cached_property
    def outline(self) -> Outline:
        return Outline(self.contract)

    @cached_property
    def names(self) -> dict[str, str]:
        return find_names(self.contract, self.party)

    @cached_property
    def sides(self) -> Sides:
        return Sides(self.party, find_parties(self.contract), self.names)

    @cached_property
    def is_english(self) -> bool:
        return nature.is_english(self.contract)

    @cached_property
    def is_british(self) -> bool:
        return nature.is_british(self.contract)

    @cached_property
    def kind(self) -> nature.Kind:
        return nature.kind_of(self.contract)

    @cached_property
    def mismatch(self) -> str:
        """Why the playbook may not be meant for this document, or ""."""
        wanted = nature.kind_wanted(self.asks)
        if wanted and wanted != self.kind:
            return f"The playbook is for {_KIND_NAMES[wanted]}, and this does not read as one."
        return ""

    @cached_property
    def is_whole(self) -> bool:
        """Whether a term that is not here can be taken to be nowhere."""
        if self.outline.is_signed_first or not nature.is_whole(self.contract, self.outline.terms):
            return False
        backbone = sum(any(self.sightings(t).mentioning for t in topics) for topics in _BACKBONE)
        has_sides = "customer" in self.names and "supplier" in self.names
        return self.kind == "nda" or (has_sides and backbone >= len(_BACKBONE) - 1)

    def headings_on(self, topic: str) -> list[Sentence]:
        """Words on the topic that were taken for a heading, though nothing stands under them."""
        return [
            Sentence(p.id, 0, len(p.text), p.text)
            for p in self.contract.body
            if p.text.strip()
            and not self.outline.sentences(p)
            and (p.in_table or not self.outline.children(p))
            and names_topic(topic, plain(p.text))
            and (self.outline.is_numbered(p) or p.in_table)
        ]

    def suspects(self, topic: str) -> list[Sentence]:
        """Sentences that may be on the topic in words of their own, going by heading or drift."""
        sentences = self.contract.sentences
        rules = PHRASINGS[topic].suspect if self.kind == "nda" else PHRASINGS[topic].hints
        headings = {sentence.heading for sentence in sentences}
        named = {h for h in headings if " and " not in plain(h) and names_topic(topic, plain(h))}
        loose = (
            s for s in sentences if s.heading in named or (rules and follows(rules, in_full(s)))
        )
        return [sentence for sentence in islice(loose, 20) if not self.topics_stated(sentence)]

    def topics_stated(self, sentence: Sentence) -> frozenset[str]:
        """The topics on which the sentence plainly takes a stance."""
        if sentence not in self._stated:
            words = plain(sentence.text)
            self._stated[sentence] = frozenset(
                topic.id
                for topic in TOPICS.values()
                if topic.kind in (self.kind, "any")
                and PHRASINGS[topic.id].mentioned_in(words)
                and PHRASINGS[topic.id].stance_of(in_full(sentence))
            )
        return self._stated[sentence]

    def sightings(self, topic: str) -> Sightings:
        if topic not in self._sightings:
            phrasing = PHRASINGS[topic]
            stances = {
                sentence: phrasing.stance_of(in_full(sentence))
                for sentence, words in self._plain.holding(compiled(phrasing.about).clues)
                if phrasing.mentioned_in(words, sentence.lead_in)
            }
            self._sightings[topic] = Sightings(
                tuple(stances),
                tuple(sentence for sentence in stances if stances[sentence] == "affirms"),
                tuple(sentence for sentence in stances if stances[sentence] == "denies"),
            )
        return self._sightings[topic]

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
    def _plain(self) -> Concordance[tuple[Sentence, str]]:
        entries = find_entries(self.contract)
        homes = {entry.paragraph for entry in entries}
        readings = [
            *((s, plain(s.text)) for s in self.contract.sentences if s.paragraph not in homes),
            *((entry, in_full(entry)) for entry in entries),
        ]
        return Concordance(readings, lambda reading: reading[1])

    @cached_property
    def _telling_text(self) -> tuple[str, list[int]]:
        texts = [_telling(paragraph.text) for paragraph in self.contract.paragraphs]
        return " " + "".join(texts), [0, *accumulate(map(len, texts))][:-1]


def quote(sentences: Sequence[Sentence]) -> tuple[Quote, ...]:
    return tuple(dict.fromkeys(Quote(s.paragraph, s.text) for s in sentences))[:5]


def _telling(text: str) -> str:
    return "".join(f"{word} " for word in re.findall(r"\w+", text.lower()) if word != "the")
