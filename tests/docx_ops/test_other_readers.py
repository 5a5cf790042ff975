"""Microsoft's validator and LibreOffice, on a redline with every kind of change in it."""

import json
import subprocess

import pytest

from docx_ops import Document, Edit
from tests.docx_ops.notation import control, docx, p, row, table
from tests.docx_ops.redlining import delete, insert, redline, replace
from tests.programs import require

ORIGINAL = docx(
    p(
        "{b Fees.} Pay {comment:Ann in ten} days{note Net of tax.} under {field:REF 4}.",
        style="Clause",
    ),
    p("Ship {ins:Ann by air at once} {reformat:Ann to any port}.", style="Subclause"),
    p("Drop {simple:REF this} {sdt clause}{note And its note.}.", style="Subclause"),
    p("See {link web terms}{box Boxed words}", number=(1, 2), section=True),
    table(row([p("Kept", style="Subclause"), "Last in cell"], p("Alone", style="Clause"))),
    control("Controlled"),
    p("The end.", realigned="Ann"),
    header="Draft one",
)
EDITS = (
    replace("in ten days under 4", "in two days", comment="Too long."),
    Edit("comment", "p1", comment="As agreed.", reply_to=Document(ORIGINAL).comments[0].id),
    insert("Tax. It is extra.", comment="New."),
    replace("air at once to any", "sea at once to one", "p2"),
    delete("p3", comment="Not needed."),
    replace("web", "paper", "p4"),
    insert("Law. It is ours.", "p4", like="p1"),
    replace("Boxed", "Framed", "p5", comment="Clearer."),
    delete("p7"),
    delete("p8"),
    insert("Also controlled", "p9"),
    insert("Really.", "p10"),
    replace("tax", "duty", "p11", comment="Wider."),
    replace("one", "two", "p13"),
)


@pytest.fixture(scope="module")
def files(tmp_path_factory):
    redlined = Document(redline(ORIGINAL, *EDITS))
    contents = {
        "redlined": redlined.data,
        "accepted": Document(redlined.accept()).without_comments(),
        "rejected": redlined.reject(),
    }
    folder = tmp_path_factory.mktemp("files")
    for name, data in contents.items():
        (folder / f"{name}.docx").write_bytes(data)
    return sorted(folder.iterdir())


def test_the_open_xml_sdk_finds_no_error(files):
    validator = require("ooxml-validator")
    for path in files:
        result = subprocess.run([validator, path], capture_output=True, check=False)
        assert json.loads(result.stdout)["errors"] == [], path.name


def test_libreoffice_opens_them_and_shows_the_same_words_and_numbers(files, tmp_path):
    profile = f"-env:UserInstallation={(tmp_path / 'profile').as_uri()}"
    convert = ["--headless", "--convert-to", "txt:Text (encoded):UTF8", "--outdir", tmp_path]
    subprocess.run([require("soffice"), profile, *convert, *files], capture_output=True, check=True)
    for path in files:
        shown = " ".join((tmp_path / f"{path.stem}.txt").read_text(encoding="utf-8-sig").split())
        assert "The end." in shown
        if path.stem != "redlined":
            for paragraph in Document.open(path).paragraphs:
                if paragraph.story == "body":
                    assert (
                        " ".join([*paragraph.label.split(), *paragraph.text.split()[:1]]) in shown
                    )
