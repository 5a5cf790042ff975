"""Writing results so that a failure leaves nothing half written."""

import os
from collections.abc import Iterable
from pathlib import Path

from redliner.errors import RedlinerError


def write_whole(path: Path, data: bytes) -> None:
    """Replace the file in one step, making its folder if need be."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".redliner-{os.getpid()}.partial")
    try:
        partial.write_bytes(data)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)


def require_new_name(output: Path, inputs: Iterable[Path]) -> None:
    if output.exists() and any(given.exists() and output.samefile(given) for given in inputs):
        raise RedlinerError(f"Writing {output} would overwrite an input. Choose another place.")
