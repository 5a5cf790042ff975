"""The `redline` command. Each command imports what it needs when it runs, so help is instant."""

import io
import sys
from collections.abc import Sequence

import typer

from redliner.cli import (
    addin,
    compare,
    decide,
    doctor,
    documents,
    evaluate,
    ledger,
    playbook,
    proofread,
    review,
    serve,
    token,
)
from redliner.cli.console import explaining_refusals

app = typer.Typer(
    help="Check a contract against your playbook and write real tracked changes.",
    no_args_is_help=True,
    add_completion=False,
    pretty_exceptions_enable=False,
)
app.command()(review.review)
app.command()(decide.decide)
app.command()(review.demo)
app.command()(documents.text)
app.command()(documents.apply)
app.command()(documents.accept)
app.command()(documents.reject)
app.command()(compare.compare)
app.command()(proofread.proofread)
app.command()(serve.serve)
app.command()(serve.worker)
app.command()(doctor.doctor)
app.add_typer(addin.app, name="addin")
app.add_typer(evaluate.app, name="eval")
app.add_typer(ledger.app, name="ledger")
app.add_typer(playbook.app, name="playbook")
app.add_typer(token.app, name="token")


def main(arguments: Sequence[str] | None = None) -> None:
    """Exit with 0 when done, 1 when the input was refused or a check failed, 2 on wrong usage."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="replace")
    with explaining_refusals():
        app(arguments, prog_name="redline")
