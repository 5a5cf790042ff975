"""Changes that the other side made without tracking them."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import replace
from functools import partial

from docx_ops import Document, Paragraph, Span
from redliner.review.outcomes import HiddenChange
from redliner.review.rounds.alignment import Difference, Words, align, differences, words
from redliner.review.rounds.baseline import Line, baseline
from redliner.review.rounds.renumbering import Renumbering, is_contents_line, own_number
from redliner.review.rounds.restoring import restore_paragraph, restore_words, strike_paragraph

_Pair = tuple[Paragraph | None, Line | None]
_STORIES = ("body", "textbox", "footnote", "endnote", "header", "footer")


def find_hidden_changes(sent: Document, returned: Document) -> list[HiddenChange]:
    """Every difference between the drafts that the returned one's new revisions do not show.

    `before` is the paragraph as we sent it, and `after` as it came back with those revisions
    rejected. `proposal` puts it back as a tracked change, where Word can track that.
    """
    lines = [line for line in baseline(sent, returned) if _is_wording(line, returned)]
    paragraphs = [p for p in sent.paragraphs if words(p.text) and not is_contents_line(p.text, p)]
    pairs = [pair for story in _STORIES for pair in _pairs(story, paragraphs, lines)]
    changes = _Comparison(sent, returned, pairs).changes()
    return [replace(change, id=f"hidden-{n}") for n, change in enumerate(changes, 1)]


def _is_wording(line: Line, returned: Document) -> bool:
    paragraph = returned.paragraph(line.paragraph) if line.paragraph else None
    return bool(words(line.text)) and not is_contents_line(line.text, paragraph)


def _unnumbered(text: str) -> Words:
    return words(text.replace(own_number(text), "", 1))


def _pairs(story: str, paragraphs: Sequence[Paragraph], lines: Sequence[Line]) -> Iterator[_Pair]:
    old = [paragraph for paragraph in paragraphs if paragraph.story == story]
    new = [line for line in lines if line.story == story]
    if story != "body":
        # Saving may reorder notes and text boxes, and repeat a header for each section.
        both = {words(p.text) for p in old} & {words(line.text) for line in new}
        old = [*{words(p.text): p for p in old if words(p.text) not in both}.values()]
        new = [*{words(n.text): n for n in new if words(n.text) not in both}.values()]
    for i, j in align([_unnumbered(p.text) for p in old], [_unnumbered(n.text) for n in new]):
        yield None if i is None else old[i], None if j is None else new[j]


class _Comparison:
    def __init__(self, sent: Document, returned: Document, pairs: list[_Pair]) -> None:
        self._returned, self._pairs = returned, pairs
        body = [paragraph for paragraph in returned.paragraphs if paragraph.story == "body"]
        self._following = dict(zip([None, *(p.id for p in body)], body, strict=False))
        self._revised: dict[str | None, list[Span]] = defaultdict(list)
        for tracked in sent.tracked:
            self._revised[tracked.paragraph] += tracked.spans
        struck = ("".join(s.text for s in t.spans if s.deleted) for t in sent.tracked)
        self._struck = set(map(_unnumbered, filter(None, struck)))
        self._renumbering = Renumbering(
            (old.label or own_number(old.text), now.label or own_number(now.text))
            for old, line in pairs
            if old and line and (now := self._now(line))
        )

    def changes(self) -> Iterator[HiddenChange]:
        after: str | None = None
        likes: dict[object, str | None] = {}  # by kind of paragraph, the nearest one above
        for old, line in self._pairs:
            if old and line:
                yield from self._edited(old, line)
                likes[_kind(old)] = line.paragraph or likes.get(_kind(old))
            elif line:
                yield self._added(line)
            elif old:
                yield self._removed(old, after, likes.get(_kind(old)))
            if line:
                after = line.pieces[-1].paragraph or line.after

    def _now(self, line: Line) -> Paragraph | None:
        return self._returned.paragraph(line.paragraph) if line.paragraph else None

    def _edited(self, old: Paragraph, line: Line) -> Iterator[HiddenChange]:
        before, after = old.text, line.text
        if before == after:
            return
        skip, new_skip = (text.find(n := own_number(text)) + len(n) for text in (before, after))
        found = [
            Difference(skip + d.start, skip + d.end, new_skip + d.new_start, new_skip + d.new_end)
            for d in differences(before[skip:], after[new_skip:])
        ]
        explains = partial(self._renumbering.explains, old, now=self._now(line))
        found = [d for d in found if not explains(d.start, d.end, after[d.new_start : d.new_end])]
        if found:
            undone = any(self._undoes(old, after, difference) for difference in found)
            yield HiddenChange(
                id="",
                kind="reversed" if undone else "edited",
                paragraph=line.paragraph or line.after,
                before=before,
                after=after,
                proposal=restore_words(before, line, found, self._returned),
            )

    def _undoes(self, old: Paragraph, after: str, difference: Difference) -> bool:
        """Whether it takes out words that we inserted, or brings back those we struck, or both."""
        at, inserted, struck = 0, "", ""
        for span in self._revised[old.id]:
            end = at if span.deleted else at + len(span.text)
            if at <= difference.end and difference.start <= end:
                struck += f" {span.text}" if span.deleted else ""
                inserted += f" {span.text}" if span.inserted and not span.deleted else ""
            at = end
        gone, back = old.text[difference.start : difference.end], after[slice(*difference[2:])]
        return set(words(gone)) <= set(words(inserted)) and set(words(back)) <= set(words(struck))

    def _added(self, line: Line) -> HiddenChange:
        return HiddenChange(
            id="",
            kind="reversed" if _unnumbered(line.text) in self._struck else "added",
            paragraph=line.paragraph or line.after,
            before=None,
            after=line.text,
            proposal=strike_paragraph(line, self._returned),
        )

    def _removed(self, old: Paragraph, after: str | None, like: str | None) -> HiddenChange:
        was_ours = all(span.inserted or span.deleted for span in self._revised[old.id])
        return HiddenChange(
            id="",
            kind="reversed" if was_ours else "removed",
            paragraph=after if old.story == "body" else None,
            before=old.text,
            after=None,
            proposal=restore_paragraph(
                old, after, self._following.get(after), like, self._returned
            ),
        )


def _kind(paragraph: Paragraph) -> object:
    return paragraph.level, paragraph.is_heading, paragraph.in_table
