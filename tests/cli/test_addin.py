import sys
from contextlib import nullcontext
from pathlib import Path
from types import SimpleNamespace

import pytest

from redliner.api.manifest import manifest
from redliner.cli import addin
from redliner.settings import data_dir
from tests.commands import redline

KEY = r"Software\Microsoft\Office\16.0\WEF\Developer"


@pytest.fixture
def on(monkeypatch, tmp_path):
    monkeypatch.setattr(Path, "home", lambda: tmp_path)

    def pretend(platform, python=r"C:\Python312"):
        monkeypatch.setattr(addin, "sys", SimpleNamespace(platform=platform, base_prefix=python))

    return pretend


@pytest.fixture
def registry(monkeypatch):
    values = {}

    def delete(key, name):
        if values.pop((key, name), None) is None:
            raise FileNotFoundError

    winreg = SimpleNamespace(
        HKEY_CURRENT_USER="HKCU",
        REG_SZ=1,
        CreateKey=lambda hive, key: nullcontext(rf"{hive}\{key}"),
        SetValueEx=lambda key, name, _, __, value: values.update({(key, name): value}),
        DeleteValue=delete,
    )
    monkeypatch.setitem(sys.modules, "winreg", winreg)
    return values


def test_the_manifest_is_printed_for_any_address():
    run = redline("addin", "manifest", "--address", "https://redliner.example.com")
    assert (run.status, run.out) == (0, manifest("https://redliner.example.com"))


def test_the_manifest_follows_the_configured_port(monkeypatch):
    monkeypatch.setenv("REDLINE_PORT", "9000")
    assert redline("addin", "manifest").out == manifest("https://localhost:9000")


def test_plain_http_is_refused():
    run = redline("addin", "manifest", "--address", "http://localhost:8743")
    assert (run.status, run.out) == (1, "")
    assert "only over HTTPS" in run.err


def test_on_windows_it_is_registered_for_the_user_and_trust_is_explained(on, registry):
    on("win32")
    run = redline("addin", "install")
    installed = Path(registry[rf"HKCU\{KEY}", "Redliner"])
    assert installed.read_text(encoding="utf-8") == redline("addin", "manifest").out
    assert f'certutil -user -addstore Root "{data_dir() / "localhost.crt"}"' in run.err
    assert (data_dir() / "localhost.crt").exists()

    assert [redline("addin", "uninstall").status for _ in range(2)] == [0, 0]
    assert not registry
    assert not installed.exists()


def test_a_python_from_the_microsoft_store_leaves_the_registry_to_the_user(on, registry):
    on("win32", r"C:\Program Files\WindowsApps\PythonSoftwareFoundation.Python.3.12_x64")
    said = redline("addin", "install").err
    assert rf'reg add "HKCU\{KEY}" /v Redliner /f /t REG_SZ /d "{addin.installed_path()}"' in said
    assert "is registered" not in said
    assert not registry
    assert rf'reg delete "HKCU\{KEY}" /v Redliner /f' in redline("addin", "uninstall").err


def test_on_macos_it_goes_in_words_folder_and_comes_out_again(on, tmp_path):
    on("darwin")
    folder = tmp_path / "Library/Containers/com.microsoft.Word/Data/Documents/wef"
    keychain = tmp_path / "Library/Keychains/login.keychain-db"
    assert f"add-trusted-cert -r trustRoot -p ssl -k {keychain} " in redline("addin", "install").err
    assert [path.name for path in folder.iterdir()] == ["redliner-manifest.xml"]
    redline("addin", "uninstall")
    assert not list(folder.iterdir())


def test_a_teams_server_needs_no_certificate_of_ours(on):
    on("darwin")
    run = redline("addin", "install", "--address", "https://redliner.example.com")
    assert run.status == 0
    assert "certificate" not in run.err


def test_where_there_is_no_word_it_points_to_word_on_the_web(on):
    on("linux")
    run = redline("addin", "install")
    assert run.status == 1
    assert "redline addin manifest" in run.err
