"""Writing results so that a failure leaves nothing half written."""

import os
from pathlib import Path


def write_whole(path: Path, data: bytes) -> None:
    """Replace the file in one step, making its folder if need be."""
    path.parent.mkdir(parents=True, exist_ok=True)
    partial = path.with_name(f".redliner-{os.getpid()}.partial")
    try:
        partial.write_bytes(data)
        partial.replace(path)
    finally:
        partial.unlink(missing_ok=True)
