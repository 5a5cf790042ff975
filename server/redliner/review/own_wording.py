"""From words that a person typed for an item to the edits that put them in."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import combinations_with_replacement, takewhile

import regex as re
from rapidfuzz import fuzz

from docx_ops import Document, Edit, Paragraph
from redliner.contract import Contract
from redliner.contract.splicing import splice
from redliner.drafting.drafts import Taken, Wording
from redliner.drafting.inserting import insert
from redliner.drafting.paper import Paper
from redliner.errors import RedlinerError
from redliner.outcomes import (
    Conflict,
    DraftingNote,
    HiddenChange,
    Item,
    PointResult,
    RiskyClause,
    TheirChange,
    TheirComment,
)
from redliner.text.quantities import Measure
from redliner.text.sentences import reads_as_heading
from redliner.text.typed_numbers import typed_number
from redliner.topics.model import Model
from redliner.topics.values import possible_values

_RUN_IN_HEADING = re.compile(r"\s*(?P<heading>[A-Z][^.:]{1,60})[.:]\s+(?=\S)")
_FEWEST_WORDS = 4
_MOST_SENTENCES = 40
# Of rapidfuzz's 100: how much more alike other words must be than those that the item is about.
_HEAD_START = 8


@dataclass(frozen=True, slots=True)
class _Stretch:
    paragraph: Paragraph
    start: int
    end: int

    @property
    def text(self) -> str:
        return self.paragraph.text[self.start : self.end]

    def touches(self, other: "_Stretch") -> bool:
        is_near = self.start <= other.end and other.start <= self.end
        return is_near and self.paragraph.id == other.paragraph.id


def own_wording(document: Document, item: Item, words: str, topic: str | None) -> tuple[Edit, ...]:
    """The words as the item's comment, as its new clause, or in place of the words it is about.

    A bare figure or place, such as "45 days", takes the place of the clause's own.
    """
    contract, words = Contract.of(document), words.strip()
    if not words:
        raise RedlinerError("The wording is empty.")
    if isinstance(item, Conflict):
        return (Edit("comment", item.quotes[-1].paragraph, comment=words),)
    if isinstance(item, TheirComment):
        home = item.paragraph or contract.paragraphs[0].id
        return (Edit("comment", home, comment=words, reply_to=item.comment_id or None),)
    drafted = [replace(e, comment="") for e in item.edits or item.proposal if e.op != "comment"]
    if drafted and all(edit.op == "insert_after" for edit in drafted):
        return (*drafted[:-1], *_in_place_of(drafted[-1], _whole(words)))
    if swapped := _with_place(drafted, words):
        return swapped
    is_missing = isinstance(item, PointResult) and item.verdict == "missing" and not drafted
    if is_missing or not (about := list(_about(document, item, drafted))):
        first, *more = _whole(words).splitlines()
        paper = Paper(contract, None, Model.shipped())
        added = insert(paper, topic, Wording("", first), Taken()).edits
        return contract.in_file([*added, *(e for last in added[-1:] for e in _after(last, more))])
    return contract.in_file(_reworded(contract, about, words))


def _with_place(drafted: Sequence[Edit], words: str) -> tuple[Edit, ...]:
    """A bare place goes wherever the drafted change put its own, so the courts follow the law."""
    if not _is_only(words, "jurisdiction") or any(edit.op != "replace" for edit in drafted):
        return ()
    places = [list(possible_values(edit.new_text, "jurisdiction")) for edit in drafted]
    if len(drafted) < 2 or any(len(found) != 1 for found in places):
        return ()
    return tuple(
        replace(edit, new_text=edit.new_text[: place.start] + words + edit.new_text[place.end :])
        for edit, (place,) in zip(drafted, places, strict=True)
    )


def _is_only(words: str, measure: Measure) -> bool:
    return [(v.start, v.end) for v in possible_values(words, measure)] == [(0, len(words))]


def _about(document: Document, item: Item, drafted: Sequence[Edit]) -> Iterator[_Stretch]:
    """The words that the item would change, then those that it quotes."""
    contract = Contract.of(document)
    for placement in document.place([edit for edit in drafted if edit.op != "insert_after"]):
        home = contract.paragraph(placement.edit.paragraph)
        if home.id not in contract.wrapped and home.text.strip():
            yield _Stretch(home, placement.splices[0].start, placement.splices[-1].end)
    places: list[tuple[str, str]] = []
    if isinstance(item, PointResult | RiskyClause):
        places = [(quote.paragraph, quote.text) for quote in item.quotes]
    elif isinstance(item, DraftingNote):
        places = [(item.quote.paragraph, item.quote.text)]
    elif isinstance(item, TheirChange | HiddenChange) and item.paragraph:
        places = [(item.paragraph, item.inserted if isinstance(item, TheirChange) else "")]
    for paragraph_id, text in places:
        home = contract.paragraph(paragraph_id)
        yield _Stretch(home, *next(iter(home.find(text) if text else ()), (0, len(home.text))))


def _reworded(contract: Contract, about: Sequence[_Stretch], words: str) -> list[Edit]:
    first, *more = words.splitlines()
    candidates = list(_sentences_round(contract, about))
    if not (old := _figure_like(first, about, candidates[0])):
        _whole(first)
        old = max(
            candidates,
            key=lambda c: fuzz.ratio(c.text, first) + _HEAD_START * (c is candidates[0]),
        )
        first += old.text[-1] if old.text.endswith((".", ";")) and first[-1].isalnum() else ""
    changes = [] if first == old.text else [_narrowed(old, first)]
    return [*changes, *_after(Edit("insert_after", old.paragraph.id), more)]


def _sentences_round(contract: Contract, about: Sequence[_Stretch]) -> Iterator[_Stretch]:
    """What a person may have rewritten: a sentence, several, or the paragraph with its heading."""
    for stretch in about:
        home = stretch.paragraph
        own = [_Stretch(home, s.start, s.end) for s in contract.sentences if s.paragraph == home.id]
        touched = [sentence for sentence in own if sentence.touches(stretch)]
        if touched:
            yield _Stretch(home, touched[0].start, touched[-1].end)
        for first, last in combinations_with_replacement(own[:_MOST_SENTENCES], 2):
            if (run := _Stretch(home, first.start, last.end)).touches(stretch):
                yield run
        text = home.text.rstrip()
        unnumbered = text.strip().removeprefix(typed_number(text)).lstrip()
        yield _Stretch(home, len(text) - len(unnumbered), len(text))
        yield _Stretch(home, 0, len(text))


def _figure_like(words: str, about: Sequence[_Stretch], sentence: _Stretch) -> _Stretch | None:
    """If the words are only a figure or a place, the one of that kind that is at issue."""
    for measure in ("duration", "amount", "percentage", "jurisdiction"):
        if _is_only(words, measure):
            values = (v.moved(sentence.start) for v in possible_values(sentence.text, measure))
            found = [_Stretch(sentence.paragraph, value.start, value.end) for value in values]
            at_issue = [figure for figure in found if figure.touches(about[0])]
            return at_issue[0] if len(at_issue) == 1 else None
    return None


def _whole(words: str) -> str:
    if len(words.split()) < _FEWEST_WORDS and not words.endswith("."):
        raise RedlinerError(f"It is not clear where “{words}” goes. Give the whole sentence.")
    return words


def _narrowed(old: _Stretch, words: str) -> Edit:
    """Names little more than what differs, so that other points can change the rest."""
    before, after = (re.findall(r"\S+\s*", text) for text in (old.text, words))
    head = _shared(before[:-1], after[:-1])
    tail = _shared(before[:head:-1], after[:head:-1])
    start, end = len("".join(before[:head])), len("".join(before[: len(before) - tail]))
    new = "".join(after[head : len(after) - tail])
    start += len(old.text) - len(old.text.lstrip())
    return splice(old.paragraph, old.start + start, old.start + end, new)


def _shared(one: Sequence[str], other: Sequence[str]) -> int:
    return len(list(takewhile(lambda pair: pair[0] == pair[1], zip(one, other, strict=False))))


def _in_place_of(added: Edit, words: str) -> list[Edit]:
    """The drafted clause's number and heading stay, unless the words bring their own."""
    first, *more = words.splitlines()
    number = typed_number(added.new_text)
    if not typed_number(first):
        rest = added.new_text.removeprefix(number)
        gap = rest[: len(rest) - len(rest.lstrip())]
        first = number + (gap if _heading(first) else _heading(rest) or gap) + first
    return [replace(added, new_text=first + "." * first[-1].isalnum()), *_after(added, more)]


def _heading(text: str) -> str:
    found = _RUN_IN_HEADING.match(text)
    return found[0] if found and reads_as_heading(found["heading"], styled=False) else ""


def _after(last: Edit, lines: Sequence[str]) -> list[Edit]:
    """Each further line is a paragraph of its own."""
    added = Edit("insert_after", last.paragraph, like=last.like)
    return [replace(added, new_text=line.strip()) for line in lines if line.strip()]
