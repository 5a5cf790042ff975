"""One-off requests. Each becomes an extra point, and its own words never go out."""

from collections.abc import Collection, Sequence
from dataclasses import replace
from itertools import count

import regex as re

from docx_ops import Edit
from redliner.contract import Contract, Quote
from redliner.contract.references import find_references
from redliner.engines.protocol import Engine
from redliner.engines.verifying import REQUEST, Verifier, is_request
from redliner.errors import RedlinerError
from redliner.outcomes import PointResult, Review
from redliner.playbook import Playbook, Point
from redliner.playbook.bounds import REFUSAL
from redliner.playbook.matching import needs_a_clause, read_asks
from redliner.review.case import Case
from redliner.text.words import telling_words

LONGEST_INSTRUCTION = 2_000
NEEDS_A_MODEL = (
    "This request needs a model. Offline, only one that reads as a single position is run, such as "
    "“Payment terms: at least 45 days”."
)
_TITLE = "Your request"
_ECHO = 3
_DICTATED = re.compile(r'“[^“”]*”|"[^"]*"')
# Words to the drafter, as against words that a contract could hold.
_TO_THE_DRAFTER = re.compile(
    r"""(?ix) ^\W* (?:please|make|add|insert|delete|strike|remove|change|replace|soften|tighten
                     |shorten|redraft|rewrite|push|ask|try|don.t|do\ not)\b
      | \b (?:I|we|our|us|they|them|their|client) \b"""
)


def with_requests(
    playbook: Playbook, engine: Engine, earlier: Review | None, instructions: Sequence[str] = ()
) -> Playbook:
    """The playbook, then the requests of `earlier` that still count, then these instructions."""
    made = [result for result in earlier.points if is_request(result.id)] if earlier else []
    points = [
        _point(result.id, result.title, result.position, engine)
        for result in made
        if result.outcome != "no_change" or result.history
    ]
    taken = [result.id for result in made]
    for words in instructions:
        points.append(request_point(words, engine, taken))
        taken.append(points[-1].id)
    return with_more(playbook, points)


def with_more(playbook: Playbook, points: Sequence[Point]) -> Playbook:
    return playbook.model_copy(update={"points": (*playbook.points, *points)})


def plain_instruction(instruction: str) -> str:
    words = " ".join(instruction.split())
    if not words or len(words) > LONGEST_INSTRUCTION or not words.isprintable():
        raise RedlinerError(f"A request is 1 to {LONGEST_INSTRUCTION:,} characters of plain text.")
    return words


def request_point(
    instruction: str, engine: Engine, taken: Collection[str], subject: str = ""
) -> Point:
    """Its id is none of those `taken`. `subject` is the heading of the clause that it is about."""
    number = next(n for n in count(1) if f"{REQUEST}{n}" not in taken)
    title = _TITLE if number == 1 else f"{_TITLE} {number}"
    title = f"{title}: {subject}" if subject else title
    return _point(f"{REQUEST}{number}", title, plain_instruction(instruction), engine)


def _point(point_id: str, title: str, words: str, engine: Engine) -> Point:
    """A model takes the words as they are. Offline, they need a topic that was read for sure."""
    plain = Point(id=point_id, title=title, position=words, priority="high", required=True)
    if isinstance(engine, Verifier):
        return plain
    read, *more = read_asks(plain.model_copy(update={"title": title.partition(": ")[2] or _TITLE}))
    # Nobody confirms how a request was read, so only a plain refusal may strike a clause.
    is_plain = read.ask.confirmed and not more and (read.want or REFUSAL.search(words))
    if read.topic is None or not is_plain:
        return plain
    return read.model_copy(update={"title": title, "required": needs_a_clause(read)})


def as_request(case: Case, point: Point, result: PointResult) -> PointResult:
    """What becomes of a point's result if the point is a request."""
    if not is_request(point.id):
        return result
    if point.topic is None and not isinstance(case.engine, Verifier):
        named = replace(result, quotes=_clauses_named(point.position, case.contract))
        return _undrafted(named, "NEEDS_REVIEW", NEEDS_A_MODEL)

    def discreet(edits: Sequence[Edit]) -> tuple[Edit, ...]:
        quiet = (replace(e, comment="") if echoes(point, e, case.contract) else e for e in edits)
        return tuple(edit for edit in quiet if edit.op != "comment" or edit.comment)

    edits, proposal = discreet(result.edits), discreet(result.proposal)
    if any(echoes(point, edit, case.contract) for edit in (*edits, *proposal)):
        reason = "The drafted words repeated your request, so they were left out."
        return _undrafted(result, "INTERNAL_TEXT", reason)
    comment = next((edit.comment for edit in (*edits, *proposal) if edit.comment), "")
    return replace(result, edits=edits, proposal=proposal, comment=comment)


def echoes(point: Point, edit: Edit, contract: Contract) -> bool:
    """Whether an edit for a request repeats what the lawyer said.

    Its new words may hold the terms that were asked for, but no remark made to the drafter. Its
    comment may hold no run of the request's words that the contract and the new words lack.
    """
    if not is_request(point.id):
        return False
    said = _DICTATED.sub(";", point.position)
    known, new, comment = _told(contract.text), _told(edit.new_text), _told(edit.comment)
    remarks = [
        _told(part) for part in re.split(r"[,;:()—]|\.\s", said) if _TO_THE_DRAFTER.search(part)
    ]
    if any(len(r.split()) > 1 and r not in known and r in new + comment for r in remarks):
        return True
    words = telling_words(said)
    runs = (f" {' '.join(words[at : at + _ECHO])} " for at in range(len(words) - _ECHO + 1))
    return any(run in comment and run not in known and run not in new for run in runs)


def _clauses_named(words: str, contract: Contract) -> tuple[Quote, ...]:
    """Only a number says which clause a request is about, if nothing has read it."""
    cited = (reference.number for reference in find_references("", words))
    paragraphs = (paragraph for number in cited for paragraph in contract.numbered(number))
    return tuple(dict.fromkeys(Quote(p.id, p.text) for p in paragraphs if p.text.strip()))


def _told(text: str) -> str:
    return f" {' '.join(telling_words(text))} "


def _undrafted(result: PointResult, code: str, reason: str) -> PointResult:
    bare = replace(result, verdict=None, edits=(), proposal=(), comment="", note="")
    return bare.for_person(code, reason)
