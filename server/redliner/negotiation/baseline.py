"""The returned draft without this round's tracked changes, which should read as what we sent."""

from collections import Counter
from dataclasses import dataclass, field
from itertools import groupby

from docx_ops import Document
from redliner.negotiation.authorship import RevisedWords, sort_revisions

_MOST_READINGS = 8


@dataclass(frozen=True, slots=True)
class DraftPiece:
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
    pieces: list[DraftPiece] = field(default_factory=list)
    paragraph: str | None = None
    candidates: list[RevisedWords] = field(
        default_factory=list
    )  # the pieces, and all words in doubt

    @property
    def text(self) -> str:
        return "".join(piece.text for piece in self.pieces)

    def could_read(self, text: str) -> bool:
        """Whether some choice among the revisions in doubt gives exactly this text."""
        reached = {0}
        for in_doubt, group in groupby(self.candidates, lambda words: words.in_doubt):
            run = "".join(words.text for words in group)
            if in_doubt:
                ends = ((at, _reach(text, at, run)) for at in sorted(reached)[:_MOST_READINGS])
                reached = {at for start, end in ends for at in range(start, end + 1)}
            else:
                reached = {at + len(run) for at in reached if text.startswith(run, at)}
        return len(text) in reached


def _reach(text: str, at: int, optional: str) -> int:
    """How far some of the optional characters, taken in order, can spell the text from `at`."""
    for character in optional:
        at += text.startswith(character, at)
    return at


def baseline(sent: Document, returned: Document, *, by_us: bool) -> list[Line]:
    """Revisions that the sent draft had are accepted, and the others are rejected."""
    offsets: Counter[str | None] = Counter()
    lines: list[Line] = []
    unfinished: dict[str, Line] = {}
    latest: dict[str, str | None] = {}
    for tracked, (*words, mark) in sort_revisions(sent, returned, by_us=by_us):
        story, home = tracked.story, tracked.paragraph
        line = unfinished.pop(story, None)
        if line is None or not line.pieces:
            lines.append(line := Line(story, latest.get(story)))
        for word in words:
            if word.was_sent or word.in_doubt:
                line.candidates.append(word)
            if word.was_sent:
                line.pieces.append(DraftPiece(word.text, home, offsets[home], word.struck))
                line.paragraph = line.paragraph or home
            offsets[home] += 0 if word.struck else len(word.text)
        if not mark.was_sent:
            unfinished[story] = line
        latest[story] = home or latest.get(story)
    return lines
