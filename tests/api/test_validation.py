import pytest


@pytest.mark.parametrize(
    ("fields", "sentence"),
    [
        (
            {"author": "A" * 201},
            "The author's name is too long: it can have 200 characters at most.",
        ),
        (
            {"author": "A\x01"},
            "The author's name holds a character that cannot be used. Type it afresh.",
        ),
        (
            {"deal_note": "a" * 5001},
            "The deal note is too long: it can have 5,000 characters at most.",
        ),
    ],
)
def test_a_refused_field_is_named_as_the_form_names_it(client, fields, sentence):
    reply = client.post("/api/reviews", files={"file": b"x"}, data=fields)
    assert (reply.status_code, reply.json()["detail"]) == (422, sentence)


@pytest.mark.parametrize(
    ("point", "sentence"),
    [
        ({"position": ""}, "The position of point “Term” is missing."),
        ({"fallbacks": [{}]}, "The position of fallback 1 of point “Term” is missing."),
        ({"title": ""}, "The title of point 1 is missing."),
        ({"comment": []}, "The comment of point “Term” has to be text."),
    ],
)
def test_a_refused_playbook_names_the_point(client, point, sentence):
    points = [{"id": "term", "title": "Term", "position": "Two years.", **point}]
    body = {"version": "", "playbook": {"name": "Ours", "points": points}}
    assert client.put("/api/playbooks/any", json=body).json()["detail"] == sentence
