"""A sentence made ready for comparing: who acts, what about, with which values, on what terms."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property
from itertools import islice

from redliner.contract.contradictions.masks import Masked, mask
from redliner.contract.contradictions.words import GENERAL, ROLES, content_words, stem
from redliner.contract.quotes import Quote
from redliner.contract.sentences import Passage, Sentence

ANYONE = "*"

_LONGEST = 900
_SKIP = r"(?:(?!\b(?:not?|never)\b(?! \w+ than| (?:to )?exceed))[^;]){0,120}?"
_NEIGHBOURS = 2
_MOST_COMPARED = 25
_MOST_PAIRS = 6
_MODAL = (
    r"(?:shall|will|must|may|can(?:not)?|agrees|undertakes|commits|(?:hereby )?(?:grants|appoints|owns|retains|bears|pays|warrants|waives)"
    r"|(?:has|have|reserves) (?:the|no|a) right|is (?:not )?(?:entitled|free|permitted|required))"
)
_NAME = r"(?:(?i:either|each|neither|any|no|a|both|the) (?i:part(?:y|ies))|[A-Z][\w&-]{1,30})"
_SUBJECT = re.compile(
    rf"\b({_NAME}) {_MODAL}\b(?! (?:not |only )?be (?!entitled|free|permitted|liable|responsible)| (?:vest|belong|remain the))"
)
_AGENT = re.compile(
    rf"\b(?:by|assigns to|vests?(?: \w+)? in|belongs?(?: \w+)? to|property of|remains? with) (?:the )?({_NAME})"
)
_LIABLE = re.compile(rf"\b({_NAME})'s (?:\w+,? ){{0,4}}liability")
_FINITE = re.compile(rf"\b(?:{_MODAL}|is|are|governs|means)\b")
_THINGS = content_words("liability renewal warranty licence nothing it there interest insurance")
_HARMLESS = re.compile(
    r"""(?:unless|except\ as|save\ as)\ (?:the\ parties\ )?(?:otherwise\ agreed?|agreed?\ otherwise)
      | (?:notwithstanding|despite|even\ if|even\ where)\ (?:\w+\ ){0,4}(?:terminat|expir|cancel)
      | (?:except|excluding|other\ than)\ (?:\w+\ ){0,8}(?:conflicts?|choice)[- ]of
      | (?:without\ (?:regard|reference|giving\ effect)|irrespective|notwithstanding)\b
          [^;]{0,80}\b(?:conflicts?|choice|place\ of|residence)\b.*
      | termination\ (?:\w+\ ){0,6}does\ not\ affect
      | any\ other\ (?:jurisdiction|state|country|law)
      | subject\ to,?\ (?:and\ \w+|(?:\w+\ ){0,6}laws?\b|(?:the\ )?(?:exclusive\ )?jurisdiction|interest|a\ late)""",
    re.VERBOSE,
)
_QUALIFIES = re.compile(
    r"""\b(?:subject\ (?:always\ |only\ )?to|notwithstanding|despite|except|unless|save\ (?:as|for|that|where)
      | other\ than|apart\ from|without\ prejudice\ to|does\ not\ (?:limit|affect|apply)
      | as\ (?:expressly\ )?(?:permitted|allowed)|provided,?\ (?:however|that)|otherwise
      | (?:any|all|every)\ other\ (?!part))""",
    re.VERBOSE,
)
_RANKS = re.compile(
    r"""\b(?:(?:this|that)\ (?:clause|section|paragraph|sentence|provision|right|definition)\b
        [^.]{0,40}\b(?:prevails|overrides|takes\ pr|replaces|supersedes|is\ subject|does\ not\ (?:apply|limit|affect))
      | instead\b|in\ place\ of|(?:is|are)\ (?:hereby\ )?amended|by\ way\ of\ exception
      | as\ an\ exception|nothing\ in\ this\ (?:clause|section))""",
    re.VERBOSE,
)
_CONDITION = re.compile(r"\b(?<!even )(?:if|in the event|in case|should|where|to the extent)\b")
_CAPITALISED = re.compile(r"(?<=[\w,’'] )[A-Z][\w-]*")
_ABOUT = re.compile(
    r"\b(?:for|relating to|relates? to|in respect of|regarding|concerning) ((?:[\w<>-]+ ?){1,4})"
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

    @cached_property
    def masked(self) -> Masked:
        return mask(self.text)

    @cached_property
    def context(self) -> str:
        """The words round the sentence in its paragraph, in lower case."""
        start = max(0, self.paragraph_text.find(self.quote.text))
        end = start + len(self.quote.text)
        return self.paragraph_text[max(0, start - _LONGEST) : end + _LONGEST].lower()

    @cached_property
    def actor(self) -> str:
        """The party that acts: a stem, ANYONE, or "" if the sentence does not say."""
        for found in (m for form in (_LIABLE, _SUBJECT, _AGENT) for m in form.finditer(self.text)):
            name = found[1].lower()
            if name.endswith(("party", "parties")):
                return ANYONE
            if content_words(name) - GENERAL - _THINGS:
                return stem(name)
        return ""

    def is_qualified(self, despite: str = "") -> bool:
        """Whether it gives way to, overrides or makes room for some other provision.

        `despite` is a word that is part of the provision itself: "renews unless notice is given".
        """
        own = _HARMLESS.sub("", self.lower).replace(despite, "")
        return bool(_QUALIFIES.search(own) or _RANKS.search(self.context))

    @cached_property
    def is_conditional(self) -> bool:
        return bool(_CONDITION.search(self.lower))

    @cached_property
    def scope(self) -> frozenset[str]:
        """What narrows it: defined terms, and the words after "for" or "relating to"."""
        named = _CAPITALISED.findall(self.masked.cased) if not self.text.isupper() else []
        about = _ABOUT.findall(self.masked.text)
        return content_words(" ".join([*named, *about])) - ROLES - {self.actor}


@dataclass(frozen=True, slots=True)
class Pair:
    statement: str
    quotes: tuple[Quote, Quote]


def read_statements(
    paragraphs: Iterable[Passage], sentences: Iterable[Sentence]
) -> list[Statement]:
    """The sentences that lie in these paragraphs, but for those too long to judge by pattern."""
    places = {p.id: (p.text, at) for at, p in enumerate(p for p in paragraphs if p.text)}
    return [
        _statement(sentence, *places[sentence.paragraph])
        for sentence in sentences
        if sentence.paragraph in places and len(sentence.text) <= _LONGEST
    ]


def _statement(sentence: Sentence, paragraph_text: str, at: int) -> Statement:
    stands_alone = sentence.lead_in and sentence.text[0].isupper() and _FINITE.search(sentence.text)
    lead_in = "" if stands_alone else sentence.lead_in
    text = " ".join(f"{lead_in} {sentence.text}".replace("’", "'").replace("‑", "-").split())
    quote = Quote(sentence.paragraph, sentence.text)
    return Statement(quote, text, text.lower(), lead_in, paragraph_text, at)


def same_actor(a: Statement, b: Statement) -> bool:
    return a.actor == b.actor or bool({a.actor, b.actor} & {"", ANYONE})


def same_scope(a: frozenset[str], b: frozenset[str]) -> bool:
    """The special case and the general rule stand together, as do two special cases."""
    return a - GENERAL == b - GENERAL and (not a or not b or bool(a & b))


def clashing(
    firsts: Sequence[Statement],
    seconds: Sequence[Statement],
    clash: Callable[[Statement, Statement], bool],
) -> Iterator[tuple[Statement, Statement]]:
    """The plainest pairs that clash.

    Only the shortest sentences on each side are compared, which keeps the work linear.
    """
    shortest = [sorted(side, key=_length)[:_MOST_COMPARED] for side in (firsts, seconds)]
    pairs = {
        frozenset((a.quote, b.quote)): (a, b)
        for a in shortest[0]
        for b in shortest[1]
        if _are_apart(a, b) and clash(a, b)
    }
    return islice(sorted(pairs.values(), key=lambda pair: sum(map(_length, pair))), _MOST_PAIRS)


def _are_apart(a: Statement, b: Statement) -> bool:
    """Neighbours, and the items of one list, are read together and so set no trap."""
    return abs(a.at - b.at) > _NEIGHBOURS and not (a.lead_in and a.lead_in == b.lead_in)


def _length(statement: Statement) -> int:
    return len(statement.text)


@cache
def pattern(source: str) -> re.Pattern[str]:
    """A pattern from a rules file: "~" skips words but no negation, and no bracket captures.

    A line break and the indent after it count for nothing. An empty pattern matches nothing.
    """
    source = re.sub(r"\((?!\?)", "(?:", re.sub(r"\n *", "", source))
    source = re.sub(r"(<[a-z]+>)", r"(\1)", source)
    return re.compile(source.replace("~", _SKIP) or "(?!)")
