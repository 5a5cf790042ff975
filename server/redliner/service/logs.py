"""Logs that hold no contract text. An exception's message may quote some, so it is left out."""

import logging
import traceback
from types import TracebackType

_Raised = tuple[type[BaseException], BaseException, TracebackType | None] | tuple[None, None, None]


class _WithoutMessages(logging.Formatter):
    def formatException(self, raised: _Raised) -> str:  # noqa: N802
        return _trace(raised[1]) if raised[1] else ""


def _trace(error: BaseException) -> str:
    own = "".join(traceback.format_tb(error.__traceback__)) + type(error).__qualname__
    inner = error.exceptions[0] if isinstance(error, BaseExceptionGroup) else error.__cause__
    return f"{_trace(inner)}\n{own}" if inner else own


def start_logging() -> None:
    """Send our own notes, and every library's warnings, to standard error."""
    handler = logging.StreamHandler()
    handler.setFormatter(_WithoutMessages("%(asctime)s %(levelname)s %(message)s"))
    logging.basicConfig(level=logging.WARNING, handlers=[handler], force=True)
    logging.getLogger("redliner").setLevel(logging.INFO)
    # DBOS adds a handler of its own unless it finds one.
    logging.getLogger("dbos").handlers = [logging.NullHandler()]
    # It warns of a malformed upload by quoting it.
    logging.getLogger("python_multipart").setLevel(logging.CRITICAL)
