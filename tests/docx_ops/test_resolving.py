from io import BytesIO
from zipfile import ZipFile

import pytest

from docx_ops import Document, clean_copy
from tests.docx_ops.notation import THEN, control, docx, markup, p, part, raw, row, table, texts
from tests.docx_ops.oracle import broken_rules, select

ANN = f'w:id="90" w:author="Ann" w:date="{THEN}"'


@pytest.mark.parametrize(
    ("blocks", "accepted", "rejected"),
    [
        (["a{ins:Ann b}{del:Ann c}"], ["ab"], ["ac"]),
        (["{from:Ann a}b{to:Ann a}"], ["ba"], ["ab"]),
        (["{ins:Ann a{del:Bob b}}"], ["a"], [""]),
        (["{del:Ann {field:REF 1}}{ins:Ann {field:REF 2}}"], ["2"], ["1"]),
        ([p("a", mark="ins:Ann"), p("b", mark="del:Ann"), "c"], ["a", "bc"], ["ab", "c"]),
        ([p("a", mark="ins:Ann del:Bob"), "b"], ["ab"], ["ab"]),
        ([control(p("{ins:Ann a}", mark="ins:Ann")), "b"], ["a", "b"], ["b"]),
        ([table(row("a", mark="ins:Ann"), row("b", mark="del:Ann")), ""], ["a", ""], ["b", ""]),
        ([table(row("a", mark="del:Ann")), ""], [""], ["a", ""]),
        (["a{del:Ann {note b}}"], ["a"], ["a", "b"]),
        (["a{ins:Ann {comment:Bob b}}"], ["ab"], ["a"]),
    ],
)
def test_accepting_and_rejecting_leave_no_revision(blocks, accepted, rejected):
    document = Document(docx(*blocks))
    for result, expected in ((document.accept(), accepted), (document.reject(), rejected)):
        assert (markup(result), Document(result).revisions) == (expected, ())
        assert broken_rules(result) == []
        assert select(result, "//w:tbl[not(w:tr)] | //w:sdt[not(.//w:p)]") == []


def test_one_authors_changes_are_resolved_alone():
    document = Document(docx("{ins:Ann a{del:Bob b}}{ins:Bob c}{del:Ann d}"))
    assert markup(document.accept("Ann")) == ["a[-b-][+c+]"]
    assert markup(document.reject("Bob")) == ["[+ab+][-d-]"]
    assert document.accept("Cy") == document.data


def test_format_changes_are_kept_or_undone():
    document = Document(
        docx(p("{reformat:Ann a}", realigned="Ann", section=True, mark="ins:Bob"), "")
    )
    kept = "//w:b | //w:jc | //w:pPr/w:sectPr | //w:ins | //w:rPrChange | //w:pPrChange"

    def left(data):
        return [element.tag.rpartition("}")[2] for element in select(data, kept)]

    assert left(document.accept("Ann")) == ["jc", "ins", "sectPr", "b"]
    assert left(document.reject("Ann")) == ["ins", "sectPr"]


def test_cells_and_their_properties_are_resolved():
    def cell(properties, text):
        return f"<w:tc><w:tcPr>{properties}</w:tcPr><w:p><w:r><w:t>{text}</w:t></w:r></w:p></w:tc>"

    widened = (
        f'<w:gridSpan w:val="2"/><w:tcPrChange {ANN}><w:tcPr><w:noWrap/></w:tcPr></w:tcPrChange>'
    )
    merged = f'<w:cellMerge {ANN} w:vMerge="rest"/>'
    cells = cell(f"<w:cellIns {ANN}/>", "a") + cell(f"<w:cellDel {ANN}/>", "b")
    document = Document(
        docx(table(raw(f"<w:tr>{cells}{cell(widened, 'c')}{cell(merged, 'd')}</w:tr>")), "")
    )
    accepted, rejected = document.accept(), document.reject()
    assert (texts(accepted), texts(rejected)) == (["a", "c", "d", ""], ["b", "c", "d", ""])
    assert select(accepted, "//w:tcPr/*/@w:val") == ["2", "restart"]
    assert [setting.tag[-6:] for setting in select(rejected, "//w:tcPr/*")] == ["noWrap"]


def test_the_marks_around_a_move_go_and_a_bookmark_stays_whole():
    move = f'<w:moveFromRangeStart {ANN} w:name="m"/><w:moveFromRangeEnd w:id="90"/>'
    result = Document(docx(raw(move), "{del:Ann {bookmark a}}{link {del:Ann b}}")).accept()
    assert "moveFrom" not in part(result)
    assert [
        len(select(result, f"//w:{tag}")) for tag in ("bookmarkStart", "bookmarkEnd", "hyperlink")
    ] == [1, 1, 0]


@pytest.mark.parametrize(
    "text",
    [
        "Plain words.",
        "Only {comment:Ann remarked} on.",
        "{del:Ann Old{note {comment:Bo gone}}}{ins:Ann {comment:Ann New}}{note {comment:Bo is}}",
    ],
)
def test_a_clean_copy_is_the_file_accepted_and_then_without_comments(text):
    def parts(data):
        with ZipFile(BytesIO(data)) as archive:
            return {name: archive.read(name) for name in archive.namelist()}

    data = docx(text)
    assert parts(clean_copy(data)) == parts(Document(Document(data).accept()).without_comments())
