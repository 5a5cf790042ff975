"""A review that the command line saved, opened again with the files that it came from."""

import os
from collections.abc import Iterator, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from pathlib import Path

from docx_ops import Document, DocxError
from redliner.cli.console import say
from redliner.cli.results import RECORD, Results, digest
from redliner.errors import RedlinerError
from redliner.intake import open_document
from redliner.intake.bundle import Bundle
from redliner.negotiation.succession import was_read
from redliner.outcomes import Origin, Review, Source
from redliner.playbook import Playbook, builtin_names, load_playbook, playbook_version
from redliner.report import read_report


@dataclass(frozen=True)
class SavedReview:
    """`origin` is as seen from the folder of `results`, where new files go."""

    review: Review
    document: Document
    playbook: Playbook
    origin: Origin
    results: Results


def origin_of(files: Sequence[tuple[Path, Document]], playbook: str, folder: Path) -> Origin:
    """Paths are relative, so that a matter's folder can be moved or shared whole."""
    sources = tuple(Source(_seen_from(folder, path), _text_digest(d)) for path, d in files)
    is_built_in = playbook in builtin_names()
    return Origin(sources, playbook if is_built_in else _seen_from(folder, Path(playbook)))


def open_report(path: Path) -> Review:
    try:
        return read_report(path.read_bytes())
    except RedlinerError as error:
        raise RedlinerError(f"{path}: {error}") from error


def open_named(path: Path) -> Document:
    """`open_document`, where an error has to say which of several files is at fault."""
    try:
        return open_document(path)
    except DocxError as error:
        raise RedlinerError(f"{path}: {error}") from error


def open_saved(
    report: Path, contracts: Sequence[Path], playbook: str | None, output: Path | None
) -> SavedReview:
    """`contracts` and `playbook` are where to look first, if the review's files have moved."""
    review, folder = open_report(report), report.parent
    files = list(_sources(review, folder, contracts))
    document = _bound(review, files)
    if not review.origin and not was_read(document, review):
        raise RedlinerError(f"{files[0][0]} is not the contract that this report is about.")
    name = playbook or playbook_of(review, folder)
    rules = load_playbook(name)
    if not any(point.id == result.id for point in rules.points for result in review.points):
        raise RedlinerError(
            f"The review used the playbook “{review.playbook}”, and this is not it."
        )
    if playbook_version(rules) != review.playbook_version:
        say("The playbook has changed since the review. Its points were not checked again.")

    stem = report.name.removesuffix(f".{RECORD}").removesuffix(".json")
    results = Results(output or folder, stem, review.documents)
    results.prepare(path for path, _ in files)
    before = review.origin or Origin((), "")
    _require_unedited(results, before, "a decision")
    origin = origin_of(files, name, results.folder)
    origin = replace(origin, warnings=before.warnings, omitted=before.omitted)
    return SavedReview(review, document, rules, origin, results)


def contract_of(review: Review, folder: Path) -> Document | None:
    """What a report in this folder is about, if that is still where it was."""
    with suppress(RedlinerError):
        return _bound(review, list(_sources(review, folder, ())))
    return None


def require_no_work_lost(results: Results) -> None:
    """A new review may take the place of an old one, but not of what a person did with it."""
    record = results.path(RECORD)
    try:
        old = read_report(record.read_bytes())
    except (OSError, RedlinerError):
        return
    origin = old.origin or Origin((), "")
    _require_unedited(results, origin, "a new review")
    if origin.omitted or any(item.decision for item in old.items()):
        raise RedlinerError(
            f"{record} holds your decisions, and a new review would drop them. "
            "Remove it, or give another folder with -o."
        )


def _require_unedited(results: Results, origin: Origin, cause: str) -> None:
    for path in (path for path in results.paths if path.name in origin.written and path.is_file()):
        if digest(path.read_bytes()) != origin.written[path.name]:
            raise RedlinerError(
                f"{path} has been changed since it was written, and {cause} would replace it. "
                "Move it, or give another folder with -o."
            )


def _bound(review: Review, files: Sequence[tuple[Path, Document]]) -> Document:
    if not review.documents:
        return files[0][1]
    return Bundle({n: d.data for n, (_, d) in zip(review.documents, files, strict=True)})


def _sources(
    review: Review, folder: Path, given: Sequence[Path]
) -> Iterator[tuple[Path, Document]]:
    offered = [(path, open_named(path)) for path in given]
    if not review.origin:
        if len(offered) != max(1, len(review.documents)):
            raise RedlinerError("This report does not say where its contract is. Give --contract.")
        yield from offered
        return
    for source in review.origin.sources:
        places = (folder / source.path, folder / Path(source.path).name)
        found = (each for each in offered if _text_digest(each[1]) == source.digest)
        there = (
            (path, document)
            for path in places
            if path.is_file() and _text_digest(document := open_named(path)) == source.digest
        )
        if not (file := next(found, None) or next(there, None)):
            what = "has changed since the review" if places[0].exists() else "is no longer there"
            raise RedlinerError(
                f"{os.path.normpath(places[0])} {what}. Give the reviewed file with --contract."
            )
        yield file


def playbook_of(review: Review, folder: Path) -> str:
    """The name or path of the playbook that a report in this folder was made with."""
    if review.origin:
        name = review.origin.playbook
        if name in builtin_names():
            return name
        if (folder / name).is_file():
            return str(folder / name)
    for name in builtin_names():
        if load_playbook(name).name == review.playbook:
            return name
    raise RedlinerError(f"The playbook “{review.playbook}” was not found. Give it with --playbook.")


def _seen_from(folder: Path, path: Path) -> str:
    with suppress(ValueError):  # Windows has no relative path to another drive.
        path = Path(os.path.relpath(path.resolve(), folder.resolve()))
    return path.as_posix().encode(errors="replace").decode()


def _text_digest(document: Document) -> str:
    """Of the words alone, so that a file may be saved again or a PDF converted again."""
    return digest("\n".join(p.text for p in document.paragraphs).encode(errors="replace"))
