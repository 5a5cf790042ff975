"""The round before, from the draft that we sent and what still lies beside it."""

from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path

from docx_ops import Document
from redliner.cli.results import CLEAN, RECORD, REDLINE, Results
from redliner.cli.saved import contract_of, open_named, open_report
from redliner.errors import RedlinerError
from redliner.intake.bundle import Bundle
from redliner.negotiation import LastRound, draft_reviewed
from redliner.outcomes import Review


def round_before(sent: Path, documents: int) -> tuple[LastRound, list[Path]]:
    """The round, and the files that were sent. For a deal, `sent` is any one of them.

    A draft that still lies beside its report brings the negotiation so far with it.
    """
    ending = CLEAN if sent.name.endswith(CLEAN) else REDLINE
    name = sent.name.removesuffix(ending).removesuffix(".")
    results = Results(sent.parent, name)
    earlier: Review | None
    if documents > 1:
        earlier = _deal_of(sent, ending)
        results = Results(sent.parent, name, earlier.documents)
        files = results.drafts(ending)
    else:
        record, files = results.path(RECORD), [sent]
        earlier = open_report(record) if record.is_file() else None
    received = None
    # No draft that went out shows the words that were left out of it.
    if earlier and earlier.origin and earlier.origin.left_out:
        received = contract_of(earlier, sent.parent)
    # A clean copy does not show what we changed, but the redline beside it does.
    elif earlier and ending == CLEAN and all(map(Path.is_file, results.drafts(REDLINE))):
        received = draft_reviewed(_opened(results.drafts(REDLINE), results.documents), earlier)
    return LastRound(_opened(files, results.documents), earlier, received), files


def _deal_of(sent: Path, ending: str) -> Review:
    for record in sorted(sent.parent.glob(f"*.{RECORD}")):
        with suppress(RedlinerError):
            review = open_report(record)
            if review.documents and sent in Results(sent.parent, "", review.documents).drafts(
                ending
            ):
                return review
    raise RedlinerError(
        f"{sent} is not beside the report of a deal. Give a file in the folder that --deal wrote."
    )


def _opened(files: Sequence[Path], names: Sequence[str]) -> Document:
    if not names:
        return open_named(files[0])
    return Bundle({name: open_named(file).data for name, file in zip(names, files, strict=True)})
