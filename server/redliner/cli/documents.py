"""Commands on one Word file, with no playbook: text, apply, accept and reject."""

import json
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

from typer import Argument, BadParameter, Exit, Option

from redliner.cli import options
from redliner.cli.console import say, show
from redliner.errors import RedlinerError
from redliner.files import require_new_name, write_whole

if TYPE_CHECKING:
    from docx_ops import Document

File = Annotated[Path, Argument(help="A Word file, or a PDF, .doc, .rtf or .odt to convert.")]
Output = Annotated[Path, Option("--output", "-o", help="The file to write.")]
Whose = Annotated[str | None, Option(help="Only this author's changes.")]

_OTHER_WORD_KINDS = (".docm", ".dotx", ".dotm")


def text(file: File, as_json: options.Json = False) -> None:
    """Print each paragraph with its id and number, as if all changes were accepted."""
    from redliner.intake import Converted

    document = _open(file)
    paragraphs = document.paragraphs
    for notice in document.notices if isinstance(document, Converted) else document.unread:
        say(notice)
    if as_json:
        rows = [
            {"id": p.id, "story": p.story, "label": p.label, "text": p.text} for p in paragraphs
        ]
        show(json.dumps(rows))
    else:
        show("\n".join(f"{p.id}\t{f'{p.label} {p.text}'.strip()}" for p in paragraphs if p.text))


def apply(
    file: File,
    edits_file: Annotated[Path, Argument(metavar="EDITS.json", help="A list of edits.")],
    output: Annotated[Path | None, Option("--output", "-o", help="The file to write.")] = None,
    author: options.Author = None,
    dry_run: Annotated[bool, Option("--dry-run", help="Check the edits; write nothing.")] = False,
    as_json: options.Json = False,
) -> None:
    """Write a list of edits as tracked changes, or nothing if any one has a problem."""
    from redliner.checks import check_markup, check_placement
    from redliner.checks.markup import may_hold_markup
    from redliner.cli.edit_file import read_edits
    from redliner.contract import Contract

    if output is None and not dry_run:
        raise BadParameter("Name the file to write, or pass --dry-run.", param_hint="-o")
    document, edits = _open(file, output), read_edits(edits_file)
    faults = check_placement(document, edits)
    if any(map(may_hold_markup, edits)):
        faults += check_markup(Contract.of(document), edits)
    faults.sort(key=lambda fault: fault.edit or 0)
    if output and not faults and not dry_run:
        require_new_name(output, [file, edits_file])
        write_whole(output, document.redline(edits, author=author or _usual_author()))
        for notice in (*document.notices, f"Wrote {output}."):
            say(notice)
    if as_json:
        show(json.dumps([{"edit": f.edit, "code": f.code, "message": f.message} for f in faults]))
    elif faults:
        show("\n".join(f"Edit {fault.edit}: {fault.code}: {fault.message}" for fault in faults))
    raise Exit(1 if faults else 0)


def accept(file: File, output: Output, author: Whose = None) -> None:
    """Accept tracked changes."""
    require_new_name(output, [file])
    write_whole(output, _open(file, output, author).accept(author))


def reject(file: File, output: Output, author: Whose = None) -> None:
    """Reject tracked changes."""
    require_new_name(output, [file])
    write_whole(output, _open(file, output, author).reject(author))


def _usual_author() -> str:
    from redliner.settings import DEFAULT_AUTHOR, load_settings

    return load_settings().author or DEFAULT_AUTHOR


def _open(file: Path, output: Path | None = None, author: str | None = None) -> "Document":
    """Word opens a file only under its own kind's extension, so the output's name decides it."""
    from docx_ops import Document
    from redliner.intake import open_document

    kind = output.suffix.lower() if output else ""
    if kind in _OTHER_WORD_KINDS and kind == file.suffix.lower():
        document = Document.open(file)
    elif kind in (*_OTHER_WORD_KINDS, ".pdf", ".doc", ".rtf", ".odt"):
        raise RedlinerError(f"The result is a .docx file, so it cannot be named {output}.")
    else:
        document = open_document(file)
    if author and author not in (authors := {revision.author for revision in document.revisions}):
        say(
            f"No change is by “{author}”. Changes are by: {', '.join(sorted(authors)) or 'nobody'}."
        )
    return document
