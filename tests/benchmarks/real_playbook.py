"""What `redline review` does with nda-recipient on labelled NDAs, for the points that have labels.

python -m tests.benchmarks.real_playbook CONTRACTNLI.json [--misses]
"""

import asyncio
import sys
from collections import Counter
from pathlib import Path

from redliner.engines.offline import OfflineEngine
from redliner.evals.contractnli import read_contractnli
from redliner.evals.plain_text import text_paragraphs, word_file
from redliner.playbook import load_playbook
from redliner.review import review

MISSES = {("needed", "no_change"), ("fine", "changed")}


def score(path, show_misses):
    playbook, counts = load_playbook("nda-recipient"), Counter()
    for sample in read_contractnli(path):
        document = word_file(paragraph.text for paragraph in text_paragraphs(sample.text))
        result = asyncio.run(review(document, playbook, OfflineEngine()))
        for point, found in zip(playbook.points, result.points, strict=True):
            if label := sample.labels.get(point.topic):
                departs = label.stance == ("denies" if point.want else "affirms")
                is_needed = departs or (label.stance == "silent" and point.required)
                end = ("needed" if is_needed else "fine", found.outcome)
                counts[end] += 1
                if show_misses and (end in MISSES or found.outcome == "for_person"):
                    print(*end, sample.id, point.id, label.stance, found.reason, sep="\t")
    for kind in ("needed", "fine"):
        ends = {end: counts[kind, end] for end in ("changed", "for_person", "no_change")}
        print(kind, {end: f"{n} ({n / sum(ends.values()):.1%})" for end, n in ends.items()})


if __name__ == "__main__":
    score(Path(sys.argv[1]), "--misses" in sys.argv)
