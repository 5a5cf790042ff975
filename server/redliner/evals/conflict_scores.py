"""The figures of a conflicts run. Nothing here is averaged with a per-point score."""

import json
from collections.abc import Iterable, Iterator, Sequence

from redliner.evals.conflict_cases import KINDS, Cases
from redliner.evals.conflicts import Design, Trial
from redliner.evals.record import Figures, Threshold
from redliner.settings import data_dir

_RECONCILER = (Threshold("recall", "at least", 0.8), Threshold("precision", "at least", 0.8))
_DEBATE = (
    Threshold("debate.abstention_on_clean", "at most", 0.1, essential=False),
    Threshold("debate.disagreement_precision", "at least", 0.7, essential=False),
)
_FEWEST_OF_A_KIND = 20


def thresholds(*, debating: bool) -> tuple[Threshold, ...]:
    return (*_RECONCILER, *_DEBATE) if debating else _RECONCILER


def score(trials: Sequence[Trial], designs: Sequence[Design]) -> dict[str, float | None]:
    main = [trial for trial in trials if trial.design == "reconciler"]
    figures = {"cases": len(main), **_overall(main), **_by_kind(main), **_debates(main)}
    figures["other_flags_per_contract"] = _mean(trial.other_flags for trial in main)
    for design in designs if len(designs) > 1 else ():
        own = [trial for trial in trials if trial.design == design]
        cost = {"tokens": sum(t.tokens for t in own), "usd": sum((t.usd for t in own), 0.0)}
        figures |= {f"{design}.{name}": n for name, n in (_overall(own) | cost).items()}
    return figures


def doubts(files: Sequence[Cases], *, debating: bool) -> Iterator[str]:
    cases = [case for file in files for case in file.cases]
    for kind in KINDS:
        if (count := sum(case.kind == kind for case in cases)) < _FEWEST_OF_A_KIND:
            yield f"There are {count} {kind} cases; a verdict needs {_FEWEST_OF_A_KIND}."
    if debating and any(file.labelled_by != "lawyers" for file in files):
        yield "The cases are model-labelled, and the debate can be judged only on lawyers' labels."


def notes(files: Sequence[Cases], per_point: Figures, *, debating: bool) -> Iterator[str]:
    if any(file.labelled_by == "model" for file in files):
        yield "The cases are model-labelled."
    if not debating:
        yield "The offline engine does not debate, so the debate's signals are NOT_VERIFIED."
    if not per_point:
        yield "Run `redline eval contractnli` first to see the per-point score beside these."


def last_per_point_figures(engine: str) -> Figures:
    """The accuracy of this engine's latest ContractNLI run in the data folder, if there is one."""
    for path in sorted((data_dir() / "evaluations").glob("contractnli-*.jsonl"), reverse=True):
        lines = path.read_text("utf-8").splitlines()
        try:
            plan, last = json.loads(lines[0]), json.loads(lines[-1])
            if plan["configuration"]["engine"] == engine:
                return {"per_point.accuracy": last["figures"]["accuracy"]}
        except (LookupError, ValueError):
            continue  # A run that was cut short has no figures.
    return {}


def _overall(trials: Sequence[Trial]) -> dict[str, float | None]:
    """A pair counts only in its own class: a defect called "underspecified" is a miss."""
    return {
        "recall": _mean(t.found == t.case.kind for t in trials if t.case.kind != "clean"),
        "precision": _mean(t.found == t.case.kind for t in trials if t.found != "clean"),
        "extraction_recall": _mean(t.extracted / 2 for t in trials if t.case.kind != "clean"),
    }


def _by_kind(trials: Sequence[Trial]) -> dict[str, float | None]:
    figures = {}
    for kind in KINDS:
        figures[f"{kind}.recall"] = _mean(t.found == kind for t in trials if t.case.kind == kind)
        figures[f"{kind}.precision"] = _mean(t.case.kind == kind for t in trials if t.found == kind)
    return figures


def _debates(trials: Sequence[Trial]) -> dict[str, float | None]:
    held = [(t.case, t.debate) for t in trials if t.debate]
    answers = [(c, d.ruling.verdict if d.ruling else "underspecified") for c, d in held]
    return {
        "debate.accuracy": _mean(said == (c.answer or "underspecified") for c, said in answers),
        "debate.abstention_on_clean": _mean(
            said == "underspecified" for case, said in answers if case.kind == "clean"
        ),
        "debate.disagreement_precision": _mean(c.disagreement for c, d in held if d.disagreement),
        "debate.low_confidence_precision": _mean(
            case.disagreement for case, debate in held if debate.low_confidence
        ),
    }


def _mean(values: Iterable[float]) -> float | None:
    listed = list(values)
    return sum(listed) / len(listed) if listed else None
