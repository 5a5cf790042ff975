"""The zip container: what is not one, how large one may be, and writing one back."""

import io
import shutil
import zipfile
import zlib
from collections.abc import Iterator, Mapping
from contextlib import contextmanager
from pathlib import Path

from docx_ops.errors import DocxError

MB = 1_000_000
MAX_FILE_BYTES = 100 * MB
MAX_UNPACKED_BYTES = 500 * MB
MAX_PARTS = 5_000

_EFFORT = 3  # of zlib's 9: twice as fast as its default, and still smaller than what Word writes

DAMAGED = "This file is damaged or was cut off; ask for a fresh copy."
SAVE_AS = "open it in Word and save it as a .docx file."
_OLE = b"\xd0\xcf\x11\xe0"
_OLE_STREAMS = {
    "EncryptedPackage": "This file is encrypted; remove its password in Word and save it again.",
    "WordDocument": f"This is an old-style .doc file; {SAVE_AS}",
    "Workbook": "This is an Excel workbook, not a Word document.",
}
_SIGNATURES = {
    _OLE: f"This is an old-style .doc file or an encrypted one; {SAVE_AS}",
    b"%PDF": f"This is a PDF, which cannot hold tracked changes; {SAVE_AS}",
    b"{\\rtf": f"This is an RTF file; {SAVE_AS}",
    b"<": f"This is a web page or an XML file; {SAVE_AS}",
}


class Archive:
    """A zip file within the limits. Names are matched without regard to case, as Word does."""

    def __init__(self, data: bytes) -> None:
        _refuse_other_formats(data)
        # Counted in the raw bytes, since merely listing a million entries takes seconds.
        if data.count(b"PK\x01\x02") > MAX_PARTS:
            raise DocxError(f"This file has more than {MAX_PARTS:,} parts, which is the limit.")
        with _unpacking():
            self._zip = zipfile.ZipFile(io.BytesIO(data))
        entries = [entry for entry in self._zip.infolist() if not entry.is_dir()]
        _refuse_entries(entries)
        self._entries = {_key(entry.filename): entry for entry in entries}
        if len(self._entries) < len(entries):
            raise DocxError(f"This file holds two parts with the same name; {SAVE_AS}")

    def __contains__(self, name: str) -> bool:
        return _key(name) in self._entries

    def __iter__(self) -> Iterator[str]:
        return (entry.filename.replace("\\", "/") for entry in self._entries.values())

    def size(self, name: str) -> int:
        return self._entries[_key(name)].file_size

    def read(self, name: str) -> bytes:
        entry = self._entries[_key(name)]
        with _unpacking(), self._zip.open(entry) as stream:
            # An unbounded read would inflate everything before noticing a false size.
            return stream.read(entry.file_size + 1)

    def rewrite(self, changes: Mapping[str, bytes | None]) -> bytes:
        """The archive with these parts replaced, added or (None) left out."""
        changed = {_key(name): content for name, content in changes.items()}
        output = io.BytesIO()
        with zipfile.ZipFile(output, "w", compresslevel=_EFFORT) as archive:
            for name in [*self, *(name for name in changes if name not in self)]:
                if _key(name) not in changed:
                    self._copy(name, archive)
                elif (content := changed[_key(name)]) is not None:
                    archive.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED, _EFFORT)
        return output.getvalue()

    def _copy(self, name: str, archive: zipfile.ZipFile) -> None:
        entry = self._entries[_key(name)]
        archive.compression = entry.compress_type
        with _unpacking(), self._zip.open(entry) as source, archive.open(name, "w") as target:
            shutil.copyfileobj(source, target)


def read_file(path: Path) -> bytes:
    """A file's bytes; of one that is over the limit, only enough to tell that it is."""
    try:
        with path.open("rb") as file:
            return file.read(min(path.stat().st_size, MAX_FILE_BYTES) + 1)
    except OSError as error:
        raise DocxError(f"This file cannot be read: {error.strerror}.") from error


def _key(name: str) -> str:
    return name.replace("\\", "/").lower()


@contextmanager
def _unpacking() -> Iterator[None]:
    try:
        yield
    except (zipfile.BadZipFile, zlib.error, EOFError, NotImplementedError, ValueError) as error:
        raise DocxError(DAMAGED) from error


def _refuse_other_formats(data: bytes) -> None:
    if not data:
        raise DocxError("This file is empty.")
    if len(data) > MAX_FILE_BYTES:
        raise DocxError(f"This file is larger than {MAX_FILE_BYTES // MB} MB, which is the limit.")
    if data.startswith(b"PK"):
        return
    if data.startswith(_OLE):
        for stream, message in _OLE_STREAMS.items():
            if stream.encode("utf-16-le") in data:
                raise DocxError(message)
    start = data[:1024].lstrip(b"\xef\xbb\xbf \t\r\n")
    known = (message for signature, message in _SIGNATURES.items() if start.startswith(signature))
    raise DocxError(next(known, f"This is not a Word document; {SAVE_AS}"))


def _refuse_entries(entries: list[zipfile.ZipInfo]) -> None:
    if sum(entry.file_size for entry in entries) > MAX_UNPACKED_BYTES:
        limit = MAX_UNPACKED_BYTES // MB
        raise DocxError(f"This file unpacks to more than {limit} MB, which is the limit.")
    if any(entry.flag_bits & 1 for entry in entries):
        raise DocxError("This file is an encrypted zip archive; unpack it with its password first.")
    if any(e.compress_type not in (zipfile.ZIP_STORED, zipfile.ZIP_DEFLATED) for e in entries):
        raise DocxError("This file is compressed in a way that Word does not read.")
