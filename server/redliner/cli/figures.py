"""What the `redline eval` commands share: their flags, and how a run's result is shown."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Exit, Option

from redliner.cli.console import say, show

if TYPE_CHECKING:
    from redliner.evals.record import Figures, Judgement

Predictions = Annotated[Path | None, Option(help="Write each answer to this file, as JSON lines.")]
Record = Annotated[
    Path | None,
    Option(help="A new file for the run's record.", show_default="in the data folder"),
]


def conclude(record: Path, figures: "Figures", judgement: "Judgement", as_json: bool) -> None:
    """Show the result. Exit with 1 if the mechanics failed."""
    if as_json:
        whole = {"format": 1, **asdict(judgement), "figures": figures, "record": str(record)}
        show(json.dumps(whole, indent=2))
    else:
        width = max(map(len, figures), default=0)
        for name, figure in figures.items():
            if figure is not None:
                show(f"{name:<{width}}  {figure:{',' if isinstance(figure, int) else '.3f'}}")
        show(f"\nMechanics: {judgement.mechanics}. Value: {judgement.value}.")
        for reason in judgement.reasons:
            show(f"  {reason}")
    say(f"The record is in {record}")
    if judgement.mechanics == "FAIL":
        raise Exit(1)
