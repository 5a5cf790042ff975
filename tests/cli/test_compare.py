import pytest

from docx_ops import Document
from tests.commands import redline
from tests.docx_ops.notation import docx, markup


@pytest.fixture
def compare(tmp_path):
    def run(old, new, *flags, output="out.docx"):
        for name, data in (("old.docx", old), ("new.docx", new)):
            (tmp_path / name).write_bytes(data)
        files = (tmp_path / "old.docx", tmp_path / "new.docx", "-o", tmp_path / output)
        return redline("compare", *files, *flags)

    return run


def test_the_blackline_is_written_under_the_authors_name(compare, tmp_path):
    result = compare(docx("Pay in ten days."), docx("Pay in two days."), "--author", "Ada")
    written = Document.open(tmp_path / "out.docx")
    assert (result.status, markup(written.data)) == (0, ["Pay in [-ten-][+two+] days."])
    assert {revision.author for revision in written.revisions} == {"Ada"}
    assert "1 word struck, 1 added" in result.err


def test_what_cannot_be_marked_is_listed_and_fails_the_command(compare):
    result = compare(docx("Pay."), docx("Pay.", header="Subject to contract"))
    assert result.status == 1
    assert "Subject to contract" in result.err


def test_an_added_note_is_marked_only_on_request(compare, tmp_path):
    drafts = docx("Pay."), docx("Pay.{note Net of tax.}")
    assert (compare(*drafts).status, (tmp_path / "out.docx").exists()) == (1, False)
    assert compare(*drafts, "--new-notes").status == 0


@pytest.mark.parametrize(
    ("new", "output", "cause"),
    [(b"words", "out.docx", "new.docx"), (None, "old.docx", "old.docx"), (None, "a.pdf", ".docx")],
)
def test_a_bad_draft_or_output_is_refused_and_nothing_written(
    compare, tmp_path, new, output, cause
):
    result = compare(old := docx("Pay."), new or docx("Ship."), output=output)
    assert (result.status, cause in result.err) == (1, True)
    assert sorted(path.name for path in tmp_path.iterdir()) == ["new.docx", "old.docx"]
    assert (tmp_path / "old.docx").read_bytes() == old
