"""Test a playbook on past redlines: would it have made the changes that the lawyer made?

Each redline is reviewed twice, with the lawyer's changes rejected and accepted. The lawyer changed
a point if words that either review quotes for it are not in the other version.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Literal

from docx_ops import Document, fold
from redliner.engines.protocol import Engine
from redliner.errors import RedlinerError
from redliner.outcomes import PointResult
from redliner.playbook import Playbook
from redliner.review import Options, review

Agreement = Literal["agreed", "unneeded", "missed", "raised", "untouched"]


@dataclass(frozen=True, slots=True)
class Backtest:
    """`points` are by id. `elsewhere` counts the paragraphs that were changed under no point."""

    points: dict[str, Agreement]
    elsewhere: int


async def backtest(
    redline: Document, playbook: Playbook, engine: Engine, party: str | None, author: str | None
) -> Backtest:
    """With an `author`, anyone else's tracked changes are part of the draft that came in."""
    authors = {revision.author for revision in redline.revisions if revision.kind != "format"}
    if not authors or (author and author not in authors):
        whose = f" by “{author}”" if author else ""
        raise RedlinerError(f"It has no tracked changes{whose} to compare with.")
    received = Document(Document(redline.reject(author)).accept())
    sent = Document(redline.accept())
    before = await review(received, playbook, engine, Options(party=party))
    after = await review(sent, playbook, engine, Options(party=party))
    received_text, sent_text = _text(received), _text(sent)

    points: dict[str, Agreement] = {}
    explained: set[str] = set()
    for ours, theirs in zip(before.points, after.points, strict=True):
        struck = [*_not_in(sent_text, received, ours)]
        written = [*_not_in(received_text, sent, theirs)]
        points[ours.id] = _agreement(ours, lawyer_changed=bool(struck or written))
        explained.update(struck, written)
    was, now = _paragraphs(received), _paragraphs(sent)
    return Backtest(points, max(len(was - now - explained), len(now - was - explained)))


def _agreement(ours: PointResult, *, lawyer_changed: bool) -> Agreement:
    if ours.outcome == "changed":
        return "agreed" if lawyer_changed else "unneeded"
    if not lawyer_changed:
        return "untouched"
    return "raised" if ours.outcome == "for_person" else "missed"


def _not_in(other: str, document: Document, point: PointResult) -> Iterator[str]:
    """The paragraphs that hold those of the point's quotes which the other version lacks."""
    for quote in point.quotes:
        if fold(quote.text) not in other:
            yield document.paragraph(quote.paragraph).text


def _text(document: Document) -> str:
    return fold("\n".join(paragraph.text for paragraph in document.paragraphs))


def _paragraphs(document: Document) -> set[str]:
    return {paragraph.text for paragraph in document.paragraphs if paragraph.text.strip()}
