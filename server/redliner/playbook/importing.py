"""Choose how to read a file that is not YAML: as a table of positions, or as a standard form."""

from collections.abc import Sequence

import regex as re
from charset_normalizer import from_bytes

from docx_ops import Document, DocxError
from redliner.errors import RedlinerError
from redliner.playbook.form import derive_playbook
from redliner.playbook.reading import read_points
from redliner.playbook.schema import Imported
from redliner.playbook.tables.delimited import read_delimited, separator_of
from redliner.playbook.tables.grid import Grid, tidy
from redliner.playbook.tables.labelled import amendments_grid, labelled_grid
from redliner.playbook.tables.points import import_grids
from redliner.playbook.yaml_text import from_yaml
from redliner.text.sentences import TextBlock

_NO_HEADINGS = (
    "No row has headings such as “Issue” and “Position” with points beneath it. "
    "Name the column that says what you want “Position”."
)
_AMENDMENTS = (
    "This file lists optional amendments to a published form. Each became a point: "
    "delete those that you do not want."
)


def import_file(data: bytes, suffix: str, name: str) -> Imported:
    """Each library is imported for the kind of file that needs it."""
    match suffix:
        case ".yaml" | ".yml" | ".json":
            return Imported(read_points(*from_yaml(_text(data), name)))
        case ".xlsx" | ".xlsm":
            from redliner.playbook.tables.workbook import read_workbook

            return _table(read_workbook(data), name)
        case ".docx":
            return _word(data, name)
        case ".csv" | ".tsv" | ".tab" | ".txt":
            return _delimited(_text(data), name, may_be_prose=suffix == ".txt")
        case ".md" | ".markdown":
            from redliner.playbook.prose import read_markdown

            return _document(*read_markdown(_text(data)), name)
    raise RedlinerError("Save it as .xlsx, .docx, .csv, .tsv, .yaml, .md or .txt.")


def _text(data: bytes) -> str:
    best = from_bytes(data, cp_isolation=["utf_8", "utf_16", "cp1252"], threshold=1).best()
    if best is None or "\0" in str(best):
        raise RedlinerError(
            "It holds null bytes or is not in a known encoding. Save it as UTF-8 text."
        )
    return str(best)


def _table(grids: Sequence[Grid], name: str) -> Imported:
    if imported := import_grids(grids, name):
        return imported
    raise RedlinerError(_NO_HEADINGS)


def _delimited(text: str, name: str, *, may_be_prose: bool) -> Imported:
    if separator := separator_of(text):
        return _table([read_delimited(text, separator)], name)
    if not may_be_prose or len(re.findall(r"\w\t[^\t\n]{1,500}\t\w", text)) > 2:
        raise RedlinerError(_NO_HEADINGS)
    from redliner.playbook.prose import read_plain

    return _document(read_plain(text), [], name)


def _word(data: bytes, name: str) -> Imported:
    from redliner.playbook.tables.word import read_word_tables

    try:
        document = Document(data)
        grids = read_word_tables(document.accept())
    except DocxError as error:
        raise RedlinerError(str(error)) from None
    # A table whose headings were not understood may hold internal notes: it is no part of a form.
    return _document([p for p in document.paragraphs if not p.in_table], grids, name)


def _document(paragraphs: Sequence[TextBlock], grids: Sequence[Grid], name: str) -> Imported:
    labelled = labelled_grid(tidy(p.text) for p in paragraphs if p.story == "body")
    if imported := import_grids(grids, name) or import_grids([labelled], name):
        return imported
    if amendments := amendments_grid(grids):
        return Imported(_table([amendments], name).playbook, (_AMENDMENTS,))
    form = derive_playbook(paragraphs, name)
    unread = ("Its tables were not read.",) if grids else ()
    return Imported(form.playbook, (*form.remarks, *unread))
