"""References that lead to a clause or an attachment, but to one that is about something else.

A reference says what it expects to find: "the fees set out in clause 4". It is noted where the
clause has none of that, and another clause is named for it or defines it.
"""

from collections import Counter, defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import takewhile

import regex as re

from redliner.contract import Contract
from redliner.contract.numbering import path_of
from redliner.proofreading.conflicts.masks import MaskedValue, mask
from redliner.proofreading.conflicts.subjects import subject_stem
from redliner.proofreading.glossary import Glossary
from redliner.proofreading.note import Slip, Span
from redliner.proofreading.outline import ATTACHMENT, Part, Path, attachment_path
from redliner.proofreading.references import cited_numbers, is_an_amendment
from redliner.text.words import telling_words

_POINTS = re.compile(
    r"""(?:(?:shall\ )?ha(?:s|ve)\ the\ meanings?\ )? (?:\b(?:as|is|are|be)\ )? (?:more\ )?
        (?:\w+ly\ |further\ )?
        \b(?: (?P<locates> (?: set\ (?:forth|out) | (?:given|ascribed)(?:\ to\ (?:it|such\ term))?
                    | (?!terminated)\w+ed(?:\ (?:to|for))? | shown )\ (?:in|on)
                  | attached\ (?:hereto\ )?as )
            | (?:(?!terminated)\w+ed\ )?(?:under|by)
            | pursuant\ to | in\ accordance\ with | per | in )
        \ (?:the\ (?:terms|provisions)\ of\ )?
        (?:(?i:(?:sub-?)?(?:section|clause|paragraph|article))\ )?$""",
    re.VERBOSE,
)
_BREAK = re.compile(
    r"[.;:,] |\B\(\w{1,4}\)|\b(?i:(?:section|clause|paragraph|article|exhibit|schedule)s? \S+"
    r"|except|unless|until|subject to|other than|notwithstanding)"
)
_IN_A_LIST_OR_TITLED = re.compile(r",? (?:and|or|through|to) (?:\w+ )?[\d(]|, \d|,? [(\[“\"]\p{Lu}")
_KNOWN_VALUE = re.compile(r"\b(?:the|such) (<\w+>)\S*(?: [\w-]+){0,3}$")
_THIS = re.compile(r"(?i)\bthis (?:section|clause|paragraph|article) $")
_SIDE = re.compile(r",? (above|below)\b")
_OF = re.compile(r" (?:of|to) (?!this)| thereto")
_WORDS_BEFORE, _WORDS_AFTER = 7, 20
_STEM = 7
_SHORTEST, _LONGEST = 100, 3000
_MOST_NAMED = 3
_UNREAD = 20_000


def _stems(text: str) -> list[str]:
    """Cut short, so that "indemnify" is "indemnification"."""
    return [subject_stem(w)[:_STEM] for w in telling_words(text) if w[2:] and w.isalpha()]


_EMPTY = frozenset(
    _stems(
        """agreement party parties above below hereof herein hereto hereunder including limited
        limitation without not other provisions terms conditions general obligations rights event
        all each either may must accordance respect effect force addition that than been
        requirements time"""
    )
)


@dataclass(frozen=True, slots=True)
class _Pointer:
    """`subject` is the stems that lead up to it, and `rest` those that follow.

    One that `locates` says that its subject is there: "set out in", as against "under".
    `value` is one that it says is there: "the 30-day period in clause 4".
    """

    span: Span
    path: Path
    subject: list[str]
    rest: list[str]
    locates: bool
    value: MaskedValue | None


class _Contents:
    """The parts of a contract, by their numbers and by their words."""

    def __init__(self, parts: Sequence[Part], glossary: Glossary, parties: re.Pattern[str]) -> None:
        self._parties = parties
        self._words: dict[Path, set[str]] = defaultdict(set)
        self._sizes: dict[Path, int] = defaultdict(int)
        self._titles: dict[Path, set[str]] = defaultdict(set)
        self._spans: dict[str, list[tuple[Span, Part]]] = defaultdict(list)
        self._times: Counter[Path] = Counter()
        self.titled: dict[str, list[Part]] = defaultdict(list)
        self.first: dict[Path, Part] = {}
        for part in parts:
            self._add(part)
        self.defining = {
            tuple(self.stems(spans[0].text)): self.part_at(spans[0])
            for spans in glossary.definitions.values()
        }

    def _add(self, part: Part) -> None:
        words, title = _stems(part.text), self.stems(part.title)
        self._times[part.path] += 1
        self.first.setdefault(part.path, part)
        self._titles[part.path].update(title)
        for depth in range(1, len(part.path) + 1):
            self._words[part.path[:depth]].update(words)
            self._sizes[part.path[:depth]] += len(part.text)
        for word in title:
            self.titled[word].append(part)
        for span in part.spans:
            self._spans[span.paragraph.id].append((span, part))

    def stems(self, text: str) -> list[str]:
        return [stem for stem in _stems(self._parties.sub(" ", text)) if stem not in _EMPTY]

    def part_at(self, words: Span) -> Part | None:
        spans = self._spans[words.paragraph.id]
        return next((part for span, part in spans if span.start <= words.start < span.end), None)

    def is_used_twice(self, *paths: Path) -> bool:
        """As where a list inside a clause starts again from 1."""
        return any(self._times[path] > 1 for path in paths)

    def title_of(self, path: Path) -> set[str]:
        """With the titles above it."""
        return set().union(*(self._titles[path[: n + 1]] for n in range(len(path))))

    def words_of(self, path: Path) -> set[str]:
        """None where too little of it was found to go by."""
        return self._words[path] | self.title_of(path) if self._sizes[path] > _SHORTEST else set()


def misdirected_references(
    contract: Contract, parts: Sequence[Part], glossary: Glossary, parties: re.Pattern[str]
) -> Iterator[Slip]:
    """These have no fix, since the clause that was meant is a guess."""
    # So long a clause means that the numbers after it were not made out.
    if is_an_amendment(contract) or any(
        p.is_a_clause and len(p.text) > _UNREAD for p in parts[:-1]
    ):
        return
    contents = _Contents(parts, glossary, parties)
    cited = list(_citations(contract))
    first_of_each = {slip.statement: slip for slip in _misplaced(cited[::-1], contents)}
    slips = (
        *first_of_each.values(),
        *_unattached(cited, contents),
        *_off_their_subject(list(_pointers(cited, contents)), contents),
    )
    yield from {slip.span: slip for slip in slips}.values()


def _misplaced(cited: Sequence[tuple[Span, Path]], contents: _Contents) -> Iterator[Slip]:
    """Such as "this clause 7", or "clause 9 above", in clause 8."""
    for span, path in cited:
        home = contents.part_at(span)
        if not (home and home.is_a_clause and path[:1] and path[0].isdigit()):
            continue
        if path not in contents.first or contents.is_used_twice(path, home.path):
            continue
        gap, side = int(path[0]) - int(home.path[0]), _SIDE.match(span.after(12))
        if gap and _THIS.search(span.before(20)):
            statement = f"This calls itself {span.text}, but it stands in clause {home.cited}."
            yield Slip("wrong_clause", statement, span)
        elif gap and side and (side[1] == "above") == (gap > 0):
            statement = f"Clause {span.text} is not {side[1]} this, which is clause {home.cited}."
            yield Slip("wrong_clause", statement, span)


def _unattached(cited: Sequence[tuple[Span, Path]], contents: _Contents) -> Iterator[Slip]:
    """An attachment that is cited once and is not there, where all the others are."""
    attachments = [(span, path) for span, path in cited if path[:1] and not path[0].isdigit()]
    kinds = {path[0] for path in contents.first}
    lost = [(s, path) for s, path in attachments if path[0] in kinds and path not in contents.first]
    if (
        len(lost) == 1
        and _POINTS.search(lost[0][0].before(60))
        and not _OF.match(lost[0][0].after(9))
    ):
        span = lost[0][0]
        yield Slip("broken_reference", f"There is no {span.text} among the attachments.", span)


def _off_their_subject(pointers: Sequence[_Pointer], contents: _Contents) -> Iterator[Slip]:
    for pointer in pointers:
        target, home = contents.first.get(pointer.path), contents.part_at(pointer.span)
        if not target or (home and home.path[: len(target.path)] == target.path):
            continue
        find = _clause_meant if target.is_a_clause else _attachment_meant
        if meant := find(pointer, contents):
            statement = (
                f"This refers to {_named(target)}, which seems to be about something else. "
                f"Is {_named(meant)} meant?"
            )
            yield Slip("wrong_clause", statement, pointer.span)
        elif pointer.value and (given := _value_instead(pointer.value, target)):
            statement = f"This cites “{pointer.value.words}”, but {_named(target)} has “{given}”."
            yield Slip("wrong_clause", statement, pointer.span)


def _value_instead(value: MaskedValue, part: Part) -> str:
    """The one value of its kind that a clause has, if that is another."""
    values = mask(part.text).values.values() if len(part.text) < _LONGEST else ()
    given = {each.key: each.words for each in values if each.kind == value.kind}
    return "" if value.key in given or len(given) != 1 else given.popitem()[1]


def _named(part: Part) -> str:
    cited = f"clause {part.cited}" if part.is_a_clause else part.cited
    return f"{cited} ({part.title})" if part.title else cited


def _citations(contract: Contract) -> Iterator[tuple[Span, Path]]:
    for reference, span in cited_numbers(contract):
        if path := tuple(takewhile(str.isdigit, path_of(reference.number))):
            yield span, path
    for paragraph in contract.body:
        for found in ATTACHMENT.finditer(paragraph.text):
            yield Span(paragraph, *found.span()), attachment_path(found)


def _pointers(cited: Sequence[tuple[Span, Path]], contents: _Contents) -> Iterator[_Pointer]:
    for span, path in cited:
        before, after = span.before(200), span.after(200)
        if (points := _POINTS.search(before)) and not _IN_A_LIST_OR_TITLED.match(after):
            subject = _BREAK.split(before[: points.start()])[-1].split()[-_WORDS_BEFORE:]
            rest = _BREAK.split(after)[0].split()[:_WORDS_AFTER]
            leading, following = (contents.stems(" ".join(words)) for words in (subject, rest))
            masked = mask(" ".join(subject))
            known = _KNOWN_VALUE.search(masked.text)
            value = masked.values.get(known.start(1)) if known else None
            yield _Pointer(span, path, leading, following, bool(points["locates"]), value)


def _attachment_meant(pointer: _Pointer, contents: _Contents) -> Part | None:
    """By their titles, since an attachment's text may touch on anything."""
    title = contents.title_of(pointer.path)
    if not (title and pointer.locates) or title.intersection(pointer.subject + pointer.rest):
        return None
    titled = (part for word in pointer.subject[-1:] for part in contents.titled[word])
    short = (part for part in titled if len(contents.stems(part.title)) <= _MOST_NAMED)
    return next((part for part in short if part.path[0] == pointer.path[0]), None)


def _clause_meant(pointer: _Pointer, contents: _Contents) -> Part | None:
    words, subject = contents.words_of(pointer.path), pointer.subject
    if not words or contents.title_of(pointer.path).intersection(subject + pointer.rest):
        return None
    home = contents.part_at(pointer.span)
    terms = (tuple(subject[at:]) for at in range(len(subject) - 1) if pointer.locates)
    term = next((term for term in terms if term in contents.defining), ())
    if not words.issuperset(term) and (part := contents.defining[term]):
        return part
    if words.intersection(subject[-2:]) or not contents.first[pointer.path].title:
        return None
    said = [*reversed(subject[-3:]), *(() if pointer.locates else reversed(pointer.rest))]
    for word in (word for word in said if word not in words):
        titled = [part for part in contents.titled[word] if part.is_a_clause and part is not home]
        if 0 < len({part.path[0] for part in titled}) <= _MOST_NAMED:
            part = min(titled, key=lambda part: len(part.title))
            title = contents.stems(part.title)
            if sum(stem in said for stem in title) * 2 >= len(title):
                return part
    return None
