"""Time a blackline of 600 pages, or check blacklines of real contracts with seeded changes.

    python -m tests.benchmarks.blacklines [FOLDER]

A contract with a PDF of the same name beside it is also compared with that.

Times are the least CPU time of three runs. Opening and saving is lxml's parse, serialise and zip
of one draft; comparing is opening both, marking, proving and saving.
"""

import sys
import time
from collections import Counter
from io import BytesIO
from pathlib import Path

import regex as re

from docx_ops import Document, DocxError, compare
from redliner.comparing import compare_drafts
from redliner.intake import open_document
from tests.benchmarks.docx_ops_speed import long_document, long_texts, with_lxml
from tests.docx_ops.notation import pack, unpack
from tests.docx_ops.redrafting import NEW_WORD, ONE_WORD, blackline, redrafted

MAIN = "word/document.xml"


def seconds(function, *arguments):
    def once():
        started = time.process_time()
        function(*arguments)
        return time.process_time() - started

    return min(once() for _ in range(3))


def rewritten(data, pattern, new, most=0):
    parts = unpack(data)
    return pack(parts | {MAIN: re.sub(pattern, new, parts[MAIN], count=most)})


def speed():
    old = long_document(long_texts(600))
    edited = rewritten(old, rb"(?s)(.{10000}.*?) shall ", rb"\1 need not ", 500)
    drafts = {
        "500 changes": edited,
        "500 changes, and every paragraph's runs split elsewhere": rewritten(
            edited, rb'(</w:pPr>)(<w:r>.*?"preserve">)(.)', rb"\1\2\3</w:t></w:r>\2"
        ),
    }
    floor = seconds(lambda: with_lxml(BytesIO(old), None, BytesIO()))
    print(f"Opening and saving: {floor:.2f} s")
    for name, new in drafts.items():
        taken = seconds(lambda data: compare(Document(old), Document(data), author="Us"), new)
        print(f"{name}: {taken:.2f} s, {taken / floor:.1f} times that")


def marks_one_word(old, seed):
    marked = Document(blackline(old, redrafted(old, seed, 1, ONE_WORD)).data)
    changes = [(r.kind, r.text) for r in marked.revisions]
    return len(changes) == 2 and changes[0][1].isalpha() and changes[1] == ("insert", NEW_WORD)


def is_right(old, seed):
    return not blackline(old, redrafted(old, seed, 15)).unmarked


def same_as_pdf(old, path):
    blackline = compare_drafts(Document(old), open_document(path.with_suffix(".pdf")), "Us")
    return not (Document(blackline.data).revisions or blackline.unmarked)


def seeded(folder):
    right = Counter()
    for seed, path in enumerate(paths := sorted(folder.glob("*.docx"))):
        old = Document(Document.open(path).accept()).without_comments()
        printed = [(same_as_pdf, path)] * path.with_suffix(".pdf").exists()
        for check, given in ((is_right, seed), (marks_one_word, seed), *printed):
            try:
                assert check(old, given)
                right[check.__name__] += 1
            except (AssertionError, DocxError) as error:
                print(f"{path.name} fails {check.__name__}: {error!r}", flush=True)
    print(f"Of {len(paths)}: {dict(right)}")


if __name__ == "__main__":
    seeded(Path(sys.argv[1])) if sys.argv[1:] else speed()
