"""Finding where each edit lands, or why it cannot."""

import re
from collections import defaultdict
from collections.abc import Sequence
from typing import get_args
from weakref import WeakKeyDictionary, proxy

from docx_ops.editing import paragraph_marks
from docx_ops.editing.edits import Code, Edit, Op, Placement, Problem, Splice
from docx_ops.editing.model_paragraphs import choose_like
from docx_ops.editing.overlaps import overlaps
from docx_ops.editing.splices import Target
from docx_ops.editing.steps import Step, quoted
from docx_ops.reading.blocks import following, runs_in
from docx_ops.reading.content import Role
from docx_ops.reading.field_numbers import opening_number
from docx_ops.reading.index import Index
from docx_ops.reading.stories import Passage

_UNWRITABLE = re.compile("[\x00-\x08\x0b\x0c\x0e-\x1f\ud800-\udfff\ufffe\uffff]")
_NEW_LINE = re.compile("\r\n?|\x0b")
_GAP = re.compile(r"[\s.:–—]+")
_BOUND = "Word refills these words from the document's properties, so change them in Word."
_LATEST: WeakKeyDictionary[Index, Target] = WeakKeyDictionary()


class _RefusalError(Exception):
    def __init__(self, code: Code, message: str) -> None:
        self.code, self.message = code, message


def place(edits: Sequence[Edit], index: Index) -> tuple[list[Step], list[Problem]]:
    numbers: dict[str, list[int]] = defaultdict(list)
    for number, edit in enumerate(edits):
        numbers[edit.paragraph].append(number)
    steps, problems = [], []
    for paragraph, own in numbers.items():
        target = earlier = None
        for number in own:
            try:
                target = target or _target(_passage(paragraph, index), index)
                steps.append(_step(number, edits[number], target, earlier, index))
                earlier = steps[-1].like or earlier
            except _RefusalError as refusal:
                problems.append(Problem(number, refusal.code, refusal.message))
    steps.sort(key=lambda step: step.number)
    problems.extend(overlaps(steps, index))
    return steps, sorted(problems, key=lambda problem: problem.edit)


def _target(passage: Passage, index: Index) -> Target:
    """The last is kept, since a paragraph with a thousand changes is asked about each in turn."""
    target = _LATEST.get(index)
    if target is None or target.passage is not passage:
        target = _LATEST[index] = Target(passage, proxy(index))
    return target


def _passage(paragraph: str, index: Index) -> Passage:
    if paragraph not in index.stories.passages:
        raise _RefusalError("NO_PARAGRAPH", f"There is no paragraph {quoted(paragraph)}.")
    return index.stories.passages[paragraph]


def _step(number: int, edit: Edit, target: Target, earlier: Passage | None, index: Index) -> Step:
    """`earlier` is the like of the last paragraph that was added after the same one."""
    if edit.op not in get_args(Op):
        raise _RefusalError("CANNOT_TRACK", f"The op must be one of {', '.join(get_args(Op))}.")
    new, comment = _writable(edit.new_text), _writable(edit.comment).strip()
    _check_comment(edit, comment, target.passage, index)
    copies = index.stories.copies(target.passage)
    if copies is None:
        message = "This text box is stored twice and the copies differ; change it in Word."
        raise _RefusalError("CANNOT_TRACK", message)
    if edit.op != "comment" and target.begins_in_code:
        raise _RefusalError("IN_FIELD", "This paragraph is part of a field's code.")
    if edit.op in ("insert_after", "delete_paragraph") and target.is_bound(0, 0):
        raise _RefusalError("IN_FIELD", _BOUND)
    like = None
    if edit.op == "insert_after":
        like = _like(edit, target.passage, index)
        new = _opening(like, new, earlier, index) + new if new.strip() else new
        placement = _insertion(edit, index.quotes.apply(new, target.text), like, target)
    elif edit.op == "delete_paragraph":
        placement = _deletion(edit, target)
    elif edit.op == "replace":
        placement = _replacement(edit, new, target)
    else:
        span = _locate(edit, target) if edit.old_text else (0, len(target.text))
        placement = Placement(edit, *span, ())
    return Step(number, placement, copies, target.text, comment, like)


def _writable(text: str) -> str:
    text = _NEW_LINE.sub("\n", text)
    if found := _UNWRITABLE.search(text):
        message = f"Word cannot hold the character U+{ord(found[0]):04X}; leave it out."
        raise _RefusalError("CANNOT_TRACK", message)
    return text


def _check_comment(edit: Edit, comment: str, passage: Passage, index: Index) -> None:
    if edit.op == "comment" and not comment:
        raise _RefusalError("NO_CHANGE", "The comment is empty.")
    if comment and edit.reply_to is not None and edit.reply_to not in index.comments:
        message = f"There is no comment {quoted(edit.reply_to)} to reply to."
        raise _RefusalError("CANNOT_TRACK", message)
    if comment and index.stories.parts[passage.part].story in ("header", "footer"):
        message = "Word allows no comment in a header or footer; leave the comment out."
        raise _RefusalError("CANNOT_TRACK", message)


def _locate(edit: Edit, target: Target) -> tuple[int, int]:
    if not edit.old_text:
        if target.text:
            message = "Give old_text: the words to change, or those next to the ones to add."
            raise _RefusalError("TEXT_NOT_FOUND", message)
        return 0, 0
    spans = target.haystack.find(edit.old_text)
    if len(spans) == 1 and edit.occurrence is None:
        return spans[0]
    if edit.occurrence is not None and 1 <= edit.occurrence <= len(spans):
        return spans[edit.occurrence - 1]
    words, where = f"The words {quoted(edit.old_text)}", f"in paragraph {edit.paragraph}"
    if not spans:
        raise _RefusalError("TEXT_NOT_FOUND", f"{words} are not {where}; copy them exactly.")
    found = f"{words} occur {f'{len(spans)} times' if len(spans) > 1 else 'once'} {where}"
    if edit.occurrence is None:
        message = f"{found}; quote more of the words around them, or give an occurrence."
        raise _RefusalError("ANCHOR_NOT_UNIQUE", message)
    raise _RefusalError("TEXT_NOT_FOUND", f"{found}, so there is no occurrence {edit.occurrence}.")


def _replacement(edit: Edit, new: str, target: Target) -> Placement:
    start, end = _locate(edit, target)
    splices = target.splices(start, end, edit.old_text, new)
    if not splices:
        raise _RefusalError("NO_CHANGE", "The new words are the same as the old ones.")
    if box := target.wrong_choice(splices):
        advice = (
            f"choose from {', '.join(map(quoted, box.entries))}"
            if box.entries
            else "change it in Word"
        )
        chosen = quoted(target.text[box.start : box.end])
        raise _RefusalError("IN_FIELD", f"{chosen} is an entry of a drop-down list; {advice}.")
    for splice in splices:
        if field := target.broken_field(splice):
            result = quoted(target.text[field.start : field.end])
            whole = field.first is not None and field.last is not None
            advice = "keep it as it is, or replace all of it" if whole else "leave it as it is"
            raise _RefusalError("IN_FIELD", f"Word fills in {result} as a field; {advice}.")
        if target.is_bound(splice.start, splice.end):
            raise _RefusalError("IN_FIELD", _BOUND)
        if target.is_sealed(splice):
            message = (
                "These words are in a link or content control that is itself a tracked change."
            )
            raise _RefusalError("CANNOT_TRACK", message)
    return Placement(edit, start, end, splices)


def _opening(like: Passage, new: str, earlier: Passage | None, index: Index) -> str:
    """What parts a new paragraph's words from its number field, or from its run-in heading."""
    if earlier and runs_in(earlier.last) and (body := following(earlier.last)) is not None:
        passage = index.stories.passage_at(earlier.part, body)
        gap = _GAP.match(passage.text() if passage else "")
        return "" if _GAP.match(new) else gap[0] if gap else " "
    if opening_number(content := like.read()) and not new[0].isspace():
        return content.text[: len(content.text) - len(content.text.lstrip())] or " "
    return ""


def _insertion(edit: Edit, new: str, like: Passage, target: Target) -> Placement:
    if not new.strip():
        raise _RefusalError("NO_CHANGE", "The new paragraph is empty.")
    end = len(target.text)
    if any(field.last is None and field.end == end for field in target.fields):
        message = "A field, such as a table of contents, goes on after this paragraph."
        raise _RefusalError("IN_FIELD", message)
    return Placement(edit, 0, end, (Splice(end, end, new),), like.id)


def _deletion(edit: Edit, target: Target) -> Placement:
    if any(field.first is None or field.last is None for field in target.fields):
        message = "This paragraph holds part of a field, such as a table of contents."
        raise _RefusalError("IN_FIELD", message)
    if any(piece.role is Role.EQUATION for piece in target.content.pieces):
        raise _RefusalError("CANNOT_TRACK", "This paragraph holds an equation; delete it in Word.")
    return Placement(edit, 0, len(target.text), (Splice(0, len(target.text), ""),))


def _like(edit: Edit, passage: Passage, index: Index) -> Passage:
    like = _passage(edit.like, index) if edit.like else choose_like(edit.new_text, passage, index)
    last = passage.last
    if paragraph_marks.can_restyle(last) or not paragraph_marks.must_stay_last(last):
        return like
    if paragraph_marks.same_layout(paragraph_marks.layout(like.last), paragraph_marks.layout(last)):
        return like
    if not edit.like:
        return passage
    message = (
        "A tracked change of layout here must be accepted or rejected first, or leave out like."
    )
    raise _RefusalError("CANNOT_TRACK", message)
