"""Labelled contracts, in the one shape that every data set is read into."""

import hashlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from redliner.engines.offline.classifier import Stance
from redliner.engines.offline.classifier.lessons import Answer, Lesson
from redliner.evals.plain_text import text_paragraphs
from redliner.text.sentences import Sentence, split_sentences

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

    def lesson(self) -> Lesson:
        """The contract as the classifier learns from it."""
        paragraphs = {paragraph.id: paragraph for paragraph in text_paragraphs(self.text)}
        sentences = split_sentences(paragraphs.values())
        spans = [paragraphs[s.paragraph].source_span(s.start, s.end) for s in sentences]
        answers = {
            topic: Answer(label.stance, _evidence(label, sentences, spans))
            for topic, label in self.labels.items()
        }
        return Lesson(self.digest, sentences, answers)


def _evidence(
    label: Label, sentences: Sequence[Sentence], spans: Sequence[Span]
) -> tuple[int, ...]:
    """The labelled sentences, less the lead-ins of labelled items: an item carries its own."""
    marked = [n for n, span in enumerate(spans) if label.overlaps(span)]
    lead_ins = "\n".join(sentences[n].lead_in for n in marked)
    return tuple(n for n in marked if sentences[n].text[-100:] not in lead_ins)
