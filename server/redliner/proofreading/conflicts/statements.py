"""A sentence made ready for comparing: who acts, what about, with which values, on what terms."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from itertools import islice
from weakref import WeakKeyDictionary

import regex as re

from redliner.contract import Contract, Quote
from redliner.contract.mentions import PartyNames
from redliner.proofreading.conflicts.masks import Masked, mask
from redliner.proofreading.conflicts.qualifiers import condition_in, has_qualifier, makes_room
from redliner.proofreading.conflicts.subjects import GENERAL, ROLES, content_words, subject_stem
from redliner.text.concordance import Concordance
from redliner.text.patterns import Pattern
from redliner.text.sentences import Sentence
from redliner.topics.bags import Floats
from redliner.topics.model import Model
from redliner.topics.provisions import Provision
from redliner.topics.reader import Reader

ANYONE = "*"

_LONGEST = 900
_SKIP = r"(?:(?!\b(?:not?|never)\b(?! \w+ than| (?:to )?exceed))[^;]){0,120}?"
_BEARS = -0.3
_NEIGHBOURS = 2
_MOST_COMPARED = 25
MOST_PAIRS = 6
_NAME = r"((?i:(?:either|each|neither|any|no|a|both|the) part(?:y|ies))|[A-Z][\w&-]{1,30})"
_ACTS = (
    r"(?:shall|will|must|may|can(?:not)?|agrees|undertakes|commits"
    r"|(?:hereby )?(?:grants|appoints|owns|retains|bears|pays|warrants|waives)"
    r"|(?:has|have|reserves) (?:the|no|a) right|is (?:not )?(?:entitled|free|permitted|required))\b"
    r"(?! (?:not |only )?be (?!entitled|free|permitted|liable|responsible)"
    r"| (?:vest|belong|remain the))"
)
_ACTORS = (
    re.compile(rf"\b{_NAME}(?i:'s (?:\w+,? ){{0,4}}liability)"),
    re.compile(rf"\bno \w+,? (?:may|shall|will) (?:the )?{_NAME}"),
    re.compile(rf"\b{_NAME} {_ACTS}"),
    re.compile(
        r"\b(?:(?<!governed )by|assigns to|vests?(?: \w+)? in|belongs?(?: \w+)? to|property of"
        rf"|remains? with) (?:the )?{_NAME}"
    ),
)
_A_FIGURE = re.compile(r"[\d$£€]")
_HINTS_AT_A_VALUE = Pattern(
    r"day|week|month|year|hour|anniversary|cent|dollar|pound|euro|law|court|arbitra"
    r"|users|seats|units|copies|sites|devices"
)
_STATES = re.compile(
    r"\b(?:shall|will|must|may|is|are|ha(?:s|ve)|agrees?|commits?|warrants?|governs?|appl(?:y|ies)"
    r"|(?:cost|last|start|end|take|expire|run|carrie|accrue|renew|continue|remain|pay|require)s|carry|accrue)\b"
)
_THINGS = content_words("liability renewal warranty licence nothing it there interest insurance")
# A sentence's first word is capitalised anyway, so it counts only as the start of a longer term.
_CAPITALISED = re.compile(
    r"(?<=[\w,'] )[A-Z][\w-]*|^(?!Neither)[A-Z][\w-]*(?= [A-Z][a-z]+ (?:is|are|shall|will)\b)"
)
_IN_QUOTE_MARKS = re.compile(r"""["“]([A-Z][\w ]+)["”]""")
_ABOUT = re.compile(
    r"\b(?:for|relating to|relates? to|in respect of|regarding|concerning) "
    r"([\w<>-]+(?: [\w<>-]+){0,3})"
)


@dataclass(frozen=True)
class Statement:
    """`text` is the sentence with any lead-in that it needs; `at` counts paragraphs."""

    quote: Quote
    text: str
    lower: str
    lead_in: str
    paragraph_text: str
    at: int
    reader: Reader = field(compare=False)

    def bearing_on(self, topic: str) -> float:
        """On the finder's scale, where most sentences score about -1 on most topics."""
        return float(self._scores[self.reader.column(topic)])

    def provision(self, topic: str) -> Provision | None:
        """What it says on the topic, if it bears on it. Offsets are those of `text`."""
        bears = self.bearing_on(topic) > _BEARS
        return self.reader.provision(topic, self._sentence) if bears else None

    @cached_property
    def _sentence(self) -> Sentence:
        """With no heading, since the second half of a conflict often stands under another's."""
        return Sentence(self.quote.paragraph, 0, len(self.text), self.text)

    @cached_property
    def _scores(self) -> Floats:
        return self.reader.scores_of(self._sentence)

    @cached_property
    def masked(self) -> Masked:
        return mask(self.text)

    @cached_property
    def may_hold_a_value(self) -> bool:
        """A quick test, which spares most sentences the masking."""
        return bool(_A_FIGURE.search(self.lower) or _HINTS_AT_A_VALUE.search(self.lower))

    @property
    def states_a_value(self) -> bool:
        return bool(self.may_hold_a_value and _STATES.search(self.lower) and self.masked.values)

    @cached_property
    def keys(self) -> frozenset[Hashable]:
        return frozenset(value.key for value in self.masked.values.values())

    @cached_property
    def words(self) -> frozenset[str]:
        return content_words(self.masked.text)

    @cached_property
    def terms_defined(self) -> frozenset[str]:
        return frozenset(_IN_QUOTE_MARKS.findall(self.text))

    @cached_property
    def makes_room(self) -> bool:
        return makes_room(self.lower, self.context)

    @cached_property
    def context(self) -> str:
        """The words round the sentence in its paragraph, in lower case."""
        start = max(0, self.paragraph_text.find(self.quote.text))
        end = start + len(self.quote.text)
        return self.paragraph_text[max(0, start - _LONGEST) : end + _LONGEST].lower()

    @cached_property
    def actor(self) -> str:
        """The party that acts: a stem, ANYONE, or "" if the sentence does not say."""
        for found in (found for form in _ACTORS for found in form.finditer(self.text)):
            name = found[1].lower()
            if name.endswith(("party", "parties")):
                return ANYONE
            if content_words(name) - GENERAL - _THINGS:
                return subject_stem(name)
        return ""

    def is_qualified(self, despite: str = "") -> bool:
        """Whether it gives way to, overrides or makes room for some other provision.

        `despite` is a word that is part of the provision itself: "renews unless notice is given".
        """
        if despite and despite in self.lower:
            return has_qualifier(self.lower.replace(despite, ""), self.context)
        return self._has_qualifier

    @cached_property
    def _has_qualifier(self) -> bool:
        return has_qualifier(self.lower, self.context)

    @cached_property
    def is_conditional(self) -> bool:
        return bool(condition_in(self.lower))

    @cached_property
    def scope(self) -> frozenset[str]:
        """What narrows it: defined terms, and the words after "for" or "relating to"."""
        named = _CAPITALISED.findall(self.masked.cased) if not self.text.isupper() else []
        about = _ABOUT.findall(self.masked.text)
        return content_words(" ".join([*named, *about])) - ROLES - {self.actor}


_READ: WeakKeyDictionary[Contract, Sequence[Statement]] = WeakKeyDictionary()


def statements_of(contract: Contract) -> Sequence[Statement]:
    """The body's sentences, but for those too long to judge by pattern."""
    if contract not in _READ:
        places = {p.id: (p.text, at) for at, p in enumerate(p for p in contract.body if p.text)}
        # It is given no sentences, since only those that could be half of a conflict are read.
        reader = Reader((), PartyNames.of(contract.text), Model.shipped())
        _READ[contract] = [
            _statement(sentence, *places[sentence.paragraph], reader)
            for sentence in contract.sentences
            if sentence.paragraph in places and len(sentence.text) <= _LONGEST
        ]
    return _READ[contract]


_PLACES: WeakKeyDictionary[Contract, dict[str, list[int]]] = WeakKeyDictionary()


def statements_in(contract: Contract, paragraphs: Iterable[str]) -> list[Statement]:
    """Those of these paragraphs, in the contract's order."""
    statements = statements_of(contract)
    if (places := _PLACES.get(contract)) is None:
        places = {}
        for at, statement in enumerate(statements):
            places.setdefault(statement.quote.paragraph, []).append(at)
        _PLACES[contract] = places
    return [statements[at] for at in sorted({at for p in paragraphs for at in places.get(p, ())})]


def concordance_of(statements: Sequence[Statement]) -> Concordance[Statement]:
    return Concordance(statements, lambda statement: statement.lower)


def _statement(sentence: Sentence, paragraph_text: str, at: int, reader: Reader) -> Statement:
    stands_alone = sentence.text[0].isupper() and sentence.text.endswith(".")
    lead_in = "" if stands_alone else sentence.lead_in
    text = " ".join(f"{lead_in} {sentence.text}".replace("’", "'").replace("‑", "-").split())
    quote = Quote(sentence.paragraph, sentence.text)
    return Statement(quote, text, text.lower(), lead_in, paragraph_text, at, reader)


def same_actor(a: Statement, b: Statement) -> bool:
    return a.actor == b.actor or bool({a.actor, b.actor} & {"", ANYONE})


def same_scope(a: frozenset[str], b: frozenset[str]) -> bool:
    """The special case and the general rule stand together, as do two special cases."""
    return a - GENERAL == b - GENERAL and (not a or not b or bool(a & b))


def clashing(
    firsts: Sequence[Statement],
    seconds: Sequence[Statement],
    clash: Callable[[Statement, Statement], bool],
    *,
    within_a_paragraph: bool = False,
) -> Iterator[tuple[Statement, Statement]]:
    """The plainest pairs that clash.

    Only the shortest sentences on each side are compared, which keeps the work linear.
    """
    shortest = [sorted(side, key=_length)[:_MOST_COMPARED] for side in (firsts, seconds)]
    pairs = {
        frozenset((a.quote, b.quote)): (a, b)
        for a in shortest[0]
        for b in shortest[1]
        if (a is not b if within_a_paragraph else not _are_one_provision(a, b)) and clash(a, b)
    }
    return islice(sorted(pairs.values(), key=lambda pair: sum(map(_length, pair))), MOST_PAIRS)


def are_distant(a: Statement, b: Statement) -> bool:
    """For a loose match. Side by side, such sentences are usually a rule and its exception."""
    return abs(a.at - b.at) > _NEIGHBOURS


def _are_one_provision(a: Statement, b: Statement) -> bool:
    return a.at == b.at or bool(a.lead_in and a.lead_in == b.lead_in)


def _length(statement: Statement) -> int:
    return len(statement.text)


@cache
def pattern(source: str) -> Pattern:
    """A pattern from a rules file: "~" skips words but no negation, and no bracket captures.

    A line break and the indent after it count for nothing. An empty pattern matches nothing.
    """
    source = re.sub(r"\((?!\?)", "(?:", re.sub(r"\n *", "", source))
    source = re.sub(r"(<[a-z]+>)", r"(\1)", source)
    return Pattern(source.replace("~", _SKIP) or "(?!)")
