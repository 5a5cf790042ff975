"""What a column's heading says that it holds.

A column reaches the other side only if every word of its heading is understood. "Comments" could be
either side's to read, so it stays internal.
"""

from collections.abc import Sequence
from dataclasses import dataclass, replace

import regex as re

from redliner.playbook.tables.labels import NOTE_PREFIX

_LONGEST = 120
_OURS = r"(?:(?:our|company|preferred|standard|default|opening|starting|initial|primary|ideal|first"
_OURS += r"|playbook|model|approved|proposed|suggested|recommended|sample|template|required|target"
_OURS += r"|contract|desired|baseline|negotiating|negotiation|redline|replacement|example) )*"
_THEM = r"(?:counter ?party|other (?:side|party)|them|vendor|supplier|customer|opposing counsel)"
_WORDS = r"(?:wording|language|text|drafting)"
_REMARK = r"(?:comment|note|explanation|message|response|rationale|justification)s?"
LIMIT_FIELDS = {
    "min": r"at least",
    "max": r"at most",
    "target": r"this or better",
    "exclusive": r"bound refused",
    "one_of": r"one of",
    "none_of": r"none of",
    "mutual": r"only if mutual",
}
_FIELDS = {
    "id": r"(?:(?:issue|point|item|rule) )?(?:id|ref|reference|no|number|#)",
    "title": r"(?:(?:contract|key|legal|nda) )?(?:(?:issue|clause|topic|title|provision|subject"
    r"|point|heading|item|term|section|rule|name|area)s? ?){1,2}(?:type)?",
    "position": rf"{_OURS}(?:positions?|requirements?|stance|ask|policy|approach|preference"
    r"|preferred|standard|ideal|what we (?:want|need|ask for))|our (?:\w+ )?terms?",
    "wording": rf"{_OURS}(?:clause )?{_WORDS}|(?=\w+ ){_OURS}(?:clause|provision)",
    "comment": rf"(?:(?:suggested|standard) )?(?:(?:external|outgoing|margin|redline|{_THEM})"
    rf"(?: facing)? {_REMARK}|{_REMARK} (?:(?:to|for) )?(?:the )?(?:{_THEM}|external|send)"
    rf"|what to (?:say to|tell) (?:the )?{_THEM})",
    "walk_away": r"(?:\w+ )?(?:walk ?away|unacceptable|not acceptable|deal ?breakers?|red lines?"
    r"|no go|(?:never|(?:do |will |can ?)not) accept|bottom line"
    r"|hard (?:stop|no|limit)|reject(?: if)?)(?: \w+)?",
    "approver": r"(?:\w+ )?(?:approv(?:ers?|als?|es|ed by)|escalat(?:e|ion)|sign ?off)"
    r"(?: (?:to|by|from|required|needed|contact|owner|authority|level|path)){0,2}",
    "rationale": r"(?:(?:internal|business|our|legal|negotiat\w+) )?(?:rationale|notes?"
    r"|reason(?:s|ing)?|why(?: it matters| we care)?|guidance|background|justification)"
    r"(?: internal(?: only)?)?|internal comments?|comments? internal",
    "priority": r"priority|importance|risk(?: level| rating)?|severity|tier|criticality",
    "required": r"required|mandatory|must have|(?:insert|add) if missing",
    "topic": r"offline topic",
    "want": r"wanted",
    "whose": r"whose clause",
    "escalate": r"always ask a person",
    "confirmed": r"test confirmed",
    "examples": r"examples|example \d+",
    **LIMIT_FIELDS,
}
_PATTERNS = {field: re.compile(pattern) for field, pattern in _FIELDS.items()}
_FALLBACK = re.compile(
    r"\b(?:fall ?backs?|alternat(?:iv)?es?|compromises?|concessions?|back ?ups?)\b"
    r"|^acceptable(?: (?:positions?|variations?|deviations?))?$"
)
_FALLBACK_FILLER = re.compile(r"\b(?:our|acceptable|approved|positions?|options?|no|internal)\b|#")
_ORDINALS = {"first": 1, "second": 2, "third": 3, "fourth": 4, "fifth": 5, "final": 99, "last": 99}
_RANK = re.compile(rf"(\d\d?)(?:st|nd|rd|th)?|\b({'|'.join(_ORDINALS)})\b|\b([a-e])$")
_NAMED_POSITION = re.compile(r"(?:\w+ ){1,3}position")
_NOT_OURS = re.compile(
    r"counter|their|other|typical|market|current|internal|minimum|final|last|worst|second|third|old"
)
_TITLE_WORDS = ("title", "issue", "name", "topic", "clause", "provision", "subject")


@dataclass(frozen=True, slots=True)
class Column:
    """`field` is "" if the heading is not understood. `rank` is set for a fallback's columns."""

    heading: str
    field: str = ""
    rank: int | None = None


def column_named(heading: str) -> Column:
    if heading.startswith(NOTE_PREFIX):
        return Column(heading.removeprefix(NOTE_PREFIX))
    if len(heading) > _LONGEST:
        return Column(heading)
    words = _words(heading)
    column = _fallback_column(heading, words) or Column(heading, _field(words))
    if column.field or "(" not in heading:
        return column
    # An aside is dropped, unless that would let "Wording (do not share)" be sent.
    bare = replace(column_named(heading.partition("(")[0]), heading=heading)
    secret = re.search(r"internal|confiden|privileg|\bnot\b|never|only|fall ?back", words)
    return column if secret and bare.field in ("position", "wording", "comment") else bare


def columns_named(headings: Sequence[str], fewest: int = 2) -> list[Column] | None:
    """The columns, if this row reads as the headings of a playbook."""
    columns = [column_named(heading) for heading in headings]
    if not _having(columns, "position"):
        named = [n for n, column in enumerate(columns) if _may_be_position(column)]
        if len(named) == 1:
            columns[named[0]] = replace(columns[named[0]], field="position")
    known = {(column.field, column.rank) for column in columns if column.field}
    if len(known) < fewest or not known & {("position", None), ("wording", None)}:
        return None
    for extra in sorted(_having(columns, "title"), key=lambda n: _title_order(columns[n]))[1:]:
        columns[extra] = replace(columns[extra], field="")
    return columns


def _words(heading: str) -> str:
    plain = re.sub(r"['’]s\b|\(s\)", "", heading.casefold())
    return " ".join(re.findall(r"[^\W_]+|#", plain))


def _field(words: str) -> str:
    return next((field for field, pattern in _PATTERNS.items() if pattern.fullmatch(words)), "")


def _fallback_column(heading: str, words: str) -> Column | None:
    spaced = re.sub(r"(?<=[a-z])(?=\d)", " ", words)
    if not _FALLBACK.search(spaced):
        return None
    rest = " ".join(_FALLBACK_FILLER.sub("", _RANK.sub("", _FALLBACK.sub("", spaced))).split())
    field = _field(f"our {rest}" if rest == "clause" else rest) if rest else "position"
    if field == "approver":
        return Column(heading, field)
    if field not in ("position", "wording", *LIMIT_FIELDS):
        return Column(heading)
    digits, ordinal, letter = rank.groups() if (rank := _RANK.search(spaced)) else ("1", "", "")
    return Column(heading, field, int(digits or _ORDINALS.get(ordinal) or ord(letter) - 96))


def _having(columns: Sequence[Column], field: str) -> list[int]:
    return [n for n, column in enumerate(columns) if (column.field, column.rank) == (field, None)]


def _may_be_position(column: Column) -> bool:
    words = _words(column.heading[:_LONGEST])
    return not (column.field or _NOT_OURS.search(words)) and bool(_NAMED_POSITION.fullmatch(words))


def _title_order(column: Column) -> int:
    """Beside "Issue", a "Clause" or "Section" column is a cross-reference."""
    words = _words(column.heading)
    return next((n for n, word in enumerate(_TITLE_WORDS) if word in words), len(_TITLE_WORDS))
