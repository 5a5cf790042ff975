import pytest

from docx_ops import Document
from tests.docx_ops.notation import control, docx, markup, p, raw, row, table, texts
from tests.docx_ops.oracle import select
from tests.docx_ops.redlining import accepted, delete, insert, redline, replace

CELL = table(row("Cell"))


@pytest.mark.parametrize(
    ("blocks", "edits", "expected"),
    [
        (["A", "B"], [insert("1"), insert("2")], ["A", "[+1+][+¶+]", "[+2+][+¶+]", "B"]),
        (["A"], [insert("1"), insert("2")], ["A[+¶+]", "[+1+][+¶+]", "[+2+]"]),
        (["A", CELL, ""], [insert("1")], ["A", "[+1+][+¶+]", "Cell", ""]),
        ([CELL, ""], [insert("1")], ["Cell[+¶+]", "[+1+]", ""]),
        ([control("A"), "B"], [insert("1")], ["A[+¶+]", "[+1+]", "B"]),
        ([p("A", section=True), "B"], [insert("1")], ["A[+¶+]", "[+1+]", "B"]),
        (["A", "B"], [delete()], ["[-A-][-¶-]", "B"]),
        (["A", "B"], [delete(), insert("1")], ["[-A-][-¶-]", "[+1+][+¶+]", "B"]),
        (["A", "B", "C"], [delete("p2"), delete("p3")], ["A[-¶-]", "[-B-][-¶-]", "[-C-]"]),
        ([table(row(["A", "B"])), ""], [delete("p2")], ["A[-¶-]", "[-B-]", ""]),
        ([CELL, ""], [delete()], ["[-Cell-]", ""]),
        ([CELL, "A", CELL, ""], [delete("p2")], ["Cell", "[-A-]", "Cell", ""]),
        ([p("A", section=True), "B"], [delete()], ["[-A-]", "B"]),
        ([p("{ins:Ann A}", mark="ins:Ann"), "B"], [delete()], ["[+[-A-]+][+[-¶-]+]", "B"]),
        ([p("A", mark="del:Ann"), CELL, ""], [replace("A", "")], ["[-A-][-¶-]", "Cell", ""]),
        (
            [control("", p("A", mark="del:Ann")), CELL, ""],
            [delete("p2")],
            ["", "[-A-][-¶-]", "Cell", ""],
        ),
        (["A{note B}", "C"], [delete()], ["[-A-][-¶-]", "C", "[-B-][-¶-]"]),
    ],
)
def test_paragraph_marks_are_tracked_where_word_can_resolve_them(blocks, edits, expected):
    assert markup(redline(docx(*blocks), *edits)) == expected


def labelled(data):
    return [(x.label, x.text) for x in Document(Document(data).accept()).paragraphs]


def test_a_new_last_paragraph_has_its_likes_layout_and_leaves_the_old_one_its_own():
    data = docx(p("A", style="Clause"), p("B", number=(1, 2)))
    expected = [("1.", "A"), ("(a)", "B"), ("2.", "C")]
    assert labelled(redline(data, insert("C", "p2", like="p1"))) == expected


def test_deleting_the_last_paragraph_leaves_the_one_before_its_layout():
    data = docx(p("A", style="Clause"), p("B", number=(1, 2)))
    assert labelled(redline(data, delete("p2"))) == [("1.", "A")]


def test_a_paragraph_whose_mark_must_stay_leaves_no_orphan_number():
    data = docx(table(row(p("A", style="Clause"))), p("B", style="Clause"))
    assert labelled(redline(data, delete())) == [("", ""), ("1.", "B")]


def test_a_new_paragraph_copies_no_section_id_or_revision():
    like = p("{reformat:Ann A}", section=True, mark="ins:Ann", realigned="Ann")
    redlined = redline(docx(like, "B", "C"), insert("New", "p2", like="p1"))
    assert select(redlined, "//w:p[3]//@w:author") == ["Us", "Us"]
    assert select(redlined, "//w:p[3]//w:sectPr | //w:p[3]/@*") == []


def test_a_new_paragraphs_properties_are_in_order_even_if_its_likes_are_not():
    layout = '<w:jc w:val="both"/><w:numPr><w:numId w:val="1"/><w:ilvl w:val="0"/></w:numPr>'
    run = "<w:r><w:rPr><w:i/><w:b/></w:rPr><w:t>A</w:t></w:r>"
    redlined = redline(docx(raw(f"<w:p><w:pPr>{layout}</w:pPr>{run}</w:p>"), ""), insert("New"))
    found = " ".join(element.tag.rpartition("}")[2] for element in select(redlined, "//w:p[2]//*"))
    assert found == "pPr numPr ilvl numId jc rPr ins ins r rPr b i t"


def test_a_second_change_of_layout_on_one_mark_is_refused():
    document = Document(docx(p("A", style="Clause"), p("B", realigned="Ann")))
    assert [x.code for x in document.check([insert("C", "p2", like="p1")])] == ["CANNOT_TRACK"]
    assert texts(redline(document.data, insert("C", "p2"))) == ["A", "B", "C"]


@pytest.mark.parametrize(
    ("like", "text", "bold"),
    [
        ("{b Term.} It lasts.", "Late fees. None are due.", "Late fees."),
        ("{b Term}. It lasts.", "Late fees. None are due.", "Late fees"),
        ("1.1\t{b Term.} It lasts.", "1.2\tLaw. It is ours.", "Law."),
        ("{b 1.1\tTerm.} It lasts.", "1.2\tLaw. It is ours.", "1.2Law."),
        ("“{b Fee}” means money.", '"Tax" means duty.', "Tax"),
        ("{b Term.} It lasts.", "No fees are due.", ""),
        ("It lasts {b long}.", "Law. It is ours.", ""),
    ],
)
def test_a_run_in_heading_looks_like_its_likes(like, text, bold):
    assert accepted(redline(docx(like, ""), insert(text)), "//w:p[2]/w:r[.//w:b]") == bold


@pytest.mark.parametrize(
    ("after", "text", "like"),
    [
        ("p1", "The Buyer pays for all delivery.", "p2"),
        ("p1", "Delivery", "p1"),
        ("p3", "for delivery;", "p3"),
        ("p3", "Delivery. The Buyer pays.", "p2"),
        ("p4", "The Buyer pays for all delivery.", "p3"),
    ],
)
def test_a_clause_does_not_take_after_the_heading_or_list_item_before_it(after, text, like):
    clause = p("{b Fees.} The Buyer pays:", style="Subclause")
    data = docx(p("Payment", style="Heading"), clause, p("for goods;", number=(1, 2)), "")
    assert Document(data).place([insert(text, after)])[0].like == like
