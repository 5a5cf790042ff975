from docx_ops import Document, Edit
from tests.drafts import docx

SLIPPED = docx(
    "1. Fees. The deposit is $9,000.",
    "2. Tax. Tax is added. It goes on the sums in clause 2 (Fees) only.",
    "3. Start. The deposit is $8,000.",
)


def proofread(client, data):
    accepted = client.post("/api/proofreadings", files={"file": ("a.docx", data)})
    return client.ended(accepted.raise_for_status().json()["id"])


def test_a_contract_is_proofread_with_no_playbook_and_a_fix_reaches_its_file(client, stranger):
    review = proofread(client, SLIPPED)
    report, path = review["report"], f"/api/reviews/{review['id']}"
    assert [note["kind"] for note in report["drafting_notes"]] == ["wrong_heading", "conflict"]
    assert (report["points"], len(report["conflicts"])) == ([], 1)
    client.put(f"{path}/decisions", json={"item": "note-1", "action": "proposal"})
    fixed = Document(client.get(f"{path}/files/with-changes").content)
    assert "clause 1 (Fees)" in fixed.paragraphs[1].text
    assert client.get(f"{path}/files/report").text.count("different values") == 1
    assert stranger.post("/api/proofreadings", files={"file": SLIPPED}).status_code == 401


def test_a_proofreading_is_no_earlier_round(client):
    proofread(client, SLIPPED)
    preview = client.post("/api/previews", files={"file": ("a.docx", SLIPPED)}).json()
    assert (preview["same"], preview["previous"]) == (None, None)


def test_no_clean_copy_accepts_a_change_of_theirs_unseen(client):
    document = Document(SLIPPED)
    edit = Edit("replace", document.paragraphs[1].id, "is added", "is included")
    review = proofread(client, document.redline([edit], author="Their Counsel"))
    assert client.get(f"/api/reviews/{review['id']}/files/clean").status_code == 409
