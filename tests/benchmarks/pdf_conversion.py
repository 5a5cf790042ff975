"""PDFs converted, against the text of the same contracts.

    python -m tests.benchmarks.pdf_conversion CUAD_FOLDER [--points | --mutations]

The folder has `pdf/` and `full_contract_txt/`. `--points` also reviews both versions, and
`--mutations` converts damaged copies instead.
"""

import asyncio
import resource
import sys
import time
from collections import Counter
from pathlib import Path

import regex as re

from docx_ops import DocxError
from redliner.engines.offline import OfflineEngine
from redliner.evals.plain_text import text_paragraphs, word_file
from redliner.intake import open_document, read_document
from redliner.playbook import load_playbook
from redliner.review import review
from redliner.text.typed_numbers import typed_number
from tests.intake.pdfs import mutated


def words(text):
    return Counter(re.findall(r"[^\W_]+", text.lower()))


def cut_short(document):
    """The body's paragraphs, and those that end mid-sentence: with no stop, and either on a word
    that ends no sentence or before a paragraph that starts in lower case and has no number."""
    texts = [p.text.strip() for p in document.paragraphs if p.story == "body" and p.text.strip()]
    cut = [
        (text, following)
        for text, following in zip(texts, [*texts[1:], "."], strict=True)
        if not re.search(r"""(?:[.:;!?]["”’')\]]*|[;,] (?:and|or))$""", text)
        and (
            re.search(r"\b(?:the|an?|of|to|in|by|for|with|any|its|such|that|shall)$", text)
            or (following[0].islower() and not typed_number(following))
        )
    ]
    return texts, cut


def outcomes(document):
    result = asyncio.run(review(document, load_playbook("commercial-customer"), OfflineEngine()))
    return [point.outcome for point in result.points]


def main(folder, with_points):
    total = Counter()
    for path in sorted((folder / "pdf").glob("*.pdf")):
        source = (folder / "full_contract_txt" / f"{path.stem}.txt").read_text()
        started = time.perf_counter()
        document = open_document(path)
        own = Counter(seconds=time.perf_counter() - started)
        texts, cut = cut_short(document)
        own.update(words=words(source).total(), paragraphs=len(texts), cut=len(cut))
        own.update(kept=(words(source) & words(" ".join(texts))).total())
        if with_points:
            typed = word_file(p.text for p in text_paragraphs(source))
            same = [a == b for a, b in zip(outcomes(document), outcomes(typed), strict=True)]
            own.update(points=len(same), same=sum(same))
        show(path.stem[:30], own)
        total.update(own)
    show("All", total)


def mutations(folder):
    """Anything but a document or a refusal ends the run with its traceback."""
    results, longest = Counter(), 0
    for number, path in enumerate(sorted((folder / "pdf").glob("*.pdf"))):
        for seed in range(3 * number, 3 * number + 3):
            started = time.perf_counter()
            try:
                read_document(mutated(path.read_bytes(), seed))
                results["converted"] += 1
            except DocxError as refusal:
                results[str(refusal)] += 1
            longest = max(longest, time.perf_counter() - started)
    peak = resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss // 1024
    print(dict(results), f"longest {longest:.1f} s, peak {peak} MB")


def show(name, counts):
    print(
        f"{name:<30} words kept {counts['kept'] / counts['words']:6.1%}"
        f"  cut short {counts['cut']:3} of {counts['paragraphs']:4}"
        f"  same outcome {counts['same']:3} of {counts['points']:3}  {counts['seconds']:.1f} s"
    )


if __name__ == "__main__":
    if "--mutations" in sys.argv:
        mutations(Path(sys.argv[1]))
    else:
        main(Path(sys.argv[1]), "--points" in sys.argv)
