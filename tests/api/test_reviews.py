from urllib.parse import unquote

import pytest

from docx_ops import Document, Edit
from tests.drafts import docx
from tests.servers import NDA


def test_a_review_ends_with_a_report_and_files_under_the_users_name(client):
    review_id = client.review(party="Brightwater")
    status = client.status(review_id)
    redline = Document(client.get(f"/api/reviews/{review_id}/files/with-changes").content)
    clean = Document(client.get(f"/api/reviews/{review_id}/files/clean").content)

    assert status["report"]["party"] == "Brightwater Analytics Limited"
    assert status["progress"]["done"] == len(status["report"]["points"])
    assert {change.author for change in redline.revisions} == {client.get("/api/me").json()["name"]}
    assert texts(Document(redline.reject())) == texts(Document(NDA))
    assert texts(clean) == texts(redline)
    assert not clean.revisions
    assert [review["id"] for review in client.get("/api/reviews").json()] == [review_id]


def test_a_file_alone_gets_a_playbook_for_its_kind(client):
    assert client.status(client.review(playbook=""))["playbook"] == "NDA, receiving information"


@pytest.mark.parametrize(
    ("upload", "form", "status", "said"),
    [
        (b"%PDF-1.7", {}, 422, "PDF"),
        (b"", {}, 422, "empty"),
        (NDA, {"playbook": __file__}, 404, "no playbook"),
        (NDA, {"playbook": "a\x00"}, 422, "playbook"),
        (NDA, {"author": "a\x0b"}, 422, "author"),
        (NDA, {"author": "a\u200bb"}, 422, "invisible"),
        (NDA, {"previous": "round one"}, 404, "no such review"),
    ],
    ids=["pdf", "empty", "path", "nul", "control", "invisible", "previous"],
)
def test_bad_input_is_refused_in_a_sentence_and_not_stored(client, upload, form, status, said):
    answer = client.post("/api/reviews", files={"file": ("a.docx", upload)}, data=form)
    assert answer.status_code == status
    assert said in answer.json()["detail"]
    assert client.get("/api/reviews").json() == []


def test_a_review_that_cannot_be_done_says_why(client):
    status = client.ended(client.submit(party="Zebedee Holdings"))
    assert (status["status"], status["report"]) == ("failed", None)
    assert "not a party" in status["error"]
    assert client.get(f"/api/reviews/{status['id']}/files/clean").status_code == 409


def test_cancelling_leaves_a_finished_review_as_it_is(client):
    assert client.post(f"/api/reviews/{client.review()}/cancel").json()["status"] == "done"


def test_a_files_name_stays_text(client):
    review_id = client.review(name="Müller <script>; 合同.docx")
    answer = client.get(f"/api/reviews/{review_id}/files/report")
    kind, plain, exact = answer.headers["Content-Disposition"].split("; ")
    assert (kind, plain) == ("attachment", 'filename="M_ller _script__ __.report.html"')
    assert unquote(exact) == "filename*=UTF-8''Müller <script>; 合同.report.html"
    assert "<script>;" not in answer.text


def test_a_preview_names_the_parties_and_a_playbook_for_each(client):
    preview = client.post("/api/previews", files={"file": NDA}).json()
    assert {party["short_name"]: party["playbook"] for party in preview["parties"]} == {
        "Discloser": "nda-discloser",
        "Recipient": "nda-recipient",
    }
    assert client.get("/api/reviews").json() == []


def test_a_preview_tells_the_same_contract_from_its_next_round_and_from_another(client):
    review_id = client.review()
    sent = client.get(f"/api/reviews/{review_id}/files/with-changes").content

    def belongs(upload):
        preview = client.post("/api/previews", files={"file": upload}).json()
        return {key: preview[key]["id"] for key in ("same", "previous") if preview[key]}

    assert belongs(NDA) == belongs(sent) == {"same": review_id}
    assert belongs(Document(sent).accept()) == {"previous": review_id}
    assert belongs(retyped(sent, "ten (10)", "two (2)")) == {"previous": review_id}
    assert belongs(docx("The Supplier shall paint the fence.")) == {}


def test_round_two_is_compared_with_the_draft_that_was_downloaded(client):
    first = client.review()
    in_word = client.get(f"/api/reviews/{first}/files/with-changes").content
    typed = retyped(in_word, "ten (10)", "forty (40)", author="Us")
    form = {"files": {"file": typed}, "data": {"kind": "with-changes"}}
    sent = client.get(client.post(f"/api/reviews/{first}/downloads", **form).json()["url"]).content

    returned = Document(retyped(sent, "Neither party is obliged", "Each party is obliged")).accept()
    hidden = client.status(client.review(returned, previous=first))["report"]["hidden_changes"]
    assert [change["after"][:21] for change in hidden] == ["Each party is obliged"]


def test_a_decision_made_after_the_download_is_not_their_hidden_change(client):
    first = client.review(author="Ana\u00a0Ruiz")
    client.get(f"/api/reviews/{first}/files/with-changes").raise_for_status()
    changed = next(point for point in client.status(first)["report"]["points"] if point["edits"])
    client.decide(first, changed["id"], "leave")
    sent = client.get(f"/api/reviews/{first}/files/clean").content
    assert client.status(client.review(sent, previous=first))["report"]["hidden_changes"] == []


def test_what_may_embarrass_is_in_the_report_for_those_who_fetch_files_directly(client):
    document = Document(NDA)
    note = Edit("comment", document.paragraphs[1].id, comment="Internal only: do not send this.")
    review_id = client.review(document.redline([note], author="Ana"), author="Ana")
    link = client.post(f"/api/reviews/{review_id}/downloads", data={"kind": "with-changes"}).json()
    assert link["warnings"]
    assert set(link["warnings"]) <= set(client.status(review_id)["report"]["notices"])


def texts(document):
    return [paragraph.text for paragraph in document.paragraphs]


def retyped(data, old, new, author="Them"):
    document = Document(data)
    home = next(paragraph.id for paragraph in document.paragraphs if old in paragraph.text)
    return document.redline([Edit("replace", home, old, new)], author=author)
