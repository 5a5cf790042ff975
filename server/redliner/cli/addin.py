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
_REG_ARGUMENTS = rf'"HKCU\{_REGISTRY_KEY}" /v {_REGISTRY_VALUE} /f'
_MAC_KEYCHAIN = "Library/Keychains/login.keychain-db"
_MAC_FOLDER = "Library/Containers/com.microsoft.Word/Data/Documents/wef"


@app.command()
def install(address: Address = None) -> None:
    """Register the add-in with Word for this user, on Windows or macOS."""
    text, host = _manifest_and_host(address)
    write_whole(installed_path(), text.encode())
    if _is_store_python():
        say(_by_hand(f'add {_REG_ARGUMENTS} /t REG_SZ /d "{installed_path()}"'))
    else:
        if sys.platform == "win32":
            import winreg

            with winreg.CreateKey(winreg.HKEY_CURRENT_USER, _REGISTRY_KEY) as key:
                winreg.SetValueEx(key, _REGISTRY_VALUE, 0, winreg.REG_SZ, str(installed_path()))
        say("The add-in is registered.")
    if host in ("localhost", "127.0.0.1"):
        say(trust_advice())
    say("Restart Word. Redline is on the Home tab, or at first under Home > Add-ins.")


@app.command()
def uninstall() -> None:
    """Remove the add-in from Word. Reviews and playbooks are kept."""
    installed_path().unlink(missing_ok=True)
    if _is_store_python():
        say(_by_hand(f"delete {_REG_ARGUMENTS}"))
        return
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


def _is_store_python() -> bool:
    """Windows gives an app from its Store a private copy of the registry and of AppData."""
    return sys.platform == "win32" and "\\windowsapps\\" in sys.base_prefix.lower()


def _by_hand(arguments: str) -> str:
    return (
        "This Python is from the Microsoft Store, so Word does not see what it writes to the "
        f"registry. Run this yourself:\n\n    reg {arguments}\n"
    )


def is_registered() -> bool:
    if sys.platform == "win32":
        import winreg

        try:
            with winreg.OpenKey(winreg.HKEY_CURRENT_USER, _REGISTRY_KEY) as key:
                winreg.QueryValueEx(key, _REGISTRY_VALUE)
        except FileNotFoundError:
            return False
    return installed_path().exists()


def installed_path() -> Path:
    """Once the file exists, this is where other programs find it, even from a Store's Python."""
    from redliner.settings import data_dir

    folders = {"win32": data_dir(), "darwin": Path.home() / _MAC_FOLDER}
    if sys.platform not in folders:
        raise RedlinerError(
            "Word runs on Windows and macOS. For Word on the web, upload the output of "
            "`redline addin manifest` under Home > Add-ins > More Settings."
        )
    return (folders[sys.platform] / "redliner-manifest.xml").resolve()


def trust_advice() -> str:
    """Trusting a certificate is the user's decision, so we give the command and do not run it."""
    from redliner.service.certificate import ensure_certificate

    path = ensure_certificate().path.resolve()
    # With no keychain named, macOS keeps the trust setting and not the certificate.
    arguments = shlex.join(["-k", str(Path.home() / _MAC_KEYCHAIN), str(path)])
    command = (
        f'certutil -user -addstore Root "{path}"'
        if sys.platform == "win32"
        else f"security add-trusted-cert -r trustRoot -p ssl {arguments}"
    )
    return (
        "Word must trust the server's certificate, which vouches for localhost and nothing else. "
        f"Run this once:\n\n    {command}\n\nThen keep `redline serve` running."
    )
