import random
from concurrent.futures import ThreadPoolExecutor

import pytest

from docx_ops import Document
from redliner.service.tables import links
from tests.servers import NDA


@pytest.fixture
def review_id(client):
    return client.review()


def view(client, review_id):
    return client.get(f"/api/reviews/{review_id}/view").json()


def point_ids(client, review_id):
    return [point["id"] for point in client.status(review_id)["report"]["points"]]


def wording(old, new):
    home = next(p.id for p in Document(NDA).paragraphs if old in p.text)
    return [{"op": "replace", "paragraph": home, "old_text": old, "new_text": new}]


def text_of(data):
    return "\n".join(paragraph.text for paragraph in Document(data).paragraphs)


def redlined_text(client, review_id):
    return text_of(client.get(f"/api/reviews/{review_id}/files/with-changes").content)


def test_a_decision_since_a_version_is_answered_with_only_what_changed(client, review_id):
    before, (item, other, *_) = view(client, review_id), point_ids(client, review_id)
    client.decide(review_id, other, "leave")
    edits = wording("Brightwater", "Darkwater")[:1]
    reply = client.decide(review_id, item, "wording", edits=edits, since=before["version"])
    changes, after = reply["changes"], view(client, review_id)
    assert (reply["view"], changes["version"]) == (None, after["version"])
    assert {point["id"] for point in changes["report"]["points"]} == {item, other}
    assert before["cards"] | changes["cards"] == after["cards"]
    known = {e["key"]: e for e in (*before["plan"], *before["withdrawn"], *changes["edits"])}
    for name in ("plan", "withdrawn"):
        assert [known[key] for key in changes[name]] == after[name]

    path = f"/api/reviews/{review_id}/view/changes"
    assert client.get(path, params={"since": 0}).json() == changes
    assert client.get(path, params={"since": 2}).json()["cards"] == {}
    assert client.get(path, params={"since": 3}).status_code == 409


def test_the_plan_for_word_reads_the_same_as_the_download(client, review_id):
    contract = client.get(f"/api/reviews/{review_id}/contract").json()
    texts = {paragraph["id"]: paragraph["text"] for paragraph in contract["paragraphs"]}
    plan = view(client, review_id)["plan"]
    splices = [
        (planned["edit"]["paragraph"], splice)
        for planned in plan
        for splice in planned["splices"]
        if planned["edit"]["op"] == "replace"
    ]
    for home, splice in sorted(splices, key=lambda pair: -pair[1]["start"]):
        before, after = texts[home][: splice["start"]], texts[home][splice["end"] :]
        assert before + splice["deleted"] + after == texts[home]
        texts[home] = before + splice["inserted"] + after

    downloaded = redlined_text(client, review_id).split("\n")
    assert splices
    assert all(texts[home] in downloaded for home, _ in splices)


def test_wording_is_stored_only_when_it_is_not_a_dry_run(client, review_id):
    item, edits = point_ids(client, review_id)[0], wording("survey the seabed", "map the seabed")
    tried = client.decide(review_id, item, "wording", edits=edits, dry_run=True)
    assert {"kind": "inserted", "text": "map"} in tried["redline"][0]["pieces"]
    assert "map the seabed" not in redlined_text(client, review_id)

    stored = client.decide(review_id, item, "wording", edits=edits)
    assert stored["view"] == view(client, review_id)
    assert "map the seabed" in redlined_text(client, review_id)


def test_wording_that_cannot_be_placed_is_blocked(client, review_id):
    before = view(client, review_id)
    edits = [{"op": "replace", "paragraph": "nowhere", "old_text": "a", "new_text": "b"}]
    ruling = client.decide(review_id, point_ids(client, review_id)[0], "wording", edits=edits)
    assert [block["code"] for block in ruling["blocks"]] == ["NO_PARAGRAPH"]
    assert view(client, review_id) == before


def test_a_withdrawn_change_is_listed_until_it_is_put_back(client, review_id):
    plan = view(client, review_id)["plan"]
    item = next(planned["item"] for planned in plan if planned["edit"]["op"] == "replace")
    left = client.decide(review_id, item, "leave")["view"]
    assert left["withdrawn"] == [planned for planned in plan if planned["item"] == item]

    restored = client.decide(review_id, item, "proposal")["view"]
    assert (restored["plan"], restored["withdrawn"]) == (plan, [])


def test_decisions_made_at_once_all_hold_unless_they_touch_the_same_words(client, review_id):
    changes = [("survey the seabed", f"{verb} the seabed") for verb in ("map", "scan", "chart")]
    changes += [("General Counsel", "Chief Counsel"), ("Head of Legal", "Head of Risk")]

    def decide(item, change):
        return client.decide(review_id, item, "wording", edits=wording(*change))

    with ThreadPoolExecutor(len(changes)) as pool:
        rulings = list(pool.map(decide, point_ids(client, review_id), changes))
    text = redlined_text(client, review_id)
    assert [new in text for _, new in changes] == [not ruling["blocks"] for ruling in rulings]
    assert sum(new in text for _, new in changes) == 3


def test_a_download_from_word_adds_only_the_pending_edits(client, review_id):
    plan = view(client, review_id)["plan"]
    pending = next(planned for planned in plan if planned["edit"]["op"] == "replace")
    form = {"kind": "with-changes", "pending": [pending["key"]]}
    link = client.post(f"/api/reviews/{review_id}/downloads", files={"file": NDA}, data=form).json()
    made = Document(client.get(link["url"]).content)
    changed = [p.id for p in made.paragraphs if p.text != Document(NDA).paragraph(p.id).text]
    assert changed == [pending["edit"]["paragraph"]]


def test_a_link_needs_no_token_and_expires(shared_server, client, stranger, review_id):
    link = client.post(f"/api/reviews/{review_id}/downloads", data={"kind": "clean"}).json()
    assert link["filename"] == "nda.clean.docx"
    assert text_of(stranger.get(link["url"]).content) == redlined_text(client, review_id)
    assert stranger.get(link["url"][:-1]).status_code == 404

    with shared_server.database.begin() as connection:
        aged = links.update().values(expires=links.c.expires - 301)
        connection.execute(aged.where(links.c.review == review_id))
    assert stranger.get(link["url"]).status_code == 404
    assert link["url"].removeprefix("/downloads/")[:20] not in shared_server.log


def test_whatever_is_decided_the_review_can_still_be_seen_and_downloaded(client, review_id):
    chance, paragraphs = random.Random(1), Document(NDA).paragraphs
    odd = ["", " ", "\x00", "a\nb", "\t", "{us}", "<w:p/>", "\uffff", "😀", "9. Term. Ten days."]
    items, stored = point_ids(client, review_id), 0
    for _ in range(40):
        home, other = chance.choices(paragraphs, k=2)
        edit = {
            "op": chance.choice(["replace", "insert_after", "delete_paragraph", "comment"]),
            "paragraph": home.id,
            "old_text": chance.choice([home.text, home.text[:20], ""]),
            "new_text": chance.choice(odd),
            "comment": chance.choice(odd),
            "occurrence": chance.choice([None, None, None, 1, 0, -1, 10**30]),
            "like": chance.choice([None, None, other.id, "nowhere"]),
            "reply_to": chance.choice([None] * 5 + ["7"]),
        }
        stored += not client.decide(review_id, chance.choice(items), "wording", edits=[edit])[
            "blocks"
        ]

    redline = client.get(f"/api/reviews/{review_id}/files/with-changes").raise_for_status()
    assert stored > 5
    assert text_of(Document(redline.content).reject()) == text_of(NDA)
    for page in ("contract", "files/report"):
        assert client.get(f"/api/reviews/{review_id}/{page}").status_code == 200


@pytest.mark.parametrize(
    "body",
    [
        '{"item": "\\ud800", "action": "leave"}',
        '{"item": "no such item", "action": "leave"}',
        '{"item": "ITEM", "action": "fallback", "fallback": 99}',
        '{"item":"ITEM", "action":"wording", "edits": [{"op":"comment", "paragraph":"\\ud800"}]}',
        '{"item": ',
        "[" * 100_000,
    ],
    ids=["surrogate", "item", "fallback", "surrogate-edit", "cut-off", "nested"],
)
def test_a_malformed_decision_is_refused_in_a_sentence(client, review_id, body):
    answer = client.put(
        f"/api/reviews/{review_id}/decisions",
        content=body.replace("ITEM", point_ids(client, review_id)[0]),
        headers={"Content-Type": "application/json"},
    )
    assert answer.status_code in (400, 422)
    assert isinstance(answer.json()["detail"], str)
