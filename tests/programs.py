"""System programs that some tests need."""

import os
import shutil

import pytest


def require(*names):
    """The path of the first of these programs on PATH. Without one, skip; in CI, fail."""
    for name in names:
        if path := shutil.which(name):
            return path
    reason = f"{names[0]} is not installed"
    return pytest.fail(reason) if os.environ.get("CI") else pytest.skip(reason)
