"""`redline compare`: a blackline of two drafts."""

from pathlib import Path
from typing import Annotated

from typer import Argument, Exit, Option

from redliner.cli import options
from redliner.cli.console import explaining_refusals, say
from redliner.errors import RedlinerError
from redliner.files import require_new_name, write_whole

_KINDS = "Word, PDF, .doc, .rtf or .odt."
_NEW_NOTES = (
    "The new draft adds a footnote or endnote. A program that rejects changes by only stripping"
    " them is left with an empty note, and so not with exactly the old draft. Pass --new-notes to"
    " mark such notes all the same."
)


def compare(
    old: Annotated[Path, Argument(help=f"The earlier draft: {_KINDS}")],
    new: Annotated[Path, Argument(help=f"The later draft: {_KINDS}")],
    output: Annotated[Path, Option("--output", "-o", help="The .docx file to write.")],
    author: options.Author = None,
    new_notes: Annotated[
        bool, Option("--new-notes", help="Mark added footnotes and endnotes, and do not refuse.")
    ] = False,
) -> None:
    """Write the old draft with tracked changes that turn it into the new one."""
    from docx_ops import Document
    from redliner.comparing import compare_drafts, summary
    from redliner.intake import SUFFIXES, open_document
    from redliner.settings import DEFAULT_AUTHOR, load_settings

    if output.suffix.lower() in set(SUFFIXES) - {".docx"}:
        raise RedlinerError(f"The result is a .docx file, so it cannot be named {output}.")
    require_new_name(output, [old, new])
    drafts = []
    for path in (old, new):
        with explaining_refusals(str(path)):
            drafts.append(open_document(path))
    name = load_settings(author=author).author or DEFAULT_AUTHOR
    blackline = compare_drafts(drafts[0], drafts[1], name)
    if blackline.added_notes and not new_notes:
        raise RedlinerError(_NEW_NOTES)
    write_whole(output, blackline.data)
    for line in (*blackline.notices, f"Wrote {output}. {summary(Document(blackline.data))}"):
        say(line)
    if blackline.unmarked:
        say("\n  ".join(["These differences could not be marked in it:", *blackline.unmarked]))
        raise Exit(1)
