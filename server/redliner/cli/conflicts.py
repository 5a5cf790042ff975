"""`redline eval conflicts`."""

from pathlib import Path
from typing import Annotated

from typer import Argument, BadParameter, Option

from redliner.cli import options
from redliner.cli.console import say
from redliner.cli.engine_flags import EngineFlags, with_engine_flags
from redliner.cli.figures import Record, conclude


@with_engine_flags
def conflicts(
    flags: EngineFlags,
    files: Annotated[
        list[Path],
        Argument(help="Cases (.json), and long contracts to plant them in (.docx or .txt)."),
    ],
    compare: Annotated[
        bool, Option("--compare", help="Also run one pass, and sections without the reconciler.")
    ] = False,
    record: Record = None,
    as_json: options.Json = False,
) -> None:
    """Plant labelled pairs of clauses far apart in long contracts, and see which are reported."""
    import asyncio

    from redliner.evals import conflict_scores as scores
    from redliner.evals.conflict_cases import read_cases, read_host
    from redliner.evals.conflicts import Design, Trial, try_cases
    from redliner.evals.record import Run, digest, start_run

    labelled = [read_cases(file) for file in files if file.suffix.lower() == ".json"]
    hosts = [read_host(file) for file in files if file.suffix.lower() != ".json"]
    if not (labelled and hosts):
        raise BadParameter("Give at least one file of cases and one contract.")
    chosen = flags.choose()
    settings = chosen.settings
    cases = [case for file in labelled for case in file.cases]
    designs: list[Design] = ["one_pass", "sections", "reconciler"] if compare else ["reconciler"]
    corpus = {file.name: digest(file.read_bytes()) for file in files}
    debating = settings.engine != "offline"

    async def attempt(run: Run) -> list[Trial]:
        async with chosen.open() as opened:
            return await try_cases(run, opened, cases, hosts, designs)

    thresholds = scores.thresholds(debating=debating)
    with start_run(record, "conflicts", thresholds, settings, corpus, designs=designs) as run:
        figures = scores.score(asyncio.run(attempt(run)), designs)
        judgement = run.judge(figures, doubts=[*scores.doubts(labelled, debating=debating)])
    per_point = scores.last_per_point_figures(settings.engine)
    for note in scores.notes(labelled, per_point, debating=debating):
        say(note)
    conclude(run.path, {**figures, **per_point}, judgement, as_json)
