"""Labelled contracts, in the one shape that every data set is read into."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from redliner.contract.mentions import PartyNames
from redliner.evals.plain_text import text_paragraphs
from redliner.text.sentences import Sentence, split_sentences
from redliner.topics.passages import Passage
from redliner.topics.topic import Stance
from redliner.topics.training.specimens import Mark, Specimen

Span = tuple[int, int]


@dataclass(frozen=True, slots=True)
class Label:
    stance: Stance
    spans: tuple[Span, ...] = ()

    def overlaps(self, span: Span) -> bool:
        return any(start < span[1] and span[0] < end for start, end in self.spans)


@dataclass(frozen=True, slots=True)
class Sample:
    """One contract of a data set. `labels` is keyed by topic, and is empty if it has none."""

    id: int | str
    text: str
    labels: Mapping[str, Label]

    @property
    def digest(self) -> str:
        return hashlib.sha256(" ".join(self.text.split()).encode(errors="replace")).hexdigest()

    @property
    def is_blank(self) -> bool:
        return not text_paragraphs(self.text)

    def specimen(self) -> Specimen:
        """The contract as the reader learns from it."""
        paragraphs = {paragraph.id: paragraph for paragraph in text_paragraphs(self.text)}
        sentences = split_sentences(paragraphs.values())
        spans = [paragraphs[s.paragraph].source_span(s.start, s.end) for s in sentences]
        names = PartyNames.of("\n".join(paragraph.text for paragraph in paragraphs.values()))
        marks = {}
        for topic, label in self.labels.items():
            labelled = [n for n, span in enumerate(spans) if label.overlaps(span)]
            marks[topic] = dict.fromkeys(without_lead_ins(labelled, sentences), Mark(label.stance))
        passages = tuple(Passage.of(sentence, names) for sentence in sentences)
        answers = {topic: label.stance for topic, label in self.labels.items()}
        return Specimen(self.digest, passages, marks, answers)


def without_lead_ins(labelled: Sequence[int], sentences: Sequence[Sentence]) -> list[int]:
    """The labelled sentences, less the lead-ins of labelled items: an item carries its own."""
    lead_ins = "\n".join(sentences[n].lead_in for n in labelled)
    return [n for n in labelled if sentences[n].text[-100:] not in lead_ins]
