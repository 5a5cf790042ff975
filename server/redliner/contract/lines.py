"""Contracts whose lines are not their paragraphs, as converted PDFs and pasted text have them.

Where each line is a paragraph of its own, the first line of a clause reads as all of it and the
others as blank. `edits_by_line` takes edits of that reading back to the file's paragraphs.
"""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from itertools import pairwise
from statistics import quantiles

import regex as re

from docx_ops import Edit, Paragraph
from redliner.contract.splicing import splice
from redliner.text.typed_numbers import typed_number

Wrapped = Mapping[str, Sequence[Paragraph]]  # by the first line's id, all the lines

_LONGEST_LINE = 140
_FEWEST_BREAKS = 3
_FULL = 0.7  # of the usual length of a line
_ENDS_SENTENCE = re.compile(r"""[.!?:;]["”’)\]]*\s*$""")
_OPENS_IN_LOWER_CASE = re.compile(r"\P{L}*\p{Ll}")
_ENDS_ITEM = re.compile(r"(?:[.:;,]|[;,]\s(?:and|or))\s*$")


def find_wrapped(body: Sequence[Paragraph]) -> Wrapped:
    """Nothing, unless the whole contract is set a line to a paragraph, double-spaced or not."""
    return _wrapped(body) or _wrapped([p for p in body if p.text.strip()])


def _wrapped(body: Sequence[Paragraph]) -> Wrapped:
    lengths = [len(p.text) for p in body if p.text.strip() and not p.in_table]
    if len(lengths) <= _FEWEST_BREAKS or (usual := quantiles(lengths, n=5)[-1]) > _LONGEST_LINE:
        return {}
    wrapped: dict[str, list[Paragraph]] = {}
    first, plain_breaks = None, 0
    for line, following in pairwise(body):
        if _FULL * usual <= len(line.text) <= _LONGEST_LINE and _runs_on(line, following):
            first = first or line
            wrapped.setdefault(first.id, [first]).append(following)
            plain_breaks += bool(_OPENS_IN_LOWER_CASE.match(following.text))
        else:
            first = None
    return wrapped if plain_breaks >= max(_FEWEST_BREAKS, len(lengths) / 10) else {}


def _runs_on(line: Paragraph, following: Paragraph) -> bool:
    words = following.text.strip()
    if not words or following.label or any(p.in_table or p.is_heading for p in (line, following)):
        return False
    if number := typed_number(words):  # "for two" / "(2) years"
        return not _ENDS_ITEM.search(line.text) and words[len(number) :].lstrip()[:1].islower()
    if line.text.isupper() and not words.isupper():
        return False
    return words[0].islower() or not _ENDS_SENTENCE.search(line.text)


def joined(lines: Sequence[Paragraph]) -> Iterator[Paragraph]:
    """The lines as they read: the first with all the words, and the others blank."""
    yield lines[0].reading_as(" ".join(line.counted for line in lines))
    yield from (line.reading_as(" " * len(line.text)) for line in lines[1:])


def edits_by_line(edit: Edit, whole: Paragraph, lines: Sequence[Paragraph]) -> list[Edit]:
    """An edit of the joined paragraph `whole`, as edits of its lines."""
    if edit.op == "insert_after":
        return [replace(edit, paragraph=lines[-1].id, like=edit.like or whole.id)]
    if edit.op == "delete_paragraph":
        return [edit, *(Edit("delete_paragraph", line.id) for line in lines[1:])]
    if edit.op == "comment":
        return [edit if lines[0].find(edit.old_text) else replace(edit, old_text="")]
    spans, chosen = whole.find(edit.old_text), edit.occurrence or 1
    if not 1 <= chosen <= len(spans) or (len(spans) > 1 and edit.occurrence is None):
        return [edit]  # for placing to refuse
    edits = list(_replacements(lines, *_narrowed(whole.text, *spans[chosen - 1], edit.new_text)))
    if not edits:
        return [edit]
    return [replace(edits[0], comment=edit.comment, reply_to=edit.reply_to), *edits[1:]]


def _narrowed(text: str, start: int, end: int, new: str) -> tuple[int, int, str]:
    """A replacement less the whole words that stay at its ends, but for one to hold on to."""
    old_words, new_words = (re.findall(r"\s*\S+|\s+", side) for side in (text[start:end], new))
    head = _shared(old_words[:-1], new_words)
    tail = _shared(old_words[head + 1 :][::-1], new_words[head:][::-1])
    before, after = "".join(old_words[:head]), "".join(old_words[len(old_words) - tail :])
    return start + len(before), end - len(after), new[len(before) : len(new) - len(after)]


def _shared(one: Sequence[str], other: Sequence[str]) -> int:
    """How many words both start with."""
    differing = (n for n, (a, b) in enumerate(zip(one, other, strict=False)) if a != b)
    return next(differing, min(len(one), len(other)))


def _replacements(lines: Sequence[Paragraph], start: int, end: int, new: str) -> Iterator[Edit]:
    """The new words go on the first line that the old ones touch."""
    at = 0
    for line in lines:
        size = len(line.text)
        first, last = max(start - at, 0), min(end - at, size)
        if first < last:
            last += not new and first == 0 and line.text[last : last + 1] == " "
            if not new.strip() and (first, last) == (0, size):
                yield Edit("delete_paragraph", line.id)
            else:
                yield splice(line, first, last, new if first else new.lstrip())
            new = ""
        at += size + 1
