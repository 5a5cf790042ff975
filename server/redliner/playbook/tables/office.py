"""Handing an Office file to a library that reads all of it, and raises whatever it meets."""

import io
import zipfile
import zlib
from collections.abc import Iterator
from contextlib import contextmanager

from redliner.errors import RedlinerError

_LARGEST_UNPACKED = 30_000_000
# Neither openpyxl nor python-docx has an exception of its own for a damaged file.
_DAMAGE = (zipfile.BadZipFile, zlib.error, OSError, EOFError, SyntaxError, RuntimeError)
_NONSENSE = (LookupError, ValueError, TypeError, AttributeError)


@contextmanager
def office_file(data: bytes, kind: str) -> Iterator[io.BytesIO]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            if sum(part.file_size for part in archive.infolist()) > _LARGEST_UNPACKED:
                raise RedlinerError(f"It unpacks to over {_LARGEST_UNPACKED // 1_000_000} MB.")
        yield io.BytesIO(data)
    except (*_DAMAGE, *_NONSENSE):
        raise RedlinerError(
            f"It is damaged, has a password, or is not {kind}. Open it and save it again."
        ) from None
