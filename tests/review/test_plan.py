from docx_ops import Document, Edit
from redliner.outcomes import PointResult, Review
from redliner.review.plan import plan
from tests.drafts import docx


def test_an_edit_keeps_the_key_that_word_has_stored_for_it():
    edits = (
        Edit("replace", "p1", "five", "two", comment="It’s usual."),
        Edit("insert_after", "p1", new_text="New words.", like="p1"),
        Edit("delete_paragraph", "p2"),
    )
    point = PointResult(id="term", title="Term", position="Two years.", edits=edits)
    review = Review(
        playbook="p", playbook_version="1", engine="e", party=None, author="A", points=(point,)
    )
    planned = plan(Document(docx("It lasts five years.", "Old words.", "The end.")), review)
    assert [edit.key for edit in planned] == [
        "a8b1fe61cc1b1ebf",
        "553dec511c8fb67a",
        "5f22fa95c696ca39",
    ]


def test_words_added_to_a_clause_never_fall_under_a_new_clause_at_the_same_place():
    texts = ("5. Law. Irish law governs.", "4.2 Copies may be kept.", "Backups need not be erased.")
    points = tuple(
        PointResult(id=f"p{n}", title="T", position="P", edits=(Edit("insert_after", "p1", "", t),))
        for n, t in enumerate(texts)
    )
    review = Review(
        playbook="p", playbook_version="1", engine="e", party=None, author="A", points=points
    )
    document = Document(docx("4.1 Everything is returned."))
    edits = [planned.placement.edit for planned in plan(document, review)]
    accepted = Document(Document(document.redline(edits, author="A")).accept())
    assert [p.text for p in accepted.paragraphs[1:]] == list(reversed(texts))
