"""Settling a saved review's items in the terminal."""

from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace

import regex as re
from rich.console import Console
from rich.text import Text

from docx_ops import Edit
from redliner.cli.console import printable, say, show
from redliner.cli.private import PrivateWords
from redliner.cli.results import REDLINE
from redliner.cli.saved import SavedReview
from redliner.contract import Contract
from redliner.errors import RedlinerError
from redliner.outcomes import (
    Action,
    Conflict,
    DraftingNote,
    HiddenChange,
    Item,
    PointResult,
    RiskyClause,
    TheirChange,
    TheirComment,
    by_priority,
    settled_through,
)
from redliner.report.redlines import marked
from redliner.review.decisions import Choice, settle, weigh
from redliner.review.notes import shorten
from redliner.review.own_wording import own_wording

CHOICES = "proposal, leave, fallback N or wording TEXT; for private words, omit or keep"
OMITTING = {"omit": True, "o": True, "keep": False, "k": False}

_ANSWER = re.compile(
    r"""(?isx) \s* (?: (?P<proposal> p(?:roposal)? ) | (?P<leave> l(?:eave)? )
                     | f(?:allback)? \s* (?P<fallback> [0-9]{1,4} )
                     | w(?:ording)? \s+ (?P<wording> \S.*? ) ) \s*"""
)
_ACTIONS: tuple[Action, ...] = ("proposal", "leave", "fallback", "wording")
_MARKS = {"kept": ("{}", ""), "deleted": ("[-{}-]", "red"), "inserted": ("[+{}+]", "green")}
_LONGEST_QUOTE = 600


@dataclass(frozen=True, slots=True)
class Answer:
    """`words` are the wording, or the fallback's number."""

    action: Action
    words: str

    @classmethod
    def of(cls, typed: str) -> "Answer | None":
        found = _ANSWER.fullmatch(typed)
        return next((cls(a, found[a]) for a in _ACTIONS if found[a]), None) if found else None


class Desk:
    """Decisions add up here until they are saved."""

    def __init__(self, saved: SavedReview) -> None:
        self._saved, self._review = saved, saved.review
        self._contract = Contract.of(saved.document)
        self._private = PrivateWords(saved.document, saved.review, saved.origin)
        self._console = Console(soft_wrap=True)

    def waiting(self) -> list[str]:
        """The names of what needs a person: the points first, most important first."""
        others = (item for item in self._review.items() if not isinstance(item, PointResult))
        items = (*by_priority(self._review.points), *others)
        names = (i.id for i in items if i.outcome == "for_person" and settled_through(i) == i.id)
        return [*names, *self._private.waiting()]

    def find(self, name: str) -> Item:
        """By id or title. A change of theirs under a point is decided through that point."""
        if name in self._private:
            raise RedlinerError(f"After {name}, give omit or keep.")
        items = {item.id: item for item in self._review.items()}
        titled = [p for p in self._review.points if p.title.casefold() == name.casefold()]
        if not (item := items.get(name) or (titled[0] if len(titled) == 1 else None)):
            known = ", ".join((*items, *self._private.waiting()))
            raise RedlinerError(f"This review has no item “{name}”. Its items are {known}.")
        return items[settled_through(item)]

    def decide(self, item: Item, answer: Answer, comment: str | None = None) -> None:
        """Raises `RedlinerError` if it cannot be done, and then nothing has changed."""
        document, playbook, review = self._saved.document, self._saved.playbook, self._review
        rank = int(answer.words) if answer.action == "fallback" else None
        if rank and isinstance(item, PointResult) and rank == item.meets_fallback:
            self._line(f"Their wording already meets fallback {rank}.")
            answer, rank = Answer("leave", ""), None
        topic = next((point.topic for point in playbook.points if point.id == item.id), None)
        is_own = answer.action == "wording"
        edits = own_wording(document, item, answer.words, topic) if is_own else ()
        choice = Choice(item.id, answer.action, rank, edits)
        weighed = weigh(document, playbook, review, choice, review.author)
        if comment is not None and weighed.decision.edits:
            first, *rest = weighed.decision.edits
            edits = (replace(first, comment=comment), *rest)
            choice = replace(choice, action="fallback" if rank else "wording", edits=edits)
            weighed = weigh(document, playbook, review, choice, review.author)
        if answer.action != "leave" and not weighed.decision.edits and not is_own:
            raise RedlinerError(f"{item.id} has no words drafted for that. Give your own wording.")
        if weighed.blocks:
            raise RedlinerError(f"{item.id}: {' '.join(f.message for f in weighed.blocks)}")
        self._review = settle(review, [weighed.decision])
        self._line(f"{_title(item)}: {'changed' if weighed.decision.edits else 'left'}.", "bold")
        self._redline(weighed.decision.edits)
        for warning in weighed.warnings:
            say(f"Check this: {warning.message}")

    def omit(self, name: str, *, omit: bool) -> None:
        """Leave private words out of the files for the other side, or let them go."""
        if name not in self._private:
            raise RedlinerError(f"{self.find(name).id} cannot be omitted or kept. Give {CHOICES}.")
        self._private.decide(name, omit=omit)
        self._line(f"{name}: {'omitted, with no trace' if omit else 'kept'}.", "bold")

    def ask_about(self, names: Sequence[str]) -> None:
        """Until they are done, or the person or the input stops. What was decided is kept."""
        with suppress(EOFError, KeyboardInterrupt):
            for number, name in enumerate(names, 1):
                count = f"\n{number} of {len(names)}."
                if name in self._private:
                    self._line(f"{count} Perhaps not for the other side [{name}]", "bold")
                    self._ask_to_omit(name)
                    continue
                item = self.find(name)
                self._line(f"{count} {_title(item)} [{item.id}]", "bold")
                self._describe(item)
                while not self._ask(item):
                    pass

    def save(self) -> None:
        saved, origin = self._saved, self._private.origin
        if self._review is not saved.review or origin is not saved.origin:
            review, written = saved.results.write(
                saved.document, saved.playbook, self._review, origin
            )
            for warning in review.origin.warnings if review.origin else ():
                say(warning)
            show("\n".join(("\nWrote", *(f"  {path}" for path in written))))
            if saved.results.drafts(REDLINE)[0] not in written:
                raise RedlinerError("Only the reports were written.")
        waiting = ", ".join(self.waiting())
        show(f"\nStill for you: {waiting}" if waiting else "\nNothing is left for you to decide.")

    def _ask_to_omit(self, name: str) -> None:
        self._line(f"  {self._private.warning(name)}")
        while (typed := _prompt(("omit", "keep")).lower()) and typed not in OMITTING:
            say("Answer with one of omit, keep, skip, quit.")
        if typed:
            self.omit(name, omit=OMITTING[typed])

    def _ask(self, item: Item) -> bool:
        """Whether the answer could be used."""
        offered = [
            *(["proposal"] if item.proposal else []),
            *(f"fallback {offer.rank}" for offer in item.fallbacks if offer.edits),
            *("wording TEXT", "leave"),
        ]
        if not (typed := _prompt(offered)):
            return True
        if typed.lower() in ("w", "wording"):
            typed += " " + input("Your wording > ")
        try:
            if not (answer := Answer.of(typed)):
                raise RedlinerError(f"Answer with one of {', '.join(offered)}, skip, quit.")
            self.decide(item, answer)
        except RedlinerError as refusal:
            say(str(refusal))
            return False
        return True

    def _describe(self, item: Item) -> None:
        for words in _facts(item, self._contract):
            self._line(f"  {words}")
        if drafted := item.edits or item.proposal:
            self._line("In the redline:" if item.edits else "Proposal:")
            self._redline(drafted)
        for offer in item.fallbacks:
            approval = f" (approver: {offer.approver})" if offer.approver else ""
            self._line(f"Fallback {offer.rank}{approval}: {offer.position}")
            self._redline(offer.edits)

    def _redline(self, edits: Sequence[Edit]) -> None:
        for paragraph in marked(self._saved.document, self._contract, edits):
            line = Text(printable(f"  {self._contract.document_of(paragraph.paragraph or '')} "))
            for piece in paragraph.pieces:
                shape, colour = _MARKS[piece.kind]
                line.append(shape.format(printable(piece.text)), colour)
            self._console.print(line)
        for edit in (edit for edit in edits if edit.comment):
            self._line(f"  Comment: {edit.comment}", "dim")

    def _line(self, words: str, style: str = "") -> None:
        self._console.print(Text(printable(words), style))


def _prompt(offered: Sequence[str]) -> str:
    """What was typed, or "" to skip. Quitting is the end of the input."""
    typed = input(f"{' | '.join(offered)} | skip | quit > ").strip()
    if typed.lower() in ("q", "quit"):
        raise EOFError
    return "" if typed.lower() in ("s", "skip") else typed


def _title(item: Item) -> str:
    kinds: dict[type[Item], str] = {
        Conflict: "Conflict",
        RiskyClause: "Risky clause",
        TheirChange: "Their change",
        TheirComment: "Their comment",
        HiddenChange: "A change that they did not track",
        DraftingNote: "Drafting note",
    }
    return item.title if isinstance(item, PointResult) else kinds[type(item)]


def _facts(item: Item, contract: Contract) -> Iterator[str]:
    match item:
        case PointResult():
            yield from (f"Position: {item.position}", item.reason)
        case Conflict() | RiskyClause() | DraftingNote():
            yield item.statement
        case TheirChange():
            yield from (f"{item.author}: [-{item.deleted}-][+{item.inserted}+]", item.reason)
        case TheirComment():
            yield f"{item.author}: {item.text}"
        case HiddenChange():
            yield from (f"We sent: {item.before or '(nothing)'}", f"Now: {item.after or '(gone)'}")
    for quote in item.quotes if isinstance(item, PointResult | Conflict | RiskyClause) else ():
        yield f"{contract.label(quote.paragraph)} “{shorten(quote.text, _LONGEST_QUOTE)}”".strip()
