"""`redline playbook`: list, show, check, import, export and back-test playbooks."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, BadParameter, Exit, Option, Typer

from redliner.cli import options
from redliner.cli.console import say, show
from redliner.cli.engine_flags import EngineFlags, with_engine_flags
from redliner.files import require_new_name, write_whole

if TYPE_CHECKING:
    from redliner.playbook import Imported

app = Typer(help="Read, check, convert and test playbooks.", no_args_is_help=True)

Source = Annotated[
    str, Argument(metavar="NAME|FILE", help="A built-in playbook, a table or a standard form.")
]
Output = Annotated[Path, Option("--output", "-o", help="The .yaml or .xlsx file to write.")]


@app.command("list")
def list_builtin() -> None:
    """List the built-in playbooks."""
    from redliner.playbook import builtin_names, load_playbook

    for name in builtin_names():
        playbook = load_playbook(name)
        show(f"{name:<22}{playbook.name} ({len(playbook.points)} points)")


@app.command("show")
def show_playbook(source: Source, as_json: options.Json = False) -> None:
    """Print a playbook as Redliner reads it, internal fields included."""
    from redliner.playbook import open_playbook, to_yaml

    imported = open_playbook(source)
    playbook = imported.playbook
    show(json.dumps(playbook.model_dump(mode="json")) if as_json else to_yaml(playbook).rstrip())
    for remark in imported.remarks:
        say(remark)


@app.command()
def check(source: Source) -> None:
    """Say what will be checked offline. Fails on a mistake, or a position with no criterion."""
    from redliner.playbook import open_playbook, vague_word

    imported = open_playbook(source)
    show(_account(imported))
    raise Exit(1 if any(vague_word(point.ask) for point in imported.playbook.points) else 0)


@app.command("import")
def import_playbook(source: Source, output: Output) -> None:
    """Convert a workbook, a Word table or a standard form to YAML that you can correct."""
    _convert(source, output)


@app.command()
def export(source: Source, output: Output) -> None:
    """Write a playbook as an Excel workbook that reads back the same."""
    _convert(source, output)


@app.command("test")
@with_engine_flags
def backtest(
    flags: EngineFlags,
    source: Source,
    folder: Annotated[Path, Argument(help="Past redlines: Word files with tracked changes.")],
    party: options.Party = None,
    author: Annotated[
        str | None, Option(help="Our lawyer's name, if others' changes are tracked too.")
    ] = None,
    as_json: options.Json = False,
) -> None:
    """Compare the playbook's changes with those that your lawyers made."""
    import asyncio

    from redliner.cli.backtest import backtest_folder, show_backtests
    from redliner.playbook import load_playbook

    playbook = load_playbook(source)
    opening = flags.choose().open()
    results = asyncio.run(backtest_folder(folder, playbook, opening, party, author))
    show_backtests(playbook, results, as_json=as_json)


def _convert(source: str, output: Path) -> None:
    from redliner.playbook import open_playbook, to_xlsx, to_yaml

    suffix = output.suffix.lower()
    if suffix not in (".yaml", ".yml", ".xlsx"):
        raise BadParameter("Its name must end in .yaml or .xlsx.", param_hint="-o")
    require_new_name(output, [Path(source)])
    imported = open_playbook(source)
    playbook = imported.playbook
    write_whole(output, to_xlsx(playbook) if suffix == ".xlsx" else to_yaml(playbook).encode())
    say(f"{_account(imported)}\nWrote {output}.")


def _account(imported: "Imported") -> str:
    from redliner.playbook import offline_check

    points = imported.playbook.points
    checked = [f"  {point.title}: {how}" for point in points if (how := offline_check(point))]
    count = f"The offline engine can check {len(checked)} of {len(points)} points."
    return "\n".join([count, *checked, *imported.remarks])
