import os
import socket

import pytest
import regex as re

from redliner.api.access import is_team
from redliner.service.tokens import Tokens
from redliner.settings import Settings
from tests.scripted_model import running_model
from tests.servers import NDA, running_server, with_model

UNKNOWN = "0" * 32


def routes(client, under):
    """Every method and path in the OpenAPI document, so that a new route is tested at once."""
    paths = client.get("/openapi.json").json()["paths"]
    return [(method, path) for path in paths if path.startswith(under) for method in paths[path]]


def own_page(server):
    return {"Origin": server.url, "Sec-Fetch-Site": "same-origin"}


@pytest.mark.parametrize("authorization", [None, "Bearer", "Bearer wrong", "Basic YTpi"])
def test_every_api_route_needs_a_token(shared_server, stranger, authorization):
    headers = own_page(shared_server) | ({"Authorization": authorization} if authorization else {})
    guarded = [route for route in routes(stranger, "/api/") if route[1] != "/api/session"]
    answers = {
        stranger.request(method, re.sub(r"{\w+}", UNKNOWN, path), headers=headers).status_code
        for method, path in guarded
    }
    assert len(guarded) > 15
    assert answers == {401}


def test_another_users_review_does_not_exist_on_any_route(client, colleague):
    review_id = client.review()
    bodies = {
        "get": {"params": {"since": 0}},
        "put": {"json": {"item": "term", "action": "leave"}},
        "post": {"data": {"kind": "with-changes"}},
    }
    for method, path in routes(client, "/api/reviews/"):
        address = path.format(id=review_id, kind="with-changes")
        body = {"json": {"item": "term"}} if path.endswith("/lessons") else bodies.get(method, {})
        answer = colleague.request(method, address, **body)
        assert answer.status_code == 404, (method, path)
    form = {"files": {"file": NDA}, "data": {"previous": review_id}}
    assert colleague.post("/api/reviews", **form).status_code == 404
    assert colleague.get("/api/reviews").json() == []
    assert colleague.post("/api/previews", files={"file": NDA}).json()["same"] is None
    assert client.status(review_id)["status"] == "done"


def test_a_revoked_token_stops_working_at_once(shared_server):
    client = shared_server.client_for("Leaver")
    assert client.get("/api/me").json()["name"] == "Leaver"
    Tokens(shared_server.database).revoke("Leaver")
    assert client.get("/api/me").status_code == 401


@pytest.mark.parametrize("path", ["/", "/manifest.xml", "/healthz"])
def test_the_open_pages_need_no_token(stranger, path):
    assert stranger.get(path).status_code == 200


def test_our_own_page_gets_a_session(shared_server, stranger):
    token = stranger.post("/api/session", headers=own_page(shared_server)).json()["token"]
    me = shared_server.client_with(token).get("/api/me").json()
    assert (me["team"], me["engine"], me["leaves_machine"]) == (False, "offline", None)


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://elsewhere.example"},
        {"Origin": "http://127.0.0.1:1"},
        {"Origin": "null"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
        {"Host": "rebound.example", "Origin": "http://rebound.example"},
        {"Host": "localhost.rebound.example", "Origin": "http://localhost.rebound.example"},
    ],
)
def test_no_other_page_gets_a_session_or_can_use_a_token(shared_server, stranger, client, headers):
    headers = own_page(shared_server) | headers
    assert stranger.post("/api/session", headers=headers).status_code == 403
    assert client.get("/api/reviews", headers=headers).status_code == 403


@pytest.mark.parametrize("header", ["Forwarded", "Via", "X-Forwarded-For", "X-Real-IP"])
def test_there_is_no_session_through_a_proxy(shared_server, stranger, header):
    headers = own_page(shared_server) | {header: "proxy"}
    assert stranger.post("/api/session", headers=headers).status_code == 403


@pytest.fixture(scope="module")
def team_server(tmp_path_factory):
    """No review is started here, so nothing is sent to the model."""
    with running_model() as model:
        env = with_model(model, public_url="https://redliner.example")
        with running_server(tmp_path_factory.mktemp("team"), env, https=True) as server:
            yield server


def test_a_teams_server_answers_to_its_public_name_and_gives_no_session(team_server):
    public = {"Host": "redliner.example", "Origin": "https://redliner.example"}
    stranger = team_server.client_with(None)
    assert stranger.post("/api/session", headers=own_page(team_server)).status_code == 403
    assert team_server.client.get("/api/me", headers=public).json()["team"]
    assert "https://redliner.example/pane/" in stranger.get("/manifest.xml").text


def test_the_user_is_told_where_contracts_go(team_server):
    host = team_server.env["REDLINE_BASE_URL"].removeprefix("http://")
    assert host in team_server.client.get("/api/me").json()["leaves_machine"]


@pytest.mark.parametrize("setting", [{"host": "0.0.0.0"}, {"database_url": "postgresql:///team"}])
def test_a_server_that_others_may_reach_is_a_teams(setting):
    assert is_team(Settings(**setting))


@pytest.mark.skipif(os.name != "posix", reason="Windows has no file modes")
def test_stored_files_are_private(team_server):
    modes = {path.name: path.stat().st_mode & 0o077 for path in team_server.data.iterdir()}
    modes.pop("localhost.crt")
    assert {"redliner.db", "redliner.db-wal", "localhost.key"} <= set(modes)
    assert set(modes.values()) == {team_server.data.stat().st_mode & 0o077} == {0}


def test_an_oversized_upload_is_refused_before_its_body_is_sent(shared_server):
    head = (
        f"POST /api/reviews HTTP/1.1\r\nHost: localhost\r\nContent-Length: 900000000\r\n"
        f"Authorization: Bearer {shared_server.token}\r\n"
        "Content-Type: multipart/form-data; boundary=b\r\n\r\n"
    )
    with socket.create_connection(("127.0.0.1", shared_server.port), timeout=30) as connection:
        connection.sendall(head.encode())
        assert connection.recv(12) == b"HTTP/1.1 413"


def test_an_upload_of_unstated_size_is_refused_at_the_limit(client):
    def body():
        yield b'--b\r\nContent-Disposition: form-data; name="file"; filename="a.docx"\r\n\r\n'
        yield from [bytes(100_000)] * 15

    headers = {"Content-Type": "multipart/form-data; boundary=b"}
    answer = client.post("/api/reviews", content=body(), headers=headers)
    assert answer.status_code == 413
    assert "1 MB" in answer.json()["detail"]


def test_nothing_of_a_users_may_be_cached(client):
    assert client.get("/api/reviews").headers["Cache-Control"] == "no-store"


def test_word_may_frame_the_pane_and_no_inline_script_may_run(stranger):
    headers = stranger.get("/").headers
    policy = dict(rule.split(" ", 1) for rule in headers["Content-Security-Policy"].split("; "))
    hosts = ("*.officeapps.live.com", "teams.microsoft.com", "*.office365.us", "dms.example.com")
    assert {f"https://{host}" for host in hosts} <= set(policy["frame-ancestors"].split())
    assert "unsafe" not in policy["script-src"]
    assert "X-Frame-Options" not in headers


@pytest.mark.parametrize("path", ["/pane/%2e%2e/settings.py", "/pane/%00", f"/pane/{'x' * 5000}"])
def test_only_the_panes_own_files_are_served(stranger, path):
    assert stranger.get(path).status_code == 404
