"""Every failure leaves as {"detail": "A plain sentence."}, with a status that fits."""

import logging

from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from starlette.exceptions import HTTPException

from docx_ops import DocxError
from redliner.api.validation import in_plain_words
from redliner.errors import RedlinerError
from redliner.files import DISK_FAULTS, DiskError
from redliner.report import WithheldError
from redliner.service.database import OUTAGES, disk_fault
from redliner.service.errors import NotAllowedError, NotFoundError, TooManyError, WrongStateError

log = logging.getLogger(__name__)

_STATUSES: dict[type[Exception], int] = {
    NotAllowedError: 403,
    NotFoundError: 404,
    WrongStateError: 409,
    WithheldError: 409,
    TooManyError: 429,
    DiskError: 507,
    RedlinerError: 422,
    DocxError: 422,
}


def problem_response(error: Exception) -> JSONResponse:
    error = disk_fault(error) or _temporary_file_fault(error) or error
    if isinstance(error, HTTPException):
        return JSONResponse({"detail": error.detail}, error.status_code, error.headers)
    status, detail = _explain(error)
    return JSONResponse({"detail": detail.encode(errors="replace").decode()}, status)


def _temporary_file_fault(error: Exception) -> DiskError | None:
    """A large upload passes through a file, and FastAPI blames any failure there on its sender."""
    for cause in (error, error.__cause__):
        if isinstance(cause, OSError) and cause.errno in DISK_FAULTS:
            return DiskError(f"The server cannot write a file: {DISK_FAULTS[cause.errno]}.")
    return None


def _explain(error: Exception) -> tuple[int, str]:
    for kind, status in _STATUSES.items():
        if isinstance(error, kind):
            return status, str(error)
    if isinstance(error, RequestValidationError):
        return 422, in_plain_words(error.errors()[0], error.body)
    if isinstance(error, OUTAGES):
        return 503, "The database is not answering. Try again in a moment."
    log.error("A request failed.", exc_info=error)
    return 500, "Redliner failed. The server's log shows where."
