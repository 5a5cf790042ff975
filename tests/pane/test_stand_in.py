"""The stand-in for Word does what Word does, where a slip would pass for a fault of the pane."""

from docx_ops import Document
from tests.pane.deal import CONTRACT
from tests.pane.driver import texts
from tests.pane.stand_in import StandIn, objects


def test_two_paragraphs_added_at_the_end_are_rejected_as_one_change():
    word = StandIn(CONTRACT)
    word.tracking = "TrackAll"
    last = objects.Document(word).body.paragraphs[-1]
    last.insert_paragraph("Termination", "After").insert_paragraph("Either may leave.", "After")
    word.reject("Either may leave.")
    assert (texts(word.export()), Document(word.export()).revisions) == (texts(CONTRACT), ())
