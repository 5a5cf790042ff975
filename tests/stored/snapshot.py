"""Everything that a user can see of a stored database or ledger."""

import json

from docx_ops import Document
from tests.commands import redline

TOKEN = "token-of-the-stored-database"


def server_snapshot(client):
    def get(path):
        return client.get(f"/api/{path}").raise_for_status()

    def seen(path):
        redline = Document(get(f"{path}/files/with-changes").content)
        return {
            "status": get(path).json(),
            "withdrawn": [planned["edit"] for planned in get(f"{path}/view").json()["withdrawn"]],
            "redline": [paragraph.text for paragraph in redline.paragraphs],
        }

    done = [review["id"] for review in get("reviews").json() if review["status"] == "done"]
    own = [playbook["id"] for playbook in get("playbooks").json() if playbook["owner"]]
    return {
        "reviews": {review_id: seen(f"reviews/{review_id}") for review_id in done},
        "playbooks": [get(f"playbooks/{playbook_id}").json() for playbook_id in own],
    }


def ledger_snapshot(path):
    return json.loads(redline("ledger", "show", path, "--json").out)
