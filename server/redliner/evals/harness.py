"""Run an engine over a data set: the plan, then one attempt a contract, then the judgement."""

import random
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from pathlib import Path

from redliner.engines.offline import OfflineEngine
from redliner.engines.protocol import Engine
from redliner.errors import RedlinerError
from redliner.evals.benchmarks import Benchmark
from redliner.evals.corpus import Sample
from redliner.evals.observed import observe
from redliner.evals.record import Figures, Judgement, Run, digest, start_run
from redliner.evals.scoring import over_repeats
from redliner.evals.trial import Answer, try_sample
from redliner.playbook import Playbook, playbook_version
from redliner.settings import Settings
from redliner.topics.model import SHIPPED_WEIGHTS, Model


@dataclass(frozen=True, slots=True)
class Result:
    """`answers` are those of the first repeat, in the data set's order."""

    record: Path
    answers: Sequence[Answer]
    figures: Figures
    judgement: Judgement


@dataclass(frozen=True, kw_only=True)
class Evaluation:
    """With `folds`, each contract is read by a reader trained here on the other folds."""

    benchmark: Benchmark
    samples: Sequence[Sample]
    playbook: Playbook
    settings: Settings
    folds: int | None = None
    repeats: int = 1
    on_progress: Callable[[int, int, str], None] = lambda done, total, label: None

    async def run(self, engine: Engine, record: Path | None) -> Result:
        corpus = {str(sample.id): digest(repr(sample)) for sample in self.samples}
        with start_run(
            record,
            self.benchmark.name,
            self.benchmark.thresholds,
            self.settings,
            corpus,
            playbook=playbook_version(self.playbook),
            weights=digest(SHIPPED_WEIGHTS.read_bytes()) if self._uses_shipped_weights else None,
            folds=self.folds,
            repeats=self.repeats,
        ) as run:
            repeats: list[list[Answer]] = []
            while len(repeats) < self.repeats and not run.out_of_budget:
                repeats.append(await self._repeat(run, engine, len(repeats) + 1))
            figures = over_repeats([self.benchmark.score(answers) for answers in repeats])
            judgement = run.judge(figures, faults=_faults(figures), doubts=self._doubts())
        return Result(run.path, repeats[0], figures, judgement)

    async def _repeat(self, run: Run, engine: Engine, number: int) -> list[Answer]:
        answers: dict[int, list[Answer]] = {}
        for at, reader in self._readers(engine, number):
            sample = self.samples[at]
            done = (number - 1) * len(self.samples) + len(answers)
            self.on_progress(done, self.repeats * len(self.samples), str(sample.id))
            answers[at] = await self._attempt(run, f"{number}/{sample.id}", sample, reader)
            if run.out_of_budget:
                break
        # A point that the ceiling cut off says nothing about the engine.
        return [a for at in sorted(answers) for a in answers[at] if a.code != "BUDGET"]

    async def _attempt(self, run: Run, name: str, sample: Sample, engine: Engine) -> list[Answer]:
        observed = observe(engine)
        with run.attempt(name, engine) as attempt:
            if sample.is_blank:
                attempt.failures.append("REFUSED_INPUT")
                return [Answer(sample=sample, point=point) for point in self.playbook.points]
            answers = await try_sample(sample, self.playbook, observed)
            attempt.logical_calls = observed.logical_calls
            attempt.failures += [a.code for a in answers if a.code and a.code != "NEEDS_REVIEW"]
        return answers

    def _readers(self, engine: Engine, seed: int) -> Iterator[tuple[int, Engine]]:
        """Each sample's position, with the engine that is to read it."""
        if not self.folds:
            yield from ((at, engine) for at in range(len(self.samples)))
            return
        from redliner.topics.training.stages import train

        specimens = [sample.specimen() for sample in self.samples]
        contracts = sorted({specimen.digest for specimen in specimens if specimen.answers})
        if len(contracts) < self.folds:
            raise RedlinerError(f"{self.folds} folds need at least as many labelled contracts.")
        random.Random(seed).shuffle(contracts)
        fold_of = {contract: n % self.folds for n, contract in enumerate(contracts)}
        folds = [fold_of.get(specimen.digest, 0) for specimen in specimens]
        topics = sorted({point.topic for point in self.playbook.points if point.topic})
        for held in range(self.folds):
            others = [
                specimen for specimen, fold in zip(specimens, folds, strict=True) if fold != held
            ]
            reader = OfflineEngine(train(others, topics))
            yield from ((at, reader) for at, fold in enumerate(folds) if fold == held)

    @property
    def _uses_shipped_weights(self) -> bool:
        return self.settings.engine == "offline" and not self.folds

    def _doubts(self) -> list[str]:
        trained_on = Model.shipped().trained_on if self._uses_shipped_weights else ()
        if seen := sum(sample.digest in trained_on for sample in self.samples):
            return [
                f"The shipped weights were trained on {seen} of these contracts, so the figures "
                "flatter them. Use --folds 5."
            ]
        return []


def _faults(figures: Figures) -> list[str]:
    guarded = ("false quotes kept", "insertions with markup")
    return [f"There should be no {name}." for name in guarded if figures[name]]
