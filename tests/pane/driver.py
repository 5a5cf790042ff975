"""Using the pane as a person would: by what things are called."""

from functools import cached_property
from pathlib import Path

from playwright.sync_api import expect

from docx_ops import Document
from tests.pane.stand_in.host import OFFICE_JS
from tests.programs import require

NODE_MODULES = Path(__file__).parents[2] / "node_modules"
DOCX = "application/vnd.openxmlformats-officedocument.wordprocessingml.document"
AUTHOR = "Dana Reyes"


def texts(data):
    """How a file reads with every change accepted."""
    return [paragraph.text for paragraph in Document(data).paragraphs]


def comments(data):
    return sorted(comment.text for comment in Document(data).comments)


class Pane:
    def __init__(self, context, server):
        self.context, self.server = context, server
        self.page = None
        self.faults = []

    @cached_property
    def api(self):
        """A client for the same user as the page."""
        own_page = {"Origin": self.server.url, "Sec-Fetch-Site": "same-origin"}
        session = self.server.client_with(None).post("/api/session", headers=own_page)
        return self.server.client_with(session.raise_for_status().json()["token"])

    def start_afresh(self, playbook):
        for review in self.api.get("/api/reviews").json():
            self.api.delete(f"/api/reviews/{review['id']}")
        for each in self.api.get("/api/playbooks").json():
            if each["editable"]:
                self.api.delete(f"/api/playbooks/{each['id']}")
        self.api.post("/api/playbooks", files={"file": ("ours.yaml", playbook)}).raise_for_status()

    def open(self, word=None):
        """Open the pane, closing it first if it is open. The browser keeps its storage."""
        if self.page:
            self.page.close()
        self.page = self.context.new_page()
        self.page.on("pageerror", lambda error: self.faults.append(error.stack))
        self.page.on("request", lambda request: self._check_request(request.url, word))
        if word:
            self.page.set_viewport_size({"width": 320, "height": 800})
            word.attach(self.page)
        self.page.goto(self.server.url + ("/?host=word" if word else "/"))
        return self.page

    def _check_request(self, url, word):
        if not url.startswith(self.server.url) and not (word and url == OFFICE_JS):
            self.faults.append(f"Asked for {url}")

    def upload(self, data, name="contract.docx"):
        file = {"name": name, "mimeType": DOCX, "buffer": data}
        self.page.locator("input[type=file]").set_input_files(file)

    def redline(self, playbook="Our NDA terms"):
        self.page.get_by_label("Playbook", exact=True).select_option(label=playbook)
        self.page.get_by_label("Name on the changes").fill(AUTHOR)
        self.click("Redline")
        expect(self.button("Download with changes")).to_be_visible()
        self.wait()

    def review(self, data, name="contract.docx", **choices):
        """As a plain page."""
        self.open()
        self.upload(data, name)
        self.redline(**choices)

    def review_in(self, word, **choices):
        self.open(word)
        self.redline(**choices)

    def wait(self):
        expect(self.page.locator("[aria-busy], progress, .loading")).to_have_count(0)

    def button(self, name, within=None):
        return (within or self.page).get_by_role("button", name=name, exact=True)

    def click(self, name, within=None):
        self.button(name, within).click()

    def card(self, title):
        return self.page.get_by_role("article", name=title, exact=True, include_hidden=True)

    def titles(self, group):
        cards = self.page.locator(f"details[aria-label='{group}'] article")
        return [card.get_attribute("aria-label") for card in cards.all()]

    def choose(self, title, *buttons):
        """Click these buttons on a card, one after another, and wait for the outcome."""
        card = self.card(title)
        if not card.is_visible():
            self.page.locator("details.group", has=card).locator("> summary").click()
        for name in buttons:
            self.click(name, card)
        self.wait()
        expect(self.page.get_by_role("alert")).to_be_empty()

    def reword(self, title, old, new):
        """Change words in an open editor."""
        box = self.card(title).get_by_role("textbox").first
        assert old in box.input_value()
        box.fill(box.input_value().replace(old, new))

    def download(self, name="Download with changes", *, despite=None):
        with self.page.expect_download() as started:
            self.click(name)
            if despite:
                expect(self.page.get_by_role("dialog")).to_contain_text(despite)
                self.click("Download anyway")
        return started.value.path().read_bytes()

    @property
    def review_id(self):
        """The newest review's."""
        return self.api.get("/api/reviews").json()[0]["id"]

    def backend_redline(self):
        """The newest review's file as the server writes it, with no help from Word."""
        path = f"/api/reviews/{self.review_id}/files/with-changes"
        return self.api.get(path).raise_for_status().content

    def violations(self):
        """What axe finds wrong with the page as it stands."""
        require(str(NODE_MODULES / ".bin" / "tsc"))  # It comes with axe-core, by `npm install`.
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate((NODE_MODULES / "axe-core/axe.min.js").read_text(encoding="utf-8"))
        found = self.page.evaluate("axe.run({resultTypes: ['violations']})")["violations"]
        return [(each["id"], node["html"][:120]) for each in found for node in each["nodes"]]

    def resume_in(self, word):
        self.open(word)
        self.click("Continue that review")
        expect(self.button("Download with changes")).to_be_visible()
        self.wait()

    def settle_in_every_way(self):
        """On the test deal. The contract then reads as `deal.SETTLED`."""
        self.choose("Advertising", "Leave as is")
        self.choose("Inspection", "Use a fallback")
        expect(self.card("Inspection")).to_contain_text("Needs approval: Head of Security")
        self.choose("Inspection", "Use fallback 1")
        self.choose("Couriers", "Edit wording")
        self.reword("Couriers", "all couriers", "its own couriers")
        self.card("Couriers").get_by_label("Comment for the other side").fill("Each bears its own.")
        self.choose("Couriers", "Apply wording")
        self.choose("Escrow", "Apply proposal")
        self.choose("Law", "Withdraw")
