"""Word itself: the open document, its faults, and the other end of office.js."""

import base64
from datetime import UTC, datetime, timedelta
from itertools import count
from pathlib import Path

import regex as re

from tests.pane.stand_in import paper
from tests.pane.stand_in.objects import Application, Document, WordError
from tests.pane.stand_in.package import Package

OFFICE_JS = "https://appsforoffice.microsoft.com/lib/1/hosted/office.js"
FAULTS = {
    "comments refused",
    "deletion breaks search",
    "deletion untracked",
    "deletions hidden",
    "deletions read empty",
    "file withheld",
    "insert lands and throws",
    "lists refused",
    "protected",
    "tracked changes throw",
    "tracking ignored",
}
METHODS = """attachToList createDocument delete detachFromList expandTo getComments getNext
    getRange getSelection getTrackedChanges insertComment insertOoxml insertParagraph insertText
    open reject reply search select"""
LINKS = "body font footnotes listItemOrNullObject listOrNullObject paragraphs replies"
_minutes = count()


class StandIn:
    def __init__(self, data, *faults, name="contract.docx", user="Dana Reyes", desktop=False):
        assert FAULTS.issuperset(faults)
        self.package, self.faults = Package(data), set(faults)
        self.name, self.user, self.desktop, self.dark = name, user, desktop, False
        self.tracking = "Off"
        self.selection = None
        self.opened, self.browsed = [], []
        self.meanwhile = None
        """Run once, just before Word's next write."""
        self._time = datetime.now(UTC) + timedelta(minutes=next(_minutes))
        self._objects = {}

    def attach(self, page):
        page.expose_function("word", lambda name, *given: getattr(self, f"_{name}")(*given))
        page.route(OFFICE_JS, lambda r: r.fulfill(path=Path(__file__).with_name("office.js")))

    def export(self):
        return self.package.save()

    def type(self, after, text):
        """The lawyer types, with tracking as it happens to be."""
        self._find(after).insert_text(text, "After")

    def reject(self, words):
        """The lawyer rejects every change in the paragraph that holds these words."""
        for change in self._holder(words).get_tracked_changes():
            change.reject()

    def _holder(self, words):
        return next(each for each in Document(self).body.paragraphs if words in each.text)

    def _find(self, words):
        return self._holder(words).search(words, {"matchCase": True})[0]

    @property
    def stamp(self):
        return None if self.tracking == "Off" else (self.user, f"{self._time:%Y-%m-%dT%H:%M}:00Z")

    def visible(self, runs):
        hidden = "deletions hidden" in self.faults
        return [run for run in runs if not (hidden and paper.is_deleted(run))]

    def typed(self, text, like):
        assert not re.search(r"[\r\n]", text), "Word would begin a new paragraph. A break is \\v."
        runs = [paper.new_run(like, character) for character in text]
        return [paper.revision("ins", self.stamp, run) for run in runs] if self.stamp else runs

    def refuse_if(self, fault):
        if fault in self.faults:
            raise WordError("AccessDenied" if fault == "protected" else "GeneralException")

    def begin_write(self):
        self.refuse_if("protected")
        action, self.meanwhile = self.meanwhile, None
        if action:
            action()

    def _describe(self):
        members = {"methods": METHODS.split(), "links": LINKS.split()}
        url = f"C:\\Deals\\{self.name}"
        return {"url": url, "dark": self.dark, "desktop": self.desktop, **members}

    def _file(self):
        if "file withheld" in self.faults:
            return None
        return base64.b64encode(self.export()).decode()

    def _browse(self, url):
        self.browsed.append(url)

    def _release(self):
        self._objects = {}

    def _sync(self, operations):
        """As in Word, what came before a failure stays done, and what follows it is dropped."""
        self._objects |= {"document": Document(self), "application": Application(self)}
        loads = []
        try:
            for operation in operations:
                self._run(operation, loads)
        except WordError as error:
            return {"loads": [], "error": str(error)}
        return {"loads": loads}

    def _run(self, operation, loads):
        target = self._objects[operation["id"]]
        if "load" in operation:
            loads.append([operation["id"], self._load(target, operation["load"].split(","))])
        elif "set" in operation:
            setattr(target, _snake(operation["name"]), operation["set"])
        else:
            member = getattr(target, _snake(operation["name"]))
            if "call" in operation:
                member = member(*map(self._argument, operation["call"]))
            self._objects[operation["result"]] = member

    def _argument(self, given):
        return self._objects[given["id"]] if isinstance(given, dict) and "id" in given else given

    def _load(self, target, fields):
        if not isinstance(target, list):
            return {field: getattr(target, _snake(field)) for field in fields}
        own = [field.removeprefix("items/") for field in fields if field != "items"]
        self._objects |= {f"item-{id(item)}": item for item in target}
        return {"items": [[f"item-{id(item)}", self._load(item, own)] for item in target]}


def _snake(name):
    return re.sub(r"[A-Z]", lambda capital: f"_{capital[0].lower()}", name)
