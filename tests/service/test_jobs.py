"""Real processes, on both databases, against a scripted model."""

import threading
from contextlib import contextmanager

import sqlalchemy as sa

from redliner.service.tables import metadata, replies, reviews, workers
from redliner.spend.statements import read_statements
from tests.scripted_model import HttpError, Raw, assessment
from tests.servers import running_server, running_workers, wait_for, with_model

# It starts seconds sooner than the Claude engine, and goes through the same ledger and replies.
LOCAL = {"engine": "local", "model": "scripted", "concurrency": 8}


@contextmanager
def assessments_held(model, after=0):
    """Yields the calls that are waiting. They are answered when the block ends."""
    released, waiting = threading.Event(), []

    def hold(call):
        waiting.append(call)
        released.wait(90)
        return assessment("not_covered")

    model.script["assess"] = [*[assessment("not_covered")] * after, hold]
    try:
        yield waiting
    finally:
        released.set()


def rows(server, table):
    with server.database.connect() as connection:
        return connection.execute(table.select()).all()


def workflows(server):
    schema = "dbos" if server.database.dialect.name == "postgresql" else None
    columns = map(sa.column, ("workflow_uuid", "status", "priority"))
    return rows(server, sa.table("workflow_status", *columns, schema=schema))


def backdate(server, column, seconds):
    with server.database.begin() as connection:
        connection.execute(column.table.update().values({column: column - seconds}))


def test_a_killed_workers_review_is_taken_over_and_pays_for_no_stored_reply_again(
    tmp_path, model, database_url
):
    env = with_model(model, **LOCAL, database_url=database_url)
    with running_server(tmp_path, env) as server:
        with assessments_held(model, after=1) as waiting:
            review_id = server.client.submit()
            wait_for(lambda: waiting)
            server.kill()
        stored = len(rows(server, replies))
        backdate(server, workers.c.seen, 60)
        # Started without the model, a worker still uses the engine that the user was shown.
        with running_workers(tmp_path, env | {"REDLINE_ENGINE": "offline"}, 1):
            wait_for(lambda: rows(server, reviews)[0].status == "done")

        assert stored == [call.whole for call in model.calls].count(model.calls[0].whole) == 1
        today, review = read_statements(server.database)
        assert today.name.endswith("Dana Reyes")
        assert review.name.endswith(review_id)
        assert today.calls == review.calls >= len(model.calls)
        assert review.unsettled > 0
        assert len(rows(server, replies)) == len({call.whole for call in model.calls})


def test_cancelling_deleting_and_ageing_leave_nothing_behind(tmp_path, model, database_url):
    env = with_model(model, **LOCAL, database_url=database_url, reviews_at_once=1)
    with running_server(tmp_path, env) as server:
        client = server.client
        with assessments_held(model) as waiting:
            cancelled, deleted = client.submit(), client.submit()
            wait_for(lambda: waiting)
            assert client.status(deleted)["status"] == "queued"
            assert client.post(f"/api/reviews/{cancelled}/cancel").json()["status"] == "cancelled"
            wait_for(lambda: len(waiting) == 2)
            assert client.delete(f"/api/reviews/{deleted}").status_code == 204
            wait_for(lambda: f"{deleted} was stopped" in server.log)
        assert len(model.asked("assess")) == 2
        assert client.get(f"/api/reviews/{deleted}").status_code == 404

        done = client.review(deal_note="Project Narwhal")
        client.decide(done, client.status(done)["report"]["points"][0]["id"], "leave")
        client.get(
            client.post(f"/api/reviews/{done}/downloads", data={"kind": "clean"}).json()["url"]
        )
        assert len(workflows(server)) == 2
        server.stop()
        backdate(server, reviews.c.created, 91 * 86_400)
        server.start()

        left = {name for name, table in metadata.tables.items() if rows(server, table)}
        assert left == {"tokens", "workers"}
        assert workflows(server) == []
        on_disk = b"".join(path.read_bytes() for path in tmp_path.rglob("*") if path.is_file())
        for secret in ("Narwhal", "Brightwater", "word/document.xml", server.token):
            assert secret.encode() not in on_disk
        assert "Traceback" not in server.log
        assert " ERROR " not in server.log


def test_a_batch_takes_turns_with_the_reviews_of_others(tmp_path, model, database_url):
    env = with_model(model, **LOCAL, database_url=database_url, reviews_at_once=1)
    with running_server(tmp_path, env) as server:
        clients = {name: server.client_for(name) for name in "ABC"}
        with assessments_held(model) as waiting:
            server.client.submit()
            wait_for(lambda: waiting)
            submitted = [clients[name].submit() for name in "AAAAABBC"]
            # DBOS runs the lowest first. On SQLite its times are too coarse to show the order.
            turns = {row.workflow_uuid: row.priority for row in workflows(server)}
    assert [turns[review_id] for review_id in submitted] == [1, 2, 3, 4, 5, 2, 3, 2]


def test_a_review_outlasts_a_database_restart_and_a_failing_provider(tmp_path, model, postgres):
    env = with_model(model, **LOCAL, database_url=postgres.new_database())
    with running_server(tmp_path, env) as server:
        with assessments_held(model) as waiting:
            review_id = server.client.submit()
            wait_for(lambda: waiting)
            postgres.stop()
            try:
                assert server.client.get("/healthz").status_code == 503
                assert server.client.get("/api/reviews").status_code == 503
            finally:
                postgres.start()
        assert server.client.ended(review_id)["status"] == "done"

        troubles = [HttpError(429), HttpError(529), Raw('{"verd', stop_reason="max_tokens")]
        model.script["assess"] = [*troubles, assessment("not_covered")]
        assert server.client.ended(server.client.submit())["status"] == "done"


def test_a_provider_that_never_answers_ends_in_a_review_for_a_person(tmp_path, model):
    with running_server(tmp_path, with_model(model, **LOCAL, call_timeout=0.2)) as server:
        sheet = ("one.csv", b"Issue,Position\nTerm,No more than two years.\n")
        playbook = server.client.post("/api/playbooks", files={"file": sheet}).json()["id"]
        with assessments_held(model):
            ended = server.client.ended(server.client.submit(playbook=playbook))
    assert ended["status"] == "done"
    assert [point["code"] for point in ended["report"]["points"]] == ["CALL_FAILED"]
