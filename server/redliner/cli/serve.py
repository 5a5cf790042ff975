"""`redline serve` and `redline worker`."""

import signal
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from typing import TYPE_CHECKING, Annotated

import typer

from redliner.cli.console import say

if TYPE_CHECKING:
    from redliner.service.running import Service
    from redliner.settings import Settings

DatabaseUrl = Annotated[
    str | None,
    typer.Option(metavar="URL", help="The team's PostgreSQL. Default: SQLite in the data folder."),
]


def serve(
    port: Annotated[int | None, typer.Option(min=1, max=65535, help="Default: 8743.")] = None,
    http: Annotated[
        bool, typer.Option("--http", help="Plain HTTP, for a browser or a proxy. Word needs HTTPS.")
    ] = False,
    database_url: DatabaseUrl = None,
) -> None:
    """Run the task pane, the HTTP API and a worker."""
    from redliner.api.hosting import answer, listen
    from redliner.service.certificate import ensure_certificate
    from redliner.settings import load_settings

    settings = load_settings(port=port, database_url=database_url)
    with listen(settings) as listener, _service(settings) as service:
        certificate = None if http else ensure_certificate()
        say(_next_steps(settings, http))
        answer(service, listener, certificate)


def worker(database_url: DatabaseUrl = None) -> None:
    """Run reviews from a server's queue."""
    from redliner.service.database import describe
    from redliner.settings import load_settings

    with _service(load_settings(database_url=database_url)) as service:
        say(f"Taking reviews from {describe(service.reviews.database)}. Ctrl+C stops.")
        while True:
            time.sleep(3600)


@contextmanager
def _service(settings: "Settings") -> "Iterator[Service]":
    """Runs until Ctrl+C or a service manager's signal, either of which is a clean end."""
    from redliner.service.logs import start_logging
    from redliner.service.running import running_service

    start_logging()
    signal.signal(signal.SIGTERM, signal.default_int_handler)
    with running_service(settings) as service, suppress(KeyboardInterrupt):
        yield service


def _next_steps(settings: "Settings", http: bool) -> str:
    from redliner.api.access import is_team
    from redliner.engines.choose import leaves_machine

    plain = http and not settings.public_url
    address = f"http://localhost:{settings.port}" if plain else settings.address
    host = leaves_machine(settings)
    privacy = f"contracts are sent to {host}" if host else "contracts stay on this machine"
    if is_team(settings):
        step = "Give each person a token: redline token add NAME"
    elif http:
        step = "Open that address in a browser. For Word, start again without --http."
    else:
        step = "For Word, run this once: redline addin install"
    return f"Redliner is at {address}\nEngine: {settings.engine}; {privacy}.\n{step}\nCtrl+C stops."
