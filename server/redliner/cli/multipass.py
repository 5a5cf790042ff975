"""`redline eval multipass`."""

from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument

from redliner.cli import options
from redliner.cli.figures import Record, conclude

if TYPE_CHECKING:
    from redliner.evals.record import Figures, Judgement


def multipass(
    cases: Annotated[
        Path | None, Argument(help="Labelled contracts, as YAML.", show_default="built in")
    ] = None,
    record: Record = None,
    as_json: options.Json = False,
    engine: options.Engine = None,
    model: options.Model = None,
    base_url: options.BaseUrl = None,
    max_usd: options.MaxUsd = None,
    max_calls: options.MaxCalls = None,
    ledger: options.Ledger = None,
    authorization: options.Authorization = None,
) -> None:
    """Measure what a second reading of each section adds to the first."""
    import asyncio

    from redliner.engines.choose import open_engine
    from redliner.evals.multipass import measure_passes, read_cases
    from redliner.settings import load_settings

    settings = load_settings(
        engine=engine, model=model, base_url=base_url, max_usd=max_usd, max_calls=max_calls
    )
    labelled = read_cases(cases)

    async def measure() -> tuple[Path, "Figures", "Judgement"]:
        async with open_engine(settings, ledger=ledger, authorization=authorization) as reader:
            return await measure_passes(labelled, reader, settings, record)

    conclude(*asyncio.run(measure()), as_json)
