"""Several changes to one paragraph, as stretches of its original text."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace

import regex as re

from docx_ops import Edit, Paragraph, Placement, Splice
from redliner.contract.splicing import splice

_WORD_BEFORE = re.compile(r"(?r)\S+\s*$")
_WORD_AFTER = re.compile(r"\s*\S+")


@dataclass(frozen=True, slots=True)
class Rewording:
    """`text` in place of `start:end`. The first of `owners` holds the edit.

    `source` is the edit that makes it, for as long as it is the same as was drafted.
    """

    start: int
    end: int
    text: str
    owners: tuple[str, ...]
    comment: str = ""
    source: Edit | None = None

    @property
    def growth(self) -> int:
        return len(self.text) - (self.end - self.start)


def rewording_of(text: str, placement: Placement, owner: str) -> Rewording:
    """From the first word that a replacement changes to the last."""
    start, end = placement.splices[0].start, placement.splices[-1].end
    after = reworded(text, placement.splices)
    words = after[start : len(after) - (len(text) - end)]
    return Rewording(start, end, words, (owner,), placement.edit.comment, placement.edit)


def reworded(text: str, changes: Iterable[Rewording | Splice]) -> str:
    for change in sorted(changes, key=_span)[::-1]:
        text = text[: change.start] + change.text + text[change.end :]
    return text


def with_further(text: str, standing: Sequence[Rewording], further: Rewording) -> list[Rewording]:
    """Add a rewording of the text as already reworded. Those that it touches become one with it."""
    before: list[Rewording] = []
    touched: list[Rewording] = []
    after: list[Rewording] = []
    start, end, shift = further.start, further.end, 0
    for each in sorted(standing, key=_span):
        now_start, now_end = each.start + shift, each.start + shift + len(each.text)
        shift += each.growth
        if now_end < further.start:
            before.append(each)
        elif now_start > further.end:
            after.append(each)
        else:
            touched.append(each)
            start, end = min(start, now_start), max(end, now_end)
    now, moved = reworded(text, standing), sum(each.growth for each in before)
    joined = Rewording(
        start=start - moved,
        end=end - moved - sum(each.growth for each in touched),
        text=now[start : further.start] + further.text + now[further.end : end],
        owners=tuple(dict.fromkeys(owner for r in (*touched, further) for owner in r.owners)),
        comment=(*touched, further)[0].comment,
    )
    is_undone = joined.text == text[joined.start : joined.end]
    return [*before, *([] if is_undone else [joined]), *after]


def narrow_edit(paragraph: Paragraph, own: Rewording, beside: Iterable[Rewording]) -> Edit:
    """The edit that names no more words than it must. New words hang on a word that stays."""
    text, start, end = paragraph.text, own.start, own.end
    if not text[start:end].strip():
        before, after = _WORD_BEFORE.search(text, 0, start), _WORD_AFTER.match(text, end)
        is_free = before and not any(
            other is not own and before.start() < other.end <= start and other.start < other.end
            for other in beside
        )
        if before and (is_free or not after):
            start = before.start()
        elif after:
            end = after.end()
    words = text[start : own.start] + own.text + text[own.end : end]
    return replace(splice(paragraph, start, end, words), comment=own.comment)


def _span(change: Rewording | Splice) -> tuple[int, int]:
    return change.start, change.end
