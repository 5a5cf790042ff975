"""The real server and worker, each as a process of its own on a free loopback port."""

import os
import ssl
import subprocess
import sys
import time
from contextlib import contextmanager, suppress
from functools import cached_property
from pathlib import Path

import httpx2
import pytest

from redliner.service.database import open_database
from redliner.service.tokens import Tokens
from redliner.settings import Settings
from tests.databases import free_port
from tests.scripted_model import KEY

NDA = (Path(__file__).parents[1] / "fixtures" / "nda.docx").read_bytes()
_REDLINE = [sys.executable, "-c", "from redliner.cli import main; main()"]


def wait_for(condition, seconds=60):
    """The condition's first true value."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"Still false after {seconds} s."
        time.sleep(0.05)
    return value


def with_model(model, /, **settings):
    """The environment of a server whose engine is this scripted model."""
    chosen = {"engine": "claude", "base_url": model.url, **settings}
    return {"ANTHROPIC_API_KEY": KEY} | {f"REDLINE_{k.upper()}": str(v) for k, v in chosen.items()}


class Client(httpx2.Client):
    def submit(self, contract=NDA, name="nda.docx", **fields):
        form = {"playbook": "nda-recipient", **fields}
        response = self.post("/api/reviews", files={"file": (name, contract)}, data=form)
        assert response.status_code == 202, response.text
        return response.json()["id"]

    def status(self, review_id):
        return self.get(f"/api/reviews/{review_id}").raise_for_status().json()

    def ended(self, review_id, seconds=60):
        def has_ended():
            status = self.status(review_id)
            return status["status"] not in ("queued", "running") and status

        return wait_for(has_ended, seconds)

    def review(self, contract=NDA, **fields):
        """The id of a review that is done."""
        status = self.ended(self.submit(contract, **fields))
        assert status["status"] == "done", status
        return status["id"]

    def decide(self, review_id, item, action, *, dry_run=False, **fields):
        choice = {"item": item, "action": action, **fields}
        path = f"/api/reviews/{review_id}/decisions"
        return self.put(path, json=choice, params={"dry_run": dry_run}).raise_for_status().json()


class Worker:
    arguments = ("worker",)

    def __init__(self, folder, env=None):
        self.folder = Path(folder)
        self.data = self.folder / "data"
        inherited = {
            k: v for k, v in os.environ.items() if not k.startswith(("ANTHROPIC_", "REDLINE_"))
        }
        self.env = inherited | {"REDLINE_DATA_DIR": str(self.data), **(env or {})}
        self.process = None

    @property
    def log(self):
        return (self.folder / "log").read_text(encoding="utf-8")

    def start(self):
        self.launch()
        self.wait_until_ready()

    def launch(self):
        self.folder.mkdir(parents=True, exist_ok=True)
        with (self.folder / "log").open("ab") as log:
            self._earlier_starts = self.log.count("Ctrl+C")
            command = [*_REDLINE, *self.arguments]
            self.process = subprocess.Popen(command, env=self.env, stdout=log, stderr=log)

    def wait_until_ready(self):
        def is_ready():
            assert self.process.poll() is None, self.log
            return self.log.count("Ctrl+C") > self._earlier_starts

        wait_for(is_ready, 180)

    def stop(self):
        self.process.terminate()
        with suppress(subprocess.TimeoutExpired):
            self.process.wait(30)
        self.kill()

    def kill(self):
        self.process.kill()
        self.process.wait()


class Server(Worker):
    def __init__(self, folder, env=None, *, https=False):
        super().__init__(folder, env)
        self.port, self.https = free_port(), https
        self.url = f"{'https' if https else 'http'}://127.0.0.1:{self.port}"
        self.arguments = ("serve", "--port", str(self.port), *(() if https else ("--http",)))
        url = self.env.get("REDLINE_DATABASE_URL", f"sqlite:///{self.data / 'redliner.db'}")
        self.database = open_database(Settings(database_url=url))
        self.token = Tokens(self.database).add("Dana Reyes")
        self._clients = []

    @cached_property
    def client(self):
        """Signed in with `token`."""
        return self.client_with(self.token)

    def client_for(self, name):
        return self.client_with(Tokens(self.database).add(name))

    def client_with(self, token):
        trust = self.https and ssl.create_default_context(cafile=self.data / "localhost.crt")
        headers = {"Authorization": f"Bearer {token}"} if token else {}
        client = Client(
            base_url=self.url, headers=headers, verify=trust, timeout=90, trust_env=False
        )
        self._clients.append(client)
        return client

    def close(self):
        for client in self._clients:
            client.close()
        self.kill()
        self.database.dispose()


@contextmanager
def running_server(folder, env=None, *, https=False):
    server = Server(folder, env, https=https)
    try:
        server.start()
        yield server
    finally:
        server.close()


@contextmanager
def running_workers(folder, env, count):
    workers = [Worker(Path(folder) / f"worker-{n}", env) for n in range(count)]
    for worker in workers:
        worker.launch()
    try:
        for worker in workers:
            worker.wait_until_ready()
        yield workers
    finally:
        for worker in workers:
            worker.kill()


@pytest.fixture
def server(tmp_path):
    """A single user's server with the offline engine."""
    with running_server(tmp_path / "server") as running:
        yield running
