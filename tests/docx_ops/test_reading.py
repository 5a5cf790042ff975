import pytest

from docx_ops import Document, Span, Stamp, fold
from tests.docx_ops import boilerplate as xml
from tests.docx_ops.notation import THEN, control, docx, p, part, raw, row, table, texts


def first(text, **options):
    return Document(docx(p(text, **options))).paragraphs[0]


@pytest.mark.parametrize(
    ("blocks", "expected"),
    [
        (["Pay| in {b thi}rty\tdays\nnet\u201130"], ["Pay in thirty\tdays\nnet\u201130"]),
        (["{link Pay} {sdt in {tag York}}{picture}"], ["Pay in York"]),
        (["Under {field:REF 4.{field:REF 2}} or {simple:REF 5}"], ["Under 4.2 or 5"]),
        (["Pay {del:Ann late}{ins:Ann {del:Bob never}now}"], ["Pay now"]),
        (["{from:Ann Pay. }Ship.", "{to:Ann Pay.}"], ["Ship.", "Pay."]),
        ([p("Pay ", mark="del:Ann"), "now."], ["Pay now."]),
        ([p("Pay ", mark="del:Ann"), control("now.")], ["Pay now."]),
        ([p("{del:Ann Gone}", mark="del:Ann"), table(row("Cell")), ""], ["Cell", ""]),
        ([p("Stays", mark="del:Ann"), table(row("Cell")), ""], ["Stays", "Cell", ""]),
        ([table(row("Gone", mark="del:Ann"), row([table(row("In")), ""])), ""], ["In", "", ""]),
        (["Pay{del:Ann {note Late fees.}{box Late fees.}}"], ["Pay"]),
        (["{begin:TOC One}", "Two", "{end Three}"], ["One", "Two", "Three"]),
        (["{begin:REF Never ends}", "Next"], ["Never ends", "Next"]),
    ],
)
def test_text_reads_as_if_all_changes_were_accepted(blocks, expected):
    assert texts(docx(*blocks)) == expected


def test_a_field_code_that_spans_paragraphs_is_not_text():
    def character(kind):
        return f'<w:r><w:fldChar w:fldCharType="{kind}"/></w:r>'

    code, result = "<w:r><w:t>IF</w:t></w:r>", "<w:r><w:t>Yes</w:t></w:r>"
    paragraphs = (character("begin"), code, character("separate") + result + character("end"))
    assert texts(docx(*(raw(f"<w:p>{inner}</w:p>") for inner in paragraphs))) == ["", "", "Yes"]


def test_every_story_is_read_once_in_reading_order():
    document = Document(docx("Host{box Boxed}{note Noted}", table(row("Cell")), "", header="Top"))
    assert [(x.id, x.story, x.text, x.in_table) for x in document.paragraphs] == [
        ("p1", "body", "Host", False),
        ("p2", "textbox", "Boxed", False),
        ("p3", "body", "Cell", True),
        ("p4", "body", "", False),
        ("p5", "footnote", "Noted", False),
        ("p6", "header", "Top", False),
    ]
    with pytest.raises(KeyError):
        document.paragraph("p7")


@pytest.mark.parametrize(
    ("text", "lead"),
    [
        ("{b Term.} It lasts a year.", "Term."),
        ("4.2\t{u Late| fees}. None.", "Late fees"),
        ("“{b Fees}” means money.", "Fees"),
        ("{i All of it.}", "All of it."),
        ("Pay {b now}.", ""),
        ("", ""),
    ],
)
def test_the_lead_is_the_emphasised_start(text, lead):
    assert first(text).lead == lead


def test_styles_make_headings_emphasis_and_hidden_text():
    assert first("Fees", style="Heading").is_heading
    assert not first("Fees", style="Clause").is_heading
    assert first("Fees", style="Heading").lead == "Fees"
    assert first("Agree {hidden to all }now").hidden == "to all "
    assert first("Agree", style="Secret").hidden == "Agree"


def test_a_header_that_no_page_shows_is_hidden():
    data = docx("Body", header="Draft 4")
    unused = part(data).replace('w:type="default"', 'w:type="first"')
    assert Document(data).paragraph("p2").hidden == ""
    document = Document(docx(header="Draft 4", parts={"word/document.xml": unused}))
    assert document.paragraph("p2").hidden == "Draft 4"


def test_fields_are_listed_with_their_codes():
    assert first("See {field:REF 4.2} of {simple:PAGE 9}").fields == (
        (4, 7, "REF"),
        (11, 12, "PAGE"),
    )


@pytest.mark.parametrize(
    ("text", "words", "found"),
    [
        ("the “Party’s”\u00a0fee", '"Party\'s" fee', ["“Party’s”\u00a0fee"]),
        (
            "a  non\u2011exclusive\tlicen\u00adce",
            "non-exclusive licence",
            ["non\u2011exclusive\tlicen\u00adce"],
        ),
        ("written in ten days, ten", "ten", ["ten", "ten"]),
        ("sublicense it", "licens", ["licens"]),
        ("within 15 days or 2.5 days", "5 days", []),
        ("在三十日内付款", "三十日", ["三十日"]),
        ("Thirty days", "thirty days", []),
        ("Anything", "", []),
    ],
)
def test_words_are_found_across_kinds_of_quote_hyphen_and_space_only(text, words, found):
    assert [text[start:end] for start, end in first(text).find(words)] == found


def test_folding_leaves_plain_marks_and_single_spaces():
    assert fold("„a“\t\u00a0 ‘b’ – c\u00ad") == "\"a\" 'b' - c"


def labels(*numbers, lists=xml.LISTS):
    blocks = [p("x", number=n) if type(n) is tuple else n for n in numbers]
    return [paragraph.label for paragraph in Document(docx(*blocks, lists=lists)).paragraphs]


def test_lower_levels_restart_and_skipped_ones_count():
    found = labels((1, 0), (1, 1), (1, 2), (1, 2), (1, 0), (1, 2), (1, 1), (0, 0), (9, 0))
    assert found == ["1.", "1.1", "(a)", "(b)", "2.", "(a)", "2.2", "", ""]


def test_styles_give_numbers_and_levels():
    document = Document(docx(p("x", style="Clause"), p("x", style="Subclause"), "x"))
    assert [(x.label, x.level) for x in document.paragraphs] == [("1.", 0), ("1.1", 1), ("", None)]


def test_a_style_that_names_no_level_has_the_one_that_names_it():
    linked = xml.level(1, "upperLetter", "%2)", extra='<w:pStyle w:val="Clause"/>')
    lists = xml.definition(0, xml.level(0, "decimal", "%1"), linked) + xml.listing(1, 0)
    assert labels(p("x", style="Clause"), lists=lists) == ["A)"]


def test_lists_of_one_definition_count_on_unless_they_restart():
    restart = '<w:lvlOverride w:ilvl="0"><w:startOverride w:val="7"/></w:lvlOverride>'
    override = f'<w:lvlOverride w:ilvl="0">{xml.level(0, "upperRoman", "Part %1")}</w:lvlOverride>'
    lists = xml.LISTS + xml.listing(2, 0) + xml.listing(3, 0, restart) + xml.listing(4, 0, override)
    found = labels((1, 0), (2, 0), (3, 0), (3, 0), (4, 0), lists=lists)
    assert found == ["1.", "2.", "7.", "8.", "Part IX"]


def test_legal_numbering_and_levels_that_never_restart():
    levels = (
        xml.level(0, "upperRoman", "%1"),
        xml.level(1, "decimalZero", "%1.%2", extra='<w:lvlRestart w:val="0"/><w:isLgl/>'),
    )
    lists = xml.definition(0, *levels) + xml.listing(1, 0)
    assert labels((1, 0), (1, 1), (1, 0), (1, 1), lists=lists) == ["I", "1.01", "II", "2.02"]


def test_deleted_paragraphs_and_bare_section_breaks_take_no_number():
    gone = p("{del:Ann x}", number=(1, 0), mark="del:Ann")
    assert labels((1, 0), gone, p(number=(1, 0), section=True), (1, 0)) == ["1.", "", "2."]


@pytest.mark.parametrize(
    ("number_format", "start", "label"),
    [
        ("lowerLetter", 28, "bb"),
        ("lowerRoman", 1994, "mcmxciv"),
        ("ordinal", 112, "112th"),
        ("cardinalText", 121, "One hundred twenty-one"),
        ("ordinalText", 20, "Twentieth"),
        ("chineseCounting", 105, "一百零五"),
        ("hebrew1", 15, "טו"),
        ("upperLetter", 2_000_000_000, "2000000000"),
    ],
)
def test_numbers_are_spelled_in_their_format(number_format, start, label):
    lists = xml.definition(0, xml.level(0, number_format, "%1", start=start)) + xml.listing(1, 0)
    assert labels((1, 0), lists=lists) == [label]


def test_revisions_are_listed_once_with_kind_author_and_words():
    data = docx(
        p("{ins:Ann a{del:Bob b}}{reformat:Cy c}{box {to:Ann d}}", mark="ins:Ann"),
        table(row("e", "f", mark="del:Bob")),
        "{from:Ann d}",
    )
    assert [(r.kind, r.author, r.text, r.paragraph) for r in Document(data).revisions] == [
        ("insert", "Ann", "\n", "p1"),
        ("insert", "Ann", "ab", "p1"),
        ("delete", "Bob", "b", "p1"),
        ("format", "Cy", "c", "p1"),
        ("move_to", "Ann", "d", "p2"),
        ("row_delete", "Bob", "e\nf", None),
        ("move_from", "Ann", "d", "p3"),
    ]


def test_tracked_paragraphs_show_who_did_what():
    ann, bob = Stamp("Ann", THEN), Stamp("Bob", THEN)
    gone = p("{del:Bob x}", mark="del:Bob")
    data = docx("a|b{ins:Ann c{del:Bob d}}", gone, "e", table(row("f", mark="ins:Ann")), "")
    assert [(t.paragraph, t.spans, t.inserted, t.deleted) for t in Document(data).tracked[:4]] == [
        ("p1", (Span("ab"), Span("c", ann), Span("d", ann, bob)), None, None),
        (None, (Span("x", None, bob),), None, bob),
        ("p2", (Span("e"),), None, None),
        ("p3", (Span("f", ann),), ann, None),
    ]


def test_a_tab_stop_is_not_a_tab():
    stops = '<w:pPr><w:tabs><w:tab w:val="left" w:pos="9"/></w:tabs></w:pPr>'
    assert texts(docx(raw(f"<w:p>{stops}<w:r><w:t>x</w:t></w:r></w:p>"))) == ["x"]
