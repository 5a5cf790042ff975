"""Which open point a change of theirs falls under, so that one card settles both."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from redliner.negotiation.exchanges import Exchange
from redliner.negotiation.markup import Stretch
from redliner.negotiation.sentences import closeness
from redliner.text.sentences import Sentence


@dataclass(frozen=True)
class Claims:
    """Each method gives a point's id, or None."""

    exchanges: Iterable[Exchange]

    def on_untracked(
        self, paragraph: str | None, start: int, end: int, gone: str, come: str
    ) -> str | None:
        """`gone`, which lay at these offsets in a paragraph that we sent, now reads `come`."""
        claimants = [
            each
            for each in self.exchanges
            if each.was_our_position
            and each.they_changed
            and (
                _overlaps(each.in_sent, paragraph, start, end)
                or _holds(come, _only_in(each.in_returned, each.sent))
            )
        ]
        return _likeliest(claimants, gone, come)

    def on_tracked(self, stretch: Stretch) -> str | None:
        home = None if stretch.gone else stretch.paragraph
        claimants = [
            each
            for each in self.exchanges
            if each.they_changed
            and (
                _overlaps(each.in_returned, home, stretch.start, stretch.end)
                or _holds(stretch.was, _only_in(each.in_sent, each.returned))
            )
        ]
        return _likeliest(claimants, stretch.was, stretch.now)


def _overlaps(clause: Iterable[Sentence], paragraph: str | None, start: int, end: int) -> bool:
    return any(s.paragraph == paragraph and s.start < end and start < s.end for s in clause)


def _only_in(clause: Iterable[Sentence], other: str) -> Iterator[str]:
    return (sentence.text for sentence in clause if " ".join(sentence.text.split()) not in other)


def _holds(text: str, sentences: Iterable[str]) -> bool:
    return any(closeness(sentence, text) for sentence in sentences)


def _likeliest(claimants: list[Exchange], *texts: str) -> str | None:
    """Where two points share a sentence, the one whose own words were changed."""
    best = max(claimants, key=lambda each: each.contested(*texts), default=None)
    return best.last.id if best else None
