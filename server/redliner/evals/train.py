"""Retrain the shipped weights: `python -m redliner.evals.train CUAD_FOLDER CONTRACTNLI.json...`"""

from pathlib import Path

import typer

from redliner.engines.offline.classifier.model import SHIPPED_WEIGHTS
from redliner.engines.offline.classifier.training import train
from redliner.errors import RedlinerError
from redliner.evals.contractnli import read_contractnli
from redliner.evals.cuad import read_cuad
from redliner.files import write_whole


def retrain(cuad: Path, contractnli: list[Path]) -> None:
    """Train on both data sets and replace the offline engine's weights."""
    try:
        data_sets = [read_cuad(cuad), *map(read_contractnli, contractnli)]
    except (RedlinerError, OSError) as error:
        raise SystemExit(str(error)) from None
    if not all(any(sample.labels for sample in samples) for samples in data_sets):
        raise SystemExit("One of the data sets has no labels, so the weights were left alone.")
    classifier = train([sample.lesson() for samples in data_sets for sample in samples])
    write_whole(SHIPPED_WEIGHTS, classifier.to_bytes())
    print(f"Wrote {SHIPPED_WEIGHTS}, from {len(classifier.trained_on)} contracts.")


if __name__ == "__main__":
    typer.run(retrain)
