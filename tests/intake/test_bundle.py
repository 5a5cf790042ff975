import io
import zipfile

import pytest

from docx_ops import Document, Edit, EditsRefusedError
from redliner.intake.bundle import Bundle, files_in, read_stored
from tests.drafts import docx


def commented(text):
    note = Edit("comment", "p1", comment=f"On “{text}”")
    return Document(docx(text)).redline([note], author="Bo")


@pytest.fixture(scope="module")
def bundle():
    return Bundle({"a.docx": commented("Pay in ten days."), "b.docx": commented("Ohio law.")})


def test_each_edit_lands_in_its_own_file_and_rejects_cleanly(bundle):
    edits = [Edit("replace", "d2.p1", "Ohio", "Utah"), Edit("replace", "d1.p1", "ten", "thirty")]

    redline = bundle.reopened(bundle.redline(edits, author="Ada"))

    assert [placement.edit for placement in bundle.place(edits)] == edits
    assert {n: Document(d).paragraph("p1").text for n, d in files_in(redline.data).items()} == {
        "a.docx": "Pay in thirty days.",
        "b.docx": "Utah law.",
    }
    assert {revision.paragraph for revision in redline.revisions} == {"d1.p1", "d2.p1"}
    rejected = redline.reopened(redline.reject("Ada"))
    assert [p.text for p in rejected.paragraphs] == ["Pay in ten days.", "Ohio law."]


def test_a_problem_names_the_edit_among_all(bundle):
    edits = [
        Edit("replace", "d1.p1", "ten", "thirty"),
        Edit("replace", "d2.p1", "ten", "thirty"),
        Edit("delete_paragraph", "p1"),
        Edit("insert_after", "d2.p1", new_text="More.", like="d1.p1"),
        Edit("comment", "d1.p1", comment="No.", reply_to=bundle.comments[1].id),
    ]

    with pytest.raises(EditsRefusedError) as refusal:
        bundle.place(edits)

    assert [problem.edit for problem in refusal.value.problems] == [1, 2, 3, 4]


def test_comments_of_different_files_are_never_mixed_up(bundle):
    first, second = bundle.comments
    reply = Edit("comment", "d2.p1", comment="Agreed.", reply_to=second.id)

    answered = bundle.reopened(bundle.redline([reply], author="Ada"))
    thinned = answered.reopened(answered.without_comments([first.id]))

    assert [(c.text, c.parent) for c in thinned.comments] == [
        ("On “Ohio law.”", None),
        ("Agreed.", second.id),
    ]


def test_stored_bytes_open_as_what_they_were(bundle):
    with zipfile.ZipFile(disguised := io.BytesIO(docx("Alone.")), "a") as archive:
        archive.comment = zipfile.ZipFile(io.BytesIO(bundle.data)).comment

    assert [each.name for each in read_stored(bundle.data).documents] == ["a.docx", "b.docx"]
    assert [p.id for p in read_stored(disguised.getvalue()).paragraphs] == ["p1"]
