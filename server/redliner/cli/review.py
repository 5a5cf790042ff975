"""`redline review` and `redline demo`."""

import atexit
import gc
import os
from pathlib import Path
from typing import Annotated

from typer import Argument, BadParameter, Exit, Option

from redliner.cli import options
from redliner.cli.console import explaining_refusals
from redliner.cli.engine_flags import EngineFlags, with_engine_flags

Folder = Annotated[Path, Option("--output", "-o", help="The folder for the results.")]


@with_engine_flags
def review(
    flags: EngineFlags,
    files: Annotated[list[Path], Argument(help="Contracts as Word files or PDFs.")],
    output: Folder,
    playbook: Annotated[str | None, Option(help="A built-in playbook's name, or a file.")] = None,
    deal: Annotated[
        bool, Option("--deal", help="Review the files as one contract, such as order and terms.")
    ] = False,
    party: options.Party = None,
    author: options.Author = None,
    previous: Annotated[
        Path | None, Option(help="The draft that we sent, to catch changes they did not track.")
    ] = None,
    ours: Annotated[
        list[str] | None,
        Option(metavar="NAME", help="A colleague whose changes and comments are in the file."),
    ] = None,
    instruct: Annotated[
        list[str] | None,
        Option(metavar="TEXT", help="A one-off request, such as “make clause 9 mutual”."),
    ] = None,
    thorough: options.Thorough = None,
) -> None:
    """Check contracts against a playbook; write redlines, clean copies and reports."""
    # A review keeps most of what it makes, so collecting often, or on the way out, only costs time.
    gc.set_threshold(2_000_000)
    atexit.register(gc.freeze)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # Its sums are small: more would only spin.
    from redliner.cli.batch import Batch

    if previous and len(files) > 1 and not deal:
        raise BadParameter("It goes with one contract or deal at a time.", param_hint="--previous")
    engine = flags.choose(author=author, thorough=thorough)
    batch = Batch(files, output, engine, playbook, party, previous, ours or (), instruct or ())
    refused = False
    distinct = list(dict.fromkeys(files))
    contracts = [distinct] if deal else [[file] for file in distinct]
    with engine.totalling(len(contracts)):
        for contract in contracts:
            try:
                with explaining_refusals(str(contract[0]) if len(contract) == 1 else ""):
                    batch.review(contract)
            except SystemExit:
                refused = True
            if contract is not contracts[-1]:
                gc.collect()
    raise Exit(1 if refused else 0)


def demo(output: Folder = Path("out")) -> None:
    """Redline a bundled, fictional NDA, offline."""
    from redliner.cli.batch import Batch
    from redliner.files import write_whole

    offline = EngineFlags(engine="offline").choose(author="Redliner")
    contract = output / "nda.docx"
    write_whole(contract, Path(__file__).with_name("demo-nda.docx").read_bytes())
    batch = Batch([contract], output, offline, "nda-recipient", "recipient", previous=None)
    batch.review([contract])
