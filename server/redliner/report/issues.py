"""The issues list: what is at stake and where each issue stands, for people who are not lawyers.

It names no fallback that has not been offered and no walk-away, since it gets passed around.
"""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from typing import Literal

from docx_ops import Document, Edit
from redliner.contract import Contract, Quote
from redliner.contract.deal import naming_the_parties, title_of
from redliner.contract.parties import find_parties
from redliner.outcomes import Item, KeyTerm, PointResult, Review, by_priority
from redliner.playbook import Playbook, Point
from redliner.report.redlines import MarkedWords, marked
from redliner.report.word_tables import Cell, Line, Table, Words, word_file
from redliner.review.notes import shorten

Standing = Literal["open", "asked", "closed"]

_FILLS: dict[Standing, str] = {"open": "FDF0D5", "asked": "E3EEF9", "closed": "E6F2E6"}
_ISSUES = {
    "Clause": 12,
    "What it says": 22,
    "Our ask": 23,
    "Why": 16,
    "Who approves": 9,
    "Status": 18,
}
_KEY_TERMS = {"Term": 14, "What it says": 47, "Where": 12, "Our change": 27}
_LONGEST_QUOTE, _CONTEXT_WORDS, _MOST_QUOTES = 420, 7, 2
_NOT_FOUND = "No clause on this was found."


def issues_list(document: Document, playbook: Playbook, review: Review, name: str) -> bytes:
    """A Word file, from a review as its decisions leave it. `name` is the contract's file."""
    return _IssuesList(document, playbook, review).written(name)


@dataclass(frozen=True, slots=True)
class _Issue:
    standing: Standing
    cells: tuple[Cell, ...]


class _IssuesList:
    def __init__(self, document: Document, playbook: Playbook, review: Review) -> None:
        self._document, self._contract, self._review = document, Contract.of(document), review
        self._points = {point.id: point for point in playbook.points}

    def written(self, name: str) -> bytes:
        review = self._review
        issues = sorted(self._issues(), key=lambda issue: list(_FILLS).index(issue.standing))
        count = {standing: sum(i.standing == standing for i in issues) for standing in _FILLS}
        acting = f"For {review.party.rstrip('.')}. " if review.party else ""
        title = title_of(next(iter(self._contract.bodies.values()))) or name
        tally = f"{count['open']} open, {count['asked']} in our redline, {count['closed']} closed."
        return word_file(
            f"Issues list: {title}",
            "Internal. Do not send to the other side.",
            [
                _plain(f"{acting}Round {review.round}, against “{review.playbook}”: {tally}"),
                *(_plain(notice) for notice in self._unread()),
                "Key terms",
                Table(
                    _KEY_TERMS, [*self._opening_terms(name), *map(self._key_term, review.key_terms)]
                ),
                "Issues",
                Table(_ISSUES, [issue.cells for issue in issues]) if issues else _plain("None."),
                *self._without_an_issue(),
            ],
        )

    def _unread(self) -> list[str]:
        linked = (notice for notice in self._review.notices if notice.startswith("Not read:"))
        return [*self._document.unread, *linked]

    def _opening_terms(self, name: str) -> Iterator[tuple[Cell, ...]]:
        parties = find_parties(naming_the_parties(self._document))
        named = (p.name + f" (“{p.short_name}”)" * (p.name != p.short_name) for p in parties)
        files = ", ".join(self._review.documents) or name
        for label, words in (("Parties", " and ".join(named)), ("Reviewed", files)):
            if words:
                yield _cell(_bold(label)), _cell(_plain(words)), _cell(), _cell()

    def _key_term(self, term: KeyTerm) -> tuple[Cell, ...]:
        points = [point for point in self._review.points if self._topic(point) == term.topic]
        if term.quote:
            says, where = _with_figures(term.quote.text, term.figures), [term.quote.paragraph]
            edits = self._edits_of(term.quote, term.figures)
        else:
            says, where = _soft("Not found."), []
            edits = [edit for point in points if not point.quotes for edit in point.edits]
        is_open = not edits and any(point.outcome == "for_person" for point in points)
        change = [_soft("Open: see the issues.")] if is_open else self._redline(edits)
        return (
            _cell(_bold(term.name)),
            _cell(says),
            _cell(_plain(self._where(where))),
            _cell(*change),
        )

    def _issues(self) -> Iterator[_Issue]:
        review = self._review
        for change in (change for change in review.hidden_changes if not change.point):
            says = [_plain(shorten(change.after or "Removed.", _LONGEST_QUOTE))]
            says += [_soft(f"We sent: {shorten(change.before)}")] if change.before else []
            why = "They changed this without marking it."
            yield self._issue(change, "Untracked change", [change.paragraph], says, why)
        for point in by_priority(review.points):
            if point.outcome != "no_change" or point.decision or point.history:
                yield self._point(point)
        for title, items in (
            ("Conflict", review.conflicts),
            ("Risky clause", review.risky_clauses),
        ):
            for item in items:
                homes = [quote.paragraph for quote in item.quotes]
                yield self._issue(item, title, homes, self._says(item.quotes), item.statement)
        for theirs in (t for t in review.their_changes if not t.point):
            if theirs.outcome != "no_change" or theirs.decision:
                struck, added = (
                    shorten(w, _LONGEST_QUOTE) for w in (theirs.deleted, theirs.inserted)
                )
                says = [(Words(struck, "deleted"), Words(" "), Words(added, "inserted"))]
                yield self._issue(theirs, "Their change", [theirs.paragraph], says, theirs.reason)
        for comment in (c for c in review.their_comments if not c.point):
            says = [_plain(shorten(comment.text, _LONGEST_QUOTE))]
            why = f"{comment.author} wrote this in the margin."
            yield self._issue(comment, "Their comment", [comment.paragraph], says, why)

    def _point(self, result: PointResult) -> _Issue:
        point: Point | None = self._points.get(result.id)
        rank = result.decision.fallback if result.decision else None
        ask = next((o.position for o in result.fallbacks if o.rank == rank), result.position)
        edits = (
            [
                edit
                for r in self._review.points
                if r.id in (result.id, *result.merged_with)
                for edit in r.edits
            ]
            if result.outcome == "changed"
            else []
        )
        homes = [quote.paragraph for quote in result.quotes[:_MOST_QUOTES]]
        why = [_plain(point.rationale)] if point and point.rationale else []
        why += [_soft(result.reason)] if not why or result.outcome == "for_person" else []
        standing, status = _status(result)
        rounds = [_soft(f"Round {r.number}: {r.summary}") for r in result.history[-1:] if r.summary]
        priority = [_soft("High priority")] if result.priority == "high" else []
        return _Issue(
            standing,
            (
                _cell(_bold(result.title), _plain(self._where(homes)), *priority),
                _cell(*self._says(result.quotes) or [_soft(_NOT_FOUND)]),
                _cell(_plain(ask), *self._redline(edits)),
                _cell(*why),
                _cell(_plain(point.approver or "" if point else "")),
                Cell((*status, *rounds), _FILLS[standing]),
            ),
        )

    def _issue(
        self, item: Item, title: str, homes: Sequence[str | None], says: Sequence[Line], why: str
    ) -> _Issue:
        standing, status = _status(item)
        comments = [_plain(edit.comment) for edit in item.edits if edit.op == "comment"]
        return _Issue(
            standing,
            (
                _cell(_bold(title), _plain(self._where(homes))),
                _cell(*says),
                _cell(*self._redline(item.edits), *comments),
                _cell(_plain(why)),
                _cell(),
                Cell(status, _FILLS[standing]),
            ),
        )

    def _without_an_issue(self) -> Iterator[str | Line]:
        rest = [p for p in self._review.points if not p.history and not p.decision]
        for group, heading in (
            ("checked", "Already as we want it"),
            ("not_found", "No clause was found on these"),
        ):
            if titles := [point.title for point in rest if point.group == group]:
                yield heading
                yield _plain("; ".join(titles) + ".")

    def _says(self, quotes: Sequence[Quote]) -> list[Line]:
        return [_plain(f"“{shorten(q.text, _LONGEST_QUOTE)}”") for q in quotes[:_MOST_QUOTES]]

    def _where(self, homes: Sequence[str | None]) -> str:
        labels = dict.fromkeys(self._contract.label(home) for home in homes if home)
        prefix = "" if self._review.documents else "Clause "
        return "; ".join(prefix + label for label in labels if label)

    def _topic(self, result: PointResult) -> str | None:
        topic = self._points[result.id].topic if result.id in self._points else None
        return "cap_size" if topic == "liability_cap" else topic

    def _edits_of(self, quote: Quote, figures: Sequence[str]) -> list[Edit]:
        """The standing edits that change the figures in these words or, with none, any of them."""
        standing = (edit for item in self._review.items() for edit in item.edits)
        here = [e for e in standing if e.paragraph == quote.paragraph and e.op != "insert_after"]
        home = self._contract.paragraph(quote.paragraph)
        spans = home.find(quote.text)[:1]
        inner = [
            (start, end)
            for figure in figures
            for start, end in home.find(figure)
            if any(first <= start < last for first, last in spans)
        ]
        return [
            placement.edit
            for placement in self._document.place(here)
            if any(
                s.start <= b and a <= s.end for s in placement.splices for a, b in inner or spans
            )
        ]

    def _redline(self, edits: Sequence[Edit]) -> list[Line]:
        paragraphs = marked(self._document, self._contract, edits)
        return [tuple(_changed_words(paragraph.pieces)) for paragraph in paragraphs]


def _status(item: Item) -> tuple[Standing, tuple[Line, ...]]:
    decision = item.decision
    by = (_soft(f"Decided by {decision.by}"),) if decision else ()
    if item.outcome == "for_person":
        return "open", (_bold("Open"), _soft("Not in our redline yet"))
    if item.outcome == "changed":
        offered = f"Fallback {decision.fallback} offered" if decision and decision.fallback else ""
        return "asked", (_bold(offered or "In our redline"), *by)
    if decision:
        return "closed", (_bold("Left as it is"), *by)
    return "closed", (_bold("Agreed" if isinstance(item, PointResult) else "Nothing to do"),)


def _changed_words(pieces: Sequence[MarkedWords]) -> Iterator[Words]:
    """The new words whole, and only the ends of long stretches that stay or go."""
    for at, piece in enumerate(pieces):
        words, is_kept = piece.text.split(" "), piece.kind == "kept"
        head = [] if is_kept and at == 0 else words[:_CONTEXT_WORDS]
        tail = [] if is_kept and at == len(pieces) - 1 else words[-_CONTEXT_WORDS:]
        is_long = len(words) > len(head + tail) + (2 if is_kept else 2 * _CONTEXT_WORDS)
        if piece.kind == "inserted" and at and pieces[at - 1].kind == "deleted":
            yield Words(" ")  # Else 12 changed to 5 reads as 125.
        is_cut = is_long and piece.kind != "inserted"
        yield Words(" ".join([*head, "…", *tail]) if is_cut else piece.text, piece.kind)


def _with_figures(text: str, figures: Sequence[str]) -> Line:
    """The sentence with its figures in bold. A long one is cut, but not before its last figure."""
    line, rest = [], " ".join(text.split())
    for figure in figures:
        before, found, after = rest.partition(" ".join(figure.split()))
        if found:
            cut = f"… {before[-_LONGEST_QUOTE:].partition(' ')[2]}"
            line += [Words(cut if len(before) > _LONGEST_QUOTE else before), Words(found, "bold")]
            rest = after
    gap = " " * rest.startswith(" ")
    return (*line, Words(gap + shorten(rest, _LONGEST_QUOTE // 2)))


def _cell(*lines: Line) -> Cell:
    return Cell(lines)


def _plain(text: str) -> Line:
    return (Words(text),)


def _bold(text: str) -> Line:
    return (Words(text, "bold"),)


def _soft(text: str) -> Line:
    return (Words(text, "soft"),)
