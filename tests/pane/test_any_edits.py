"""Whatever the edits, Word ends up reading as the backend's redline does, and can be put back."""

from random import Random

import pytest
from playwright.sync_api import expect

from docx_ops import Document, Edit
from fixtures.build import build
from tests.pane.driver import AUTHOR, comments, texts
from tests.pane.scrambles import markup, review_with, scramble, withdraw_all
from tests.pane.stand_in import StandIn

LONG = " ".join(f"item {n} is the Supplier’s 😀 own^ “best” and 'least' part;" for n in range(9))
AWKWARD = build(f"""\
# Supply
2 {LONG}
2 Not used.
2 The price is the price, and the **price** is\u00a0fixed.
2 Not used.
2 Not used.
| Yes | Yes
| Yes | No
""")


def marked_up(chance):
    """The contract with the other side's insertions and deletions all through it."""
    document = Document(AWKWARD)
    theirs = [edit for edit in scramble(document, chance, 8) if edit.op == "replace"]
    struck = Edit("replace", "p2", "item 4 is the Supplier’s", "item 4 is")
    kept = [edit for edit in theirs if not document.check([struck, edit])]
    return document.redline([struck, *kept], author="Sam Okafor")


@pytest.mark.parametrize(
    ("seed", "faults"),
    [
        (1, []),
        (2, ["deletion breaks search"]),
        (3, ["deletions hidden", "deletions read empty"]),
        (8, ["insert lands and throws"]),
    ],
)
def test_seeded_edits_over_their_markup_land_exactly_and_come_out_again(pane, seed, faults):
    chance = Random(seed)
    contract = marked_up(chance)
    review = review_with(pane, contract, scramble(Document(contract), chance, 14))
    word = StandIn(contract, *faults)
    pane.resume_in(word)
    pane.click("Apply to this document")
    pane.wait()
    document, backend = word.export(), pane.backend_redline()
    assert texts(document) == texts(backend)
    assert comments(document) == comments(backend)
    assert markup(Document(document).reject(author=AUTHOR)) == markup(contract)

    withdraw_all(pane, review)
    pane.page.reload()
    pane.click("Take them out")
    pane.wait()
    assert markup(word.export()) == markup(contract)
    assert comments(word.export()) == comments(contract)


def test_a_phrase_that_their_deletion_interrupts_is_struck_piece_by_piece(pane):
    theirs = Edit("replace", "p4", "is the price, and", "is the and")
    contract = Document(AWKWARD).redline([theirs], author="Sam Okafor")
    review_with(pane, contract, [Edit("replace", "p4", "The price is the and the", "One")])
    word = StandIn(contract, "deletion breaks search")
    pane.resume_in(word)
    pane.click("Apply to this document")
    pane.wait()
    assert texts(word.export())[3] == "One price is\u00a0fixed."


def test_a_twin_is_never_edited_in_place_of_a_paragraph_that_was_typed_in(pane):
    review_with(pane, AWKWARD, [Edit("replace", "p3", "Not used", "Reserved")])
    word = StandIn(AWKWARD)
    word.type("Not used", " yet")
    pane.resume_in(word)
    pane.click("Apply to this document")
    expect(pane.page.get_by_text("1 change could not be applied here")).to_be_visible()
    assert not Document(word.export()).revisions
