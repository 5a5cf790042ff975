"""What `redline doctor` looks at. Each says what it found, or raises with what to do about it."""

import ssl
import subprocess
import sys
import tempfile
from collections.abc import Callable
from datetime import UTC, datetime
from pathlib import Path

import sqlalchemy as sa

from redliner.api.manifest import manifest
from redliner.cli.addin import installed_path, is_registered, trust_advice
from redliner.engines.choose import check_engine, leaves_machine
from redliner.errors import RedlinerError
from redliner.files import require_room, writing
from redliner.intake import libreoffice
from redliner.service.certificate import Certificate
from redliner.service.database import describe, disk_fault, open_database
from redliner.service.tables import workers
from redliner.settings import Settings, data_dir

_ROOM_MB = 10


class NotYetError(Exception):
    """A step of the set-up that has not been taken. Nothing is broken."""


def _certificate(settings: Settings) -> str:
    certificate = Certificate.in_data_folder()
    if settings.public_url and not certificate.path.exists():
        return f"It is for your proxy to provide one for {settings.address}."
    if not certificate.path.exists():
        raise NotYetError("There is none yet. `redline serve` makes it.")
    expiry = certificate.expiry()
    if expiry is None or expiry < datetime.now(UTC):
        raise RedlinerError(
            f"{certificate.path} has {'expired' if expiry else 'been damaged'}. "
            "Restart `redline serve` for a new one, then run `redline addin install`."
        )
    if _is_distrusted(certificate.path):
        raise NotYetError(trust_advice())
    return f"{certificate.path} lasts until {expiry:%Y-%m-%d}."


def _is_distrusted(path: Path) -> bool:
    """Only the systems that Word runs on are asked."""
    if sys.platform == "win32":
        own = ssl.PEM_cert_to_DER_cert(path.read_text(encoding="ascii"))
        return own not in {trusted for trusted, _, _ in ssl.enum_certificates("ROOT")}
    if sys.platform == "darwin":
        command = ["security", "verify-cert", "-c", str(path), "-p", "ssl", "-s", "localhost"]
        return subprocess.run(command, capture_output=True, check=False).returncode != 0
    return False


def _manifest(settings: Settings) -> str:
    expected = manifest(settings.address).encode()
    if not settings.address.startswith("https:"):
        raise RedlinerError(f"Word needs HTTPS. Change public_url, which is {settings.address}.")
    if sys.platform not in ("win32", "darwin"):
        return f"It points to {settings.address}. Give Word the output of `redline addin manifest`."
    if not is_registered():
        raise NotYetError("Word does not have it yet. Run `redline addin install`.")
    if installed_path().read_bytes() != expected:
        raise NotYetError(
            f"The one that Word has is not this version's for {settings.address}. "
            "To use this server, run `redline addin install`."
        )
    return f"Word has it, and it points to {settings.address}."


def _database(settings: Settings) -> str:
    database = open_database(settings)
    try:
        with database.begin() as connection:
            connection.execute(workers.delete().where(sa.false()))
    except sa.exc.DBAPIError as error:
        cause = str(error.orig).partition("\n")[0]
        raise disk_fault(error) or RedlinerError(f"{describe(database)}: {cause}.") from error
    finally:
        database.dispose()
    return f"{describe(database)} is up to date."


def _disk(settings: Settings) -> str:
    with writing(data_dir()):
        data_dir().mkdir(mode=0o700, parents=True, exist_ok=True)
    folders = data_dir(), Path(tempfile.gettempdir())
    for folder in folders:
        require_room(folder, _ROOM_MB * 1_000_000)
    return f"{folders[0]} and {folders[1]} each have room for {_ROOM_MB} MB or more."


def _engine(settings: Settings) -> str:
    check_engine(settings)
    untried = "" if settings.engine == "offline" else " Its settings are whole; no call was made."
    host = leaves_machine(settings)
    privacy = f"contracts are sent to {host}" if host else "contracts stay on this machine"
    return f"With the {settings.engine} engine, {privacy}.{untried}"


def _libreoffice(settings: Settings) -> str:
    if program := libreoffice.find():
        return f"{program} converts .doc, .rtf and .odt files."
    return "It is not installed, so .doc, .rtf and .odt files must be saved as .docx first."


CHECKUPS: dict[str, Callable[[Settings], str]] = {
    "Disk": _disk,
    "Certificate": _certificate,
    "Manifest": _manifest,
    "Database": _database,
    "Engine": _engine,
    "LibreOffice": _libreoffice,
}
