"""Read ContractNLI's evidence table, which has part of the text of each of its training NDAs.

A row holds the evidence for one point or, where the NDA is silent on it, some sentences at random.
An NDA's rows stand together, so they make a short contract that is labelled on every point.
"""

import csv
from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from pathlib import Path

from redliner.contract.mentions import PartyNames
from redliner.evals.corpus import Sample, without_lead_ins
from redliner.evals.plain_text import text_paragraphs
from redliner.text.sentences import Sentence, split_sentences
from redliner.topics.passages import Passage
from redliner.topics.topic import Stance
from redliner.topics.training.specimens import Mark, Specimen

_STANCES: dict[str, Stance] = {"0": "affirms", "1": "denies", "2": "silent"}
_SAME_NDA = 0.9

Row = Mapping[str, str]


def read_evidence(
    path: Path, topics: Mapping[str, str], whole: Sequence[Sample]
) -> Iterator[Specimen]:
    """`topics` are by hypothesis. NDAs that are among the `whole` ones are left out."""
    with path.open(encoding="utf-8-sig", newline="") as file:
        rows = list(csv.DictReader(file))
    for _, group in groupby(rows, lambda row: (row["num_spans"], row["num_tokens"])):
        own = list(group)
        lines = [line for row in own for line in row["concatenated_spans"].split("\n")]
        if not any(_holds_most(sample.text, lines) for sample in whole):
            yield _specimen(own, topics, "\n".join(lines))


def _holds_most(text: str, lines: Sequence[str]) -> bool:
    return lines[0] in text and sum(line in text for line in lines) >= _SAME_NDA * len(lines)


def _specimen(rows: Sequence[Row], topics: Mapping[str, str], text: str) -> Specimen:
    answers = {topics[row["hypothesis"]]: _STANCES[row["label"]] for row in rows}
    said = [split_sentences(text_paragraphs(row["concatenated_spans"])) for row in rows]
    distinct: dict[str, Sentence] = {}
    for sentence in (sentence for sentences in said for sentence in sentences):
        if sentence.text not in distinct or sentence.lead_in:
            distinct[sentence.text] = sentence
    place = {words: at for at, words in enumerate(distinct)}
    marks = {
        topic: {place[own[n].text]: Mark(stance) for n in without_lead_ins(range(len(own)), own)}
        for (topic, stance), own in zip(answers.items(), said, strict=True)
        if stance != "silent"
    }
    names = PartyNames.of(text)
    passages = tuple(Passage.of(sentence, names) for sentence in distinct.values())
    return Specimen(Sample("", text, {}).digest, passages, marks, answers)
