"""Gaps and repeats in the numbers of clauses and of their items."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import regex as re

from docx_ops import Edit
from redliner.contract import Contract
from redliner.contract.numbering import next_number, path_of
from redliner.proofreading.note import Slip, Span
from redliner.text.typed_numbers import typed_number

# A longer jump is another list, or a figure that only looks like a clause's number.
_MOST_SKIPPED = 2
_OPENS = re.compile(r"[.)]?\s*[-–:]?\s*(?:[\p{Lu}“\"(\[]|\d+\.|$)", re.MULTILINE)
# A heading may follow a page's number or running title: "Table of Contents Section 5.02. Term".
_CITES = re.compile(
    r"""(?<= (?:\d,|and|or|(?<![.:]\s)(?i:section|clause|paragraph|article)s?) \s )
        (?! (?<=(?:\d|\p{Lu}\w+)\s\p{Lu}\w+\s) [\d.]+\.(?!\d) )""",
    re.VERBOSE,
)
IS_HEADED = re.compile(r" \p{Lu}[\w-]+(?: (?:of |and |for )?\p{Lu}[\w-]+){0,5}\. ")
_CONTENTS_LINE = re.compile(r"(?:\t|\.{3}|\s)\d{1,3}\s*$")


@dataclass(frozen=True, slots=True)
class _Numbered:
    """`at` is the paragraph's index in the body, and `label` its number as it is written."""

    at: int
    label: str
    path: tuple[str, ...]


def gaps_and_repeats(contract: Contract) -> Iterator[Slip]:
    for run in _runs(contract):
        mended = False
        for n in range(1, len(run)):
            slip = None if mended else _slip(contract, run[n - 1], run[n], run[n + 1 : n + 2])
            mended = bool(slip and _is_mistyped(run[n - 1], run[n + 1 : n + 2]))
            if slip:
                yield slip


def is_numbered_in_line(number: str, text: str) -> bool:
    """Whether a number opens a clause in the middle of a paragraph, as in converted text."""
    if number.endswith(")"):
        return number in text
    places = re.finditer(rf"(?<![\w$£€]|\d\.){re.escape(number)}(?!\.?\d)", text)
    return any(
        text[found.end() : found.end() + 1] in ("", "\n")
        or IS_HEADED.match(text, found.end())
        or (_OPENS.match(text, found.end()) and not _CITES.match(text, found.start()))
        for found in places
    )


def _runs(contract: Contract) -> list[list[_Numbered]]:
    """Each list of numbers that stand side by side under one parent."""
    runs: list[list[_Numbered]] = []
    open_runs: dict[tuple[str, ...], list[_Numbered]] = {}
    for at, paragraph in enumerate(contract.body):
        number = contract.numbers.get(paragraph.id)
        if not number or (len(paragraph.text) < 120 and _CONTENTS_LINE.search(paragraph.text)):
            continue
        parent = number.path[:-1]
        open_runs = {key: run for key, run in open_runs.items() if parent[: len(key)] == key}
        if parent not in open_runs:
            runs.append(open_runs.setdefault(parent, []))
        label = paragraph.label or typed_number(paragraph.text)
        open_runs[parent].append(_Numbered(at, label.rstrip(".:"), number.path))
    return runs


def _slip(
    contract: Contract, last: _Numbered, this: _Numbered, rest: Sequence[_Numbered]
) -> Slip | None:
    paragraph, earlier = contract.body[this.at], contract.body[last.at]
    if (paragraph.label and earlier.label) or _form(last.label) != _form(this.label):
        return None
    expected = _following(last.label, _MOST_SKIPPED + 1)
    between = "\n".join(p.text for p in contract.body[last.at : this.at])
    start = max(0, paragraph.text.find(this.label))
    span = Span(paragraph, start, start + len(this.label))
    if this.label == last.label and this.path[-1] not in ("1", "a", "i"):
        # A list that starts in the middle of a paragraph may have come between them.
        first = re.sub(r"\w+(?=\W*$)", _first_counter, this.label.split()[-1], count=1)
        is_again = paragraph.text[:40].lower() == earlier.text[:40].lower()
        is_of_another_list = paragraph.text[:24].isupper() != earlier.text[:24].isupper()
        if is_again or is_of_another_list or span.after(2)[1:].isalnum():
            return None
        if is_numbered_in_line(first, between):
            return None
        statement = f"Two clauses in a row are numbered {contract.numbers[paragraph.id].cited}."
    elif this.label in expected[1:]:
        missing = expected[: expected.index(this.label)]
        if any(is_numbered_in_line(label.split()[-1], between) for label in missing):
            return None
        if any(_is_parent(contract, label, last.at, this.at) for label in missing):
            return None
        statement = (
            f"The numbering goes from {last.label} to {this.label}, with no {' or '.join(missing)}."
        )
    else:
        return None
    fits = _is_mistyped(last, rest) or (not rest and this.label == last.label)
    return Slip("numbering", statement, span, _renumbered(contract, span, this, expected[0], fits))


def _is_mistyped(last: _Numbered, rest: Sequence[_Numbered]) -> bool:
    """Whether the numbers on each side leave room for exactly one: 4, 6, 6 or 4, 4, 6."""
    return bool(rest) and rest[0].label == _following(last.label, 2)[1]


def _renumbered(
    contract: Contract, span: Span, this: _Numbered, label: str, fits: bool
) -> tuple[Edit, ...]:
    """No fix where other numbers, or a reference, would have to change with it."""
    cited = (path_of(reference.number) for reference in contract.references)
    below = (contract.numbers.get(p.id) for p in contract.body[this.at + 1 : this.at + 3])
    has_parts = any(n and n.path[:-1] == this.path and n.path[-1].isdigit() for n in below)
    is_cited = any(path[: len(this.path)] == this.path for path in cited)
    is_plain = fits and not (span.paragraph.label or has_parts or is_cited)
    return span.replaced_by(label) if is_plain else ()


def _following(label: str, count: int) -> list[str]:
    """The next labels. After "(i)" that is "(ii)", so a list of letters is not checked there."""
    labels = [label]
    for _ in range(count):
        labels.append(next_number(labels[-1]))
    return labels[1:]


def _first_counter(counter: re.Match[str]) -> str:
    first = "1" if counter[0].isdigit() else "i" if len(counter[0]) > 1 else "a"
    return first.upper() if counter[0].isupper() else first


def _form(label: str) -> str:
    return re.sub(r"\d+", "1", re.sub(r"[a-z]+", "a", re.sub(r"[A-Z]+", "A", label)))


def _is_parent(contract: Contract, label: str, start: int, end: int) -> bool:
    """Whether a clause with no heading of its own is there, as "5.1" stands for 5."""
    path = path_of(label.split()[-1])
    numbers = (contract.numbers.get(paragraph.id) for paragraph in contract.body[start:end])
    return any(number and number.path[: len(path)] == path for number in numbers)
