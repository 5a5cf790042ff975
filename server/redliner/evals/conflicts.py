"""Run each planted pair past an engine: does it extract, pair and debate it as labelled?"""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from itertools import cycle
from typing import Literal

from redliner.contract import Contract
from redliner.engines.debating import Debater, Motion
from redliner.engines.protocol import Engine, EngineError, Matter, Section, SectionNotes
from redliner.evals.conflict_cases import ConflictCase, Kind, plant
from redliner.evals.observed import observe
from redliner.evals.record import RecordedAttempt, Run
from redliner.review.debate import Debate, debate
from redliner.review.reconcile import reconcile
from redliner.review.sections import grounded, survey
from redliner.spend.usage import Spend

Design = Literal["one_pass", "sections", "reconciler"]


@dataclass(frozen=True, slots=True)
class Trial:
    """One case under one design. `found` is the class that the report would put it in."""

    case: ConflictCase
    design: Design
    found: Kind = "clean"
    extracted: int = 0
    other_flags: int = 0
    tokens: int = 0
    usd: float = 0.0
    debate: Debate | None = None


async def try_cases(
    run: Run,
    engine: Engine,
    cases: Sequence[ConflictCase],
    hosts: Sequence[Sequence[str]],
    designs: Sequence[Design],
) -> list[Trial]:
    """The cases take the hosts in turn."""
    trials = []
    for case, host in zip(cases, cycle(hosts)):
        document, planted = plant(case, host)
        for design in designs:
            matter, observed = Matter(Contract.of(document), asks=()), observe(engine)
            with run.attempt(f"{case.name}/{design}", observed) as attempt:
                trial = await _try(Trial(case, design), matter, observed, planted, attempt)
                attempt.logical_calls = observed.logical_calls
            run.write("case", id=case.name, design=design, expected=case.kind, found=trial.found)
            trials.append(trial)
    return trials


async def _try(
    trial: Trial, matter: Matter, engine: Engine, planted: tuple[str, str], attempt: RecordedAttempt
) -> Trial:
    """A failed call leaves the pair unreported, as it would for a user."""
    before = engine.spend
    try:
        notes = await _read(trial.design, matter, engine, attempt)
        noted = {finding.quote.paragraph for section in notes for finding in section.findings}
        trial = replace(trial, extracted=len(noted.intersection(planted)))
        trial = await _pair(trial, matter, engine, notes, planted)
        trial = _with_cost(trial, before, engine.spend)
        if trial.design == "reconciler" and trial.case.question and isinstance(engine, Debater):
            motion = Motion(trial.case.question, tuple(map(matter.contract.paragraph, planted)))
            trial = replace(trial, debate=await debate(matter, engine, motion))
    except EngineError as error:
        attempt.failures.append(error.fault.code)
    return trial


async def _read(
    design: Design, matter: Matter, engine: Engine, attempt: RecordedAttempt
) -> Sequence[SectionNotes]:
    if design == "one_pass":
        return [grounded(matter, await engine.read(matter, Section(1, matter.contract.body)))]
    reading = await survey(matter, engine)
    attempt.failures += ["SECTION_UNREAD"] * len(reading.unread)
    return reading.notes


async def _pair(
    trial: Trial,
    matter: Matter,
    engine: Engine,
    notes: Sequence[SectionNotes],
    planted: tuple[str, str],
) -> Trial:
    """Without a reconciler, a person sees a trap only if each half looks risky by itself."""
    if trial.design == "sections":
        risky = {f.quote.paragraph for section in notes for f in section.findings if f.risky}
        return replace(trial, found="seeded" if risky.issuperset(planted) else "clean")
    conflicts = await reconcile(matter, engine, notes)
    ours = [c for c in conflicts if {quote.paragraph for quote in c.quotes} == set(planted)]
    trial = replace(trial, other_flags=len(conflicts) - len(ours))
    if not ours:
        return trial
    return replace(trial, found="ambiguous" if ours[0].kind == "underspecified" else "seeded")


def _with_cost(trial: Trial, before: Spend, after: Spend) -> Trial:
    return replace(trial, tokens=after.tokens - before.tokens, usd=after.usd - before.usd)
