import subprocess
import threading
import zipfile
from http.server import BaseHTTPRequestHandler, HTTPServer
from io import BytesIO
from pathlib import Path

import pytest

from docx_ops import Document, DocxError, fold
from redliner.engines.offline import OfflineEngine
from redliner.intake import Converted, libreoffice, open_document, read_document
from redliner.playbook import load_playbook
from tests.commands import redline
from tests.docx_ops import boilerplate as xml
from tests.docx_ops.notation import docx, pack, unpack
from tests.programs import require
from tests.scripted_engine import run

NDA = Path(__file__).parents[2] / "fixtures" / "nda.docx"
PICTURE = (NDA.parents[1] / "addin-manifest" / "icons" / "icon-16.png").as_uri()
DOCX = b"application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml"
DOCM = b"application/vnd.ms-word.document.macroEnabled.main+xml"
DOTX = DOCX.replace(b"document.main", b"template.main")


def of_type(content_type):
    parts = unpack(docx("Pay in thirty days."))
    parts["[Content_Types].xml"] = parts["[Content_Types].xml"].replace(DOCX, content_type)
    macros = {"http://schemas.microsoft.com/office/2006/relationships/vbaProject": "vbaProject.bin"}
    links = {"word/_rels/document.xml.rels": xml.relationships(macros)}
    return pack(parts | links | {"word/vbaProject.bin": b"macros"})


@pytest.fixture(scope="module")
def saved(tmp_path_factory):
    """The sample NDA, saved by LibreOffice in other formats."""
    folder = tmp_path_factory.mktemp("saved")
    command = [require("soffice"), f"-env:UserInstallation={(folder / 'profile').as_uri()}"]
    for kind in ("pdf", "doc"):
        options = ["--headless", "--convert-to", kind, "--outdir", folder, NDA]
        subprocess.run([*command, *options], capture_output=True, check=True)
    return folder


def words(document):
    body = (p for p in document.paragraphs if p.story == "body")
    return [word for p in body for word in fold(f"{p.label} {p.text}").split()]


def outcomes(document):
    result = run(document, OfflineEngine(), load_playbook("nda-recipient"), party="recipient")
    return {point.id: point.outcome for point in result.points}


@pytest.mark.parametrize("kind", ["pdf", "doc"])
def test_the_same_contract_in_another_format_has_the_same_words_and_outcomes(saved, kind):
    original, converted = Document.open(NDA), open_document(saved / f"nda.{kind}")
    assert converted.source == kind
    assert words(converted) == words(original)
    assert outcomes(converted) == outcomes(original)


def test_a_docx_is_taken_as_it_is():
    document = read_document(data := docx("Pay."))
    assert (document.data, document.notices) == (data, [])


@pytest.mark.parametrize("content_type", [DOCM, DOTX])
def test_a_template_or_macro_enabled_file_becomes_a_plain_docx(content_type):
    parts = unpack(read_document(of_type(content_type)).data)
    assert DOCX in parts["[Content_Types].xml"]
    assert not any(b"vbaProject" in name.encode() + content for name, content in parts.items())


def test_the_notice_stays_with_the_stored_file_and_not_with_the_redline():
    document = read_document(of_type(DOCM))
    assert read_document(document.data).notices == document.notices != []
    assert not isinstance(read_document(document.redline([], author="Us")), Converted)


@pytest.mark.parametrize(("name", "content_type"), [("out.docx", DOCX), ("out.docm", DOCM)])
def test_an_output_has_the_content_type_of_its_extension(tmp_path, name, content_type):
    (tmp_path / "in.docm").write_bytes(of_type(DOCM))
    assert redline("accept", tmp_path / "in.docm", "-o", tmp_path / name).status == 0
    assert content_type in unpack((tmp_path / name).read_bytes())["[Content_Types].xml"]


def test_an_output_cannot_be_named_as_another_format(tmp_path):
    result = redline("accept", NDA, "-o", tmp_path / "out.pdf")
    assert (result.status, list(tmp_path.iterdir())) == (1, [])
    assert "is a .docx file" in result.err


def test_without_libreoffice_the_file_must_be_saved_in_word(monkeypatch):
    monkeypatch.setattr(libreoffice, "find", lambda: None)
    with pytest.raises(DocxError, match="This is an RTF file; open it in Word"):
        read_document(rb"{\rtf1 Pay.\par}")


def test_a_damaged_doc_is_refused(saved):
    data = (saved / "nda.doc").read_bytes()
    with pytest.raises(DocxError, match="damaged"):
        read_document(data[:8] + bytes(600) + data[608:])


@pytest.fixture
def website():
    """A server's address, and the paths that it has been asked for."""
    asked = []

    class Handler(BaseHTTPRequestHandler):
        def parse_request(self):
            asked.append(self.raw_requestline)
            return False

    with HTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}", asked
        server.shutdown()


def odt(body):
    spaces = " ".join(
        f'xmlns:{name}="urn:oasis:names:tc:opendocument:xmlns:{urn}:1.0"'
        for name, urn in {
            "office": "office",
            "text": "text",
            "draw": "drawing",
            "m": "manifest",
        }.items()
    )
    kind = "application/vnd.oasis.opendocument.text"
    entries = f'<m:file-entry m:full-path="/" m:media-type="{kind}"/>'
    entries += '<m:file-entry m:full-path="content.xml" m:media-type="text/xml"/>'
    content = (
        f'<office:document-content {spaces} xmlns:xlink="http://www.w3.org/1999/xlink">'
        f"<office:body><office:text>{body}</office:text></office:body></office:document-content>"
    )
    manifest = f"<m:manifest {spaces}>{entries}</m:manifest>"
    with zipfile.ZipFile(saved := BytesIO(), "w") as archive:
        archive.writestr("mimetype", kind)
        archive.writestr("content.xml", content)
        archive.writestr("META-INF/manifest.xml", manifest)
    return saved.getvalue()


def linking_odt(address, file):
    section = '<text:section text:name="{0}"><text:section-source xlink:href="{0}"/></text:section>'
    picture = '<draw:frame text:anchor-type="as-char"><draw:image xlink:href="{}"/></draw:frame>'
    pictures = picture.format(f"{address}/a.png") + picture.format(PICTURE)
    return odt(f"<text:p>Pay.{pictures}</text:p>{section.format(address)}{section.format(file)}")


def linking_rtf(address, file):
    field = r'{{\field{{\*\fldinst {} "{}" \\d}}{{\fldrslt }}}}'
    links = [
        ("INCLUDEPICTURE", f"{address}/a.png"),
        ("INCLUDETEXT", file),
        ("INCLUDEPICTURE", PICTURE),
    ]
    return rf"{{\rtf1 Pay.{''.join(field.format(*link) for link in links)}\par}}".encode()


@pytest.mark.parametrize("linking", [linking_odt, linking_rtf])
def test_no_link_is_followed_in_converting(linking, website, tmp_path):
    require("soffice")
    (private := tmp_path / "private.txt").write_text("our walk-away position")
    address, asked = website
    document = read_document(linking(address, private.as_uri()))
    assert document.paragraphs[0].text == "Pay."
    assert not any(b"walk-away" in content for content in unpack(document.data).values())
    assert not any("media" in name for name in unpack(document.data))
    assert asked == []
