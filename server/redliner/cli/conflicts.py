"""`redline eval conflicts`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, BadParameter, Option

from redliner.cli import options
from redliner.cli.console import say
from redliner.cli.figures import Record, conclude


def conflicts(
    files: Annotated[
        list[Path],
        Argument(help="Cases (.json), and long contracts to plant them in (.docx or .txt)."),
    ],
    compare: Annotated[
        bool, Option("--compare", help="Also run one pass, and sections without the reconciler.")
    ] = False,
    record: Record = None,
    engine: options.Engine = None,
    model: options.Model = None,
    base_url: options.BaseUrl = None,
    max_usd: options.MaxUsd = None,
    max_calls: options.MaxCalls = None,
    ledger: options.Ledger = None,
    authorization: options.Authorization = None,
    as_json: options.Json = False,
) -> None:
    """Plant labelled pairs of clauses far apart in long contracts, and see which are reported."""
    import asyncio

    from redliner.engines.choose import leaves_machine, open_engine
    from redliner.evals import conflict_scores as scores
    from redliner.evals.conflict_cases import read_cases, read_host
    from redliner.evals.conflicts import Design, Trial, try_cases
    from redliner.evals.record import Run, digest, start_run
    from redliner.settings import load_settings

    labelled = [read_cases(file) for file in files if file.suffix.lower() == ".json"]
    hosts = [read_host(file) for file in files if file.suffix.lower() != ".json"]
    if not (labelled and hosts):
        raise BadParameter("Give at least one file of cases and one contract.")
    settings = load_settings(
        engine=engine, model=model, base_url=base_url, max_usd=max_usd, max_calls=max_calls
    )
    if host := leaves_machine(settings):
        say(f"The text of each contract goes to {host}.")
    cases = [case for file in labelled for case in file.cases]
    designs: list[Design] = ["one_pass", "sections", "reconciler"] if compare else ["reconciler"]
    corpus = {file.name: digest(file.read_bytes()) for file in files}
    debating = settings.engine != "offline"

    async def attempt(run: Run) -> list[Trial]:
        async with open_engine(settings, ledger=ledger, authorization=authorization) as opened:
            return await try_cases(run, opened, cases, hosts, designs)

    thresholds = scores.thresholds(debating=debating)
    with start_run(record, "conflicts", thresholds, settings, corpus, designs=designs) as run:
        figures = scores.score(asyncio.run(attempt(run)), designs)
        judgement = run.judge(figures, doubts=[*scores.doubts(labelled, debating=debating)])
    per_point = scores.last_per_point_figures(settings.engine)
    for note in scores.notes(labelled, per_point, debating=debating):
        say(note)
    conclude(run.path, {**figures, **per_point}, judgement, as_json)
