from redliner.playbook import to_yaml
from tests.drafts import docx
from tests.teaching.past_deals import FILES, PLAYBOOK, paragraphs

CONTRACT = docx(*paragraphs("Orion"))


def upload(client):
    entry = client.post("/api/playbooks", files={"file": ("a.yaml", to_yaml(PLAYBOOK))}).json()
    return f"/api/playbooks/{entry['id']}", entry


def test_a_point_is_read_and_tried_before_it_is_saved(client):
    point = {"id": "new", "title": "Publicity", "position": "No publicity."}
    reading = client.post("/api/playbooks/saas-customer/readings", json={"point": point}).json()
    assert (reading["points"][0]["topic"], reading["role"]) == ("publicity", "customer")
    assert reading["test"].startswith("Strike any clause")
    assert reading["samples"]["failing"]["outcome"] == "changed"
    asked = {"point": reading["points"][0], "clause": reading["samples"]["passing"]["clause"]}
    tryout = client.post("/api/playbooks/saas-customer/tryouts", json=asked).json()
    assert tryout["outcome"] == "passes"


def test_only_the_lessons_that_are_accepted_are_stored(client, colleague):
    path, entry = upload(client)
    files = [("file", each) for each in FILES.items()]
    learned = client.post(f"{path}/lessons", files=files, data={"party": "Benton"}).json()
    assert client.get(path).json() == entry
    chosen = {"lessons": [lesson for lesson in learned["lessons"] if lesson["kind"] == "fallback"]}
    assert colleague.put(f"{path}/lessons", json=chosen).status_code == 404
    assert client.put("/api/playbooks/nda-mutual/lessons", json=chosen).status_code in (403, 422)
    term, advisers = client.put(f"{path}/lessons", json=chosen).json()["playbook"]["points"]
    assert (len(term["fallbacks"]), term["examples"], advisers["wording"]) == (2, [], None)


def test_a_card_teaches_a_clause_wording_and_a_concession(client):
    path, entry = upload(client)
    review = client.review(CONTRACT, playbook=entry["id"], party="Benton")
    renamed = {"playbook": entry["playbook"] | {"name": "Other"}, "version": entry["version"]}
    client.put(path, json=renamed).raise_for_status()

    def lesson(item, **fields):
        answer = client.post(f"/api/reviews/{review}/lessons", json={"item": item, **fields}).json()
        assert answer["playbook"]["id"] == entry["id"]
        return answer["lesson"]["kind"], answer["lesson"]["text"]

    clause = {"paragraph": "p5", "text": "liquidated damages"}
    assert lesson("advisers", clause=clause) == (
        "example",
        "The Recipient shall pay the Discloser [amount] as liquidated damages for each breach.",
    )
    words = "Benton may disclose Confidential Information to its advisers on Project Falcon."
    edit = {"op": "insert_after", "paragraph": "p3", "new_text": words}
    client.decide(review, "advisers", "wording", edits=[edit])
    assert lesson("advisers") == (
        "wording",
        "{recipient} may disclose {confidential_information} to its advisers on [name].",
    )
    edit = {"op": "replace", "paragraph": "p4", "old_text": "five (5)", "new_text": "three (3)"}
    client.decide(review, "term", "wording", edits=[edit])
    assert lesson("term")[0] == "fallback"


def test_a_review_with_a_built_in_playbook_teaches_the_users_copy_of_it(client):
    review = client.review(CONTRACT, party="Benton")
    asked = {"item": "advisers", "clause": {"paragraph": "p3", "text": "secret"}}

    def target():
        return client.post(f"/api/reviews/{review}/lessons", json=asked).json()["playbook"]["id"]

    assert target() == "nda-recipient"
    assert client.post("/api/playbooks/nda-recipient/copies").json()["id"] == target()
    asked["clause"]["text"] = "not there"
    assert client.post(f"/api/reviews/{review}/lessons", json=asked).status_code == 422
