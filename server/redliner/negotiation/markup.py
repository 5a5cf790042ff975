"""The other side's revisions and comments, grouped as a lawyer would see them."""

from collections import Counter, defaultdict
from collections.abc import Collection, Iterator
from dataclasses import dataclass, replace

from docx_ops import Document, Revision, Span, Stamp

_GAP = 5


@dataclass(frozen=True, slots=True)
class Stretch:
    """Their markup within one paragraph, which reads `now` from `start` on and read `was`.

    A paragraph that they struck whole is `gone`, and `paragraph` is then the one before it.
    """

    stamp: Stamp
    paragraph: str | None
    start: int
    was: str
    now: str
    gone: bool = False
    struck_ours: bool = False
    joins_last: bool = False
    coauthors: tuple[str, ...] = ()  # their other authors whose change this one went on from

    @property
    def end(self) -> int:
        return self.start + len(self.now)


@dataclass(frozen=True, slots=True)
class TheirEdit:
    stretches: tuple[Stretch, ...]

    @property
    def stamp(self) -> Stamp:
        return self.stretches[0].stamp

    @property
    def author(self) -> str:
        coauthors = (name for stretch in self.stretches for name in stretch.coauthors)
        return " and ".join(dict.fromkeys((*coauthors, self.stamp.author)))

    @property
    def was(self) -> str:
        return "\n".join(stretch.was for stretch in self.stretches if stretch.was)

    @property
    def now(self) -> str:
        return "\n".join(stretch.now for stretch in self.stretches if stretch.now)


class Markup:
    """Revisions are theirs unless the draft that we sent had them, or their author is `ours`."""

    def __init__(self, document: Document, ours: Collection[str], sent: Document | None) -> None:
        self._document, self._ours = document, ours
        self._sent: dict[tuple[str, str], str] = defaultdict(str)
        for revision in sent.revisions if sent else ():
            for date in {revision.date, f"{revision.date[:16]}:00" * bool(revision.date)}:
                self._sent[_to_the_second(revision.author, date)] += revision.text

    def edits(self) -> list[TheirEdit]:
        groups: list[list[Stretch]] = []
        for stretch in self._stretches() if self._document.revisions else ():
            if stretch.joins_last and groups[-1][-1].stamp.author == stretch.stamp.author:
                groups[-1].append(stretch)
            else:
                groups.append([stretch])
        return [edit for group in groups if (edit := TheirEdit(tuple(group))).was != edit.now]

    def reformatting(self) -> list[Revision]:
        """The first change of formatting by each of their authors."""
        first: dict[str, Revision] = {}
        for revision in self._document.revisions:
            if revision.kind == "format" and self._is_theirs(Stamp(revision.author, revision.date)):
                first.setdefault(revision.author, revision)
        return list(first.values())

    def ours_since(self) -> list[Revision]:
        """The changes of words under our names that the draft that we sent did not have."""
        return [
            r
            for r in self._document.revisions
            if r.author in self._ours and r.kind != "format" and r.text.strip()
            if not self._was_sent(Stamp(r.author, r.date), r.text)
        ]

    def _is_theirs(self, stamp: Stamp, words: str = "") -> bool:
        return stamp.author not in self._ours and not self._was_sent(stamp, words)

    def _was_sent(self, stamp: Stamp, words: str) -> bool:
        key = _to_the_second(stamp.author, stamp.date)
        return key in self._sent and words in self._sent[key]

    def _their_stamp(self, span: Span) -> Stamp | None:
        stamp = span.deleted or span.inserted  # Their deletion inside our insertion is theirs.
        return stamp if stamp and self._is_theirs(stamp, span.text) else None

    def _stretches(self) -> Iterator[Stretch]:
        """Paragraphs that they added or struck whole, one after another, are one change."""
        offsets: Counter[str | None] = Counter()
        home, runs_on = None, False
        for tracked in self._document.tracked:
            home = tracked.paragraph or home
            spans = [span for span in tracked.spans if not span.deleted or self._their_stamp(span)]
            is_whole = all(map(self._their_stamp, spans))
            for stretch in self._within(spans, home, offsets[tracked.paragraph]):
                # A last paragraph keeps its mark, and so counts as part of the one before it.
                gone = is_whole and not stretch.now and (not tracked.paragraph or stretch.start > 0)
                yield replace(stretch, gone=gone, joins_last=runs_on and is_whole)
                runs_on = is_whole
            runs_on = runs_on and is_whole
            offsets[tracked.paragraph] += len(_standing(spans))

    def _within(self, spans: list[Span], home: str | None, offset: int) -> list[Stretch]:
        """One author's neighbouring revisions are one stretch, even across a short kept word. So
        are two authors' where one has changed the other's words."""
        stretches: list[Stretch] = []
        gap = ""
        for span in spans:
            if stamp := self._their_stamp(span):
                stretch = Stretch(stamp, home, offset, "", "")
                if stretches and len(gap) <= _GAP and _goes_on(stretches[-1], span, stamp, gap):
                    last = stretches.pop()
                    stretch = replace(last, was=last.was + gap, now=last.now + gap)
                stretches.append(self._extended(stretch, span, stamp))
            gap = "" if stamp else gap + span.text
            offset += len(_standing([span]))
        return stretches

    def _extended(self, stretch: Stretch, span: Span, stamp: Stamp) -> Stretch:
        first = (
            span.inserted if span.inserted and self._is_theirs(span.inserted, span.text) else None
        )
        names = (*stretch.coauthors, stretch.stamp.author, (first or stamp).author, stamp.author)
        latest = max(stretch.stamp, stamp, key=lambda each: each.date)
        coauthors = tuple(name for name in dict.fromkeys(names) if name != latest.author)
        stretch = replace(stretch, stamp=latest, coauthors=coauthors)
        if not span.deleted:
            return replace(stretch, now=stretch.now + span.text)
        if first:  # They put these words in and took them out again, so we never saw them.
            return stretch
        struck_ours = stretch.struck_ours or bool(span.inserted)
        return replace(stretch, was=stretch.was + span.text, struck_ours=struck_ours)


def _goes_on(last: Stretch, span: Span, stamp: Stamp, gap: str) -> bool:
    hands = {stamp.author, (span.inserted or stamp).author}
    is_replacement = not gap and (not last.now or not last.was)
    return is_replacement or not hands.isdisjoint((last.stamp.author, *last.coauthors))


def hand(author: str, date: str) -> tuple[str, str]:
    """Word cuts a date to the minute when it saves, and a cleaner drops both name and date."""
    return (author, date[:16]) if date else ("", "")


def _to_the_second(author: str, date: str) -> tuple[str, str]:
    return (author, date[:19]) if date else ("", "")


def _standing(spans: list[Span]) -> str:
    return "".join(span.text for span in spans if not span.deleted)
