"""Schemathesis against a server of our own on loopback, on each database. Needs `st` on PATH.

python -m tests.benchmarks.server_fuzz
"""

import shutil
import subprocess
import sys
import tempfile
from pathlib import Path

from tests.databases import running_cluster
from tests.servers import running_server

CHECKS = "not_a_server_error,status_code_conformance,response_schema_conformance"
# Invented ids would all stop at 404, so a second run gives the routes real things to work on.
REAL_IDS = """
[[operations]]
include-path-regex = "^/api/reviews/"
parameters = {{ id = "{review}" }}

[[operations]]
include-path-regex = "^/api/playbooks/"
parameters = {{ id = "{playbook}" }}
"""


def fuzz(server, config, *options):
    Path(server.folder, "schemathesis.toml").write_text(config, encoding="utf-8")
    command = [shutil.which("st"), "run", f"{server.url}/openapi.json", "--checks", CHECKS]
    command += ["--header", f"Authorization: Bearer {server.token}", "--max-examples", "50"]
    return subprocess.run([*command, *options], cwd=server.folder, check=False).returncode


def trial(env):
    with tempfile.TemporaryDirectory() as folder, running_server(folder, env) as server:
        playbook = server.client.post("/api/playbooks/nda-mutual/copies").json()["id"]
        real_ids = REAL_IDS.format(review=server.client.review(), playbook=playbook)
        failed = fuzz(server, real_ids, "--exclude-method", "DELETE") | fuzz(server, "")
        return failed or "failed" in server.log


if __name__ == "__main__":
    with running_cluster() as cluster:
        sys.exit(trial({}) | trial({"REDLINE_DATABASE_URL": cluster.new_database()}))
