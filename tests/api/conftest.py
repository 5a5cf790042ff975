import secrets

import pytest

from tests.servers import running_server


@pytest.fixture(scope="session")
def shared_server(tmp_path_factory):
    """Users see nothing of each other, so tests share one server."""
    with running_server(
        tmp_path_factory.mktemp("server"),
        {"REDLINE_MAX_UPLOAD_MB": "1", "REDLINE_FRAME_ANCESTORS": "https://dms.example.com/"},
    ) as server:
        yield server


@pytest.fixture
def client(shared_server):
    return shared_server.client_for(f"User {secrets.token_hex(4)}")


@pytest.fixture
def colleague(shared_server):
    return shared_server.client_for(f"Colleague {secrets.token_hex(4)}")


@pytest.fixture
def stranger(shared_server):
    return shared_server.client_with(None)
