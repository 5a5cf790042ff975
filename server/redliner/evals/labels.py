"""Model-made labels on sentences of the public contracts, for what their authors did not label.

A line of `labels.tsv` has a digest of the sentence, a topic, a stance and, if it is not silent, the
offsets of the holder's mentions and the spans of the values. It holds none of the text.
"""

import hashlib
from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from pathlib import Path

from redliner.topics.topic import STANCES
from redliner.topics.training.specimens import Mark, Specimen

LABELS = Path(__file__).with_name("labels.tsv")


def sentence_digest(text: str) -> str:
    return hashlib.sha256(text.encode()).hexdigest()[:10]


def with_model_labels(specimens: Sequence[Specimen]) -> Iterator[Specimen]:
    """On a topic that a contract's own labels cover, they decide whether a sentence affirms it."""
    labels = _read()
    for specimen in specimens:
        marks = defaultdict(dict, {topic: dict(own) for topic, own in specimen.marks.items()})
        for row, passage in enumerate(specimen.passages):
            for topic, mark in labels.get(sentence_digest(passage.text), {}).items():
                public = marks[topic].get(row)
                agrees = public.stance == mark.stance if public else mark.stance == "denies"
                if topic not in specimen.answers or agrees:
                    marks[topic][row] = mark
        yield replace(specimen, marks=dict(marks))


def _read() -> Mapping[str, Mapping[str, Mark]]:
    labels: dict[str, dict[str, Mark]] = defaultdict(dict)
    for line in LABELS.read_text("utf-8").splitlines():
        digest, topic, stance, holders, values = (*line.split("\t"), "", "")[:5]
        spans = (span.partition("-") for span in values.split())
        labels[digest][topic] = Mark(
            next(known for known in STANCES if known == stance),
            tuple(map(int, holders.split())) or None,
            tuple((int(start), int(end)) for start, _, end in spans),
        )
    return labels
