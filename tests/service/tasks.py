"""Tasks for a child, which can import only a module with a plain name."""

import os

from redliner.service import children


def process_id(_):
    return os.getpid()


def long_task(_):
    children._LONG_SECONDS = -1
    return os.getpid()
