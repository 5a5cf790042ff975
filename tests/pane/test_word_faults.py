"""What Word has been reported to get wrong, and what a lawyer does in the meantime."""

import pytest
from playwright.sync_api import expect

from docx_ops import Document, Edit
from tests.pane.deal import CONTRACT, DELAWARE, TWO_YEARS, rewritten
from tests.pane.driver import AUTHOR, comments, texts
from tests.pane.scrambles import review_with
from tests.pane.stand_in import StandIn

REDLINED = rewritten(TWO_YEARS, DELAWARE)


@pytest.mark.parametrize("fault", ["protected", "tracking ignored"])
def test_a_document_that_cannot_be_tracked_is_left_alone_and_a_copy_is_offered(pane, fault):
    word = StandIn(CONTRACT, fault)
    pane.review_in(word)
    expect(pane.page.get_by_text("2 changes could not be applied here")).to_be_visible()
    assert (texts(word.export()), comments(word.export())) == (texts(CONTRACT), [])
    assert pane.violations() == []

    pane.click("Open redlined copy")
    pane.wait()
    assert texts(word.opened[0]) == texts(pane.download("Download")) == REDLINED

    word.faults.clear()
    pane.click("Try again")
    pane.wait()
    assert texts(word.export()) == REDLINED


def test_an_insert_that_lands_and_throws_is_finished_and_not_repeated(pane):
    word = StandIn(CONTRACT, "insert lands and throws")
    pane.review_in(word)
    pane.choose("Escrow", "Apply proposal")
    assert texts(word.export()) == texts(pane.backend_redline())
    assert texts(Document(word.export()).reject()) == texts(CONTRACT)
    expect(pane.page.locator(".notice:is(.warning, .error)")).to_have_count(0)


def test_a_paragraph_edited_during_the_review_is_not_touched_but_the_download_has_both(pane):
    word = StandIn(CONTRACT)
    page = pane.open(word)
    page.route("**/view", lambda r: (word.type("governed", " solely"), r.fallback()), times=1)
    pane.redline()
    solely = ("governed", "governed solely")
    assert texts(word.export()) == rewritten(solely)
    expect(pane.card("Term")).to_contain_text("the clause has been edited since the review")
    assert texts(pane.download(despite="not tracked")) == rewritten(solely, TWO_YEARS, DELAWARE)


def test_a_point_lands_whole_or_not_at_all_when_a_paragraph_is_edited_mid_write(pane):
    word = StandIn(CONTRACT)
    pane.review_in(word)
    review = pane.api.get("/api/reviews").json()[0]["id"]
    edits = [
        {"op": "replace", "paragraph": "p5", "old_text": "secret", "new_text": "safe"},
        {"op": "replace", "paragraph": "p10", "old_text": "all", "new_text": "no"},
    ]
    pane.api.decide(review, "couriers", "wording", edits=edits)
    pane.resume_in(word)
    word.meanwhile = lambda: word.type("shall keep", " all")
    pane.click("Apply to this document")
    pane.wait()
    assert texts(word.export()) == rewritten(TWO_YEARS, DELAWARE, ("shall keep", "shall keep all"))
    expect(pane.page.get_by_text("1 change could not be applied here")).to_be_visible()


def test_a_deletion_that_word_did_not_track_is_caught_on_rereading(pane):
    word = StandIn(CONTRACT, "deletion untracked")
    pane.review_in(word)
    expect(pane.card("Term")).to_contain_text("Word made this change without tracking it")
    pane.resume_in(word)
    pane.download(despite="without tracking it")


def test_a_refused_comment_is_reported_apart_from_its_words(pane):
    word = StandIn(CONTRACT, "comments refused")
    pane.review_in(word)
    assert texts(word.export()) == REDLINED
    expect(pane.card("Term")).to_contain_text("Word would not add the comment")
    word.faults.clear()
    pane.choose("Term", "Try again")
    assert comments(word.export()) == ["Two years suits this information."]


def test_our_own_earlier_insertion_is_not_erased_as_word_would_erase_it(pane):
    earlier = Edit("replace", "p7", "Singapore", "France")
    word = StandIn(Document(CONTRACT).redline([earlier], author=AUTHOR))
    pane.review_in(word)
    assert "France" in texts(word.export())[6]
    expect(pane.card("Law")).to_contain_text("Not in the open document")
    assert texts(pane.download(despite="France")) == REDLINED


def test_a_new_clause_that_word_would_not_number_is_pointed_out(pane):
    word = StandIn(CONTRACT, "lists refused")
    review_with(pane, CONTRACT, [Edit("insert_after", "p5", new_text="More terms", like="p3")])
    pane.resume_in(word)
    pane.click("Apply to this document")
    expect(pane.card("Term")).to_contain_text("Check the new clause’s number and style")
