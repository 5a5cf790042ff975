"""Whether the pinned versions install with no compiler, on each system that the README names.

    python -m tests.benchmarks.wheels

It needs uv, and asks your package index. Nothing is installed or run.
"""

import os
import subprocess
import sys
from itertools import product
from pathlib import Path

ROOT = Path(__file__).parents[2]
PYTHONS = ("3.11", "3.12", "3.13", "3.14", "3.15")
SYSTEMS = (
    "x86_64-pc-windows-msvc",
    "aarch64-apple-darwin",
    "x86_64-apple-darwin",
    "x86_64-manylinux_2_28",
    "aarch64-manylinux_2_28",
)


def why_not(system, python):
    command = ["uv", "pip", "compile", "pyproject.toml", "--all-extras", "--quiet"]
    command += ["--system-certs", "--constraints", "constraints.txt", "--only-binary", ":all:"]
    command += ["--python-platform", system, "--python-version", python]
    env = os.environ | {"MACOSX_DEPLOYMENT_TARGET": "14.0"}
    run = subprocess.run(command, cwd=ROOT, env=env, capture_output=True, encoding="utf-8")
    return " ".join(run.stderr.split())[:300] if run.returncode else ""


if __name__ == "__main__":
    failed = False
    for system, python in product(SYSTEMS, PYTHONS):
        reason = why_not(system, python)
        failed |= bool(reason)
        print(system, python, reason or "ok", flush=True)
    sys.exit(failed)
