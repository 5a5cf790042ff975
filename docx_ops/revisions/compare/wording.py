"""A blackline of the words alone, for a draft that has been through a PDF.

New words take the old draft's look.
"""

import re
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from datetime import datetime
from itertools import groupby

from docx_ops.document import Document
from docx_ops.editing.edits import Edit, Splice
from docx_ops.reading.folding import fold
from docx_ops.reading.paragraph import Paragraph
from docx_ops.revisions.compare.blackline import Blackline
from docx_ops.revisions.compare.printed import (
    TYPED_NUMBER,
    Line,
    Stretch,
    Word,
    gaps,
    joined,
    read_alike,
    stretches,
)

_ONLY_WORDS = "Only the words were compared: not formatting, headers, footers or pictures."


def compare_wording(old: Document, new: Document, author: str, date: datetime) -> Blackline:
    edits = _with_numbers_left_to_word(list(_edits(stretches(old, new))), old)
    refused = {problem.edit for problem in old.check(edits)}
    made = [edit for n, edit in enumerate(edits) if n not in refused]
    unmarked = tuple(_described(edits[n], old) for n in sorted(refused))
    return Blackline(old.redline(made, author=author, date=date), unmarked, (_ONLY_WORDS,))


def _edits(found: Iterable[Stretch]) -> Iterator[Edit]:
    opening: list[str] = []  # Nothing can go before the first paragraph, so these are lines of it.
    splices: dict[Paragraph, list[Splice]] = defaultdict(list)
    last = None
    for olds, news, is_same in found:
        if olds and opening:
            splices[olds[0][0].paragraph].append(Splice(0, 0, "\n".join([*opening, ""])))
            opening = []
        if olds and news:
            for paragraph, splice in () if is_same else _splices(joined(olds), joined(news)):
                splices[paragraph].append(splice)
        elif olds:
            yield from (Edit("delete_paragraph", line[0].paragraph.id) for line in olds)
        elif last:
            yield from (Edit("insert_after", last, new_text=_shown(x[0].paragraph)) for x in news)
        else:
            opening += [_shown(line[0].paragraph) for line in news]
        last = olds[-1][0].paragraph.id if olds else last
    yield from (Edit("insert_after", "p1", new_text=text) for text in opening)
    for paragraph, own in splices.items():
        text = paragraph.text
        for splice in reversed(own):
            text = text[: splice.start] + splice.text + text[splice.end :]
        if fold(text).strip() != fold(paragraph.text).strip():
            yield Edit("replace", paragraph.id, paragraph.text, text)


def _shown(paragraph: Paragraph) -> str:
    return f"{paragraph.label}\t{paragraph.text}" if paragraph.label else paragraph.text


def _splices(old: Line, new: Line) -> Iterator[tuple[Paragraph, Splice]]:
    for gone, come in gaps(old, new):
        i, struck, added = gone.start, old[gone.start : gone.stop], new[come.start : come.stop]
        host = (struck or old[max(i - 1, 0) :])[0]
        if host.paragraph.label:  # Word will number it.
            added = [word for word in added if not word.is_number]
            struck = [word for word in struck if word.end]
        if not read_alike(_spelled(struck), _spelled(added)):
            text = _spelled(added)
            if not struck:
                before = " " if (i and added[0].key[0].isalnum()) or added[0].key in '("[' else ""
                at = host.end if i else 0
                yield host.paragraph, Splice(at, at, before + text if at else f"{text} ")
            for paragraph, own in groupby(struck, lambda word: word.paragraph):
                words = list(own)
                start, end = words[0].start, words[-1].end
                spare = not text and paragraph.text[start - 1 : start] == " "
                yield paragraph, Splice(start - spare, end, text)
                text = ""


def _spelled(words: Sequence[Word]) -> str:
    pieces = []
    for paragraph, own in groupby(words, lambda word: word.paragraph):
        found = list(own)
        pieces.append("".join(word.key for word in found if not word.end))
        pieces.append(paragraph.text[found[0].start : found[-1].end])
    return " ".join(filter(None, pieces))


def _with_numbers_left_to_word(edits: list[Edit], old: Document) -> list[Edit]:
    """A new paragraph among automatically numbered ones loses its typed number."""
    for n, edit in enumerate(edits):
        typed = TYPED_NUMBER.match(edit.new_text) if edit.op == "insert_after" else None
        if typed and (like := _numbered_like(typed[0], old, edit.paragraph)):
            edits[n] = replace(edit, new_text=edit.new_text[typed.end() :], like=like.id)
    return edits


def _numbered_like(number: str, old: Document, after: str) -> Paragraph | None:
    """The nearest paragraph before whose automatic number has this form, such as 1.1 or (a)."""

    def form(label: str) -> str:
        return re.sub(r"\d+", "1", re.sub("[a-z]+", "a", re.sub("[A-Z]+", "A", label.strip())))

    earlier = reversed(old.paragraphs[: int(after[1:])])
    return next((p for p in earlier if p.label and form(p.label) == form(number)), None)


def _described(edit: Edit, old: Document) -> str:
    if edit.op == "insert_after":
        return f"The new draft adds: “{edit.new_text}”"
    if edit.op == "delete_paragraph":
        return f"The new draft leaves out: “{old.paragraph(edit.paragraph).text}”"
    return f"“{edit.old_text}” now reads: “{edit.new_text}”"
