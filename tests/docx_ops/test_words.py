from datetime import UTC, datetime

import pytest

from docx_ops import Document, DocxError, Edit, EditsRefusedError, Splice
from docx_ops.editing.runs import Pen
from tests.docx_ops.notation import THEN, docx, markup, part, texts
from tests.docx_ops.oracle import select
from tests.docx_ops.redlining import accepted, delete, insert, redline, replace


@pytest.mark.parametrize(
    ("text", "old", "new", "expected"),
    [
        (
            "Pay in thi|rty da|ys.",
            "in thirty days",
            "in ten days",
            "Pay in [-thirty-][+ten+] days.",
        ),
        ("Do not pay.", "Do not pay", "Do pay", "Do [-not -]pay."),
        ("Pay costs.", "Pay costs", "Pay fair costs", "Pay [+fair +]costs."),
        ("Pay.", "Pay", "Then Pay", "[+Then +]Pay."),
        ("", "", "Pay.", "[+Pay.+]"),
        ("It sublicenses.", "licens", "let", "It [-sublicenses-][+subletes+]."),
        ("Up to 1,000.50 each", "1,000.50", "1,500.50", "Up to [-1,000.50-][+1,500.50+] each"),
        (
            "For five (5) years",
            "five (5) years",
            "two (2) years",
            "For [-five (5)-][+two (2)+] years",
        ),
        (
            "Licensee indemnifies the Licensor fully.",
            "Licensee indemnifies the Licensor",
            "Supplier shall defend the Customer",
            "[-Licensee indemnifies the Licensor-][+Supplier shall defend the Customer+] fully.",
        ),
        (
            "Any sum owed under it is due now.",
            "Any sum owed under it is due now",
            "No sum owed under it is due yet",
            "[-Any-][+No+] sum owed under it is due [-now-][+yet+].",
        ),
        (
            "(a)\tPay now\nhere",
            "(a) Pay now here",
            "(a) Pay soon here",
            "(a)\tPay [-now-][+soon+]\nhere",
        ),
        ("Name: x", "Name: x", "Name:\tx", "Name:[- -][+\t+]x"),
        (
            "Net\u00a030 non\u2011stop",
            "Net 30 non-stop",
            "Net 60 non-stop",
            "Net\u00a0[-30-][+60+] non\u2011stop",
        ),
        ("在三十日内付款", "三十日内", "六十日内", "在[-三-][+六+]十日内付款"),
        ("יש לשלם מיד", "לשלם מיד", "לשלם מחר", "יש לשלם [-מיד-][+מחר+]"),
        ("Pay x", "x", "**<a> & _b_**", "Pay [-x-][+**<a> & _b_**+]"),
        ("Its “Fee” x", "x", '"Party\'s"', "Its “Fee” [-x-][+“Party’s”+]"),
        ('Its "Fee" x', "x", "“Party’s”", 'Its "Fee" [-x-][+"Party\'s"+]'),
        ("Die „Miete“ x", "x", '"Pacht"', "Die „Miete“ [-x-][+„Pacht“+]"),
    ],
)
def test_a_replacement_reads_like_a_lawyers(text, old, new, expected):
    assert markup(redline(docx(text), replace(old, new))) == [expected]


def test_quote_marks_follow_the_document_where_the_paragraph_has_none():
    redlined = redline(docx("Pay x", "The “Fee”"), replace("x", "Bob's"))
    assert texts(redlined)[0] == "Pay Bob’s"


@pytest.mark.parametrize(
    ("text", "old", "new", "path", "expected"),
    [
        ("the {b Fees} due", "Fees", "Costs", "//w:r[.//w:b]", "Costs"),
        ("the {b Fees} due", "the Fees due", "all Costs owed", "//w:r[.//w:b]", "Costs"),
        ("the {b Fees} due", "Fees", "Fees and tax", "//w:r[.//w:b]", "Fees"),
        ("{b Term.}", "Term.", "Term. Notice.", "//w:r[.//w:b]", "Term. Notice."),
        ("a {hidden b} c", "b", "d", "//w:r[.//w:vanish]", ""),
        ("see {link web terms} now", "web", "paper", "//w:hyperlink", "paper terms"),
        ("see {link web terms} now", "terms", "terms again", "//w:hyperlink", "web terms"),
        ("see {link web terms} now", "see web", "read all", "//w:hyperlink", " terms"),
        ("see {link web terms} now", "terms now", "page", "//w:hyperlink", "web "),
        ("in {sdt {tag York}} now", "York", "Leeds", "//w:sdt", "Leeds"),
    ],
)
def test_new_words_take_the_right_look_and_home(text, old, new, path, expected):
    assert accepted(redline(docx(text), replace(old, new)), path) == expected


def test_a_content_control_goes_with_the_last_of_its_words():
    redlined = redline(docx("Pay {sdt promptly }now"), replace("promptly ", ""))
    assert select(Document(redlined).accept(), "//w:sdt") == []


@pytest.mark.parametrize(("old", "new"), [("old fee now", "new cost"), ("fee", "fee due")])
def test_a_note_stays_with_the_words_before_it(old, new):
    result = Document(redline(docx("An old fee{note Net.} now"), replace(old, new))).accept()
    before_note = select(result, "//w:footnoteReference/preceding::w:t/text()")
    assert "".join(before_note) in ("An new cost", "An old fee")


@pytest.mark.parametrize("kind", ["field", "simple"])
@pytest.mark.parametrize(
    ("old", "new", "text", "fields"),
    [
        ("See Clause 4 now", "Read Clause 4 soon", "Read Clause 4 soon.", 1),
        ("Clause 4", "Clause 4 above", "See Clause 4 above now.", 1),
        ("See Clause 4 now", "See now", "See now.", 0),
        ("Clause 4", "Clause 5", "See Clause 5 now.", 0),
    ],
)
def test_a_field_is_kept_or_removed_whole(kind, old, new, text, fields):
    redlined = redline(docx(f"See {{{kind}:REF Clause 4}} now."), replace(old, new))
    paragraph = Document(Document(redlined).accept()).paragraphs[0]
    assert paragraph.text == text
    assert [text[start:end] for start, end, _ in paragraph.fields] == ["Clause 4"] * fields


@pytest.mark.parametrize("kind", ["ins", "to"])
def test_their_insertion_is_split_around_ours_and_holds_our_deletion(kind):
    redlined = redline(docx(f"Pay {{{kind}:Ann in ten days}}."), replace("ten", "two"))
    assert markup(redlined) == ["Pay [+in +][+[-ten-]+][+two+][+ days+]."]
    stamps = [(r.author, r.date == THEN, r.text) for r in Document(redlined).revisions]
    assert stamps == [
        ("Ann", True, "in ten"),
        ("Us", False, "ten"),
        ("Us", False, "two"),
        ("Ann", True, " days"),
    ]


def test_their_deletion_and_their_format_change_stay_theirs():
    redlined = redline(
        docx("{reformat:Ann Pay in ten}{del:Ann  long} days"), replace("in ten days", "now")
    )
    assert markup(redlined) == ["Pay [-in ten-][- long-][- days-][+now+]"]
    assert "".join(select(redlined, "//w:r[.//w:rPrChange]/*/text()")) == "Pay in ten"


def test_both_copies_of_a_text_box_are_changed():
    edits = replace("ten", "two", "p2"), insert("More.", "p2"), replace("Host", "Home")
    result = Document(redline(docx("Host{box Pay in ten}"), *edits)).accept()
    assert [box.xpath("string()") for box in select(result, "//w:txbxContent")] == [
        "Pay in twoMore."
    ] * 2


def test_notes_and_headers_are_changed():
    data = docx("Pay{note In ten days.}", header="Draft one")
    redlined = redline(data, replace("ten", "two", "p2"), replace("one", "two", "p3"))
    assert texts(redlined) == ["Pay", "In two days.", "Draft two"]


def test_sentences_appended_by_several_edits_land_in_order():
    edits = (
        replace("now.", "now. One."),
        replace("Pay now", "Pay soon"),
        replace("now.", "now. Two."),
    )
    assert texts(redline(docx("Pay now."), *edits)) == ["Pay soon. One. Two."]


def test_placements_are_the_changes_that_are_written():
    edits = [replace("a ten", "a two", occurrence=2), insert('A "b".'), delete("p2")]
    placed = Document(docx("“x” a ten, a ten", "Gone")).place(edits)
    assert [(x.edit, x.start, x.end, x.splices, x.like) for x in placed] == [
        (edits[0], 11, 16, (Splice(13, 16, "two"),), None),
        (edits[1], 0, 16, (Splice(16, 16, "A “b”."),), "p1"),
        (edits[2], 0, 4, (Splice(0, 4, ""),), None),
    ]


REFUSING = docx(
    "Pay ten or ten under {field:REF Clause 4} now.",
    "{begin:TOC Contents}",
    "{end Fees}",
    "By {bound Acme Ltd} if {equation}",
    "{ins:Ann See {link web terms}}",
    "Host{note Noted}",
    header="Top",
)


@pytest.mark.parametrize(
    ("edits", "code"),
    [
        ([replace("Pay", "Owe", "p99")], "NO_PARAGRAPH"),
        ([insert("New.", like="p99")], "NO_PARAGRAPH"),
        ([replace("six", "two")], "TEXT_NOT_FOUND"),
        ([replace("", "two")], "TEXT_NOT_FOUND"),
        ([replace("ten", "two", occurrence=3)], "TEXT_NOT_FOUND"),
        ([replace("ten", "two", occurrence=0)], "TEXT_NOT_FOUND"),
        ([replace("ten", "two")], "ANCHOR_NOT_UNIQUE"),
        ([replace("4 now", "5 now")], "IN_FIELD"),
        ([replace("Contents", "Index", "p2")], "IN_FIELD"),
        ([insert("New.", "p2")], "IN_FIELD"),
        ([delete("p3")], "IN_FIELD"),
        ([replace("Acme", "Apex", "p4")], "IN_FIELD"),
        ([replace("Pay ten", "Pay\u00a0 ten")], "NO_CHANGE"),
        ([insert(" ")], "NO_CHANGE"),
        ([Edit("comment", "p1")], "NO_CHANGE"),
        ([replace("Pay ten", "Owe ten"), replace("ten or", "two or")], "CHANGES_OVERLAP"),
        ([replace("now.", "now. Too.")] * 2, "CHANGES_OVERLAP"),
        ([replace("now.", "now. Too."), delete()], "CHANGES_OVERLAP"),
        ([delete(), delete()], "CHANGES_OVERLAP"),
        ([delete("p6"), replace("Noted", "Seen", "p7")], "CHANGES_OVERLAP"),
        ([delete("p4")], "CANNOT_TRACK"),
        ([replace("web", "paper", "p5")], "CANNOT_TRACK"),
        ([replace("Pay", "Owe\x00")], "CANNOT_TRACK"),
        ([Edit("comment", "p8", comment="Why?")], "CANNOT_TRACK"),
        ([Edit("comment", "p1", comment="Why?", reply_to="9")], "CANNOT_TRACK"),
        ([Edit("move", "p1")], "CANNOT_TRACK"),
    ],
)
def test_what_cannot_be_placed_is_refused_with_a_code(edits, code):
    document = Document(REFUSING)
    problems = document.check(edits)
    assert [(problem.edit, problem.code) for problem in problems] == [(len(edits) - 1, code)]
    with pytest.raises(EditsRefusedError) as refusal:
        document.redline(edits, author="Us")
    assert refusal.value.problems == problems


def test_a_text_box_whose_copies_differ_is_refused():
    source = part(docx("{box Pay ten}")).replace("Pay ten", "Pay six", 1)
    document = Document(docx(parts={"word/document.xml": source}))
    assert [problem.code for problem in document.check([replace("six", "two", "p2")])] == [
        "CANNOT_TRACK"
    ]


def untracked_insertion(pen, styled, write=Pen.insertion):
    return write(pen, styled)[0]


def wrong_words(pen, styled, write=Pen.insertion):
    return write(pen, [(f"{text}s", look) for text, look in styled])


def lost_formatting(pen, leaves, strike=Pen.strike):
    strike(pen, leaves := list(leaves))
    del leaves[0].getparent()[0]


@pytest.mark.parametrize(
    ("method", "fault"),
    [("insertion", untracked_insertion), ("insertion", wrong_words), ("strike", lost_formatting)],
)
def test_the_proof_stops_a_faulty_writer(monkeypatch, method, fault):
    monkeypatch.setattr(Pen, method, fault)
    with pytest.raises(EditsRefusedError, match="could not be proven"):
        Document(docx("Pay {b ten}")).redline([replace("ten", "two")], author="Us")


def test_a_second_run_in_the_same_second_has_a_date_of_its_own():
    data, now = docx("Pay ten"), datetime(2026, 6, 1, tzinfo=UTC)
    for old, new in (("ten", "two"), ("Pay", "Owe")):
        data = Document(data).redline([replace(old, new)], author="Us", date=now)
    dates = {revision.text: revision.date for revision in Document(data).revisions}
    assert (dates["two"], dates["Owe"]) == ("2026-06-01T00:00:00Z", "2026-06-01T00:00:01Z")


def test_a_document_is_not_changed_by_being_used():
    document, edits, now = Document(docx("Pay ten")), [replace("ten", "two")], datetime.now(UTC)
    first = document.redline(edits, author="Us", date=now)
    document.redline([delete()], author="Us")
    assert document.redline(edits, author="Us", date=now) == first


def test_an_authors_name_is_kept_as_typed():
    author = 'Ann\u00a0"Lee" & <Co>'
    redlined = Document(docx("Pay")).redline([replace("Pay", "Owe", comment="So.")], author=author)
    assert {x.author for x in (*Document(redlined).revisions, *Document(redlined).comments)} == {
        author
    }


@pytest.mark.parametrize("author", ["", " ", "A\x00", "A\nB", "A" * 256])
def test_an_unusable_author_is_refused(author):
    with pytest.raises(DocxError, match="author's name"):
        Document(docx("Pay")).redline([], author=author)
