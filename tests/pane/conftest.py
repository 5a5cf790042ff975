"""Real Chromium against the real server."""

import pytest
from playwright.sync_api import expect, sync_playwright

from tests.pane.deal import PLAYBOOK
from tests.pane.driver import Pane
from tests.programs import require
from tests.servers import running_server

# Chromium is to speak to nothing but the server under test.
FLAGS = [
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-gpu",
    "--disable-quic",
    "--disable-sync",
    "--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1",
    "--no-proxy-server",
]


@pytest.fixture(scope="package")
def browser():
    program = require("chromium", "chromium-browser", "google-chrome")
    expect.set_options(timeout=30_000)
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=program, args=FLAGS)


@pytest.fixture(scope="package")
def own_server(browser, tmp_path_factory):
    with running_server(tmp_path_factory.mktemp("pane")) as server:
        yield server


@pytest.fixture
def visit(browser):
    """Gives a Pane on a server. The test fails if a page throws or calls on another host."""
    panes = []

    def open_pane(server):
        panes.append(Pane(browser.new_context(viewport={"width": 1280, "height": 900}), server))
        return panes[-1]

    yield open_pane
    for each in panes:
        each.context.close()
    assert [fault for each in panes for fault in each.faults] == []


@pytest.fixture
def pane(visit, own_server):
    """A visit to a single user's server that has no reviews, and the test playbook."""
    opened = visit(own_server)
    opened.start_afresh(PLAYBOOK)
    return opened
