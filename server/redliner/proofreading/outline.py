"""The text under each clause number and attachment title, even where they run into a paragraph."""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

import regex as re

from redliner.contract import Contract
from redliner.contract.numbering import path_of
from redliner.proofreading.note import Span
from redliner.text.typed_numbers import typed_number

ATTACHMENT = re.compile(
    r"""\b(?P<kind>(?=\p{Lu})(?i:exhibit|schedule|appendix|annex|attachment))\ [“"]?
        (?P<label>[A-Z]|\d\d?|[IVX]{2,4}) (?![\w(]|[.-]\w) [”"]?""",
    re.VERBOSE,
)
_RUN_IN = re.compile(
    r"""(?<!\S) (?<!(?:Sections?|Articles?|[Pp]aragraphs?|[Cc]lauses?|sections?|and|or|,)\ )
        (?: (?P<number>\d\d?(?:\.\d\d?)+)\.? | (?P<number>\d\d?)\.
          | (?:ARTICLE|SECTION|(?<=[.:]\ )Section)\ (?P<number>\d\d?(?:\.\d\d?)*)\.?(?:\ [-–])? )
        \ (?=\p{Lu})""",
    re.VERBOSE,
)
_IN_PROSE = re.compile(r"(?:\b\p{Ll}+|[,(]|\b(?:IN|ON|TO|OF|AND|PER|See|This)) ?$")
# It ends at a stop, or where a sentence opens. Words that run on in lower case are no title.
_TITLE = re.compile(
    r"""[^\w“"]* (?P<title> \p{Lu}[\w’'/-]*+
            (?: [,;]?\ (?:(?:of|and|for|to|by|the|&)\ ){0,2} \p{Lu}[\w’'/-]*+ ){0,7}? )
        (?= \ ?[.:\n] | \( | $ | \ \(?\w{1,3}[.)] | \ \d
          | \ (?:The|This|Each|Either|Neither|An?y?|All|If|In|Upon|Subject|Except|During|For)\ \w
          | (?<=\p{Lu}{3})\ \p{Lu}\p{Ll} )""",
    re.VERBOSE,
)
_MOST_SKIPPED = 2

Path = tuple[str, ...]


@dataclass(frozen=True)
class Part:
    """From one number or title to the next. An attachment's path is like ("exhibit", "a")."""

    path: Path
    cited: str
    spans: tuple[Span, ...]

    @property
    def is_a_clause(self) -> bool:
        return self.path[0].isdigit()

    @cached_property
    def text(self) -> str:
        return "\n".join(span.text for span in self.spans)

    @cached_property
    def title(self) -> str:
        """The capitalised words that it opens with."""
        found = _TITLE.match("\n".join(span.text[:120] for span in self.spans[:3]))
        return found["title"] if found else ""


@dataclass(frozen=True, slots=True)
class _Mark:
    """`at` is the paragraph's index in the body."""

    at: int
    start: int
    end: int
    path: Path
    cited: str


def attachment_path(found: re.Match[str]) -> Path:
    return (found["kind"].lower(), found["label"].lower())


def parts_of(contract: Contract) -> list[Part]:
    """Lettered items stay in their clause, and an attachment keeps its own clauses."""
    body = contract.body
    last = _Mark(len(body) - 1, len(body[-1].text), 0, (), "") if body else _Mark(0, 0, 0, (), "")
    return [
        Part(mark.path, mark.cited, tuple(_between(contract, mark, following)))
        for mark, following in pairwise([*_marks(contract), last])
    ]


def _between(contract: Contract, mark: _Mark, following: _Mark) -> Iterator[Span]:
    for at in range(mark.at, following.at + 1):
        paragraph = contract.body[at]
        end = following.start if at == following.at else len(paragraph.text)
        yield Span(paragraph, mark.end if at == mark.at else 0, end)


def _marks(contract: Contract) -> Iterator[_Mark]:
    current: Path = ()
    is_attached, read = False, 0
    for at, paragraph in enumerate(contract.body):
        for mark in sorted(_candidates(contract, at), key=lambda mark: mark.start):
            if not mark.path[0].isdigit():
                # One near the top is the file's own label, or a line of its contents.
                if (read + mark.start) * 3 > len(contract.text) or current[:1] > ("2",):
                    is_attached = True
                    yield mark
            elif not is_attached and (not mark.start or _follows(mark.path, current)):
                current = mark.path
                yield mark
        read += len(paragraph.text)


def _candidates(contract: Contract, at: int) -> Iterator[_Mark]:
    paragraph = contract.body[at]
    number, text = contract.numbers.get(paragraph.id), paragraph.text
    typed = 0
    if number and all(map(str.isdigit, number.path)) and "(" not in number.cited:
        typed = len(typed_number(text))
        yield _Mark(at, 0, typed, number.path, number.cited)
    for found in _RUN_IN.finditer(text, typed):
        yield _Mark(at, *found.span(), path_of(found["number"]), found["number"])
    for found in ATTACHMENT.finditer(text):
        before, after = text[max(0, found.start() - 12) : found.start()], text[found.end() :][:3]
        if not _IN_PROSE.search(before) and not re.match(r"[,;)]| \p{Ll}|\.", after):
            yield _Mark(at, *found.span(), attachment_path(found), found[0])


def _follows(path: Path, current: Path) -> bool:
    """As 4.3, 4.2.1, 5 and 5.1 may follow 4.2."""
    counters, before = [*map(int, path)], [*map(int, current), *[0] * len(path)]
    depth = next((n for n, counter in enumerate(counters) if counter != before[n]), None)
    if depth is None:
        return False
    return 0 < counters[depth] - before[depth] <= _MOST_SKIPPED and set(counters[depth + 1 :]) <= {
        1
    }
