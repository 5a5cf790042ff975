"""Import each playbook of a set, and compare the tests that are read with the right ones.

python -m tests.benchmarks.unseen_positions [FOLDER] [--misses]
"""

import csv
import sys
from collections import Counter
from pathlib import Path

from redliner.playbook import Point
from redliner.playbook.limits import places_in
from redliner.playbook.matching import matched
from redliner.text.quantities import find_quantities
from tests.benchmarks.unseen_clauses import UNSEEN


def size(words):
    return [(q.key, q.times_a_year(words) == 12) for q in find_quantities(words or "")]


def is_right(point, row):
    if point.topic not in row["topic"].split("|") or point.want != (row["want"] == "true"):
        return False
    limit = point.limit
    if not limit:
        return not any(row[name] for name in ("min", "max", "one_of"))
    if limit.target:
        return size(limit.target) == size(row["min"] or row["max"])
    return (size(limit.min), size(limit.max), set(limit.one_of)) == (
        size(row["min"]),
        size(row["max"]),
        set(places_in(tuple((row["one_of"] or "").split("|")))),
    )


def score(folder, show_misses):
    counts = Counter()
    for path in sorted(folder.glob("playbook-*.tsv")):
        lines = path.read_text("utf-8").splitlines()[1:]
        for row in csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE):
            point = matched(Point(id="point", title=row["Issue"], position=row["Position"]))
            acts = bool(point.topic) and point.confirmed is not False
            verdict = "right" if is_right(point, row) else "wrong"
            counts[f"{verdict}, {'acted on' if acts else 'held for confirmation'}"] += 1
            if show_misses and not (acts and verdict == "right"):
                print(verdict, acts, list(row.values()), point.topic, point.want, point.limit)
    print(dict(counts))


if __name__ == "__main__":
    folders = [Path(word) for word in sys.argv[1:] if word != "--misses"]
    score(folders[0] if folders else UNSEEN, "--misses" in sys.argv)
