"""`redline eval`: how often an engine is right on labelled contracts."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Option, Typer

from redliner.cli import conflicts, multipass, options
from redliner.cli.engine_flags import EngineFlags, with_engine_flags
from redliner.cli.figures import Predictions, Record

app = Typer(help="Measure an engine on labelled contracts.", no_args_is_help=True)

Playbook = Annotated[
    str | None, Option(help="Measure this playbook's points and changes: a name or a file.")
]
Folds = Annotated[
    int | None, Option(min=2, max=100, help="Cross-validate: retrain the offline engine each fold.")
]
Repeats = Annotated[int, Option(min=1, max=100, help="Run this often, and report the spread.")]
Plot = Annotated[Path | None, Option(help="Draw accuracy against the share settled, as SVG.")]


@app.command()
@with_engine_flags
def contractnli(
    flags: EngineFlags,
    files: Annotated[list[Path], Argument(help="JSON files in ContractNLI's format.")],
    predictions: Predictions = None,
    record: Record = None,
    plot: Plot = None,
    playbook: Playbook = None,
    folds: Folds = None,
    repeats: Repeats = 1,
    as_json: options.Json = False,
) -> None:
    """Verdicts on 17 points in real NDAs."""
    from redliner.cli.measuring import Measurement
    from redliner.evals.benchmarks import CONTRACTNLI
    from redliner.evals.contractnli import read_contractnli

    measurement = Measurement(flags.choose(), playbook, folds, repeats)
    samples = [sample for file in files for sample in read_contractnli(file)]
    measurement.take(CONTRACTNLI, samples, files, predictions, record, plot, as_json)


@app.command()
@with_engine_flags
def cuad(
    flags: EngineFlags,
    folder: Annotated[Path, Argument(help="A folder with full_contract_txt and its labels.")],
    predictions: Predictions = None,
    record: Record = None,
    plot: Plot = None,
    playbook: Playbook = None,
    folds: Folds = None,
    repeats: Repeats = 1,
    as_json: options.Json = False,
) -> None:
    """Finding 15 kinds of clause in commercial contracts."""
    from redliner.cli.measuring import Measurement
    from redliner.evals.benchmarks import CUAD
    from redliner.evals.cuad import read_cuad

    measurement = Measurement(flags.choose(), playbook, folds, repeats)
    inputs = [*folder.glob("*.csv"), *folder.rglob("*.txt")]
    measurement.take(CUAD, read_cuad(folder), inputs, predictions, record, plot, as_json)


app.command()(conflicts.conflicts)
app.command()(multipass.multipass)
