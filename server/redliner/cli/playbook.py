"""`redline playbook`: read, try, convert, teach and back-test playbooks."""

import json
from itertools import chain
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, BadParameter, Exit, Option, Typer

from redliner.cli import options
from redliner.cli.console import say, show
from redliner.cli.engine_flags import EngineFlags, with_engine_flags
from redliner.files import require_new_name, write_whole

if TYPE_CHECKING:
    from redliner.playbook import Imported, Playbook

app = Typer(help="Read, check, convert and test playbooks.", no_args_is_help=True)

Source = Annotated[
    str, Argument(metavar="NAME|FILE", help="A built-in playbook, a table or a standard form.")
]
Output = Annotated[Path, Option("--output", "-o", help="The .yaml or .xlsx file to write.")]
Role = Annotated[str | None, Option(help="Our role, such as customer, if the playbook gives none.")]
Lawyer = Annotated[
    str | None, Option(help="Our lawyer's name, if others' changes are tracked too.")
]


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
def check(
    source: Source,
    party: Role = None,
    brief: Annotated[bool, Option("--brief", help="Leave out the example clauses.")] = False,
) -> None:
    """Show each point's test, with a clause that it would pass and one that it would change.

    Fails on a mistake, or a position with no criterion.
    """
    from redliner.cli.readings import readings
    from redliner.playbook import open_playbook, vague_word

    imported = open_playbook(source)
    for line in chain(readings(imported.playbook, party, with_clauses=not brief), imported.remarks):
        show(line)
    raise Exit(1 if any(vague_word(point.ask) for point in imported.playbook.points) else 0)


@app.command("try")
def try_clause(
    source: Source,
    point: Annotated[str, Argument(help="The point's id or title.")],
    clause: Annotated[str, Argument(help="The clause's text.")],
    party: Role = None,
) -> None:
    """Say what one point would do to a clause."""
    from redliner.cli.readings import point_called, tried
    from redliner.playbook import load_playbook

    playbook = load_playbook(source)
    show("\n".join(tried(playbook, point_called(playbook, point), clause, party)))


@app.command("import")
@with_engine_flags
def import_playbook(flags: EngineFlags, source: Source, output: Output) -> None:
    """Convert a workbook, a Word table or a standard form to YAML that you can correct.

    With --engine, a model reads the positions once. It is sent no internal field.
    """
    from redliner.playbook import open_playbook

    _require_output(source, output)
    imported = open_playbook(source)
    if flags.engine not in (None, "offline"):
        from redliner.cli.readings import read_by_model

        imported = read_by_model(imported, flags, output)
    elif flags != EngineFlags(engine=flags.engine):
        raise BadParameter(
            "A model reads the positions only if you name one.", param_hint="--engine"
        )
    _convert(imported, output)


@app.command()
def export(source: Source, output: Output) -> None:
    """Write a playbook as an Excel workbook that reads back the same."""
    from redliner.playbook import open_playbook

    _require_output(source, output)
    _convert(open_playbook(source), output)


@app.command()
def learn(
    source: Source,
    folder: Annotated[Path, Argument(help="Past redlines and signed contracts.")],
    output: Output,
    party: options.Party = None,
    author: Lawyer = None,
    yes: Annotated[bool, Option("--yes", help="Accept every proposal unasked.")] = False,
    as_json: options.Json = False,
) -> None:
    """Propose examples, wording, fallbacks and new points from your past deals.

    At a terminal it asks about each. Otherwise it lists them, and writes them all.
    """
    from redliner.cli.learning import accepted, lessons_in
    from redliner.playbook import load_playbook
    from redliner.teaching.lessons import taught

    _require_output(source, output)
    playbook = load_playbook(source)
    lessons = [*accepted(lessons_in(folder, playbook, party, author), ask=not yes, quietly=as_json)]
    _write(taught(playbook, lessons), output)
    if as_json:
        listed = [lesson.model_dump(mode="json") for lesson in lessons]
        show(json.dumps({"format": 1, "lessons": listed}))
    say(f"\nWrote {output}, with {len(lessons)} of them. Read it before you use it.")


@app.command("test")
@with_engine_flags
def backtest(
    flags: EngineFlags,
    source: Source,
    folder: Annotated[Path, Argument(help="Past redlines: Word files with tracked changes.")],
    party: options.Party = None,
    author: Lawyer = None,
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


def _require_output(source: str, output: Path) -> None:
    if output.suffix.lower() not in (".yaml", ".yml", ".xlsx"):
        raise BadParameter("Its name must end in .yaml or .xlsx.", param_hint="-o")
    require_new_name(output, [Path(source)])


def _convert(imported: "Imported", output: Path) -> None:
    from redliner.cli.readings import readings

    _write(imported.playbook, output)
    lines = readings(imported.playbook, None, with_clauses=False)
    say("\n".join([*lines, *imported.remarks, f"Wrote {output}."]))


def _write(playbook: "Playbook", output: Path) -> None:
    from redliner.playbook import to_xlsx, to_yaml

    is_a_workbook = output.suffix.lower() == ".xlsx"
    write_whole(output, to_xlsx(playbook) if is_a_workbook else to_yaml(playbook).encode())
