"""How each point of a playbook was read, and what it would do to a clause."""

import asyncio
from collections.abc import Iterator
from pathlib import Path

from redliner.cli.console import say
from redliner.cli.engine_flags import EngineFlags
from redliner.engines.protocol import Consultant
from redliner.errors import RedlinerError
from redliner.files import require_writable
from redliner.playbook import Imported, Playbook, Point, advise, offline_check
from redliner.playbook.advice import is_held
from redliner.teaching.samples import samples
from redliner.teaching.trial import Bench

_OUTCOMES = {
    "passes": "Would pass",
    "changed": "Would be changed",
    "for_person": "Would go to you",
    "not_found": "Not found",
}


def readings(playbook: Playbook, party: str | None, *, with_clauses: bool) -> Iterator[str]:
    """The lines, as each is worked out."""
    tests = {point.id: test for point in playbook.points if (test := offline_check(point))}
    yield f"The offline engine can check {len(tests)} of {len(playbook.points)} points."
    if with_clauses and tests:
        yield f"The clauses were tried for the {Bench(playbook, playbook.points[0], party).role}."
    for point in playbook.points:
        if point.id not in tests:
            continue
        yield f"  {point.title}{' (to confirm)' * is_held(point)}: {tests[point.id]}"
        if with_clauses:
            found = asyncio.run(samples(Bench(playbook, point, party)))
            for tryout in filter(None, (found.passing, found.failing)):
                yield f"      {_OUTCOMES[tryout.outcome]}: {tryout.clause}"


def tried(playbook: Playbook, point: Point, clause: str, party: str | None) -> Iterator[str]:
    tryout = asyncio.run(Bench(playbook, point, party).run(clause))
    yield f"{point.title}: {offline_check(point) or 'It has no test.'}"
    once = " once the test is confirmed" * is_held(point)
    yield f"{_OUTCOMES[tryout.outcome]}{once}. {tryout.reason}"
    for paragraph in tryout.redline:
        words = "".join(piece.text for piece in paragraph.pieces if piece.kind != "deleted")
        verb = "Becomes" if tryout.outcome == "changed" else "Proposed"
        yield f"{verb}: {words.strip() or '(struck)'}"


def read_by_model(imported: Imported, flags: EngineFlags, output: Path) -> Imported:
    """The remarks on the file stay, and the advice is given afresh."""
    from redliner.engines.llm.positions import read_positions

    output.parent.mkdir(parents=True, exist_ok=True)
    require_writable([output])
    chosen = flags.choose(sends="Each point's title, position and wording")

    async def read() -> Imported:
        async with chosen.open() as engine:
            assert isinstance(engine, Consultant)
            result = await read_positions(imported.playbook, engine)
            say(f"{engine.name}: {engine.spend.calls} calls, {engine.spend.dollars}.")
            return result

    result, old = asyncio.run(read()), set(advise(imported.playbook))
    kept = (remark for remark in imported.remarks if remark not in old)
    return Imported(result.playbook, (*kept, *result.remarks, *advise(result.playbook)))


def point_called(playbook: Playbook, name: str) -> Point:
    """By id or by title."""
    by_title = [point for point in playbook.points if point.title.casefold() == name.casefold()]
    found = [point for point in playbook.points if point.id == name] or by_title
    if len(found) != 1:
        ids = ", ".join(point.id for point in found or playbook.points)
        raise RedlinerError(f"“{name}” is not one point of this playbook. Choose from {ids}.")
    return found[0]
