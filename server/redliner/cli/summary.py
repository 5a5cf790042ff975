"""A review in the terminal: its progress, then what it found."""

import shlex
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from pathlib import Path

from rich.console import Console
from rich.progress import BarColumn, MofNCompleteColumn, TextColumn
from rich.progress import Progress as Bar
from rich.text import Text

from redliner.cli.console import printable, say
from redliner.contract import Contract
from redliner.negotiation.narration import quoted, told
from redliner.outcomes import HiddenChange, Item, PointResult, TheirChange, by_priority
from redliner.review import Review
from redliner.review.notes import shorten
from redliner.review.pipeline import Progress


@contextmanager
def progress_bar(name: str) -> Iterator[Progress]:
    console = Console(stderr=True)
    if not console.is_terminal:
        say(f"Reviewing {name}")
    columns = TextColumn("{task.description}", markup=False), BarColumn(), MofNCompleteColumn()
    with Bar(*columns, console=console, transient=True, disable=not console.is_terminal) as bar:
        task = bar.add_task(printable(name))
        yield lambda done, total, label: bar.update(
            task, completed=done, total=total, description=printable(f"{name}: {label}")
        )


def show_summary(
    file: Path,
    contract: Contract,
    review: Review,
    private: Mapping[str, str],
    written: Sequence[Path],
) -> None:
    """`private` has a warning, by name, on each thing in the files that may be internal."""
    for notice in review.notices:
        say(notice)
    console = Console(soft_wrap=True)
    for words, style in _lines(file, contract, review, private, written):
        console.print(Text(printable(words), style))


def _lines(
    file: Path,
    contract: Contract,
    review: Review,
    private: Mapping[str, str],
    written: Sequence[Path],
) -> Iterator[tuple[str, str]]:
    acting = f", for {review.party}" if review.party else ""
    yield f"\n{file.name}: {review.playbook}{acting}", "bold"
    points = by_priority(review.points)
    waiting = [f"[{p.id}] {_point(contract, p)}" for p in points if p.outcome == "for_person"]

    def entry(item: Item, words: str, *paragraphs: str | None) -> str:
        """With the name that `decide` takes, and the clauses if they have numbers."""
        places = "; ".join(
            dict.fromkeys(filter(None, (contract.label(p or "") for p in paragraphs)))
        )
        return f"[{item.id}] {places}: {words}" if places else f"[{item.id}] {words}"

    groups = (
        ("Changes they did not track", "red", [
            entry(change, _hidden_change(change), change.paragraph)
            for change in review.hidden_changes
        ]),
        ("Needs you", "yellow", waiting),
        ("Conflicts", "yellow", [
            entry(conflict, conflict.statement, *(quote.paragraph for quote in conflict.quotes))
            for conflict in review.conflicts
        ]),
        ("Risky clauses", "yellow", [entry(each, each.statement) for each in review.risky_clauses]),
        ("Changed", "green", [_point(contract, p) for p in points if p.outcome == "changed"]),
        ("Their changes", "cyan", [
            entry(change, _their_change(change), change.paragraph)
            for change in review.their_changes
        ]),
        ("Their open comments", "cyan", [
            entry(comment, f"{comment.author}: {shorten(comment.text)}", comment.paragraph)
            for comment in review.their_comments
        ]),
        ("Drafting notes", "", [
            entry(note, note.statement, note.quote.paragraph) for note in review.slips
        ]),
    )  # fmt: skip
    for title, colour, entries in (group for group in groups if group[2]):
        yield f"\n{title} ({len(entries)})", f"bold {colour}"
        yield from ((f"  {entry}", "") for entry in entries)
    yield from _unchanged(contract, points)
    if private:
        yield f"\nMay be internal, and is in the redline ({len(private)})", "bold red"
        yield from ((f"  [{name}] {shorten(words)}", "") for name, words in private.items())
    if review.spend.calls:
        yield f"\n{review.spend.calls} calls to {review.engine}, {review.spend.dollars}", ""
    yield "\nWrote", "bold"
    yield from ((f"  {path}", "") for path in written)
    if private or any(item.outcome == "for_person" for item in review.items()):
        yield f"\nTo settle what needs you: redline decide {shlex.quote(str(written[-1]))}", ""


def _unchanged(contract: Contract, points: Sequence[PointResult]) -> Iterator[tuple[str, str]]:
    if checked := [point for point in points if point.group == "checked"]:
        yield f"\nChecked ({len(checked)})", "bold"
        for point in checked:
            words = "".join(f"“{shorten(quote.text, 70)}”" for quote in point.quotes[:1])
            yield f"  {_titled(contract, point)}: {words or point.reason}", "dim"
    for title, group in (("Not found", "not_found"), ("No change", "no_change")):
        if titles := [point.title for point in points if point.group == group]:
            yield f"\n{title} ({len(titles)})", "bold"
            yield f"  {'; '.join(titles)}", "dim"


def _point(contract: Contract, point: PointResult) -> str:
    return f"{_titled(contract, point)}: {point.reason}"


def _titled(contract: Contract, point: PointResult) -> str:
    number = contract.label(point.quotes[0].paragraph) if point.quotes else ""
    return f"{point.title} ({number})" if number else point.title


def _hidden_change(change: HiddenChange) -> str:
    before, after = change.before or "", change.after or ""
    if before and after and (reworded := told(before, after, "")):
        return f"They {reworded}."
    return f"{change.kind.capitalize()}: {quoted(after or before)}"


def _their_change(change: TheirChange) -> str:
    sides = (("struck", shorten(change.deleted, 40)), ("added", shorten(change.inserted, 40)))
    what = " and".join(f" {verb} “{words}”" for verb, words in sides if words)
    return f"{change.author}{what}. {change.reason}"
