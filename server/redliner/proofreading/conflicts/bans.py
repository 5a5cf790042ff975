"""An act that one clause rules out and another has the same party do, wherever in the sentence."""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import regex as re

from redliner.proofreading.conflicts.clash import Clash
from redliner.proofreading.conflicts.statements import Statement
from redliner.proofreading.conflicts.subjects import ROLES, content_words

_ACT = re.compile(
    r"""\b(?: (?P<no> (?:shall|will|may|must)\ not(?:\ be\ \w+ed\ to)? | (?<!\bor\ )not\ to
                | no\ (?:obligation|right|duty)\ to )
            | (?:shall|will|may|must|agrees\ to|right\ to)(?!\ not) )
        (?:\ \w+ly|\ afterwards|\ also|\ further)?
        \ (?P<verbs>(?!be\ |have\ )[\w-]+(?:(?:,|,?\ or)\ [\w-]+){0,4})
        (?=(?P<rest>(?:(?!\b(?:shall|will|may|must)\b)[^;])*))""",
    re.VERBOSE,
)
_DENIED = re.compile(r"\b(?:neither|nor|no|nothing)\b")
_NARROWED = re.compile(
    r"\b(?:without(?! limit)|consent|approval|permission|only|until|before|after|prior|outside)\b"
)
_MOST_COMPARED = 12
_FEWEST_WORDS = 2


@dataclass(frozen=True, slots=True)
class _Act:
    """`words` are those of what it is done to."""

    statement: Statement
    words: frozenset[str]


def bans_broken(statements: Sequence[Statement]) -> Iterator[Clash]:
    """Only where the ban has no word that the other lacks, since that would narrow it."""
    sides: dict[str, tuple[list[_Act], list[_Act]]] = defaultdict(lambda: ([], []))
    for statement in statements:
        for found in _ACT.finditer(statement.lower):
            if _NARROWED.search(found["rest"]) or _DENIED.search(statement.lower, 0, found.start()):
                continue
            act = _Act(statement, content_words(found["rest"]) - ROLES)
            for verb in sorted(content_words(found["verbs"].replace("-", ""))):
                sides[verb][bool(found["no"])].append(act)
    for done, banned in sides.values():
        pairs = ((a, ban) for a in done[:_MOST_COMPARED] for ban in banned[:_MOST_COMPARED])
        if pair := next((pair for pair in pairs if _breaks(*pair)), None):
            why = "One clause allows or requires what another rules out."
            yield Clash("right_removed", why, (pair[0].statement.quote, pair[1].statement.quote))


def _breaks(act: _Act, ban: _Act) -> bool:
    a, b = act.statement, ban.statement
    if a is b or len(ban.words & act.words) < _FEWEST_WORDS or not ban.words <= a.words:
        return False
    is_open = not any(each.is_conditional or each.is_qualified() for each in (a, b))
    return is_open and bool(a.actor) and a.actor == b.actor
