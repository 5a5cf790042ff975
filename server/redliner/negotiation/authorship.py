"""Telling the revisions that we sent from those made since.

Names and dates alone cannot: Word cuts dates to the minute, and metadata cleaners rename every
author and drop the dates. Where a stamp is in doubt, the revision's place decides.
"""

from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass
from typing import NamedTuple

import regex as re
from rapidfuzz.distance import Indel

from docx_ops import Document, Span, Stamp, TrackedParagraph

_TOKEN = re.compile(r"\w+|\W")
_MARK = "\0"  # stands for a paragraph mark among the words
_CONTEXT = 30
_MINUTE = len("2026-03-01T09:00")


@dataclass(slots=True)
class RevisedWords:
    """Some of the returned draft. `is_new` and `was_struck` are as seen from the sent one."""

    text: str
    struck: bool
    is_new: bool
    was_struck: bool
    in_doubt: bool = False

    @property
    def was_sent(self) -> bool:
        return not (self.is_new or self.was_struck)


class _Place(NamedTuple):
    """An insertion or a deletion, by the original characters on either side of it."""

    inserts: bool
    before: str | None
    after: str | None


def sort_revisions(
    sent: Document, returned: Document, *, by_us: bool
) -> list[tuple[TrackedParagraph, list[RevisedWords]]]:
    """Each of the returned draft's paragraphs with its words, and last its mark."""
    history, draft = _History(_Draft(sent), by_us=by_us), _Draft(returned)
    paragraphs = [
        (tracked, [words for span, at in spans for words in history.sort(span, at, draft)])
        for tracked, spans in draft.paragraphs
    ]
    history.settle_doubts()
    return paragraphs


class _Draft:
    """Each span and paragraph mark, with where it lies in the text that nobody inserted."""

    def __init__(self, document: Document) -> None:
        self.paragraphs: list[tuple[TrackedParagraph, list[tuple[Span, int]]]] = []
        original, at = [], 0
        for tracked in document.tracked:
            spans: list[tuple[Span, int]] = []
            self.paragraphs.append((tracked, spans))
            for span in (*tracked.spans, Span(_MARK, tracked.inserted, tracked.deleted)):
                spans.append((span, at))
                if not span.inserted:
                    original.append(span.text)
                    at += len(span.text)
        self._original = "".join(original)

    def tokens(self, span: Span, at: int) -> Iterator[tuple[str, str, str]]:
        """A span's words, each with the original characters before and after it."""
        for token in _TOKEN.findall(span.text):
            before = self._original[max(at - _CONTEXT, 0) : at]
            at += 0 if span.inserted else len(token)
            yield token, before, self._original[at : at + _CONTEXT]


class _History:
    """The sent draft's revisions, by stamp and by place."""

    def __init__(self, sent: _Draft, *, by_us: bool) -> None:
        said: dict[tuple[bool, Stamp], list[str]] = defaultdict(list)
        self._placed: dict[_Place, list[str]] = defaultdict(list)
        self._doubts: dict[_Place, dict[bool, list[RevisedWords]]] = defaultdict(
            lambda: defaultdict(list)
        )
        for span, at in (entry for _, spans in sent.paragraphs for entry in spans):
            for inserts, stamp in ((True, span.inserted), (False, span.deleted)):
                if stamp:
                    for form in {stamp, Stamp(stamp.author, f"{stamp.date[:_MINUTE]}:00Z")}:
                        said[inserts, form].append(span.text)
                    for token, *sides in sent.tokens(span, at):
                        self._placed[_Place(inserts, *sides)].append(token)
        self._said = {key: "".join(texts) for key, texts in said.items()}
        self._struck = {t for place, own in self._placed.items() if not place.inserts for t in own}
        self._places = {key: place for place in self._placed for key in _keys(place)}
        stamps = {stamp for _, stamp in said}
        self._authors = {stamp.author for stamp in stamps}
        self._minutes = {stamp.date[:_MINUTE] for stamp in stamps}
        newest = max((stamp.date for stamp in stamps), default="")
        last = {stamp.author for stamp in stamps if stamp.date == newest}
        self._ours = {stamp for stamp in stamps if {stamp.author} == last and not by_us}

    def sort(self, span: Span, at: int, draft: _Draft) -> Iterator[RevisedWords]:
        """Revisions in doubt come word by word, and count as new until `settle_doubts`."""
        old_insertion = self._is_old(True, span.inserted, span.text) if span.inserted else True
        old_deletion = self._is_old(False, span.deleted, span.text) if span.deleted else False
        state = bool(span.deleted), not old_insertion, bool(old_deletion)
        doubts = [
            kind for kind, old in ((True, old_insertion), (False, old_deletion)) if old is None
        ]
        if not doubts:
            yield RevisedWords(span.text, *state)
            return
        for token, *sides in draft.tokens(span, at):
            in_doubt = bool(span.inserted) or token in self._struck
            yield (words := RevisedWords(token, *state, in_doubt))
            for inserts in doubts:
                known = filter(None, map(self._places.get, _keys(_Place(inserts, *sides))))
                if place := next(known, None):
                    self._doubts[place][place == (inserts, *sides)].append(words)

    def settle_doubts(self) -> None:
        for place, claims in self._doubts.items():
            # Where the same words stand in two places, those that match on both sides win.
            doubts = claims[True] or claims[False]
            matching = Indel.opcodes(self._placed[place], [words.text for words in doubts])
            for block in matching.as_matching_blocks():
                for words in doubts[block.b : block.b + block.size]:
                    words.is_new &= not place.inserts
                    words.was_struck |= not place.inserts

    def _is_old(self, inserts: bool, stamp: Stamp, text: str) -> bool | None:
        """None if the stamp may have been altered."""
        if not stamp.date:
            return None
        # Words that are passed off under our own stamp count as old, and so come to light.
        if stamp in self._ours or text in self._said.get((inserts, stamp), ""):
            return True
        is_familiar = stamp.author in self._authors or stamp.date[:_MINUTE] in self._minutes
        return None if is_familiar else False


def _keys(place: _Place) -> tuple[_Place, ...]:
    """One side is enough to go by, since an untracked edit may have altered the other."""
    return (
        place,
        _Place(place.inserts, place.before, None),
        _Place(place.inserts, None, place.after),
    )
