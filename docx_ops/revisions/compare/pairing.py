"""Which paragraphs, tables, rows, headers and lists of the old draft are which of the new."""

from collections import Counter, defaultdict, deque
from collections.abc import Iterator, Sequence
from itertools import pairwise

from lxml import etree

from docx_ops.package.names import (
    SECT_PR,
    TBL,
    TC,
    TC_PR,
    TR,
    Element,
    P,
    tags,
    value,
    w,
)
from docx_ops.reading.blocks import ends_section
from docx_ops.reading.numbering import NUM_ID, NUM_PR
from docx_ops.reading.styles import Styles
from docx_ops.revisions.compare.alignment import (
    ALIKE,
    Group,
    Words,
    align,
    groups,
    likeness,
    through,
)
from docx_ops.revisions.compare.atoms import WRAPPERS
from docx_ops.revisions.compare.draft import Draft, link_attributes, within, words_in

ENDS_IN_TABLE = "The old draft lacks a closing paragraph; open it in Word and save it again."


def pair_blocks(before: Sequence[Element], after: Sequence[Element]) -> list[Group]:
    """Groups in order. The two last paragraphs are in one, since a last mark cannot come or go."""
    if len(before) == len(after) == 1 and before[0].tag == after[0].tag == P:
        return [(range(1), range(1))]
    found = _groups(before, after)
    if not (before and after and before[-1].tag == after[-1].tag == P) or all(found[-1]):
        return found
    last = next((n for n in reversed(range(len(found))) if all(found[n])), None)
    if last is not None:
        old, new = tail = through(found[last], found[-1])
        olds, news = before[old.start :], after[new.start :]
        is_one_sided = old == found[last][0] or new == found[last][1]
        if is_one_sided and _adjoin(olds) and all(block.tag == P for block in news):
            return [*found[:last], tail]
    ends = range(len(before) - 1, len(before)), range(len(after) - 1, len(after))
    return [*_groups(before[:-1], after[:-1]), ends]


def can_split(paragraphs: Sequence[Element]) -> bool:
    """Whether a paragraph mark may come or go anywhere in these, with no link or control to cut."""
    return all(p.tag == P and next(p.iterchildren(*WRAPPERS), None) is None for p in paragraphs)


def _adjoin(paragraphs: Sequence[Element]) -> bool:
    """Whether these are paragraphs with nothing between them."""
    pairs = pairwise(paragraphs)
    return all(p.tag == P for p in paragraphs) and all(a.getnext() is b for a, b in pairs)


def _groups(before: Sequence[Element], after: Sequence[Element]) -> list[Group]:
    olds, news = [words_in(block) for block in before], [words_in(block) for block in after]
    in_old, in_new = set(olds), set(news)
    found = []
    for old, new in groups(olds, news):
        both = [*before[old.start : old.stop], *after[new.start : new.stop]]
        if not (old and new):
            fits = True
        elif len(both) > 2:
            fits = _adjoin(both[: len(old)]) and can_split(both)
        elif both[0].tag == TBL or both[1].tag == TBL:
            fits = _can_pair_tables(*both)
        else:
            one, other = olds[old.start], news[new.start]
            has_moved = one != other and ((one and one in in_new) or (other and other in in_old))
            fits = not has_moved or likeness(one, other) >= ALIKE
            fits = fits and ends_section(both[0]) == ends_section(both[1])
        if fits:
            found.append((old, new))
        else:
            found += _apart(old, new, olds, news, both)
    return found


def _apart(
    old: range, new: range, olds: Sequence[Words], news: Sequence[Words], both: Sequence[Element]
) -> Iterator[Group]:
    """A group that cannot be marked as one, as single paragraphs: paired if they can be."""
    i, j = old.start, new.start
    if len(both) > 2 and all(block.tag == P for block in both):
        pairs = list(align(olds[i : old.stop], news[j : new.stop]))
    else:
        pairs = [*((n, None) for n in old), *((None, n) for n in new)]
    for gone, added in pairs:
        yield range(i, i := i + (gone is not None)), range(j, j := j + (added is not None))


def _can_pair_tables(old: Element, new: Element) -> bool:
    shapes = [{_shape(row) for row in within(table, TR)} for table in (old, new)]
    return bool(shapes[0] & shapes[1])


def _shape(row: Element) -> tuple[str, ...]:
    return tuple(value(cell, TC_PR, w("gridSpan")) or "1" for cell in within(row, TC))


def pair_rows(
    before: Sequence[Element], after: Sequence[Element]
) -> Iterator[tuple[int | None, int | None, int]]:
    """Like `align`, with the index of the first old row that is still to come."""
    olds, news = ([(*words_in(row), *_shape(row)) for row in side] for side in (before, after))
    place = 0
    for i, j in align(olds, news):
        place += i is not None
        if i is not None and j is not None and _shape(before[i]) != _shape(after[j]):
            yield from ((i, None, place), (None, j, place))
        else:
            yield i, j, place


def pair_margins(old: Draft, new: Draft) -> Iterator[tuple[str | None, str | None]]:
    """The names of the header and footer parts that are in the same place, or else alike."""
    places, new_places = _places(old), _places(new)
    same_sections = len(list(old.main.iter(SECT_PR))) == len(list(new.main.iter(SECT_PR)))
    for kind in ("header", "footer"):
        olds, news = old.package.related(kind), new.package.related(kind)
        for place, name in places.items() if same_sections else ():
            if name in olds and (other := new_places.get(place)) in news:
                olds.remove(name)
                news.remove(other or "")
                yield name, other
        texts = [words_in(old.roots[n]) for n in olds], [words_in(new.roots[n]) for n in news]
        for i, j in align(*texts):
            yield None if i is None else olds[i], None if j is None else news[j]


def _places(draft: Draft) -> dict[object, str]:
    parts = {link.id: link.target for link in draft.package.relationships(draft.package.main)}
    return {
        (n, reference.tag, reference.get(w("type"))): parts.get(reference.get(attribute, ""), "")
        for n, section in enumerate(draft.main.iter(SECT_PR))
        for reference in section.iterchildren(*tags("headerReference footerReference"))
        for _, attribute in link_attributes(reference)
    }


def pair_lists(old: Draft, new: Draft) -> dict[str, str]:
    """By its id in the new draft, the old list that shares most items with each. Word gives lists
    new ids as it pleases."""
    olds, news = _items(old), _items(new)
    in_old: dict[bytes, deque[str]] = defaultdict(deque)  # Items that repeat are paired in order.
    for words, num_id in olds:
        in_old[words].append(num_id)
    votes = Counter((num_id, in_old[words].popleft()) for words, num_id in news if in_old[words])
    common_ids = {num_id for _, num_id in olds} & {num_id for _, num_id in news}
    lists, taken = {"0": "0"}, {"0"}
    for new_id, old_id in [
        *(pair for pair, _ in votes.most_common()),
        *((n, n) for n in common_ids),
    ]:
        if new_id not in lists and old_id not in taken:
            lists[new_id] = old_id
            taken.add(old_id)
    return lists


def _items(draft: Draft) -> list[tuple[bytes, str]]:
    """The text and the list of each numbered paragraph."""
    styles = Styles(draft.package.companion("styles"))
    paragraphs = (p for root in draft.roots.values() for p in root.iter(P))
    return [
        (b"".join(etree.tostring(p, method="text", encoding="utf-8").split()), num_id)
        for p in paragraphs
        if (num_id := styles.setting(p, NUM_PR, NUM_ID))
    ]
