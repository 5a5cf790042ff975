"""Cutting a contract into its top-level clauses, and finding where the signatures start."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import pairwise

import regex as re

from docx_ops import Paragraph
from redliner.contract.numbering import ClauseNumber
from redliner.text.sentences import reads_as_heading
from redliner.text.typed_numbers import typed_number

_SIGNATURE = re.compile(
    r"""
    \W{0,5} (?:
        in\ witness\ (?:whereof|of) | as\ witness\b | intending\ to\ be\ legally\ bound,\ the
      | (?:signed|executed) \s* (?: by\b | for\b | as\b | on\ behalf | in\ duplicate | : | $ )
      | for\ and\ on\ behalf\ of
      | (?:the\ )?(?:parties|undersigned) \b .{0,60} \b (?:signed|executed)\ this
      | this\ agreement\ has\ been\ (?:signed|executed|entered\ into\ on)
      | (?:agreed|accepted|acknowledged) (?:\ to)? (?:,|\ and|\ by|:)
      | signatures?\b (?: \W*$ | \s*[:_] | \ pages?\b | \ follow | \ appear )
      | remainder\ of\ (?:this\ |the\ )?page
      | by \s* (?: : | _ | /s/ )
      | yours\ (?:sincerely|faithfully|truly) | very\ truly\ yours | sincerely\b
    )
    """,
    re.VERBOSE | re.IGNORECASE,
)
_RUN_IN_HEADING = re.compile(r"[A-Z][^.:;,\n]{1,60}(?=[.:](?:\s|$)|$)")
_LONGEST_HEADING = 80


@dataclass(frozen=True, slots=True)
class Clause:
    """A top-level clause with its sub-clauses. The opening and the signatures have no number."""

    number: str
    heading: str
    paragraphs: tuple[Paragraph, ...]


def find_signatures(body: Sequence[Paragraph]) -> int:
    """The index of the first paragraph of the signatures, or the length of the body."""
    return next((at for at, p in enumerate(body) if _SIGNATURE.match(p.text)), len(body))


def heading_of(paragraph: Paragraph) -> str:
    """The heading that a paragraph is, or opens with, less its number."""
    words = _after_number(paragraph.text if paragraph.is_heading else paragraph.lead)
    if words and len(words) <= _LONGEST_HEADING:
        return words.rstrip(" .:")
    found = _RUN_IN_HEADING.match(_after_number(paragraph.text))
    is_heading = found and reads_as_heading(found[0].strip(), styled=False)
    return found[0].strip() if found and is_heading else ""


def cut_into_clauses(
    body: Sequence[Paragraph], numbers: Mapping[str, ClauseNumber], signatures: int
) -> tuple[Clause, ...]:
    starts = _numbered_starts(body, numbers) or _unnumbered_starts(body)
    bounds = sorted({0, *starts, signatures, len(body)})
    return tuple(_clause(body[start:end], numbers) for start, end in pairwise(bounds))


def _after_number(text: str) -> str:
    return text.strip().removeprefix(typed_number(text)).strip()


def _numbered_starts(body: Sequence[Paragraph], numbers: Mapping[str, ClauseNumber]) -> list[int]:
    starts, current = [], None
    for at, paragraph in enumerate(body):
        number = numbers.get(paragraph.id)
        if number and number.path[0].isdigit() and not number.cited.startswith("("):
            if len(number.path) == 1 or number.path[0] != current:
                starts.append(at)
            current = number.path[0]
        elif starts and not number and paragraph.is_heading and _is_short(paragraph):
            starts.append(at)
    return starts


def _unnumbered_starts(body: Sequence[Paragraph]) -> list[int]:
    prose = [at for at, p in enumerate(body) if p.text.strip() and not p.in_table]
    headed = [at for at in prose if heading_of(body[at])]
    return headed if len(headed) * 4 >= len(prose) else prose


def _is_short(paragraph: Paragraph) -> bool:
    return 0 < len(paragraph.text.strip()) <= _LONGEST_HEADING


def _clause(paragraphs: Sequence[Paragraph], numbers: Mapping[str, ClauseNumber]) -> Clause:
    number = numbers.get(paragraphs[0].id)
    return Clause(number.cited if number else "", heading_of(paragraphs[0]), tuple(paragraphs))
