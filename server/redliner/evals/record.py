"""The record of an evaluation: JSON lines that hold identifiers and numbers, never contract words.

    with start_run(path, "cuad", thresholds, settings, corpus) as run:   # the plan is written first
        with run.attempt("contract-1", engine) as attempt:
            attempt.logical_calls += 1
        judgement = run.judge(figures)

The plan comes first so that nobody can choose the thresholds after seeing the figures.
"""

import hashlib
import json
import time
import uuid
from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from dataclasses import asdict, dataclass, field
from datetime import UTC, datetime
from importlib.metadata import version
from pathlib import Path
from typing import Literal, TextIO

from redliner.engines.choose import leaves_machine
from redliner.engines.protocol import Engine
from redliner.errors import RedlinerError
from redliner.settings import Settings, data_dir

Figures = Mapping[str, float | None]
Value = Literal["PROMOTE", "NARROW", "REJECT", "NOT_VERIFIED"]

_FORMAT = 1
_PROVIDER = "api.anthropic.com"
# A spent budget and a refused answer show the guards at work. These show a broken run.
_BREAKDOWNS = frozenset({"CALL_FAILED", "REFUSED_INPUT", "INTERRUPTED"})


@dataclass(frozen=True, slots=True)
class Threshold:
    """Missing an `essential` threshold rejects an engine. Missing only others narrows its use."""

    figure: str
    side: Literal["at least", "at most"]
    bound: float
    essential: bool = True

    def met_by(self, measured: float) -> bool:
        return measured >= self.bound if self.side == "at least" else measured <= self.bound


@dataclass(slots=True)
class RecordedAttempt:
    """What only the caller knows of an attempt. `failures` are codes, such as BUDGET."""

    logical_calls: int = 0
    failures: list[str] = field(default_factory=list)


@dataclass(frozen=True, slots=True)
class Judgement:
    """`mechanics` is whether the run worked; `value` is whether the engine is good enough."""

    mechanics: Literal["PASS", "FAIL"]
    value: Value
    reasons: tuple[str, ...]


class Run:
    def __init__(self, path: Path, file: TextIO, thresholds: Sequence[Threshold], real: bool):
        self.path = path
        self._file = file
        self._thresholds = thresholds
        self._real = real
        self._failures: set[str] = set()

    @property
    def out_of_budget(self) -> bool:
        return "BUDGET" in self._failures

    def write(self, kind: str, **fields: object) -> None:
        print(json.dumps({"record": kind, **fields}), file=self._file, flush=True)

    @contextmanager
    def attempt(self, name: str, engine: Engine) -> Iterator[RecordedAttempt]:
        """Record what the engine spends inside the block, even if the block is interrupted."""
        attempt, before, began = RecordedAttempt(), engine.spend, time.perf_counter()
        try:
            yield attempt
        except BaseException:
            attempt.failures.append("INTERRUPTED")
            raise
        finally:
            self._failures.update(attempt.failures)
            self.write(
                "attempt",
                id=name,
                model=engine.name,
                logical_calls=attempt.logical_calls,
                physical_calls=engine.spend.calls - before.calls,
                tokens=engine.spend.tokens - before.tokens,
                usd=round(engine.spend.usd - before.usd, 6),
                latency_seconds=round(time.perf_counter() - began, 3),
                failures=sorted(set(attempt.failures)),
            )

    def judge(
        self, figures: Figures, *, faults: Sequence[str] = (), doubts: Sequence[str] = ()
    ) -> Judgement:
        """`faults` are sentences that fail the mechanics; `doubts` leave the value unverified."""
        faults = [*faults, *(f"An attempt ended in {c}." for c in self._failures & _BREAKDOWNS)]
        doubts = [*sorted(faults), *doubts, *self._doubts(figures)]
        missed = [
            threshold
            for threshold in self._thresholds
            if (measured := figures.get(threshold.figure)) is not None
            and not threshold.met_by(measured)
        ]
        shortfalls = [f"{t.figure} should be {t.side} {t.bound:g}." for t in missed]
        value: Value = "NOT_VERIFIED" if doubts else _value(missed)
        judgement = Judgement("FAIL" if faults else "PASS", value, (*doubts, *shortfalls))
        self.write("judgement", **asdict(judgement), figures=dict(figures))
        return judgement

    def _doubts(self, figures: Figures) -> Iterator[str]:
        if not self._real:
            yield f"The replies did not come from {_PROVIDER}, so they may have been scripted."
        if self.out_of_budget:
            yield "The run reached its ceiling before the end."
        if absent := [t.figure for t in self._thresholds if figures.get(t.figure) is None]:
            yield f"Nothing measured {', '.join(absent)}."


def _value(missed: Sequence[Threshold]) -> Value:
    if any(threshold.essential for threshold in missed):
        return "REJECT"
    return "NARROW" if missed else "PROMOTE"


def digest(data: str | bytes) -> str:
    return hashlib.sha256(data.encode() if isinstance(data, str) else data).hexdigest()


@contextmanager
def start_run(
    path: Path | None,
    evaluation: str,
    thresholds: Sequence[Threshold],
    settings: Settings,
    corpus: Mapping[str, str],
    **configuration: object,
) -> Iterator[Run]:
    """Begin a new record, by default in the data folder. `corpus` maps each name to a digest."""
    now = datetime.now(UTC)
    name = f"{evaluation}-{now:%Y%m%d-%H%M%S}-{uuid.uuid4().hex[:6]}.jsonl"
    path = path or data_dir() / "evaluations" / name
    if path.exists():
        raise RedlinerError(f"{path} exists, and a record is never replaced. Choose another name.")
    path.parent.mkdir(parents=True, exist_ok=True)
    chosen = settings.model_dump(include={"engine", "model", "max_usd", "max_calls", "max_tokens"})
    configuration = {"redliner": version("redliner"), **chosen, **configuration}
    real = settings.engine == "offline" or leaves_machine(settings) == _PROVIDER
    with path.open("x", encoding="utf-8") as file:
        run = Run(path, file, thresholds, real)
        run.write(
            "plan",
            format=_FORMAT,
            evaluation=evaluation,
            started=now.isoformat(timespec="seconds"),
            thresholds=[asdict(threshold) for threshold in thresholds],
            configuration=configuration,
            configuration_digest=digest(json.dumps(configuration, sort_keys=True)),
            corpus_digest=digest(json.dumps(dict(corpus), sort_keys=True)),
            corpus=dict(corpus),
        )
        yield run
