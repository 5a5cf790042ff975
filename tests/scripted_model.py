"""A loopback model server whose replies a test scripts. It speaks Messages and chat completions.

    model.script["assess"] = lambda call: assessment("meets", quotes=[call.quote("two years")])
    async with open_engine(model.settings()) as engine: ...

A script is a function of the Call, or a list that gives one entry to each call and then repeats
its last. An entry is the answer's fields, a Raw reply, an HttpError or a HangUp.
Unscripted, the model finds nothing and calls every point not covered.
"""

import json
import threading
import time
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
import regex as re

from redliner.settings import Settings

KEY = "dummy-key-for-tests"
TASKS = {
    "SectionForm": "read",
    "AssessmentForm": "assess",
    "RankForm": "rank",
    "ConflictsForm": "reconcile",
    "ScreeningForm": "screen",
    "LooseEndsForm": "verify",
    "TurnForm": "argue",
    "RulingForm": "judge",
}


@dataclass
class Raw:
    text: str
    stop_reason: str = "end_turn"
    usage: dict = field(default_factory=dict)
    stop_details: dict | None = None
    message: dict = field(default_factory=dict)


@dataclass
class HttpError:
    status: int
    headers: dict = field(default_factory=lambda: {"retry-after": "0"})
    message: str = "Scripted."
    body: object = None


class HangUp:
    """The connection is closed with no reply."""


class Call:
    def __init__(self, path, headers, body):
        self.path, self.headers, self.body = path, headers, json.loads(body)
        if "output_config" in self.body:
            schema = self.body["output_config"]["format"]["schema"]
            self.text = "\n".join(block["text"] for block in self.body["messages"][0]["content"])
        else:
            schema = self.body["response_format"]["json_schema"]["schema"]
            self.text = self.body["messages"][1]["content"]
        self.task = TASKS.get(schema["title"], schema["title"])
        self.whole = json.dumps(self.body, ensure_ascii=False)

    def block(self, name):
        """The lines of JSON between <name> and </name>."""
        found = re.search(rf"^<{name}>\n(.*?)^</{name}>", self.text, re.DOTALL | re.MULTILINE)
        return [json.loads(line) for line in found[1].split("\n") if line] if found else []

    @property
    def paragraphs(self):
        return self.block("contract")

    @property
    def point(self):
        return self.block("point")[0]["id"]

    @property
    def is_repair(self):
        return bool(self.block("problems"))

    @property
    def side(self):
        return self.text.split()[-1]

    def quote(self, words):
        return {"paragraph": next(p["id"] for p in self.paragraphs if words in p["text"])} | {
            "text": words
        }


def assessment(verdict, **fields):
    blank = {"quotes": [], "playbook_quote": "", "note": "", "doubt": None, "edits": []}
    blank |= {"omission": False}
    return (
        blank | {"verdict": verdict, "comment": "", "unclear": False, "confidence": 0.95} | fields
    )


def edit(op, paragraph, **fields):
    blank = {"old_text": "", "new_text": "", "occurrence": 0, "like": "", "comment": ""}
    return blank | {"op": op, "paragraph": paragraph} | fields


def swap(call, old, new, **fields):
    """The answer that the contract deviates, and that `old` should read `new`."""
    quote = call.quote(old)
    change = edit("replace", quote["paragraph"], old_text=old, new_text=new)
    return assessment("deviates", quotes=[quote], edits=[change], **fields)


def finding(quote, *points, **fields):
    blank = dict.fromkeys(["summary", "category", "party", "amount", "duration", "conditions"], "")
    place = {"paragraph": quote["paragraph"], "quote": quote["text"], "points": list(points)}
    return blank | {"references": [], "terms": [], "risky": False} | place | fields


def notes(*findings):
    return {"findings": list(findings), "obligations_created": [], "obligations_undefined": []}


def loose_end(point, quote, *edits, kind="left_behind", problem="A clause was left behind."):
    fields = {"point": point, "quotes": [quote], "problem": problem, "kind": kind}
    return {"loose_ends": [fields | {"edits": list(edits)}]}


def turn(*quotes, argument="The words are plain.", concedes=False):
    return {"quotes": list(quotes), "argument": argument, "concedes": concedes}


def ruling(verdict, *quotes, **fields):
    given = {"quotes": list(quotes), "reason": "The words decide it.", "verdict": verdict}
    return given | {"doubt": None, "confidence": 0.95} | fields


class ScriptedModel(ThreadingHTTPServer):
    request_queue_size = 256

    def __init__(self, delay=0):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.url = f"http://127.0.0.1:{self.server_port}"
        self.delay = delay
        self.calls = []
        self.most_at_once = 0
        self.script = {
            "read": [notes()],
            "assess": [assessment("not_covered")],
            "rank": [{"rank": 0}],
            "reconcile": [{"conflicts": []}],
            "screen": [{"risky": [], "conflicts": []}],
            "verify": [{"loose_ends": []}],
            "argue": [turn()],
            "judge": [ruling("underspecified")],
        }
        self._at_once = 0
        self._lock = threading.Lock()

    def settings(self, **fields):
        return Settings(**{"engine": "claude", "base_url": self.url} | fields)

    def asked(self, task):
        return [call for call in self.calls if call.task == task]

    def answer(self, call):
        with self._lock:
            self.calls.append(call)
            self._at_once += 1
            self.most_at_once = max(self.most_at_once, self._at_once)
            entry = self.script[call.task]
            if isinstance(entry, list):
                entry = entry.pop(0) if len(entry) > 1 else entry[0]
        try:
            time.sleep(self.delay)
            entry = entry(call) if callable(entry) else entry
            return Raw(json.dumps(entry)) if isinstance(entry, dict) else entry
        finally:
            with self._lock:
                self._at_once -= 1


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body = self.rfile.read(int(self.headers["Content-Length"]))
        call = Call(self.path, dict(self.headers), body)
        reply = self.server.answer(call)
        if isinstance(reply, HangUp):
            self.close_connection = True
        elif isinstance(reply, HttpError):
            error = {"type": "error", "error": {"type": "api_error", "message": reply.message}}
            self._send(reply.status, reply.body or error, reply.headers)
        else:
            shape = _message if "output_config" in call.body else _completion
            self._send(200, shape(call, reply), {})

    def _send(self, status, content, headers):
        body = json.dumps(content).encode()
        # The caller may have timed out or been killed.
        with suppress(ConnectionError):
            self.send_response(status)
            for name, value in {"Content-Type": "application/json", **headers}.items():
                self.send_header(name, value)
            self.send_header("Content-Length", str(len(body)))
            self.end_headers()
            self.wfile.write(body)

    def log_message(self, *_):
        pass


def _message(call, reply):
    usage = {"input_tokens": len(call.whole) // 4, "output_tokens": len(reply.text) // 4}
    thinking = {"type": "thinking", "thinking": "Let me see.", "signature": ""}
    return {
        "id": "msg_scripted",
        "type": "message",
        "role": "assistant",
        "model": call.body.get("model", "named in the path"),
        "content": [thinking, {"type": "text", "text": reply.text}],
        "stop_reason": reply.stop_reason,
        "stop_details": reply.stop_details,
        "usage": usage | reply.usage,
    }


def _completion(call, reply):
    ending = {"end_turn": "stop", "max_tokens": "length"}.get(reply.stop_reason, "content_filter")
    usage = {"prompt_tokens": len(call.whole) // 4, "completion_tokens": len(reply.text) // 4}
    message = {"role": "assistant", "content": reply.text} | reply.message
    choice = {"message": message, "finish_reason": ending}
    return {"choices": [choice], "usage": usage | reply.usage}


@contextmanager
def running_model(delay=0):
    with ScriptedModel(delay) as server:
        threading.Thread(target=server.serve_forever, args=(0.01,), daemon=True).start()
        try:
            yield server
        finally:
            server.shutdown()


@pytest.fixture
def model(monkeypatch):
    """A running ScriptedModel, with a dummy key in the environment."""
    monkeypatch.setenv("ANTHROPIC_API_KEY", KEY)
    with running_model() as server:
        yield server
