"""The returned draft without this round's tracked changes, which should read as what we sent.

That needs each revision to be told as old or new, and names and dates alone cannot tell: Word cuts
dates to the minute, and metadata cleaners rename every author and drop the dates.
"""

import re
from collections import Counter, defaultdict, deque
from collections.abc import Iterator
from dataclasses import dataclass, field

from docx_ops import Document, Span, Stamp, TrackedParagraph

_TOKEN = re.compile(r"\w+|\W")
_MARK = "\0"  # stands for a paragraph mark among the words
_CONTEXT = 30
_MINUTE = len("2026-03-01T09:00")

_Place = tuple[str, str]


@dataclass(frozen=True, slots=True)
class Piece:
    """Words of the baseline, at `offset` in the returned `paragraph` unless they are `struck`."""

    text: str
    paragraph: str | None
    offset: int
    struck: bool


@dataclass(slots=True)
class Line:
    """A paragraph of the baseline. `after` is the last returned paragraph that stays before it."""

    story: str
    after: str | None
    pieces: list[Piece] = field(default_factory=list)
    paragraph: str | None = None

    @property
    def text(self) -> str:
        return "".join(piece.text for piece in self.pieces)


def baseline(sent: Document, returned: Document) -> list[Line]:
    """Revisions that the sent draft had are accepted, and the others are rejected."""
    history, draft = _History(_Draft(sent)), _Draft(returned)
    offsets: Counter[str | None] = Counter()
    lines: list[Line] = []
    unfinished: dict[str, Line] = {}
    latest: dict[str, str | None] = {}
    for tracked, (*spans, mark) in draft.paragraphs:
        story, home = tracked.story, tracked.paragraph
        line = unfinished.pop(story, None)
        if line is None or not line.pieces:
            lines.append(line := Line(story, latest.get(story)))
        for span, at in spans:
            for text, stays in history.sort(span, draft.tokens(span, at)):
                if stays:
                    line.pieces.append(Piece(text, home, offsets[home], bool(span.deleted)))
                    line.paragraph = line.paragraph or home
                offsets[home] += 0 if span.deleted else len(text)
        if not all(stays for _, stays in history.sort(mark[0], draft.tokens(*mark))):
            unfinished[story] = line
        latest[story] = home or latest.get(story)
    return lines


class _Draft:
    """Each span and paragraph mark, with where it lies in the text that nobody inserted."""

    def __init__(self, document: Document) -> None:
        self.paragraphs: list[tuple[TrackedParagraph, list[tuple[Span, int]]]] = []
        original, at = [], 0
        for tracked in document.tracked:
            self.paragraphs.append((tracked, spans := []))
            for span in (*tracked.spans, Span(_MARK, tracked.inserted, tracked.deleted)):
                spans.append((span, at))
                if not span.inserted:
                    original.append(span.text)
                    at += len(span.text)
        self._original = "".join(original)

    def tokens(self, span: Span, at: int) -> Iterator[tuple[str, _Place]]:
        """A span's words, each with the original characters on either side of it."""
        for token in _TOKEN.findall(span.text):
            before = self._original[max(at - _CONTEXT, 0) : at]
            at += 0 if span.inserted else len(token)
            yield token, (f"{before}<", f">{self._original[at : at + _CONTEXT]}")


class _History:
    """The sent draft's revisions, by stamp and by place."""

    def __init__(self, sent: _Draft) -> None:
        said: dict[tuple[bool, Stamp], list[str]] = defaultdict(list)
        placed: dict[tuple[bool, _Place], deque[str]] = defaultdict(deque)
        for span, at in (entry for _, spans in sent.paragraphs for entry in spans):
            for inserts, stamp in ((True, span.inserted), (False, span.deleted)):
                if stamp:
                    for form in {stamp, Stamp(stamp.author, f"{stamp.date[:_MINUTE]}:00Z")}:
                        said[inserts, form].append(span.text)
                    for token, place in sent.tokens(span, at):
                        placed[inserts, place].append(token)
        self._said = {key: "".join(texts) for key, texts in said.items()}
        self._placed = placed
        # One side is enough to go by, since an untracked edit may have altered the other.
        self._beside = {(kind, side): q for (kind, place), q in placed.items() for side in place}
        stamps = {stamp for _, stamp in said}
        self._authors = {stamp.author for stamp in stamps}
        self._minutes = {stamp.date[:_MINUTE] for stamp in stamps}
        newest = max((stamp.date for stamp in stamps), default="")
        last = {stamp.author for stamp in stamps if stamp.date == newest}
        self._ours = {stamp for stamp in stamps if {stamp.author} == last}

    def sort(self, span: Span, tokens: Iterator[tuple[str, _Place]]) -> Iterator[tuple[str, bool]]:
        """The span's words, each with whether it is part of the baseline."""
        old_insertion = self._is_old(True, span.inserted, span.text) if span.inserted else True
        old_deletion = self._is_old(False, span.deleted, span.text) if span.deleted else False
        if old_insertion is not None and old_deletion is not None:
            yield span.text, old_insertion and not old_deletion
            return
        for token, place in tokens:
            was_in = self._take(True, place, token) if old_insertion is None else old_insertion
            was_out = self._take(False, place, token) if old_deletion is None else old_deletion
            yield token, was_in and not was_out

    def _is_old(self, inserts: bool, stamp: Stamp, text: str) -> bool | None:
        """None if the stamp may have been altered, so that only the place can tell."""
        if not stamp.date:
            return None
        # Words that are passed off under our own stamp count as old, and so come to light.
        if stamp in self._ours or text in self._said.get((inserts, stamp), ""):
            return True
        is_familiar = stamp.author in self._authors or stamp.date[:_MINUTE] in self._minutes
        return None if is_familiar else False

    def _take(self, inserts: bool, place: _Place, token: str) -> bool:
        """Tick a word off if the sent draft has it as the next one at this place."""
        nearby = (self._beside.get((inserts, side)) for side in place)
        for waiting in (self._placed.get((inserts, place)), *nearby):
            if waiting and waiting[0] == token:
                waiting.popleft()
                return True
        return False
