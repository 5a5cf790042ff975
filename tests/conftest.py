import os

import pytest

pytest_plugins = ["tests.databases", "tests.scripted_model", "tests.servers"]

for name in [name for name in os.environ if name.startswith(("ANTHROPIC_", "REDLINE_"))]:
    del os.environ[name]


@pytest.fixture(autouse=True)
def _own_data_folder(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("REDLINE_DATA_DIR", str(tmp_path_factory.mktemp("data")))
