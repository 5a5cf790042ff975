"""Review labelled contracts with the data set's points as a lawyer put them, in a spreadsheet.

python -m tests.benchmarks.own_words CONTRACTNLI.json CUAD_FOLDER [FOLDER]

Contracts that the weights were trained on are left out.
"""

import asyncio
import csv
import sys
from collections import Counter
from pathlib import Path

import regex as re

from redliner.engines.offline import OfflineEngine
from redliner.evals.contractnli import TOPIC_OF_POINT, read_contractnli
from redliner.evals.cuad import EVERY_CATEGORY, read_cuad
from redliner.evals.observed import observe
from redliner.evals.trial import try_sample
from redliner.topics.model import Model
from tests.benchmarks.unseen_clauses import UNSEEN
from tests.playbook.files import delimited, read


def answers(path, topics, samples):
    """Each row's first point, with the label that the data set gives its subject."""
    lines = path.read_text("utf-8").splitlines()
    rows = list(csv.reader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))
    cells = [[re.sub(r"\{(\{\w+\})\}", r"\1", cell) for cell in row[1:]] for row in rows]
    playbook = read(delimited(cells), "ours.csv")
    subjects = {row[1]: topics[row[0]] for row in rows[1:]}
    for sample in samples:
        if sample.digest not in Model.shipped().trained_on:
            for answer in asyncio.run(try_sample(sample, playbook, observe(OfflineEngine()))):
                if label := sample.labels.get(subjects.get(answer.point.title)):
                    yield answer, label, any(map(label.overlaps, answer.quoted[:3]))


def score_ndas(path, data):
    counts = Counter()
    for answer, label, is_shown in answers(path, TOPIC_OF_POINT, read_contractnli(data)):
        # Every row asks for the statement, however its point was read.
        met = {"meets": "affirms", "deviates": "denies"}.get(answer.verdict, "silent")
        stance = "silent" if answer.stance == "silent" else met
        counts.update(
            all=1, settled=answer.settled, right=answer.settled and stance == label.stance
        )
        counts.update(there=label.stance != "silent", shown=is_shown)
    show(counts, settled="all", right="settled", shown="there")


def score_unwanted(path, data):
    counts = Counter()
    for answer, label, is_shown in answers(path, EVERY_CATEGORY, read_cuad(data)):
        passed, edited = (answer.outcome == end for end in ("no_change", "changed"))
        if label.stance == "affirms":
            counts.update(there=1, shown=is_shown, passed=passed)
        else:
            counts.update(absent=1, cleared=passed, edited=edited)
    show(counts, shown="there", passed="there", cleared="absent", edited="absent")


def show(counts, **shares):
    for part, whole in shares.items():
        print(
            f"{part}: {counts[part]} of {counts[whole]}, {counts[part] / (counts[whole] or 1):.1%}"
        )


if __name__ == "__main__":
    ndas, commercial, folder = [*map(Path, sys.argv[1:]), UNSEEN][:3]
    score_ndas(folder / "nli.tsv", ndas)
    score_unwanted(folder / "cuad.tsv", commercial)
