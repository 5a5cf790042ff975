"""Exactly where two paragraphs differ, in whole words and whole fields."""

import re
from collections.abc import Iterator
from itertools import accumulate

from docx_ops.editing.diff import Hunk, common, diff
from docx_ops.reading.folding import TOKEN
from docx_ops.revisions.compare.atoms import MARK, Atoms

_TOKEN_OR_SPACE = re.compile(rf"{TOKEN.pattern} | \s", re.VERBOSE)


def differences(old: Atoms, new: Atoms) -> list[Hunk]:
    """Hunks in order, between which the two texts are the same in every character."""
    before, after = old.text, new.text
    if before == after:
        return []

    def only_words(start: int, end: int) -> bool:
        return max(before[start:end], default="") < MARK

    worded = diff(before, after, breaks_count=True, may_rewrite=only_words)
    hunks: list[Hunk] = []
    at = new_at = 0
    for hunk in [*worded, Hunk(len(before), len(before), len(after), len(after))]:
        between = _in_typing(before[at : hunk.start], after[new_at : hunk.new_start], at, new_at)
        for found in (*between, hunk):
            if hunks and (hunks[-1].end, hunks[-1].new_end) == (found.start, found.new_start):
                hunks[-1] = hunks[-1].through(found)
            elif found.size:
                hunks.append(found)
        at, new_at = hunk.end, hunk.new_end
    return _with_whole_fields(hunks, old, new) if old.fields or new.fields else hunks


def _in_typing(before: str, after: str, at: int, new_at: int) -> Iterator[Hunk]:
    """Where the same words differ in spacing, quote marks or dashes."""
    if before == after:
        return
    old, new = _TOKEN_OR_SPACE.findall(before), _TOKEN_OR_SPACE.findall(after)
    starts = list(accumulate(map(len, old), initial=at))
    new_starts = list(accumulate(map(len, new), initial=new_at))
    i = j = 0
    for next_i, next_j, size in [*common(old, new), (len(old), len(new), 0)]:
        yield Hunk(starts[i], starts[next_i], new_starts[j], new_starts[next_j])
        i, j = next_i + size, next_j + size


def _with_whole_fields(hunks: list[Hunk], old: Atoms, new: Atoms) -> list[Hunk]:
    """Word tracks a change to a field's result, but its edges only come and go all together."""
    kept: dict[int, int] = {}
    at = new_at = 0
    end = len(old.text), len(new.text)
    for hunk in [*hunks, Hunk(end[0], end[0], end[1], end[1])]:
        kept.update(zip(range(at, hunk.start), range(new_at, hunk.new_start), strict=True))
        at, new_at = hunk.end, hunk.new_end
    new_edges = {(span[0], span[-1]): span for span in new.fields}
    size = -1
    while size != len(kept):
        size = len(kept)
        edges = {span: (kept.get(span[0]), kept.get(span[-1])) for span in old.fields}
        intact = set(edges.values())
        gone = {i for span, pair in edges.items() if pair not in new_edges for i in span}
        added = {j for pair, span in new_edges.items() if pair not in intact for j in span}
        kept = {i: j for i, j in kept.items() if i not in gone and j not in added}
    widened = []
    at = new_at = 0
    for i, j in [*kept.items(), end]:
        if (i, j) != (at, new_at):
            widened.append(Hunk(at, i, new_at, j))
        at, new_at = i + 1, j + 1
    return widened
