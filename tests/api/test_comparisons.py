from docx_ops import Document, fold
from tests.api.negotiating import Round, changed, text_of
from tests.drafts import docx
from tests.intake.pdfs import pdf, prose
from tests.servers import NDA


def differences(comparison):
    pieces = (piece for each in comparison["paragraphs"] for piece in each["pieces"])
    return [piece["text"] for piece in pieces if piece["kind"] != "kept"]


def since(review, which):
    return review.client.post(f"{review.path}/comparisons", data={"since": which})


def test_two_uploads_give_their_differences_and_a_link_to_the_blackline(client, stranger):
    old, new = docx("Title", "Pay in ten days."), docx("Title", "Pay in two days.")
    files = {"old": ("a.docx", old), "new": ("b.docx", new)}
    comparison = client.post("/api/comparisons", files=files, data={"author": "Ada"}).json()
    assert (differences(comparison), len(comparison["paragraphs"])) == (["ten", "two"], 1)
    assert comparison["link"]["filename"] == "b.blackline.docx"
    blackline = Document(client.get(comparison["link"]["url"]).content)
    assert (text_of(blackline.reject("Ada")), text_of(blackline.data)) == (
        text_of(old),
        text_of(new),
    )
    assert stranger.post("/api/comparisons", files=files).status_code == 401


def test_a_draft_that_cannot_be_read_is_named(client):
    reply = client.post("/api/comparisons", files={"old": NDA, "new": ("b.docx", b"words")})
    assert (reply.status_code, reply.json()["detail"][:8]) == (422, "b.docx: ")


def test_a_later_round_is_compared_with_our_last_draft_or_their_first(client, colleague):
    first = Round(client, changed(NDA, "ten (10)", "nine (9)", "Bo"), ours=["Bo"])
    second = first.answered(changed(first.send(), "Delaware", "Ohio"))
    third = second.answered(changed(second.send(), "nine (9)", "six (6)", None))

    assert differences(since(third, "our-last").json()) == ["nine (9)", "six (6)"]
    whole = since(third, "their-first").json()
    assert {"Singapore", "ten (10)", "six (6)"} <= set(differences(whole))
    assert text_of(Document(client.get(whole["link"]["url"]).content).reject()) == text_of(NDA)
    assert since(first, "our-last").status_code == 409
    other = colleague.post(f"{third.path}/comparisons", data={"since": "our-last"})
    assert other.status_code == 404
    client.delete(first.path)
    assert "has been deleted" in since(third, "their-first").json()["detail"]


def test_a_note_that_was_left_out_of_our_draft_is_warned_of_in_the_blackline(client):
    note = "[client is desperate to sign]"
    first = Round(client, changed(NDA, "Notices", f"Notices {note}", None))
    sent = first.send(leave_out=[first.link()["removable"][0]["key"]])
    second = first.answered(changed(sent, "Delaware", "Ohio"))
    assert note in since(second, "their-first").json()["link"]["warnings"][0]


def printed(data):
    """As a PDF, whose numbers are typed and whose lines are no longer paragraphs."""
    body = (p for p in Document(data).paragraphs if p.story == "body" and p.text)
    blocks = [prose(fold(f"{p.label} {p.text}"), 100 + 120 * (n % 5)) for n, p in enumerate(body)]
    return pdf(*(blocks[n : n + 5] for n in range(0, len(blocks), 5)))


def test_a_draft_that_comes_back_as_a_pdf_is_the_next_round_and_shows_only_their_edit(client):
    first = Round(client)
    second = first.answered(printed(changed(first.send(), "ten (10)", "ninety (90)", None)))
    assert "PDF was converted" in " ".join(second.report["notices"])
    (hidden,) = second.report["hidden_changes"]
    assert "ninety (90)" in hidden["after"]
    assert second.point("law")["outcome"] == "no_change"
    assert differences(since(second, "our-last").json()) == ["ten (10)", "ninety (90)"]
    second.decide(hidden["id"], "proposal")
    assert "ninety" not in text_of(second.send())
