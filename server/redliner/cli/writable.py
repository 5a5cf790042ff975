"""Finding out, before anything is paid for, that the results can be written."""

from collections.abc import Iterable
from pathlib import Path
from tempfile import TemporaryFile

from redliner.errors import RedlinerError


def require_writable(paths: Iterable[Path]) -> None:
    """Leaves every file as it is. Their folders must exist."""
    for path in paths:
        try:
            TemporaryFile(dir=path.parent).close()
            if path.exists():
                path.open("r+b").close()
        except OSError as error:
            raise RedlinerError(
                f"{path} cannot be written: {error.strerror}. If it is open in Word, close it."
            ) from error
