"""Running a benchmark from the command line: from flags to figures, predictions and a plot."""

import asyncio
import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from importlib.util import find_spec
from pathlib import Path

from typer import BadParameter

from redliner.cli.engine_flags import ChosenEngine
from redliner.cli.figures import conclude
from redliner.cli.summary import progress_bar
from redliner.errors import RedlinerError
from redliner.evals.benchmarks import Benchmark
from redliner.evals.corpus import Sample
from redliner.evals.harness import Evaluation, Result
from redliner.files import require_new_name, write_whole
from redliner.playbook import load_playbook


@dataclass(frozen=True, slots=True)
class Measurement:
    """One engine, under one set of ceilings for the whole run."""

    engine: ChosenEngine
    playbook: str | None
    folds: int | None
    repeats: int

    def take(
        self,
        benchmark: Benchmark,
        samples: Sequence[Sample],
        inputs: Sequence[Path],
        predictions: Path | None,
        record: Path | None,
        plot: Path | None,
        as_json: bool,
    ) -> None:
        self._check(samples, plot)
        _check_outputs([path for path in (predictions, record, plot) if path], inputs)
        evaluation = Evaluation(
            benchmark=benchmark,
            samples=samples,
            playbook=benchmark.playbook(load_playbook(self.playbook) if self.playbook else None),
            settings=self.engine.settings,
            folds=self.folds,
            repeats=self.repeats,
        )
        result = asyncio.run(self._run(evaluation, record))
        if predictions:
            lines = (json.dumps(benchmark.prediction(answer)) + "\n" for answer in result.answers)
            write_whole(predictions, "".join(lines).encode())
        if plot:
            from redliner.evals.plot import plot_svg

            write_whole(plot, plot_svg(result.answers))
        conclude(result.record, result.figures, result.judgement, as_json)

    def _check(self, samples: Sequence[Sample], plot: Path | None) -> None:
        if self.folds and self.engine.settings.engine != "offline":
            raise BadParameter("Only the offline engine is trained here.", param_hint="--folds")
        if (self.folds and not find_spec("sklearn")) or (plot and not find_spec("matplotlib")):
            raise RedlinerError(
                "--folds and --plot need the “train” extra: install redliner[train]."
            )
        if not samples:
            raise RedlinerError("The data set holds no contracts.")
        if len({sample.id for sample in samples}) < len(samples):
            raise RedlinerError("Two contracts have the same id. Was a file given twice?")

    async def _run(self, evaluation: Evaluation, record: Path | None) -> Result:
        async with self.engine.open() as engine:
            with progress_bar(evaluation.benchmark.name) as on_progress:
                return await replace(evaluation, on_progress=on_progress).run(engine, record)


def _check_outputs(outputs: Sequence[Path], inputs: Sequence[Path]) -> None:
    """A run can cost money, so what would lose its results is refused before it starts."""
    if len({output.resolve() for output in outputs}) < len(outputs):
        raise RedlinerError("The predictions, the record and the plot each need their own file.")
    for output in outputs:
        require_new_name(output, inputs)
        if output.is_dir():
            raise RedlinerError(f"{output} is a folder. Name a file.")
        output.parent.mkdir(parents=True, exist_ok=True)
