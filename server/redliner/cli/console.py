"""The terminal. Results go to standard output and everything else to standard error."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager

import regex as re

from redliner.errors import RedlinerError

_CONTROL = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f]")


def show(text: str = "") -> None:
    print(printable(text))


def say(text: str = "") -> None:
    print(printable(text), file=sys.stderr)


def printable(text: str) -> str:
    """A contract or a file name must not be able to steer the terminal."""
    return _CONTROL.sub("\ufffd", text)


@contextmanager
def explaining_refusals(subject: str = "") -> Iterator[None]:
    """Turn what the user can put right into a sentence, and then exit status 1."""
    try:
        yield
    except OSError as error:
        name = error.filename2 or error.filename or subject
        say(f"{f'{name}: ' if name else ''}{error.strerror or error}.")
        raise SystemExit(1) from None
    except Exception as error:
        from docx_ops import DocxError  # Not at the top, since help must not wait for lxml.

        # SQLAlchemy wraps what went wrong with the database, which may be its disk.
        cause = getattr(error, "orig", error)
        if not isinstance(cause, RedlinerError | DocxError):
            raise
        say(f"{subject}: {cause}" if subject else str(cause))
        raise SystemExit(1) from None
