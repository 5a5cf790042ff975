"""Listening for requests."""

import socket
import sys

import uvicorn

from redliner.api.app import create_app
from redliner.errors import RedlinerError
from redliner.service.certificate import Certificate
from redliner.service.running import Service
from redliner.settings import Settings


def listen(settings: Settings) -> socket.socket:
    """Take the port before anything else starts, so that a second server fails at once."""
    family = socket.AF_INET6 if ":" in settings.host else socket.AF_INET
    try:
        listener = socket.create_server((settings.host, settings.port), family=family)
    except OSError as error:
        raise RedlinerError(
            f"Cannot listen on {settings.host} port {settings.port}: {error.strerror}. "
            "If Redliner is not already running there, choose another with --port."
        ) from error
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def answer(service: Service, listener: socket.socket, certificate: Certificate | None) -> None:
    """Serve until told to stop."""
    config = uvicorn.Config(
        create_app(service),
        ssl_certfile=certificate.path if certificate else None,
        ssl_keyfile=certificate.key_path if certificate else None,
        log_config=None,
        access_log=False,
        proxy_headers=False,
        server_header=False,
        lifespan="off",
        ws="none",
        timeout_graceful_shutdown=5,
    )
    # A status request needs the interpreter many times, and a download keeps it for a whole turn.
    sys.setswitchinterval(0.0005)
    uvicorn.Server(config).run([listener])
