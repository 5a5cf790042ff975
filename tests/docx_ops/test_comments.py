import pytest

from docx_ops import Document, Edit
from tests.docx_ops.notation import docx, markup, part, row, table, texts, unpack
from tests.docx_ops.oracle import appearance, select
from tests.docx_ops.redlining import delete, insert, redline, replace


def comment(words="", paragraph="p1", text="Why?", **options):
    return Edit("comment", paragraph, words, comment=text, **options)


def anchored(data, comment_id):
    start, end = (f'w:commentRange{edge}[@w:id="{comment_id}"]' for edge in ("Start", "End"))
    return "".join(select(data, f"//w:r/*[preceding::{start} and following::{end}]/text()"))


@pytest.mark.parametrize(
    ("edit", "words"),
    [
        (comment(), "Pay in ten days online."),
        (comment("ten"), "ten"),
        (comment("days on"), "days online"),
        (replace("in ten", "in two", comment="Why?"), "in tentwo"),
        (insert("New.", comment="Why?"), "New."),
        (delete(comment="Why?"), "Pay in ten days online."),
    ],
)
def test_a_comment_covers_the_words_of_its_edit(edit, words):
    redlined = redline(docx("Pay {ins:Ann in ten days} {link online}.", "Next"), edit)
    (added,) = Document(redlined).comments
    assert (added.author, added.text, anchored(redlined, added.id)) == ("Us", "Why?", words)


def test_comments_overlap_nothing_and_keep_their_lines():
    edits = replace("ten", "two"), comment("in ten", text="One\r\n<two>"), comment()
    comments = Document(redline(docx("Pay in ten"), *edits)).comments
    assert [(c.text, c.paragraph) for c in comments] == [("One\n<two>", "p1"), ("Why?", "p1")]


@pytest.mark.parametrize("kind", ["box", "note"])
def test_a_comment_in_a_text_box_or_note_hangs_on_the_paragraph_that_holds_it(kind):
    data = docx(f"Host{{{kind} Pay ten}}")
    redlined = redline(data, replace("ten", "two", "p2", comment="Why?"))
    assert [c.paragraph for c in Document(redlined).comments] == ["p1"]


def test_replies_join_the_thread_and_cover_the_same_words():
    data = docx("Intro", "Pay {comment:Ann in ten} days")
    (theirs,) = Document(data).comments
    data = redline(data, comment(text="Because.", reply_to=theirs.id))
    data = Document(data).redline([comment(reply_to=Document(data).comments[1].id)], author="Bob")
    comments = Document(data).comments
    assert comments[0] == theirs
    assert [(c.author, c.parent, c.paragraph) for c in comments[1:]] == [
        ("Us", theirs.id, "p2"),
        ("Bob", theirs.id, "p2"),
    ]
    assert {anchored(data, c.id) for c in comments} == {"in ten"}
    order = select(data, "//w:commentReference/@w:id")
    assert order == [c.id for c in comments]


def test_a_resolved_thread_is_read_as_such():
    data = redline(docx("Pay"), comment())
    done = part(data, "commentsExtended").replace('done="0"', 'done="1"')
    reread = Document(docx(parts=unpack(data) | {"word/commentsExtended.xml": done}))
    assert [c.resolved for c in (*Document(data).comments, *reread.comments)] == [False, True]


def test_their_comment_outlives_our_deletion_of_its_paragraph():
    redlined = redline(docx("{comment:Ann Pay}", table(row("Cell")), ""), delete())
    result = Document(Document(redlined).accept())
    assert texts(result.data) == ["Cell", ""]
    assert [(c.author, c.paragraph) for c in result.comments] == [("Ann", "p1")]


def test_a_rejected_paragraph_takes_its_comment_along():
    redlined = redline(docx("{comment:Ann Pay}"), insert("New.", comment="Why?"))
    rejected = Document(redlined).reject("Us")
    assert [c.author for c in Document(rejected).comments] == ["Ann"]
    assert "commentEx " not in part(rejected, "commentsExtended")


def test_removing_comments_leaves_no_trace_and_keeps_revisions():
    redlined = redline(docx("{comment:Ann Pay} ten"), replace("ten", "two", comment="Why?"))
    bare = Document(redlined).without_comments()
    assert not any(b"comment" in content.lower() for content in unpack(bare).values())
    assert (markup(bare), appearance(bare)) == (markup(redlined), appearance(redlined))
