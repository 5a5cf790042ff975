"""A review from start to end."""

import asyncio
from collections.abc import Callable
from dataclasses import dataclass

from docx_ops import Document
from redliner.contract import Contract
from redliner.contract.deal import our_party
from redliner.contract.parties import Party
from redliner.engines.offline import paper_of
from redliner.engines.protocol import Engine, Matter
from redliner.errors import RedlinerError
from redliner.intake.bundle import names_in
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
from redliner.review.deal import Ranking
from redliner.review.decide import decide
from redliner.review.decisions import settle, undoing
from redliner.review.fallbacks import offer_fallbacks
from redliner.review.instructions import with_requests
from redliner.review.key_terms import key_terms
from redliner.review.linked_terms import unread_terms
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
    """Check a contract against a playbook. Every point ends changed, unchanged or with a person.

    The document may be a deal of several, from `contract.deal.bind`.
    """
    options = options or Options()
    author = " ".join(options.author.split())
    if author == DEFAULT_AUTHOR and options.earlier:
        author = options.earlier.author
    document.redline([], author=author)  # Refuse now what could never be downloaded.
    contract = Contract.of(document)
    if not contract.text.strip():
        raise RedlinerError("The document holds no text. If it is a scan, ask for the Word file.")
    last = _last_round(document, options)
    party, assumed = _acting_for(document, playbook.side, options)
    standing = as_negotiated(playbook, last.review if last else options.earlier)
    standing = with_requests(standing, engine, options.earlier, options.instructions)
    asks = tuple(point.ask for point in standing.points)
    matter = Matter(contract, asks, party, options.deal_note)

    options.on_progress(0, len(asks), "Reading the contract")
    reading = await first_reading(matter, engine)
    paper = paper_of(matter)
    ranking, unread = Ranking(paper), unread_terms(paper)
    reading.unread += tuple(terms.notice for terms in unread if terms.general)
    case = Case(document, standing, matter, engine, reading, options.thorough)
    decided = await _decide_all(case, ranking, options.on_progress)
    options.on_progress(len(asks), len(asks), "Comparing clauses")
    whole = await make_coherent(case, decided)

    notices = (
        assumed,
        *document.notices,
        *reading_notices(contract),
        *ranking.notices(),
        *reading.unread,
        *(terms.notice for terms in unread),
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
        notices=tuple(dict.fromkeys(filter(None, notices))),
        documents=names_in(document),
        key_terms=key_terms(paper, ranking),
        points=whole.points,
        conflicts=tuple(map(ranking.settled, whole.conflicts)),
        risky_clauses=tuple(
            RiskyClause(id=f"risk-{n}", statement=finding.summary, quotes=(finding.quote,))
            for n, finding in enumerate(whole.risky, 1)
        ),
        drafting_notes=drafting_notes(document),
        spend=engine.spend,
    )
    return answer_round(result, document, last)


def _acting_for(document: Document, side: str | None, options: Options) -> tuple[Party | None, str]:
    """As `our_party`. A later round is for the party that the last was for, unless it is told."""
    before = options.earlier.party if options.earlier else None
    if before and options.previous and before not in Contract.of(document).text:
        # They may have renamed us, but will not have changed what the clauses call us.
        was = our_party(options.previous, before, side)[0]
        before = was.short_name if was else None
    party, assumed = our_party(document, options.party or before, side)
    if before and options.party and party and before not in (party.name, party.short_name):
        warning = f"The last round was for {before}, but this one is for {party.name}."
        return party, f"{warning} {assumed}".strip()
    return party, assumed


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


async def _decide_all(case: Case, ranking: Ranking, on_progress: Progress) -> list[PointResult]:
    done = 0

    async def decided(point: Point) -> PointResult:
        nonlocal done
        own = ranking.narrowed(case, point.ask)
        result = await offer_fallbacks(own, point, await decide(own, point))
        done += 1
        on_progress(done, len(case.playbook.points), point.title)
        return ranking.explained(point.ask, result)

    try:
        async with asyncio.TaskGroup() as group:
            tasks = [group.create_task(decided(point)) for point in case.playbook.points]
    except ExceptionGroup as failures:
        # What stops one point for good, such as a wrong key, stops them all: say it once.
        raise failures.exceptions[0] from None
    return [task.result() for task in tasks]
