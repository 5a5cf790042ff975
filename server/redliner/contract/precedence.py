"""Which of a deal's documents prevails where two differ, read from what they say about it."""

from collections import defaultdict
from collections.abc import Collection, Iterator, Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import combinations, takewhile

import regex as re

from redliner.contract.deal import AMENDMENT, NAME_OF_TERMS, DocumentNames, Naming
from redliner.contract.model import Contract
from redliner.text.sentences import Sentence
from redliner.text.words import telling_stems

_CONFLICT = r"conflict|inconsisten|discrepan|contradict|differ|at\ odds|varian|ambigu|contrary"
_ABOUT_A_CONFLICT = re.compile(rf"(?ix) (?:{_CONFLICT}) (?!\w*\ of\ (?:laws?|interests?))")
_RANKS = re.compile(
    r"""(?ix) \b (?:
        (?P<loses> (?:superseded|overridden|overruled|displaced|amended|varied)\ by
                 | subordinate\ to | (?:gives?\ way|yields?)\ to | ranks?\ (?:below|behind|after) )
      | prevails? | (?:takes?|ha(?:s|ve)|given)\ (?:precedence|priority) | overrides? | trumps?
      | ranks?\ (?:above|ahead|before|first)
      | (?P<only_in_a_conflict> controls? | controlling | governs? | appl(?:y|ies) | wins?
                              | supersedes? )
    ) \b"""
)
_LISTS = re.compile(
    r"""(?ix) \b (?: order\ of\ (?:precedence|priority) | (?:following|(?:de|a)scending)\ order
                   | in\ th(?:is|at)\ (?-i:order) | order\ (?:listed|given|shown|below|set\ out)
                   | higher\ in\ the\ list | ranks?\ as\ follows ) \b (?!\ forms?\b)"""
)
_ABOUT_RANK = re.compile(rf"(?ix) {_CONFLICT} | preced | priorit | prevail | rank")
_LOWEST_FIRST = re.compile(r"(?i)\b(?:ascending|reverse|increasing|lowest (?:first|to))\b")
_LIMB = re.compile(r"[,;:](?! (?:and|or) )|\b(?:then|but|except that|provided that)\b")
_DENIES = re.compile(r"(?i)\b(?:not|nothing|neither|never|no)\b")
_AN_OBJECT = re.compile(r"(?i)(?r)\b(?:with|from|between|over)\b(?: [\w’']+){0,6} $")
_FORMER = re.compile(r"(?i)\b(?:(?P<former>former)|latter)\b")
_EXCEPTION = re.compile(r"(?i)\b(?:unless|except|save|other than|only (?:if|where|when))\b[^,;]*")
_SCOPE = re.compile(
    r"""(?ix) \b (?: with\ (?:respect|regard)\ to | in\ (?:respect\ of|relation\ to) | regarding
                   | as\ (?:to|regards) | concerning | relating\ to | on\ (?:all\ )?matters\ of )
    \ (?P<scope> [^,;]+? ) (?= [,;.] | \ (?:shall|will|the\ terms)\b | $ )"""
)
_NO_SUBJECT = frozenset(
    telling_stems(
        "subject matter conflict conflicting inconsistency applicable only solely services "
        "products ordered under provided described set out therein thereof those all other terms"
    )
)
_OVERRIDES = re.compile(
    r"(?i)\b(?:notwithstanding|despite|instead of|in (?:place|lieu) of)\b[^,;]*"
)
_YIELDS = re.compile(
    r"""(?ix) \b (?:unless|except|save) \b
    (?= [^,;]* \b (?:otherwise|differen|another|as\ (?:set|stated|specified|provided)) ) [^,;]*"""
)
_MAY_NOT_CHANGE = re.compile(
    r"(?i) (?:(?:may|shall|will|does) not|cannot) (?:modify|amend|vary|override|supersede)\b"
)
_SPENT_EXCEPTION = re.compile(r"(?i)except as (?:\w+ )?(?:amended|modified|varied)")
_OVER_SOMETHING_ELSE = re.compile(r"(?i) (?:over|to)\b(?!.*\bother documents?)")
_MOST_LISTED = 12


@dataclass(frozen=True, slots=True)
class Rule:
    """`winner` prevails over `loser`, as `source` says; an amendment needs no sentence to.

    With a `scope`, it does so only on words that have one of those stems.
    """

    winner: str
    loser: str
    source: Sentence | None
    scope: frozenset[str] = frozenset()
    has_exceptions: bool = False


class Precedence:
    """A rule that has exceptions, or that another contradicts, settles nothing."""

    def __init__(self, contract: Contract) -> None:
        self._contract = contract
        self.names = DocumentNames(contract)

    @cached_property
    def rules(self) -> tuple[Rule, ...]:
        names, sentences = self.names, self._contract.sentences
        stated = [rule for at in range(len(sentences)) for rule in self._rules_at(at)]
        amended = [
            Rule(name, names.main, None)
            for name, genre in names.genres.items()
            if genre is AMENDMENT
        ]
        rules = map(self._within_its_subject, (*stated, *amended))
        return tuple(dict.fromkeys(rule for rule in rules if rule.winner != rule.loser))

    def settling(self, higher: Sentence, lower: Sentence, subject: str = "") -> Rule | None:
        """The rule by which `higher` prevails over `lower`, if any. Both are about `subject`."""
        winner, loser = (self._contract.document_of(s.paragraph) for s in (higher, lower))
        if winner == loser or self._says_so(lower, higher):
            return None
        if source := self._says_so(higher, lower):
            return Rule(winner, loser, source)
        stems = set(telling_stems(f"{subject} {lower.heading} {lower.lead_in} {lower.text}"))
        plain = [r for r in self.rules if not r.has_exceptions and (not r.scope or r.scope & stems)]
        # A rule on this very subject outranks a general one.
        for rules in ([rule for rule in plain if rule.scope], plain):
            up, down = _path(rules, winner, loser), _path(rules, loser, winner)
            if up or down:
                return None if down else up
        return None

    def _says_so(self, higher: Sentence, lower: Sentence) -> Sentence | None:
        """Either sentence, if it puts itself above or below the other's document."""
        for sentence, other, cue in ((higher, lower, _OVERRIDES), (lower, higher, _YIELDS)):
            document = self._contract.document_of(other.paragraph)
            for found in cue.finditer(f"{sentence.lead_in} {sentence.text}"):
                if document in _documents(self.names.in_text(found[0], sentence.paragraph)):
                    return sentence
        return None

    def _within_its_subject(self, rule: Rule) -> Rule:
        genre = self.names.genres[rule.winner]
        subject = frozenset(telling_stems(genre.subject if genre else ""))
        return replace(rule, scope=subject) if subject else rule

    def _rules_at(self, at: int) -> Iterator[Rule]:
        sentence = self._contract.sentences[at]
        ranks = self._listed(at)
        pairs = [(w, lo) for high, low in combinations(ranks, 2) for w in high for lo in low]
        if pairs:
            excepts = self._has_exceptions(sentence)
            yield from (Rule(*pair, sentence, has_exceptions=excepts) for pair in pairs)
        elif _RANKS.search(sentence.text):
            yield from self._ranked(at)
        if found := _MAY_NOT_CHANGE.search(sentence.text):
            namings = self.names.in_text(sentence.text, sentence.paragraph)
            subjects = [naming for naming in namings if naming.end == found.start()]
            own = self._contract.document_of(sentence.paragraph)
            yield from (Rule(own, lo, sentence, has_exceptions=True) for lo in _documents(subjects))

    def _listed(self, at: int) -> list[frozenset[str]]:
        """The documents of a list, highest first. It is in the sentence, or next to it."""
        sentences, own = self._contract.sentences, self._contract.sentences[at]
        cue = _LISTS.search(own.text)
        if not cue or not _ABOUT_RANK.search(own.text):
            return []
        inline = self.names.in_text(own.text, own.paragraph)
        after = [naming for naming in inline if naming.start >= cue.end()]
        below = self._items(sentences[at + 1 : at + 1 + _MOST_LISTED])
        above = self._items(sentences[max(0, at - _MOST_LISTED) : at][::-1])[::-1]
        before = inline if cue[0].lower().startswith("in th") else []
        for namings in (after, below, above, before):
            # A document that is named twice has the place where it comes last.
            ranks = list(dict.fromkeys(n.documents for n in reversed(namings) if n.documents))
            if len(ranks) > 1:
                return ranks if _LOWEST_FIRST.search(own.text) else ranks[::-1]
        return []

    def _items(self, sentences: Sequence[Sentence]) -> list[Naming]:
        """The first document that each names, for as long as they are the items of a list."""
        items = takewhile(lambda s: s.lead_in, sentences)
        return [naming for s in items for naming in self.names.in_text(s.text, s.paragraph)[:1]]

    def _ranked(self, at: int) -> Iterator[Rule]:
        """From words such as "If they conflict, the Order prevails over these Terms"."""
        sentence = self._contract.sentences[at]
        text = sentence.text
        namings = self.names.in_text(text, sentence.paragraph)
        for verb in _RANKS.finditer(text):
            if verb["only_in_a_conflict"] and not _ABOUT_A_CONFLICT.search(text):
                continue
            start = max((limb.end() for limb in _LIMB.finditer(text, 0, verb.start())), default=0)
            end = next((limb.start() for limb in _LIMB.finditer(text, verb.end())), len(text))
            subjects = _subjects(text, namings, start, verb.start())
            if not subjects or _DENIES.search(text, start, verb.start()):
                continue
            tail = _SCOPE.split(_EXCEPTION.split(text[verb.end() : end])[0])[0]
            objects = [n for n in namings if verb.end() <= n.start < verb.end() + len(tail)]
            others = [n for n in objects or namings if n.documents != subjects]
            if verb["loses"]:
                winners, losers = _documents(objects), subjects
            elif others:
                winners, losers = subjects, _documents(others)
            else:
                # What "prevails over any purchase order" prevails over none of ours.
                is_over_all = not _OVER_SOMETHING_ELSE.match(tail)
                winners, losers = (
                    subjects,
                    self._rivals(at, subjects) if is_over_all else frozenset(),
                )
            scope, excepts = _scope(text), self._has_exceptions(sentence)
            yield from (Rule(w, lo, sentence, scope, excepts) for w in winners for lo in losers)

    def _rivals(self, at: int, winners: frozenset[str]) -> frozenset[str]:
        """Who "they" are in "If they conflict": those just named, or else the main agreement."""
        before, own = self._contract.sentences[max(0, at - 1)], self._contract.sentences[at]
        named = self.names.in_text(before.text, before.paragraph)
        rivals = _documents(named) - winners if before.paragraph == own.paragraph else frozenset()
        is_main = self.names.main in winners
        return rivals or frozenset(self.names.titles if is_main else [self.names.main])

    def _has_exceptions(self, sentence: Sentence) -> bool:
        """A bare "unless otherwise agreed" is none, since it points to nothing."""
        return any(
            self.names.in_text(found[0], sentence.paragraph) or "otherwise" not in found[0].lower()
            for found in _EXCEPTION.finditer(sentence.text)
            if not _SPENT_EXCEPTION.match(found[0])
        )


def _subjects(text: str, namings: Sequence[Naming], start: int, end: int) -> frozenset[str]:
    """The documents that the words `text[start:end]`, before a verb, make its subject."""
    if found := _FORMER.search(text, start, end):
        earlier = [naming for naming in namings if naming.end <= found.start()][-2:]
        return earlier[0 if found["former"] else -1].documents if len(earlier) == 2 else frozenset()
    within = [naming for naming in namings if start <= naming.start < end]
    # In "a term of the Order that conflicts with the Agreement", the last name is not the subject.
    if len(within) == 2 and _AN_OBJECT.search(text, within[0].end, within[1].start):
        return within[0].documents
    return within[-1].documents if within else frozenset()


def _scope(text: str) -> frozenset[str]:
    words = " ".join(NAME_OF_TERMS.sub("", found["scope"]) for found in _SCOPE.finditer(text))
    return frozenset(telling_stems(words)) - _NO_SUBJECT


def _documents(namings: Collection[Naming]) -> frozenset[str]:
    return frozenset(document for naming in namings for document in naming.documents)


def _path(rules: Sequence[Rule], winner: str, loser: str) -> Rule | None:
    """The first of the rules that lead from one document down to another."""
    below = defaultdict(list)
    for rule in rules:
        below[rule.winner].append(rule)
    reached = {rule.loser: rule for rule in reversed(below[winner])}
    for document in (waiting := list(reached)):
        for rule in below[document]:
            if rule.loser not in reached and rule.loser != winner:
                reached[rule.loser] = reached[document]
                waiting.append(rule.loser)
    return reached.get(loser)
