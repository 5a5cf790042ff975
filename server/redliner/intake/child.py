"""Running a converter apart from this process, so that a hostile file can only stop the child."""

import os
import signal
import subprocess
import sys
from collections.abc import Sequence
from contextlib import suppress

from docx_ops import DocxError


def run(command: Sequence[str], seconds: float, given: bytes = b"") -> tuple[int, bytes]:
    """A command's exit status and output. Past the time limit it is ended with its children."""
    pipe, nowhere = subprocess.PIPE, subprocess.DEVNULL
    with subprocess.Popen(
        command, stdin=pipe, stdout=pipe, stderr=nowhere, start_new_session=True
    ) as process:
        try:
            output, _ = process.communicate(given, timeout=seconds)
        except subprocess.TimeoutExpired:
            message = (
                f"Converting this file took more than {seconds:g} seconds, which is the limit."
            )
            raise DocxError(message) from None
        finally:
            if process.returncode is None:
                _end(process)
    return process.returncode, output


def _end(process: subprocess.Popen[bytes]) -> None:
    if sys.platform == "win32":
        subprocess.run(["taskkill", "/F", "/T", "/PID", str(process.pid)], capture_output=True)
    else:
        with suppress(ProcessLookupError):
            os.killpg(process.pid, signal.SIGKILL)
