""".doc, .rtf and .odt files, converted by LibreOffice in a profile that is thrown away."""

import os
import shutil
from pathlib import Path
from tempfile import TemporaryDirectory

import regex as re

from docx_ops import DocxError
from redliner.files import require_room
from redliner.intake import child

# Naming the filter keeps LibreOffice from reading a damaged file as plain text or a web page.
FILTERS = {"doc": "MS Word 97", "rtf": "Rich Text Format", "odt": "writer8"}
MOST_SECONDS = 120
_ROOM_TO_CONVERT = 5_000_000

_USUAL_FOLDERS = (
    "/Applications/LibreOffice.app/Contents/MacOS",
    r"C:\Program Files\LibreOffice\program",
)
# Whatever its settings say, LibreOffice fetches an RTF file's INCLUDEPICTURE. So only the codes of
# fields that plainly link to nothing are let through; the others keep their results.
_OTHER_FIELD = re.compile(
    rb"""(?:\\\*\s*)? \\fldinst (?![a-z]) (?!
        (?: [\s{] | \\(?:rtlch|ltrch|[lh][oi]ch|dbch|fcs|a?(?:fs?|b|i|ul|caps)|cf|lang[a-z]*|noproof
                         |(?:ins|char)rsid) -?\d* (?![a-z]) )*+
        (?: PAGE | NUMPAGES | PAGEREF | REF | TOC | SEQ | HYPERLINK | FORM[A-Z]+ | AUTONUM[A-Z]*
          | LISTNUM | SYMBOL ) [ }]
    )""",
    re.VERBOSE,
)
_SETTINGS = Path(__file__).with_name("libreoffice.xcu")


def find() -> str | None:
    """The path of LibreOffice's program, if it is installed."""
    return shutil.which("soffice", path=os.pathsep.join([*os.get_exec_path(), *_USUAL_FOLDERS]))


def to_docx(data: bytes, kind: str) -> bytes:
    """`kind` is a key of `FILTERS`. No macro is run and no link is followed."""
    with TemporaryDirectory(prefix="redliner-", ignore_cleanup_errors=True) as name:
        folder = Path(name)
        source, profile = folder / f"contract.{kind}", folder / "profile"
        source.write_bytes(_OTHER_FIELD.sub(rb"\\*\\skipped ", data) if kind == "rtf" else data)
        (profile / "user").mkdir(parents=True)
        shutil.copyfile(_SETTINGS, profile / "user" / "registrymodifications.xcu")
        command = [
            *(find() or "soffice", f"-env:UserInstallation={profile.as_uri()}"),
            *("--headless", "--norestore", f"--infilter={FILTERS[kind]}"),
            *("--convert-to", "docx:MS Word 2007 XML", "--outdir", name, str(source)),
        ]
        status, _ = child.run(command, MOST_SECONDS)
        if status or not (result := source.with_suffix(".docx")).exists():
            require_room(folder, _ROOM_TO_CONVERT)  # It does not say why it failed.
            raise DocxError(
                f"This .{kind} file is damaged or has a password, so LibreOffice could not convert"
                " it; open it in Word and save it as a .docx file."
            )
        return result.read_bytes()
