"""Time opening and comparing two drafts of 600 pages.

python -m tests.benchmarks.hidden_changes
"""

import time

from docx_ops import Document, Edit
from redliner.negotiation.hidden import find_hidden_changes
from tests.benchmarks.docx_ops_speed import long_document, long_texts, rewrites


def edited(data, author, count):
    document = Document(data)
    changes = rewrites([paragraph.text for paragraph in document.paragraphs], count)
    edits = [Edit("replace", document.paragraphs[n].id, old, new) for n, old, new in changes]
    return document.redline([edit for edit in edits if not document.check([edit])], author=author)


def main():
    sent = edited(long_document(long_texts(600)), "Us", 500)
    for untracked in (50, 1000):
        tampered = Document(edited(sent, "Sly", untracked)).accept("Sly")
        returned = edited(tampered, "Them", 400)
        started = time.process_time()
        changes = find_hidden_changes(Document(sent), Document(returned))
        print(
            f"{len(changes)} of {untracked} found in {time.process_time() - started:.1f} s of CPU"
        )


if __name__ == "__main__":
    main()
