"""Each value in a contract, with what it is a value of: a topic, and the words round it."""

from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

import regex as re

from redliner.proofreading.conflicts.clash import Clash
from redliner.proofreading.conflicts.masks import MaskedValue
from redliner.proofreading.conflicts.qualifiers import condition_in
from redliner.proofreading.conflicts.statements import Statement
from redliner.proofreading.conflicts.subjects import GENERAL, ROLES, content_words, subject_stem
from redliner.topics import TOPICS
from redliner.topics.provisions import LIKELY

_MOST_VALUES = 4
_REACH = 160
_TERM = "agreement_term"
_ENDS_ON = re.compile(r"\b(?:until|through|(?:expir|terminat|end)(?:e|es|s|ing)?(?: on)?) (<date>)")
_MEASURED = [topic.id for topic in TOPICS.values() if topic.measure]

# These read a part of a sentence in lower case, with § for its value.
_PART_ENDS = re.compile(
    r";|\bprovided(?=,| that| however)|, (?:and|but) (?=(?:\S+ ){1,5}(?:shall|will|must) )"
)
_ABOUT = r"(?:the |an? |up to |at least |a period of |not? \w+ than )*"
_SENSES_OF_A_PERIOD = {
    "threshold": re.compile(
        r"\b(?:that|who|which) (?:\w+ ){1,2}(?:(?:less|more) than §|§ or more)"
    ),
    "warning": re.compile(
        r"§(?:'s?)? (?:\([^)]*\) )?(?:prior|before|(?:in )?advance|(?:written )?notice)"
        r"|notice (?:period )?of §"
    ),
    "deadline": re.compile(rf"(?:within|later than|ha(?:s|ve)|due(?: in)?|payable) {_ABOUT}§"),
    "interval": re.compile(r"(?:every|each|any) §"),
    "span": re.compile(rf"(?:for|lasts?|(?:term|period) of) (?:\w+ )?{_ABOUT}§|§ (?:term|period)"),
}
_SENSES_OF_A_SUM = {
    "threshold": re.compile(
        r"(?<!\b(?:not?|nor)\b.{0,40})(?:exceeds?|than|excess of|over|above|below|reach\w*) §"
        r"|§ or (?:more|less)|\b(?:if|so long as)\b[^,]*at least §"
    ),
    "floor": re.compile(r"(?:at least |minimum (?:\w+ ){0,3}|(?:less|fewer) than )§"),
    "ceiling": re.compile(
        r"(?:maximum (?:\w+ ){0,3}|(?:up to|exceed|than|limited to|capped at) )§"
    ),
}
_RUNS_FROM = re.compile(r"§ (?:of|after|from|following|prior to|before) ((?:[\w'-]+ ?){1,8})")
_DIRECTION = re.compile(
    r"§ (?:\([^)]*\) )?(?:(?P<before>prior to|before)|(?P<after>after|from|following))\b"
)
_ACT = re.compile(
    r"\b(?:shall|will|must|may|agrees? to|fail\w* (?:\S+ ){0,2}?to)(?:, [^,]*,)? "
    r"(?:not |be |have the right to |\w+ly )*(\w+)"
)
_THE_REST = re.compile(r"(?<!\b(?:the|or|each|and) )\bother (?!part|than)")
_PAYS = re.compile(
    r"(?<!\bnot (?:\w+ )?)\b(?:pays?|paid|payable|remit\w*|settle\w*|due(?! date)|payments?)\b"
)
_PICKS_OUT = re.compile(
    r"(?<=[\w,'/] )\p{Lu}\p{Ll}+|^\p{Lu}\p{Ll}+(?= /? ?\p{Lu})|\b\d+"
    r"|\b(?:first|second|third|fourth|final|initial|subsequent|former)\b"
)
_LINKING = "be have a an the for to equal last use make made give given provide exceed cap limit"
_NO_ACT = frozenset(map(subject_stem, _LINKING.split()))


@dataclass(frozen=True, eq=False)
class Duty:
    """One value. `at` is the offset of its mark in the masked statement.

    `topics` are those whose value the reader takes it for, each with the finder's score.
    `parties` are the stems of the parties' names.
    """

    statement: Statement
    value: MaskedValue
    at: int
    topics: Mapping[str, float]
    parties: frozenset[str]

    @cached_property
    def part(self) -> str:
        """The part of the sentence that holds it, in lower case, with § in its place."""
        text = self.statement.masked.text.replace("§", " ")
        before = text[max(0, self.at - _REACH) : self.at]
        after = text[self.at + len(f"<{self.value.kind}>") :][:_REACH]
        return f"{_PART_ENDS.split(before)[-1]}§{_PART_ENDS.split(after)[0]}"

    @property
    def stands_alone(self) -> bool:
        """Whether its part has a verb of its own, and no other value of its kind."""
        return f"<{self.value.kind}>" not in self.part and self.has_a_verb

    @property
    def has_a_verb(self) -> bool:
        return bool(_ACT.search(self.part))

    @cached_property
    def words(self) -> frozenset[str]:
        return content_words(self.part) - self.parties

    def words_lacking_in(self, other: "Duty") -> frozenset[str]:
        is_one_sentence = other.statement is self.statement
        return self.words - (other.words if is_one_sentence else other.statement.words)

    def differs_from(self, other: "Duty") -> bool:
        """Neither sentence, or half of one, so much as mentions the other's value."""
        mine, theirs = self.value.key, other.value.key
        if self.value.kind != other.value.kind or self.value.words == other.value.words:
            return False
        if self.statement is other.statement:
            return mine != theirs and self.stands_alone and other.stands_alone
        return mine not in other.statement.keys and theirs not in self.statement.keys

    def clash_with(self, other: "Duty", subject: str) -> Clash:
        who = "This clause gives" if self.statement.at == other.statement.at else "Two clauses give"
        both = f"“{self.value.words}” and “{other.value.words}”"
        quotes = self.statement.quote, other.statement.quote
        return Clash("two_values", f"{who} different values for {subject}: {both}.", quotes)

    @property
    def is_for_the_rest(self) -> bool:
        """As in "7% on other sales"."""
        return bool(_THE_REST.search(self.part))

    @cached_property
    def pays(self) -> bool:
        """Whether it is the time for a payment to be made."""
        return bool(_PAYS.search(self.part))

    @cached_property
    def condition(self) -> frozenset[str]:
        """The words of its "if", if it has one."""
        words = condition_in(self.part) or condition_in(self.statement.masked.text)
        return content_words(words) - self.parties

    @cached_property
    def marks(self) -> frozenset[str]:
        """Words that pick one out of several: names, defined terms, numbers and ordinals."""
        named = content_words(" ".join(_PICKS_OUT.findall(self.statement.masked.cased)))
        return (named & self.words) - GENERAL

    @cached_property
    def act(self) -> str:
        """The stem of what is to be done, such as "pay", if the sentence says."""
        before, after = self.statement.masked.text[: self.at], self.part.partition("§")[2]
        before = _PART_ENDS.split(before)[-1]
        verbs = _ACT.findall(before)[-1:] or _ACT.findall(after)[:1] or ["be"]
        return "" if (act := subject_stem(verbs[0])) in _NO_ACT else act

    @cached_property
    def start(self) -> frozenset[str]:
        """What a period is counted from: "invoice" in "30 days after the invoice"."""
        found = _RUNS_FROM.search(self.part)
        words = content_words(found[1]) if found else frozenset()
        return words - self.parties

    @property
    def direction(self) -> str:
        """Whether a period is counted "before" or "after" its event, if the sentence says."""
        found = _DIRECTION.search(self.part)
        return found.lastgroup or "" if found else ""

    @cached_property
    def sense(self) -> str:
        """What the value does: "within 30 days" is a deadline, and "30 days' notice" a warning."""
        senses = _SENSES_OF_A_PERIOD if self.value.kind == "duration" else _SENSES_OF_A_SUM
        return next((sense for sense, words in senses.items() if words.search(self.part)), "")


def duties_in(statements: Sequence[Statement]) -> list[Duty]:
    """A line with no verb, or with many values, is from a price list or a timetable."""
    valued = [s for s in statements if s.states_a_value and len(s.masked.values) <= _MOST_VALUES]
    named = (s.text[m.start : m.end] for s in valued for m in s.reader.names.mentions(s.text))
    parties = ROLES | content_words(" ".join(named))
    return [
        Duty(statement, value, at, topics.get(value.words, {}), parties)
        for statement, topics in zip(valued, map(_topics, valued), strict=True)
        for at, value in statement.masked.values.items()
        if value.words in statement.text[len(statement.lead_in) :]
    ]


def _topics(statement: Statement) -> Mapping[str, Mapping[str, float]]:
    """By the words of each value, the topics that it is probably a value of."""
    topics: dict[str, dict[str, float]] = defaultdict(dict)
    for topic in _MEASURED:
        provision = statement.provision(topic)
        for value, chance in provision.values if provision else ():
            if chance >= LIKELY:
                topics[statement.text[value.start : value.end]][topic] = statement.bearing_on(topic)
    # The reader's values are periods, and a term may also be given by its last day.
    if (ends := _ENDS_ON.search(statement.masked.text)) and statement.provision(_TERM):
        date = statement.masked.values[ends.start(1)]
        topics[date.words][_TERM] = 1.0
    return topics
