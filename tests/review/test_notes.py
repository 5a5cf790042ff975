import json

from docx_ops import Document
from redliner.report import download, read_report, report_json
from redliner.review.decisions import Choice, settle, weigh
from tests.drafts import docx
from tests.scripted_engine import TERM, ScriptedEngine, meets, playbook, run, texts

DOCUMENT = Document(
    docx(
        "1. Secrecy. Keep it secret for five years.",
        "2. Survival. The duty in clause 7 (Secrecy) goes on after the end.",
    )
)


def reviewed():
    return run(DOCUMENT, ScriptedEngine({"term": [meets(DOCUMENT, "five years")]}))


def test_a_review_notes_a_slip_and_changes_nothing_for_it():
    (note,) = reviewed().drafting_notes
    assert (note.id, note.kind, note.edits) == ("note-1", "broken_reference", ())
    assert note.statement == (
        "“clause 7” refers to 7, and no clause has that number. “Secrecy” is 1."
    )


def test_the_fix_goes_into_the_redline_once_a_person_chooses_it():
    review, book = reviewed(), playbook(TERM)
    weighed = weigh(DOCUMENT, book, review, Choice("note-1", "proposal"), "Ada")
    assert (weighed.blocks, weighed.warnings) == ((), ())
    clean = download("clean", DOCUMENT, book, settle(review, [weighed.decision]))
    assert "clause 1 (Secrecy)" in texts(clean.data)[1]


def test_a_note_that_was_stored_with_no_id_is_given_one():
    stored = json.loads(report_json(reviewed()))
    stored["drafting_notes"] = [
        {key: note[key] for key in ("statement", "quote")} for note in stored["drafting_notes"]
    ]
    review = read_report(json.dumps(stored))
    assert [note.kind for note in review.drafting_notes] == ["broken_reference"]
    assert [item.id for item in review.items()] == ["term", "note-1"]
