"""Taking an item out of a list, or adding one, with the punctuation that this moves."""

from collections.abc import Collection, Iterator

import regex as re

from docx_ops import Edit, Paragraph
from redliner.contract.numbering import next_number
from redliner.contract.splicing import splice
from redliner.drafting.drafts import Taken
from redliner.drafting.paper import Paper
from redliner.text.sentences import Sentence
from redliner.text.typed_numbers import typed_number

_ENDING = re.compile(r"(?:[;,.]?\s(?:and/or|and|or|nor)|[;,.]|)\s*$")
_PREDICATE = re.compile(r"does not include information (?:that|which) (?P<predicate>[^.;]+)\.$")
_OPENS_PREDICATE = re.compile(r"(?:is|was|becomes|has|at the time)\b")
_TAKES_PREDICATES = re.compile(r"(?:that|which|if it)\s?[:–—-]{0,2}\s*$")
_LAST_INLINE = re.compile(
    r"(?P<mark>[;,]) (?P<and>and/or|or|and) (?P<label>\(\w{1,4}\)) [^;()]+\.$"
)


def ending_of(paragraph: Paragraph) -> tuple[int, str]:
    """Where an item's closing punctuation starts, and what it is: ";", "; or", "." or nothing."""
    text = paragraph.text.rstrip()
    found = _ENDING.search(text, max(0, len(text) - 12))
    return (found.start(), found[0]) if found else (len(text), "")


def close_up(paper: Paper, items: list[Paragraph], gone: Collection[str]) -> Iterator[Edit]:
    """Give the last two items that remain the endings that the last two had."""
    kept = [item for item in items if item.id not in gone]
    for item, model in zip(kept[:-3:-1], items[::-1], strict=False):
        if item is not model and not paper.outline.children(item):
            yield from _end_with(item, ending_of(model)[1])


def add_exception(paper: Paper, beside: Sentence, wording: str, taken: Taken) -> tuple[Edit, ...]:
    """Add "… does not include information that is X." to a list of exceptions as "is X"."""
    found, home = _PREDICATE.search(wording), paper.home(beside)
    if not found or home.id in taken.reworded:
        return ()
    if not beside.lead_in:
        return _add_inline(home, beside, found["predicate"])
    items = paper.outline.siblings(home)
    fits = _TAKES_PREDICATES.search(beside.lead_in) and _OPENS_PREDICATE.match(beside.text)
    if not fits or len(items) < 2 or any(paper.outline.children(item) for item in items):
        return ()
    *_, before, last = items
    if last.id in taken.reworded | taken.followed or ending_of(last)[1] != ".":
        return ()
    number = typed_number(last.text)
    opening = last.text[: paper.outline.sentences(last)[0].start].replace(
        number, next_number(number), 1
    )
    joiner = ending_of(before)[1]
    return (
        Edit("insert_after", last.id, new_text=f"{opening}{found['predicate']}.", like=last.id),
        *_end_with(before, joiner[:1].strip()),
        *_end_with(last, joiner),
    )


def _add_inline(home: Paragraph, sentence: Sentence, predicate: str) -> tuple[Edit, ...]:
    last = _LAST_INLINE.search(sentence.text)
    first = re.search(r"\b(?:that|which):? \((?:a|i|1)\) (?:is|was)\b", sentence.text)
    if not last or not first:
        return ()
    item = last[0].replace(f" {last['and']} ", " ", 1).removesuffix(".")
    added = f"{last['mark']} {last['and']} {next_number(last['label'])} {predicate}."
    return (splice(home, sentence.start + last.start(), sentence.end, item + added),)


def _end_with(item: Paragraph, ending: str) -> Iterator[Edit]:
    at, old = ending_of(item)
    if old != ending:
        start = item.text.rfind(" ", 0, at) + 1
        yield splice(item, start, at + len(old), item.text[start:at] + ending)
