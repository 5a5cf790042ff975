"""Each point's clause in the draft that we reviewed, the one we sent and the one that came back."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace

from docx_ops import Comment, Document, Placement, Splice
from docx_ops.revisions.compare.alignment import Words
from redliner.contract import Quote
from redliner.negotiation.alignment import likeness, words
from redliner.negotiation.sentences import Lineage, gist, in_order, sentences_of
from redliner.negotiation.succession import Succession, applied
from redliner.outcomes import HiddenChange, PointResult, Review
from redliner.text.sentences import Sentence

_SAME_SENTENCE = 0.6


@dataclass(frozen=True)
class Exchange:
    """One round on one point, read from the drafts. `last` is the point as it went out.

    `received` is the clause before we marked it up, a sentence a line. `is_whole` says that every
    edit of the point was in the file, and `comment` is ours that went with it.
    """

    last: PointResult
    received: str
    in_sent: Sequence[Sentence]
    in_returned: Sequence[Sentence] = ()
    is_whole: bool = True
    comment: str = ""

    @property
    def sent(self) -> str:
        return _lines(self.in_sent)

    @property
    def returned(self) -> str:
        return _lines(self.in_returned)

    @property
    def we_changed(self) -> bool:
        return gist(self.received) != gist(self.sent)

    @property
    def they_changed(self) -> bool:
        return gist(self.sent) != gist(self.returned)

    @property
    def we_ever_asked(self) -> bool:
        """Whether we have changed the clause, commented on it or conceded it, in any round."""
        acted = self.we_changed or self.comment or self.last.decision
        return bool(acted or any(turn.asked for turn in self.last.history))

    @property
    def was_our_position(self) -> bool:
        """Whether the clause as it went out was one that we would sign."""
        if self.last.outcome == "changed":
            return (
                self.we_changed
                and self.is_whole
                and any(e.op != "comment" for e in self.last.edits)
            )
        return self.last.outcome == "no_change"

    def contested(self, *texts: str) -> int:
        """How many words of these texts we have put in or taken out."""
        first = next((turn.received for turn in self.last.history), self.received)
        ours = set(words(first)) ^ set(words(self.sent))
        return len(ours.intersection(words(" ".join(texts))))

    def is_altered_by(self, change: HiddenChange) -> bool:
        """Whether the untracked change took a sentence out of the clause or put one in."""
        before, after = _flat(change.before or ""), _flat(change.after or "")
        sent, returned = set(self.sent.splitlines()), set(self.returned.splitlines())
        return any((line in before) != (line in after) for line in sent ^ returned)

    def dropped(self) -> Iterator[str]:
        """The sentences that the clause once had and had no longer as we sent it."""
        versions = (self.received, *(t for r in self.last.history for t in (r.received, r.sent)))
        standing = [words(sentence.text) for sentence in self.in_sent]
        for line in dict.fromkeys(line for version in versions for line in version.splitlines()):
            if all(likeness(words(line), each) < _SAME_SENTENCE for each in standing):
                yield line


def read_exchanges(
    earlier: Review, going: Succession, coming: Succession, results: Iterable[PointResult]
) -> dict[str, Exchange]:
    """By point id. `going` leads from the draft that `earlier` read to the one that we sent.

    `results` are the engine's on the returned draft.
    """
    exchanges = list(_Going(earlier, going).exchanges())
    dropped = {each.last.id: list(each.dropped()) for each in exchanges}
    lineage = Lineage(coming, {line for lines in dropped.values() for line in lines})
    followed = {e.last.id: lineage.follow(e.in_sent, dropped[e.last.id]) for e in exchanges}
    # New words that bear on a point belong to its clause, wherever they were put.
    unclaimed = lineage.fresh.difference(*followed.values())
    for result in results:
        if result.id in followed and result.verdict in ("meets", "deviates"):
            quoted = unclaimed.intersection(_quoted(coming.after, result.quotes))
            followed[result.id] = in_order({*followed[result.id], *quoted})
    return {each.last.id: replace(each, in_returned=followed[each.last.id]) for each in exchanges}


class _Going:
    """What went out on each point."""

    def __init__(self, earlier: Review, going: Succession) -> None:
        self._earlier, self._going, self._received = earlier, going, going.before
        self._placed = {
            item.id: self._received.place([edit for edit in item.edits if edit.op != "comment"])
            for item in earlier.items()
        }
        self._landed = [
            (item, placement)
            for item, placements in self._placed.items()
            for placement in placements
            if going.holds(placement.edit)
        ]
        self._lineage = Lineage(going, set(_added(p for _, p in self._landed)))
        had = {(c.author, c.date, c.text) for c in self._received.comments}
        self._comments = [c for c in going.after.comments if (c.author, c.date, c.text) not in had]
        self._planned = {words(e.comment) for item in earlier.items() for e in item.edits}

    def exchanges(self) -> Iterator[Exchange]:
        for point in self._earlier.points:
            placed, clause = self._placed[point.id], self._clause(point)
            in_sent = self._lineage.follow(clause, set(_added(placed)))
            others = [p for item, p in self._landed if item != point.id]
            yield Exchange(
                point,
                "\n".join(filter(None, (_as_others_left(each, others) for each in clause))),
                in_sent,
                is_whole=all((point.id, placement) in self._landed for placement in placed),
                comment=self._comment(point, in_sent),
            )

    def _clause(self, point: PointResult) -> list[Sentence]:
        """The sentences that the point changes or was fought over, and those quoted for it."""
        own = set(self._touched(self._placed[point.id]))
        for line in point.history[-1].returned.splitlines() if point.history else ():
            homes = (p for p in self._received.paragraphs if _flat(line) in _flat(p.text))
            found = (s for home in homes for s in sentences_of(home) if _flat(s.text) == line)
            own.update(list(found)[:1])
        is_guess = point.verdict is None and bool(own or self._placed[point.id])
        if is_guess or point.verdict in ("missing", "not_covered"):
            return in_order(own)
        quoted = set(_quoted(self._received, point.quotes))
        others = set(self._touched(p for item, p in self._landed if item != point.id))
        clause = own | (quoted - others)
        # A point that adds a clause beside one that another point changed is about its own alone.
        return in_order(clause if clause or self._placed[point.id] else quoted)

    def _touched(self, placements: Iterable[Placement]) -> Iterator[Sentence]:
        for placement in placements:
            for sentence in sentences_of(self._received.paragraph(placement.edit.paragraph)):
                if any(_splices_in(sentence, placement)):
                    yield sentence

    def _comment(self, point: PointResult, in_sent: Sequence[Sentence]) -> str:
        """The point's own comment if it was in the file, else one typed on its clause in Word."""
        own: set[Words] = {words(edit.comment) for edit in point.edits if edit.comment}
        homes = {sentence.paragraph for sentence in in_sent}

        def is_on_it(comment: Comment) -> bool:
            text = words(comment.text)
            return text in own or (comment.paragraph in homes and text not in self._planned)

        return next((comment.text for comment in self._comments if is_on_it(comment)), "")


def _quoted(document: Document, quotes: Iterable[Quote]) -> Iterator[Sentence]:
    for quote in quotes:
        paragraph = document.paragraph(quote.paragraph)
        # A quote is not found here if it runs on over lines that are paragraphs of their own.
        start, end = next(iter(paragraph.find(quote.text)), (0, len(paragraph.text)))
        yield from (s for s in sentences_of(paragraph) if s.start < end and start < s.end)


def _added(placements: Iterable[Placement]) -> Iterator[str]:
    return (splice.text for placement in placements for splice in placement.splices if splice.text)


def _splices_in(sentence: Sentence, placement: Placement) -> Iterator[Splice]:
    if placement.edit.paragraph != sentence.paragraph or placement.edit.op == "insert_after":
        return
    if placement.edit.op == "delete_paragraph":
        yield Splice(sentence.start, sentence.end, "")
        return
    for each in placement.splices:
        # Words added at the edge of a sentence are part of it only if they are no sentence.
        joins = each.start == each.end in (sentence.start, sentence.end) and "." not in each.text
        if joins or (each.start < sentence.end and sentence.start < each.end):
            yield each


def _as_others_left(sentence: Sentence, others: Sequence[Placement]) -> str:
    """A change that another point made in the same sentence is no part of what this one asked."""
    splices = [splice for placement in others for splice in _splices_in(sentence, placement)]
    return _flat(applied(sentence.text, splices, sentence.start))


def _lines(sentences: Iterable[Sentence]) -> str:
    return "\n".join(_flat(sentence.text) for sentence in sentences)


def _flat(text: str) -> str:
    return " ".join(text.split())
