"""`redline eval multipass`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument

from redliner.cli import options
from redliner.cli.engine_flags import EngineFlags, with_engine_flags
from redliner.cli.figures import Record, conclude

if TYPE_CHECKING:
    from redliner.evals.record import Figures, Judgement


@with_engine_flags
def multipass(
    flags: EngineFlags,
    cases: Annotated[
        Path | None, Argument(help="Labelled contracts, as YAML.", show_default="built in")
    ] = None,
    record: Record = None,
    as_json: options.Json = False,
) -> None:
    """Measure what a second reading of each section adds to the first."""
    import asyncio

    from redliner.evals.multipass import measure_passes, read_cases

    chosen = flags.choose()
    labelled = read_cases(cases)

    async def measure() -> tuple[Path, "Figures", "Judgement"]:
        async with chosen.open() as reader:
            return await measure_passes(labelled, reader, chosen.settings, record)

    conclude(*asyncio.run(measure()), as_json)
