"""How many planted discrepancies proofreading quotes, and how many notes it raises without them.

    python -m tests.benchmarks.planted_discrepancies PLANTED.tsv FOLDER

The table's columns are `file` (a text file in the folder), `original` (a sentence of it) and
`planted` (what replaces that). Each row is planted by itself. It counts only if a note that the
unplanted contract lacks quotes some of the words that were changed. A note is not new if an old
one has its words or its statement.
"""

import csv
import sys
from collections import Counter
from difflib import SequenceMatcher
from pathlib import Path

import regex as re

from redliner.evals.plain_text import text_paragraphs, word_file
from redliner.proofreading import proofread

WORDS_IN_A_RUN = 4


def notes_on(text):
    return proofread(word_file(paragraph.text for paragraph in text_paragraphs(text)))


def runs_of(words):
    return {tuple(words[at : at + WORDS_IN_A_RUN]) for at in range(len(words) - WORDS_IN_A_RUN + 1)}


def changed_runs(original, planted):
    """Each run of words in the planted text that takes in a change."""
    words, reach = planted.split(), WORDS_IN_A_RUN - 1
    changes = SequenceMatcher(None, original.split(), words, autojunk=False).get_opcodes()
    spans = [(start, end) for tag, _, _, start, end in changes if tag != "equal"]
    return {
        run for start, end in spans for run in runs_of(words[max(0, start - reach) : end + reach])
    }


def kinds_that_quote(row, text, unplanted):
    """None if the original is not in the text."""
    pattern = r"\s+".join(map(re.escape, row["original"].split()))
    planted, count = re.subn(pattern, lambda _: row["planted"], text, count=1)
    if not count:
        return None
    known = {(note.kind, said) for note in unplanted for said in (note.words, note.statement)}
    changed = changed_runs(row["original"], row["planted"])
    return [
        note.kind
        for note in notes_on(planted)
        if known.isdisjoint({(note.kind, note.words), (note.kind, note.statement)})
        and any(
            quote and changed & runs_of(quote.text.split()) for quote in (note.quote, note.other)
        )
    ]


def main(table, folder):
    with Path(table).open(encoding="utf-8-sig", newline="") as lines:
        rows = list(csv.DictReader(lines, delimiter="\t", quoting=csv.QUOTE_NONE))
    texts = {row["file"]: Path(folder, row["file"]).read_text("utf-8") for row in rows}
    unplanted = {name: notes_on(text) for name, text in texts.items()}
    found = [kinds_that_quote(row, texts[row["file"]], unplanted[row["file"]]) for row in rows]
    quoted = Counter(kinds[0] for kinds in found if kinds)
    raised = Counter(note.kind for notes in unplanted.values() for note in notes)
    print(f"Quoted {quoted.total()} of {len(rows)}: {dict(quoted)}")
    print(f"Could not be planted: {found.count(None)}")
    print(f"Unplanted, {raised.total()} notes on {len(texts)} contracts: {dict(raised)}")


if __name__ == "__main__":
    main(*sys.argv[1:])
