"""Which paragraph a new one should look like, when the edit does not say."""

from collections.abc import Iterator
from itertools import islice

from docx_ops.editing import formatting
from docx_ops.reading.blocks import neighbours
from docx_ops.reading.index import Index
from docx_ops.reading.stories import Passage

_FURTHEST = 40


def choose_like(text: str, after: Passage, index: Index) -> Passage:
    """The paragraph that it follows, unless that is a blank line, a heading above a clause, or a
    list item under the kind of clause that is being added."""
    content = after.read()
    if not content.text.strip():
        nearby = (*_nearby(after, index, backwards=True), *_nearby(after, index))
        return next((other for other in nearby if _is_prose(other, index)), after)
    if formatting.is_title(content, after.last, index.styles):
        if formatting.reads_as_title(text):
            return after
        nearby = (*_nearby(after, index), *_nearby(after, index, backwards=True))
        return next((other for other in nearby if _is_prose(other, index)), after)
    if formatting.run_in_heading(text) and not _has_run_in_heading(after, index):
        return _clause_above(after, index) or after
    return after


def _nearby(passage: Passage, index: Index, *, backwards: bool = False) -> Iterator[Passage]:
    passage_of = index.stories.parts[passage.part].passage_of
    for block in islice(neighbours(passage.last, backwards=backwards), _FURTHEST):
        if (other := passage_of.get(block)) and other is not passage:
            yield other


def _is_prose(passage: Passage, index: Index) -> bool:
    content = passage.read()
    return bool(content.text.strip()) and not formatting.is_title(
        content, passage.last, index.styles
    )


def _has_run_in_heading(passage: Passage, index: Index) -> bool:
    content = passage.read()
    start, end = formatting.lead(content, passage.last, index.styles)
    return start < end < len(content.text)


def _clause_above(item: Passage, index: Index) -> Passage | None:
    """The nearest paragraph above with a run-in heading, unless a heading comes first."""
    for other in _nearby(item, index, backwards=True):
        if formatting.is_title(other.read(), other.last, index.styles):
            return None
        if _has_run_in_heading(other, index):
            return other
    return None
