"""Seeded edits of every kind, put into Word through the pane."""

from dataclasses import asdict

import regex as re

from docx_ops import Document, Edit

NEW_WORDS = ["promptly", "a ^ b", "not", "“quoted” words", "😀 ok", "the\tsame", "x" * 300, ""]


def scramble(document, chance, count):
    """Edits that can all be made together."""
    paragraphs = [p for p in document.paragraphs if p.story == "body" and p.text.strip()]
    edits = []
    for number in range(count):
        edit = _edit(chance.choice(paragraphs), chance, number)
        if not document.check([*edits, edit]):
            edits.append(edit)
    return edits


def _edit(paragraph, chance, number):
    comment = chance.choice(["", "", f"Comment {number}."])
    op = chance.choice(["replace"] * 6 + ["insert_after", "delete_paragraph", "comment"])
    if op == "insert_after":
        return Edit(op, paragraph.id, new_text=f"Heading. New clause {number}.", comment=comment)
    if op == "delete_paragraph":
        return Edit(op, paragraph.id, comment=comment)
    words = list(re.finditer(r"\S+", paragraph.text))
    chosen = words[chance.randrange(len(words)) :][: chance.choice([1, 1, 2, 5, 70])]
    old = paragraph.text[chosen[0].start() : chosen[-1].end()]
    occurrence = chance.randint(1, len(paragraph.find(old)) or 1)
    if op == "comment":
        return Edit(op, paragraph.id, old, occurrence=occurrence, comment=f"Comment {number}.")
    new = chance.choice(NEW_WORDS)
    new = chance.choice([new, f"{old} {new}", f"{new} {old}"]).strip()
    return Edit(op, paragraph.id, old, new, occurrence, comment=comment)


def review_with(pane, contract, edits):
    """A finished review whose only edits are these, spread over its points."""
    playbook = pane.api.get("/api/playbooks").json()[0]["id"]
    review = pane.api.review(contract, name="contract.docx", playbook=playbook, author="Dana Reyes")
    points = withdraw_all(pane, review)
    for number, point in enumerate(points):
        if share := edits[number :: len(points)]:
            ruling = pane.api.decide(review, point, "wording", edits=[asdict(e) for e in share])
            assert not ruling["blocks"]
    return review


def withdraw_all(pane, review):
    points = pane.api.status(review)["report"]["points"]
    for point in points:
        if point["edits"]:
            pane.api.decide(review, point["id"], "leave")
    return [point["id"] for point in points]


def markup(data):
    """Each character of a file, with whoever inserted or deleted it."""
    return [
        (character, span.inserted and span.inserted.author, span.deleted and span.deleted.author)
        for paragraph in Document(data).tracked
        for span in paragraph.spans
        for character in span.text
    ]
