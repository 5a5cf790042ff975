"""The files that a review leaves in a folder."""

import hashlib
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, replace
from pathlib import Path, PurePath

from docx_ops import Document
from redliner.files import require_new_name, require_writable, write_together
from redliner.intake.bundle import Bundle, files_in
from redliner.outcomes import Origin, Review
from redliner.playbook import Playbook
from redliner.report import WithheldError, download, report_html, report_json
from redliner.report.cover_note import cover_note
from redliner.report.downloads import clean_of
from redliner.report.issues import issues_list

REDLINE, CLEAN, COVER_NOTE = "with-changes.docx", "clean.docx", "cover-note.txt"
ISSUES, PAGE, RECORD = "issues.docx", "report.html", "report.json"


@dataclass(frozen=True)
class Results:
    """Each of a deal's `documents` has its own redline and clean copy. The rest bear `name`."""

    folder: Path
    name: str
    documents: Sequence[str] = ()

    def path(self, ending: str) -> Path:
        return self.folder / f"{self.name}.{ending}"

    def drafts(self, ending: str) -> list[Path]:
        """The redlines or the clean copies, in the order of the documents."""
        stems = [PurePath(document).stem for document in self.documents] or [self.name]
        return [self.folder / f"{stem}.{ending}" for stem in stems]

    @property
    def paths(self) -> list[Path]:
        shared = map(self.path, (COVER_NOTE, ISSUES, PAGE, RECORD))
        return [*self.drafts(REDLINE), *self.drafts(CLEAN), *shared]

    def prepare(self, inputs: Iterable[Path]) -> None:
        """Refuse now, before anything is paid for, what could not be written."""
        given = list(inputs)
        for path in self.paths:
            require_new_name(path, given)
        require_writable(self.paths)

    def write(
        self, document: Document, playbook: Playbook, review: Review, origin: Origin
    ) -> tuple[Review, list[Path]]:
        """The review as its report has it, with notices on the files, and the files written."""
        contents: dict[Path, bytes] = {}
        warnings = list(self._for_them(contents, document, playbook, review, origin.left_out))
        own = [notice for notice in review.notices if notice not in origin.warnings]
        title = PurePath(origin.sources[0].path).name if not self.documents else self.name
        if contents:  # Else it would speak of a redline that is not there.
            contents[self.path(ISSUES)] = issues_list(document, playbook, review, title)
        origin = replace(
            origin,
            written={path.name: digest(data) for path, data in contents.items()},
            warnings=tuple(warning for warning in warnings if warning not in own),
        )
        review = replace(review, notices=tuple(dict.fromkeys((*own, *warnings))), origin=origin)
        contents[self.path(PAGE)] = report_html(document, review, title).encode(errors="replace")
        contents[self.path(RECORD)] = report_json(review)
        write_together(contents)
        for path in self.paths:
            if path not in contents:
                path.unlink(missing_ok=True)  # One from an earlier run would mislead.
        return review, [path for path in self.paths if path in contents]

    def _for_them(
        self,
        contents: dict[Path, bytes],
        document: Document,
        playbook: Playbook,
        review: Review,
        left_out: Sequence[str],
    ) -> Iterator[str]:
        """Add the files that may go out, and yield what to know about them or their absence."""

        def add(ending: str, data: bytes) -> None:
            files = files_in(data).values() if isinstance(document, Bundle) else [data]
            contents.update(zip(self.drafts(ending), files, strict=True))

        try:
            redline = download("with-changes", document, playbook, review, leave_out=left_out)
            note = cover_note(document, playbook, review)
            add(REDLINE, redline.data)
            contents[self.path(COVER_NOTE)] = note.data
            yield from (*redline.warnings, *note.warnings)
            add(CLEAN, clean_of(redline, review))
        except WithheldError as reason:
            yield f"No {'clean copy' if contents else 'redline'}. {reason}"


def digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]
