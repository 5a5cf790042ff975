"""What Word has been reported to get wrong, and what a lawyer does in the meantime."""

from io import BytesIO
from zipfile import ZipFile

import pytest
from docx.opc.packuri import PackURI
from playwright.sync_api import expect

from docx_ops import Document, Edit
from fixtures.build import build
from tests.pane.deal import CONTRACT, DELAWARE, TWO_YEARS, rewritten
from tests.pane.driver import AUTHOR, comments, texts
from tests.pane.scrambles import review_with, withdraw_all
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


def test_a_main_part_of_another_name_is_found_by_its_relationship(pane):
    word = StandIn(CONTRACT)
    word.package.document.part.partname = PackURI("/word/document2.xml")
    assert "word/document.xml" not in ZipFile(BytesIO(word.export())).namelist()
    pane.review_in(word)
    assert texts(word.export()) == REDLINED


def test_where_word_withholds_the_file_it_can_be_dropped_instead(pane):
    word = StandIn(CONTRACT, "file withheld")
    expect(pane.open(word).get_by_text("would not hand over the open document")).to_be_visible()
    pane.upload(CONTRACT)
    pane.redline()
    pane.page.reload()
    assert texts(pane.download()) == REDLINED
    assert texts(word.export()) == texts(CONTRACT)


def test_where_tracked_changes_cannot_be_listed_what_stays_is_pointed_out(pane):
    word = StandIn(CONTRACT, "tracked changes throw")
    pane.review_in(word)
    pane.choose("Escrow", "Apply proposal")
    pane.choose("Escrow", "Withdraw")
    pane.choose("Law", "Withdraw")
    assert texts(word.export()) == REDLINED
    expect(pane.card("Law")).to_contain_text("still in the document")


def test_new_clauses_before_a_table_and_at_the_end_are_rejected_whole_and_withdrawn(pane):
    contract = build("# Supply\n2 Prices follow.\n| Figs | Ten\n2 That is all.\n")
    edits = [
        Edit("insert_after", "p2", new_text="Prices are\nfixed.", comment="As agreed."),
        Edit("insert_after", "p5", new_text="Termination"),
        Edit("insert_after", "p5", new_text="Either may leave.", comment="We may need to."),
    ]
    review = review_with(pane, contract, edits)
    word = StandIn(contract)
    pane.resume_in(word)
    pane.click("Apply to this document")
    pane.wait()
    assert texts(word.export()) == texts(pane.backend_redline())
    assert texts(Document(word.export()).reject()) == texts(contract)
    withdraw_all(pane, review)
    pane.page.reload()
    pane.click("Take them out")
    pane.wait()
    assert (texts(word.export()), Document(word.export()).revisions) == (texts(contract), ())
