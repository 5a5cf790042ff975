"""From old and new words to the whole-word splices that can be tracked in a paragraph."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Iterator, Sequence
from functools import cached_property

from docx_ops.editing.diff import Hunk, breaks, diff
from docx_ops.editing.edits import Splice
from docx_ops.editing.runs import WRAPPERS
from docx_ops.package.names import SDT, R, parent_of
from docx_ops.reading import forms
from docx_ops.reading.content import Content, Field, Piece, Role, plain_text
from docx_ops.reading.folding import TOKEN, Haystack, fold
from docx_ops.reading.forms import DropDown
from docx_ops.reading.index import Index
from docx_ops.reading.stories import Passage
from docx_ops.reading.void import blanked, voids_in

_LONGEST_WORD = 60
_BLANKS = re.compile(" {2,}")
# Two characters that need a space between them: the first opens nothing, the second closes nothing.
_GLUED = re.compile(r"[^\s(\[“‘$£€/–—‑-][^\s.,;:!?%)\]”’'/–—‑-]")


class Target:
    """A passage that edits are being placed in, read once however many there are."""

    def __init__(self, passage: Passage, index: Index) -> None:
        self.passage, self._index = passage, index
        plain = plain_text(passage.elements, passage.open_fields)
        opened = filter(None, map(passage.open_fields.get, passage.elements))
        self.begins_in_code = any(map(any, opened))
        self._has_markup = plain is None
        self.text = self.content.text if plain is None else plain
        self.fields = self.content.fields if plain is None else []

    @cached_property
    def content(self) -> Content:
        return self.passage.read()

    @cached_property
    def haystack(self) -> Haystack:
        voids = voids_in(self.passage, self.text, self._index)
        return Haystack(self.text, blanked(self.text, voids) if voids else None)

    def splices(self, start: int, end: int, old: str, new: str) -> tuple[Splice, ...]:
        """Turn `text[start:end]`, which was given as `old`, into `new`."""
        left, right = self._word_around(start)[0], self._word_around(end)[1]
        before = self.text[start - 1] if start else ""
        new = self._index.quotes.apply(new, self.text, before)
        if fold(old) != fold(self.text[start:end]):  # found with blanks for what does not count
            new = _BLANKS.sub(" ", new)
        new = self._kept_apart(start, end, new)
        new = self.text[left:start] + new + self.text[end:right]
        hunks = diff(
            self.text[left:right],
            new,
            # Whoever copied the tabs and line breaks faithfully means the new ones too.
            breaks_count=breaks(old) == breaks(self.text[start:end]),
            may_rewrite=lambda a, b: self._is_plain(left + a, left + b),
        )
        shifted = [Hunk(left + h.start, left + h.end, h.new_start, h.new_end) for h in hunks]
        if self.fields:
            return tuple(self._over_whole_fields(shifted, new, left, right))
        return tuple(Splice(h.start, h.end, new[h.new_start : h.new_end]) for h in shifted)

    def broken_field(self, splice: Splice) -> Field | None:
        """The field, if any, that a splice would neither keep nor remove whole."""
        for field in self._fields_near(splice.start, splice.end):
            # A field that runs on into another paragraph reaches past this one's edge.
            start, end = field.start - (field.first is None), field.end + (field.last is None)
            touches = splice.start < end and start < splice.end
            if touches and start < end and not splice.start <= start < end <= splice.end:
                return field
        return None

    def wrong_choice(self, splices: Sequence[Splice]) -> DropDown | None:
        """The drop-down list, if any, that the splices would give a value outside it."""
        has_controls = self._index.stories.parts[self.passage.part].all(SDT)
        for box in forms.drop_downs(self.content) if self.fields or has_controls else ():
            inside = [s for s in splices if s.start < box.end and box.start < s.end]
            if not inside or any(
                s.start <= box.start and box.end <= s.end and not s.text for s in inside
            ):
                continue
            chosen, at = "", box.start
            for splice in inside:
                chosen += self.text[at : splice.start] + splice.text
                at = splice.end
            if fold(chosen + self.text[at : box.end]).strip() not in map(fold, box.entries):
                return box
        return None

    def is_bound(self, start: int, end: int) -> bool:
        """Whether a span touches a content control that Word refills from the document's data."""
        if not (bound := self._index.stories.parts[self.passage.part].bound):
            return False
        if not bound.isdisjoint(self.passage.last.iterancestors()):
            return True
        texts = [piece for piece in self._pieces_near(start, end) if piece.text]
        inside = {p.element: not bound.isdisjoint(p.element.iterancestors()) for p in texts}
        if start == end:
            return 0 < start < len(self.text) and all(inside.values())
        return any(inside[p.element] for p in texts if p.start < end and start < p.end)

    def is_sealed(self, splice: Splice) -> bool:
        """Whether new words would land in a link or control inside an insertion, which Word
        neither lets us split nor lets hold a second insertion."""
        for piece in (
            self._pieces_near(splice.start, splice.end) if splice.text and self._has_markup else ()
        ):
            if piece.inserted is not None:
                holder = parent_of(piece.element)
                while holder.tag in (R, *WRAPPERS):
                    holder = parent_of(holder)
                if any(outer.tag in WRAPPERS for outer in holder.iterancestors()):
                    return True
        return False

    def _kept_apart(self, start: int, end: int, new: str) -> str:
        """`new`, with a space at the edge of the old words if two words would join without it."""
        old, before, after = self.text[start:end], self.text[:start][-1:], self.text[end : end + 1]
        if not old.strip():
            return new
        if old[0].isspace() and _GLUED.fullmatch(before + (new + after)[:1]):
            new = old[0] + new
        if old[-1].isspace() and _GLUED.fullmatch((before + new)[-1:] + after):
            new += old[-1]
        return new

    def _word_around(self, at: int) -> tuple[int, int]:
        if at in (0, len(self.text)) or " " in self.text[at - 1 : at + 1]:
            return at, at
        for word in TOKEN.finditer(self.text, max(at - _LONGEST_WORD, 0), at + _LONGEST_WORD):
            if word.end() > at:
                return word.span() if word.start() < at else (at, at)
        return at, at

    def _pieces_near(self, start: int, end: int) -> list[Piece]:
        pieces = self.content.pieces
        first = bisect_left(pieces, start, key=lambda piece: piece.end)
        return pieces[first : bisect_right(pieces, end, key=lambda piece: piece.start)]

    def _fields_near(self, start: int, end: int) -> list[Field]:
        fields = self.fields
        first = bisect_left(fields, start, key=lambda field: field.end)
        return fields[first : bisect_right(fields, end, key=lambda field: field.start)]

    def _is_plain(self, start: int, end: int) -> bool:
        """Whether retyping a stretch would lose nothing: no field, note, link or emphasis."""
        pieces = self._pieces_near(start, end)
        if self._fields_near(start, end) or any(
            p.role not in (Role.TEXT, Role.HINT) for p in pieces
        ):
            return False
        styles, paragraph = self._index.styles, self.passage.last
        kinds = {
            (styles.is_emphasised(p.look, paragraph), parent_of(p.element).getparent(), p.inserted)
            for p in pieces
        }
        return len(kinds) == 1

    def _over_whole_fields(
        self, hunks: list[Hunk], new: str, left: int, right: int
    ) -> Iterator[Splice]:
        """Widen a change inside a field to all of it, if the edit's old words cover the field."""
        done: Splice | None = None
        for hunk in hunks:
            splice = Splice(hunk.start, hunk.end, new[hunk.new_start : hunk.new_end])
            start, end = hunk.start, hunk.end
            for field in self._fields_near(start, end):
                touches = hunk.start < field.end and field.start < hunk.end
                if touches and left <= field.start and field.end <= right:
                    start, end = min(start, field.start), max(end, field.end)
            if done and start < done.end:
                kept = done.text[: len(done.text) - max(done.end - hunk.start, 0)]
                start, text = done.start, kept + self.text[done.end : hunk.start] + splice.text
            else:
                yield from (done,) if done else ()
                text = self.text[start : hunk.start] + splice.text
            done = Splice(start, end, text + self.text[hunk.end : end])
        yield from (done,) if done else ()
