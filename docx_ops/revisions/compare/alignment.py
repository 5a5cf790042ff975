"""Pairing the paragraphs of two drafts."""

from bisect import bisect_left
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import groupby

from docx_ops.editing.diff import common

ALIKE = 0.4
_SURELY_ALIKE = 0.8
_MOSTLY = 0.6
_WINDOW = 25
_MOST_PIECES = 12  # that one paragraph is taken to be split into

Words = tuple[str, ...]
Pair = tuple[int | None, int | None]
Group = tuple[range, range]
_Match = tuple[int, int]
_Matcher = Callable[[Sequence[Words], Sequence[Words]], list[_Match]]


def align(before: Sequence[Words], after: Sequence[Words]) -> Iterator[Pair]:
    """Index pairs in order. None stands opposite a paragraph that was added or removed."""
    i = j = 0
    matchers = (_unique, _equal, _likeliest, _blank, _in_place)
    for next_i, next_j in [*_matches(before, after, matchers), (len(before), len(after))]:
        yield from ((gone, None) for gone in range(i, next_i))
        yield from ((None, added) for added in range(j, next_j))
        if next_i < len(before):
            yield next_i, next_j
        i, j = next_i + 1, next_j + 1


def likeness(one: Words, other: Words) -> float:
    """The share of their words that two texts have in common and in order, from 0 to 1."""
    return 1.0 if one == other else 2 * _shared(one, other) / (len(one) + len(other))


def _shared(one: Words, other: Words) -> int:
    """The length of a longest common subsequence, by Hyyrö's bit-parallel method."""
    places: dict[str, int] = {}
    for n, word in enumerate(one):
        places[word] = places.get(word, 0) | 1 << n
    row = everything = (1 << len(one)) - 1
    for found in filter(None, map(places.get, other)):
        found &= row
        row = (row + found | row - found) & everything
    return len(one) - row.bit_count()


def _matches(
    before: Sequence[Words], after: Sequence[Words], matchers: Sequence[_Matcher]
) -> Iterator[_Match]:
    """What the first matcher pairs, and in each gap that it leaves, what the others do."""
    if not (before and after and matchers):
        return
    i = j = 0
    for next_i, next_j in [*matchers[0](before, after), (len(before), len(after))]:
        if i < next_i and j < next_j:
            inner = _matches(before[i:next_i], after[j:next_j], matchers[1:])
            yield from ((i + a, j + b) for a, b in inner)
        if next_i < len(before):
            yield next_i, next_j
        i, j = next_i + 1, next_j + 1


def _unique(before: Sequence[Words], after: Sequence[Words]) -> list[_Match]:
    """The longest chain, in order, of paragraphs that each draft has exactly once."""
    counts, new_counts = Counter(before), Counter(after)
    places = {p: j for j, p in enumerate(after) if p and counts[p] == new_counts[p] == 1}
    ends: list[int] = []  # for each length of chain, the earliest place where one ends
    links: dict[int, tuple[int, int]] = {}
    for i, j in enumerate(map(places.get, before)):
        if j is not None:
            length = bisect_left(ends, j)
            links[j] = i, ends[length - 1] if length else -1
            ends[length : length + 1] = [j]
    chain, last = [], ends[-1] if ends else -1
    while last >= 0:
        chain.append((links[last][0], last))
        last = links[last][1]
    return chain[::-1]


def _equal(before: Sequence[Words], after: Sequence[Words]) -> list[_Match]:
    """Blank paragraphs wait until later, since any two are equal."""
    old, new = ([n for n, p in enumerate(side) if p] for side in (before, after))
    found = common([" ".join(before[i]) for i in old], [" ".join(after[j]) for j in new])
    return [(old[i + n], new[j + n]) for i, j, size in found for n in range(size)]


def _likeliest(before: Sequence[Words], after: Sequence[Words]) -> list[_Match]:
    """The most alike pairs first, as long as they keep the order."""
    scored: list[tuple[float, int, int]] = []
    vocabularies, drift = [set(words) for words in after], 0
    for i, words in enumerate(before):
        middle, vocabulary = i * len(after) // len(before) + drift, set(words)
        near = range(max(middle - _WINDOW, 0), min(middle + _WINDOW, len(after)))
        overlaps = [
            (len(vocabulary & vocabularies[j]) / len(vocabulary | vocabularies[j]), j)
            for j in (near if words else ())
        ]
        for _, j in sorted(overlaps, key=lambda o: (-o[0], abs(o[1] - middle)))[:3]:
            if (score := likeness(words, after[j])) >= ALIKE:
                scored.append((-score, i, j))
        if scored and scored[-1][1] == i and (best := min(scored[-3:]))[1] == i:
            drift += best[2] - middle if -best[0] >= _SURELY_ALIKE else 0
    pairs: list[_Match] = []
    for _, i, j in sorted(scored):
        at = bisect_left(pairs, (i, j))
        follows = at == 0 or (pairs[at - 1][0] < i and pairs[at - 1][1] < j)
        if follows and (at == len(pairs) or (i < pairs[at][0] and j < pairs[at][1])):
            pairs.insert(at, (i, j))
    return pairs


def _blank(before: Sequence[Words], after: Sequence[Words]) -> list[_Match]:
    old, new = ([n for n, p in enumerate(side) if not p] for side in (before, after))
    return list(zip(old, new, strict=False))


def _in_place(before: Sequence[Words], after: Sequence[Words]) -> list[_Match]:
    """One paragraph in another's place, however unlike."""
    return [(0, 0)] if len(before) == len(after) == 1 else []


def groups(before: Sequence[Words], after: Sequence[Words]) -> list[Group]:
    """Like `align`, but a paragraph that was split or joined stands opposite all its pieces.

    One range is empty where a paragraph was added or removed.
    """
    found: list[Group] = []
    i = j = 0
    for old, new in align(before, after):
        found.append((range(i, i := i + (old is not None)), range(j, j := j + (new is not None))))
    runs = [list(run) for _, run in groupby(found, lambda group: bool(group[0] and group[1]))]
    joined: list[Group] = []
    for run, later in zip(runs, [*runs[1:], []], strict=False):
        if run[0][0] and run[0][1]:
            joined += run
            continue
        if joined:
            joined[-1], taken = _widened(joined[-1], run, before, after)
            del run[:taken]
        if later:
            later[0], taken = _widened(later[0], run[::-1], before, after)
            del run[len(run) - taken :]
        joined += run
    return joined


def _widened(
    group: Group, neighbours: Sequence[Group], before: Sequence[Words], after: Sequence[Words]
) -> tuple[Group, int]:
    """The group with the neighbours whose words its other side holds, and how many those are."""

    def measured(old: range, new: range) -> tuple[int, int]:
        one = tuple(word for i in old for word in before[i])
        other = tuple(word for j in new for word in after[j])
        return len(one) if one == other else _shared(one, other), len(one) + len(other)

    wider, taken = group, 0
    shared, size = measured(*group)
    for n, neighbour in enumerate(neighbours[:_MOST_PIECES], 1):
        wider = through(wider, neighbour)
        now_shared, now_size = measured(*wider)
        if now_size > size:
            if now_shared - shared < _MOSTLY * (now_size - size):
                break
            group, taken, shared, size = wider, n, now_shared, now_size
    return group, taken


def through(one: Group, other: Group) -> Group:
    """Two groups and all that lies between them, as one."""
    old, new = (
        range(min(a.start, b.start), max(a.stop, b.stop)) for a, b in zip(one, other, strict=True)
    )
    return old, new
