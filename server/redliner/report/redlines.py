"""Redlines as pieces of kept, deleted and inserted text, for a page to draw."""

from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from itertools import accumulate, chain, groupby, pairwise
from typing import Literal

from docx_ops import Document, Edit, Placement, Span, Splice
from redliner.contract import Contract

Kind = Literal["kept", "deleted", "inserted"]


@dataclass(frozen=True, slots=True)
class MarkedWords:
    kind: Kind
    text: str


@dataclass(frozen=True, slots=True)
class MarkedParagraph:
    """A new paragraph has the id of the one that it follows, and no number.

    In a deal, what `marked` gives as a number opens with the name of the file.
    """

    paragraph: str | None
    number: str
    pieces: tuple[MarkedWords, ...]


def marked(document: Document, contract: Contract, edits: Sequence[Edit]) -> list[MarkedParagraph]:
    """The paragraphs that these edits change or add."""
    if not edits:
        return []
    changes, additions = _by_paragraph(document.place(edits))
    shown = []
    for home in sorted(changes.keys() | additions.keys(), key=_reading_order):
        if home in changes:
            pieces = _overlaid([MarkedWords("kept", document.paragraph(home).text)], changes[home])
            shown.append(MarkedParagraph(home, contract.label(home), _merged(pieces)))
        name = contract.document_of(home)
        shown += (replace(added, number=name) for added in additions.get(home, ()))
    return shown


def marked_contract(document: Document, edits: Sequence[Edit]) -> list[MarkedParagraph]:
    """Every paragraph, with the revisions that were already there and these edits over them."""
    changes, additions = _by_paragraph(document.place(edits))
    shown: list[MarkedParagraph] = []
    for home, group in groupby(document.tracked, lambda tracked: tracked.paragraph):
        physical = [[_piece(span) for span in tracked.spans] for tracked in group]
        if home is None:
            shown += [MarkedParagraph(None, "", _merged(pieces)) for pieces in physical]
            continue
        pieces = _overlaid(list(chain.from_iterable(physical)), changes.pop(home, ()))
        shown.append(MarkedParagraph(home, document.paragraph(home).label, _merged(pieces)))
        shown += additions.pop(home, ())
    return shown


def _reading_order(paragraph_id: str) -> list[int]:
    """An id such as "p12", or "d2.p12" in a deal, gives the paragraph's place."""
    return [int(part[1:]) for part in paragraph_id.split(".")]


def _piece(span: Span) -> MarkedWords:
    return MarkedWords(
        "deleted" if span.deleted else "inserted" if span.inserted else "kept", span.text
    )


def _by_paragraph(
    placements: Iterable[Placement],
) -> tuple[dict[str, list[Splice]], dict[str, list[MarkedParagraph]]]:
    changes: dict[str, list[Splice]] = defaultdict(list)
    additions: dict[str, list[MarkedParagraph]] = defaultdict(list)
    for placement in placements:
        home = placement.edit.paragraph
        if placement.edit.op == "insert_after":
            words = MarkedWords("inserted", placement.splices[0].text)
            additions[home].append(MarkedParagraph(home, "", (words,)))
        elif placement.splices:
            changes[home] += placement.splices
    return changes, additions


def _overlaid(pieces: Sequence[MarkedWords], splices: Sequence[Splice]) -> Iterator[MarkedWords]:
    """Splices count only the text that stands, so deleted pieces pass through."""
    cuts = sorted({at for splice in splices for at in (splice.start, splice.end)})
    added: dict[int, str] = defaultdict(str)
    opened = dict.fromkeys(cuts, 0)
    for splice in splices:
        added[splice.end] += splice.text
        opened[splice.start] += 1
        opened[splice.end] -= 1
    striking = [0, *accumulate(opened.values())]  # How many splices cover the text before each cut.
    yield MarkedWords("inserted", added.pop(0, ""))
    offset = 0
    for piece in pieces:
        if piece.kind == "deleted":
            yield piece
            continue
        limit = offset + len(piece.text)
        first = bisect_right(cuts, offset)
        inside = cuts[first : bisect_left(cuts, limit)]
        for next_cut, (start, end) in enumerate(pairwise([offset, *inside, limit]), first):
            is_struck = striking[next_cut] > 0
            yield MarkedWords(
                "deleted" if is_struck else piece.kind, piece.text[start - offset : end - offset]
            )
            yield MarkedWords("inserted", added.pop(end, ""))
        offset = limit


def _merged(pieces: Iterable[MarkedWords]) -> tuple[MarkedWords, ...]:
    runs = groupby((piece for piece in pieces if piece.text), lambda piece: piece.kind)
    return tuple(MarkedWords(kind, "".join(piece.text for piece in run)) for kind, run in runs)
