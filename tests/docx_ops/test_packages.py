import struct
import subprocess
import sys
import zipfile
from io import BytesIO

import pytest
import regex as re

from docx_ops import Document, DocxError
from tests.docx_ops import boilerplate as xml
from tests.docx_ops.notation import docx, markup, pack, part, raw, texts, unpack
from tests.docx_ops.oracle import select
from tests.docx_ops.redlining import insert, redline, replace

PLAIN = docx("Before", "Pay ten café", "After")
STRICT = "http://purl.oclc.org/ooxml/wordprocessingml/main"
OLE = b"\xd0\xcf\x11\xe0" + bytes(100)


def rewritten(change):
    """PLAIN with `change` applied to the text of each part, and to its name."""
    return pack({change(name): change(content.decode()) for name, content in unpack(PLAIN).items()})


def with_body(source):
    return docx(parts={"word/document.xml": source})


def strict(text):
    relationships = "http://purl.oclc.org/ooxml/officeDocument/relationships"
    return text.replace(xml.W, STRICT).replace(f"{xml.OFFICE}/relationships", relationships)


SAVED_OTHERWISE = {
    "ISO Strict": rewritten(strict),
    "another prefix": rewritten(
        lambda text: re.sub(r"(?<=[</ ])w(?=:)|(?<=xmlns:)w(?==)", "ns0", text)
    ),
    "no prefix": with_body(
        re.sub("(</?)w:", r"\1", part(PLAIN)).replace(" xmlns:w=", f' xmlns="{xml.W}" xmlns:w=')
    ),
    "another main part": rewritten(lambda text: text.replace("document.xml", "main2.xml")),
    "an absolute target": rewritten(lambda text: text.replace('"word/document', '"/WORD/document')),
    "a byte order mark": with_body("\ufeff" + part(PLAIN)),
    "UTF-16": with_body(part(PLAIN).replace("UTF-8", "UTF-16").encode("utf-16")),
    "Latin-1": with_body(part(PLAIN).replace("UTF-8", "ISO-8859-1").encode("latin-1")),
    "indentation": with_body(re.sub("(<w:(?:p|r|t) |<w:r>|</w:[pr]>)", r"\n  \1", part(PLAIN))),
    "XML comments": with_body(
        part(PLAIN).replace("<w:body>", "<w:body><!-- <w:p> --><?x </w:p>?>")
    ),
    "no settings or styles": docx(
        "Before", "Pay ten café", "After", settings=None, parts={"word/styles.xml": None}
    ),
}


@pytest.mark.parametrize("data", SAVED_OTHERWISE.values(), ids=SAVED_OTHERWISE)
def test_a_file_saved_another_way_gives_the_same_redline(data):
    edits = [replace("ten", "two", "p2", comment="Why?"), insert("New", "p3")]
    redlined = Document(data).redline(edits, author="Us")
    assert markup(redlined) == ["Before", "Pay [-ten-][+two+] café", "After[+¶+]", "[+New+]"]
    assert [comment.text for comment in Document(redlined).comments] == ["Why?"]
    assert "trackRevisions" in part(redlined, "settings")
    assert texts(Document(redlined).reject()) == texts(PLAIN)


def test_iso_strict_stays_strict():
    edits = [replace("ten", "two", "p2", comment="Why?")]
    parts = unpack(Document(rewritten(strict)).redline(edits, author="Us"))
    assert not any(xml.W.encode() in content for content in parts.values())
    assert xml.OFFICE.encode() not in parts["word/_rels/document.xml.rels"]


def test_whatever_is_not_edited_stays_byte_for_byte():
    extras = {"word/media/a.png": b"\x89PNG", "customXml/item1.xml": "<a  b='c'/>"}
    odd = "<w:p  ><w:r><w:t>&#65;</w:t></w:r></w:p  >"
    data = docx(raw(odd), "Pay ten", raw(odd), settings="<w:trackRevisions/>", parts=extras)
    before, after = unpack(data), unpack(redline(data, replace("ten", "two", "p2")))
    assert list(after) == list(before)
    assert [name for name in before if before[name] != after[name]] == ["word/document.xml"]
    assert after["word/document.xml"].count(odd.encode()) == 2


@pytest.mark.parametrize("switch", ["", '<w:trackRevisions w:val="false"/>'])
def test_track_changes_is_switched_on_in_its_place(switch):
    data = docx("Pay", settings=f'<w:zoom w:percent="90"/>{switch}<w:defaultTabStop w:val="7"/>')
    setting = select(redline(data), "/w:settings/*", "settings")[1]
    assert (setting.tag, setting.items()) == (f"{{{xml.W}}}trackRevisions", [])


def test_protection_and_signatures_are_kept_and_told():
    protection = '<w:documentProtection w:edit="readOnly" w:enforcement="1"/>'
    links = {
        f"{xml.OFFICE}/relationships/officeDocument": "word/document.xml",
        "x/origin": "o.sigs",
    }
    parts = {"_rels/.rels": xml.relationships(links), "o.sigs": ""}
    data = docx("Pay ten", settings=protection, parts=parts)
    protected, signed = Document(redline(data, replace("ten", "two"))).notices
    assert "protected against editing" in protected
    assert "digitally signed" in signed
    assert Document(docx("Pay", settings=protection.replace('"1"', '"0"'))).notices == []


def test_add_ins_are_removed_with_every_mention():
    links = {
        f"{xml.OFFICE}/relationships/officeDocument": "word/document.xml",
        "x/webextensiontaskpanes": "word/webextensions/taskpanes.xml",
    }
    parts = {
        "_rels/.rels": xml.relationships(links),
        "word/webextensions/taskpanes.xml": "<a/>",
        "word/webextensions/_rels/taskpanes.xml.rels": xml.relationships(
            {"x/webextension": "1.xml"}
        ),
        "word/webextensions/1.xml": "<a/>",
    }
    left = unpack(Document(docx("Pay", parts=parts)).without_addins())
    assert list(left) == list(unpack(PLAIN))
    assert b"webextension" not in left["_rels/.rels"]
    assert Document(PLAIN).without_addins() is PLAIN


def claiming(size, name="word/document.xml"):
    """PLAIN with a false size in its directory, as a small file that unpacks to a huge one has."""
    data = bytearray(PLAIN)
    struct.pack_into("<I", data, data.rindex(name.encode()) - 22, size)
    return bytes(data)


def bzipped():
    with zipfile.ZipFile(saved := BytesIO(), "w", zipfile.ZIP_BZIP2) as archive:
        archive.writestr("word/document.xml", "x")
    return saved.getvalue()


ENTITY = '<!DOCTYPE a [<!ENTITY e SYSTEM "secret.txt">]><w:document'
UNUSABLE = {
    "empty": lambda: b"",
    "a PDF": lambda: b"%PDF-1.7",
    "an RTF": lambda: b"{\\rtf1",
    "old-style .doc file;": lambda: OLE + "WordDocument".encode("utf-16-le"),
    "is encrypted": lambda: OLE + "EncryptedPackage".encode("utf-16-le"),
    "web page": lambda: b"\xef\xbb\xbf<html>",
    "not a Word document;": lambda: b"Dear Sir",
    "workbook": lambda: pack({"xl/workbook.xml": "<a/>"}),
    "OpenDocument": lambda: pack({"content.xml": "<a/>"}),
    "no Word document in it": lambda: pack({"nda.docx": PLAIN}),
    "Office file": lambda: with_body("<a/>"),
    "cut off": lambda: PLAIN[:-40],
    "damaged": lambda: with_body(part(PLAIN)[:-9]),
    "damaged or": lambda: claiming(9),
    "compressed in a way": bzipped,
    "same name": lambda: docx(parts={"word/Document.xml": "<a/>"}),
    "type declaration": lambda: with_body(part(PLAIN).replace("<w:document", ENTITY)),
    "larger than 100 MB": lambda: PLAIN + bytes(100_000_000),
    "unpacks to more than 500 MB": lambda: claiming(600_000_000),
    "100 MB of XML": lambda: claiming(200_000_000),
    "5,000 parts": lambda: docx(parts=dict.fromkeys(map(str, range(5000)), "")),
    "6,000,000 XML tags": lambda: docx(raw("<a/>" * 6_000_000)),
    "10 MB of text": lambda: docx("a" * 11_000_000),
    "256 levels": lambda: docx(raw("<w:sdt>" * 300 + "</w:sdt>" * 300)),
}


@pytest.mark.parametrize("cause", UNUSABLE)
def test_an_unusable_file_gets_one_sentence_that_names_the_cause(cause):
    with pytest.raises(DocxError, match=cause) as refusal:
        Document(UNUSABLE[cause]())
    assert ". " not in str(refusal.value)


def test_a_path_is_opened_or_explained(tmp_path):
    (tmp_path / "a.docx").write_bytes(PLAIN)
    assert Document.open(tmp_path / "a.docx").data == PLAIN
    with pytest.raises(DocxError, match="cannot be read"):
        Document.open(tmp_path / "b.docx")


def test_the_deepest_nesting_allowed_can_be_edited():
    source = part(docx("Pay ten")).replace("<w:r>", "<w:smartTag>" * 240 + "<w:r>")
    data = with_body(source.replace("</w:r>", "</w:r>" + "</w:smartTag>" * 240))
    assert texts(Document(data).redline([replace("ten", "two")], author="Us")) == ["Pay two"]


def test_the_package_needs_only_lxml():
    heavy = "{'docx', 'rapidfuzz', 'regex', 'pydantic', 'numpy', 'redliner'}"
    code = f"import sys, docx_ops; sys.exit(len({heavy} & set(sys.modules)))"
    assert subprocess.run([sys.executable, "-c", code], check=False).returncode == 0
