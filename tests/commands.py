"""The `redline` command, run in this process."""

from contextlib import redirect_stderr, redirect_stdout
from dataclasses import dataclass
from io import StringIO

from redliner.cli import main


@dataclass(frozen=True)
class Run:
    status: int
    out: str
    err: str


def redline(*arguments):
    status = 0
    with redirect_stdout(StringIO()) as out, redirect_stderr(StringIO()) as err:
        try:
            main([str(argument) for argument in arguments])
        except SystemExit as ended:
            status = ended.code
    return Run(status, out.getvalue(), err.getvalue())
