"""Blacklines of two Word files."""

import json
import subprocess

import pytest

from docx_ops import Document, DocxError, compare
from docx_ops.revisions.compare.paragraphs import Rewrite
from tests.docx_ops import boilerplate as xml
from tests.docx_ops.notation import control, docx, markup, p, row, table
from tests.docx_ops.redrafting import blackline, redrafted
from tests.programs import require

PAY, SHIP = "The Customer pays within thirty days.", "The Supplier ships the goods by sea."
LAW = "The law of Ohio governs this Agreement."
CONTRACT = docx(
    p("Supply terms", style="Heading"),
    p(f"{{b Fees.}} {PAY}|{{note That is net of any tax.}} See {{field:REF 2}}.", style="Clause"),
    p(f"{SHIP}| Risk passes {{i upon their arrival}} in port.", style="Subclause"),
    p("Notices follow {link the written terms online}| and {simple:REF 3}.", style="Subclause"),
    p("Either party may| end this deal| with good cause.", number=(1, 2)),
    table(row("Item", "The price each month"), row("Steel", "Ten whole dollars"), row("a", "b")),
    control("The parties have signed below."),
    "Signed{box A boxed remark stands here}",
    LAW,
    "The end.",
    header="The first draft only",
)


def marked(old, new):
    return markup(blackline(docx(*old), docx(*new)).data)


def kinds(old, new):
    return [r.kind for r in Document(blackline(docx(*old), docx(*new)).data).revisions]


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ("Pay in thir|ty days.", "Pay in thirteen days.", "Pay in [-thirty-][+thirteen+] days."),
        ("It shall pay.", "It shall not pay.", "It shall [+not +]pay."),
        ("Pay| in ten.", "Pa|y in t|en.", "Pay in ten."),
        ("Pay 1,000.50 now.", "Pay 1,000.80 now.", "Pay [-1,000.50-][+1,000.80+] now."),
        ("See {link web terms}.", "See {link old terms}.", "See [-web-][+old+] terms."),
        ("See {field:REF 4}.", "See {field:REF 5}.", "See [-4-][+5+]."),
        ("Law of {sdt Ohio}.", "Law of {sdt Utah}.", "Law of [-Ohio-][+Utah+]."),
    ],
)
def test_only_the_words_that_differ_are_marked(old, new, expected):
    assert marked([old], [new]) == [expected]


@pytest.mark.parametrize(
    ("old", "new", "expected"),
    [
        ([PAY, LAW], [PAY, SHIP, LAW], [PAY, f"[+{SHIP}+][+¶+]", LAW]),
        ([PAY, SHIP, LAW], [PAY, LAW], [PAY, f"[-{SHIP}-][-¶-]", LAW]),
        ([PAY], [PAY, SHIP], [f"{PAY}[+¶+]", f"[+{SHIP}+]"]),
        ([f"{PAY} {SHIP}", LAW], [PAY, SHIP, LAW], [f"{PAY}[- -][+¶+]", SHIP, LAW]),
    ],
    ids=["added", "removed", "added last", "split"],
)
def test_paragraphs_come_and_go_with_their_marks(old, new, expected):
    assert marked(old, new) == expected


def test_a_paragraph_that_moved_is_a_move():
    assert set(kinds([PAY, SHIP, LAW, "End."], [SHIP, LAW, PAY, "End."])) == {
        "move_from",
        "move_to",
    }


def test_rows_come_and_go_and_cells_change_by_the_word():
    old = table(row("Steel bars", "ten dollars"), row("Coal", "by the ton"), row("Tin", "free"))
    new = table(row("Steel bars", "six dollars"), row("Tin", "free"), row("Zinc", "at cost"))
    assert "[-ten-][+six+] dollars" in marked([old, ""], [new, ""])
    assert {"row_delete", "row_insert"} <= set(kinds([old, ""], [new, ""]))


def test_notes_text_boxes_and_headers_are_compared():
    old, new = (
        docx(f"Pay{{note In {word} days.}}{{box Sign {word} times}}", header=f"Draft {word}")
        for word in ("ten", "two")
    )
    assert sum("[-ten-][+two+]" in text for text in markup(blackline(old, new).data)) == 3


def test_an_added_note_is_marked_and_goes_when_it_is_rejected():
    made = blackline(docx("Pay."), docx("Pay.{note Net of tax.}"))
    assert (made.added_notes, markup(made.data)[-1]) == (1, "[+Net of tax.+][+¶+]")
    assert [each.text for each in Document(Document(made.data).reject()).paragraphs] == ["Pay."]


def test_the_new_drafts_formatting_is_kept_and_tracked():
    made = blackline(docx("Fees. Pay."), docx(p("{b Fees.} Pay {i now}.", style="Clause")))
    (after,) = Document(Document(made.data).accept()).paragraphs
    assert (after.label, after.lead) == ("1.", "Fees.")
    assert [r.kind for r in Document(made.data).revisions].count("format") == 2


def test_the_same_item_in_two_lists_is_no_change():
    data = docx(*(p(PAY, number=(n, 0)) for n in (1, 2)), lists=xml.LISTS + xml.listing(2, 0))
    assert Document(blackline(data, data).data).revisions == ()


def test_drafts_are_compared_as_accepted_and_without_comments():
    old = Document(docx("Pay in {del:Ann ten}{ins:Ann two} days."))
    made = compare(old, Document(docx("Pay in {comment:Bo six} days.")), author="Us")
    assert markup(made.data) == ["Pay in [-two-][+six+] days."]
    assert Document(made.data).comments == ()
    assert ["accepted" in made.notices[0], "comments" in made.notices[1]] == [True, True]


def test_a_header_that_only_the_new_draft_has_is_listed():
    assert blackline(docx(PAY), docx(PAY, header="Subject to contract")).unmarked == (
        "The new draft adds a header: “Subject to contract”",
    )


def test_comparing_leaves_both_documents_as_they_were():
    old, new = Document(CONTRACT), Document(redrafted(CONTRACT, 1, 8))
    first = compare(old, new, author="Us")
    assert markup(compare(old, new, author="Us").data) == markup(first.data)
    assert [each.text for each in new.paragraphs] == [x.text for x in Document(new.data).paragraphs]


@pytest.mark.parametrize("step", ["strike", "insert"])
def test_a_blackline_that_loses_words_fails_its_proof(monkeypatch, step):
    monkeypatch.setattr(Rewrite, step, lambda *_: None)
    with pytest.raises(DocxError, match="could not be proven"):
        compare(Document(docx(PAY)), Document(docx(PAY.replace("thirty", "ten"))), author="Us")


@pytest.mark.parametrize("seed", range(25))
def test_any_changes_give_the_old_draft_when_rejected_and_the_new_when_accepted(seed):
    new = redrafted(CONTRACT, seed, 5)
    assert blackline(CONTRACT, new).unmarked == blackline(new, CONTRACT).unmarked == ()


def test_the_open_xml_sdk_finds_no_error(tmp_path):
    (path := tmp_path / "out.docx").write_bytes(
        blackline(CONTRACT, redrafted(CONTRACT, 3, 20)).data
    )
    result = subprocess.run([require("ooxml-validator"), path], capture_output=True, check=False)
    assert json.loads(result.stdout)["errors"] == []
