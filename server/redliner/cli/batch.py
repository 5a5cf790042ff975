"""Reviewing files from the command line: from paths and flags to a folder of results."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from docx_ops import Document
from redliner.cli.console import say
from redliner.cli.engine_flags import ChosenEngine
from redliner.cli.previous import round_before
from redliner.cli.private import PrivateWords
from redliner.cli.results import REDLINE, Results
from redliner.cli.saved import open_named, origin_of, playbook_of, require_no_work_lost
from redliner.cli.summary import progress_bar, show_summary
from redliner.contract import Contract
from redliner.contract.deal import bind, distinct_names, in_order_of, our_party
from redliner.errors import RedlinerError
from redliner.intake import open_document
from redliner.intake.bundle import names_in
from redliner.playbook import Playbook, load_playbook, open_playbook
from redliner.review import Options, Review, review
from redliner.review.failures import require_an_answer
from redliner.review.instructions import plain_instruction
from redliner.review.suggestion import suggest_playbook
from redliner.settings import DEFAULT_AUTHOR


class Batch:
    """What is wrong for every file is refused here, before the first is read."""

    def __init__(
        self,
        files: Sequence[Path],
        output: Path,
        engine: ChosenEngine,
        playbook: str | None,
        party: str | None,
        previous: Path | None,
        ours: Sequence[str] = (),
        instructions: Sequence[str] = (),
    ) -> None:
        settings = engine.settings
        self._output, self._engine = output, engine
        self._reviewed: list[str] = []
        last, sent = round_before(previous, len(set(files))) if previous else (None, [])
        if previous and last and last.review:
            playbook = playbook or playbook_of(last.review, previous.parent)
        elif previous:
            say(f"No report is beside {previous}, so this round has no history from the last.")
        self._playbook = (playbook, _open_playbook(playbook)) if playbook else None
        self._inputs = [*files, *sent]
        self._options = Options(
            party=party,
            author=settings.author or DEFAULT_AUTHOR,
            thorough=settings.thorough,
            previous=last.sent if last else None,
            earlier=last.review if last else None,
            received=last.received if last else None,
            ours=tuple(ours),
            instructions=tuple(map(plain_instruction, instructions)),
        )
        if not settings.author:
            name = last.review.author if last and last.review else DEFAULT_AUTHOR
            say(f"Changes will carry the name “{name}”. Give your own with --author.")

    def review(self, files: Sequence[Path]) -> None:
        """One contract: a file, or the several files of a deal."""
        first = files[0]
        document, sources = self._open(files)
        # Two contracts of one name, from different folders, get results of their own.
        self._reviewed.append(first.name)
        name = Path(distinct_names(self._reviewed)[-1]).stem
        results = Results(self._output, name, names_in(document))
        results.prepare(self._inputs)
        require_no_work_lost(results)
        chosen, playbook = self._playbook or self._assume_playbook(first, document)
        result = asyncio.run(self._run(first, document, playbook))
        origin = origin_of(sources, chosen, self._output)
        result, written = results.write(document, playbook, result, origin)
        private = PrivateWords(document, result, origin).waiting() if result.notices else {}
        show_summary(first, Contract.of(document), result, private, written)
        if results.drafts(REDLINE)[0] not in written:
            raise RedlinerError("Only the reports were written.")
        require_an_answer(result)

    def _open(self, files: Sequence[Path]) -> tuple[Document, list[tuple[Path, Document]]]:
        """The contract, and the file of each of its documents in their order."""
        if len(files) == 1:
            document = open_document(files[0])
            return document, [(files[0], document)]
        names = distinct_names(_storable(file.name) for file in files)
        opened = {name: (file, open_named(file)) for name, file in zip(names, files, strict=True)}
        deal: Document = bind((name, document) for name, (_, document) in opened.items())
        if self._options.previous:
            deal = in_order_of(self._options.previous, deal)
        return deal, [opened[name] for name in names_in(deal)]

    async def _run(self, file: Path, document: Document, playbook: Playbook) -> Review:
        async with self._engine.open() as engine:
            with progress_bar(", ".join(names_in(document)) or file.name) as on_progress:
                options = replace(self._options, on_progress=on_progress)
                return await review(document, playbook, engine, options)

    def _assume_playbook(self, file: Path, document: Document) -> tuple[str, Playbook]:
        wanted = self._options.party
        party = our_party(document, wanted, None)[0] if wanted else None
        name = suggest_playbook(Contract.of(document), party)
        say(f"{file}: Assumed the playbook {name}. Choose another with --playbook.")
        return name, load_playbook(name)


def _open_playbook(name_or_path: str) -> Playbook:
    imported = open_playbook(name_or_path)
    for remark in imported.remarks:
        say(remark)
    return imported.playbook


def _storable(name: str) -> str:
    """A file's name need not be Unicode, and a zip would read a backslash as a folder."""
    return name.encode(errors="replace").decode().replace("\\", "-")
