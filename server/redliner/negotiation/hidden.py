"""Changes that the other side made without tracking them."""

from collections import defaultdict
from collections.abc import Callable, Iterator
from dataclasses import dataclass, replace
from typing import Generic, TypeVar

from docx_ops import Document, Paragraph, Span, Splice
from docx_ops.revisions.compare.alignment import Words, align
from docx_ops.revisions.compare.printed import read_alike
from redliner.intake import was_pdf
from redliner.negotiation.alignment import Difference, differences, words
from redliner.negotiation.automatic import OwnWords, is_field_update
from redliner.negotiation.baseline import Line, baseline
from redliner.negotiation.printed import printed_lines
from redliner.negotiation.renumbering import Renumbering, own_number
from redliner.negotiation.restoring import Vacancies, restore_words, strike_paragraph
from redliner.negotiation.succession import applied
from redliner.outcomes import HiddenChange

_T = TypeVar("_T", Paragraph, Line)
_ASIDES = ("textbox", "footnote", "endnote", "header", "footer")


@dataclass(frozen=True)
class _Entry(Generic[_T]):
    """A paragraph of either draft, its wording, and that as words without a typed number."""

    source: _T
    wording: str
    words: Words


_Pair = tuple[_Entry[Paragraph] | None, _Entry[Line] | None]
# From a sent paragraph's id, offsets in it, the words there and those now, to their point's id.
Claim = Callable[[str | None, int, int, str, str], str | None]


def find_hidden_changes(
    sent: Document, returned: Document, *, by_us: bool = False, claim: Claim = lambda *_: None
) -> list[HiddenChange]:
    """Every difference between the drafts that the returned one's new revisions do not show.

    `before` is the paragraph as we sent it, and `after` as it came back with those revisions
    rejected. `proposal` puts it back as a tracked change, where Word can track that.
    If it was edited `by_us`, more words under our latest name and date are no forgery.
    A paragraph gives one change for each point that has a `claim` there, and one for the rest.
    """
    pairs = (
        _printed_pairs(sent, returned) if was_pdf(returned) else _typed_pairs(sent, returned, by_us)
    )
    changes = _Comparison(sent, returned, list(pairs), claim).changes()
    return [replace(change, id=f"hidden-{n}") for n, change in enumerate(changes, 1)]


def _typed_pairs(sent: Document, returned: Document, by_us: bool) -> Iterator[_Pair]:
    wording = OwnWords(returned)
    old = [_entry(paragraph, wording.of_paragraph(paragraph)) for paragraph in sent.paragraphs]
    new = [_entry(line, wording.of_line(line)) for line in baseline(sent, returned, by_us=by_us)]
    for pair in _pairs([e for e in old if e.words], [e for e in new if e.words]):
        # A PDF keeps no headers, notes or text boxes apart from its body.
        if not was_pdf(sent) or all(e.source.story == "body" for e in pair if e):
            yield pair


def _printed_pairs(sent: Document, returned: Document) -> Iterator[_Pair]:
    wording = OwnWords(returned)
    for paragraph, line, is_same in printed_lines(sent, returned):
        old = _entry(paragraph, wording.of_paragraph(paragraph)) if paragraph else None
        new = _entry(line, line.text) if line else None
        if old and new and (is_same or not old.words):  # A contents line has no words of its own.
            yield old, replace(new, words=old.words)
        elif any(entry and entry.words for entry in (old, new)):
            yield old, new


def _entry(source: _T, wording: str) -> _Entry[_T]:
    return _Entry(source, wording, _unnumbered(wording))


def _unnumbered(text: str) -> Words:
    return words(text.replace(own_number(text), "", 1))


def _pairs(old: list[_Entry[Paragraph]], new: list[_Entry[Line]]) -> Iterator[_Pair]:
    yield from _aligned(_in("body", old), _in("body", new))
    # Saving may reorder notes and text boxes, repeat a header for each section, and drop one that
    # no page shows.
    sent, returned = ({e.words for e in side if e.source.story != "body"} for side in (old, new))
    for story in _ASIDES:
        gone = {e.words: e for e in _in(story, old) if e.words not in returned}
        come = {e.words: e for e in _in(story, new) if e.words not in sent}
        for was, now in _aligned([*gone.values()], [*come.values()]):
            if now or (was and was.source.hidden != was.source.text):
                yield was, now


def _in(story: str, entries: list[_Entry[_T]]) -> list[_Entry[_T]]:
    return [entry for entry in entries if entry.source.story == story]


def _aligned(old: list[_Entry[Paragraph]], new: list[_Entry[Line]]) -> Iterator[_Pair]:
    for i, j in align([entry.words for entry in old], [entry.words for entry in new]):
        yield None if i is None else old[i], None if j is None else new[j]


class _Comparison:
    def __init__(
        self, sent: Document, returned: Document, pairs: list[_Pair], claim: Claim
    ) -> None:
        self._returned, self._pairs, self._claim = returned, pairs, claim
        self._is_printed = was_pdf(sent) or was_pdf(returned)
        removed = {old.source.id for old, new in pairs if old and not new}
        self._vacancies = Vacancies(sent, removed, returned)
        self._spans: dict[str | None, list[Span]] = defaultdict(list)
        for tracked in sent.tracked:
            self._spans[tracked.paragraph] += tracked.spans
        struck = ("".join(s.text for s in t.spans if s.deleted) for t in sent.tracked)
        self._struck = set(map(_unnumbered, filter(None, struck)))
        self._renumbering = Renumbering(
            (_number(old.source), _number(now))
            for old, new in pairs
            if old and new and (now := self._now(new.source))
        )

    def changes(self) -> Iterator[HiddenChange]:
        after: str | None = None
        likes: dict[object, str | None] = {}  # by sort of paragraph, the nearest one above
        for old, new in self._pairs:
            if old and new:
                if old.words != new.words and (found := self._unexplained(old, new)):
                    yield from self._by_point(old.source, new.source, found)
                likes[_sort(old.source)] = new.source.paragraph or likes.get(_sort(old.source))
            elif new:
                yield self._added(new.source)
            elif old:
                yield self._removed(old.source, after, likes.get(_sort(old.source)))
            if new:
                after = new.source.pieces[-1].paragraph or new.source.after

    def _now(self, line: Line) -> Paragraph | None:
        return self._returned.paragraph(line.paragraph) if line.paragraph else None

    def _unexplained(self, old: _Entry[Paragraph], new: _Entry[Line]) -> list[Difference]:
        if new.source.could_read(old.source.text):
            return []
        before, after = old.wording, new.wording

        def is_explained(found: Difference) -> bool:
            gone, come = before[found.start : found.end], after[found.new_start : found.new_end]
            if self._is_printed and read_alike(gone, come):
                return True
            start = found.end - len(gone.lstrip())
            change = start, start + len(gone.strip()), come.strip()
            return self._renumbering.explains(before, *change) or is_field_update(
                old.source, *change, self._now(new.source)
            )

        starts = (text.find(number := own_number(text)) + len(number) for text in (before, after))
        return [found for found in differences(before, after, *starts) if not is_explained(found)]

    def _by_point(
        self, old: Paragraph, line: Line, found: list[Difference]
    ) -> Iterator[HiddenChange]:
        groups: dict[str | None, list[Difference]] = defaultdict(list)
        for each in found:
            gone, come = old.text[each.start : each.end], line.text[each.new_start : each.new_end]
            groups[self._claim(old.id, each.start, each.end, gone, come)].append(each)
        for point, own in groups.items():
            change = replace(self._edited(old, line, own), point=point)
            splices = [Splice(d.start, d.end, line.text[d.new_start : d.new_end]) for d in own]
            yield change if len(groups) == 1 else replace(change, after=applied(old.text, splices))

    def _edited(self, old: Paragraph, line: Line, found: list[Difference]) -> HiddenChange:
        after = line.text
        undone = any(self._undoes(old, after, difference) for difference in found)
        return HiddenChange(
            id="",
            kind="reversed" if undone else "edited",
            paragraph=line.paragraph or line.after,
            before=old.text,
            after=after,
            proposal=restore_words(old.text, line, found, self._returned),
        )

    def _undoes(self, old: Paragraph, after: str, found: Difference) -> bool:
        """Whether it takes out words that we inserted, or brings back those we struck, or both."""
        at, inserted, struck = 0, "", ""
        for span in self._spans[old.id]:
            end = at if span.deleted else at + len(span.text)
            if at <= found.end and found.start <= end:
                struck += f" {span.text}" if span.deleted else ""
                inserted += f" {span.text}" if span.inserted and not span.deleted else ""
            at = end
        gone, back = old.text[found.start : found.end], after[found.new_start : found.new_end]
        return set(words(gone)) <= set(words(inserted)) and set(words(back)) <= set(words(struck))

    def _added(self, line: Line) -> HiddenChange:
        return HiddenChange(
            id="",
            kind="reversed" if _unnumbered(line.text) in self._struck else "added",
            paragraph=line.paragraph or line.after,
            before=None,
            after=line.text,
            proposal=strike_paragraph(line, self._returned),
            point=self._claim(None, 0, 0, "", line.text),
        )

    def _removed(self, old: Paragraph, after: str | None, like: str | None) -> HiddenChange:
        was_ours = all(span.inserted or span.deleted for span in self._spans[old.id])
        return HiddenChange(
            id="",
            kind="reversed" if was_ours else "removed",
            paragraph=after if old.story == "body" else None,
            before=old.text,
            after=None,
            proposal=self._vacancies.restore(old, after, like),
            point=self._claim(old.id, 0, len(old.text), old.text, ""),
        )


def _number(paragraph: Paragraph) -> str:
    return paragraph.label or own_number(paragraph.text)


def _sort(paragraph: Paragraph) -> object:
    return paragraph.level, paragraph.is_heading, paragraph.in_table
