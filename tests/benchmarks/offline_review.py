"""Time a 60-page review as a whole process: python -m tests.benchmarks.offline_review"""

import os
import subprocess
import sys
import tempfile
import time
from itertools import cycle
from pathlib import Path
from statistics import median

from docx_ops import Document
from tests.drafts import docx

WORDS_A_PAGE = 500
SOURCE = Path(__file__).parents[2] / "fixtures" / "msa.docx"


def contract(pages):
    """The fictional services agreement, over and over."""
    texts, words = [], 0
    for paragraph in cycle(Document.open(SOURCE).paragraphs):
        texts.append(f"{paragraph.label} {paragraph.text}".strip())
        words += len(paragraph.text.split())
        if words >= pages * WORDS_A_PAGE:
            break
    return docx(*texts)


def seconds(path, playbook):
    """Wall time, and processor time where the system reports it."""
    command = [sys.executable, "-c", "from redliner.cli import main; main()", "review", path]
    command += ["-o", path.parent / "out", "--playbook", playbook, "--engine", "offline"]
    began, before = time.perf_counter(), os.times()
    subprocess.run(command, check=True, capture_output=True)
    after = os.times()
    used = after.children_user + after.children_system
    return time.perf_counter() - began, used - before.children_user - before.children_system


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "long.docx"
        path.write_bytes(contract(60))
        for playbook in ("commercial-customer", "nda-mutual"):
            wall, processor = map(
                median, zip(*(seconds(path, playbook) for _ in range(5)), strict=True)
            )
            print(f"{playbook}: {wall:.2f} s, of which {processor:.2f} s on the processor")
