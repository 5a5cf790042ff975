import subprocess
import sys

PROGRAM = """
import logging, sys
from redliner.service.logs import start_logging

start_logging()
try:
    try:
        int(sys.argv[1])
    except ValueError as error:
        raise KeyError(sys.argv[1]) from error
except KeyError as error:
    logging.getLogger("dbos").error("It failed.", exc_info=ExceptionGroup(sys.argv[1], [error]))
"""


def test_a_logged_exception_shows_where_and_what_kind_but_no_words():
    command = [sys.executable, "-c", PROGRAM, "The price is secret"]
    log = subprocess.run(command, capture_output=True, text=True, check=True).stderr
    assert all(part in log for part in ("It failed.", "line 8", "ValueError", "KeyError"))
    assert "secret" not in log
