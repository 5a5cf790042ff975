"""Time 60-page reviews as whole processes: python -m tests.benchmarks.offline_review [FILE.txt...]

Each file is cut to 60 pages. Without one, the fictional services agreement is repeated.
"""

import subprocess
import sys
import tempfile
import time
from itertools import cycle
from pathlib import Path
from statistics import median

from docx_ops import Document
from redliner.evals.plain_text import text_paragraphs
from tests.drafts import docx

WORDS_A_PAGE = 500
SOURCE = Path(__file__).parents[2] / "fixtures" / "msa.docx"


def sixty_pages(paragraphs):
    texts, words = [], 0
    for text in cycle(paragraphs):
        texts.append(text)
        words += len(text.split())
        if words >= 60 * WORDS_A_PAGE:
            break
    return docx(*texts)


def seconds(path):
    command = [sys.executable, "-m", "redliner", "review", path, "-o", path.parent / "out"]
    command += ["--playbook", "commercial-customer", "--engine", "offline"]
    began = time.perf_counter()
    subprocess.run(command, check=True, capture_output=True)
    return time.perf_counter() - began


if __name__ == "__main__":
    sources = {
        file.name: [p.text for p in text_paragraphs(file.read_text("utf-8"))]
        for file in map(Path, sys.argv[1:])
    } or {SOURCE.name: [f"{p.label} {p.text}".strip() for p in Document.open(SOURCE).paragraphs]}
    with tempfile.TemporaryDirectory() as folder:
        path = Path(folder) / "long.docx"
        for name, paragraphs in sources.items():
            path.write_bytes(sixty_pages(paragraphs))
            times = [seconds(path) for _ in range(7)]
            print(
                f"{name[:40]}: median {median(times):.1f} s, {min(times):.1f} to {max(times):.1f}"
            )
