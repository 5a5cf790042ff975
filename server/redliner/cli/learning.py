"""`redline playbook learn`: from a folder of past deals to the lessons that a person accepts."""

import sys
from collections.abc import Iterator, Sequence
from functools import partial
from pathlib import Path

from typer import confirm

from redliner.cli.console import say, show
from redliner.errors import RedlinerError
from redliner.intake import SUFFIXES, open_document
from redliner.playbook import Playbook, offline_check
from redliner.teaching.learning import learn
from redliner.teaching.lessons import Lesson

_KINDS = {"example": "Example", "wording": "Wording", "fallback": "Fallback", "point": "New point"}


def lessons_in(
    folder: Path, playbook: Playbook, party: str | None, author: str | None
) -> tuple[Lesson, ...]:
    """A file that cannot be used is passed over, with the reason. Word's lock files start "~$"."""
    files = [
        (file.name, partial(open_document, file))
        for file in sorted(folder.iterdir())
        if file.is_file() and file.suffix.lower() in SUFFIXES and file.name[:2] not in ("~$", "._")
    ]
    learned = learn(playbook, files, party, author)
    for reason in learned.left_out:
        say(reason)
    if not learned.read:
        raise RedlinerError(f"{folder} holds no redline or signed contract that could be used.")
    say(f"Files read: {len(learned.read)}. Proposals: {len(learned.lessons)}.")
    return learned.lessons


def accepted(lessons: Sequence[Lesson], *, ask: bool, quietly: bool) -> Iterator[Lesson]:
    """With nobody at the terminal, all are accepted: they go only into a new file."""
    for lesson in lessons:
        if not quietly:
            show(_described(lesson))
        if (
            quietly
            or not (ask and sys.stdin.isatty())
            or confirm("Accept?", default=True, err=True)
        ):
            yield lesson


def _described(lesson: Lesson) -> str:
    lines = [
        f"\n{_KINDS[lesson.kind]}: {lesson.title} (from {', '.join(lesson.sources)})",
        lesson.text,
    ]
    if lesson.new:
        lines += filter(None, [offline_check(lesson.new)])
        lines += [f"Wording: {lesson.new.wording}"] * bool(lesson.new.wording)
    return "\n  ".join(lines)
