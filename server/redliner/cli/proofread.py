"""`redline proofread`: the slips in one contract, with no playbook."""

import json
from dataclasses import asdict
from pathlib import Path
from typing import Annotated

from typer import Option

from redliner.cli import options
from redliner.cli.console import say, show
from redliner.cli.documents import File
from redliner.errors import RedlinerError
from redliner.files import require_new_name, write_whole


def proofread(
    file: File,
    output: Annotated[
        Path | None,
        Option("--output", "-o", help="Also write this .docx, with the plain fixes tracked."),
    ] = None,
    author: options.Author = None,
    as_json: options.Json = False,
) -> None:
    """List broken references, undefined terms, blanks and other slips, with no playbook."""
    from redliner import proofreading
    from redliner.contract import Contract
    from redliner.intake import Converted, open_document
    from redliner.settings import DEFAULT_AUTHOR, load_settings

    if output:
        if output.suffix.lower() != ".docx":
            raise RedlinerError(f"The result is a .docx file, so it cannot be named {output}.")
        require_new_name(output, [file])
    document = open_document(file)
    for notice in document.notices if isinstance(document, Converted) else document.unread:
        say(notice)
    contract = Contract.of(document)
    proofreading.require_text(contract)
    notes = proofreading.proofread(document)
    fixes = [note.fix for note in notes if note.fix]
    if output:
        name = load_settings(author=author).author or DEFAULT_AUTHOR
        write_whole(output, document.redline([e for fix in fixes for e in fix], author=name))
    if as_json:
        show(json.dumps([asdict(note) for note in notes]))
    else:
        for note in notes:
            place = contract.cite(note.quote.paragraph, note.quote.text)
            show(f"{'*' if note.fix else ' '} {place[0].upper()}{place[1:]}: {note.statement}")
    say(_count(len(notes), len(fixes), output))


def _count(notes: int, fixes: int, output: Path | None) -> str:
    found = f"{notes or 'No'} {'note' if notes == 1 else 'notes'}."
    if output:
        return f"{found} Wrote {output}, with {fixes or 'none'} fixed."
    return f"{found} Pass -o to fix the {fixes} marked *, as tracked changes." if fixes else found
