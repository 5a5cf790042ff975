from docx_ops import Document, Edit
from redliner.intake.bundle import files_in
from tests.deals import THREE
from tests.drafts import docx
from tests.scripted_engine import home_of, texts

FILES = {f"{name}.docx": docx(*lines) for name, lines in THREE.items()}


def post(client, path, files, **fields):
    return client.post(path, files=[("file", each) for each in files.items()], data=fields)


def reviewed(client, files, **fields):
    accepted = post(client, "/api/reviews", files, party="Harbor", author="Ada", **fields)
    review_id = accepted.json()["id"]
    assert client.ended(review_id)["status"] == "done"
    return f"/api/reviews/{review_id}"


def test_a_deal_goes_out_as_a_zip_and_comes_back_in_any_order(client):
    first = reviewed(client, FILES)
    reply = client.get(f"{first}/files/with-changes")
    sent = files_in(reply.content)

    assert "order.with-changes.zip" in reply.headers["content-disposition"]
    assert client.get(first).json()["documents"] == ["terms.docx", "order.docx", "dpa.docx"]
    assert "thirty (30)" in client.get(f"{first}/files/cover-note").text
    assert "Time to pay" in texts(client.get(f"{first}/files/issues").content)
    assert (
        post(client, f"{first}/downloads", {"a.docx": FILES["dpa.docx"]}, kind="clean").status_code
        == 409
    )

    order = Document(sent["order.with-changes.docx"])
    counter = Edit("replace", home_of(order, "thirty (30)"), "thirty (30)", "twenty (20)")
    returned = dict(reversed(sent.items()))
    returned["order.with-changes.docx"] = order.redline([counter], author="Them")
    previous = post(client, "/api/previews", returned).json()["previous"]["id"]
    second = reviewed(client, returned, previous=previous)

    report = client.get(second).json()["report"]
    assert (report["round"], report["hidden_changes"]) == (2, [])
    assert [change["point"] for change in report["their_changes"]] == ["payment"]
    assert files_in(client.get(f"{second}/files/with-changes").content).keys() == sent.keys()
    compared = client.post(f"{second}/comparisons", data={"since": "our-last"}).json()
    assert len(compared["paragraphs"]) == 1
    assert len(files_in(client.get(compared["link"]["url"]).content)) == 3

    alone = post(client, "/api/reviews", dict([*returned.items()][:1]), previous=previous)
    assert "Give the same documents again" in alone.json()["detail"]


def test_the_file_that_cannot_be_read_is_named(client):
    reply = post(client, "/api/previews", FILES | {"scan.docx": b"nothing"})

    assert reply.json()["detail"].startswith("scan.docx: ")
