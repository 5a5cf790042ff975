"""Running two passes under one set of ceilings, and scoring what the second adds."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from pathlib import Path

from redliner.checks import is_in_contract
from redliner.engines.llm.engine import ModelEngine
from redliner.engines.protocol import Engine, EngineError, Finding, Section, SectionNotes
from redliner.evals.multipass.cases import PassCase
from redliner.evals.multipass.values import PlantedValue, locate, merge
from redliner.evals.record import Figures, Judgement, Run, Threshold, start_run
from redliner.review.sections import cut_into_sections, grounded
from redliner.settings import Settings
from redliner.spend.limits import Ceilings, Totals

_THRESHOLDS = (
    Threshold("precision", "at least", 1),
    Threshold("recall", "at least", 1),
    Threshold("false_grounding", "at most", 0),
    Threshold("recall_gain", "at least", 0.15),
)


@dataclass
class _Pass:
    """By case, the findings as the engine gave them."""

    number: int
    findings: dict[str, list[Finding]] = field(default_factory=dict)
    out_of_budget: bool = False


async def measure_passes(
    cases: Sequence[PassCase], engine: Engine, settings: Settings, record: Path | None
) -> tuple[Path, Figures, Judgement]:
    corpus = {case.name: case.digest for case in cases}
    with start_run(record, "multipass", _THRESHOLDS, settings, corpus, passes=2) as run:
        first, second = _Pass(1), _Pass(2)
        await _read_all(run, engine, cases, first, {})
        doubts = []
        if not isinstance(engine, ModelEngine):
            doubts.append("The offline engine reads the same way twice, so it made one pass.")
        elif first.out_of_budget or _is_spent(engine, settings):
            doubts.append("A ceiling was spent, so the second pass did not start.")
        else:
            await _read_all(run, engine, cases, second, first.findings)
        figures = _score(cases, first, second)
        return run.path, figures, run.judge(figures, doubts=doubts)


async def _read_all(
    run: Run,
    engine: Engine,
    cases: Sequence[PassCase],
    this: _Pass,
    earlier: Mapping[str, Sequence[Finding]],
) -> None:
    for case in cases:
        found = this.findings[case.name] = []
        with run.attempt(f"{case.name}/pass-{this.number}", engine) as attempt:
            for section in cut_into_sections(case.matter.contract):
                attempt.logical_calls += 1
                try:
                    found += (await _read(engine, case, section, earlier.get(case.name))).findings
                except EngineError as error:
                    attempt.failures.append(error.fault.code)
                    if error.fault.code == "BUDGET":
                        this.out_of_budget = True
                        return


async def _read(
    engine: Engine, case: PassCase, section: Section, earlier: Sequence[Finding] | None
) -> SectionNotes:
    if earlier is None or not isinstance(engine, ModelEngine):
        return await engine.read(case.matter, section)
    ids = {paragraph.id for paragraph in section.paragraphs}
    here = SectionNotes(tuple(finding for finding in earlier if finding.quote.paragraph in ids))
    return await engine.read(case.matter, section, grounded(case.matter, here).findings)


def _is_spent(engine: Engine, settings: Settings) -> bool:
    ceilings = Ceilings(settings.max_calls, settings.max_tokens, settings.max_usd)
    return bool(ceilings.passed_by(Totals.of(engine.spend) + Totals(calls=1, tokens=1)))


def _score(cases: Sequence[PassCase], first: _Pass, second: _Pass) -> Figures:
    right_at_first = right = merged = unfounded = 0
    for case in cases:
        once, again = _claims(case, first), _claims(case, second)
        union = merge(once, again)
        right_at_first += len(case.expected.intersection(once))
        right += len(case.expected.intersection(union))
        merged += len(union)
        unfounded += [*once, *again].count(None)
    expected = sum(len(case.expected) for case in cases)
    return {
        "passes": 2 if second.findings else 1,
        "values": expected,
        "first_pass_recall": _share(right_at_first, expected),
        "recall": _share(right, expected),
        "recall_gain": _share(right - right_at_first, expected),
        "precision": _share(right, merged),
        "false_grounding": unfounded,
    }


def _claims(case: PassCase, reading: _Pass) -> list[PlantedValue | None]:
    """A finding with a false quote is an unfounded claim even if it names no value."""
    contract = case.matter.contract
    claims: list[PlantedValue | None] = []
    for finding in reading.findings.get(case.name, ()):
        claims += locate(finding, contract) if is_in_contract(finding.quote, contract) else [None]
    return claims


def _share(part: int, whole: int) -> float | None:
    return part / whole if whole else None
