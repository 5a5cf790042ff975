"""`redline review` and `redline demo`."""

import atexit
import gc
from pathlib import Path
from typing import Annotated

from typer import Argument, BadParameter, Exit, Option

from redliner.cli import options
from redliner.cli.console import explaining_refusals

Folder = Annotated[Path, Option("--output", "-o", help="The folder for the results.")]


def review(
    files: Annotated[list[Path], Argument(help="Contracts as Word files (.docx).")],
    output: Folder,
    playbook: Annotated[str | None, Option(help="A built-in playbook's name, or a file.")] = None,
    party: options.Party = None,
    author: options.Author = None,
    previous: Annotated[
        Path | None, Option(help="The draft that we sent, to catch changes they did not track.")
    ] = None,
    engine: options.Engine = None,
    model: options.Model = None,
    base_url: options.BaseUrl = None,
    thorough: options.Thorough = None,
    max_usd: options.MaxUsd = None,
    max_calls: options.MaxCalls = None,
    ledger: options.Ledger = None,
    authorization: options.Authorization = None,
) -> None:
    """Check contracts against a playbook; write each one's redline, clean copy and report."""
    # A review keeps most of what it makes, so collecting often, or on the way out, only costs time.
    gc.set_threshold(200_000)
    atexit.register(gc.freeze)
    from redliner.cli.batch import Batch
    from redliner.settings import load_settings

    if previous and len(files) > 1:
        raise BadParameter("It goes with one contract at a time.", param_hint="--previous")
    settings = load_settings(
        author=author,
        engine=engine,
        model=model,
        base_url=base_url,
        thorough=thorough,
        max_usd=max_usd,
        max_calls=max_calls,
    )
    batch = Batch(files, output, settings, playbook, party, previous, ledger, authorization)
    refused = False
    for file in dict.fromkeys(files):
        try:
            with explaining_refusals(str(file)):
                batch.review(file)
        except SystemExit:
            refused = True
    raise Exit(1 if refused else 0)


def demo(output: Folder = Path("out")) -> None:
    """Redline a bundled, fictional NDA, offline."""
    from redliner.files import write_whole

    contract = output / "nda.docx"
    write_whole(contract, Path(__file__).with_name("demo-nda.docx").read_bytes())
    review([contract], output, "nda-recipient", "recipient", "Redliner", engine="offline")
