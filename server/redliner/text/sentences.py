"""Cut paragraphs into sentences, each with the heading and the list lead-in that govern it.

A sentence lies within one paragraph. It leaves out a typed clause number and a run-in heading, so
striking one leaves both in place. A paragraph that is only a heading gives no sentence. Clauses
that only line breaks part are read as if each were a paragraph.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import lru_cache
from itertools import pairwise
from typing import Protocol

import regex as re

from redliner.text.typed_numbers import item_mark


class TextBlock(Protocol):
    """What is needed of a paragraph."""

    @property
    def id(self) -> str: ...
    @property
    def story(self) -> str: ...
    @property
    def label(self) -> str | None: ...
    @property
    def text(self) -> str: ...
    @property
    def is_heading(self) -> bool: ...
    @property
    def lead(self) -> str: ...


@dataclass(frozen=True, slots=True)
class Sentence:
    paragraph: str
    start: int
    end: int
    text: str
    lead_in: str = ""
    heading: str = ""


# Set in bold on a line of its own, this is a heading even with a verb: "Which law applies".
_BARE_PHRASE = re.compile(r"[A-Z][a-z’']*+(?: [A-Za-z’']++){0,7}\??")
_STOP = re.compile(r"""[.?!]["”’')\]]{0,3}(?=(?P<gap>\s*)(?P<next>["“‘'(\[]{0,2}\w+))""")
_LETTER = re.compile(r"[^\W_]")
_LAST_WORD = re.compile(r"[\w.&]*$")
_NEVER_LAST = re.compile(
    r"mrs?|ms|messrs|dr|prof|st|nos?|arts?|secs?|paras?|cl|pp?|vs?|cf|viz|e\.g|i\.e|approx|dept"
    r"|attn|ref|reg|stat|fed|civ|cal|del|ave|jan|feb|aug|sept?|oct|nov|dec",
    re.IGNORECASE,
)
_SOMETIMES_LAST = re.compile(
    r"inc|ltd|co|corp|llc|plc|pte|pty|pvt|sdn|bros|jr|sr|esq|etc|seq|al|(?:[a-z]{1,2}\.)*[a-z]",
    re.IGNORECASE,
)
_OPENER = re.compile(
    r"the|this|these|that|such|each|either|neither|any|all|no|nothing|none|if|in|it|upon|on|for|an?"
    r"|except|notwithstanding|unless|subject|without|where|when|during|however|you|we|both|as|at"
    r"|to|recipient|accordingly|further(?:more)?",
    re.IGNORECASE,
)
_FORGOTTEN_SPACE = re.compile(rf"(?<=[a-z)”]{{2}})\.(?=[A-Z][a-z])(?i:{_OPENER.pattern}) ")
_RUN_IN = re.compile(r"(?P<heading>[A-Z][^.:\t\n–—]{1,90}?)(?:[.:]\s|\s[-–—]\s|[\t\n—])\s*(?=\S)")
_CLAUSE = re.compile(
    r"""\b(?i:shall|will|may|must|cannot|is|are|has|have|does|means?|agrees?|undertakes?|includes?
            |excludes|governs|applies|disclaims|warrants)\b
      | \s(?:expires?|ends?|lasts?|continues?|survives?|terminates?|remains?|renews?|owns?|pays?)\s
      | ^(?i:the|this|these|each|n?either|all|you|we)(?:\s+[^\sa-z]+){3}  # THE DUTY LASTS TEN…
      | ^(?:The|This|These|Each|N?[Ee]ither|All|You|We)\s.{0,80}\b(?!of|and)[a-z]+\s\w""",
    re.VERBOSE,
)
_AN_ENTRY = re.compile(r"[:\t]\s*\S|\d")
_OPENS_LIST = re.compile(
    r"(?:[:–—-]|\b(?:shall|will|not|to|that|which|if|means|includes?|following|unless))$"
)
_OPENS_CONTRACT = re.compile(r"\bagree[ds]?\b.{0,40}\b(?:follows|following)\W*$", re.IGNORECASE)
_CLAUSE_BREAK = re.compile(
    r"""(?<=\S)[^\S\n]*+\n (?: \s*\n[^\S\n]*+ (?=\P{Ll})                      # a blank line
      | (?<=[.:;”")A-Z][^\S\n]*\n|\n\d.{0,60}\n|^.{0,60}\n) [^\S\n]*+       # or a numbered one
        (?=(?:(?i:section|article|clause)\s)?\d{1,3}(?:\.\d{0,3}){1,5}[^\S\n]+[\p{Lu}“"]) )""",
    re.VERBOSE,
)
_AFTER_STYLE_SEPARATOR = re.compile(r"[.:]\s+(?=\p{Lu})")
_LONGEST_HEADING = 12
_LONGEST_LEAD_IN = 600


def split_sentences(paragraphs: Iterable[TextBlock]) -> tuple[Sentence, ...]:
    """The sentences of a contract, in reading order."""
    stories: dict[str, _Story] = {}
    return tuple(
        sentence
        for paragraph in paragraphs
        for sentence in stories.setdefault(paragraph.story, _Story()).read(paragraph)
    )


def clause_starts(text: str) -> list[int]:
    """Where a paragraph's clauses start: at 0, and after any line breaks that part two."""
    return [0, *(found.end() for found in _CLAUSE_BREAK.finditer(text))] if "\n" in text else [0]


@dataclass(slots=True)
class _List:
    lead_in: str
    parent_styles: frozenset[str]
    style: str | None = None

    def takes(self, styles: frozenset[str]) -> bool:
        """Whether a paragraph numbered like this is an item. The first item sets the style."""
        if self.style is None and (styles != self.parent_styles or styles == _UNNUMBERED):
            self.style = max(styles)
        return self.style in styles


_UNNUMBERED = frozenset({""})


class _Story:
    """The heading and the open lists at the current place in one story."""

    def __init__(self) -> None:
        self._heading = ""
        self._lists: list[_List] = []
        self._after_full_stop = self._after_heading = False

    def read(self, paragraph: TextBlock) -> list[Sentence]:
        sentences = []
        for at, end in pairwise([*clause_starts(paragraph.text), len(paragraph.text)]):
            sentences += self._read_clause(paragraph, at, paragraph.text[at:end].rstrip())
        return sentences

    def _read_clause(self, paragraph: TextBlock, at: int, text: str) -> list[Sentence]:
        """`text` stands at `at` in the paragraph."""
        stop = _AFTER_STYLE_SEPARATOR.match(text) if self._after_heading else None
        self._after_heading = False
        number, start = _typed_number(text, stop.end() if stop else 0)
        if start == len(text):
            return []
        styles = _number_styles((not at and paragraph.label) or number)
        lead_in = self._lead_in(styles, text[start])
        self._after_full_stop = text.endswith(".")
        words = text[start:]
        is_set_apart = _BARE_PHRASE.fullmatch(words) and paragraph.lead.strip() == words
        if not lead_in and (is_set_apart or reads_as_heading(words, styled=paragraph.is_heading)):
            self._heading, self._after_heading = words.rstrip(".: "), paragraph.is_heading
            return []
        start = self._skip_run_in_heading(text, start)
        sentences = [
            Sentence(
                paragraph.id,
                at + a,
                at + b,
                text[a:b],
                lead_in if a == start else "",
                self._heading,
            )
            for a, b in _spans(text, start)
        ]
        if sentences:
            self._open_list(sentences[-1], styles)
        return sentences

    def _lead_in(self, styles: frozenset[str], first_letter: str) -> str:
        if styles == _UNNUMBERED and self._after_full_stop and first_letter.isupper():
            self._lists.clear()
        while self._lists and not self._lists[-1].takes(styles):
            self._lists.pop()
        return self._lists[-1].lead_in if self._lists else ""

    def _skip_run_in_heading(self, text: str, start: int) -> int:
        match = _RUN_IN.match(text, start)
        if not match or text[match.end()].islower() or _is_abbreviation(match["heading"]):
            return start
        if not reads_as_heading(match["heading"], styled=len(match["heading"].split()) <= 4):
            return start
        self._heading = match["heading"]
        return _typed_number(text, match.end())[1]

    def _open_list(self, last: Sentence, styles: frozenset[str]) -> None:
        ending = last.text[-80:]
        if _OPENS_LIST.search(ending) and not _OPENS_CONTRACT.search(ending):
            words = f"{last.lead_in} {last.text}".strip()
            self._lists.append(_List(words[-_LONGEST_LEAD_IN:], styles))


def _typed_number(text: str, start: int = 0) -> tuple[str, int]:
    """The last of the numbers typed at `start`, as in "4.2 (a) ", and where the words begin."""
    number = ""
    while match := item_mark(text, start):
        number, start = match["number"], match.end()
    while start < len(text) and text[start].isspace():
        start += 1
    return number, start


@lru_cache(maxsize=1000)
def _number_styles(number: str) -> frozenset[str]:
    """The styles that a number may belong to: "(i)" is a letter or a Roman numeral."""
    style = re.sub(r"\d+", "1", number.strip().rstrip("."))
    letters = re.sub(r"[A-Z]+", "A", re.sub(r"[a-z]+", "a", style))
    if re.fullmatch(r"\W*[ivx]+\W*", style, re.IGNORECASE):
        return frozenset({letters, letters.replace("a", "i").replace("A", "I")})
    return frozenset({letters})


def reads_as_heading(text: str, *, styled: bool) -> bool:
    words = text.split(maxsplit=_LONGEST_HEADING)
    if len(words) > _LONGEST_HEADING or text.endswith((";", ",")) or _CLAUSE.search(text):
        return False
    if text.endswith(":") and not text.isupper():
        return False
    if text.endswith(".") and len(words) > 4:
        styled = False  # Some templates set whole clauses in a heading style.
    if not text[0].isupper() or (_AN_ENTRY.search(text) and not styled):
        return False
    unpunctuated = len(words) <= 6 and text[-1].isalpha() and not _OPENS_LIST.search(text)
    return styled or unpunctuated or all(not word[0].islower() for word in words if len(word) > 4)


def _is_abbreviation(text: str) -> bool:
    word = text.split()[-1]
    return bool(_NEVER_LAST.fullmatch(word) or _SOMETIMES_LAST.fullmatch(word))


def _spans(text: str, start: int) -> Iterator[tuple[int, int]]:
    ends = [stop.end() for stop in _STOP.finditer(text, start) if _ends_sentence(text, stop)]
    for after, end in pairwise([start, *ends, len(text)]):
        begin = _typed_number(text, after)[1] if after > start else start
        if _LETTER.search(text, begin, end):
            yield begin, end


def _ends_sentence(text: str, stop: re.Match[str]) -> bool:
    following = stop["next"].lstrip("\"“‘'([")
    if not stop["gap"]:
        # A forgotten space, but not "1.5", "U.S.A." or "example.com".
        return _FORGOTTEN_SPACE.match(text, stop.start()) is not None
    numbered = item_mark(text, stop.end())
    if not (following[0].isupper() or following[1:2].isupper() or numbered):  # "eCloud"
        return False
    before = text[max(0, stop.start() - 24) : stop.start()]
    word = match[0] if (match := _LAST_WORD.search(before)) else ""
    if _NEVER_LAST.fullmatch(word):
        return False
    if _SOMETIMES_LAST.fullmatch(word):
        return bool(_OPENER.fullmatch(following)) and not stop["next"].startswith("(")
    return True
