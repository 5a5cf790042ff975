"""The same words in several deals, and the wording that can safely be taken from them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

from redliner.playbook import Point
from redliner.playbook.schema import blank_in
from redliner.teaching.deals import PastDeal, likeness, text_of
from redliner.teaching.reuse import as_wording
from redliner.text.sentences import Sentence

_ALIKE = 0.55
_LONGEST_WORDING = 2000


@dataclass(frozen=True, slots=True)
class Sighting:
    """Words that we sent or signed, as wording: with blanks for figures, and `with_figures`."""

    deal: PastDeal
    wording: str
    with_figures: str
    stands_alone: bool

    @classmethod
    def of(cls, deal: PastDeal, sentences: Sequence[Sentence], point: Point | None) -> "Sighting":
        text = text_of(sentences)
        is_whole = not sentences[0].lead_in and text[0].isupper() and text.endswith(".")
        return cls(
            deal,
            as_wording(text, deal.sent, point),
            as_wording(text, deal.sent, point, with_figures=True),
            is_whole and len(text) <= _LONGEST_WORDING,
        )


def grouped(sightings: Iterable[Sighting]) -> list[list[Sighting]]:
    """Those that are alike, the commonest first."""
    groups: list[list[Sighting]] = []
    for sighting in sightings:
        alike = (
            group for group in groups if likeness(group[0].wording, sighting.wording) >= _ALIKE
        )
        if group := next(alike, None):
            group.append(sighting)
        else:
            groups.append([sighting])
    return sorted(groups, key=len, reverse=True)


def shared_wording(group: Sequence[Sighting]) -> str | None:
    """None if each holds something of its own deal. A figure that two deals have is neither's."""
    usable = [sighting for sighting in group if sighting.stands_alone]
    texts = [sighting.wording for sighting in usable]
    for text in dict.fromkeys(sighting.with_figures for sighting in usable):
        deals = {s.deal.parties for s in usable if s.with_figures == text}
        texts += [text] * (len(deals) > 1)
    return max((text for text in texts if not blank_in(text)), key=texts.count, default=None)


def files_of(group: Iterable[Sighting]) -> tuple[str, ...]:
    return tuple(dict.fromkeys(sighting.deal.file for sighting in group))
