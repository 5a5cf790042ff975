import pytest

from docx_ops import Document
from redliner.contract.splicing import splice
from tests.drafts import docx


@pytest.mark.parametrize(
    ("text", "start", "end"),
    [
        ("Pay the fee or the tax.", 15, 18),
        ("A licensee needs no license.", 2, 9),
        ("It is so so so late.", 9, 14),
    ],
    ids=["the second of two", "part of a word that stands whole elsewhere", "overlapping repeats"],
)
def test_a_splice_changes_just_its_own_stretch(text, start, end):
    document = Document(docx(text))
    edit = splice(document.paragraphs[0], start, end, "X")
    accepted = Document(Document(document.redline([edit], author="Ada")).accept())
    assert accepted.paragraphs[0].text == f"{text[:start]}X{text[end:]}"


def test_a_line_break_among_the_words_that_stay_is_kept():
    (paragraph,) = Document(docx("the State\nof Ohio")).paragraphs
    assert splice(paragraph, 0, 17, "the State of Utah").new_text == "the State\nof Utah"
