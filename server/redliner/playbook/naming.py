"""Ids and titles for points that come without them."""

from collections import Counter
from collections.abc import Container, Iterable, Mapping, Sequence
from itertools import chain, count

from redliner.text.words import WORD


def distinct_ids(wanted: Iterable[str]) -> list[str]:
    """The second "term" becomes "term-2"."""
    ids: dict[str, None] = {}
    uses: Counter[str] = Counter()
    for name in wanted:
        candidate = name
        while candidate in ids:
            uses[name] += 1
            candidate = f"{name}-{uses[name] + 1}"
        ids[candidate] = None
    return list(ids)


def free_id(wanted: str, taken: Container[str]) -> str:
    candidates = chain([wanted], (f"{wanted}-{number}" for number in count(2)))
    return next(candidate for candidate in candidates if candidate not in taken)


def slug(title: str) -> str:
    return "-".join(WORD.findall(title.lower())) or "clause"


def titled_ids(points: Sequence[Mapping[str, object]]) -> list[dict[str, object]]:
    """The points' fields, each with an id made from its title."""
    slugs = (slug(str(point["title"])) for point in points)
    return [{"id": id, **point} for id, point in zip(distinct_ids(slugs), points, strict=True)]


def opening_words(text: str) -> str:
    words = text.split(maxsplit=6)
    return " ".join(words[:6])[:80] + ("…" if len(words) > 6 else "")
