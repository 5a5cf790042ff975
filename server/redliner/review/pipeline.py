"""A review from start to end."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass

from docx_ops import Document
from redliner.contract import Contract
from redliner.contract.parties import choose_party
from redliner.engines.protocol import Engine, Matter
from redliner.errors import RedlinerError
from redliner.negotiation import (
    LastRound,
    Succession,
    answer_round,
    as_negotiated,
    draft_reviewed,
    require_same_deal,
    sides_of,
)
from redliner.outcomes import PointResult, Review, RiskyClause
from redliner.playbook import Playbook, Point, playbook_version
from redliner.review.case import Case
from redliner.review.coherence import make_coherent
from redliner.review.decide import decide
from redliner.review.decisions import settle, undoing
from redliner.review.fallbacks import offer_fallbacks
from redliner.review.instructions import with_requests
from redliner.review.notes import drafting_notes, reading_notices
from redliner.review.reading import first_reading
from redliner.settings import DEFAULT_AUTHOR

Progress = Callable[[int, int, str], None]


@dataclass(frozen=True, kw_only=True)
class Options:
    """For a later round, `previous` is the draft that we sent and `earlier` its settled review.

    `received` is the draft which that review read; without it, it is worked out from `previous`.
    `ours` and `theirs` name the file's other authors on each side. Each of `instructions` is a
    one-off request, which becomes a point.
    """

    party: str | None = None
    author: str = DEFAULT_AUTHOR
    deal_note: str = ""
    instructions: tuple[str, ...] = ()
    thorough: bool = False
    previous: Document | None = None
    earlier: Review | None = None
    received: Document | None = None
    ours: tuple[str, ...] = ()
    theirs: tuple[str, ...] = ()
    on_progress: Progress = lambda done, total, label: None


async def review(
    document: Document, playbook: Playbook, engine: Engine, options: Options | None = None
) -> Review:
    """Check a contract against a playbook. Every point ends changed, unchanged or with a person."""
    options = options or Options()
    author = " ".join(options.author.split())
    document.redline([], author=author)  # Refuse now what could never be downloaded.
    contract = Contract.of(document)
    if not contract.text.strip():
        raise RedlinerError("The document holds no text. If it is a scan, ask for the Word file.")
    party, assumed = choose_party(contract, options.party, playbook.side)
    last = _last_round(document, options)
    standing = as_negotiated(playbook, last.review if last else options.earlier)
    standing = with_requests(standing, engine, options.earlier, options.instructions)
    asks = tuple(point.ask for point in standing.points)
    matter = Matter(contract, asks, party, options.deal_note)

    options.on_progress(0, len(asks), "Reading the contract")
    reading = await first_reading(matter, engine)
    case = Case(document, standing, matter, engine, reading, options.thorough)
    decided = await _decide_all(case, options.on_progress)
    options.on_progress(len(asks), len(asks), "Comparing clauses")
    whole = await make_coherent(case, decided)

    notices = (
        assumed,
        *document.notices,
        *reading_notices(contract),
        *reading.unread,
        *whole.notices,
    )
    ours, theirs = sides_of(document, options.ours, options.theirs, options.earlier)
    result = Review(
        playbook=playbook.name,
        playbook_version=playbook_version(playbook),
        engine=engine.name,
        party=party.name if party else None,
        author=author,
        ours=ours,
        theirs=theirs,
        deal_note=options.deal_note,
        notices=tuple(filter(None, notices)),
        points=whole.points,
        conflicts=whole.conflicts,
        risky_clauses=tuple(
            RiskyClause(id=f"risk-{n}", statement=finding.summary, quotes=(finding.quote,))
            for n, finding in enumerate(whole.risky, 1)
        ),
        drafting_notes=drafting_notes(document),
        spend=engine.spend,
    )
    return answer_round(result, document, last)


def _last_round(document: Document, options: Options) -> LastRound | None:
    """The round before as it went out: an item whose edits were not in the file is open."""
    sent, earlier = options.previous, options.earlier
    if sent is None:
        return None
    require_same_deal(sent, document)
    if earlier is None or (received := options.received or draft_reviewed(sent, earlier)) is None:
        return LastRound(sent, earlier)
    unsent = Succession(received, sent).lacking(earlier)
    return LastRound(sent, settle(earlier, undoing(earlier, unsent)), received)


async def _decide_all(case: Case, on_progress: Progress) -> list[PointResult]:
    done = 0

    async def decided(point: Point) -> PointResult:
        nonlocal done
        result = await offer_fallbacks(case, point, await decide(case, point))
        done += 1
        on_progress(done, len(case.playbook.points), point.title)
        return result

    try:
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(decided(point)) for point in case.playbook.points]
    except ExceptionGroup as failures:
        # What stops one point for good, such as a wrong key, stops them all: say it once.
        raise failures.exceptions[0] from None
    return [task.result() for task in tasks]
