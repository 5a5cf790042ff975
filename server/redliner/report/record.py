"""The report as JSON. It is internal: it holds fallbacks and notes.

In a deal's report, whatever names a paragraph has the `document` that it is in, and the id that
it has there.
"""

import json
from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from pydantic import TypeAdapter

from redliner.errors import RedlinerError
from redliner.intake.bundle import local, prefix_at
from redliner.review import Review

_REVIEW = TypeAdapter(Review)
_IDS = ("paragraph", "like", "reply_to", "comment_id")


def report_json(review: Review) -> bytes:
    if not review.documents:
        return _REVIEW.dump_json(review, indent=2)
    report = _REVIEW.dump_python(review, mode="json")
    names = {prefix_at(place): name for place, name in enumerate(review.documents)}
    for holder, ids in _places(report):
        first = holder[ids[0]]
        holder["document"] = names[first.removesuffix(local(first))]
        holder.update({key: local(holder[key]) for key in ids})
    return json.dumps(report, indent=2, ensure_ascii=False).encode()


def read_report(data: bytes | str) -> Review:
    try:
        review = _REVIEW.validate_json(data)
        if not review.documents:
            return _with_ids(review)
        report = json.loads(data)
        for holder, ids in _places(report):
            prefix = prefix_at(review.documents.index(holder.get("document", "")))
            holder.update({key: prefix + holder[key] for key in ids})
        return _REVIEW.validate_python(report)
    except ValueError as error:
        raise RedlinerError("This is not a report that this version of Redliner wrote.") from error


def _with_ids(review: Review) -> Review:
    """The first release stored its drafting notes without."""
    notes = enumerate(review.drafting_notes, 1)
    named = tuple(replace(note, id=note.id or f"note-{number}") for number, note in notes)
    return replace(review, drafting_notes=named)


def _places(node: object) -> Iterator[tuple[dict[str, Any], list[str]]]:
    """Each object that names a paragraph or a comment, with the keys that do."""
    if isinstance(node, list):
        for inner in node:
            yield from _places(inner)
    elif isinstance(node, dict):
        yield from _places(list(node.values()))
        if ids := [key for key in _IDS if node.get(key) and isinstance(node[key], str)]:
            yield node, ids
