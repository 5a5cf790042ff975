"""Reviewing files from the command line: from paths and flags to the four output files."""

import asyncio
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

from docx_ops import Document, DocxError
from redliner.cli.console import say
from redliner.cli.engine_flags import ChosenEngine
from redliner.cli.summary import progress_bar, show_summary
from redliner.cli.writable import require_writable
from redliner.contract import Contract
from redliner.contract.parties import choose_party
from redliner.errors import RedlinerError
from redliner.files import require_new_name, write_whole
from redliner.intake import open_document
from redliner.negotiation import draft_reviewed
from redliner.playbook import Playbook, load_playbook, open_playbook
from redliner.report import WithheldError, download, read_report, report_html, report_json
from redliner.review import Options, Review, review
from redliner.review.failures import require_an_answer
from redliner.review.instructions import plain_instruction
from redliner.review.suggestion import suggest_playbook
from redliner.settings import DEFAULT_AUTHOR

_REDLINE, _CLEAN, _PAGE, _RECORD = "with-changes.docx", "clean.docx", "report.html", "report.json"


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
        self._inputs = [*files, *filter(None, [previous])]
        self._output, self._engine = output, engine
        self._playbook = _open_playbook(playbook) if playbook else None
        self._names: set[str] = set()
        earlier = _review_beside(previous) if previous else None
        self._options = Options(
            party=party,
            author=settings.author or DEFAULT_AUTHOR,
            thorough=settings.thorough,
            previous=_sent_draft(previous) if previous else None,
            earlier=earlier,
            received=_reviewed_beside(previous, earlier) if previous and earlier else None,
            ours=tuple(ours),
            instructions=tuple(map(plain_instruction, instructions)),
        )
        if not settings.author:
            say(f"Changes will carry the name “{DEFAULT_AUTHOR}”. Give your own with --author.")

    def review(self, file: Path) -> None:
        document = open_document(file)
        paths = self._paths(file)
        playbook = self._playbook or self._assume_playbook(file, document)
        result = asyncio.run(self._run(file, document, playbook))
        contents, notices = _downloads(document, playbook, result)
        result = replace(result, notices=tuple(dict.fromkeys((*result.notices, *notices))))
        contents[_PAGE] = report_html(document, result, file.name).encode(errors="replace")
        contents[_RECORD] = report_json(result)
        for ending, path in paths.items():
            if ending in contents:
                write_whole(path, contents[ending])
            else:
                path.unlink(missing_ok=True)  # One from an earlier run would mislead.
        show_summary(file, Contract.of(document), result, [paths[e] for e in contents])
        if _REDLINE not in contents:
            raise RedlinerError("Only the reports were written.")
        require_an_answer(result)

    async def _run(self, file: Path, document: Document, playbook: Playbook) -> Review:
        async with self._engine.open() as engine:
            with progress_bar(file.name) as on_progress:
                options = replace(self._options, on_progress=on_progress)
                return await review(document, playbook, engine, options)

    def _assume_playbook(self, file: Path, document: Document) -> Playbook:
        contract, wanted = Contract.of(document), self._options.party
        party = choose_party(contract, wanted, None)[0] if wanted else None
        name = suggest_playbook(contract, party)
        say(f"{file}: Assumed the playbook {name}. Choose another with --playbook.")
        return load_playbook(name)

    def _paths(self, file: Path) -> dict[str, Path]:
        """Two contracts of one name, from different folders, get results of their own."""
        name, copies = file.stem, 1
        while name.casefold() in self._names:
            copies += 1
            name = f"{file.stem}-{copies}"
        self._names.add(name.casefold())
        paths = {e: self._output / f"{name}.{e}" for e in (_REDLINE, _CLEAN, _PAGE, _RECORD)}
        for path in paths.values():
            require_new_name(path, self._inputs)
        self._output.mkdir(parents=True, exist_ok=True)
        require_writable(paths.values())
        return paths


def _downloads(
    document: Document, playbook: Playbook, result: Review
) -> tuple[dict[str, bytes], list[str]]:
    """The files that may go out, and what the user should know about them or their absence."""
    contents: dict[str, bytes] = {}
    notices: list[str] = []
    try:
        redline = download("with-changes", document, playbook, result)
        contents[_REDLINE] = redline.data
        notices += redline.warnings
        contents[_CLEAN] = download("clean", document, playbook, result).data
    except WithheldError as reason:
        notices.append(f"No {'clean copy' if contents else 'redline'}. {reason}")
    return contents, notices


def _open_playbook(name_or_path: str) -> Playbook:
    imported = open_playbook(name_or_path)
    for remark in imported.remarks:
        say(remark)
    return imported.playbook


def _sent_draft(path: Path) -> Document:
    try:
        return open_document(path)
    except DocxError as error:
        raise RedlinerError(f"{path}: {error}") from error


def _review_beside(sent: Path) -> Review | None:
    """A draft that still lies beside its report brings the negotiation so far with it."""
    record = _beside(sent, _RECORD)
    try:
        return read_report(record.read_bytes()) if record.is_file() else None
    except RedlinerError as error:
        raise RedlinerError(f"{record}: {error}") from error


def _reviewed_beside(sent: Path, earlier: Review) -> Document | None:
    """A clean copy does not show what we changed, but the redline beside it does."""
    redline = _beside(sent, _REDLINE)
    is_clean = sent.name.endswith(_CLEAN) and redline.is_file()
    return draft_reviewed(_sent_draft(redline), earlier) if is_clean else None


def _beside(sent: Path, ending: str) -> Path:
    return sent.with_name(sent.name.removesuffix(_REDLINE).removesuffix(_CLEAN) + ending)
