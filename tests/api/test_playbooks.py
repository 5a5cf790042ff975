import pytest

SHEET = """\
Issue,Our position,Fallback,Tea order
Governing law,The laws of England and Wales must govern.,The laws of Ireland,Milk first
"""


@pytest.fixture
def uploaded(client):
    return client.post("/api/playbooks", files={"file": ("House rules.csv", SHEET)}).json()


def save(client, entry, shared=False, **changes):
    update = {
        "playbook": entry["playbook"] | changes,
        "version": entry["version"],
        "shared": shared,
    }
    return client.put(f"/api/playbooks/{entry['id']}", json=update)


def test_an_upload_keeps_the_remarks_on_how_it_was_read(client, uploaded):
    assert "Tea order" in " ".join(uploaded["remarks"])
    assert client.get(f"/api/playbooks/{uploaded['id']}").json() == uploaded
    assert client.get("/api/playbooks").json()[0]["name"] == "House rules"


def test_a_review_keeps_the_version_that_it_used(client, uploaded):
    review_id = client.review(playbook="House rules")
    assert save(client, uploaded, name="New rules").json()["version"] != uploaded["version"]
    assert client.delete(f"/api/playbooks/{uploaded['id']}").status_code == 204

    assert client.status(review_id)["report"]["playbook_version"] == uploaded["version"]
    assert client.get(f"/api/reviews/{review_id}/files/with-changes").status_code == 200


def test_an_edit_of_an_old_version_is_refused(client, uploaded):
    assert save(client, uploaded, name="First").status_code == 200
    assert save(client, uploaded, name="Second").status_code == 409


def test_a_mistake_in_an_edit_is_named(client, uploaded):
    answer = save(client, uploaded, points=[uploaded["playbook"]["points"][0]] * 2)
    assert answer.status_code == 422
    assert "2 points have the id" in answer.json()["detail"]


def test_a_colleague_can_use_a_shared_playbook_but_not_change_it(client, colleague, uploaded):
    path = f"/api/playbooks/{uploaded['id']}"
    assert colleague.get(path).status_code == 404
    uploaded = save(client, uploaded, shared=True, name="Team rules").json()
    assert colleague.get(path).json()["editable"] is False
    assert colleague.status(colleague.review(playbook=uploaded["id"]))["playbook"] == "Team rules"
    assert save(colleague, uploaded).status_code == colleague.delete(path).status_code == 403
    save(client, uploaded, shared=False)
    assert colleague.get(path).status_code == 404


def test_a_built_in_playbook_is_edited_through_a_copy(client):
    builtin = client.get("/api/playbooks/nda-mutual").json()
    assert save(client, builtin).status_code == 403
    copy = client.post("/api/playbooks/nda-mutual/copies").json()
    assert copy["playbook"]["points"] == builtin["playbook"]["points"]
    assert save(client, copy, name="Ours").json()["name"] == "Ours"


def test_an_exported_workbook_imports_to_the_same_points(client, stranger, uploaded):
    link = client.post(f"/api/playbooks/{uploaded['id']}/downloads").json()
    workbook = (link["filename"], stranger.get(link["url"]).content)
    again = client.post("/api/playbooks", files={"file": workbook}).json()
    assert again["playbook"]["points"] == uploaded["playbook"]["points"]


@pytest.mark.parametrize("name", ["a\x00b", "=1+1", '../"x"\r\nSet-Cookie: a=b', "合同"])
def test_a_playbooks_name_stays_text(client, uploaded, name):
    save(client, uploaded, name=name).raise_for_status()
    link = client.post(f"/api/playbooks/{uploaded['id']}/downloads").raise_for_status().json()
    workbook = client.get(link["url"]).raise_for_status()
    assert "set-cookie" not in workbook.headers
    assert "/" not in link["filename"]
    assert client.get("/api/playbooks").json()[0]["name"] == name


def test_no_two_playbooks_that_a_user_sees_get_one_name(client, uploaded):
    again = client.post("/api/playbooks", files={"file": ("house RULES.csv", SHEET)}).json()
    copies = [client.post(f"/api/playbooks/{uploaded['id']}/copies").json() for _ in range(2)]
    assert [entry["name"] for entry in (again, *copies)] == [
        "house RULES (2)",
        "House rules (copy)",
        "House rules (copy) (2)",
    ]
    for taken in ("House  rules", "NDA, mutual", "nda-mutual"):
        assert "Another playbook is called" in save(client, again, name=taken).json()["detail"]
    assert client.get("/api/playbooks/House rules").json()["id"] == uploaded["id"]


def test_a_save_from_before_it_was_unshared_does_not_share_it_again(client, colleague, uploaded):
    old_tab = save(client, uploaded, shared=True, name="Once shared").json()
    unshared = save(client, old_tab, shared=False).json()
    assert save(client, old_tab, shared=True, name="Late").status_code == 409
    assert save(client, unshared, shared=None, name="Renamed").json()["shared"] is False
    assert colleague.get(f"/api/playbooks/{uploaded['id']}").status_code == 404


def test_each_save_reads_new_points_and_gives_its_own_remarks(client, uploaded):
    law = uploaded["playbook"]["points"][0]
    term = {"id": "term", "title": "Term", "position": "Confidentiality lasts at most two years."}
    term["wording"] = "{recipient}’s duty of confidence ends after five years."
    saved = save(client, uploaded, points=[law, term]).json()
    term = saved["playbook"]["points"][1]
    assert (term["topic"], term["limit"]["max"]) == ("confidentiality_period", "two years")
    assert saved["readings"]["term"]["held"] is True
    assert ["breaks the limit" in remark for remark in saved["remarks"]] == [True]

    term["wording"] = term["wording"].replace("five", "two")
    fixed = save(client, saved, points=[law, term]).json()
    assert (fixed["remarks"], fixed["readings"]["term"]["held"]) == ([], False)


def test_the_topics_say_which_take_a_limit(client):
    measures = {topic["id"]: topic["measure"] for topic in client.get("/api/topics").json()}
    assert measures["governing_law"] == "jurisdiction"
