"""CPU time where there are many changes, at two sizes: the second should take ten times the first.

python -m tests.benchmarks.many_changes
"""

import asyncio
import os
import tempfile
import time
from contextlib import contextmanager

from docx_ops import Document, Edit
from redliner.api.views import contract_view, review_view, view_changes
from redliner.contract import Contract
from redliner.engines.offline import OfflineEngine
from redliner.playbook import load_playbook
from redliner.report import report_json
from redliner.report.redlines import marked, marked_contract
from redliner.review import Options, review
from redliner.review.decisions import Choice
from redliner.service.database import open_database
from redliner.service.finished import FinishedReview, decide
from redliner.service.reviews import Progress, ReviewRequest, Reviews
from redliner.settings import Settings
from tests.docx_ops.notation import docx, row, table


@contextmanager
def timed(name):
    began = time.process_time()
    yield
    print(f"{name}: {time.process_time() - began:.2f} s", flush=True)


def changed_rows(count):
    document = Document(docx(table(*(row(f"Item {n} costs ten pounds.") for n in range(count)))))
    edits = [Edit("replace", p.id, "ten", "six") for p in document.paragraphs if p.text]
    with timed(f"{count} changed rows, a card each"):
        for edit in edits:
            marked(document, Contract.of(document), [edit])


def changes_in_a_paragraph(count):
    document = Document(docx(" ".join(f"Item{n}x {{ins:Sam costs}} ten." for n in range(count))))
    edits = [Edit("replace", "p1", f"Item{n}x", f"Thing{n}x") for n in range(count)]
    with timed(f"{count} changes in one paragraph"):
        marked_contract(document, edits)


def stored_review(document):
    playbook, reviews = load_playbook("nda-recipient"), Reviews(open_database(Settings()))
    result = asyncio.run(review(document, playbook, OfflineEngine(), Options(author="Ana")))
    request = ReviewRequest(
        name="a.docx", playbook="", party=None, author="Ana", deal_note="", previous=None
    )
    files = {"upload": document.data, "playbook": playbook.model_dump_json().encode()}
    with reviews.database.begin() as connection:
        review_id = reviews.add(connection, "Ana", request, files)
    reviews.finish(reviews.start(review_id), report_json(result), Progress())
    return lambda: FinishedReview.load(reviews, "Ana", review_id)


def their_changes(count, together=False):
    clauses = [
        f"The fee for item {n} is {{del:Sam ten}}{{ins:Sam six}} pounds." for n in range(count)
    ]
    name = f"{count} changes of theirs{' in one paragraph' * together}"
    document = Document(docx(" ".join(clauses)) if together else docx(*clauses))
    with timed(f"{name}, reviewed"):
        load = stored_review(document)
    with timed(f"{name}, first shown"):
        whole = review_view(load()).model_dump_json() + contract_view(load()).model_dump_json()
    finished = load()
    choice = Choice(finished.settled.their_changes[0].id, "leave")
    with timed(f"{name}, one decided"):
        decide(finished.reviews, "Ana", finished.stored.id, choice, "Ana")
        reply = view_changes(load(), since=0).model_dump_json()
    print(f"  {len(reply):,} bytes for the decision, of {len(whole):,} for everything")


if __name__ == "__main__":
    with tempfile.TemporaryDirectory() as folder:
        os.environ["REDLINE_DATA_DIR"] = folder
        for scale in (1, 10):
            changed_rows(500 * scale)
            changes_in_a_paragraph(100 * scale)
            their_changes(150 * scale)
            their_changes(100 * scale, together=True)
