"""Both sides of a negotiation over the NDA, with our side working through the routes."""

from dataclasses import asdict
from datetime import UTC, datetime, timedelta
from itertools import count

from docx_ops import Document, Edit
from tests.servers import NDA

US, THEM = "Ada Counsel", "Sam Okafor"
INDEMNITY = (
    " The Recipient shall indemnify the Discloser against all losses, costs and expenses arising "
    "from any breach of this Agreement by the Recipient or its Representatives."
)
INDEPENDENT = "is developed by the Recipient without using anything that the Discloser gave it."
PLAYBOOK = f"""\
name: Four points
format: 1
side: recipient
points:
  - id: term
    title: Term
    position: Confidentiality lasts at most two years.
    topic: confidentiality_period
    limit: {{max: 2 years}}
    comment: Two years suits this information.
    fallbacks:
      - {{position: Three years., limit: {{max: 3 years}}}}
  - id: law
    title: Law
    position: Delaware law governs.
    topic: governing_law
    limit: {{one_of: [Delaware]}}
    comment: We contract under Delaware law.
  - id: indemnity
    title: Indemnity
    position: Any indemnity must be reasonable.
  - id: independent
    title: Independent work
    position: A reasonable exception covers our own work.
    required: true
    wording: {INDEPENDENT}
""".encode()
_minutes = count(1)


def home_of(data, words):
    return next(p for p in Document(data).paragraphs if words in p.text)


def text_of(data):
    return "\n".join(paragraph.text for paragraph in Document(data).paragraphs)


def marked(data, edit, author=THEM):
    """With no author, the edit is not tracked."""
    date = datetime.now(UTC) + timedelta(minutes=next(_minutes))
    data = Document(data).redline([edit], author=author or "Nobody", date=date)
    return data if author else Document(data).accept("Nobody")


def changed(data, old, new, author=THEM, *, within=None):
    return marked(data, Edit("replace", home_of(data, within or old).id, old, new), author)


def commented(data, words, text, author=THEM, reply_to=None):
    edit = Edit("comment", home_of(data, words).id, comment=text, reply_to=reply_to)
    return marked(data, edit, author)


def accepted(data):
    return Document(data).accept()


class Round:
    def __init__(self, client, data=NDA, **fields):
        if "playbook" not in fields:
            added = client.post("/api/playbooks", files={"file": ("four.yaml", PLAYBOOK)})
            fields["playbook"] = added.raise_for_status().json()["id"]
        self.client, self.data, self.playbook = client, data, fields["playbook"]
        self.id = client.review(data, author=US, **fields)
        self.path = f"/api/reviews/{self.id}"

    @property
    def report(self):
        return self.client.status(self.id)["report"]

    def point(self, name):
        return next(point for point in self.report["points"] if point["id"] == name)

    def history(self, name):
        return [turn["summary"] for turn in self.point(name)["history"]]

    def decide(self, item, action, *edits, **fields):
        edits = [asdict(edit) for edit in edits]
        assert self.client.decide(self.id, item, action, edits=edits, **fields)["blocks"] == []
        return self

    def strike_the_indemnity(self):
        edit = Edit("replace", home_of(self.data, INDEMNITY).id, INDEMNITY, "")
        return self.decide("indemnity", "wording", edit)

    def link(self, kind="with-changes", file=None, **form):
        files = {"file": file} if file else None
        reply = self.client.post(f"{self.path}/downloads", files=files, data={"kind": kind, **form})
        return reply.raise_for_status().json()

    def send(self, kind="with-changes", file=None, **form):
        return self.client.get(self.link(kind, file, **form)["url"]).content

    def preview(self, data):
        return self.client.post("/api/previews", files={"file": ("nda.docx", data)}).json()

    def answered(self, data, **fields):
        """The next round, which the server must also have recognised as that."""
        assert self.preview(data)["previous"]["id"] == self.id
        return Round(self.client, data, playbook=self.playbook, previous=self.id, **fields)
