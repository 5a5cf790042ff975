"""Edits that touch the same words."""

from collections import defaultdict
from collections.abc import Iterator
from itertools import filterfalse

from docx_ops.editing.edits import Problem
from docx_ops.editing.steps import Step, quoted
from docx_ops.reading.index import Index
from docx_ops.reading.stories import Passage


def overlaps(steps: list[Step], index: Index) -> Iterator[Problem]:
    """Of two edits that touch the same words, the later one in the list is refused."""
    clashes: dict[int, Step] = {}
    changing: dict[Passage, list[Step]] = defaultdict(list)
    for step in steps:
        if step.op in ("replace", "delete_paragraph"):
            changing[step.copies[0]].append(step)
    pairs = [pair for own in changing.values() if len(own) > 1 for pair in _touching(own)]
    doomed = {
        dependant: step
        for step in steps
        if step.op == "delete_paragraph"
        for dependant in index.stories.dependants(step.copies[0])
    }
    for step in steps:
        if step.copies[0] in doomed and step.op in ("replace", "insert_after"):
            pairs.append((doomed[step.copies[0]], step))
    for pair in pairs:
        earlier, later = sorted(pair, key=lambda step: step.number)
        clashes.setdefault(later.number, earlier)
    for number, earlier in clashes.items():
        words = quoted(earlier.text[earlier.placement.start : earlier.placement.end])
        message = f"Another edit already changes {words}; make the two into one edit."
        yield Problem(number, "CHANGES_OVERLAP", message)


def _appended(step: Step) -> str:
    """The words, if an edit does nothing but add some after its paragraph's last sentence."""
    splice = step.placement.splices[0]
    follows_sentence = step.text.rstrip("\"”’') ").endswith((".", ";", "。"))
    return splice.text if follows_sentence and splice.start >= len(step.text.rstrip()) else ""


def _touching(steps: list[Step]) -> Iterator[tuple[Step, Step]]:
    """Sentences appended to a paragraph clash only with their double and with its deletion."""
    appending: dict[str, Step] = {}
    deleting = next((step for step in steps if step.op == "delete_paragraph"), None)
    for step in filter(_appended, steps):
        rival = deleting or appending.setdefault(_appended(step), step)
        if rival is not step:
            yield rival, step

    def reach(step: Step) -> tuple[int, int]:
        placement = step.placement
        start = min(placement.start, placement.splices[0].start)
        return start, max(placement.end, placement.splices[-1].end, start + 1)

    furthest = None
    for step in sorted(filterfalse(_appended, steps), key=reach):
        if furthest and reach(step)[0] < reach(furthest)[1]:
            yield furthest, step
        furthest = max(furthest or step, step, key=lambda step: reach(step)[1])
