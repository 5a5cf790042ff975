"""Nothing internal gets out: no run of the playbook's private words, and no fallback's figure."""

from collections.abc import Collection, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from weakref import WeakKeyDictionary

import regex as re

from docx_ops import Edit
from redliner.checks.fault import Fault
from redliner.checks.past_clauses import PastClauses
from redliner.contract import Contract
from redliner.playbook.schema import Ask, Fallback, Playbook, Point
from redliner.text.jurisdictions import find_jurisdictions
from redliner.text.quantities import find_quantities
from redliner.text.words import STOP_WORDS, WORD, telling_words

# How many telling words in a row count as repeating a text. Clause wording needs more, since any
# two drafts of one clause share stock phrases.
_NOTE_RUN, _WORDING_RUN = 4, 8
_NEIGHBOURS = 6
_DEPARTMENTS = ("legal", "finance", "security", "privacy", "sales", "business", "none", "no", "yes")
_TELLTALES = ("playbook", "fallback", "fallbacks", "fall back position", "walk away", "deal note")


class _Worked:
    """What every point's check needs. It lasts as long as the contract does, and no longer."""

    def __init__(self, text: str) -> None:
        self._text = text
        self.runs, self.past_clauses = cache(_runs), cache(PastClauses)

    @cached_property
    def contract_words(self) -> str:
        return _told(self._text)


_WORKED: WeakKeyDictionary[Contract, _Worked] = WeakKeyDictionary()


@dataclass(frozen=True)
class Secrets:
    """What must stay home when writing on `point`, or anywhere in the contract if it is None.

    `note` is the engine's own internal note. A fallback that a person has `chosen` is no secret.
    """

    contract: Contract
    playbook: Playbook
    point: Point | None = None
    deal_note: str = ""
    note: str = ""
    chosen: Collection[Fallback] = ()

    def words_in(self, text: str) -> str:
        """The first run of internal words that neither the contract nor a position holds, or ""."""
        words = _telling_matches(text)
        lowered = [word[0].lower() for word in words]
        for length in range(min(len(words), _WORDING_RUN), 0, -1):
            for at in range(len(words) - length + 1):
                run = tuple(lowered[at : at + length])
                if run in self._runs and not self._is_already_said(run):
                    return text[words[at].start() : words[at + length - 1].end()]
        return self._examples.words_in(text, self._is_already_said)

    def figure_in(self, text: str, clauses: Collection[str]) -> str:
        """The first internal figure or place that these clauses do not hold, or ""."""
        for key, spelling in _figures(text) if text and self._figures else ():
            if key in self._figures and all(key not in dict(_figures(c)) for c in clauses):
                return spelling
        return ""

    @cached_property
    def _runs(self) -> set[tuple[str, ...]]:
        runs = {tuple(telltale.split()) for telltale in _TELLTALES}
        for fragment in (self.deal_note, *re.split(r"[,;:.()\n]", self.deal_note)):
            runs |= _runs(fragment, _NOTE_RUN, or_whole=True)
        runs |= _runs(self.note, _WORDING_RUN, or_whole=False)
        for point in self.playbook.points:
            runs |= _private_runs(point, self._worked, is_own=point is self.point)
        return runs

    @cached_property
    def _examples(self) -> PastClauses:
        examples = tuple(text for p in self.playbook.points for text in p.examples)
        return self._worked.past_clauses(examples)

    def _is_already_said(self, run: tuple[str, ...]) -> bool:
        words = f" {' '.join(run)} "
        return words in self._positions or words in self._worked.contract_words

    @cached_property
    def _positions(self) -> str:
        stances: list[Ask | Fallback] = [*(p.ask for p in self.playbook.points), *self.chosen]
        return _told(" ".join(text for stance in stances for text in _texts(stance)))

    @cached_property
    def _worked(self) -> _Worked:
        return _WORKED.setdefault(self.contract, _Worked(self.contract.text))

    @cached_property
    def _figures(self) -> frozenset[Hashable]:
        return (
            _private_figures(self.point, self.chosen, self.deal_note) if self.point else frozenset()
        )


def check_leak(contract: Contract, edits: Sequence[Edit], secrets: Secrets) -> list[Fault]:
    clauses = {contract.paragraph(e.paragraph).text for e in edits if e.paragraph in contract}
    return [
        Fault("INTERNAL_TEXT", f"The {what} gives away something internal: “{leaked}”.", index)
        for index, edit in enumerate(edits)
        for what, text in (("wording", _in_place(edit, contract)), ("comment", edit.comment))
        if (leaked := secrets.words_in(text) or secrets.figure_in(text, clauses))
    ]


def _in_place(edit: Edit, contract: Contract) -> str:
    """New words with their neighbours: "three" is a figure once it stands before "years"."""
    if edit.op == "replace" and edit.new_text and edit.paragraph in contract:
        paragraph, nth = contract.paragraph(edit.paragraph), edit.occurrence or 1
        for start, end in paragraph.find(edit.old_text)[nth - 1 : nth]:
            before = paragraph.text[:start].rsplit(" ", _NEIGHBOURS)[-_NEIGHBOURS:]
            after = paragraph.text[end:].split(" ", _NEIGHBOURS)[:_NEIGHBOURS]
            return " ".join(before) + edit.new_text + " ".join(after)
    return edit.new_text


def _private_runs(point: Point, worked: _Worked, *, is_own: bool) -> set[tuple[str, ...]]:
    """A text as short as "Three years." is a secret only on its own point."""
    approver = point.approver or ""
    runs = set(worked.runs(approver, _NOTE_RUN, or_whole=True))
    if is_own and approver.isalpha() and approver.lower() not in _DEPARTMENTS:
        runs.add((approver.lower(),))
    positions = (fallback.position for fallback in point.fallbacks)
    for text in (point.rationale, point.walk_away, *point.internal.values(), *positions):
        runs |= worked.runs(text or "", _NOTE_RUN, or_whole=is_own)
    for fallback in point.fallbacks:
        runs |= worked.runs(fallback.wording or "", _WORDING_RUN, or_whole=False)
    return runs


def _private_figures(
    point: Point, chosen: Collection[Fallback], deal_note: str
) -> frozenset[Hashable]:
    def figures(texts: Iterable[str]) -> frozenset[Hashable]:
        return frozenset(key for text in texts for key, _ in _figures(text))

    private = [point.walk_away or "", point.rationale or "", *point.internal.values(), deal_note]
    private += [text for fallback in point.fallbacks for text in _texts(fallback)]
    public = [*_texts(point.ask), *(text for f in chosen for text in _texts(f))]
    quantities = (quantity for text in point.examples for quantity in find_quantities(text))
    sums = {(q.measure, q.key) for q in quantities if q.measure == "amount"}
    return (figures(private) | sums) - figures(public)


def _texts(stance: Ask | Fallback) -> list[str]:
    limit = stance.limit
    comment = stance.comment if isinstance(stance, Ask) else None
    bounds = (limit.min, limit.max, limit.target, *limit.one_of, *limit.none_of) if limit else ()
    return [text for text in (stance.position, stance.wording, comment, *bounds) if text]


def _figures(text: str) -> Iterator[tuple[Hashable, str]]:
    for quantity in find_quantities(text):
        yield (quantity.measure, quantity.key), text[quantity.start : quantity.end]
    for place in find_jurisdictions(text):
        yield place.name, text[place.start : place.end]


def _telling_matches(text: str) -> list[re.Match[str]]:
    return [word for word in WORD.finditer(text) if word[0].lower() not in STOP_WORDS]


def _told(text: str) -> str:
    return f" {' '.join(telling_words(text))} "


def _runs(text: str, length: int, *, or_whole: bool) -> frozenset[tuple[str, ...]]:
    words = tuple(word[0].lower() for word in _telling_matches(text))
    if len(words) >= length:
        return frozenset(words[at : at + length] for at in range(len(words) - length + 1))
    is_distinctive = len(words) > 1 or (text.isupper() and len(text) > 2)
    return frozenset([words] if or_whole and is_distinctive else [])
