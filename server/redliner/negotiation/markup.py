"""The other side's revisions and comments, grouped as a lawyer would see them."""

from collections import Counter, defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, replace

from docx_ops import Document, Revision, Span, Stamp
from redliner.outcomes import Review, TheirComment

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
    def was(self) -> str:
        return "\n".join(stretch.was for stretch in self.stretches if stretch.was)

    @property
    def now(self) -> str:
        return "\n".join(stretch.now for stretch in self.stretches if stretch.now)


class Markup:
    """Revisions are theirs unless the draft that we sent had them, or, lacking one, they bear our
    name. One of theirs that we sent back undecided is theirs still."""

    def __init__(
        self, document: Document, author: str, sent: Document | None, earlier: Review | None
    ) -> None:
        self._document, self._author = document, None if sent else author
        self._sent: dict[tuple[str, str], str] = defaultdict(str)
        for revision in sent.revisions if sent else ():
            self._sent[_hand(revision.author, revision.date)] += revision.text
        self._undecided: dict[tuple[str, str], str] = defaultdict(str)
        for change in earlier.their_changes if earlier else ():
            if change.outcome == "for_person":
                words = f"{change.deleted}\n{change.inserted}\n"
                self._undecided[_hand(change.author, change.date or "")] += words

    def edits(self) -> list[TheirEdit]:
        groups: list[list[Stretch]] = []
        for stretch in self._stretches() if self._document.revisions else ():
            if stretch.joins_last and groups[-1][0].stamp.author == stretch.stamp.author:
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

    def _is_theirs(self, stamp: Stamp, words: str = "") -> bool:
        hand = _hand(stamp.author, stamp.date)
        if hand in self._undecided and words in self._undecided[hand]:
            return True
        return stamp.author != self._author and not (
            hand in self._sent and words in self._sent[hand]
        )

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
        """One author's neighbouring revisions are one stretch, even across a short kept word."""
        stretches: list[Stretch] = []
        gap = ""
        for span in spans:
            if stamp := self._their_stamp(span):
                stretch = Stretch(stamp, home, offset, "", "")
                if stretches and stretches[-1].stamp.author == stamp.author and len(gap) <= _GAP:
                    last = stretches.pop()
                    stretch = replace(last, was=last.was + gap, now=last.now + gap)
                stretches.append(self._extended(stretch, span))
            gap = "" if stamp else gap + span.text
            offset += len(_standing([span]))
        return stretches

    def _extended(self, stretch: Stretch, span: Span) -> Stretch:
        if not span.deleted:
            return replace(stretch, now=stretch.now + span.text)
        if span.inserted and self._is_theirs(span.inserted, span.text):
            is_own = span.inserted.author == stretch.stamp.author
            return stretch if is_own else replace(stretch, was=stretch.was + span.text)
        struck_ours = stretch.struck_ours or bool(span.inserted)
        return replace(stretch, was=stretch.was + span.text, struck_ours=struck_ours)


def unanswered_comments(
    document: Document, author: str, sent: Document | None
) -> tuple[TheirComment, ...]:
    """Open threads in which the other side had the last word."""
    ours = {(c.author, c.text) for c in sent.comments} if sent else set()
    threads = defaultdict(list)
    for comment in document.comments:
        threads[comment.parent or comment.id].append(comment)
    return tuple(
        TheirComment(
            id=f"comment-{last.id}",
            comment_id=first.id,
            author=last.author,
            paragraph=first.paragraph,
            text=last.text,
        )
        for first, last in ((thread[0], thread[-1]) for thread in threads.values())
        if not first.resolved and last.author != author and (last.author, last.text) not in ours
    )


def _hand(author: str, date: str) -> tuple[str, str]:
    """Word cuts a date to the minute when it saves, and a cleaner drops both name and date."""
    return (author, date[:16]) if date else ("", "")


def _standing(spans: list[Span]) -> str:
    return "".join(span.text for span in spans if not span.deleted)
