"""The blackline of any two drafts that `redliner.intake` can read."""

from collections import Counter
from dataclasses import replace

from docx_ops import Blackline, Document, compare
from redliner.intake import Converted, was_pdf


def compare_drafts(old: Document, new: Document, author: str) -> Blackline:
    """`docx_ops.compare`, of the words alone if either draft was a PDF."""
    drafts = {"old": old, "new": new}
    converted = {which: d for which, d in drafts.items() if isinstance(d, Converted)}
    made = compare(old, new, author=author, words_only=was_pdf(old) or was_pdf(new))
    sources = (
        f"The {which} draft was converted from .{d.source}." for which, d in converted.items()
    )
    return replace(made, notices=(*sources, *made.notices))


def summary(blackline: Document) -> str:
    """Such as "3 words struck, 1 added and 20 moved. Formatting changed in 2 paragraphs." """
    words: Counter[str] = Counter()
    restyled = set()
    for revision in blackline.revisions:
        words[revision.kind] += len(revision.text.split())
        if revision.kind == "format":
            restyled.add(revision.paragraph)
    struck, added, moved = words["delete"], words["insert"], words["move_to"]
    if struck or added or moved:
        counts = f"{struck:,} word{'s' * (struck != 1)} struck, {added:,} added, {moved:,} moved."
    elif words.keys() - {"format"}:
        counts = "No word changed; only spacing, paragraph breaks or objects did."
    else:
        counts = "No word changed."
    places = f"{len(restyled):,} paragraph{'s' * (len(restyled) != 1)}"
    return f"{counts} Formatting changed in {places}." if restyled else counts
