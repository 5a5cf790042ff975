"""`redline review` and `redline apply` against python-docx opening and saving the same file.

    python -m tests.benchmarks.commands CONTRACT.docx [PAGES...]

The contract's body is repeated to 60 and 600 pages. Each figure is for a whole process (Unix only):
the least time of several, and the peak memory.
"""

import json
import os
import random
import subprocess
import sys
import tempfile
import time
from copy import deepcopy
from pathlib import Path
from typing import NamedTuple

WORDS_A_PAGE, EDITS, REPEATS = 500, 500, 3
OPEN_AND_SAVE = "import docx, sys; docx.Document(sys.argv[1]).save(sys.argv[2])"


class Cost(NamedTuple):
    cpu: float
    wall: float
    megabytes: float


def write_inputs(source, pages, folder):
    import docx

    from docx_ops import Document

    document = docx.Document(source)
    *blocks, section = document.element.body
    words = sum(len(p.text.split()) for p in Document.open(source).paragraphs)
    for _ in range(round(int(pages) * WORDS_A_PAGE / words) - 1):
        for block in blocks:
            section.addprevious(deepcopy(block))
    document.save(f"{folder}/in.docx")
    long = Document.open(f"{folder}/in.docx")
    clauses = [p for p in long.paragraphs if " will " in p.text and "{" not in p.text]
    edits = [
        {"op": "replace", "paragraph": p.id, "old_text": "will", "new_text": "must"}
        | {"occurrence": 1}
        for p in random.Random(0).sample(clauses, min(EDITS, len(clauses)))
    ]
    Path(folder, "edits.json").write_text(json.dumps(edits), encoding="utf-8")


def cost_of(arguments, folder):
    began, quiet = time.perf_counter(), subprocess.DEVNULL
    child = subprocess.Popen([sys.executable, *arguments], cwd=folder, stdout=quiet, stderr=quiet)
    _, status, used = os.wait4(child.pid, 0)
    assert status == 0, arguments
    megabytes = used.ru_maxrss / (1024**2 if sys.platform == "darwin" else 1024)
    return Cost(used.ru_utime + used.ru_stime, time.perf_counter() - began, megabytes)


def measure(source, pages):
    playbook = ["--playbook", "commercial-customer", "--engine", "offline"]
    commands = [
        ["-c", OPEN_AND_SAVE, "in.docx", "saved.docx"],
        ["-m", "redliner", "review", "in.docx", "-o", "out", *playbook],
        ["-m", "redliner", "apply", "in.docx", "edits.json", "-o", "out.docx", "--author", "Us"],
    ]
    with tempfile.TemporaryDirectory() as folder:
        # In a process of its own, since Linux counts a parent's memory in its child's peak.
        writing = [sys.executable, "-m", __spec__.name, "--write", source, str(pages), folder]
        subprocess.run(writing, check=True)
        rounds = [[cost_of(command, folder) for command in commands] for _ in range(REPEATS)]
    return [Cost(*map(min, zip(*costs, strict=True))) for costs in zip(*rounds, strict=True)]


def row(name, ours, floor, unit):
    digits = 2 if unit == "s" else 0
    figures = " | ".join(f"{each:.{digits}f} {unit}" for each in (floor, ours))
    print(f"| {name} | {figures} | {ours / floor:.1f} |", flush=True)


def main(source, *sizes):
    print("| Command | python-docx | Redliner | Times |\n|---|---|---|---|")
    for pages in sizes or (60, 600):
        floor, review, applied = measure(source, pages)
        row(f"`review`, {pages} pages, CPU time", review.cpu, floor.cpu, "s")
        row(f"`review`, {pages} pages, memory", review.megabytes, floor.megabytes, "MB")
        row(f"`apply`, {pages} pages, wall time", applied.wall, floor.wall, "s")


if __name__ == "__main__":
    write_inputs(*sys.argv[2:]) if sys.argv[1] == "--write" else main(*sys.argv[1:])
