"""Writing files so that a failure names its cause and leaves nothing half written."""

import errno
import os
from collections.abc import Iterable, Iterator, Mapping
from contextlib import contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryFile

from redliner.errors import RedlinerError

DISK_FAULTS = {
    errno.ENOSPC: "the disk is full",
    errno.EDQUOT: "your share of the disk is used up",
    errno.EROFS: "the disk is read-only",
}
_TRIAL_BYTES = 64 * 1024


class DiskError(RedlinerError):
    """Something could not be written. The message says where and why."""


def write_whole(path: Path, data: bytes) -> None:
    """Replace the file in one step, making its folder if need be."""
    write_together({path: data})


def write_together(contents: Mapping[Path, bytes], mode: int = 0o666) -> None:
    """No file is replaced until all are on the disk, so a full one leaves the old set whole."""
    partials = {
        path: path.with_name(f".redliner-{os.getpid()}-{number}.partial")
        for number, path in enumerate(contents)
    }
    try:
        for path, partial in partials.items():
            with writing(path):
                path.parent.mkdir(parents=True, exist_ok=True)
                partial.touch(mode)
                partial.write_bytes(contents[path])
        for path, partial in partials.items():
            with writing(path):
                partial.replace(path)
    finally:
        for partial in partials.values():
            with suppress(OSError):
                partial.unlink()


def require_room(folder: Path, size: int = _TRIAL_BYTES) -> None:
    """Find out by writing, since free space and permissions say nothing of a quota or a mount."""
    with writing(folder), TemporaryFile(dir=folder) as trial:
        trial.write(bytes(size))


def require_writable(paths: Iterable[Path]) -> None:
    """Leaves every file as it is, and makes their folders."""
    for path in paths:
        with writing(path):
            path.parent.mkdir(parents=True, exist_ok=True)
            if path.exists():
                path.open("r+b").close()
        require_room(path.parent)


def require_new_name(output: Path, inputs: Iterable[Path]) -> None:
    if output.exists() and any(given.exists() and output.samefile(given) for given in inputs):
        raise RedlinerError(f"Writing {output} would overwrite an input. Choose another place.")


@contextmanager
def writing(path: Path) -> Iterator[None]:
    """Word holds an open file in a way that Windows reports as a lack of permission."""
    try:
        yield
    except OSError as error:
        cause = DISK_FAULTS.get(error.errno or 0, error.strerror)
        if error.errno in (errno.EEXIST, errno.ENOTDIR):
            files = (place for place in (path, *path.parents) if place.is_file())
            cause = next((f"{file} is a file, not a folder" for file in files), cause)
        is_held = isinstance(error, PermissionError) and os.path.isfile(path)  # noqa: PTH113
        advice = " If it is open in Word, close it." if is_held else ""
        raise DiskError(f"{path} cannot be written: {cause}.{advice}") from error
