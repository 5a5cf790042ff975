"""An act that one clause allows a party and another forbids it."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import regex as re

from redliner.proofreading.conflicts.clash import Clash
from redliner.proofreading.conflicts.statements import Statement, are_distant, clashing, same_actor
from redliner.proofreading.conflicts.subjects import GENERAL, ROLES, content_words, subject_stem
from redliner.text.patterns import Pattern

_STATEMENT = "One clause allows what another forbids, and neither refers to the other."
_ASIDE = r"(?:, [^,]{1,60},| (?:freely|also|ever|at any time|directly or indirectly))?"
_ALLOWS = Pattern(
    r"\b(?:may|can|(?:is|are|be) (?:entitled|free|permitted|allowed) to"
    rf"|(?:has|have|reserves) the right to){_ASIDE} (?!not |only |be |never )(?P<act>.+)"
)
_FORBIDS = Pattern(
    r"\b(?:(?:shall|may|must|will) (?:not|never)"
    r"(?: be (?:entitled|permitted) to| have (?:the|any) right to)?"
    r"|cannot|agrees not to|(?:has|have) no right to|waives (?:any|its|all) rights? (?:to|of)"
    r"|(?:is|are) (?:not (?:entitled|permitted|allowed) to|prohibited from)"
    r"|(?:neither|no) party (?:may|shall|will|can)(?: be entitled to)?)"
    rf"{_ASIDE} (?!be )(?P<act>.+)"
)
_PAYS_IN_FULL = Pattern(
    r"\b(?:pay|paid|made)\b.{0,80}\bwithout (?:any )?(?:\w+,? ){0,3}(?:or )?setoff"
)
_PASSIVE = re.compile(
    r"(?P<thing>(?:the|this) [\w ]{1,40}?) (?:(?:may|shall|must) not|cannot) be "
    r"(?P<verbs>\w+ed(?:(?:,| or|, or) \w+ed){0,4})(?: by (?:the |either |any )?\w+)?(?P<rest>.*)"
)
_INVERTED = re.compile(
    r"^(?:under|in|at) no \w+,? (?:may|shall|will) ((?:the|either|any) \w+|\w+) "
)
_MAY_FORBID = Pattern(r"off\b|not be |^\w+ no ")
_SPELLINGS = {
    re.compile(r"\b(?:set[- ]off|off-?set)\b"): "setoff",
    re.compile(r"\b(?:grant sub-?licen[cs]es(?: of| to| under)?|sub-?licen[cs]e)\b"): "sublicense",
    re.compile(r"\b(?:use|engage|appoint) (?:any )?sub-?contractors?\b"): "subcontract",
    re.compile(r"\b(?:sub-contract|delegate)\b"): "subcontract",
    re.compile(r"\b(?:make (?:\w+ )?copies of|reproduce)\b"): "copy",
    re.compile(
        r"\b(?:novate|transfer)(?= (?:this|the) (?:agreement|contract)| its rights)"
    ): "assign",
    re.compile(r"\binspect\b"): "audit",
    re.compile(r"\b(?:alter|adapt)\b"): "modify",
    re.compile(r"\bshare\b"): "disclose",
}
_VERBS = re.compile(r"\w+(?:(?:, | or |, or | and )(?:otherwise )?\w+){0,6}")
_OBJECT_ENDS = re.compile(r"\b(?:without|at any time|on <|upon|once|by giving|against)\b|[;.(]")
_WITH_LEAVE = Pattern(r"\b(?:with|obtain\w*|after)\b.{0,50}\b(?:consent|approval|permission)")
_WITHOUT_LEAVE = Pattern(r"\bwithout\b.{0,50}\b(?:consent|approval|permission)|\bfreely\b")
_LIMITED = re.compile(
    r"\b(?:until|before|after|during|more than|outside|beyond|in excess|solely|only|following"
    r"|prior to|in (?:a|any) (?:way|manner)|which|that|as (?:set|provided|described))\b"
)
_ANYTHING = content_words(
    "anyone person third whole part rights obligations duties reason purpose circumstances event"
    " whatsoever including"
)
# These have rules of their own, or say too little without the rest of the sentence.
_OTHER_VERBS = content_words(
    "terminate cancel end request elect seek include require take unreasonably"
)
# The object of these hardly varies, whatever words are used for it.
_INTRANSITIVE = content_words("setoff subcontract sublicense")


@dataclass(frozen=True, slots=True)
class _Act:
    allowed: bool
    verbs: frozenset[str]
    words: frozenset[str]


def permission_in(statement: Statement) -> str:
    """A summary, if the sentence plainly allows or forbids something."""
    act = _act(statement)
    return f"A party {'may' if act.allowed else 'may not'} do something." if act else ""


def permissions_withdrawn(statements: Sequence[Statement]) -> Iterator[Clash]:
    acts = {statement: act for statement in statements if (act := _act(statement))}
    by_verb: dict[str, tuple[list[Statement], list[Statement]]] = defaultdict(lambda: ([], []))
    for statement, act in acts.items():
        for verb in sorted(act.verbs):
            by_verb[verb][not act.allowed].append(statement)

    def clash(allows: Statement, forbids: Statement) -> bool:
        return (
            are_distant(allows, forbids)
            and same_actor(allows, forbids)
            and _covers(acts[forbids], acts[allows])
        )

    for allowing, forbidding in by_verb.values():
        for a, b in clashing(allowing, forbidding, clash):
            yield Clash("right_removed", _STATEMENT, (a.quote, b.quote))


def _act(statement: Statement) -> _Act | None:
    text = statement.lower
    if not (_FORBIDS.search(text) or _ALLOWS.search(text) or _MAY_FORBID.search(text)):
        return None
    if statement.is_conditional or statement.is_qualified():
        return None
    text = statement.masked.text
    for spelling, word in _SPELLINGS.items():
        text = spelling.sub(word, text)
    if _PAYS_IN_FULL.search(text):
        return _Act(False, frozenset({"setoff"}), frozenset())
    text, inverted = _INVERTED.subn(r"\1 may not ", text)
    if passive := _PASSIVE.match(text):
        text = f"no party may {passive['verbs']} {passive['thing']}{passive['rest']}"
    forbids = _FORBIDS.search(text)
    found = forbids or _ALLOWS.search(text)
    if (
        not found
        or not (statement.actor or passive or inverted)
        or _LIMITED.search(text, 0, found.start())
    ):
        return None
    return _parsed(found["act"], allowed=not forbids)


def _parsed(words: str, *, allowed: bool) -> _Act | None:
    verbs = _VERBS.match(words)
    if not verbs or (_WITH_LEAVE if allowed else _LIMITED).search(words):
        return None
    if not allowed and "without" in words and not _WITHOUT_LEAVE.search(words):
        return None
    target = _OBJECT_ENDS.split(words[verbs.end() :])[0]
    named = content_words(target) | ({subject_stem("agreement")} if "assign" in verbs[0] else set())
    return _Act(allowed, content_words(verbs[0]) - _OTHER_VERBS, named - _ANYTHING - ROLES)


def _covers(forbidden: _Act, allowed: _Act) -> bool:
    """Whether the ban takes in all that is allowed. A ban on a special case leaves the right."""
    if forbidden.verbs & allowed.verbs & _INTRANSITIVE:
        return (
            forbidden.words - GENERAL - content_words("performance work claim licence")
            <= allowed.words
        )
    return bool(forbidden.words) and forbidden.words <= allowed.words
