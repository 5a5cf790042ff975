"""`redline addin`."""

import shlex
import sys
from contextlib import suppress
from pathlib import Path
from typing import Annotated
from urllib.parse import urlsplit

import typer

from redliner.cli.console import say, show
from redliner.errors import RedlinerError
from redliner.files import write_whole

app = typer.Typer(help="Put the Redline button in Word.", no_args_is_help=True)

Address = Annotated[
    str | None,
    typer.Option(metavar="URL", help="The server's address. Default: where `redline serve` is."),
]

_REGISTRY_KEY = r"Software\Microsoft\Office\16.0\WEF\Developer"
_REGISTRY_VALUE = "Redliner"
_MAC_FOLDER = "Library/Containers/com.microsoft.Word/Data/Documents/wef"


@app.command()
def install(address: Address = None) -> None:
    """Register the add-in with Word for this user, on Windows or macOS."""
    text, host = _manifest_and_host(address)
    path = installed_path()
    write_whole(path, text.encode())
    if sys.platform == "win32":
        import winreg

        with winreg.CreateKey(winreg.HKEY_CURRENT_USER, _REGISTRY_KEY) as key:
            winreg.SetValueEx(key, _REGISTRY_VALUE, 0, winreg.REG_SZ, str(path))
    say("The add-in is registered.")
    if host in ("localhost", "127.0.0.1"):
        say(trust_advice())
    say("Restart Word. Redline is on the Home tab, or at first under Home > Add-ins.")


@app.command()
def uninstall() -> None:
    """Remove the add-in from Word. Reviews and playbooks are kept."""
    installed_path().unlink(missing_ok=True)
    if sys.platform == "win32":
        import winreg

        with (
            winreg.CreateKey(winreg.HKEY_CURRENT_USER, _REGISTRY_KEY) as key,
            suppress(FileNotFoundError),
        ):
            winreg.DeleteValue(key, _REGISTRY_VALUE)
    say("The add-in is removed. Restart Word to see it go.")


@app.command()
def manifest(address: Address = None) -> None:
    """Print the manifest, for Word on the web or for central deployment."""
    show(_manifest_and_host(address)[0].rstrip())


def _manifest_and_host(address: str | None) -> tuple[str, str | None]:
    from redliner.api.manifest import manifest as manifest_for
    from redliner.settings import load_settings

    address = address or load_settings().address
    text, parts = manifest_for(address), urlsplit(address.strip())
    if parts.scheme != "https":
        raise RedlinerError(f"Word loads an add-in only over HTTPS, and {address} is not.")
    return text, parts.hostname


def installed_path() -> Path:
    from redliner.settings import data_dir

    folders = {"win32": data_dir().resolve(), "darwin": Path.home() / _MAC_FOLDER}
    if sys.platform not in folders:
        raise RedlinerError(
            "Word runs on Windows and macOS. For Word on the web, upload the output of "
            "`redline addin manifest` under Home > Add-ins > More Settings."
        )
    return folders[sys.platform] / "redliner-manifest.xml"


def trust_advice() -> str:
    """Trusting a certificate is the user's decision, so we give the command and do not run it."""
    from redliner.service.certificate import ensure_certificate

    path = ensure_certificate().path
    command = (
        f'certutil -user -addstore Root "{path}"'
        if sys.platform == "win32"
        else f"security add-trusted-cert -r trustRoot -p ssl {shlex.quote(str(path))}"
    )
    return (
        "Word must trust the server's certificate, which vouches for localhost and nothing else. "
        f"Run this once:\n\n    {command}\n\nThen keep `redline serve` running."
    )
