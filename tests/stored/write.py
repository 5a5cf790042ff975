"""Write this version's stored formats into a folder of their own, once for each release.

    python -m tests.stored.write

The files of earlier releases stay as they are: every later version must open them.
"""

import asyncio
import json
import os
import shutil
import sqlite3
import tempfile
from contextlib import closing
from importlib.metadata import version
from pathlib import Path

from docx_ops import Document
from redliner.engines.choose import open_engine
from redliner.playbook import load_playbook, to_yaml
from redliner.report import report_json
from redliner.review import review
from redliner.service.tables import tokens, workers
from redliner.service.tokens import digest
from tests.scripted_model import KEY, running_model
from tests.servers import NDA, running_server, with_model
from tests.stored.snapshot import TOKEN, ledger_snapshot, server_snapshot
from tests.stored.surface import surface


def write_database(folder, scratch, model):
    """A shared playbook, two rounds with decisions, a paid review and one that is waiting."""
    with running_server(scratch) as server:
        client = server.client
        copy = client.post("/api/playbooks/nda-recipient/copies").json()
        update = {"playbook": copy["playbook"], "version": copy["version"], "shared": True}
        client.put(f"/api/playbooks/{copy['id']}", json=update).raise_for_status()
        first = client.review(playbook=copy["id"], deal_note="A small pilot.")
        points = client.status(first)["report"]["points"]
        changed = [point for point in points if point["edits"]]
        client.decide(first, changed[0]["id"], "leave")
        offered = next(p for p in points[::-1] if p["fallbacks"] and p["fallbacks"][0]["edits"])
        client.decide(first, offered["id"], "fallback", fallback=1)
        sent = client.get(f"/api/reviews/{first}/files/with-changes").content
        client.review(Document(sent).reject(), playbook=copy["id"], previous=first)
        server.stop()

        offline, server.env = server.env, server.env | with_model(model)
        server.start()
        client.review()
        expected = server_snapshot(client)
        server.stop()

        server.env = offline
        server.start()
        waiting = client.submit()
        server.kill()
        with server.database.begin() as connection:
            connection.execute(tokens.update().values(digest=digest(TOKEN)))
            connection.execute(workers.delete())
        (folder / "redliner.db").unlink(missing_ok=True)
        with closing(sqlite3.connect(server.data / "redliner.db")) as database:
            database.execute("VACUUM INTO ?", [str(folder / "redliner.db")])
    return expected | {"waiting": waiting}


async def reviewed(settings, ledger):
    async with open_engine(settings, ledger=ledger, authorization="pilot") as engine:
        return await review(Document(NDA), load_playbook("nda-recipient"), engine)


def main():
    folder = Path(__file__).parent / version("redliner")
    folder.mkdir(exist_ok=True)
    with tempfile.TemporaryDirectory() as scratch, running_model() as model:
        os.environ.update(ANTHROPIC_API_KEY=KEY, REDLINE_DATA_DIR=scratch)
        asyncio.run(reviewed(model.settings(max_calls=5), ledger := Path(scratch, "ledger")))
        shutil.copy(ledger, folder / "ledger.sqlite3")
        report = asyncio.run(reviewed(model.settings(engine="offline"), None))
        expected = write_database(folder, scratch, model) | {"ledger": ledger_snapshot(ledger)}
    (folder / "report.json").write_bytes(report_json(report))
    (folder / "playbook.yaml").write_text(to_yaml(load_playbook("nda-recipient")), "utf-8")
    (folder / "surface.txt").write_text("\n".join(sorted(surface())) + "\n", "utf-8")
    (folder / "expected.json").write_text(json.dumps(expected), "utf-8")


if __name__ == "__main__":
    main()
