"""What each release stored still opens, with nothing lost. `write.py` adds a release."""

import json
import shutil
from pathlib import Path

import pytest
import yaml

from redliner.playbook import load_playbook, to_yaml
from redliner.report import read_report, report_json
from redliner.service.reviews import Reviews
from tests.api.negotiating import THEM, changed
from tests.servers import running_server
from tests.stored.snapshot import TOKEN, ledger_snapshot, server_snapshot
from tests.stored.surface import surface

RELEASES = sorted(path.parent for path in Path(__file__).parent.glob("*/expected.json"))


@pytest.fixture(params=RELEASES, ids=lambda folder: folder.name)
def stored(request, tmp_path):
    return Path(shutil.copytree(request.param, tmp_path / "data"))


def expected(stored):
    return json.loads((stored / "expected.json").read_bytes())


def as_known_then(now, then):
    """`now`, without the fields that have been added since."""
    if isinstance(now, dict) and isinstance(then, dict):
        return {key: as_known_then(now[key], then[key]) for key in then if key in now}
    if isinstance(now, list) and isinstance(then, list) and len(now) == len(then):
        return list(map(as_known_then, now, then))
    return now


def test_a_stored_database_shows_what_it_showed_and_finishes_its_waiting_review(stored):
    then = {part: expected(stored)[part] for part in ("reviews", "playbooks")}
    with running_server(stored.parent, {"REDLINE_RETENTION_DAYS": "100000"}) as server:
        client = server.client_with(TOKEN)
        assert client.ended(expected(stored)["waiting"])["status"] == "done"
        assert as_known_then(server_snapshot(client), then) == then


def test_every_released_command_flag_route_and_python_name_is_still_there(stored):
    released = set((stored / "surface.txt").read_text(encoding="utf-8").splitlines())
    assert "redline review --playbook" in released
    assert released - surface() == set()


def test_a_stored_ledger_gives_the_same_statement(stored):
    then = expected(stored)["ledger"]
    assert as_known_then(ledger_snapshot(stored / "ledger.sqlite3"), then) == then


def test_a_stored_playbook_opens_whole(stored):
    then = yaml.safe_load((stored / "playbook.yaml").read_bytes())
    now = yaml.safe_load(to_yaml(load_playbook(stored / "playbook.yaml")))
    assert as_known_then(now, then) == then


def test_a_stored_report_opens_whole(stored):
    data = (stored / "report.json").read_bytes()
    then = json.loads(data)
    assert as_known_then(json.loads(report_json(read_report(data))), then) == then


def test_a_stored_review_is_still_the_round_before_its_download(stored):
    reviews = {key: seen["status"] for key, seen in expected(stored)["reviews"].items()}
    [first] = {status["previous"] for status in reviews.values()} - {None}
    with running_server(stored.parent, {"REDLINE_RETENTION_DAYS": "100000"}) as server:
        client = server.client_with(TOKEN)
        [sent] = Reviews(server.database).drafts(first)
        second = client.review(changed(sent.data, "ten (10)", "two (2)"), previous=first)
        report = client.status(second)["report"]
    assert [change["author"] for change in report["their_changes"]] == [THEM]
    assert (report["round"], report["hidden_changes"], sent.decisions) == (2, [], 2)
    asked = {point["id"] for point in reviews[first]["report"]["points"] if point["edits"]}
    stood = {
        point["id"]
        for point in report["points"]
        if point["outcome"] == "no_change"
        and any(turn["answered"] == "Let it stand." for turn in point["history"])
    }
    assert stood == asked
