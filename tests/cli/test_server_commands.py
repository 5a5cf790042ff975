import socket

from redliner.service.certificate import ensure_certificate
from tests.commands import redline


def findings(run):
    return {line.split()[0]: line for line in run.out.splitlines() if line.strip()}


def test_a_token_is_printed_alone_listed_by_name_and_revoked():
    added = redline("token", "add", "Ana Ruiz")
    (token,) = added.out.split()
    listing = redline("token", "list").out
    assert "Ana Ruiz" in listing
    assert token not in listing
    assert redline("token", "revoke", "Ana Ruiz").status == 0
    assert redline("token", "list").out == ""
    assert redline("token", "revoke", "Ana Ruiz").status == 1


def test_a_port_that_is_taken_is_named():
    with socket.create_server(("127.0.0.1", 0)) as taken:
        run = redline("serve", "--http", "--port", port := taken.getsockname()[1])
    assert run.status == 1
    assert f"port {port}" in run.err


def test_the_doctor_finds_nothing_broken_in_a_fresh_installation():
    run = redline("doctor")
    assert run.status == 0
    assert "redline serve" in findings(run)["Certificate"]
    assert "stay on this machine" in findings(run)["Engine"]


def test_the_doctor_names_everything_that_is_broken(tmp_path, monkeypatch):
    ensure_certificate().key_path.write_bytes(b"")
    monkeypatch.setenv("REDLINE_ENGINE", "claude")
    monkeypatch.setenv("REDLINE_PUBLIC_URL", "http://redliner.example")
    (tmp_path / "notes").write_bytes(b"Not a database. " * 20)
    run = redline("doctor", "--database-url", f"sqlite:///{tmp_path / 'notes'}")
    assert run.status == 1
    assert [subject for subject, line in findings(run).items() if "BROKEN" in line] == [
        "Certificate",
        "Manifest",
        "Database",
        "Engine",
    ]
    assert "ANTHROPIC_API_KEY" in findings(run)["Engine"]
